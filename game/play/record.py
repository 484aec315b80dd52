"""A match as it is saved, undone and reviewed: who sat down to what, the decks as dealt and the moves made."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine import Match, Move, Rules
from game.engine.cards import Cards
from game.engine.scoring import Scores, leader


class Occasion(StrEnum):
    """Unfinished matches are kept apart by this."""

    QUICK = "quick"
    LOCAL = "local"
    TOUR = "tour"


@dataclass(frozen=True)
class Seat:
    name: str
    level: int = 0  # 1 to 5 for the computer
    style: str = ""
    face: str = ""  # "mabel" for the house's players, "riverboat/odette" for a venue's
    profile: str = ""  # the id of the profile whose statistics this seat counts for

    @property
    def is_person(self) -> bool:
        return self.level == 0


@dataclass(frozen=True)
class Setup:
    rules: Rules
    seats: tuple[Seat, ...]
    occasion: Occasion = Occasion.QUICK
    first_dealer: int | None = None
    head_starts: Scores = ()  # by side; empty for none
    round_limit: int | None = None
    open_hands: bool = False
    venue: str = ""  # whose room and cloth; empty for the house's
    opponent: str = ""  # on the tour, the id of the opponent who was challenged
    clock: int = 0  # the person's seconds for the whole match; 0 for no clock

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_person)

    def start(self) -> Match:
        return Match.start(self.rules, self.first_dealer, self.head_starts or None, self.round_limit)


@dataclass(frozen=True)
class RoundRecord:
    deck: Cards
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Record:
    id: str
    setup: Setup
    seed: int  # of the decks
    thinking_seed: int  # of the opponents, who must learn nothing of the decks from it
    rounds: tuple[RoundRecord, ...] = ()
    hints: int = 0
    undos: int = 0
    conceded: int | None = None  # the side that gave up
    series: Scores = ()  # by side, the matches won before this rematch; empty for a first match
    spent: float = 0.0  # seconds of the clock

    @classmethod
    def new(cls, setup: Setup, seed: int | None = None, series: Scores = ()) -> "Record":
        """A given seed makes the whole match repeatable."""
        if seed is None:
            return cls(secrets.token_hex(8), setup, secrets.randbelow(10**9), secrets.randbelow(10**9), series=series)
        return cls(secrets.token_hex(8), setup, seed, 0, series=series)

    @property
    def clean(self) -> bool:
        """Without a hint, an undo, or a computer's cards on show."""
        setup = self.setup
        return not (self.hints or self.undos or (setup.open_hands and len(setup.people) < len(setup.seats)))

    @property
    def time_left(self) -> float:
        return max(0.0, self.setup.clock - self.spent)

    @property
    def out_of_time(self) -> bool:
        """Which concedes the match."""
        return bool(self.setup.clock) and not self.time_left and self.conceded is not None

    def with_move(self, move: Move) -> "Record":
        *earlier, last = self.rounds
        return replace(self, rounds=(*earlier, replace(last, moves=(*last.moves, move))))

    def steps(self) -> Iterator[Match]:
        """The match at its start, and after every deck and move. Raises `EngineError` if the record is impossible."""
        match = self.setup.start()
        yield match
        for played in self.rounds:
            match, _ = match.deal(played.deck)
            yield match
            for move in played.moves:
                match, _ = match.play(move)
                yield match

    def replay(self) -> Match:
        *_, match = self.steps()
        return match

    def decided(self, match: Match) -> bool:
        return self.conceded is not None or match.winner is not None

    def winner(self, match: Match) -> int | None:
        """After a concession, whoever leads among the other sides; nobody if they are level."""
        if self.conceded is None:
            return match.winner
        return leader([-1 if side == self.conceded else score for side, score in enumerate(match.scores)])

    def series_after(self, match: Match) -> Scores:
        """The running tally, with this match in it."""
        before = self.series or (0,) * self.setup.rules.sides
        return tuple(wins + (side == self.winner(match)) for side, wins in enumerate(before))
