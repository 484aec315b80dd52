"""The seven stops keep the tour's promises."""

import re
import shutil

import pytest

from game.paths import LEVELS
from game.venues.floor import Floor
from game.venues.venue import Cue
from tests.venues.painting import share_unlike_tiled
from tests.venues.shipped import STOPS, load_once


def shipped(stop):
    return load_once(LEVELS / stop, stop, False)


def test_each_stop_teaches_its_game():
    games = [shipped(stop).game.name for stop in STOPS]
    assert games == ["classic", "draw", "diamond", "royal", "spade", "zwicker", "royal-spade"]


def test_the_levels_never_fall_on_the_way_from_novice_to_expert():
    levels = [opponent.challenge.level for stop in STOPS for opponent in shipped(stop).opponents]
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (1, 4)


def test_no_two_people_share_a_line():
    people = [opponent for stop in STOPS for opponent in (*shipped(stop).opponents, *shipped(stop).visitors)]
    lines = [line for opponent in people for group in opponent.lines.values() for line in group]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("stop", STOPS)
def test_a_stop_is_complete(stop):
    venue = shipped(stop)
    assert [opponent.challenge.champion for opponent in venue.opponents] == [False, False, True]
    assert venue.opponents[-1].locked
    assert venue.host.explains
    assert venue.host.farewell
    art = [venue.backdrop, venue.cloth, venue.back, venue.stamp]
    art += [path for person in (venue.host, *venue.opponents) for path in (person.portrait, person.figure)]
    assert all(path and path.is_relative_to(LEVELS / stop) for path in art)
    assert any(sprite.animated for sprite in (*venue.room.ground, *venue.room.props))


@pytest.mark.parametrize("stop", STOPS)
def test_opponents_have_plenty_to_say_and_none_of_it_about_their_hand(stop):
    for opponent in shipped(stop).opponents:
        lines = [line.replace("{prize}", "Seven of diamonds") for cue in Cue for line in opponent.lines[cue]]
        assert all(len(opponent.lines[cue]) >= 2 for cue in Cue)
        assert len(lines) >= 25
        assert max(map(len, lines)) <= 70
        assert not [line for line in lines if re.search(r"my hand|I hold|I'm holding|[{}]", line)]
        assert opponent.invite
        assert opponent.challenge.style


@pytest.mark.parametrize("stop", STOPS)
def test_going_to_someone_ends_beside_them(stop):
    venue = shipped(stop)
    floor = Floor(venue)
    for person in venue.people:
        assert floor.beside(floor.route(venue.room.spawn, floor.place_by(person))[-1]) == person


@pytest.mark.parametrize("stop", STOPS)
def test_a_room_has_three_things_that_can_be_walked_up_to_and_one_hides_something(stop):
    venue = shipped(stop)
    floor, things = Floor(venue), venue.story.things
    assert (len(things), sum(bool(thing.hides) for thing in things)) == (3, 1)
    for thing in things:
        assert floor.touching(floor.route(venue.room.spawn, thing.position)[-1]) == thing
    assert floor.touching(venue.room.spawn) is None
    assert not any(floor.touching(floor.place_by(person)) for person in venue.people)


@pytest.mark.parametrize("stop", STOPS)
def test_la_contessa_is_felt_at_every_stop(stop):
    lines = [line for scene in shipped(stop).story.scenes for line in scene.lines]
    assert any(line.who == "contessa" or "Contessa" in line.words for line in lines)


def test_the_rival_turns_up_three_times_and_gets_better():
    levels = [visitor.challenge.level for stop in STOPS for visitor in shipped(stop).visitors]
    assert len(levels) == 3
    assert levels == sorted(set(levels))


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
@pytest.mark.parametrize("stop", STOPS)
def test_a_stop_is_drawn_as_tiled_draws_it(stop, tmp_path):
    assert share_unlike_tiled(shipped(stop), tmp_path, ("lights", "collision", "people", "places")) == 0
