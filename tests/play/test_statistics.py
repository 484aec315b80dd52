from dataclasses import replace
from itertools import pairwise

from game.engine import Rules
from game.engine.events import Swept
from game.play.record import Seat, Setup
from game.play.statistics import RecentResult, Statistics, StatisticsRow
from tests.play.saving import ADA, BEA, PIP, QUICK, conceded, played


def after(*matches, seat=0):
    statistics = Statistics()
    for record, match in matches:
        statistics = statistics.counting(record, match, seat)
    return statistics


def test_streaks_and_clean_wins():
    statistics = after(conceded(), conceded(hints=1), conceded(undos=1), conceded(side=0), conceded())
    assert statistics.overall == StatisticsRow("All games", played=5, wins=4, clean_wins=2, streak=1, best_streak=3)


def test_conceding_while_ahead_is_a_loss():
    assert after(conceded(replace(QUICK, head_starts=(9, 2)), side=0)).form == (RecentResult(won=False, lead=7),)


def test_form_is_the_last_thirty():
    form = after(*[conceded()] * 30, conceded(side=0)).form
    assert [result.won for result in form] == [True] * 29 + [False]


def test_each_game_and_opponent_has_its_own_row():
    royal = Setup(Rules.of("royal"), (ADA, Seat("Pip", 3, face="pip")), round_limit=1)
    statistics = after(conceded(), conceded(royal, side=0), conceded(replace(QUICK, seats=(ADA, Seat("Pip")))))
    assert {key: (row.title, row.played, row.streak) for key, row in statistics.by_game.items()} == {
        "classic": ("Classic", 2, 2),
        "royal": ("Royal", 1, 0),
    }
    rows = statistics.by_opponent
    assert {key: (row.played, row.wins) for key, row in rows.items()} == {"pip": (2, 1), "guest:pip": (1, 1)}


def test_a_partner_shares_the_win_and_is_no_opponent():
    setup = Setup(Rules.of("classic", players=4, partners=True), (ADA, PIP, BEA, PIP), round_limit=1)
    rows = after(conceded(setup), seat=2).by_opponent
    assert {key: (row.played, row.wins) for key, row in rows.items()} == {"pip": (1, 1)}


def test_sweeps_and_the_best_round_are_those_that_were_played():
    steps = played(Setup(Rules.of("royal", must_capture=True, target=40), (ADA, PIP)))
    sweeps = []
    for (_, before), (record, match) in pairwise(steps):
        events = before.play(record.rounds[-1].moves[-1])[1] if before.in_round else []
        if any(isinstance(event, Swept) and event.seat == 1 for event in events):
            sweeps.append((replace(record, conceded=1), match))
    overall = after(steps[-1], seat=1).overall
    assert overall.sweeps == len(sweeps) > 0
    assert overall.best_round == max(result.after[1] - result.before[1] for result in match.results)
    assert after(sweeps[0], seat=1).overall.sweeps == 1
