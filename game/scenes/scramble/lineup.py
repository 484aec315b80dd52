"""Who is playing, in which colour, with which device and handicap."""

from dataclasses import dataclass, replace

from game.play import seating
from game.play.display_names import STAND_INS, seat_name
from game.play.faces import spare_face
from game.play.record import Seat
from game.play.scramble.tuning import MOST_SEATS
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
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
        """A half of the keyboard has its cards on its own side of the screen, if it can."""
        right = handset.gear is Gear.RIGHT_KEYS
        return min(self.free_sides, key=lambda side: handset in HALVES and side % 2 != right, default=None)

    def add(self, side: int, who: Seat, handset: Handset | None = None) -> ScrambleSeat:
        seat = ScrambleSeat(side, who, portrait_of(""), handset)
        self.seats = sorted([*self.seats, seat], key=lambda each: each.side)
        self.change(seat, who)
        return seat

    def add_person(self, side: int, handset: Handset | None) -> ScrambleSeat:
        """The current profile if it is not yet seated, and otherwise a guest."""
        profile = self._app.saves.profile
        seated = any(seat.who.profile == profile.id for seat in self.seats)
        return self.add(side, guest(side) if seated else seating.person(profile), handset)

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


def guest(side: int) -> Seat:
    return Seat(f"Guest {side + 1}")
