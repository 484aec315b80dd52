"""What an object has from its template, its tile and the map, and what tiles bar."""

import tracemalloc

import pytest

from game.scenes.table.scene import TableScene
from game.venues.floor import Floor
from game.venues.loading import load_venue
from game.venues.room import MapRect
from tests.scenes.touring import go_to, open_map, travel
from tests.venues.making import (
    ADA,
    CAST,
    FLIP_X,
    PROPS,
    TILESET,
    WALL,
    ada_has,
    chunk,
    infinite,
    make,
    map_has,
    picture,
    properties,
    refusal,
    tile_layer,
    warnings,
)

HER = f'<object id="3" name="ada" type="opponent" x="300" y="60"><properties>{ADA}</properties><point/></object>'
PALM = '<object id="1" gid="5" x="40" y="90" width="20" height="40"/>'
PALM_TILE = '<tile id="0">'
REGULAR = f'<object name="ada" type="opponent" x="9" y="9">{properties(level=3, style="cautious")}<point/></object>'


def template(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"<template>{text}</template>", encoding="utf-8")


def ada(folder, *swaps, **more):
    return load_venue(make(folder, *swaps, **more)).opponent("ada")


@pytest.mark.parametrize(
    ("own", "level", "style"),
    [("", 3, "cautious"), (properties(level=1), 1, "cautious"), (properties(style=""), 3, "")],
)
def test_an_object_is_its_template_but_for_what_it_changes(tmp_path, own, level, style):
    template(tmp_path / "a.tx", REGULAR)
    her = ada(tmp_path, (HER, f'<object id="3" template="a.tx" x="300" y="60">{own}</object>'))
    assert (her.position, her.challenge.level, her.challenge.style) == ((300, 60), level, style)


def test_a_template_gives_its_shape_size_and_turn(tmp_path):
    template(tmp_path / "a.tx", '<object width="20" height="90" rotation="5"><ellipse/></object>')
    plain = load_venue(
        make(tmp_path, (WALL, '<object x="180" width="20" height="99" rotation="5"><ellipse/></object>'))
    )
    assert load_venue(make(tmp_path, (WALL, '<object template="a.tx" x="180" height="99"/>'))) == plain


def test_a_templates_tile_is_numbered_by_its_own_tileset(tmp_path):
    template(tmp_path / "tx" / "a.tx", f'<tileset firstgid="7" source="../floor.tsx"/><object gid="{9 | FLIP_X}"/>')
    plain = load_venue(make(tmp_path, (PALM, f'<object gid="{3 | FLIP_X}" x="40" y="90"/>')))
    assert load_venue(make(tmp_path, (PALM, '<object template="tx/a.tx" x="40" y="90"/>'))) == plain


def test_a_template_may_bring_a_tileset_that_the_map_lacks(tmp_path):
    template(tmp_path / "tx" / "a.tx", '<tileset firstgid="1" source="more.tsx"/><object gid="4"/>')
    (tmp_path / "tx" / "more.tsx").write_text(TILESET)
    picture(tmp_path / "tx" / "floor.png", (64, 64))
    two = '<object template="tx/a.tx" x="40" y="90"/><object template="tx/a.tx" gid="5" x="40" y="99"/>'
    shown = [prop.picture() for prop in load_venue(make(tmp_path, (PALM, two))).room.props]
    assert [(one.path.relative_to(tmp_path).as_posix(), one.area) for one in shown] == [
        ("tx/floor.png", (32, 32, 32, 32)),
        ("palm.png", (0, 0, 20, 40)),
    ]


@pytest.mark.parametrize(
    ("source", "text", "told"),
    [
        ("../a.tx", "<object/>", "'../a.tx' is outside the venue's folder"),
        ("a.tx", '<tileset firstgid="1" source="../next/floor.tsx"/><object gid="1"/>', "outside the venue's folder"),
        ("a.tx", '<tileset firstgid="1" source="far.tsx"/><object gid="1"/>', "outside the venue's folder"),
        ("a.tx", '<tileset firstgid="1" source="floor.tsx"/><object gid="5"/>', "a.tx: its tile, 5, is in no tileset"),
        ("a.tx", '<object template="a.tx"/>', "a.tx: a template holds one object"),
        ("a.tx", "<object/>" + " " * 2**21, "a.tx: too many bytes"),
        ("a.tx", f'<object><polygon points="{"1,1 " * 3000}"/></object>', "too many bytes that objects have from"),
    ],
    ids=range(7),
)
def test_a_template_keeps_to_the_folder_and_the_limits(tmp_path, source, text, told):
    make(tmp_path / "next")
    folder = make(tmp_path / "venue", (PALM, f'<object template="{source}"/>' * (400 if "polygon" in text else 1)))
    (folder / "far.tsx").write_text(TILESET.replace("floor.png", "../next/floor.png"))
    template(folder / source, text)
    assert told in refusal(folder)


