"""The tour from the map to the ending, through its screens."""

import shutil

import pytest

from game.ai import choose
from game.engine import legal_moves
from game.play.tour.progress import Difficulty
from game.play.tour.stars import FeatState
from game.scenes.title.poster import route_so_far
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.ending import Ending
from game.scenes.tour.mode import TourMode
from game.scenes.tour.route import RouteMap
from game.scenes.tour.story import StoryScreen
from game.venues.venue import Cue
from tests.player import Player
from tests.scenes.touring import (
    Pushover,
    already_beaten,
    concede,
    go_to,
    open_map,
    painted,
    play_out,
    read_story,
    seed_the_decks,
    sit_with,
    solve_puzzle,
    travel,
)
from tests.venues.making import make


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    seed_the_decks(monkeypatch)


@pytest.fixture
def player(player):
    player.app.thinker = Pushover()
    return player


def in_london(player):
    open_map(player)
    return travel(player, "London").venue


def beat(player, opponent):
    sit_with(player, opponent)
    while not (earned := play_out(player)).won:
        player.press("Head start")
    return earned


def win_the_stamp(player, venue, told):
    tour = player.app.tour
    while venue.id not in tour.progress.stamps:
        opponent = tour.due(venue) or next(each for each in venue.opponents if each not in tour.beaten(venue))
        if opponent.challenge.after and not tour.will_play(venue, opponent):
            solve_puzzle(player, opponent)
            told |= read_story(player)
        table = sit_with(player, opponent, head_start=True)
        earned = play_out(player)
        assert earned.stamped == (earned.won and opponent.challenge.champion)
        assert (table.tabletop.room.decor.cloth, table.music) == (venue.cloth, venue.id)
        player.key("escape")
        told |= read_story(player)
    return earned


def test_the_whole_tour_is_played_to_the_ending(player):
    tour = player.app.tour
    assert route_so_far(player.app)[1] == 0
    player.press("Grand Tour")
    player.until(lambda: isinstance(player.scene, StoryScreen))
    told = read_story(player)
    player.press("London")
    for number, stop in enumerate(tour.library.stops, 1):
        player.until(lambda: not isinstance(player.scene, RouteMap))
        told |= {f"{stop.id} {scene}": lines for scene, lines in read_story(player).items()}
        venue = player.scene.venue
        assert (venue.id, player.scene.speech.words) == (stop.id, venue.host.explains[0])
        assert route_so_far(player.app)[1] == number
        assert not tour.progress.ending_seen
        if onward := win_the_stamp(player, venue, told).stop_opened:
            assert player.scene.speech.words == venue.host.farewell
            player.press(f"To {onward.place}")
    assert list(told) == [
        *("opening", "calling-card", "riverboat luck", "naples rex", "glove", "turn", "advice"),
        *("klondike rex", "wireless", "ferry", "venice rex", "table", "last-card", "champion"),
    ]
    assert max(map(len, told.values())) == 8
    assert f"with {tour.stars_earned} stars" in told["champion"][-1]
    assert tour.progress.ending_seen
    player.press("Passport")
    assert (player.scene.totals["Stamps"], int(player.scene.totals["Won"]) >= 21) == ("7 of 7", True)


def test_an_ending_that_was_missed_is_shown_at_the_map(player):
    already_beaten(player, 21)
    player.press("Grand Tour")
    player.until(lambda: isinstance(player.scene, Ending))
    player.key("escape", "escape")
    player.press("Grand Tour")
    player.wait(0.5)
    assert isinstance(player.scene, RouteMap)


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_match_is_reached_and_won_without_a_mouse(player, device):
    player.device = device
    pym = in_london(player).opponents[1]
    assert beat(player, pym).opponent is pym
    player.press("Continue")
    assert [player.widget(each.name).stars[:1] for each in player.scene.venue.people] == [
        (),
        (False,),
        (True,),
        (False,),
    ]


def test_later_stops_and_the_champion_are_closed_at_first(player):
    route = open_map(player)
    player.press("Mississippi")
    assert player.scene is route
    assert player.app.audio.heard[-1] == "refusal"
    scene = travel(player, "London")
    go_to(player, scene.venue.opponents[-1])
    assert player.scene is scene
    assert scene.speech.words == scene.venue.opponents[-1].locked


