"""Whatever loads from a damaged file can be drawn, played and saved by the screens that read it."""

import json
import random
from dataclasses import asdict, replace
from datetime import date

import pytest

from game.play.formats.profiles import decode_roster
from game.play.formats.records import decode_match
from game.play.formats.settings import decode_settings
from game.play.record import Occasion, Record
from game.play.rush import TopTenEntry
from game.play.rush.scores import RushScores
from game.play.tour.progress import HeadToHead
from game.scenes.common.dialogues import Question
from game.scenes.common.routes import ToMatch
from game.scenes.learn.lessons import Lessons
from game.scenes.learn.menu import Learn
from game.scenes.puzzles.contents import Puzzles
from game.scenes.rush.lobby import RushLobby
from game.scenes.rush.scene import RunScene
from game.scenes.setup.page import MatchSetup
from game.scenes.statistics.page import StatisticsPage
from game.scenes.tour.passport import Passport
from game.scenes.tour.route import RouteMap
from game.storage.document import DamagedError, from_bytes, to_bytes
from tests.mangling import ODDITIES, TIMES, mangled
from tests.play.saving import SAMPLES
from tests.player import Player

KEEPABLE = [each for each in ODDITIES if each == each]  # the keeper takes no NaN
STANDING = {**asdict(HeadToHead(2, 1, 1, best_margin=3, best_level=2, last_match="a1")), "feats": ["sweep"]}
TOUR = {
    **{"difficulty": "hard", "at": "london", "back": "london", "cloth": "london", "ending_seen": False},
    **{"visited": ["london"], "stamps": ["london"], "standings": {"london/tilly": STANDING}},
}
TODAY = date.today().isoformat()
RUN = {"initials": "ADA", "score": 900, "level": 2, "seconds": 50, "day": TODAY, "daily": True}
RUSH = {"runs": [RUN], "initials": "ADA", "daily": {"day": TODAY, "score": 900}, "unreadable": [1]}


def sample(name):
    return from_bytes((SAMPLES / name).read_bytes())


def visit(player, scene=None):
    """Look at it, or at what is up, and go back to the title."""
    if scene:
        player.app.stack.push(scene(player.app))
    player.step(3)
    assert len(player.app.stack.scenes) > 1
    player.app.draw()
    player.app.stack.pop(player.app.stack.scenes[1])


def accepted(make, number):
    """The first so many of `make`'s tries that are neither refused nor empty."""
    while number:
        try:
            value = make()
        except DamagedError:
            continue
        if value:
            number -= 1
            yield value


@pytest.mark.parametrize("name", ["quick-1", "tour-1", "local"])
def test_a_match_that_loads_can_be_sat_down_to_and_conceded(player, name):
    chance, data = random.Random(name), sample(f"unfinished/{name}.json")
    rounds = data["record"].pop("rounds")

    def load():
        record = mangled(data["record"], chance)
        return decode_match({**data, "record": {**record, "rounds": rounds}}).record

    for record in accepted(load, 6 * TIMES):
        player.app.go(ToMatch(record))
        player.step(30)
        visit(player)
        player.saves.save(replace(record, id=Record.new(record.setup).id, conceded=0), record.replay())
    assert player.saves.statistics("1").overall.played


@pytest.mark.parametrize("occasion", [Occasion.QUICK, Occasion.LOCAL])
def test_a_last_setup_that_loads_can_be_opened_and_dealt(player, occasion):
    chance, key = random.Random(occasion.value), f"last_{occasion}"
    setup = sample("unfinished/local.json" if key == "last_local" else "unfinished/quick-1.json")["record"]["setup"]
    for last in accepted(lambda: getattr(decode_settings({key: mangled(setup, chance)}).settings, key), 6 * TIMES):
        player.app.change_settings(**{key: last})
        player.app.stack.push(MatchSetup(player.app, occasion))
        player.step()
        player.app.draw()
        player.press("Deal")
        if isinstance(player.scene, Question):
            player.press("Start over")
        assert player.table.mode.setup.rules == last.rules
        visit(player)


def test_any_tour_progress_can_be_shown_and_played_on(player):
    chance, tour = random.Random(1), player.app.tour
    london = tour.library.venue("london")
    for _ in range(6 * TIMES):
        player.saves.keep_progress("tour", mangled(mangled(TOUR, chance, KEEPABLE), chance, KEEPABLE))
        for scene in (
            RouteMap,
            lambda app: Passport(app, london),
            lambda app: MatchSetup(app, Occasion.QUICK),
        ):
            visit(player, scene)
        record = replace(Record.new(tour.setup(london, london.opponent("tilly"), True)), conceded=1)
        assert tour.settle(record, record.replay()).won


@pytest.mark.parametrize(
    ("topic", "sound", "scenes"),
    [
        ("lessons", {"finished": ["matching", "both"]}, [Learn, Lessons]),
        ("puzzles", {"classic-1": True, "draw-2": False}, [Puzzles]),
    ],
)
def test_any_progress_in_learning_can_be_shown(player, topic, sound, scenes):
    chance = random.Random(topic)
    for _ in range(3 * TIMES):
        player.saves.keep_progress(topic, mangled(sound, chance, KEEPABLE))
        for scene in scenes:
            visit(player, scene)


def test_any_rush_scores_can_be_shown_and_added_to(player):
    chance = random.Random(1)
    for _ in range(6 * TIMES):
        player.saves.keep_shared("rush", mangled(mangled(RUSH, chance, KEEPABLE), chance, KEEPABLE))
        visit(player, RushLobby)
        player.app.stack.push(RunScene(player.app, daily=True, seed=1))
        scores = player.scene.scores
        assert scores.enter(TopTenEntry(scores.initials, 500, 1, 9, date.today(), True))
        visit(player)


@pytest.mark.parametrize("odd", ["NaN", "-Infinity", "1e999", "[" * 20 + "]" * 20], ids=lambda odd: odd[:9])
@pytest.mark.parametrize("shared", [True, False])
def test_a_topic_that_could_not_be_written_back_does_not_load(odd, shared):
    data = sample("profiles.json")
    (data["shared"] if shared else data["profiles"]["1"]["progress"])["any"] = {"odd": "?"}
    with pytest.raises(DamagedError, match="progress is nested too deep, or has a number"):
        decode_roster(from_bytes(to_bytes(data).replace(b'"?"', odd.encode())))


def test_rush_can_set_aside_the_deepest_thing_that_loads(player):
    player.saves.keep_shared("rush", {"runs": json.loads('{"a":' * 15 + "1" + "}" * 15)})
    assert RushScores(player.saves).enter(TopTenEntry("ADA", 500, 1, 9, date.today())) == 1
    assert player.saves.shared("rush")["unreadable"]


def test_any_statistics_that_load_can_be_shown(tmp_path):
    chance, data = random.Random(1), sample("profiles.json")

    def load():
        spoilt = mangled(data, chance)
        return decode_roster(spoilt) and spoilt

    for number, spoilt in enumerate(accepted(load, 3 * TIMES)):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "profiles.json").write_bytes(to_bytes(spoilt))
        with Player(tmp_path / str(number)) as player:
            visit(player, StatisticsPage)
