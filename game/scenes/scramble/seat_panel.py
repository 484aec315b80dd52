"""One seat on the joining screen: who is in it, with what device, handicap or speed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import FRect

from game.play import seating
from game.play.display_names import person_name
from game.play.names import clean_name
from game.play.profiles import ProfileError
from game.play.rush.tuning import HAND
from game.play.scramble.computers import TEMPOS, tempo_of
from game.play.scramble.tuning import HANDICAPS, SHELTERED
from game.scenes.common.app import GameApp
from game.scenes.common.face_picker import CHOOSE_FACE, FacePicker
from game.scenes.common.name_entry import NameEntry
from game.scenes.scramble.caps import GEAR_NAMES, draw_cap, has_caps
from game.scenes.scramble.lineup import Lineup, ScrambleSeat
from game.text import Message, Text
from game.ui.canvas import Canvas
from game.ui.devices import FINGERS, Devices, Handset, Intent
from game.ui.theme import CREAM, GOLD, MUTED, PAPER, Font
from game.ui.widgets import Button, Chooser, Column, Label, Painted, Panel, Paragraph, Portrait, Row, SideName, Widget

_CAP, _CAP_STEP = 40, 48


def key_row(devices: Devices, handset: Handset, colour: str, lit: int | None = None) -> Widget:
    """The four keys or buttons of a device."""

    def paint(canvas: Canvas, box: FRect) -> None:
        for place in range(HAND):
            left = box.centerx + (place - (HAND - 1) / 2) * _CAP_STEP - _CAP / 2, box.centery
            draw_cap(canvas, devices, handset, place, Intent.PLAY, left, _CAP, PAPER if place == lit else colour)

    if has_caps(handset):
        return Painted(paint, min_width=HAND * _CAP_STEP, height=_CAP + 4)
    return Label(Message("Tap a card") if handset == FINGERS else Message("Click a card"), 22, colour, height=_CAP + 4)


def seat_frame(side: int, heading: Text, items: list[Widget | None], line: str) -> Widget:
    title = SideName(side, heading.upper(), 19, mark=22, tracking=2, height=34)
    return Panel([title, *items], line=line, pad=(22, 18, 22, 22), gap=10, cut=20, grow=1)


@dataclass(frozen=True)
class SeatPanel:
    app: GameApp
    lineup: Lineup
    seat: ScrambleSeat
    fixed: bool  # who sits there is not for this screen to change
    begun: bool  # nor is the handicap, in the middle of a match
    lit: int | None  # the place whose key has just been pressed
    claim: Callable[[], None]  # by the pointer

    def widget(self) -> Widget:
        seat = self.seat
        radius = 40 if seat in self.lineup.stranded[:1] else 74  # the next to join needs room for the keys
        mood = "calm" if self.lit is None else "pleased"
        portrait = Portrait(seat.portrait, radius, mood, seat.colour, height=2 * radius + 8)
        if not seat.who.is_person:
            return seat_frame(seat.side, Message("Computer"), [portrait, *self._computer()], seat.colour)
        handset = None if seat in self.lineup.stranded else seat.handset
        heading = GEAR_NAMES[handset.gear] if handset else Message("No device yet")
        return seat_frame(seat.side, heading, [portrait, *self._person(handset)], seat.colour)

    def _computer(self) -> list[Widget | None]:
        tempo = tempo_of(self.seat.who.level)
        about = (
            Message("Takes its time, and grabs what is lit."),
            Message("Loves to build, and never checks your hand."),
            Message("Watches your cards, and pounces on your builds."),
        )[TEMPOS.index(tempo)]
        speeds = [(each.level, each.name) for each in TEMPOS]
        key = ("speed", self.seat.side)
        return [
            self._name(),
            Chooser(
                Message("Speed"), speeds, tempo.level, self._set_speed, field=None, key=key, enabled=not self.fixed
            ),
            Paragraph(about, 19, MUTED, align="centre", grow=1),
            None if self.fixed else self._button(Message("Remove"), self._remove),
        ]

    def _person(self, handset: Handset | None) -> list[Widget | None]:
        seat = self.seat
        times = [(each, Message("Points ×{times}", times=each)) for each in HANDICAPS[1:]]
        options = [(1, Message("No handicap")), *times]
        sheltered = handset and seat.handicap >= SHELTERED
        if handset:
            keys = key_row(self.app.devices, handset, seat.colour, self.lit)
        elif self.app.inputs.by_finger and self.fixed:
            keys = Paragraph(Message("Tap below to play by finger."), 19, GOLD, align="centre", height=56)
        elif seat is self.lineup.stranded[0]:
            halves = [key_row(self.app.devices, half, CREAM) for half in self.lineup.free_halves]
            with_keys = Message("Press one of these keys, or a button on a pad.")
            words = with_keys if halves else Message("Press a button on a pad.")
            keys = Column([Paragraph(words, 19, GOLD, align="centre", height=56), *halves])
        else:
            keys = Label(Message("Next in line"), 21, MUTED, height=_CAP + 4)
        return [
            self._name() if self.fixed else self._who(),
            keys,
            Chooser(
                Message("Handicap"),
                options,
                seat.handicap,
                self._set_handicap,
                field=None,
                key=("times", seat.side),
                enabled=not self.begun,
            ),
            Column([Label(Message("Never frozen"), 17, MUTED) if sheltered else None], grow=1),
            self._person_buttons(handset),
        ]

    def _person_buttons(self, handset: Handset | None) -> Widget:
        if self.fixed and handset:
            return self._button(Message("Change device"), self._release)
        if self.fixed:
            return self._button(Message("Use the mouse or a finger"), self.claim)
        name = None if self.seat.who.profile else self._button(Message("Name"), self._ask_name, 1)
        face, leave = self._button(Message("Face"), self._pick_face, 1), self._button(Message("Leave"), self._remove, 1)
        return Row([face, name, leave], gap=8)

    def _button(self, label: Text, action: Callable[[], object], grow: float = 0) -> Button:
        return Button(label, action, key=(label, self.seat.side), font_size=19, height=48, grow=grow, minor=True)

    def _name(self) -> Widget:
        return Label(self.seat.name, 32, CREAM, Font.DISPLAY, height=52)

    def _who(self) -> Widget:
        seat = self.seat
        taken = {other.who.profile for other in self.lineup.seats if other is not seat}
        profiles = [(each.id, person_name(each.name)) for each in self.app.saves.profiles if each.id not in taken]
        options = [*profiles, ("", Message("Guest") if seat.who.profile else seat.name)]
        return Chooser(Message("Player"), options, seat.who.profile, self._set_who, field=None, key=("who", seat.side))

    def _set_who(self, chosen: str) -> None:
        profile = next((each for each in self.app.saves.profiles if each.id == chosen), None)
        if chosen != self.seat.who.profile:
            self.lineup.change(self.seat, seating.person(profile) if profile else self.lineup.guest(self.seat.side))

    def _set_speed(self, level: int) -> None:
        self.lineup.change(self.seat, seating.computer(level))

    def _set_handicap(self, times: int) -> None:
        self.seat.handicap = times

    def _release(self) -> None:
        self.seat.handset = None

    def _remove(self) -> None:
        self.lineup.remove(self.seat)

    def _pick_face(self) -> None:
        who = self.seat.who
        taken = () if who.profile else self.lineup.faces(but=self.seat)
        self.app.stack.push(FacePicker(self.app, CHOOSE_FACE, who.face, self._set_face, taken))

    def _set_face(self, face: str) -> None:
        if profile := self.seat.who.profile:
            self.app.saves.set_face(profile, face)
        self.lineup.change(self.seat, replace(self.seat.who, face=face))

    def _ask_name(self) -> None:
        self.app.stack.push(NameEntry(self.app, Message("Your name"), self.seat.who.name, self._set_name))

    def _set_name(self, typed: str) -> None:
        if not (name := clean_name(typed)):
            raise ProfileError(Message("A name needs at least one letter."))
        self.lineup.change(self.seat, replace(self.seat.who, name=name))
