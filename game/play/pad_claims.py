"""Which pad is whose. Claims are never saved, since a pad's id lasts only while it is plugged in."""

from dataclasses import dataclass, field

from game.play.display_names import seat_name
from game.play.record import Setup
from game.play.statistics import person_keys
from game.text import Text


@dataclass(frozen=True)
class Claimant:
    """The same from match to match, wherever they sit."""

    key: str
    name: Text = field(compare=False)


def claimants(setup: Setup) -> dict[int, Claimant]:
    """By seat."""
    return {seat: Claimant(key, seat_name(setup.seats[seat])) for seat, key in person_keys(setup).items()}


class PadClaims:
    """A person has one pad at most, and a pad one person."""

    def __init__(self) -> None:
        self._owners: dict[int, Claimant] = {}

    def pad_of(self, person: Claimant) -> int | None:
        return next((pad for pad, owner in self._owners.items() if owner == person), None)

    def claim(self, person: Claimant, pad: int) -> None:
        self.give_up(person)
        self._owners[pad] = person

    def give_up(self, person: Claimant) -> None:
        self._owners = {pad: owner for pad, owner in self._owners.items() if owner != person}

    def release(self, pad: int) -> Claimant | None:
        """Gives whoever had it."""
        return self._owners.pop(pad, None)
