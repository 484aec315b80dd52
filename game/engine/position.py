"""What lies on the table, and the moves that change it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.engine.cards import Card, Cards, in_order
from game.engine.games import Values
from game.engine.rules import Rules


@dataclass(frozen=True)
class Build:
    value: int
    cards: Cards
    multiple: bool = False
    owner: int | None = None  # a seat


Thing = Card | Build
Table = tuple[Thing, ...]


def cards_in(things: Iterable[Thing]) -> Cards:
    return tuple(card for thing in things for card in (thing.cards if isinstance(thing, Build) else (thing,)))


class Kind(StrEnum):
    TAKE = "take"
    BUILD = "build"
    TRAIL = "trail"


@dataclass(frozen=True)
class Move:
    """Make one with `take`, `build` or `trail`, so that equal moves compare equal. `str` gives its notation."""

    kind: Kind
    card: Card
    targets: Cards = ()
    value: int = 0

    @classmethod
    def take(cls, card: Card, things: Iterable[Thing]) -> "Move":
        return cls(Kind.TAKE, card, in_order(cards_in(things)))

    @classmethod
    def build(cls, value: int, card: Card, things: Iterable[Thing]) -> "Move":
        return cls(Kind.BUILD, card, in_order(cards_in(things)), value)

    @classmethod
    def trail(cls, card: Card) -> "Move":
        return cls(Kind.TRAIL, card)

    def __str__(self) -> str:
        value = [str(self.value)] if self.kind is Kind.BUILD else []
        return " ".join([self.kind, *value, self.card, *self.targets])


@dataclass(frozen=True)
class Position:
    """All that decides which moves are legal. It needs no round."""

    rules: Rules
    table: Table
    hand: Cards
    seat: int = 0

    @property
    def builds(self) -> list[Build]:
        return [thing for thing in self.table if isinstance(thing, Build)]

    @property
    def loose(self) -> list[Card]:
        return [thing for thing in self.table if isinstance(thing, Card)]

    def owned(self, things: Iterable[Thing]) -> list[Build]:
        """The mover's builds among these things."""
        return [thing for thing in things if isinstance(thing, Build) and thing.owner == self.seat]

    def counts_as(self, thing: Thing, value: int) -> Values:
        """What a thing can count as in a take by a card of this value."""
        if isinstance(thing, Card):
            return self.rules.values(thing)
        in_sums = not thing.multiple and (self.rules.builds_in_sums or not self.rules.game.owned_builds)
        return (thing.value,) if in_sums or thing.value == value else ()


def can_back(rules: Rules, hand: Cards, values: Iterable[int]) -> bool:
    """Whether the hand has a different card for each different build value."""

    def match(wanted: Sequence[int], cards: list[Values]) -> bool:
        if not wanted:
            return True
        # Cards that take the same values can stand in for each other, so only one of them is tried.
        places = (cards.index(each) for each in set(cards) if wanted[0] in each)
        return any(match(wanted[1:], cards[:place] + cards[place + 1 :]) for place in places)

    return match(sorted(set(values)), [rules.hand_values(card) for card in hand])
