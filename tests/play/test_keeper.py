from dataclasses import replace

import pytest

from game.play.keeper import Keeper, ProfileError
from game.play.profiles import MOST_PROFILES
from game.play.record import Seat
from game.play.settings import Settings
from tests.play.saving import BEA, LOCAL, PIP, QUICK, TOUR, conceded, played


@pytest.fixture
def launch(tmp_path):
    """Each call quits the game and starts it again."""
    running = []

    def again():
        if running:
            running.pop().close()
        running.append(Keeper.open(tmp_path))
        assert running[0].notices() == []
        return running[0]

    yield again
    running.pop().close()


def test_a_newcomer_has_a_profile_and_nothing_else(launch):
    keeper = launch()
    assert [profile.name for profile in keeper.profiles] == ["Player"]
    assert keeper.settings == Settings()
    assert keeper.unfinished() == list(keeper.each_recent()) == []
    assert keeper.profile == launch().profile


def test_settings_are_kept_with_the_last_setup(launch):
    settings = Settings(speed="instant", window_size=(1920, 1080), music=0, last_quick=QUICK, last_local=LOCAL)
    launch().change_settings(settings)
    assert launch().settings == settings


def test_profiles_are_added_switched_and_renamed(launch):
    keeper = launch()
    zoe = keeper.add_profile("  Zoë\n")
    assert keeper.profile.name == "Player"
    keeper.switch(zoe.id)
    keeper.rename("1", "美玲")
    keeper.rename(zoe.id, "ZOË")
    keeper = launch()
    assert [profile.name for profile in keeper.profiles] == ["美玲", "ZOË"]
    assert keeper.profile.id == zoe.id


@pytest.mark.parametrize(("name", "why"), [("", "at least one"), ("\u200b", "at least one"), ("pLAYER", "already")])
def test_a_bad_name_is_refused(launch, name, why):
    keeper = launch()
    bea = keeper.add_profile("Bea")
    with pytest.raises(ProfileError, match=why):
        keeper.add_profile(name)
    with pytest.raises(ProfileError, match=why):
        keeper.rename(bea.id, name)
    assert [profile.name for profile in launch().profiles] == ["Player", "Bea"]


def test_there_is_a_limit_to_profiles_and_unknown_ones_are_refused(launch):
    keeper = launch()
    for number in range(MOST_PROFILES - 1):
        keeper.add_profile(f"Guest {number}")
    with pytest.raises(ProfileError, match="room for"):
        keeper.add_profile("One more")
    for action in (keeper.switch, keeper.delete, keeper.statistics):
        with pytest.raises(ProfileError, match="no longer"):
            action("99")


@pytest.mark.parametrize("name", ["../../up", "CON", 'a"\\{0}%s'])
def test_names_are_only_text(launch, tmp_path, name):
    keeper = launch()
    keeper.rename("1", name)
    keeper.save(*played(replace(QUICK, seats=(Seat(name, profile="1"), PIP)))[0])
    keeper = launch()
    assert keeper.profile.name == keeper.unfinished()[0].setup.seats[0].name == name
    assert {path.name for path in tmp_path.rglob("*.json")} == {"profiles.json", "quick-1.json"}


def test_deleting_the_last_profile_leaves_a_fresh_one_and_the_local_game(launch, tmp_path):
    keeper = launch()
    keeper.save(*conceded(), {"tour": {"stars": 3}})
    for setup in (QUICK, TOUR, LOCAL):
        keeper.save(*played(setup)[3])
    keeper.flush()
    keeper.delete("1")
    keeper = launch()
    assert keeper.profile.name == "Player"
    assert keeper.profile.id != "1"
    assert keeper.statistics(keeper.profile.id).overall.played == 0
    assert keeper.progress("tour") == {}
    assert keeper.unfinished() == [played(LOCAL)[3][0]]
    assert {path.name for path in tmp_path.glob("*/*")} == {"local.json", "local.json.bak"}


def test_unfinished_matches_are_kept_apart_latest_first(launch):
    keeper = launch()
    bea = keeper.add_profile("Bea")
    hers = replace(QUICK, seats=(PIP, BEA))
    for setup in (TOUR, QUICK, hers, LOCAL, TOUR):
        keeper.save(*played(setup)[5])
    keeper = launch()
    assert [record.setup for record in keeper.unfinished()] == [TOUR, LOCAL, QUICK]
    assert keeper.unfinished_like(hers).replay() == played(hers)[5][1]
    keeper.switch(bea.id)
    assert [record.setup for record in keeper.unfinished()] == [LOCAL, hers]
    assert keeper.unfinished_like(replace(hers, occasion=TOUR.occasion)) is None


