"""A tournament as a value: a plan, a draw and the results so far. All else follows from those."""

import random
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.play.record import Record, Seat
from game.play.tournament.fixtures import Fixture, FixtureKind, knockout, league
from game.play.tournament.plan import Format, Plan
from game.play.tournament.results import FixtureResult
from game.play.tournament.standings import LeagueRow, league_table


@dataclass(frozen=True)
class Tournament:
    id: str
    plan: Plan
    seed: int  # of every lot, deck and computer's move
    draw: tuple[int, ...]  # the entrants, as they came out of the hat
    results: tuple[FixtureResult, ...] = ()  # as they came in

    @classmethod
    def drawn(cls, plan: Plan, seed: int | None = None) -> "Tournament":
        seed = secrets.randbelow(10**9) if seed is None else seed
        return cls(secrets.token_hex(8), plan, seed, _by_lot(range(len(plan.entrants)), f"draw {seed}"))

    @cached_property
    def fixtures(self) -> tuple[Fixture, ...]:
        """By number, byes included. A play-off joins them once the league has left several level at the top."""
        winners = {result.fixture: result.winner.entrant for result in self.results}
        if self.plan.format is Format.KNOCKOUT:
            return tuple(knockout(self.draw, winners))
        fixtures = league(self.draw, self.plan.people)
        level = [row.entrant for row in self.table if row.wins == self.table[0].wins]
        if len(self.results) < self.plan.matches or len(level) == 1:
            return fixtures
        return *fixtures, *knockout(_by_lot(sorted(level), f"play-off {self.seed}"), winners, fixtures[-1])

    @cached_property
    def table(self) -> list[LeagueRow]:
        """Of a league, without its play-off."""
        return league_table(self.draw, self.results[: self.plan.matches])

    @cached_property
    def due(self) -> tuple[Fixture, ...]:
        """What is left of the round in play."""
        left = [each for each in self.fixtures if not (each.is_bye or self.result_of(each))]
        return tuple(each for each in left if each.round == left[0].round)

    @property
    def over(self) -> bool:
        return not self.due

    @property
    def up_next(self) -> Fixture | None:
        """The next match with a person in it. None while only computers have still to play in this round."""
        return next((each for each in self.due if not self.among_computers(each)), None)

    @property
    def ranking(self) -> list[int]:
        """The entrants, best first: by how far they went in any knockout, and then by the table."""
        reached = dict.fromkeys(self.draw, (0, 0))
        for fixture in self.fixtures:
            if fixture.kind is not FixtureKind.LEAGUE and (result := self.result_of(fixture)):
                height = 2 * (fixture.kind is not FixtureKind.THIRD_PLACE)
                reached[result.loser.entrant] = fixture.round + 1, height
                reached[result.winner.entrant] = fixture.round + 1, height + 1
        return sorted((row.entrant for row in self.table), key=reached.__getitem__, reverse=True)

    def result_of(self, fixture: Fixture) -> FixtureResult | None:
        return next((result for result in self.results if result.fixture == fixture.number), None)

    def among_computers(self, fixture: Fixture) -> bool:
        return self.plan.people.isdisjoint(fixture.known)

    def game_of(self, fixture: Fixture) -> str:
        return self.plan.game_in(fixture.round)

    def seated(self, fixture: Fixture) -> tuple[int, ...]:
        """Its entrants by seat: a person before a computer."""
        return tuple(sorted(fixture.known, key=lambda entrant: entrant not in self.plan.people))

    def seats(self, fixture: Fixture) -> tuple[Seat, ...]:
        return tuple(self.plan.entrants[entrant] for entrant in self.seated(fixture))

    def dealer(self, fixture: Fixture) -> int:
        return fixture.known[self.seed_for(fixture, "dealer") % 2] if fixture.dealer is None else fixture.dealer

    def seed_for(self, fixture: Fixture, purpose: str) -> int:
        return int(random.Random(f"{purpose} {self.seed} {fixture.number}").random() * 10**9)

    def record_for(self, fixture: Fixture) -> Record:
        """Before its first deal. It is the same however often it is asked for."""
        dealer = self.seated(fixture).index(self.dealer(fixture))
        setup = self.plan.setup(self.game_of(fixture), self.seats(fixture), dealer)
        seeds = self.seed_for(fixture, "decks"), self.seed_for(fixture, "thinking")
        return Record(f"{self.id}-{fixture.number}", setup, *seeds)

    def with_result(self, result: FixtureResult) -> "Tournament":
        """Raises `ValueError` unless it is of a match that is due, between the right two."""
        pair = {result.winner.entrant, result.loser.entrant}
        if not any(each.number == result.fixture and set(each.known) == pair for each in self.due):
            raise ValueError(f"Fixture {result.fixture} is not due between {pair}")
        return replace(self, results=(*self.results, result))


def _by_lot(entrants: Iterable[int], seed: str) -> tuple[int, ...]:
    chance = random.Random(seed)  # only random() is the same in every version of Python
    return tuple(sorted(entrants, key=lambda _: chance.random()))
