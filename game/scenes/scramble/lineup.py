"""Who is playing, in which colour, with which device and handicap."""

from dataclasses import dataclass, replace
from itertools import count

from game.play import seating
from game.play.display_names import STAND_INS, seat_name
from game.play.faces import spare_face
from game.play.record import Seat
from game.play.scramble.tuning import MOST_SEATS
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.regulars import Regular
from game.text import Text
from game.ui.devices import FINGERS, HALVES, Gear, Handset
from game.ui.theme import SIDES
from game.venues.pictures.picture import Art

_SPARE_COMPUTERS = (*STAND_INS.items(), *((seat.face, seat.name) for seat in map(seating.computer, (2, 4))))


@dataclass(eq=False)
class ScrambleSeat:
    side: int  # its colour and shape
    who: Seat
    portrait: Art
    handset: Handset | None = None
    handicap: int = 1

    @property
    def name(self) -> Text:
        return seat_name(self.who)

    @property
    def colour(self) -> str:
        return SIDES[self.side]


class Lineup:
    """The seats are in the order of their sides, which is their order in a bout."""

    def __init__(self, app: GameApp) -> None:
        self.seats: list[ScrambleSeat] = []
        self._app = app

    @property
    def people(self) -> list[ScrambleSeat]:
        return [seat for seat in self.seats if seat.who.is_person]

    @property
    def computers(self) -> list[ScrambleSeat]:
        return [seat for seat in self.seats if not seat.who.is_person]

    @property
    def handicaps(self) -> tuple[int, ...]:
        return tuple(seat.handicap for seat in self.seats)

    @property
    def stranded(self) -> list[ScrambleSeat]:
        """The people who have no device, or whose pad is unplugged."""
        return [seat for seat in self.people if not (seat.handset and self._app.devices.connected(seat.handset))]

    @property
    def free_sides(self) -> list[int]:
        return [side for side in range(MOST_SEATS) if not self.at(side)]

    @property
    def free_halves(self) -> list[Handset]:
        return [half for half in HALVES if not self.holder(half)]

    def at(self, side: int) -> ScrambleSeat | None:
        return next((seat for seat in self.seats if seat.side == side), None)

    def holder(self, handset: Handset) -> ScrambleSeat | None:
        """Nobody holds the touch screen, since it has room for all."""
        return next((seat for seat in self.seats if seat.handset == handset != FINGERS), None)

    def claim(self, handset: Handset) -> ScrambleSeat | None:
        """Give a free device to the first who is stranded."""
        if self.holder(handset) or not self.stranded:
            return None
        seat = self.stranded[0]
        seat.handset = handset
        return seat

    def side_for(self, handset: Handset) -> int | None:
        """Where it sat before. Or else a half of the keyboard has its cards on its own side of the screen."""
        if (regular := self._app.regulars.of(handset)) and regular.side in self.free_sides:
            return regular.side
        right = handset.gear is Gear.RIGHT_KEYS
        return min(self.free_sides, key=lambda side: handset in HALVES and side % 2 != right, default=None)

    def add(self, side: int, who: Seat, handset: Handset | None = None) -> ScrambleSeat:
        seat = ScrambleSeat(side, who, portrait_of(""), handset)
        self.seats = sorted([*self.seats, seat], key=lambda each: each.side)
        self.change(seat, who)
        return seat

    def add_person(self, side: int, handset: Handset | None) -> ScrambleSeat:
        """Whoever last had this device; or else the current profile, if it is nobody else's; or else a guest."""
        saves, regulars = self._app.saves, self._app.regulars
        seated = {seat.who.profile for seat in self.seats}
        free = {each.id: seating.person(each) for each in saves.profiles if each.id not in seated}
        regular = regulars.of(handset, side) if handset else None
        if regular and (who := free.get(regular.who.profile) if regular.who.profile else regular.who):
            seat = self.add(side, who, handset)
            seat.handicap = regular.handicap
            return seat
        if handset and any(each.who.profile == saves.profile.id for each in regulars.everyone):
            return self.add(side, self.guest(side), handset)
        return self.add(side, free.get(saves.profile.id) or self.guest(side), handset)

    def replace_computer(self, handset: Handset) -> None:
        seat = self.computers[0]
        self.remove(seat)
        self.add_person(seat.side, handset)

    def remove(self, seat: ScrambleSeat) -> None:
        self.remember()
        self.seats.remove(seat)

    def remember(self) -> None:
        """So that each device gets its player back when it joins again."""
        for seat in self.people:
            if seat.handset:
                self._app.regulars.remember(Regular(seat.handset, seat.side, seat.who, seat.handicap))

    def guest(self, side: int) -> Seat:
        """With a name and a face that nobody has who is here, or who may come back."""
        known = [*(seat.who for seat in self.seats), *(each.who for each in self._app.regulars.everyone)]
        names = (f"Guest {number}" for number in count(side + 1))
        name = next(name for name in names if all(name != who.name for who in known))
        return Seat(name, face=spare_face({who.face for who in known}, side))

    def change(self, seat: ScrambleSeat, who: Seat) -> None:
        """A profile has its face of today. Anybody else is given one that is not at the table, if need be."""
        taken = self.faces(but=seat)
        if profile := next((each for each in self._app.saves.profiles if each.id == who.profile), None):
            who = replace(who, face=profile.face)
        elif who.is_person and (not who.face or who.face in taken):
            who = replace(who, face=spare_face(taken, seat.side))
        elif who.face in taken:
            face, name = next(each for each in _SPARE_COMPUTERS if each[0] not in taken)
            who = replace(who, face=face, name=name)
        seat.who, seat.portrait = who, portrait_of(who.face, self._app)

    def faces(self, but: ScrambleSeat) -> set[str]:
        return {seat.who.face for seat in self.seats if seat is not but}
