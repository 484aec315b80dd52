import math
import random
from itertools import pairwise

import pytest

from game.paths import LEVELS
from game.venues.floor import Floor
from game.venues.loading import load_venue
from tests.venues.making import WALL, make


@pytest.fixture
def floor(tmp_path):
    return Floor(load_venue(make(tmp_path)))


def test_a_long_step_does_not_pass_through_a_wall(floor):
    assert floor.step((150, 100), 200, 0) == pytest.approx((180 - floor.radius, 100))


def test_a_slanting_step_slides_along_it(floor):
    assert floor.step((170, 100), 30, 30) == pytest.approx((180 - floor.radius, 130))


def test_the_edge_of_the_map_and_people_are_solid(floor):
    assert floor.step((20, 100), -90, 0) == pytest.approx((floor.radius, 100))
    assert floor.step((100, 100), 0, -90) == pytest.approx((100, 60 + floor.radius))


def test_a_route_goes_round_the_wall_and_is_nearly_the_shortest(floor):
    route = floor.route((152, 100), (232, 100))
    assert route[-1] == (232, 100)
    assert max(y for _, y in route) > 180
    assert sum(math.dist(*leg) for leg in pairwise(route)) < 220


def test_an_open_way_is_one_straight_line(floor):
    assert floor.route((20, 100), (140, 160)) == [(20, 100), (140, 160)]


def test_a_click_on_a_wall_leads_to_the_nearest_place(floor):
    assert floor.route((60, 152), (182, 100))[-1] == (172, 100)


def test_a_turned_shape_blocks_where_it_is_drawn(tmp_path):
    floor = Floor(load_venue(make(tmp_path, (WALL, WALL.replace('y="0"', 'y="100" rotation="-90"')))))
    assert not floor.is_free((280, 90))
    assert floor.is_free((190, 150))


def test_who_is_near_enough_to_talk(floor):
    assert floor.beside((300, 100)).id == "ada"
    assert floor.beside((300, 130)) is None


def test_no_wandering_or_clicking_ends_inside_anything():
    venue = load_venue(LEVELS / "riverboat", thorough=False)
    floor, dice = Floor(venue), random.Random(2)
    here = venue.room.spawn
    for _ in range(25):
        for _ in range(10):
            here = floor.step(here, dice.uniform(-150, 150), dice.uniform(-150, 150))
            assert floor.is_free(here)
        route = floor.route(here, (dice.uniform(0, 3200), dice.uniform(0, 1792)))
        for (x, y), (end_x, end_y) in pairwise(route):
            assert all(floor.is_free((x + (end_x - x) * n / 20, y + (end_y - y) * n / 20)) for n in range(21))
        here = route[-1]
