"""Nothing that a maker does in Tiled is passed over in silence."""

import json
import re

import pytest

from game.cli import main
from game.paths import LEVELS
from game.venues.loading import load_venue
from tests.venues.making import ADA, CSV, PROPS, TILESET, WALL, ada_has, make, map_has, properties, warnings
from tests.venues.shipped import STOPS, load_once

FLOOR = '<layer name="floor"'
HOST = 'x="100" y="60">'
SHAPES = '<objectgroup><object x="1" y="1" width="9" height="9"/></objectgroup>'


def added(text):
    return PROPS, f'{PROPS}<objectgroup name="notes">{text}</objectgroup>'


def unused(tileset):
    return FLOOR, f'<tileset firstgid="50" {tileset}{FLOOR}'


WARNED = [
    (map_has(titel="x"), "the map: the property 'titel' is ignored; did you mean 'title'"),
    (map_has(rule="target=11"), "did you mean 'rules'"),
    (map_has(target=11), "in the property rules .* as target="),
    (map_has(level=2), "level belongs on an object whose Class is opponent"),
    (map_has(music="tavern.ogg"), "'music' is ignored; delete it, or begin its name with _"),
    (map_has(Title="Other"), "'title' is there in two spellings"),
    (("#e0e0e0", "#80404040"), "the alpha of ambient is ignored"),
    (('name="ambient"', 'name="_ambient"'), "lights do not show in full daylight"),
    (("#e0e0e0", "#ffffff"), "add a colour ambient that dims the room"),
    (ada_has(rules="sweeps=false", feat1="points 12"), "a round holds 11 points at most"),
    (ada_has(champoin="true"), "object 3 'ada': .*did you mean 'champion'"),
    (ada_has(target=11), "object 3 'ada': .*in the property rules .* as target="),
    (unused('source="gone.tsx"/>'), "tileset 'gone.tsx': the file 'gone.tsx' is missing"),
    (unused('name="a"><image source="gone.png"/></tileset>'), "tileset 'a': the file 'gone.png' is missing"),
    (('<tile id="0">', '<tile id="1"><image source="lost.png"/></tile><tile id="0">'), "'lost.png' is missing"),
    (ada_has(feat3="aces 2"), "'feat3' is ignored"),
    (ada_has(game="draw"), "game belongs in Map > Map Properties"),
    ((ADA, f'{ADA}<property name="stats" type="class">{properties(level=1)}</property>'), "'stats' is ignored"),
    ((HOST, HOST + properties(level=2)), "object 5 'max': .*level belongs on"),
    (('name="colour"', 'name="colur"'), "object 8: .*did you mean 'colour'"),
    ((CSV, CSV + properties(solid="true")), "layer 'floor': .*use a layer named collision"),
    (('<tile id="0">', '<tile id="0">' + properties(collides="true")), "object 1: .*'collides' is ignored"),
    (('<tile id="0">', '<tile id="0">' + SHAPES), "tileset 'props', tile 0: shapes from the Tile Collision Editor"),
    (added('<object id="9" type="ligth"/>'), "object 9: unknown class 'ligth' is ignored; did you mean 'light'"),
    (added('<object id="9" type="chest"/>'), "object 9: unknown class 'chest' is ignored; choose from opponent"),
    (('gid="5" x', 'type="tree" gid="5" x'), "object 1: unknown class 'tree'"),
    ((FLOOR, f'{FLOOR} class="colision"'), "layer 'floor': unknown class 'colision'.*did you mean 'collision'"),
    ((FLOOR, f'{FLOOR} class="spawn"'), "the class spawn means nothing here"),
    *(
        (('name="collision"', f'name="{name}" visible="0"'), f"layer '{name}': it bars nobody's way")
        for name in ("colision", "Colliders", "wall_collision", "kollision")
    ),
    (('<objectgroup name="props"', '<objectgroup name="furnture"'), "begin its name with furniture"),
    (("</map>", '<imagelayer name="collision"/></map>'), "an image bars nobody's way"),
    (('name="collision"', 'name="walls"'), "object 2 'wall': a shape with no Class does nothing on layer 'walls'"),
    (added('<object id="9" name="Spawn"><point/></object>'), "set its Class to spawn"),
    (added('<object id="9" width="9" height="9"><text>Bar</text></object>'), "object 9: text is not drawn"),
    (added('<object id="9" gid="5" x="9000000" y="50"/>'), "object 9: it is outside the map"),
    (added('<object id="9" type="light" x="9" y="9"><point/></object>'), "gives no light"),
    ((WALL, '<object id="9" x="5" y="5"/>'), "object 9: a collision shape with no size"),
    ((WALL, '<object id="9"><polyline points="0,0"/></object>'), "object 9: a collision shape with no size"),
    (('type="host"', 'type="host" visible="0"'), "object 5 'max': it is hidden in Tiled"),
    (('type="exit"', 'type="exit" rotation="5"'), "object 7: the exit is the whole upright rectangle"),
    (('type="light"', 'type="light" rotation="30"'), "object 8: a light is the upright ellipse"),
    ((FLOOR, f'{FLOOR} mode="multiply"'), "layer 'floor': the blend mode 'multiply' is drawn as Normal"),
    ((FLOOR, f'{FLOOR} parallaxx="0.5"'), "parallax is ignored"),
    ((FLOOR, f'{FLOOR} x="1"'), "some of its tiles lie outside the map"),
    ((FLOOR, f'{FLOOR} x="left"'), "its position is ignored"),
    (("orthogonal", "oblique"), "without its skew"),
    ((FLOOR, f'{FLOOR} shimmer="3"'), "the setting 'shimmer' of <layer> is not known"),
    (("</map>", "<soundlayer/></map>"), "the element 'soundlayer' is not known"),
]


