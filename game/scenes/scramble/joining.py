"""The joining screens: one with open seats, and one for a match whose players are already known."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.play import seating
from game.play.scramble.computers import TEMPOS
from game.play.scramble.results import bouts_so_far, match_winner
from game.play.scramble.tuning import FEWEST_SEATS, MOST_SEATS
from game.scenes.cabinets.fittings import SIGN, border, draw_sign, lamps, paint_backdrop
from game.scenes.common.app import GameApp
from game.scenes.common.routes import ToScrambleMatch
from game.scenes.common.screen import Page
from game.scenes.scramble.caps import start_shortcut
from game.scenes.scramble.lineup import Lineup, ScrambleSeat
from game.scenes.scramble.plan import SCRAMBLE
from game.scenes.scramble.scene import ScrambleScene
from game.scenes.scramble.seat_panel import SeatPanel, key_row, seat_frame
from game.text import Message, Text
from game.ui.canvas import Canvas
from game.ui.devices import HALVES, CardPress, Gear, Handset, Intent, Signal, card_buttons
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, Font
from game.ui.widgets import Button, Column, Label, Paragraph, Row, Stack, Tag, Widget

_START = "start"
_LIT, _SETTLING_IN = 0.3, 0.7  # real seconds


class Joining(Page):
    """A free device's press takes a seat. After that a pad works the menu, and keys only light up."""

    music = "rush"
    body = FRect(48, 222, 1504, 626)
    fixed = True
    begun = False  # whether the match has

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.lineup = Lineup(app)
        self._pressed: dict[ScrambleSeat, tuple[int, float]] = {}  # the last place, and when
        self._joined_at: dict[ScrambleSeat, float] = {}

    def state(self) -> object:
        return self.lineup.stranded, [(seat, seat.handset, self._lit(seat)) for seat in self.lineup.seats]

    def hear(self, signal: Signal) -> bool:
        if not isinstance(signal, CardPress):
            return False
        handset, holder = signal.handset, self.lineup.holder(signal.handset)
        button = card_buttons(handset.make)[signal.place] if handset.gear is Gear.PAD else ""
        if holder:
            self._pressed[holder] = signal.place, self.app.clock
            settled = self.app.clock - self._joined_at.get(holder, -_SETTLING_IN) >= _SETTLING_IN
            if settled and button == "b":
                self._stand_up(holder)
            return not (settled and button == "a")
        if (button == "b" and not self._anybody_holds) or (signal.intent is not Intent.PLAY and not button):
            return False
        if signal.echo:
            return True
        if seat := self._sit_down(handset):
            self._pressed[seat] = signal.place, self.app.clock
        return bool(seat)

    def content(self) -> Widget:
        label, caption, ready = self._start_words()
        start = Button(
            label,
            self._start,
            caption=caption,
            enabled=ready,
            primary=True,
            shortcut=start_shortcut(self.app.inputs),
            key=_START,
            first=ready or self.fixed,  # or else the press that opened the screen would go on to change a handicap
            font_size=30,
            width=520,
            height=84,
        )
        return Column([Row(self._panels(), gap=18, justify="centre", grow=1), start], gap=18)

    def paint(self, canvas: Canvas) -> None:
        canvas.background("scramble joining", _paint_page)

    @property
    def _anybody_holds(self) -> bool:
        return any(seat.handset for seat in self.lineup.seats)

    def _panels(self) -> Sequence[Widget]:
        raise NotImplementedError

    def _start_words(self) -> tuple[Text, Text, bool]:
        """The label and caption of the Start button, and whether it may be pressed."""
        if stranded := self.lineup.stranded:
            return Message("Start"), Message("Waiting for {name}", name=stranded[0].name), False
        return Message("Start"), Message("The best of three bouts of 90 seconds"), True

    def _start(self) -> None:
        raise NotImplementedError

    def _panel(self, seat: ScrambleSeat) -> Widget:
        claim = partial(self._claim, seat)
        return SeatPanel(self.app, self.lineup, seat, self.fixed, self.begun, self._lit(seat), claim).widget()

    def _lit(self, seat: ScrambleSeat) -> int | None:
        place, when = self._pressed.get(seat, (None, 0))
        return place if self.app.clock - when < _LIT else None

    def _sit_down(self, handset: Handset) -> ScrambleSeat | None:
        seat = self.lineup.claim(handset)
        return seat and self._welcome(seat)

    def _stand_up(self, seat: ScrambleSeat) -> None:
        seat.handset = None
        self.app.audio.play("menu-back")

    def _welcome(self, seat: ScrambleSeat) -> ScrambleSeat:
        self._joined_at[seat] = self.app.clock
        self.app.audio.play("star")
        self.focus.move_to(_START)
        return seat

    def _free_handset(self) -> Handset | None:
        """For a seat that was chosen through the menu: the pointer that clicked, or else a half of the keyboard."""
        return next(
            (each for each in (self.app.devices.pointer, *HALVES) if each and not self.lineup.holder(each)), None
        )

    def _claim(self, seat: ScrambleSeat) -> None:
        if handset := self._free_handset():
            seat.handset = handset
            self._welcome(seat)


