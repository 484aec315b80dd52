"""What happened in a run, in order. The run has already moved on: a scene animates these and never waits for them."""

from dataclasses import dataclass

from game.engine import Card, Kind
from game.play.rush.offers import PricedMove


@dataclass(frozen=True)
class MoveMade:
    """A take, build or trail. `offer.outcome.table` is the table after it, before the house tops it up."""

    offer: PricedMove


@dataclass(frozen=True)
class Fumbled:
    """A press for a move that the card did not have."""

    card: Card
    kind: Kind


@dataclass(frozen=True)
class ComboChanged:
    before: int
    after: int


@dataclass(frozen=True)
class HouseStopped:
    """The house stops for so many ticks."""

    ticks: int


@dataclass(frozen=True)
class Hurried:
    """The price of a wasted card or a fumble: the next level is so many ticks nearer."""

    ticks: int


@dataclass(frozen=True)
class Drew:
    """A joker here has just been earned."""

    card: Card


@dataclass(frozen=True)
class Dropped:
    """The house's next card lands on the table, because its time has come or to top the table up."""

    card: Card
    top_up: bool


@dataclass(frozen=True)
class LevelUp:
    level: int


@dataclass(frozen=True)
class Ended:
    """The table has overflowed."""


RunEvent = MoveMade | Fumbled | ComboChanged | HouseStopped | Hurried | Drew | Dropped | LevelUp | Ended

# For other programs, which know these by names that the engine's events also have.
Event, Played, Swept = RunEvent, MoveMade, HouseStopped