def test_the_journey_takes_a_while_and_a_key_hurries_it(player):
    player.app.change_settings(speed="normal")
    route = open_map(player)
    player.press("London")
    player.wait(0.5)
    assert player.scene is route
    player.key("x")
    assert player.scene.venue.id == "london"


def test_one_key_restarts_and_the_head_start_grows(player):
    tilly = in_london(player).opponents[0]
    first = sit_with(player, tilly)
    concede(player)
    player.key("r")
    assert player.scene is not first
    assert (player.scene.mode.setup.opponent, player.scene.mode.setup.head_starts) == ("tilly", ())
    concede(player)
    player.press("Head start: 2")
    assert player.scene.mode.setup.head_starts == (2, 0)
    concede(player)
    player.press("Leave the table")
    go_to(player, tilly)
    player.press("Head start")
    player.choose("Difficulty", Difficulty.HARD)
    player.press("Deal me in")
    assert (player.scene.mode.setup.head_starts, player.scene.mode.setup.seats[1].level) == ((3, 0), 2)


def test_feats_are_counted_as_cards_are_taken_and_a_hint_forfeits_them(player):
    table = sit_with(player, in_london(player).opponents[0])
    player.await_turn()
    cards = next(place for place, progress in enumerate(table.mode.feats) if progress.feat.cards)
    while not table.director.match.round.piles[0]:
        player.make(choose(table.director.match.view(0), "greedy", 1))
        player.await_turn()
    assert table.mode.feats[cards].count == len(table.director.match.round.piles[0])
    player.key("h")
    player.press("Give them up")
    player.step(3)
    player.key("escape")
    assert {progress.state for progress in table.mode.feats} == {FeatState.FORFEIT}
    assert play_out(player).stars[1:] == (False, False)


@pytest.mark.parametrize("talk", ["chatty", "silent"])
def test_an_opponent_greets_and_minds_dawdling_unless_silenced(player, talk):
    player.app.change_settings(talk=talk)
    tilly = in_london(player).opponents[0]
    room = sit_with(player, tilly).tabletop.room
    player.await_turn()
    greeting = room.speech
    player.wait(26)
    if talk == "silent":
        assert greeting is room.speech is None
    else:
        assert greeting[1] in tilly.lines[Cue.GREETING]
        assert room.speech[1] in tilly.lines[Cue.DAWDLE]


def test_a_match_is_continued_after_a_restart_and_still_earns_its_star(tmp_path):
    with Player(tmp_path, thinker=Pushover(), speed="instant") as player:
        table = sit_with(player, in_london(player).opponents[1])
        player.await_turn()
        player.make(choose(table.director.match.view(0), "greedy", 1))
        record = table.director.record
    with Player(tmp_path, thinker=Pushover()) as player:
        player.press("Continue", "Grand Tour")
        assert isinstance(player.scene.mode, TourMode)
        assert player.scene.director.record.id == record.id
        assert play_out(player, 3).stars[0]
        player.press("Continue")
        assert player.widget("Mr Pym").stars[0]
        player.press("Map")
        assert isinstance(player.scene, RouteMap)


def test_a_new_challenge_asks_before_it_replaces_an_unfinished_one(player):
    tilly, pym, _ = in_london(player).opponents
    sit_with(player, tilly)
    player.await_turn()
    player.key("p")
    player.press("Save and leave")
    go_to(player, pym)
    player.press("Deal me in", "Go back")
    assert isinstance(player.scene, ChallengeCard)
    player.press("Deal me in", "Continue it")
    assert player.scene.mode.setup.opponent == "tilly"


