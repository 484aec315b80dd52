import json
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.host.store import FileStore
from game.play.charms.catalogue import all_charms
from game.play.save_store import SaveStore
from game.play.train.deeds import need_text
from game.play.train.history import TrainHistory
from game.play.train.logbook import Logbook
from game.play.train.ride import COUNTED, Stage
from game.play.train.timetable import timetable
from tests.benchmarks.train_players import GRABBER, RANDOM
from tests.scenes.riding import ride_with

DAY = date(2027, 3, 1)


@pytest.fixture
def saves(tmp_path):
    with closing(SaveStore(FileStore(tmp_path))) as saves:
        yield saves


def opened(saves, told=None):
    return Logbook(saves, pytest.fail if told is None else told.append)


def finish(saves, daily=False, **changes):
    book = opened(saves)
    book.keep(replace(book.kept(daily).ride, **{"stage": Stage.LOST, "tables": 3, **changes}))
    return opened(saves).history


def test_a_run_reloaded_after_every_action_ends_as_one_that_never_stopped(saves):
    opened(saves).keep(start := ride_with(8, coins=30, trunk="mason", charms=("blueprint", "piggy-bank")))
    while not (ride := (book := opened(saves)).kept(False).ride).over:
        if ride.stage is Stage.DINING:
            book.keep(RANDOM.shop(ride).leaving_dining_car())
        elif ride.stage is Stage.CORRIDOR:
            book.keep(ride.choosing(RANDOM.offer(ride)))
        else:
            sitting, _ = ride.sit()
            book.keep(ride.keeping(sitting.act(RANDOM.action(sitting))[0]))
    assert ride == RANDOM.play(start)
    assert ride.tables > 2


def test_a_run_counts_once_and_one_that_is_replaced_counts_as_given_up(saves):
    book = opened(saves)
    book.keep(start := ride_with(2))
    for _ in range(2):
        book.keep(end := GRABBER.play(start))
    book.put_away(daily=False)
    assert (book.history.done("runs"), book.history.best, book.history.done("pairs")) == (
        1,
        end.best,
        end.deeds["pairs"],
    )
    book.keep(ride_with(tables=2, carriage=2))
    for _ in range(2):  # the second replaces a run that never finished a table
        book.begin(1, "carpet-bag", 0)
    assert opened(saves).history.done("runs") == 2


def test_a_win_opens_the_next_ticket_and_a_loss_does_not(saves):
    for ticket, stage, open_then in ((1, Stage.LOST, 1), (1, Stage.WON, 2), (2, Stage.WON, 3), (1, Stage.WON, 3)):
        opened(saves).begin(ticket, "carpet-bag", 0)
        assert finish(saves, stage=stage).tickets == open_then
    assert TrainHistory(best_ticket=5).tickets == 5


def test_play_and_tour_stars_unlock_everything_and_each_need_is_put_into_words():
    new, trunks = TrainHistory(), timetable().trunks
    veteran = TrainHistory({**dict.fromkeys([*COUNTED, "runs", "wins"], 500), "carriage": 7})
    for kinds, unlocked in ((all_charms(), TrainHistory.charms), (trunks, TrainHistory.trunks)):
        assert len(unlocked(new, 0)) < min(len(unlocked(new, 60)), len(unlocked(veteran, 0)))
        assert len(unlocked(veteran, 0)) < len(unlocked(veteran, 60)) == len(kinds)
        assert all(need_text(each.needs, new, 0).endswith(".") for each in kinds.values() if each.needs)
    assert need_text(("stars", 12), new, 5) == "Earn 12 stars on the Grand Tour. So far: 5."


def test_the_daily_run_is_the_same_for_everyone_and_leaves_the_other_run_alone(saves):
    book = opened(saves)
    book.begin(1, "carpet-bag", 0, seed=5)
    book.begin_daily(DAY)
    own, daily = opened(saves).rides
    saves.switch(saves.add_profile("Bea").id)
    saves.keep_progress("train", {"history": {"best_ticket": 3, "deeds": {"runs": 9}}})
    opened(saves).begin_daily(DAY)
    assert (own.seed, opened(saves).rides) == (5, [daily])


def test_a_streak_lasts_until_a_whole_day_is_missed(saves):
    for back in (4, 2, 1, 1):
        opened(saves).begin_daily(DAY - timedelta(back))
        history = finish(saves, daily=True)
    assert [history.streak(DAY + timedelta(on)) for on in (-1, 0, 1)] == [2, 2, 0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"charms": ["no-such"]}, "charms"), ({"lives": "3"}, "lives"), ({"carriage": 8}, "carriage"), ({"x": 1}, "'x'")],
)
def test_a_damaged_run_is_named_once_and_set_aside_and_the_rest_is_kept(saves, change, cause):
    opened(saves).begin(1, "carpet-bag", 0)
    finish(saves)
    opened(saves).begin(1, "carpet-bag", 0)
    data, told = {**saves.progress("train"), "later": 7}, []
    data["ride"]["ride"] |= change
    saves.keep_progress("train", data)
    assert (opened(saves, told).rides, opened(saves).history.done("runs")) == ([], 1)
    assert cause in "".join(told)
    opened(saves).mark_taught()
    kept = saves.progress("train")
    assert (json.loads(kept["unreadable"][0]), kept["later"]) == ({"ride": data["ride"]}, 7)


def test_a_table_that_does_not_replay_is_dealt_again_and_the_run_goes_on(saves):
    told, ride = [], ride_with(stage=Stage.TABLE, carriage=4, actions=("take KS 2H",))
    assert opened(saves, told).ready_to_sit(ride) == replace(ride, actions=())
    assert "dealt again" in told[0]


def test_the_largest_take_can_be_saved(saves):
    book, ride = opened(saves), ride_with(stage=Stage.TABLE)
    sitting, _ = ride.sit()
    while not sitting.counts:
        sitting, _ = sitting.act(GRABBER.action(sitting))
    book.keep(ride.keeping(replace(sitting, score=10**40, counts=(replace(sitting.counts[0], mult=10**38),))))
    assert opened(saves).kept(False).ride.best.mult > 10**17
