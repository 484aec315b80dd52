"""Who last played Scramble with each device. It is never saved, since a pad's id lasts only while it is plugged in."""

from dataclasses import dataclass

from game.play.record import Seat
from game.ui.devices import FINGERS, Handset


@dataclass(frozen=True)
class Regular:
    handset: Handset
    side: int
    who: Seat
    handicap: int

    def had(self, handset: Handset, side: int | None) -> bool:
        """Fingers are told apart only by where they sit."""
        return self.handset == handset and (handset != FINGERS or self.side == side)


class Regulars:
    def __init__(self) -> None:
        self.everyone: list[Regular] = []

    def of(self, handset: Handset, side: int | None = None) -> Regular | None:
        return next((each for each in self.everyone if each.had(handset, side)), None)

    def remember(self, regular: Regular) -> None:
        """A device has one player, and a profile one device."""
        profile = regular.who.profile
        others = (each for each in self.everyone if not each.had(regular.handset, regular.side))
        self.everyone = [*(each for each in others if not profile or each.who.profile != profile), regular]
