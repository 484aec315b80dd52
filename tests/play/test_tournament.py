import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from game.engine.games import GAMES
from game.play.profiles import Profile
from game.play.record import Seat
from game.play.scramble.results import BoutFigures, BoutResult
from game.play.tournament.awards import MOST_AWARDS, TITLES, awards
from game.play.tournament.fixtures import FixtureKind
from game.play.tournament.plan import FEWEST, MOST, Format, Length, games_for_two
from game.play.tournament.results import FixtureResult, Showing, result_of_bouts, result_of_record
from game.play.tournament.tournament import Tournament
from tests.play.saving import LOCAL, played
from tests.scenes.competing import finished, plan_of

SIZES = range(FEWEST, MOST + 1)


def drawn(size, kind=Format.KNOCKOUT, seed=1, **choices):
    return Tournament.drawn(plan_of(*"ABCDEFGH"[:size], format=kind, **choices), seed)


def matches(tournament):
    return [each for each in tournament.fixtures if not each.is_bye]


def decided(tournament, score):
    """`score` gives an entrant's points against another."""
    while not tournament.over:
        fixture = tournament.due[0]
        one, other = fixture.known
        pair = Showing(one, score(one, other)), Showing(other, score(other, one))
        result = FixtureResult(fixture.number, *sorted(pair, key=lambda each: -each.points))
        tournament = tournament.with_result(result)
    return tournament


@pytest.mark.parametrize("size", SIZES)
def test_byes_fall_by_lot_in_the_first_round_alone(size):
    byes, deals, draws = Counter(), Counter(), 600
    for seed in range(draws):
        tournament = drawn(size, seed=seed)
        first = [each for each in tournament.fixtures if not each.round]
        assert sorted(entrant for each in first for entrant in each.players) == list(range(size))
        assert all(each in first for each in tournament.fixtures if each.is_bye)
        byes.update(each.players[0] for each in first if each.is_bye)
        deals.update(tournament.dealer(each) for each in first if not each.is_bye)
    share = ((4 if size <= 4 else 8) - size) / size
    for entrant in range(size):
        assert byes[entrant] / draws == pytest.approx(share, abs=0.07)
        assert deals[entrant] / draws == pytest.approx((1 - share) / 2, abs=0.07)


def test_of_six_the_two_with_byes_are_in_different_halves():
    assert [len(each.known) for each in drawn(6).fixtures if each.kind is FixtureKind.SEMI_FINAL] == [1, 1]


@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_has_the_promised_matches_and_a_third_place(size):
    for seed in range(10):
        tournament = finished(drawn(size, seed=seed), random.Random(seed))
        *_, before, final = tournament.results
        assert len(tournament.results) == tournament.plan.matches
        assert tournament.fixtures[-1].round + 1 == tournament.plan.rounds
        third = before.loser if size == FEWEST else before.winner
        assert tournament.ranking[:3] == [final.winner.entrant, final.loser.entrant, third.entrant]
        assert all(result.loser.entrant != final.winner.entrant for result in tournament.results)


