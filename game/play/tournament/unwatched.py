"""The matches between computers, played by the thinker a few moves at a time so that no frame waits for a match."""

from dataclasses import replace

from game.ai import choose
from game.engine import Match, shuffled
from game.host.jobs import BackgroundJob, Thinker
from game.play.director import thinking_seed
from game.play.record import Record, RoundRecord, Seat
from game.play.scramble.simulation import play_out
from game.play.tournament.fixtures import Fixture
from game.play.tournament.ledger import Ledger
from game.play.tournament.plan import SCRAMBLE
from game.play.tournament.results import FixtureResult, result_of_bouts, result_of_record
from game.play.tournament.tournament import Tournament

_STINT = 12  # the effort of one job
_EFFORT = {1: 1, 2: 1, 3: 1, 4: 6, 5: 12}  # of a move, by level

_Progress = FixtureResult | tuple[Record, Match]


class UnwatchedMatches:
    """Only results are saved: a match that is cut short is played again from its seeds, and ends the same way."""

    def __init__(self, ledger: Ledger, thinker: Thinker) -> None:
        self._ledger, self._thinker = ledger, thinker
        self._job: BackgroundJob[_Progress] | None = None
        self.share = 0.0  # of the round that is being played

    @property
    def fixture(self) -> Fixture | None:
        """The one that is being played."""
        now = self._ledger.tournament
        return next(filter(now.among_computers, now.due), None) if now else None

    def update(self) -> None:
        now, fixture = self._ledger.tournament, self.fixture
        if not (now and fixture) or (self._job and not self._job.done()):
            return
        progress = self._job.result() if self._job else None
        self.share = _share_played(progress[1]) if isinstance(progress, tuple) else 0
        if isinstance(progress, FixtureResult):
            self._job = None
            self._ledger.keep_result(progress)
        else:
            self._job = self._go_on(now, fixture, progress)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _go_on(
        self, now: Tournament, fixture: Fixture, so_far: tuple[Record, Match] | None
    ) -> BackgroundJob[_Progress]:
        think, seated = self._thinker.think, now.seated(fixture)
        if now.game_of(fixture) == SCRAMBLE:
            return think(_scramble, fixture.number, seated, now.seats(fixture), now.seed_for(fixture, "decks"))
        if not so_far:
            record = now.record_for(fixture)
            so_far = record, record.setup.start()
        return think(_play_on, fixture.number, seated, *so_far)


def _share_played(match: Match) -> float:
    played, left = len(match.round.history), len(match.round.stock) + sum(map(len, match.round.hands))
    return played / (played + left)


def _scramble(fixture: int, seated: tuple[int, ...], seats: tuple[Seat, ...], seed: int) -> _Progress:
    return result_of_bouts(fixture, seated, play_out(seats, seed))


def _play_on(fixture: int, seated: tuple[int, ...], record: Record, match: Match) -> _Progress:
    """The decks and moves are those that a `MatchDirector` would come to."""
    effort = 0
    while match.winner is None:
        if effort >= _STINT:
            return record, match
        if not match.in_round:
            deck = shuffled(match.rules, record.seed, match.round_number + 1)
            record, (match, _) = replace(record, rounds=(*record.rounds, RoundRecord(deck))), match.deal(deck)
        seat = record.setup.seats[match.round.turn]
        move = choose(match.view(match.round.turn), seat.level, thinking_seed(record, match), seat.style)
        record, (match, _) = record.with_move(move), match.play(move)
        effort += _EFFORT[seat.level]
    return result_of_record(fixture, seated, record)
