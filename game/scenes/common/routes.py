"""Every screen that can be reached from another package, as a value for `app.go`. The router makes the scenes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from game.engine import Rules
from game.play.record import Occasion, Record, Seat
from game.play.scramble.record import BoutRecord
from game.play.scramble.results import BoutResult
from game.venues.home_game import HomeGame
from game.venues.venue import Opponent, Venue


class To(Enum):
    """The screens that need to be told nothing."""

    TITLE = auto()
    WELCOME = auto()
    PROFILES = auto()
    SETTINGS = auto()
    CONTROLS = auto()
    MOVING_HOUSE = auto()
    CREDITS = auto()
    STATISTICS = auto()
    TOUR = auto()
    FIRST_STOP = auto()  # of the tour, by way of the map
    LOCAL = auto()
    ARCADE = auto()
    TRAIN = auto()
    RUSH = auto()
    SCRAMBLE = auto()  # its joining screen
    SCRAMBLE_RULES = auto()
    LEARN = auto()
    PUZZLES = auto()
    RECENT_MATCHES = auto()
    TOURNAMENT = auto()  # the one under way, or else its setup
    UPRIGHT = auto()  # asks for the screen to be turned


@dataclass(frozen=True)
class ToSetup:
    occasion: Occasion


@dataclass(frozen=True)
class ToMatch:
    """New or unfinished. A tour match has its venue and the route map to go back to."""

    record: Record


@dataclass(frozen=True)
class ToRide:
    """The Night Train's run under way, wherever it has got to."""

    daily: bool = False


@dataclass(frozen=True)
class ToScrambleMatch:
    """Between fixed seats, going on after `bouts`. It closes when the match has been decided and seen, or is left."""

    seats: tuple[Seat, ...]
    seed: int
    bouts: tuple[BoutResult, ...]
    keep: Callable[[tuple[BoutResult, ...]], None]  # given every bout so far, as each ends
    bout: BoutRecord | None = None  # the one that was in play
    keep_bout: Callable[[BoutRecord], None] | None = None  # given that one as it goes on
    handicaps: tuple[int, ...] = ()  # by seat
    keep_handicaps: Callable[[tuple[int, ...]], None] | None = None


@dataclass(frozen=True)
class ToRulesCard:
    rules: Rules
    round_limit: int | None = None


@dataclass(frozen=True)
class ToRuleBook:
    rules: Rules | None = None  # those in force


@dataclass(frozen=True)
class ToReview:
    record: Record
    round_number: int = 1  # it must be over
    seat: int | None = None  # whose moves are graded; by default the first person's


@dataclass(frozen=True)
class ToHomeLesson:
    file: Path
    venue: Venue
    home: HomeGame


@dataclass(frozen=True)
class ToVenuePuzzle:
    venue: Venue
    setter: Opponent


Route = (
    To
    | ToSetup
    | ToMatch
    | ToRide
    | ToScrambleMatch
    | ToRulesCard
    | ToRuleBook
    | ToReview
    | ToHomeLesson
    | ToVenuePuzzle
)
