"""What is kept of a finished match: who won, and the figures that the awards are made from."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.events import Built, Event, Swept, Taken
from game.engine.moves import Build, cards_in
from game.play.record import Record
from game.play.scramble.results import BoutResult, bouts_won, match_winner, totals


@dataclass(frozen=True)
class Showing:
    """One entrant's, in one match."""

    entrant: int
    points: int = 0  # in Scramble, bouts
    sweeps: int = 0
    steals: int = 0
    builds: int = 0  # of their own that they took
    biggest_take: int = 0  # cards


@dataclass(frozen=True)
class FixtureResult:
    fixture: int
    winner: Showing
    loser: Showing
    conceded: bool = False

    @property
    def margin(self) -> int:
        """At least 1, though a winner may be behind after a concession or a race to the finish."""
        return max(1, self.winner.points - self.loser.points)

    def of(self, entrant: int) -> Showing | None:
        return next((each for each in (self.winner, self.loser) if each.entrant == entrant), None)


def result_of_record(fixture: int, seated: Sequence[int], record: Record) -> FixtureResult:
    """Of a decided match. `seated` is the entrants, by seat."""
    match, events = record.setup.start(), list[Event]()
    for played in record.rounds:
        match, dealt = match.deal(played.deck)
        events += dealt
        for move in played.moves:
            match, happened = match.play(move)
            events += happened

    def showing(seat: int) -> Showing:
        own = [event for event in events if isinstance(event, Taken | Built | Swept) and event.seat == seat]
        takes = [event for event in own if isinstance(event, Taken)]
        return Showing(
            seated[seat],
            match.scores[seat],
            sweeps=sum(isinstance(event, Swept) for event in own),
            steals=sum(bool(event.stolen_from) for event in own if not isinstance(event, Swept)),
            builds=sum(
                any(isinstance(thing, Build) for thing in take.outcome.things) for take in takes if not take.stolen_from
            ),
            biggest_take=max((1 + len(cards_in(take.outcome.things)) for take in takes), default=0),
        )

    won = record.winner(match) or 0
    return FixtureResult(fixture, showing(won), showing(1 - won), record.conceded is not None)


def result_of_bouts(
    fixture: int, seated: Sequence[int], bouts: Sequence[BoutResult], conceded: int | None = None
) -> FixtureResult:
    """Of a match of Scramble that is decided, or that the seat `conceded` gives up."""

    def showing(seat: int) -> Showing:
        own = totals(bouts, seat)
        return Showing(seated[seat], bouts_won(bouts, seat), own.sweeps, own.steals, own.builds, own.biggest_take)

    won = (match_winner(bouts) or 0) if conceded is None else 1 - conceded
    return FixtureResult(fixture, showing(won), showing(1 - won), conceded is not None)
