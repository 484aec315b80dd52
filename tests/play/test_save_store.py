from dataclasses import replace

import pytest

from game.host.store import FileStore
from game.play.profiles import MOST_PROFILES, ProfileError
from game.play.record import Seat
from game.play.save_store import SaveStore
from game.play.settings import Settings
from tests.play.saving import BEA, LOCAL, PIP, QUICK, TOUR, conceded, played


@pytest.fixture
def launch(tmp_path):
    """Each call quits the game and starts it again."""
    running = []

    def again():
        if running:
            running.pop().close()
        running.append(SaveStore(FileStore(tmp_path)))
        assert running[0].notices() == []
        return running[0]

    yield again
    running.pop().close()


def test_a_newcomer_has_a_profile_and_nothing_else(launch):
    saves = launch()
    assert [profile.name for profile in saves.profiles] == ["Player"]
    assert saves.settings == Settings()
    assert saves.unfinished() == list(saves.each_recent()) == []
    assert saves.profile == launch().profile


def test_settings_are_kept_with_the_last_setup(launch):
    settings = Settings(speed="instant", window_size=(1920, 1080), music=0, last_quick=QUICK, last_local=LOCAL)
    launch().change_settings(settings)
    assert launch().settings == settings


def test_profiles_are_added_switched_and_renamed(launch):
    saves = launch()
    zoe = saves.add_profile("  Zoë\n")
    assert saves.profile.name == "Player"
    saves.switch(zoe.id)
    saves.rename("1", "美玲")
    saves.rename(zoe.id, "ZOË")
    saves = launch()
    assert [profile.name for profile in saves.profiles] == ["美玲", "ZOË"]
    assert saves.profile.id == zoe.id


@pytest.mark.parametrize(("name", "why"), [("", "at least one"), ("\u200b", "at least one"), ("pLAYER", "already")])
def test_a_bad_name_is_refused(launch, name, why):
    saves = launch()
    bea = saves.add_profile("Bea")
    with pytest.raises(ProfileError, match=why):
        saves.add_profile(name)
    with pytest.raises(ProfileError, match=why):
        saves.rename(bea.id, name)
    assert [profile.name for profile in launch().profiles] == ["Player", "Bea"]


def test_there_is_a_limit_to_profiles_and_unknown_ones_are_refused(launch):
    saves = launch()
    for number in range(MOST_PROFILES - 1):
        saves.add_profile(f"Guest {number}")
    with pytest.raises(ProfileError, match="room for"):
        saves.add_profile("One more")
    for action in (saves.switch, saves.delete, saves.statistics):
        with pytest.raises(ProfileError, match="no longer"):
            action("99")


@pytest.mark.parametrize("name", ["../../up", "CON", 'a"\\{0}%s'])
def test_names_are_only_text(launch, tmp_path, name):
    saves = launch()
    saves.rename("1", name)
    saves.save(*played(replace(QUICK, seats=(Seat(name, profile="1"), PIP)))[0])
    saves = launch()
    assert saves.profile.name == saves.unfinished()[0].setup.seats[0].name == name
    assert {path.name for path in tmp_path.rglob("*.json")} == {"profiles.json", "quick-1.json"}


def test_deleting_the_last_profile_leaves_a_fresh_one_and_the_local_game(launch, tmp_path):
    saves = launch()
    saves.save(*conceded(), {"tour": {"stars": 3}})
    for setup in (QUICK, TOUR, LOCAL):
        saves.save(*played(setup)[3])
    saves.flush()
    saves.delete("1")
    saves = launch()
    assert saves.profile.name == "Player"
    assert saves.profile.id != "1"
    assert saves.statistics(saves.profile.id).overall.played == 0
    assert saves.progress("tour") == {}
    assert saves.unfinished() == [played(LOCAL)[3][0]]
    assert {path.name for path in tmp_path.glob("*/*")} == {"local.json", "local.json.bak"}


def test_unfinished_matches_are_kept_apart_latest_first(launch):
    saves = launch()
    bea = saves.add_profile("Bea")
    hers = replace(QUICK, seats=(PIP, BEA))
    for setup in (TOUR, QUICK, hers, LOCAL, TOUR):
        saves.save(*played(setup)[5])
    saves = launch()
    assert [record.setup for record in saves.unfinished()] == [TOUR, LOCAL, QUICK]
    assert saves.unfinished_like(hers).replay() == played(hers)[5][1]
    saves.switch(bea.id)
    assert [record.setup for record in saves.unfinished()] == [LOCAL, hers]
    assert saves.unfinished_like(replace(hers, occasion=TOUR.occasion)) is None


