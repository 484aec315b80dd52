"""The list of entrants in a tournament's setup, and the ways to add to it and change it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.ai import LEVELS
from game.play import seating
from game.play.display_names import person_name, seat_name
from game.play.profiles import ProfileError
from game.play.record import Seat
from game.play.tournament.plan import MOST, Plan
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.face_picker import FacePicker
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.picker import Pictured, PicturePicker
from game.scenes.tournament.pieces import face
from game.text import Message, Text, verbatim
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Button, Chooser, Column, Label, Option, Panel, Portrait, Rounded, Row, Widget, grid

_ACROSS = 4
_LEVELS = tuple((number, level.name) for number, level in LEVELS.items())


@dataclass(frozen=True)
class EntrantList:
    app: GameApp
    plan: Plan
    change: Callable[[Plan], object]

    def panel(self) -> Widget:
        size = len(self.plan.entrants)
        add = partial(Button, enabled=size < MOST, font_size=21, min_width=230)
        heading = Message("{number} of {most} places taken", number=size, most=MOST)
        top = (
            Label.heading(Message("Who plays?"), 30, align="left"),
            Label(heading, 19, MUTED, Font.BODY, "left", grow=1),
            add(Message("Add a guest"), self._add_guest),
            add(Message("Add a profile"), self._add_profile, enabled=size < MOST and bool(self._absent())),
            add(Message("Add a computer"), self._add_computer),
        )
        cards = (self._card(number) if number < size else _vacancy(number) for number in range(MOST))
        items = Row(top, gap=14, pad=(6, 0, 0, 0), height=52), grid(cards, _ACROSS, (12, 12), grow=1)
        return Panel(items, gap=14, pad=(22, 18, 22, 22), cut=16, grow=1)

    def _card(self, number: int) -> Widget:
        seat = self.plan.entrants[number]
        details: list[Widget] = [Label(Message("Profile"), 18, MUTED, Font.BODY, "left", grow=1)]
        if not seat.is_person:
            change = partial(self._set_level, number)
            details = [
                Chooser(Message("Level"), _LEVELS, seat.level, change, key=("level", number), field=None, grow=1)
            ]
        elif not seat.profile:
            asks = (Message("Name…"), self._ask_for_name), (Message("Face…"), self._ask_for_face)
            details = [
                Option(words, partial(ask, number), key=(words, number), font_size=18, grow=1) for words, ask in asks
            ]
        remove = partial(self._put, number, None)
        controls = *details, Option(verbatim("×"), remove, key=("remove", number), font_size=28, width=40)
        name = Label(seat_name(seat), 26, CREAM, Font.DISPLAY, "left", height=38)
        words = Column([name, Row(controls, gap=6, height=44)], gap=4, justify="centre", grow=1)
        return Panel(
            [Row([face(seat, 44), words], gap=10, align="centre", grow=1)], finish="plain", cut=12, pad=(12, 4)
        )

    def _absent(self) -> list[Pictured]:
        entered = {seat.profile for seat in self.plan.entrants}
        absent = (profile for profile in self.app.saves.profiles if profile.id not in entered)
        return [Pictured(each.id, person_name(each.name), partial(_medallion, each.face)) for each in absent]

    def _add_guest(self) -> None:
        self._ask_for_name(len(self.plan.entrants))

    def _add_profile(self) -> None:
        self.app.stack.push(PicturePicker(self.app, Message("Who plays?"), self._absent(), "", self._enter, (6, 2)))

    def _enter(self, profile: str) -> None:
        self.change(self.plan.entering(Seat("", profile=profile)))

    def _add_computer(self) -> None:
        """Of a level that is not entered yet, if there is one."""
        entered = [seat.level for seat in self.plan.entrants]
        level = min(LEVELS, key=lambda each: (entered.count(each), each < seating.FIRST_LEVEL))
        self.change(self.plan.entering(seating.computer(level)))

    def _set_level(self, number: int, level: int) -> None:
        self._put(number, seating.computer(level))

    def _ask_for_name(self, number: int) -> None:
        """Of a guest; past the end of the list, of a new one."""
        seat = (*self.plan.entrants, self.plan.next_guest)[number]

        def accept(name: str) -> None:
            if any(other.name.casefold() == name.casefold() for other in self._others(number) if other.is_person):
                raise ProfileError(Message("{name} is playing already.", name=person_name(name)))
            self._put(number, replace(seat, name=name))

        self.app.stack.push(NameEntry(self.app, Message("The guest’s name"), seat.name, accept))

    def _ask_for_face(self, number: int) -> None:
        seat, taken = self.plan.entrants[number], {other.face for other in self._others(number)}
        heading: Text = Message("A face for {name}", name=seat_name(seat))
        self.app.stack.push(
            FacePicker(
                self.app, heading, seat.face, lambda chosen: self._put(number, replace(seat, face=chosen)), taken
            )
        )

    def _others(self, number: int) -> tuple[Seat, ...]:
        return self.plan.with_entrant(number, None).entrants

    def _put(self, number: int, seat: Seat | None) -> None:
        self.change(self.plan.with_entrant(number, seat))


def _vacancy(number: int) -> Widget:
    figure = Label(number + 1, 44, SLATE, Font.DISPLAY, grow=1)
    return Rounded([figure], radius=12, fill=NIGHT, line=SLATE, thickness=1.5, opacity=0.6)


def _medallion(face_id: str, focused: bool) -> Widget:
    return Portrait(portrait_of(face_id), 70, "pleased" if focused else "calm", GOLD if focused else BRASS)
