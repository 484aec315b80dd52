import json
import math
import random
import shutil
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from game.host.jobs import InlineThinker
from game.host.store import FileStore
from game.play.director import Concede, Deal, MatchDirector
from game.play.save_store import SaveStore
from game.play.scramble.results import BoutFigures, BoutResult
from game.play.tournament.awards import awards
from game.play.tournament.hall import titles
from game.play.tournament.ledger import HALL_TOPIC, TOPIC, Ledger
from game.play.tournament.plan import SCRAMBLE, Format, Length
from game.play.tournament.results import result_of_record
from game.play.tournament.unwatched import UnwatchedMatches
from tests.mangling import TIMES, mangled
from tests.play.saving import ADA, BEA, LOCAL, SAMPLES, played
from tests.scenes.competing import finished, made_up, plan_of

BOUT = BoutResult((BoutFigures(3), BoutFigures()), 0)


@contextmanager
def opened(home):
    with closing(SaveStore(FileStore(home))) as saves:
        told = []
        yield saves, Ledger(saves, told.append), told


def sit(ledger):
    """The director of the next match, after its deal."""
    fixture = ledger.tournament.up_next
    record = ledger.record or ledger.tournament.record_for(fixture)
    director = MatchDirector(record, InlineThinker(), lambda *state: ledger.keep_match(fixture, *state))
    director.commands.append(Deal())
    director.update()
    return director


def concede(director):
    director.commands.append(Concede(0))
    director.update()


def finish(ledger):
    while not ledger.tournament.over:
        ledger.keep_result(made_up(ledger.tournament.due[0], random.Random(1)))


@pytest.fixture
def home(tmp_path):
    """With a final between two profiles, in play."""
    with opened(tmp_path / "home") as (saves, ledger, _):
        saves.rename("1", "Ada")
        saves.add_profile("Bea")
        ledger.begin(plan_of(ADA, BEA, "Cy"), seed=1)
        semi_final = ledger.tournament.due[0]
        assert 2 in semi_final.known
        ledger.keep_result(made_up(semi_final, random.Random(1), min(semi_final.known)))
        sit(ledger)
    return tmp_path / "home"


class KilledError(Exception):
    pass


class Dying(FileStore):
    """Nothing reaches the disk after so many more writes."""

    writes_left = math.inf

    def write(self, *given, **options):
        self.writes_left -= 1
        if self.writes_left < 0:
            raise KilledError
        super().write(*given, **options)


def test_killed_at_any_write_a_result_is_counted_once_or_still_to_play(home, tmp_path):
    outcomes = set()
    for allowed in range(5):
        copy = shutil.copytree(home, tmp_path / str(allowed))
        with closing(SaveStore(store := Dying(copy))) as saves:
            director = sit(Ledger(saves, pytest.fail))
            saves.flush()
            store.writes_left = allowed
            concede(director)
        with opened(copy) as (saves, ledger, told):
            over = ledger.tournament.over
            outcomes.add(over)
            assert [saves.statistics(each).overall.played for each in "12"] == [over, over]
            assert (len(ledger.hall()), ledger.record is None, told) == (over, over, [])
            if not over:
                concede(sit(ledger))
            assert saves.statistics("1").overall.played == len(ledger.hall()) == len([*saves.each_recent()]) == 1
    assert outcomes == {False, True}


def test_a_decided_match_kept_again_changes_nothing(home):
    with opened(home) as (saves, ledger, _):
        concede(director := sit(ledger))
        director.keep()
        assert saves.statistics("1").overall.played == len(ledger.hall()) == 1


def test_an_unfinished_local_game_is_left_alone(home):
    with opened(home) as (saves, ledger, _):
        saves.save(*played(LOCAL)[3])
        concede(sit(ledger))
        assert saves.unfinished() == [played(LOCAL)[3][0]]


def test_a_renamed_profile_plays_on_under_its_name_and_a_deleted_one_as_a_guest(home):
    with opened(home) as (saves, ledger, _):
        deck = ledger.record.rounds[0].deck
        saves.rename("2", "Beatrice")
        saves.delete("1")
    with opened(home) as (saves, ledger, told):
        assert {(seat.name, seat.profile) for seat in ledger.record.setup.seats} == {("Ada", ""), ("Beatrice", "2")}
        assert ledger.record.rounds[0].deck == deck
        concede(sit(ledger))
        saves.rename("2", "Bee")
        assert {ledger.hall()[0].champion.name, ledger.hall()[0].runner_up.name} == {"Ada", "Bee"}
        assert (saves.statistics("2").overall.played, told) == (1, [])


def test_the_hall_counts_titles(home):
    with opened(home) as (_, ledger, _):
        for winner in (0, 2, 2):
            ledger.begin(ledger.last_plan)
            while not ledger.tournament.over:
                ledger.keep_result(made_up(ledger.tournament.due[0], random.Random(1), winner))
        assert [(seat.name, n) for seat, n in titles(ledger.hall())] == [("Cy", 2), ("Ada", 1)]


