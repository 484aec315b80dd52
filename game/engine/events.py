"""What happened, in order. A screen that applies these one by one ends on the engine's own state."""

from collections.abc import Container
from dataclasses import dataclass, replace

from game.engine.cards import Card, Cards
from game.engine.moves import Move, Outcome
from game.engine.parts.lines import Line
from game.engine.scoring import RoundScore

__all__ = [
    "Built",
    "Clinched",
    "DealerTook",
    "Dealt",
    "Event",
    "Laid",
    "LastDeal",
    "Leftovers",
    "Played",
    "RoundScored",
    "Shuffled",
    "Swept",
    "Taken",
    "Trailed",
    "seen_by",
]


@dataclass(frozen=True)
class Shuffled:
    """A round begins."""

    dealer: int


@dataclass(frozen=True)
class Dealt:
    """One packet from the stock to a hand. A card that the watcher may not see is None."""

    seat: int
    cards: tuple[Card | None, ...]
    drawn: bool = False


@dataclass(frozen=True)
class Laid:
    """Cards dealt face up to the table."""

    cards: Cards


@dataclass(frozen=True)
class DealerTook:
    """The first table cards go straight to the dealer. A `Swept` follows for each sweep that they make."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class LastDeal:
    """The last cards are about to leave the stock."""


@dataclass(frozen=True)
class Played:
    seat: int
    move: Move
    outcome: Outcome


@dataclass(frozen=True)
class Trailed(Played):
    pass


@dataclass(frozen=True)
class Built(Played):
    stolen_from: tuple[int, ...] = ()  # rivals who were the last to add to a build that went in


@dataclass(frozen=True)
class Taken(Played):
    stolen_from: tuple[int, ...] = ()


@dataclass(frozen=True)
class Swept:
    seat: int
    card: Card
    points: int


@dataclass(frozen=True)
class Clinched:
    """A majority or set can no longer be lost."""

    side: int
    line: Line


@dataclass(frozen=True)
class Leftovers:
    """The table's last cards go to the last side to take, if there was one."""

    side: int | None
    cards: Cards


@dataclass(frozen=True)
class RoundScored:
    score: RoundScore


Event = (
    Shuffled
    | Dealt
    | Laid
    | DealerTook
    | LastDeal
    | Trailed
    | Built
    | Taken
    | Swept
    | Clinched
    | Leftovers
    | RoundScored
)


def seen_by(seats: Container[int], event: Event) -> Event:
    """The event as it looks to someone who may see only these seats' hands."""
    if isinstance(event, Dealt) and event.seat not in seats:
        return replace(event, cards=(None,) * len(event.cards))
    return event
