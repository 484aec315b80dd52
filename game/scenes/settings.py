"""Settings. Each applies at once, and is kept."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.bindings import KEYS
from game.engine import Rules, parse_cards
from game.play.settings import SPEED_NAMES, TALK
from game.scenes.common.language import language_choice
from game.scenes.common.routes import To
from game.scenes.common.screen import Page
from game.text import BLANK, Message, Text, in_context, verbatim
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of
from game.ui.theme import LIGHT_BRASS
from game.ui.widgets import ON_OFF, Button, Chooser, Column, Label, Painted, Panel, Row, Stack, Widget

_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))

_SHORTCUTS = {"full_screen": Action.FULL_SCREEN, "muted": Action.MUTE}

# Each row is a field of `Settings`, its label and its description. Those with a shortcut are described by that.
_Rows = Sequence[tuple[str, Text, Text]]
_PICTURE: _Rows = (
    ("speed", Message("Animation speed"), Message("How fast everything moves.")),
    ("reduced_motion", Message("Reduced motion"), Message("No shaking, flashes, swaying or confetti.")),
    ("four_colour", Message("Four-colour suits"), Message("Blue diamonds and green clubs.")),
    ("larger_text", Message("Larger text"), Message("Small print grows by a fifth wherever there is room.")),
    ("full_screen", Message("Full screen"), BLANK),
    ("window_size", Message("Window size"), Message("Or drag the window’s edge.")),
)
_TABLE: _Rows = (
    (
        "confirm_moves",
        Message("Confirm every move"),
        Message("A card never plays at one touch: its move is offered first."),
    ),
    ("sort_hand", Message("Sort the hand"), Message("Lowest card on the left. Otherwise, in the order dealt.")),
    ("warnings", Message("Warn me"), Message("Asks before a move that leaves a sweep or a prize open.")),
    ("tracker", Message("Track unseen cards"), Message("Counts the cards that you have not yet seen, by rank.")),
    ("hold_to_peek", Message("Hold to peek"), Message("Among friends, a hand shows only while a key is held down.")),
    ("talk", Message("Table talk"), Message("How much your opponents say.")),
)
_PACK = (
    "traditional_pack",
    Message("Scopa pack"),
    Message("Scopa, Scopone and Escoba have their own coins, cups, swords and clubs. Or play them with French suits."),
)
_SOUND: _Rows = (
    ("music", Message("Music"), Message("The volume of the music.")),
    ("effects", Message("Effects"), Message("The volume of the cards, voices and menus.")),
    ("muted", Message("Mute"), BLANK),
    ("mute_in_background", Message("Mute in the background"), Message("Silent while you are in another window.")),
)
_PAGES = (
    (To.CONTROLS, Message("Controls"), Message("Change the keys and the pad’s buttons.")),
    (To.MOVING_HOUSE, Message("Moving house"), Message("Export all your saves as one file, or import them from one.")),
    (To.CREDITS, Message("Credits"), Message("The libraries and typefaces that the game is made with.")),
)
_ROW = 64  # leaves room for a chooser to grow to a finger's size


class SettingsPage(Page):
    heading = Message("Settings")

    def state(self) -> object:
        return self.app.settings  # their keys and the window's edge change them too

    def corner(self) -> Widget:
        return language_choice(self.app, Message("The language of everything that you read."))

    def content(self) -> Widget:
        groups = [self._group(Message("Picture"), _PICTURE, 1), self._group(Message("At the table"), _TABLE, 1)]
        sample = Row([Stack([self._chooser(*_PACK)], width=400), Painted(_paint_sample, grow=1)], gap=24, grow=1)
        cards = Panel([sample], heading=Message("Cards"), pad=(16, 12, 24, 14), cut=16, grow=1)
        left = Column([Row(groups, gap=16), cards], gap=14, grow=1.9)
        pages = (self._way_to(*page) for page in _PAGES)
        right = Column([self._group(Message("Sound"), _SOUND), *pages], gap=14, grow=1)
        words = self.focus.description or Message("Every change applies at once, and is kept.")
        about = Panel([Label(words, 23, LIGHT_BRASS, height=66)], finish="dimmed", pad=(20, 0))
        return Column([Row([left, right], gap=16, grow=1), about], gap=14, pad=(0, 4))

    def _way_to(self, route: To, label: Text, description: Text) -> Widget:
        return Button(label, partial(self.app.go, route), description=description, grow=1)

    def _group(self, title: Text, rows: _Rows, grow: float = 0) -> Widget:
        shown = (row for row in rows if self.app.host.windowed or row[0] != "window_size")
        choosers = (Stack([self._chooser(*row)], height=_ROW) for row in shown)
        return Panel(choosers, heading=title, pad=(16, 12, 20, 16), cut=16, grow=grow)

    def _chooser(self, name: str, label: Text, description: Text) -> Widget:
        def change(value: object) -> None:
            self.app.change_settings(**{name: value})

        if name in _SHORTCUTS:
            description = Message("{key} does this from anywhere.", key=self.app.inputs.label(_SHORTCUTS[name], KEYS))
        value = getattr(self.app.settings, name)
        field = 220 if name == _PACK[0] else 196
        return Chooser(
            label, self._options(name, value), value, change, description=description, field=field, height=50
        )

    def _options(self, name: str, value: Any) -> Sequence[tuple[Any, Text]]:
        """A size or volume that is off the list is offered too, for as long as it is in force."""
        match name:
            case "speed":
                return list(SPEED_NAMES.items())
            case "traditional_pack":
                return [(True, in_context("pack", "Traditional")), (False, Message("French suits"))]
            case "talk":
                return list(TALK.items())
            case "music" | "effects":
                return [(each, Message("{volume}%", volume=each)) for each in sorted({*range(0, 101, 10), value})]
            case "window_size":
                sizes = {*filter(self.app.window.fits_the_desktop, _SIZES), value} - {None}
                listed = [(size, verbatim("{} × {}".format(*size))) for size in sorted(sizes)]
                return [(None, in_context("window size", "Automatic")), *listed]
        return ON_OFF


def _paint_sample(canvas: Canvas, area: FRect) -> None:
    width = round(min((area.width - 52) / 8 - 4, area.height / TALL - 6))
    apart = area.width / 2 - 2 * width - 14  # from the middle to that of each pack
    for side, game, cards in ((-1, "classic", "AS 7H TD QC"), (1, "scopa", "AS JH 7D QC")):
        for place, card in enumerate(parse_cards(cards)):
            at = area.centerx + side * apart + (place - 1.5) * (width + 4), area.centery
            draw_card(canvas, face_of(Rules.of(game), card), at, width)