def test_starting_over_replaces_a_match_without_counting_it(launch):
    saves = launch()
    saves.save(*played(QUICK, 1)[9])
    saves.save(*played(QUICK, 2)[0])
    saves = launch()
    assert saves.unfinished() == [played(QUICK, 2)[0][0]]
    assert saves.statistics("1").overall.played == 0


def test_a_result_counts_at_once_and_once_for_every_profile(launch):
    saves = launch()
    saves.add_profile("Bea")
    saves.add_profile("Absent")
    steps = played(LOCAL)
    for step in steps:
        saves.save(*step)
    assert saves.statistics("1").overall.played == 1
    saves.save(*steps[-1])
    saves = launch()
    saves.save(*steps[-2])  # undoing the last move does not win it twice
    assert saves.unfinished() == []
    saves.save(*steps[-1])
    overall = [saves.statistics(profile.id).overall for profile in saves.profiles]
    assert [figures.played for figures in overall] == [1, 1, 0]
    assert overall[steps[-1][1].winner].wins == sum(figures.wins for figures in overall) == 1
    assert list(saves.each_recent()) == [steps[-1][0]]
    saves.switch("3")
    assert list(saves.each_recent()) == []


def test_a_match_among_guests_counts_for_nobody_but_can_be_reviewed(launch):
    record, match = conceded(replace(LOCAL, seats=(Seat("Ann"), Seat("Bob"))))
    launch().save(record, match)
    saves = launch()
    assert saves.statistics("1").overall.played == 0
    assert list(saves.each_recent()) == [record]


def test_an_opponent_keeps_their_row_when_renamed(launch):
    saves = launch()
    saves.add_profile("Bea")
    saves.save(*conceded(LOCAL))
    saves.rename("2", "Beatrix")
    assert [(row.title, row.wins) for row in launch().statistics("1").by_opponent.values()] == [("Beatrix", 1)]


def test_only_the_last_twenty_stay_unless_another_profile_lists_them(launch, tmp_path):
    saves = launch()
    saves.add_profile("Bea")
    matches = [conceded(LOCAL), *(conceded() for _ in range(22))]
    for step in matches:
        saves.save(*step)
        saves.flush()
    saves = launch()
    assert list(saves.each_recent()) == [record for record, _ in reversed(matches[-20:])]
    saves.switch("2")
    assert list(saves.each_recent()) == [matches[0][0]]
    assert len(list(tmp_path.glob("finished/*.json"))) == 21


def test_progress_is_a_profiles_own_and_shared_data_is_everyones(launch):
    saves = launch()
    data = {"venues": {"london": [1, 2.5, None, True, "é\ud800"]}}
    saves.keep_progress("tour", data)
    saves.keep_shared("rush", {"top": [900]})
    saves = launch()
    saves.keep_progress("lessons", {"done": 1})
    saves = launch()
    assert saves.progress("tour") == data
    saves.switch(saves.add_profile("Bea").id)
    assert saves.progress("tour") == {}
    assert saves.shared("rush") == {"top": [900]}


def test_progress_changes_only_when_it_is_kept(launch):
    saves = launch()
    data = {"solved": [1]}
    saves.keep_progress("puzzles", data)
    data["solved"].append(2)
    saves.progress("puzzles")["solved"].append(3)
    with pytest.raises(TypeError, match="set"):
        saves.keep_progress("puzzles", {"solved": {4}})
    assert saves.progress("puzzles") == launch().progress("puzzles") == {"solved": [1]}


def test_stars_come_with_the_result_and_only_once(launch):
    saves = launch()
    saves.save(*played(TOUR)[-1], {"tour": {"stars": 2}})
    saves.save(*played(TOUR)[-1], {"tour": {"stars": 4}})
    assert launch().progress("tour") == {"stars": 2}


def test_an_id_that_is_no_file_name_is_refused(launch):
    record, match = played()[-1]
    with pytest.raises(ValueError, match="id must be"):
        launch().save(replace(record, id="../up"), match)