def test_a_beaten_opponent_can_be_picked_in_quick_game_by_that_profile_alone(player):
    tour = already_beaten(player, 1)
    player.press("Quick game")
    assert [name for _, name in player.widget("Seat 2").options[5:]] == ["Tilly Marsh"]
    while player.scene.setup.seats[1].name != "Tilly Marsh":
        player.press(next(each for each in player.scene.focus.controls if hasattr(getattr(each, "value", 0), "face")))
    player.press("Deal")
    player.await_turn()
    assert player.table.tabletop.room.speech[1] in tour.library.opponent("london/tilly").lines[Cue.GREETING]
    player.table.close()
    player.saves.switch(player.saves.add_profile("Ann").id)
    player.press("Quick game")
    assert player.scene.setup.seats[1].name == "Pip"


def test_a_home_made_venue_is_a_side_trip_with_its_own_faces(player):
    folder = make(player.app.tour.library.trips_folder / "café")
    (folder / "cast").mkdir()
    face = '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="40"><circle cx="25" cy="20" r="18"/></svg>'
    (folder / "cast" / "ada.svg").write_text(face)
    open_map(player)
    player.press("Side trips: 1", "Café Zoë")
    painted(player)
    for opponent in player.scene.venue.opponents:
        earned = beat(player, opponent)
        assert player.table.tabletop.sitters[1].portrait == opponent.portrait
        player.app.draw()
        player.press("Continue")
    assert earned.stamped
    player.press("Passport")
    player.app.draw()
    assert (player.scene.totals["Won"], player.scene.totals["Stamps"]) == ("2", "0 of 7")


def test_a_broken_venue_is_skipped_with_a_message_and_harms_no_progress(player):
    tour = already_beaten(player, 1)
    progress = tour.progress
    make(tour.library.trips_folder / "fine")
    make(tour.library.trips_folder / "askew", ("orthogonal", "isometric"))
    assert [venue.id for venue in open_map(player).trips] == ["trip:fine"]
    (told,) = player.app.notices.waiting
    assert "askew" in told
    assert "isometric" in told.lower()
    assert tour.progress == progress


def test_a_picture_spoilt_after_the_map_was_read_sends_the_traveller_back(player):
    folder = make(player.app.tour.library.trips_folder / "cafe")
    route = open_map(player)
    (folder / "floor.png").write_bytes(b"not a picture")
    player.press("Side trips", "Café Zoë")
    player.draw_until(lambda: player.scene is route)
    assert "can no longer be read" in player.app.notices.waiting[0]


def test_a_match_whose_venue_has_gone_can_still_be_finished(player):
    folder = make(player.app.tour.library.trips_folder / "cafe")
    open_map(player)
    player.press("Side trips", "Café Zoë")
    sit_with(player, player.scene.venue.opponents[0])
    player.await_turn()
    player.key("p")
    player.press("Save and leave", "Map", "Back")
    shutil.rmtree(folder)
    player.press("Continue", "Grand Tour")
    assert "no stars" in player.app.notices.waiting[0]
    player.play_match("greedy")
    assert not player.saves.unfinished()


def test_a_rematch_works_at_a_tour_table_whose_venue_went_during_the_match(player):
    folder = make(player.app.tour.library.trips_folder / "cafe")
    open_map(player)
    player.press("Side trips", "Café Zoë")
    sit_with(player, player.scene.venue.opponents[0])
    first = player.table
    shutil.rmtree(folder)
    player.app.tour.library.look_again()
    player.play_match("greedy")
    player.press("Rematch")
    player.await_turn()
    assert player.table is not first
    assert player.table.ready == 0


@pytest.mark.parametrize("key", ["h", "z"])
def test_the_first_hint_or_undo_with_feats_at_stake_asks_and_a_slip_does_not(player, key):
    table = sit_with(player, in_london(player).opponents[0])
    player.await_turn()
    before = table.director.match
    player.app.change_settings(speed="normal")
    trail = next(move for move in legal_moves(table.director.match.round.position) if not move.targets)
    player.make(trail)
    player.key("z")
    assert (player.scene, table.director.record.clean, table.director.match) == (table, True, before)
    player.make(trail)
    player.await_turn()
    for answer, clean in (("Play on", True), ("Give them up", False)):
        player.key(key)
        player.press(answer)
        player.step(2)
        assert table.director.record.clean is clean
    player.key("h")
    assert player.scene is table