@pytest.mark.parametrize(("swap", "told"), WARNED, ids=[told[-40:] for _, told in WARNED])
def test_what_the_game_passes_over_is_warned_of(tmp_path, swap, told):
    (warning,) = load_venue(make(tmp_path, swap)).warnings
    assert re.search(rf"room\.tmx: .*{told}", str(warning))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('<tile id="1">', '<tile id="1" type="exit">', "tile 1: the class exit means nothing here"),
        ('<tile id="1">', '<tile id="1">' + properties(solid=1), "tile 1: the property 'solid' is ignored"),
        ('columns="2"', 'columns="1"', "its image has changed width"),
    ],
)
def test_and_so_is_what_a_tileset_says_in_vain(tmp_path, old, new, told):
    assert re.search(
        rf"floor\.tsx: tileset 'floor'.*{told}", warnings(make(tmp_path, tileset=TILESET.replace(old, new)))
    )


@pytest.mark.parametrize(
    "swap",
    [
        map_has(_author="Me"),
        added('<object type="_chest"/>'),
        added('<object visible="0"><text>To do</text></object>'),
        (FLOOR, '<editorsettings><export target="a.json"/></editorsettings><layer locked="1" name="collection"'),
        (WALL, WALL.replace("/>", "><capsule/></object>")),
    ],
    ids=range(5),
)
def test_what_is_meant_for_others_is_not(tmp_path, swap):
    assert warnings(make(tmp_path, swap)) == ""


def test_defaults_that_only_the_tiled_project_holds(tmp_path):
    members = [{"name": "style", "value": "cautious"}, {"name": "rounds", "value": 0}]
    project = json.dumps({"propertyTypes": [{"name": "Opponent", "type": "class", "members": members}]})
    (make(tmp_path) / "cafe.tiled-project").write_text(project)
    assert "cafe.tiled-project: class Opponent: its defaults for style are not saved" in warnings(tmp_path)
    (tmp_path / "cafe.tiled-project").write_text(project[:30])
    assert warnings(tmp_path) == ""


def test_check_level_prints_a_line_for_each_cause_and_exits_0(tmp_path, capsys):
    make(tmp_path, added("".join(f'<object id="{n}" type="coin"/>' for n in range(10, 40))), map_has(titel="x"))
    assert main(["check-level", str(tmp_path)]) == 0
    first, second = (line for line in capsys.readouterr().out.splitlines() if line.startswith("warning: "))
    assert f"{tmp_path / 'room.tmx'}: the map: the property 'titel'" in first
    assert "object 13 and 26 more: unknown class 'coin'" in second


def test_a_refusal_comes_with_the_warning_that_explains_it(tmp_path, capsys):
    assert main(["check-level", str(make(tmp_path, ('type="spawn"', 'type="spwan"')))]) == 1
    assert re.search("there is no spawn.*\nwarning: .*did you mean 'spawn'", capsys.readouterr().err)


@pytest.mark.parametrize("stop", STOPS)
def test_a_shipped_venue_has_none(stop):
    assert load_once(LEVELS / stop, stop, False).warnings == ()
