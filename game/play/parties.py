"""A seat or a side, as sentences speak of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import Rules
from game.text import Message, Text, together


@dataclass(frozen=True)
class Party:
    others: tuple[Text, ...] = ()  # everybody in it but "you"
    you: bool = False  # the one person among computers

    @property
    def name(self) -> Text:
        """For a label. A sentence about "you" is a message of its own: see `pick`."""
        return self.pick(Message("You"), Message("You & {name}", name=self.named), self.named)

    @property
    def named(self) -> Text:
        return together(self.others)

    def pick(self, you: Text, you_and_partner: Text, others: Text) -> Text:
        return others if not self.you else you_and_partner if self.others else you


def sides_of(rules: Rules, seats: Sequence[Party]) -> tuple[Party, ...]:
    sides = ([seats[seat] for seat in rules.seats_of(side)] for side in range(rules.sides))
    return tuple(Party(sum((seat.others for seat in side), ()), any(seat.you for seat in side)) for side in sides)
