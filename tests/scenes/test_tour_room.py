"""Walking about a venue, and how its room is painted."""

import math
from dataclasses import replace

import pygame
import pytest

from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.route import RouteMap
from game.scenes.tour.venue import VenueScene
from game.ui.room_painter import PlacedImage, fitting_zoom, painted_now
from game.venues.floor import Floor
from game.venues.loading import load_venue
from game.venues.room import WHITE, Light, MapRect
from tests.scenes.touring import open_map, painted, travel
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
    return PlacedImage(image, image.get_rect(center=centre), depth)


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
    at = player.widget("Mr Pym").rect.center
    player.click(at)
    assert player.scene is london
    player.click(at)
    assert isinstance(player.scene, ChallengeCard)
    assert player.scene.opponent is london.venue.opponents[1]


def test_every_name_plate_is_on_screen_and_clear_of_the_others(player):
    library = player.app.tour.library
    for venue in (library.venue(stop.id) for stop in library.stops):
        scene = VenueScene(player.app, venue, print, print)
        player.app.stack.push(scene)
        plates = [player.widget(person.name) for person in venue.people]
        for person, plate in zip(venue.people, plates, strict=True):
            assert pygame.FRect(0, 0, 1600, 900).contains(plate.rect)
            assert len(plate.rect.collidelistall([each.rect for each in plates])) == 1
            assert scene.focus.under(plate.rect.center) is plate
            assert scene.focus.under(scene.view.figure_rect(person.position).center) is plate
        for thing in venue.story.things:
            control = player.widget(thing.name)
            assert scene.focus.under(control.rect.center) is control
        scene.close()


def test_a_click_on_a_speech_does_not_reach_the_exit_beneath_it(player, london):
    door = player.widget("WAY OUT").rect.center
    player.click(door)
    assert (london.speech.speaker, london.moving) == (london.venue.host, False)
    player.press("Skip")
    player.click(door)
    player.until(lambda: isinstance(player.scene, RouteMap), frames=40)


def test_the_room_is_repainted_only_when_something_in_it_changes(player, london):
    player.app.change_settings(reduced_motion=True)
    painted(player)

    def frame():
        player.screenshot()
        return player.app.canvas.commands[:60]  # the parts of the room

    still = frame()
    assert frame() == still
    player.key("tab")
    assert frame() != still


def test_flipped_tiles_and_props_are_painted_as_the_map_has_them(room):
    assert pixels(painted_now(room, 1).surface) == pixels(paint(room))


def test_tiles_animate_and_leave_nothing_behind(room):
    painter = painted_now(room, 1.3)
    first = pixels(painter.surface)
    assert pixels(painter.show(0.2, [])) != first
    painter.show(0.3, [square((90, 90), 70)])
    assert pixels(painter.show(0.41, [])) == first


def test_a_figure_passes_behind_a_prop_and_in_front_of_it(room):
    painter, palm = painted_now(room, 1), room.props[0].box
    at = tuple(map(round, palm.centre))
    assert painter.show(0, [square(at, palm.bottom - 1)]).get_at(at)[:3] != WHITE
    assert painter.show(0, [square(at, palm.bottom + 1)]).get_at(at)[:3] == WHITE


@pytest.mark.parametrize("reach", [0, 0.25, 0.5, 0.75, 1.2])
def test_a_light_adds_to_the_ambient_and_falls_off(room, reach):
    lamp = Light(MapRect(28, 28, 200, 200), (200, 0, 0))
    lit = replace(room, ground=(), props=(), background=WHITE, ambient=(40, 40, 40), lights=(lamp,))
    red, green, *_ = painted_now(lit, 2).surface.get_at((round(256 + 200 * reach), 256))
    assert red == pytest.approx(40 + 200 * max(0, 1 - reach**1.5) ** 1.8, abs=8)
    assert green == pytest.approx(40, abs=2)


def test_a_huge_prop_in_a_small_room_is_not_enlarged_without_limit(room):
    giant = replace(room.props[0], box=MapRect(0, 0, 7000, 7000))
    assert fitting_zoom(room, (1600, 900)) > 3
    assert fitting_zoom(replace(room, props=(giant,)), (1600, 900)) < 1
