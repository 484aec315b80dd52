"""Any edit to a venue under a saved match leads to play or to a notice."""

import shutil
from dataclasses import replace

import pytest

from game.host.single_threaded import SingleThreadedHost
from game.play.save_store import SaveStore
from game.play.tour.library import VenueLibrary
from game.play.tour.tour import Tour
from game.scenes.common.routes import To, ToMatch
from game.scenes.table.result import MatchResult
from game.scenes.table.scene import TableScene
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.tour.result import TourResult
from game.scenes.tour.venue import VenueScene
from game.venues.loading import load_venue
from tests.mangling import TIMES
from tests.play.touring import decided
from tests.scenes.touring import at_map
from tests.venues.drawings import bitmap, block, drawing, put
from tests.venues.making import CAST, ada_has, make

NO_CHAMPION = '<property name="champion" type="bool" value="true"/>', ""
PICTURES = {"cast/ada.svg": drawing(block("fill:red")), "back.png": bitmap(), "stamp.png": bitmap()}
LEVEL = '<properties><property name="level" value="1"/></properties>'
MORE = "".join(
    f'<object id="2{n}" name="r{n}" type="opponent" x="240" y="{100 + 60 * n}">{LEVEL}</object>' for n in (0, 1)
)
CROWD = '<object id="5"', MORE + '<object id="5"'
CROWD_CAST = CAST + '[r0]\nname = "Bo"\n[r1]\nname = "Cy"\n'
PARTNERS = ada_has(rounds=1, partner="r0", joined_by="r1")


def remade(*swaps, cast=CAST):
    return lambda folder: make(folder, *swaps, cast=cast)


EDITS = {
    "made champion": remade(NO_CHAMPION, ada_has(champion="true")),
    "renamed": remade(('name="ada"', 'name="eve"'), cast=CAST.replace("[ada]", "[eve]")),
    "made host": remade(
        ('"max" type="host"', '"max"'),
        ('"ada" type="opponent"', '"ada" type="host"'),
        cast='[ada]\nname = "Ada"\n["zoë"]\nname = "Z"',
    ),
    "rival removed": remade(('"zoë" type="opponent"', '"zoë"'), cast='[ada]\nname = "Ada"\n[max]\nname = "Max"'),
    "another game": remade(
        ("royal", "zwicker"), (", ace_high=true", ""), ada_has(feat1="jokers 2", feat2="capture X1")
    ),
    "another pack": remade(("royal", "scopa"), (", ace_high=true", "")),
    "other rules": remade(ada_has(rules="target=3, sweeps=false", head_start=-2, feat1="margin 2")),
    "partners": remade(CROWD, ada_has(partner="zoë", joined_by="r0"), cast=CROWD_CAST),
    "deleted": shutil.rmtree,
    "moved": lambda folder: folder.rename(folder.with_name("inn")),
    "map broken": lambda folder: put(folder, {"room.tmx": "<map"}),
    "cast broken": lambda folder: put(folder, {"cast.toml": "[ada"}),
    "tiles broken": lambda folder: put(folder, {"floor.png": ""}),
    "drawing broken": lambda folder: put(folder, {"cast/ada.svg": "<svg"}),
    "pictures gone": lambda folder: [(folder / name).unlink() for name in PICTURES],
}
WAYS = [
    (when, way, table)
    for table in ("two", "four")
    for when in ("before", "during")
    for way in ("concede", "win", "lose")
]
# A longer run takes every edit, each by as many ways out as it is longer.
CASES = [
    (edit, *WAYS[(number + 7 * turn) % len(WAYS)])
    for number, edit in enumerate(EDITS if TIMES > 1 else ["another game", "renamed"])
    for turn in range(min(TIMES, len(WAYS)))
]


def saved_match(player, won=True, table="two"):
    """One move from its end."""
    tour = player.app.tour
    folder = tour.library.trips_folder / "cafe"
    put(
        make(folder, CROWD, PARTNERS, cast=CROWD_CAST) if table == "four" else make(folder, ada_has(rounds=1)), PICTURES
    )
    venue = tour.library.venue("trip:cafe")
    tour.enter(venue)
    record, _ = decided(tour.setup(venue, venue.opponent("ada")), won)
    last = record.rounds[-1]
    short = record.setup.rules.players
    return folder, replace(record, rounds=(*record.rounds[:-1], replace(last, moves=last.moves[:-short])))


def finish(player, way):
    if way == "concede":
        player.key("p")
        player.press("Concede", "Concede")
    while not isinstance(player.scene, TourResult | MatchResult):
        player.play_round("greedy")
        if isinstance(player.scene, ScoreSheet):
            player.until(lambda: not player.scene.moving)
            player.press(player.scene.ways[0].label)
            player.step(2)


def look(player):
    player.step(2)
    if TIMES > 1:
        player.screenshot()


@pytest.mark.parametrize(("edit", "when", "way", "table"), CASES)
def test_a_match_survives_any_edit_to_its_venue(player, edit, when, way, table):
    app = player.app
    app.change_settings(confirm_moves=True)  # or the last card would play itself
    folder, record = saved_match(player, way == "win", table)
    if when == "before":
        EDITS[edit](folder)
    app.go(ToMatch(record))
    player.await_turn()
    if when == "during":
        EDITS[edit](folder)
    look(player)
    finish(player, way)
    result, first = player.scene, player.table
    look(player)
    player.press("Review")
    look(player)
    while player.scene is not result:
        app.stack.pop()
    app.notices.waiting.clear()
    player.key("r")
    look(player)
    assert first not in app.stack.scenes
    assert isinstance(player.scene, TableScene) or app.notices.waiting

    while len(app.stack.scenes) > 1:
        app.stack.pop()
        look(player)
    for route in (To.STATISTICS, To.RECENT_MATCHES):
        app.go(route)
        look(player)
        app.stack.pop()
    app.go(To.TOUR)
    at_map(player)
    for page in ("Passport", "Side trips"):
        player.press(page)
        look(player)
        player.key("escape")
    assert player.saves.statistics(player.saves.profile.id).overall.played == 1


@pytest.mark.parametrize("edit", EDITS)
def test_a_decided_match_is_counted_if_its_opponent_is_still_there(tmp_path, edit):
    saves = SaveStore(SingleThreadedHost().open_store(tmp_path))
    tour = Tour(VenueLibrary(load_venue, tmp_path), saves)
    folder = put(make(tour.library.trips_folder / "cafe", ada_has(rounds=1)), PICTURES)
    venue = tour.library.venue("trip:cafe")
    record, match = decided(tour.setup(venue, venue.opponent("ada")), won=True)
    EDITS[edit](folder)
    tour.library.look_again()
    gone = edit in ("renamed", "made host", "deleted", "moved") or "broken" in edit
    assert (tour.settle(record, match) is None, len(tour.guests())) == (gone, int(not gone))
    assert bool(tour.library.notices()) == ("broken" in edit)
    saves.close()


def test_trying_again_against_someone_since_made_champion_gives_a_notice(player):
    player.app.change_settings(confirm_moves=True)
    folder, record = saved_match(player)
    EDITS["made champion"](folder)
    player.app.go(ToMatch(record))
    player.await_turn()
    finish(player, "concede")
    player.press("Try again")
    assert isinstance(player.scene, VenueScene)
    assert "Ada is now the champion here" in player.app.notices.waiting[-1]