def test_bouts_are_kept_until_they_decide_the_match(tmp_path):
    with opened(tmp_path) as (_, ledger, _):
        ledger.begin(plan_of(*"ABC", games=(SCRAMBLE,)))
        ledger.keep_bouts(fixture := ledger.tournament.up_next, (BOUT,))
    with opened(tmp_path) as (_, ledger, _):
        assert ledger.bouts == (BOUT,)
        for _ in range(2):
            ledger.keep_bouts(fixture, (BOUT, BOUT))
        assert (ledger.bouts, [each.winner.entrant for each in ledger.tournament.results]) == ((), [fixture.known[0]])


@pytest.mark.parametrize(("game", "length"), [("escoba", Length.SHORT), (SCRAMBLE, Length.ONE_ROUND)])
def test_computers_come_to_the_same_result_however_often_they_are_stopped(tmp_path, game, length):
    results = []
    for stops in (0, 2):
        with opened(tmp_path / str(stops)) as (_, ledger, _):
            ledger.begin(plan_of("Ann", 1, 2, 3, games=(game,), length=length), seed=7)
            unwatched = UnwatchedMatches(ledger, InlineThinker())
            fixture = unwatched.fixture
            for _ in range(stops):
                unwatched.update()
                unwatched.stop()
            while unwatched.fixture:
                unwatched.update()
            results.append(ledger.tournament.results)
    assert results[0] == results[1]
    if game != SCRAMBLE:
        director = MatchDirector(ledger.tournament.record_for(fixture), InlineThinker(), lambda *_: None)
        while not director.decided:
            director.commands.append(Deal())
            director.update()
        assert results[0] == (result_of_record(fixture.number, ledger.tournament.seated(fixture), director.record),)


def test_a_damaged_match_is_set_aside_and_the_tournament_goes_on(home):
    with opened(home) as (saves, _, _):
        data = saves.shared(TOPIC)
        data["match"]["rounds"][0]["moves"] = ["take AS AS"]
        saves.keep_shared(TOPIC, data)
    with opened(home) as (saves, ledger, told):
        assert (ledger.record, len(ledger.tournament.results)) == (None, 1)
        assert [notice[:41] for notice in told] == ["Part of the tournament’s save was damaged"]
        concede(sit(ledger))
        assert json.loads(saves.shared(TOPIC)["unreadable"][0]) == {"match": data["match"]}


@pytest.mark.parametrize("game", ["classic", SCRAMBLE])
def test_fuzz_damage_costs_only_the_part_that_it_is_in(home, game):
    chance = random.Random(5)
    with opened(home) as (saves, ledger, _):
        for _ in range(2):
            ledger.begin(plan_of(ADA, BEA, "Cy", 2, "Di", format=Format.LEAGUE, games=(game,)), seed=2)
            finish(ledger)
        ledger.begin(ledger.last_plan, seed=2)
        for _ in range(3):
            ledger.keep_result(made_up(ledger.tournament.due[0], chance))
        ledger.keep_bouts(ledger.tournament.up_next, (BOUT,)) if game == SCRAMBLE else sit(ledger)
        sound = {topic: saves.shared(topic) for topic in (TOPIC, HALL_TOPIC)}
        saves.close()  # so that the disk is not waited for
        for _ in range(150 * TIMES):
            damaged, told = mangled(sound, chance), []
            try:
                saves.keep_all_shared({topic: damaged.get(topic, {}) for topic in sound})
            except (TypeError, ValueError):  # the profiles file as a whole refuses these
                continue
            read = Ledger(saves, told.append)
            victories = read.hall()
            assert read.last_plan.playable
            if repr(damaged.get(HALL_TOPIC)) == repr(sound[HALL_TOPIC]):
                assert len(victories) == 2
            if repr(damaged.get(TOPIC, {}).get("current")) == repr(sound[TOPIC]["current"]):
                assert read.tournament == ledger.tournament
            if read.tournament:
                awards(finished(read.tournament, chance))
            assert len(told) == sum(len(saves.shared(topic).get("unreadable", [])) for topic in sound)
            Ledger(saves, pytest.fail).hall()


def test_a_folder_from_an_earlier_release_takes_a_tournament_and_loses_nothing(tmp_path):
    home = shutil.copytree(SAMPLES, tmp_path / "home")
    with opened(home) as (saves, ledger, _):
        before = saves.profiles, saves.unfinished()
        assert (ledger.tournament, ledger.hall()) == (None, [])
        ledger.begin(replace(ledger.last_plan, format=Format.LEAGUE))
        sit(ledger)
    with opened(home) as (saves, ledger, told):
        assert ledger.record
        assert (saves.profiles, saves.unfinished(), saves.notices(), told) == (*before, [], [])
