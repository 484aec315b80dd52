"""What cards count as in sums, and what they are worth to a player who looks no further than the take."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.cards import Card, Values
from game.text import Message, Text, any_of

HIGHEST_VALUE = 25

ValueTable = Mapping[str, Values]
"""By rank, or by card where one differs from its rank."""


@dataclass(frozen=True)
class SeatValues:
    """What differs in one seat's moves."""

    seat: int
    values: ValueTable = field(default_factory=dict)
    hand_values: ValueTable = field(default_factory=dict)


@dataclass(frozen=True)
class Worths:
    """What `greedy` adds to a card's own points."""

    every: float = 0.01
    besides: Mapping[str, float] | None = None  # by suit or rank; if None, the card's share of majorities and sets
    joker_played: float = 0.0


def counting(ranks: str, first: int = 1) -> ValueTable:
    """Each rank is worth one more than the one before."""
    return {rank: (value,) for value, rank in enumerate(ranks, first)}


def look_up(card: Card, *tables: ValueTable) -> Values:
    """From the first table that has the card or its rank."""
    return next((table[key] for table in tables for key in (card, card.rank) if key in table), ())


def values_text(values: Values) -> Text:
    """`7`, `1 or 14`, or `2 to 14`."""
    if len(values) > 2 and values[-1] - values[0] < len(values):
        return Message("{lowest} to {highest}", lowest=values[0], highest=values[-1])
    return any_of(values)
