"""How to play, in ten seconds. It ends sooner once everybody has pressed one of their own keys."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine import parse_cards
from game.play.rush.tuning import RULES
from game.scenes.cabinets.fittings import ALARM, artwork
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import DONE, draw_cloth
from game.scenes.common.screen import Prompt, Sheet
from game.scenes.scramble.caps import shoulder
from game.scenes.scramble.hand_labels import ICE
from game.scenes.scramble.lineup import Lineup, ScrambleSeat
from game.scenes.scramble.seat_panel import key_row
from game.text import Message, Text, in_context, verbatim
from game.ui.actions import Action, FocusLost, Input, Press
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.devices import FINGERS, CardPress, Gear, Handset, Poke, Signal
from game.ui.ornaments import tag
from game.ui.theme import CREAM, GOLD, INK, MUTED, SLATE, Font
from game.ui.widgets import (
    Button,
    Cached,
    Column,
    Label,
    Painted,
    Paragraph,
    Portrait,
    Rounded,
    Row,
    SideName,
    Widget,
)

SECONDS = 10.0


class Briefing(Sheet):
    heading = Message("How to play")
    width = 1400
    guarded = True

    def __init__(self, app: GameApp, lineup: Lineup, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._lineup, self._leave = lineup, leave
        self._ready: set[ScrambleSeat] = set()
        self._left = SECONDS

    @property
    def moving(self) -> bool:
        return not self._lineup.stranded

    def state(self) -> object:
        return self._lineup.stranded, len(self._ready)

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def hear(self, signal: Signal) -> bool:
        if not isinstance(signal, CardPress | Poke):
            return False
        if isinstance(signal, Poke) and (button := self.focus.under(signal.at)) and button.enabled:
            return False
        if not signal.echo and self._lineup.claim(signal.handset):
            self.app.audio.play("menu-choose")
        elif seat := self._waiting_with(signal.handset):
            self._ready.add(seat)
            self.app.audio.play("pick")
        return True

    def handle(self, given: Input) -> None:
        if given == Press(Action.MENU):
            self._start()
        elif given != FocusLost() and not (given == Press(Action.BACK) and self.app.devices.echoing):
            super().handle(given)

    def back(self) -> None:
        self._leave()

    def update(self, seconds: float) -> None:
        if not self._lineup.stranded and not self.app.window.in_background:
            self._left -= self.app.elapsed
            if self._left <= 0 or self._ready.issuperset(self._lineup.people):
                self.close()

    def content(self) -> Widget:
        people = Row(map(self._person, self._lineup.people), gap=14, justify="centre")
        start = Button(
            Message("Start"), self._start, primary=True, first=True, enabled=not self._lineup.stranded, min_width=200
        )
        foot = Row(
            [Button(Message("Leave"), self.back, min_width=200), Painted(self._paint_time, grow=1), start], gap=30
        )
        return Column([Cached("how to play Scramble", _tips, height=290), people, foot], gap=18)

    def _waiting_with(self, handset: Handset) -> ScrambleSeat | None:
        return next((seat for seat in self._lineup.people if seat.handset == handset and seat not in self._ready), None)

    def _start(self) -> None:
        if not self._lineup.stranded:
            self.close()

    def _person(self, seat: ScrambleSeat) -> Widget:
        handset, ready = None if seat in self._lineup.stranded else seat.handset, seat in self._ready
        name = SideName(seat.side, seat.name, 24, font=Font.DISPLAY, mark=18)
        head = Row(
            [Portrait(seat.portrait, 26, "pleased" if ready else "calm", seat.colour), name], gap=10, justify="centre"
        )
        if not handset:
            words = Message("Press a button on a pad, click, tap, or press one of these keys.")
            halves = [key_row(self.app.devices, half, CREAM) for half in self._lineup.free_halves]
            items = [head, Paragraph(words, 21, GOLD, align="centre"), Row(halves, gap=40, justify="centre")]
            return Rounded(items, pad=12, gap=10, line=seat.colour, radius=12, min_height=200, justify="centre")
        waiting = Message("Tap when ready") if handset == FINGERS else Message("Press when ready")
        items = [
            head,
            key_row(self.app.devices, handset, seat.colour),
            Paragraph(_how_to_build(handset), 17, MUTED, align="centre", height=48),
            Label.capitals(Message("Ready") if ready else waiting, 17, DONE if ready else GOLD),
        ]
        return Rounded(items, pad=12, gap=6, line=DONE if ready else seat.colour, radius=12, width=314)

    def _paint_time(self, canvas: Canvas, box: FRect) -> None:
        canvas.fill((box.x, box.centery - 3, box.width, 6), SLATE)
        canvas.fill((box.x, box.centery - 3, max(1, box.width * self._left / SECONDS), 6), GOLD)


def _how_to_build(handset: Handset) -> Text:
    if handset.gear is Gear.PAD:
        return Message("To build instead, hold {key} as you press.", key=shoulder(handset))
    if handset.gear is Gear.MOUSE:
        return Message("To build instead, right-click the card.")
    if handset.gear is Gear.FINGERS:
        return Message("To build instead, tap the label above the card.")
    return Message("To build instead, press the key just above.")


def _tips() -> Widget:
    tips = (
        (
            partial(_paint_cards, "5C 3H 8S", verbatim("5 + 3 = 8"), GOLD, ""),
            Message("Take first"),
            Message("Everyone plays at once. A card’s key plays the move written under it."),
        ),
        (
            partial(_paint_cards, "4D 5S 9H", Message("COMBO UP"), CREAM, ""),
            in_context("verb", "Build"),
            Message("Taking a build raises your combo. Yours needs two seconds to set."),
        ),
        (
            partial(_paint_cards, "", Message("STEAL!"), ALARM, "scramble-steal"),
            in_context("verb", "Steal"),
            Message("Anyone may take a rival’s build at once, so watch their hands."),
        ),
        (
            partial(_paint_cards, "7C", Message("FROZEN"), ICE, "scramble-frost"),
            Message("Look first"),
            Message("A wasted card freezes you, and haste leaves your hand empty."),
        ),
    )
    columns = (
        [
            Painted(art, height=160),
            Label(heading, 28, GOLD, Font.DISPLAY),
            Paragraph(words, 19, align="centre", middle=False, grow=1),
        ]
        for art, heading, words in tips
    )
    return Row((Column(items, gap=6, grow=1) for items in columns), gap=18)


def _paint_cards(notation: str, label: Text, colour: str, art: str, canvas: Canvas, box: FRect) -> None:
    draw_cloth(canvas, box)
    cards, (x, y) = parse_cards(notation), box.center
    if art and cards:
        for side in (-1, 1):
            canvas.picture(artwork(art).coloured(colour), (x + side * 92, y - 6), 68, 12 * side)
    elif art:
        canvas.picture(artwork(art).coloured(colour), (x, y - 2), 280)
        canvas.text(label, (x, y + 4), 42, GOLD, Font.DISPLAY, width=170)
        return
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        draw_card(canvas, face_of(RULES, card), (x + offset * 74, y - 8 + abs(offset) * 5), 82, offset * 8)
    tag(canvas, label, (x, y + 54), 18, INK, colour, INK, box.width - 20)
