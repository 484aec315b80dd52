"""What lies on the table, and the moves that change it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game.engine.cards import Card, Cards, in_order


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
class Turn:
    """A move that everybody saw, and the table it was made on."""

    seat: int
    move: Move
    table: Table
    deal: int
    sweep: bool = False


Group = tuple[tuple[Thing, int], ...]
"""Things that belong together, each with what it counts as: 0 for a court that only pairs."""


@dataclass(frozen=True)
class Outcome:
    """What a legal move does."""

    table: Table
    things: Table = ()  # what was taken, or went into the build
    groups: tuple[Group, ...] = ()
    value: int = 0
    build: Build | None = None
    sweep: bool = False
