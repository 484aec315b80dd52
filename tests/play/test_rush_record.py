"""Medals, the cast's targets, and a profile's own record."""

from itertools import pairwise

import pytest

from game.play.rush import Run
from game.play.rush.record import RushRecord
from game.play.rush.targets import LADDER, TARGETS, Medal, medal_for, next_rung, passed


def finish(saves, score, level=1, combo=1):
    run = Run(1)
    run.score, run.level, run.best_combo = score, level, combo
    RushRecord.of(saves).counting(run).keep(saves)


def test_a_medal_is_reached_and_a_target_is_passed():
    bronze, first = Medal.BRONZE.score, TARGETS[0]
    assert (medal_for(bronze - 1), next_rung(bronze - 1)) == (None, Medal.BRONZE)
    assert (medal_for(bronze), next_rung(bronze) in TARGETS) == (Medal.BRONZE, True)
    assert (passed(first.score), next_rung(first.score)) == ((), first)
    assert (passed(first.score + 1), next_rung(first.score + 1)) == ((first,), TARGETS[1])
    assert (medal_for(10**8), next_rung(10**8)) == (Medal.PLATINUM, None)


def test_the_next_target_is_never_far_off():
    assert all(low.score < high.score <= 1.7 * low.score for low, high in pairwise(LADDER))


def test_each_profile_keeps_its_own_bests_and_medals(player):
    saves = player.saves
    finish(saves, Medal.SILVER.score, level=4, combo=9)
    finish(saves, Medal.BRONZE.score, level=6, combo=2)
    finish(saves, 10)
    record = RushRecord.of(saves)
    assert (record.runs, record.best, record.best_level, record.best_combo) == (3, Medal.SILVER.score, 6, 9)
    assert list(record.medals.values()) == [1, 1, 0, 0]
    assert 0 < record.targets_passed < record.targets
    saves.switch(saves.add_profile("Ada").id)
    assert RushRecord.of(saves) == RushRecord(0, 0, 0, 0, dict.fromkeys(Medal, 0))


@pytest.mark.parametrize("damage", [None, -1, True, "7", 2.5, 10**12, [1], {"gold": "x"}])
def test_a_bad_figure_counts_as_nothing_and_an_unknown_one_is_kept(player, damage):
    player.saves.keep_progress("rush", {"runs": 4, "best": damage, "medals": damage, "later": 1})
    finish(player.saves, 10)
    record = RushRecord.of(player.saves)
    assert (record.runs, record.best, sum(record.medals.values())) == (5, 10, 0)
    assert player.saves.progress("rush")["later"] == 1