@pytest.mark.parametrize("size", SIZES)
def test_a_league_is_fair(size):
    for seed in range(4):
        tournament = drawn(size, Format.LEAGUE, seed)
        games = matches(tournament)
        assert sorted(tuple(sorted(each.players)) for each in games) == list(combinations(range(size), 2))
        assert sorted(each.players[0] for each in tournament.fixtures if each.is_bye) == list(range(size * (size % 2)))
        for number in range(tournament.plan.rounds):
            present = [entrant for each in tournament.fixtures if each.round == number for entrant in each.players]
            assert sorted(present) == list(range(size))
        deals = Counter(tournament.dealer(each) for each in games)
        assert {deals[entrant] for entrant in range(size)} == {(size - 1) // 2, size // 2}
        running = sum(len({*one.players} & {*other.players}) for one, other in pairwise(games))
        assert running == (2 if size < 5 else 0)  # the least that three or four can have


def test_a_match_between_computers_is_not_taken_for_a_rest():
    for seed in range(20):
        tournament = Tournament.drawn(plan_of("A", "B", "C", 1, 2, 3, format=Format.LEAGUE), seed)
        at_the_table = [{*each.players} & {0, 1, 2} for each in matches(tournament)]
        assert not any(one & other for one, other in pairwise(filter(None, at_the_table)))


@pytest.mark.parametrize("size", [3, 5, 7])
def test_a_tie_for_first_place_is_played_off(size):
    def score(one, other):
        return int((other - one) % size <= size // 2)

    tournament = decided(drawn(size, Format.LEAGUE), score)
    assert {row.wins for row in tournament.table} == {size // 2}
    assert len(tournament.results) == tournament.plan.matches + size - 1
    last = tournament.results[-1]
    assert tournament.ranking[:2] == [last.winner.entrant, last.loser.entrant]


def test_other_ties_go_by_the_match_between_them_before_the_points():
    wins = {
        (0, 1): 1,
        (0, 2): 1,
        (0, 3): 1,
        (0, 4): 1,
        (1, 2): 1,
        (1, 3): 1,
        (4, 1): 9,
        (2, 3): 9,
        (2, 4): 9,
        (3, 4): 1,
    }
    tournament = decided(drawn(5, Format.LEAGUE), lambda *pair: wins.get(pair, 0))
    assert tournament.ranking == [0, 1, 2, 3, 4]
    wins = {(0, 1): 1, (0, 2): 1, (0, 3): 1, (1, 2): 2, (2, 3): 4, (3, 1): 9}
    assert decided(drawn(4, Format.LEAGUE), lambda *pair: wins.get(pair, 0)).ranking == [0, 3, 2, 1]


def test_a_result_is_taken_only_once():
    tournament = drawn(4)
    result = FixtureResult(0, *map(Showing, tournament.due[0].known))
    with pytest.raises(ValueError, match="not due"):
        tournament.with_result(result).with_result(result)


@pytest.mark.parametrize("length", Length)
def test_every_game_on_offer_starts_at_every_length(length):
    offered = [game.name for game in games_for_two(GAMES.values())]
    assert set(GAMES) - set(offered) == {"scopone"}
    for game in offered:
        tournament = drawn(3, games=(game,), length=length)
        match = tournament.record_for(tournament.due[0]).setup.start()
        assert match.round_limit == (1 if length is Length.ONE_ROUND else None)
        assert (match.rules.target < GAMES[game].ending.target) == (length is Length.SHORT)


@pytest.mark.parametrize("levels", [(5,) * 7, (1, 1, 1, 1, 2, 2, 3), (1, 2, 3, 4, 5, 5, 5)])
def test_seven_computers_keep_their_levels_and_are_told_apart(levels):
    plan = plan_of("Ann", *levels).brought_up_to_date([])
    assert tuple(seat.level for seat in plan.entrants[1:]) == levels
    assert len({seat.face for seat in plan.entrants}) == len({seat.name for seat in plan.entrants}) == MOST
    assert plan.brought_up_to_date([]) == plan


def test_guests_have_faces_of_their_own():
    plan = plan_of(*"ABCDEFG", Seat("", profile="1")).brought_up_to_date([Profile("1", "Ada", "aviator")])
    assert len({seat.face for seat in plan.entrants}) == MOST
    assert plan.entrants[-1] == Seat("Ada", face="aviator", profile="1")


def test_the_figures_are_those_of_the_record():
    for seed in range(6):
        record, match = played(LOCAL, seed)[-1]
        result = result_of_record(0, (5, 6), record)
        assert result.winner.entrant == 5 + match.winner
        turns = [turn for _, step in played(LOCAL, seed) if not step.in_round for turn in step.round.history]
        for seat in (0, 1):
            own, showing = [turn for turn in turns if turn.seat == seat], result.of(5 + seat)
            assert (showing.points, showing.sweeps) == (match.scores[seat], sum(turn.sweep for turn in own))
            assert showing.biggest_take == max(1 + len(turn.move.targets) for turn in own if turn.move.kind == "take")


def test_the_figures_of_scramble_are_summed_over_its_bouts():
    bout = BoutResult((BoutFigures(9, 1, 2, 3, 4), BoutFigures()), 0)
    result = result_of_bouts(0, (5, 6), [bout, replace(bout, winner=1), bout])
    assert (result.winner, result.loser) == (Showing(5, 2, sweeps=6, steals=3, builds=9, biggest_take=4), Showing(6, 1))


def test_awards_are_true_and_spread_round():
    kinds, to_losers = set(), 0
    for seed in range(60):
        plan = plan_of(*"ABCDEF", 4, 2, format=list(Format)[seed % 2])
        tournament = finished(Tournament.drawn(plan, seed), random.Random(seed))
        given = awards(tournament)
        assert len({each.kind for each in given}) == len(given) <= MOST_AWARDS
        for honour in given:
            if honour.kind in ("sweeps", "steals", "builds"):
                totals = Counter()
                for showing in (each for result in tournament.results for each in (result.winner, result.loser)):
                    totals[showing.entrant] += getattr(showing, honour.kind)
                assert honour.figure == totals[honour.entrant] == max(totals.values())
            if honour.kind == "close":
                assert honour.figure == min(result.margin for result in tournament.results)
            assert honour.kind == "giant" or str(honour.figure) in honour.citation
        kinds |= {each.kind for each in given}
        to_losers += any(each.entrant not in tournament.ranking[:3] for each in given)
    assert kinds == set(TITLES) - {"defeat"}
    assert to_losers >= 57


def test_nothing_is_given_for_nothing():
    tournament = drawn(4, Format.LEAGUE)
    while not tournament.over:
        fixture = tournament.due[0]
        tournament = tournament.with_result(FixtureResult(fixture.number, *map(Showing, fixture.known), conceded=True))
    assert awards(tournament) == []


def test_a_brave_defeat_needs_half_the_winners_score():
    for low, earned in ((5, True), (4, False)):
        tournament = decided(drawn(3), lambda one, other, low=low: 10 if one < other else low)
        assert ("defeat" in [each.kind for each in awards(tournament)]) == earned