def test_starting_over_replaces_a_match_without_counting_it(launch):
    keeper = launch()
    keeper.save(*played(QUICK, 1)[9])
    keeper.save(*played(QUICK, 2)[0])
    keeper = launch()
    assert keeper.unfinished() == [played(QUICK, 2)[0][0]]
    assert keeper.statistics("1").overall.played == 0


def test_a_result_counts_at_once_and_once_for_every_profile(launch):
    keeper = launch()
    keeper.add_profile("Bea")
    keeper.add_profile("Absent")
    steps = played(LOCAL)
    for step in steps:
        keeper.save(*step)
    assert keeper.statistics("1").overall.played == 1
    keeper.save(*steps[-1])
    keeper = launch()
    keeper.save(*steps[-2])  # undoing the last move does not win it twice
    assert keeper.unfinished() == []
    keeper.save(*steps[-1])
    overall = [keeper.statistics(profile.id).overall for profile in keeper.profiles]
    assert [figures.played for figures in overall] == [1, 1, 0]
    assert overall[steps[-1][1].winner].wins == sum(figures.wins for figures in overall) == 1
    assert list(keeper.each_recent()) == [steps[-1][0]]
    keeper.switch("3")
    assert list(keeper.each_recent()) == []


def test_a_match_among_guests_counts_for_nobody_but_can_be_reviewed(launch):
    record, match = conceded(replace(LOCAL, seats=(Seat("Ann"), Seat("Bob"))))
    launch().save(record, match)
    keeper = launch()
    assert keeper.statistics("1").overall.played == 0
    assert list(keeper.each_recent()) == [record]


def test_an_opponent_keeps_their_row_when_renamed(launch):
    keeper = launch()
    keeper.add_profile("Bea")
    keeper.save(*conceded(LOCAL))
    keeper.rename("2", "Beatrix")
    assert [(row.title, row.wins) for row in launch().statistics("1").by_opponent.values()] == [("Beatrix", 1)]


def test_only_the_last_twenty_stay_unless_another_profile_lists_them(launch, tmp_path):
    keeper = launch()
    keeper.add_profile("Bea")
    matches = [conceded(LOCAL), *(conceded() for _ in range(22))]
    for step in matches:
        keeper.save(*step)
        keeper.flush()
    keeper = launch()
    assert list(keeper.each_recent()) == [record for record, _ in reversed(matches[-20:])]
    keeper.switch("2")
    assert list(keeper.each_recent()) == [matches[0][0]]
    assert len(list(tmp_path.glob("finished/*.json"))) == 21


def test_progress_is_a_profiles_own_and_shared_data_is_everyones(launch):
    keeper = launch()
    data = {"venues": {"london": [1, 2.5, None, True, "é\ud800"]}}
    keeper.keep_progress("tour", data)
    keeper.keep_shared("rush", {"top": [900]})
    keeper = launch()
    keeper.keep_progress("lessons", {"done": 1})
    keeper = launch()
    assert keeper.progress("tour") == data
    keeper.switch(keeper.add_profile("Bea").id)
    assert keeper.progress("tour") == {}
    assert keeper.shared("rush") == {"top": [900]}


def test_progress_changes_only_when_it_is_kept(launch):
    keeper = launch()
    data = {"solved": [1]}
    keeper.keep_progress("puzzles", data)
    data["solved"].append(2)
    keeper.progress("puzzles")["solved"].append(3)
    with pytest.raises(TypeError, match="set"):
        keeper.keep_progress("puzzles", {"solved": {4}})
    assert keeper.progress("puzzles") == launch().progress("puzzles") == {"solved": [1]}


def test_stars_come_with_the_result_and_only_once(launch):
    keeper = launch()
    keeper.save(*played(TOUR)[-1], {"tour": {"stars": 2}})
    keeper.save(*played(TOUR)[-1], {"tour": {"stars": 4}})
    assert launch().progress("tour") == {"stars": 2}


def test_an_id_that_is_no_file_name_is_refused(launch):
    record, match = played()[-1]
    with pytest.raises(ValueError, match="id must be"):
        launch().save(replace(record, id="../up"), match)