class FixedJoining(Joining):
    def __init__(self, app: GameApp, match: ToScrambleMatch) -> None:
        super().__init__(app)
        self._match, self.begun = match, bool(match.bouts or match.bout)
        handicaps = match.bout.handicaps if match.bout else match.handicaps or (1,) * len(match.seats)
        for side, (who, handicap) in enumerate(zip(match.seats, handicaps, strict=True)):
            self.lineup.add(side, who).handicap = handicap

    def leave(self) -> None:
        if self._match.keep_handicaps:
            self._match.keep_handicaps(self.lineup.handicaps)

    def corner(self) -> Widget:
        if not self.begun:
            return Widget()
        return Tag(bouts_so_far(self._match.bouts, len(self.lineup.seats)), 22, CREAM, INK, GOLD, max_width=380)

    def update(self, seconds: float) -> None:
        if match_winner(self._match.bouts) is not None:
            self.close()

    def _panels(self) -> Sequence[Widget]:
        return [Stack([self._panel(seat)], width=362) for seat in self.lineup.seats]

    def _start(self) -> None:
        match = self._match
        self.app.stack.replace(self, ScrambleScene(self.app, self.lineup, match.seed, match))


class OpenJoining(Joining):
    fixed = False

    def play_computers(self, seed: int | None) -> None:
        """Straight into a match, in which the first device pressed is the player's."""
        self.lineup.add_person(0, None)
        for side, tempo in enumerate(TEMPOS[:2], 1):
            self.lineup.add(side, seating.computer(tempo.level))
        self.open(ScrambleScene(self.app, self.lineup, seed, open_seats=True))

    def leave(self) -> None:
        self.lineup.remember()

    def _panels(self) -> Sequence[Widget]:
        seats = map(self.lineup.at, range(MOST_SEATS))
        return [self._panel(seat) if seat else self._empty(side) for side, seat in enumerate(seats)]

    def _start_words(self) -> tuple[Text, Text, bool]:
        if not self.lineup.people:
            return Message("Start"), Message("Somebody has to join first"), False
        if len(self.lineup.seats) < FEWEST_SEATS and not self.lineup.stranded:
            return Message("Start"), Message("Alone, against a gentle computer"), True
        return super()._start_words()

    def _start(self) -> None:
        if len(self.lineup.seats) < FEWEST_SEATS:
            self._add_computer(self.lineup.free_sides[0])
        self.open(ScrambleScene(self.app, self.lineup))

    def _sit_down(self, handset: Handset) -> ScrambleSeat | None:
        if seat := super()._sit_down(handset):
            return seat
        side = self.lineup.side_for(handset)
        return None if side is None else self._welcome(self.lineup.add_person(side, handset))

    def _stand_up(self, seat: ScrambleSeat) -> None:
        self.lineup.remove(seat)
        super()._stand_up(seat)

    def _empty(self, side: int) -> Widget:
        halves = [key_row(self.app.devices, half, CREAM) for half in self.lineup.free_halves]
        with_keys = Message("Press a button on a pad, or one of these keys.")
        words = with_keys if halves else Message("Press a button on a pad.")
        if self.app.inputs.by_finger:
            words, halves = Message("Any number can play by finger."), []
        call = [
            Label(Message("Join in!"), 44, GOLD, Font.DISPLAY),
            Paragraph(words, 20, MUTED, align="centre"),
            *halves,
        ]
        buttons = (Message("Sit here"), self._sit_at), (Message("Add a computer"), self._add_computer)
        items = [
            Button(label, partial(action, side), key=(label, side), first=True, font_size=21, height=52)
            for label, action in buttons
        ]
        return seat_frame(side, Message("Free seat"), [Column(call, gap=12, justify="centre", grow=1), *items], BRASS)

    def _sit_at(self, side: int) -> None:
        seat = self.lineup.add_person(side, self._free_handset())
        if seat.handset:
            self._welcome(seat)

    def _add_computer(self, side: int) -> None:
        self.lineup.add(side, seating.computer(TEMPOS[0].level))
        self.focus.move_to(("speed", side))


def _paint_page(canvas: Canvas) -> None:
    paint_backdrop(canvas, None)
    draw_sign(canvas, SCRAMBLE, SIGN.center, 1)
    lamps(canvas, border(SIGN), GOLD)
