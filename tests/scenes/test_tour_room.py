"""Walking about a venue, and how its room is painted."""

import math
from dataclasses import replace

import pygame
import pytest

from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.painter import Piece, RoomPainter, fitted
from game.scenes.tour.route import RouteMap
from game.scenes.tour.view import Plate, RoomView
from game.venues.floor import Floor
from game.venues.loading import load_venue
from game.venues.room import WHITE, Light, MapRect
from tests.scenes.touring import open_map, travel
from tests.venues.making import make
from tests.venues.painting import paint


@pytest.fixture
def london(player):
    player.app.change_settings(speed="normal")
    open_map(player)
    return travel(player, "London")


@pytest.fixture
def room(player, tmp_path):
    """Unlit."""
    return replace(load_venue(make(tmp_path / "cafe")).room, ambient=WHITE, lights=())


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def square(centre, depth):
    image = pygame.Surface((16, 16), pygame.SRCALPHA)
    image.fill("white")
    return Piece(image, image.get_rect(center=centre), depth)


def test_the_host_explains_on_the_first_visit_only(player, london):
    for page in london.venue.host.explains:
        assert london.speech.words == page
        player.key("return")
    assert london.speech is None
    player.key("escape")
    assert travel(player, "London").speech is None


def test_keys_walk_with_footsteps_until_something_is_in_the_way(player, london):
    start, frames = london.walker.position, set()
    player.hold("up")
    for _ in range(20):
        player.wait(0.05)
        frames.add(london.walker.frame)
    assert frames == {1, 2, 3}
    assert london.walker.position[1] < start[1] - 200
    assert Floor(london.venue).is_free(london.walker.position)
    assert london.speech.speaker.id == "tilly"
    assert "footstep" in player.app.audio.heard
    player.hold("up", False)
    assert (london.walker.frame, london.moving) == (0, False)


def test_the_stick_walks_out_of_the_door(player, london):
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=32000)
    player.until(lambda: isinstance(player.scene, RouteMap), frames=40)


def test_a_click_finds_the_way_round_the_furniture(player, london):
    floor = Floor(london.venue)
    x, y = floor.place_by(london.venue.opponents[-1])
    goal = x - 220, y + 30  # in the next room
    player.click(london.view.to_stage(goal))
    assert len(london.walker.way) > 1
    while london.walker.way:
        assert floor.is_free(london.walker.position)
        player.step()
    assert math.dist(london.walker.position, goal) < 20


def test_a_second_click_on_an_opponent_cuts_the_walk_short(player, london):
    at = london.view.plate_rect(london.plates[1]).center
    player.click(at)
    assert player.scene is london
    player.click(at)
    assert isinstance(player.scene, ChallengeCard)
    assert player.scene.opponent is london.plates[1].person


def test_every_name_plate_is_on_screen_and_clear_of_the_others(player):
    library = player.app.tour.library
    for venue in (library.venue(stop.id) for stop in library.stops):
        view = RoomView(venue, host=None)
        plates = [Plate(person, () if person is venue.host else (False,) * 3) for person in venue.people]
        rects = [view.plate_rect(plate) for plate in plates]
        for plate, rect in zip(plates, rects, strict=True):
            assert pygame.FRect(0, 0, 1600, 900).contains(rect)
            assert len(rect.collidelistall(rects)) == 1
            assert view.person_at(rect.center, plates) is plate.person
            assert view.person_at(view.figure_rect(plate.person.position).center, plates) is plate.person


def test_flipped_tiles_and_props_are_painted_as_the_map_has_them(room):
    assert pixels(RoomPainter(room, 1).surface) == pixels(paint(room))


def test_tiles_animate_and_leave_nothing_behind(room):
    painter = RoomPainter(room, 1.3)
    first = pixels(painter.surface)
    assert pixels(painter.show(0.2, [])) != first
    painter.show(0.3, [square((90, 90), 70)])
    assert pixels(painter.show(0.41, [])) == first


def test_a_figure_passes_behind_a_prop_and_in_front_of_it(room):
    painter, palm = RoomPainter(room, 1), room.props[0].box
    at = tuple(map(round, palm.centre))
    assert painter.show(0, [square(at, palm.bottom - 1)]).get_at(at)[:3] != WHITE
    assert painter.show(0, [square(at, palm.bottom + 1)]).get_at(at)[:3] == WHITE


@pytest.mark.parametrize("reach", [0, 0.25, 0.5, 0.75, 1.2])
def test_a_light_adds_to_the_ambient_and_falls_off(room, reach):
    lamp = Light(MapRect(28, 28, 200, 200), (200, 0, 0))
    lit = replace(room, ground=(), props=(), background=WHITE, ambient=(40, 40, 40), lights=(lamp,))
    red, green, *_ = RoomPainter(lit, 2).surface.get_at((round(256 + 200 * reach), 256))
    assert red == pytest.approx(40 + 200 * max(0, 1 - reach**1.5) ** 1.8, abs=8)
    assert green == pytest.approx(40, abs=2)


def test_a_huge_prop_in_a_small_room_is_not_enlarged_without_limit(room):
    giant = replace(room.props[0], box=MapRect(0, 0, 7000, 7000))
    assert fitted(room, (1600, 900)) > 3
    assert fitted(replace(room, props=(giant,)), (1600, 900)) < 1
