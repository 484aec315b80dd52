"""Settings. Each applies at once, and is kept."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.engine import Rules, parse_cards
from game.play.settings import SPEEDS, TALK
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Page
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.old_widgets import ON_OFF, Chooser, Widget
from game.ui.ornaments import divider, panel
from game.ui.theme import LIGHT_BRASS

_Options = Sequence[tuple[Any, str]]

_SIZES = ((960, 540), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
_VOLUMES = tuple((volume, f"{volume}%") for volume in range(0, 101, 10))
_GROUPS: dict[str, tuple[FRect, Sequence[tuple[str, str, _Options, str]]]] = {
    "Picture": (
        FRect(100, 130, 690, 456),
        (
            ("speed", "Animation speed", [(name, name.capitalize()) for name in SPEEDS], "How fast everything moves."),
            ("reduced_motion", "Reduced motion", ON_OFF, "No shaking, flashes, swaying or confetti."),
            ("four_colour", "Four-colour suits", ON_OFF, "Blue diamonds and green clubs."),
            ("larger_text", "Larger text", ON_OFF, "Small print grows by a fifth wherever there is room."),
            ("full_screen", "Full screen", ON_OFF, "F11 does this from anywhere."),
            (
                "window_size",
                "Window size",
                [(size, "{} × {}".format(*size)) for size in _SIZES],
                "Or drag the window’s edge.",
            ),
        ),
    ),
    "At the table": (
        FRect(810, 130, 690, 328),
        (
            ("warnings", "Warn me", ON_OFF, "Asks before a move that leaves a sweep or a prize open."),
            ("tracker", "Track unseen cards", ON_OFF, "Counts the cards that you have not yet seen, by rank."),
            ("hold_to_peek", "Hold to peek", ON_OFF, "Among friends, a hand shows only while a key is held down."),
            ("talk", "Table talk", [(name, name.capitalize()) for name in TALK], "How much the tour’s opponents say."),
        ),
    ),
    "Sound": (
        FRect(810, 476, 690, 264),
        (
            ("music", "Music", _VOLUMES, "The volume of the music."),
            ("effects", "Effects", _VOLUMES, "The volume of the cards, voices and menus."),
            ("muted", "Mute", ON_OFF, "M does this from anywhere."),
        ),
    ),
}
_SAMPLE = FRect(100, 604, 690, 136)
_ABOUT = FRect(100, 758, 1400, 76)


class SettingsPage(Page):
    heading = "Settings"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._lay_out()

    def update(self, seconds: float) -> None:
        # F11, M and the window's edge change settings too.
        if self._shown != self.app.settings:
            self._lay_out()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for title, (box, _) in _GROUPS.items():
            panel(canvas, box, cut=16)
            divider(canvas, (box.centerx, box.y + 32), box.width - 60, title)
        panel(canvas, _SAMPLE, "dimmed")
        for place, card in enumerate(parse_cards("AS 7H TD QC")):
            draw_card(
                canvas, face_of(Rules.of("classic"), card), (_SAMPLE.centerx + (place - 1.5) * 104, _SAMPLE.centery), 82
            )
        panel(canvas, _ABOUT, "dimmed")
        about = (self.focus.current and self.focus.current.about) or "Every change applies at once, and is kept."
        canvas.text(about, _ABOUT.center, 23, LIGHT_BRASS, width=_ABOUT.width - 40)

    def _lay_out(self) -> None:
        self._shown = self.app.settings
        widgets: list[Widget] = []
        for box, rows in _GROUPS.values():
            for place, (name, label, options, about) in enumerate(rows):
                value = getattr(self._shown, name)
                if name == "window_size":
                    options = [option for option in options if self.app.window.fits_the_desktop(option[0])]
                if value not in dict(options):
                    odd = "{} × {}".format(*value) if isinstance(value, tuple) else f"{value}%"
                    options = sorted([*options, (value, odd)])
                rect = FRect(box.x + 30, box.y + 58 + 64 * place, box.width - 60, 52)
                widgets.append(
                    Chooser(rect, label, options, value, partial(self._change, name), about=about, field=270)
                )
        self.focus.set([*widgets, self.back_button()])

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