@pytest.mark.parametrize(
    ("more", "told"),
    [
        (chunk(10**9, 0, 1, [1], "zlib"), "spans 1,000,000,001 by 8 tiles, so erase what lies far"),
        (chunk(-400, -400, 1, [1], "zlib"), "too many tiles in its area"),
        (chunk(16, 0, 16, [0] * 500_000, "zlib"), "too many tiles for 16x16"),
        (chunk(16, 0, 50_000, [1], "zlib"), "too many tiles in one layer or chunk"),
        (chunk(16, 0, 256, [0] * 256**2, "zlib") * 31, "too many cells"),
    ],
    ids=range(5),
)
def test_chunks_keep_to_the_limits(tmp_path, more, told):
    assert told in refusal(make(tmp_path, *infinite("zlib", more=more)))


def test_far_apart_chunks_take_no_memory(tmp_path):
    make(tmp_path, *infinite(more=chunk(20_000, 20_000, 1, [1])))
    tracemalloc.start()
    refusal(tmp_path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000


def test_an_infinite_maps_room_takes_in_an_exit_beyond_the_floor(tmp_path):
    room = load_venue(make(tmp_path, *infinite(), ('x="20" y="220"', 'x="-60" y="100"'))).room
    assert (room.size, room.exit, room.ground[0].box.x) == ((476, 256), MapRect(32, 100, 60, 30), 92)


@pytest.mark.parametrize("word", ["type", "class"])
@pytest.mark.parametrize("flip", [0, FLIP_X])
def test_a_tile_object_has_its_tiles_class_and_properties(tmp_path, word, flip):
    tile = f'<tile id="0" {word}="opponent">{properties(level=3, style="cautious")}'
    her = f'<object id="3" name="ada" gid="{5 | flip}" x="290" y="60">{properties(level=1)}</object>'
    venue = load_venue(make(tmp_path, (PROPS, ""), (PALM_TILE, tile), (HER, her)))
    one = venue.opponent("ada")
    assert (one.position, one.challenge.level, one.challenge.style) == ((300, 60), 1, "cautious")
    assert (venue.room.props, venue.warnings) == ((), ())


def test_and_so_has_one_placed_from_a_template(tmp_path):
    tileset = TILESET.replace(
        "</tileset>", f'<tile id="0" type="opponent">{properties(level=3, rounds=2)}</tile></tileset>'
    )
    template(
        tmp_path / "a.tx", f'<tileset firstgid="1" source="floor.tsx"/><object gid="1">{properties(level=1)}</object>'
    )
    match = ada(tmp_path, (HER, '<object name="ada" template="a.tx" x="290" y="60"/>'), tileset=tileset).challenge
    assert (match.level, match.rounds) == (1, 2)


@pytest.mark.parametrize(("kind", "part"), [("light", "lights"), ("collision", "obstacles")])
def test_a_lamp_or_a_table_with_a_class_is_still_drawn(tmp_path, kind, part):
    room = load_venue(make(tmp_path, (PALM_TILE, f'<tile id="0" type="{kind}">'))).room
    assert (len(room.props), len(getattr(room, part))) == (1, 2)


@pytest.mark.parametrize("kind", ["opponent", "host", "spawn", "exit"])
def test_a_tile_class_that_would_spoil_the_venue_is_a_warning(tmp_path, kind):
    plain = load_venue(make(tmp_path))
    assert load_venue(make(tmp_path, (PALM_TILE, f'<tile id="0" type="{kind}">'))) == plain
    assert "Until then, no tile" in warnings(tmp_path)


def points_at(name, number):
    return f'<property name="{name}" type="object" value="{number}"/>'


EVE = f'<object id="9" name="eve" type="opponent" x="340" y="130">{properties(level=1)}</object>'
BOTH = '<property name="joined_by" type="list"><item type="object" value="4"/><item value="eve"/></property>'


@pytest.mark.parametrize(
    ("given", "joined_by", "partner"),
    [
        (points_at("joined_by", 4), ("zoë",), ""),
        (points_at("joined_by", 9) + points_at("partner", 4), ("eve",), "zoë"),
        (points_at("joined_by", 0), (), ""),
        (BOTH, ("zoë", "eve"), ""),
    ],
)
def test_a_property_may_point_at_an_object(tmp_path, given, joined_by, partner):
    match = ada(tmp_path, (HER, HER + EVE), (ADA, ADA + given), cast=CAST + '[eve]\nname = "Eve"').challenge
    assert (match.joined_by, match.partner) == (joined_by, partner)


@pytest.mark.parametrize(("number", "told"), [(5, "'max'"), (6, "'object 6'"), (77, "'object 77'")])
def test_but_only_at_an_opponent(tmp_path, number, told):
    assert f"{told} cannot join" in refusal(make(tmp_path, (ADA, ADA + points_at("joined_by", number))))


def test_rules_may_be_a_class_with_members(tmp_path):
    given = (
        f'<property name="rules" type="class" propertytype="Rules">{properties(target=7, sweeps="false")}</property>'
    )
    assert ada(tmp_path, (ADA, ADA + given)).challenge.rules.to_dict() == {
        "game": "royal",
        "target": 7,
        "sweeps": False,
    }


def test_the_maps_rules_are_its_opponents_default(tmp_path):
    venue = load_venue(make(tmp_path, map_has(rules="target=15, sweeps=false")))
    assert [one.challenge.rules.to_dict() for one in venue.opponents] == [
        {"game": "royal", "target": 15, "sweeps": False},
        {"game": "royal", "target": 11, "sweeps": False, "ace_high": True},
    ]
    assert not venue.warnings


@pytest.mark.parametrize("rules", ["be nice", "target=0", "jokers=false", "players=3", "game=draw"])
def test_bad_rules_on_the_map_are_a_warning(tmp_path, rules):
    assert ada(tmp_path, map_has(rules=rules)).challenge.rules.to_dict() == {"game": "royal"}
    assert ": the map's rules are ignored for this match" in warnings(tmp_path)


def test_as_are_rules_that_clash_with_one_match(tmp_path):
    assert ada(tmp_path, map_has(rules="target=5"), ada_has(head_start=9)).challenge.rules.target == 21
    assert "object 3 'ada': the map's rules are ignored for this match" in warnings(tmp_path)


def wall(attributes, rows=range(6), tile=1):
    return WALL, "</objectgroup>" + tile_layer(attributes, {(6, row): tile for row in rows}) + "<objectgroup>"


@pytest.mark.parametrize(
    ("swaps", "edge"),
    [
        ([wall('name="collision" visible="0"')], 192),
        ([wall('name="Collisions"', tile=5 | FLIP_X)], 192),
        ([wall('class="collision" offsetx="-10"')], 182),
        ([wall('name="walls"', tile=5), (PALM_TILE, '<tile id="0" type="collision">'), (PROPS, "")], 192),
        ([wall('name="collision"'), ('infinite="0"', 'infinite="1"')], 192),
    ],
    ids=range(5),
)
def test_collision_tiles_bar_the_way(tmp_path, swaps, edge):
    venue = load_venue(make(tmp_path, *swaps))
    floor = Floor(venue)
    assert floor.step((60, 150), 250, 0) == pytest.approx((edge - floor.radius, 150), abs=0.1)
    assert max(y for _, y in floor.route((60, 150), (300, 130))) > 192
    assert (len(venue.room.obstacles), venue.warnings) == (1, ())


def test_tiles_that_wall_somebody_off_still_bar_the_way_and_are_warned_of(tmp_path):
    venue = load_venue(make(tmp_path, wall('name="collision"', range(8))))
    assert Floor(venue).step((60, 240), 250, 0)[0] < 192
    assert "object 3 'ada', object 4 'zoë': it cannot be reached from the spawn: collision tiles" in warnings(tmp_path)


def test_tiles_over_the_spawn_never_trap_the_traveller(tmp_path):
    venue = load_venue(make(tmp_path, ('<layer name="floor"', '<layer name="collision"')))
    assert Floor(venue).step((60, 150), 50, 0) == pytest.approx((110, 150))
    assert "move the spawn into the open. Until then, no tile bars the way" in warnings(tmp_path)


def test_somebody_walled_off_by_tiles_can_still_be_played(player):
    make(player.app.tour.library.trips_folder / "cafe", wall('name="collision"', range(8)))
    open_map(player)
    player.press("Side trips")
    scene = travel(player, "Café Zoë")
    go_to(player, scene.venue.opponent("ada"))
    assert scene.walker.position[0] < 192
    player.press("Deal me in")
    assert isinstance(player.scene, TableScene)
