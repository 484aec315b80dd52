"""How to play: by itself, and as a briefing that waits for Start or for everybody to press one of their own keys."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.engine import parse_cards
from game.play.rush.tuning import RULES
from game.scenes.cabinets.fittings import ALARM, artwork
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import DONE, draw_cloth
from game.scenes.common.screen import BACK, Prompt, Sheet
from game.scenes.scramble.caps import shoulder
from game.scenes.scramble.hand_labels import ICE
from game.scenes.scramble.lineup import Lineup, ScrambleSeat
from game.scenes.scramble.seat_panel import key_row
from game.text import Message, Text, in_context, verbatim
from game.ui.actions import Action, FocusLost, Input, Press
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.devices import FINGERS, HALVES, CardPress, Gear, Handset, Poke, Signal
from game.ui.ornaments import tag
from game.ui.theme import CREAM, GOLD, INK, MUTED, Font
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

HOW_TO_PLAY = Message("How to play")


class ScrambleRules(Sheet):
    """For when nobody has a device yet."""

    heading = HOW_TO_PLAY
    width = 1400

    def content(self) -> Widget:
        words = Message("Play a card with one of these keys or a pad’s face button, or else click or tap it.")
        halves = Row((key_row(self.app.devices, half, CREAM) for half in HALVES), gap=60, justify="centre")
        back, by_finger = Row([self.back_button(min_width=200)], justify="centre"), self.app.inputs.by_finger
        devices = () if by_finger else (Paragraph(words, 21, GOLD, align="centre"), halves)
        return Column([_cached_tips(by_finger), *devices, back], gap=18)


class Briefing(Sheet):
    heading = HOW_TO_PLAY
    width = 1400
    guarded = True

    def __init__(
        self,
        app: GameApp,
        lineup: Lineup,
        start: Callable[[], None] | None = None,
        leave: Callable[[], None] | None = None,
        newcomer: Callable[[Handset], None] | None = None,
    ) -> None:
        """Without `start` or `leave`, that way out only closes it. `newcomer` gives a device a computer's seat."""
        super().__init__(app)
        self._lineup, self._go_on, self._leave, self._newcomer = lineup, start or self.close, leave, newcomer
        self._ready: set[ScrambleSeat] = set()

    def state(self) -> object:
        return self._lineup.stranded, self._lineup.people, len(self._ready)

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def hear(self, signal: Signal) -> bool:
        if not isinstance(signal, CardPress | Poke):
            return False
        if (
            isinstance(signal, Poke)
            and (button := self.focus.under(signal.at, self.app.inputs.fit.reach))
            and button.enabled
        ):
            return False
        if not signal.echo and self._lineup.claim(signal.handset):
            self.app.audio.play("menu-choose")
        elif seat := self._waiting_with(signal.handset):
            self._ready.add(seat)
            self.app.audio.play("pick")
        elif self._newcomer and self._wants_a_seat(signal):
            self._newcomer(signal.handset)
            self.app.audio.play("star")
        return True

    def handle(self, given: Input) -> None:
        if given == Press(Action.MENU):
            self._start()
        elif given != FocusLost() and not (given == Press(Action.BACK) and self.app.devices.echoing):
            super().handle(given)

    def back(self) -> None:
        (self._leave or self.close)()

    def update(self, seconds: float) -> None:
        if self._ready.issuperset(self._lineup.people) and not self.app.window.in_background:
            self._start()

    def content(self) -> Widget:
        people = Row(map(self._person, self._lineup.people), gap=14, justify="centre")
        start = Button(
            Message("Start"), self._start, primary=True, first=True, enabled=not self._lineup.stranded, min_width=200
        )
        if self._newcomer and self._lineup.computers and not self._lineup.stranded:
            words = Message("A friend can take a computer’s seat by pressing a card key or a pad’s button.")
        else:
            words = Message("Play starts when everyone is ready.")
        way_out = Button(Message("Leave") if self._leave else BACK, self.back, min_width=200)
        foot = Row([way_out, Paragraph(words, 19, MUTED, align="centre", grow=1), start], gap=30)
        return Column([_cached_tips(self.app.inputs.by_finger), people, foot], gap=18)

    def _wants_a_seat(self, signal: CardPress | Poke) -> bool:
        """A stray click seats nobody."""
        free = isinstance(signal, CardPress) and not signal.echo and not self._lineup.holder(signal.handset)
        return free and bool(self._lineup.computers)

    def _waiting_with(self, handset: Handset) -> ScrambleSeat | None:
        return next((seat for seat in self._lineup.people if seat.handset == handset and seat not in self._ready), None)

    def _start(self) -> None:
        if not self._lineup.stranded:
            self._go_on()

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


def _how_to_build(handset: Handset) -> Text:
    if handset.gear is Gear.PAD:
        return Message("To build instead, hold {key} as you press.", key=shoulder(handset))
    if handset.gear is Gear.MOUSE:
        return Message("To build instead, right-click the card.")
    if handset.gear is Gear.FINGERS:
        return Message("To build instead, tap the label above the card.")
    return Message("To build instead, press the key just above.")


def _cached_tips(by_finger: bool) -> Widget:
    return Cached(("how to play Scramble", by_finger), partial(_tips, by_finger), height=290)


def _tips(by_finger: bool) -> Widget:
    tips = (
        (
            partial(_paint_cards, "5C 3H 8S", verbatim("5 + 3 = 8"), GOLD, ""),
            Message("Take first"),
            Message("Everyone plays at once. A tap on a card plays the move written under it.")
            if by_finger
            else Message("Everyone plays at once. A card’s key plays the move written under it."),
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
