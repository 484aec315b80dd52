"""What happened in a bout, in order. The bout has already moved on: a scene animates these and never waits for them."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine import Card
from game.engine.position import Thing
from game.play.rush import PricedMove
from game.play.rush.events import Dropped


@dataclass(frozen=True)
class SeatMoved:
    seat: int
    offer: PricedMove
    points: int = 0  # with the handicap
    robbed: tuple[int, ...] = ()  # the seats whose builds it took


class Hitch(Enum):
    BEATEN = auto()  # the move that was shown has gone, or become another
    SETTING = auto()  # the card is waiting for its build
    NO_BUILD = auto()
    SHELTERED = auto()  # it would have been wasted


@dataclass(frozen=True)
class Balked:
    """A press that played nothing, and cost nothing."""

    seat: int
    place: int
    why: Hitch


@dataclass(frozen=True)
class Refilled:
    seat: int
    place: int
    card: Card


@dataclass(frozen=True)
class Recalled:
    """The house takes something back from an overfull table."""

    thing: Thing


BoutEvent = SeatMoved | Balked | Refilled | Recalled | Dropped
