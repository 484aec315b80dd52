"""Layers keep Tiled's order, and people sort among the furniture only."""

from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.ui.room_painter import PlacedImage, painted_now
from game.venues.loading import load_venue
from game.venues.room import WHITE
from tests.venues.making import PROPS, make, tile_layer, warnings

COLOURS = {"rug": (200, 0, 0), "table": (0, 0, 200), "vase": (0, 200, 0), "person": (255, 255, 255)}
TILES = "".join(f'<tile id="{n}"><image source="{name}.png"/></tile>' for n, name in enumerate(list(COLOURS)[:3], 1))
RUG = '<object id="20" gid="6" x="220" y="200" width="160" height="160"/>'
TABLE = '<object id="21" gid="7" x="230" y="150" width="48" height="32"/>'
VASE = '<object id="22" gid="8" x="250" y="128" width="8" height="16"/>'
ON_THE_RUG, ON_THE_TABLE, ON_THE_VASE = (300, 100), (240, 125), (254, 122)
BEHIND, IN_FRONT = 120, 160


def layer(name, *things, more=""):
    return f'<objectgroup name="{name}" {more}>{"".join(things)}</objectgroup>'


def furnished(folder, below, above=""):
    for name in list(COLOURS)[:3]:
        Image.new("RGB", (1, 1), COLOURS[name]).save(folder / f"{name}.png")
    return make(folder, (PROPS, below), ("</map>", above + "</map>"), ('<tile id="0">', TILES + '<tile id="0">'))


def figure(point, feet, colour=COLOURS["person"]):
    image = pygame.Surface((6, 6), pygame.SRCALPHA)
    image.fill(colour)
    return PlacedImage(image, image.get_rect(center=point), feet)


def looking_at(folder):
    painter = painted_now(replace(load_venue(folder).room, ambient=WHITE), 1)

    def seen(point, feet=None):
        shown = painter.show(0, [figure(point, feet)] if feet else []).get_at(point)[:3]
        return next(name for name, colour in COLOURS.items() if colour == shown)

    return seen


@pytest.mark.parametrize(
    ("below", "above"),
    [
        (layer("rugs", RUG) + layer("furniture", TABLE), ""),
        (layer("Object Layer 1", RUG) + layer("Object Layer 2", TABLE), ""),
        (layer("red carpet", RUG), layer("things", TABLE)),
        (layer("one", RUG), layer("furniture", TABLE)),
        (layer("a", RUG) + f'<group name="Furniture">{layer("b", TABLE)}{layer("c", VASE)}</group>', ""),
        (layer("a", RUG) + layer("b", TABLE, more='class="furniture"') + layer("c", VASE), ""),
        (layer("a", RUG), tile_layer("", {(0, 0): 1}) + layer("b", TABLE, more='class="furniture"')),
    ],
    ids=range(7),
)
def test_a_rug_hides_nothing_and_a_table_hides_whoever_is_behind_it(tmp_path, below, above):
    seen = looking_at(furnished(tmp_path, below, above))
    assert (seen(ON_THE_RUG), seen(ON_THE_TABLE), seen(ON_THE_RUG, 100)) == ("rug", "table", "person")
    assert (seen(ON_THE_TABLE, BEHIND), seen(ON_THE_TABLE, IN_FRONT)) == ("table", "person")
    assert warnings(tmp_path) == ""


def test_a_rug_is_not_furniture_for_want_of_any_other(tmp_path):
    assert looking_at(furnished(tmp_path, layer("rugs", RUG)))(ON_THE_RUG, 100) == "person"


@pytest.mark.parametrize("overhead", [False, True])
def test_a_rug_that_hides_all_but_a_head_is_warned_of(tmp_path, overhead):
    rug = '<object id="20" gid="5" x="220" y="180" width="140" height="156"/>'
    layers = (layer("x", TABLE), layer("y", rug)) if overhead else (layer("x", rug, TABLE),)
    assert "object 20: it is drawn over object 3 'ada'" in warnings(furnished(tmp_path, *layers))


@pytest.mark.parametrize(("order", "top"), [("index", "vase"), ("topdown", "table")])
def test_a_layers_draw_order_is_kept_with_people_passing(tmp_path, order, top):
    seen = looking_at(furnished(tmp_path, layer("things", TABLE, VASE, more=f'draworder="{order}"')))
    assert [seen(ON_THE_VASE, feet) for feet in (None, BEHIND, IN_FRONT)] == [top, top, "person"]


def test_props_above_the_furniture_and_the_people_hang_overhead(tmp_path):
    seen = looking_at(furnished(tmp_path, layer("things", TABLE), layer("lamps", VASE)))
    assert (seen(ON_THE_VASE, IN_FRONT), seen(ON_THE_TABLE, IN_FRONT)) == ("vase", "person")


def test_the_nearer_person_is_in_front_whatever_each_overlaps(tmp_path):
    painter = painted_now(replace(load_venue(furnished(tmp_path, layer("things", TABLE))).room, ambient=WHITE), 1)
    far, near = figure((250, 151), 155, (9, 9, 9)), figure((250, 155), 158)
    assert painter.show(0, [near, far]).get_at((250, 153))[:3] == COLOURS["person"]
