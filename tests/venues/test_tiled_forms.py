"""A map gives the same venue however Tiled saved it."""

import unicodedata

import pytest

from game.paths import ASSETS, LEVELS
from game.venues.loading import load_venue
from game.venues.room import Light, MapRect
from tests.venues.making import (
    ADA,
    CAST,
    CELLS,
    CSV,
    EXTERNAL,
    PROPS,
    TILESET,
    WALL,
    ada_has,
    chunk,
    infinite,
    make,
    packed,
)

FLOOR = '<layer name="floor"'
NOTES = '<property name="name" value="x"/><property name="type" value="y"/><property name="points" value="3"/>'
OWN_CLASS = '<property name="hat" type="class" propertytype="Hat"><properties/></property>'
TILE_SHAPE = '<tile id="0"><objectgroup><object id="1" type="spawn" x="1" y="1" width="9" height="9"/></objectgroup>'
SAME = {
    "base64": [packed("")],
    "zlib": [packed("zlib")],
    "gzip": [packed("gzip")],
    "xml": [(CSV, "<data>" + "".join(f'<tile gid="{cell}"/>' for cell in CELLS) + "</data>")],
    **{f"infinite, as {form}": infinite(form) for form in ("csv", "xml", "zlib")},
    "infinite, about the origin": infinite("zlib", -5, -3),
    "infinite, far from the origin": infinite("csv", 2000, -700),
    "infinite, with an empty chunk far off": infinite(more=chunk(10**9, 0, 1, [0])),
    "infinite, with an empty layer": [*infinite(), ("</map>", '<layer><data encoding="csv"/></layer></map>')],
    "embedded": [(EXTERNAL, TILESET.replace("<tileset", '<tileset firstgid="1"'))],
    "class": [(f'type="{kind}"', f'class="{kind.title()}"') for kind in ("opponent", "host", "spawn", "exit", "light")],
    "groups": [(FLOOR, f'<group name="a"><group name="b">{FLOOR}'), ("</map>", "</group></group></map>")],
    "offsets that cancel": [
        (PROPS, f'<group offsetx="10.5" offsety="-4">{PROPS}</group>'),
        ('x="40" y="90"', 'x="29.5" y="94"'),
    ],
    "hidden collision": [('name="collision"', 'name="Collision" visible="0"')],
    "collision by class": [('name="collision"', 'name="walls"'), ('name="wall"', 'type="collision"')],
    "a hidden group": [("</map>", f'<group visible="0">{PROPS}<layer>{CSV}</layer></group></map>')],
    "the author's own properties": [(ADA, ADA + NOTES + OWN_CLASS)],
    "a level typed as text": [ada_has(level=" 2 ")],
    "tile collision shapes": [('<tile id="0">', TILE_SHAPE)],
    "a note": [(WALL, f'{WALL}<object id="30" x="1" y="1" width="300" height="300"><text>To do</text></object>')],
    "an empty image layer": [("</map>", '<imagelayer name="later"/></map>')],
    "a doctype": [("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map ')],
    "a stale image size": [('"palm.png" width="20"', '"palm.png" width="999"')],
}


def test_a_venue_is_read_into_plain_values(tmp_path):
    venue = load_venue(make(tmp_path / "cafe"))
    ada, zoe = venue.opponents
    assert (venue.id, venue.title, venue.game.name, venue.host.name) == ("cafe", "Café Zoë", "royal", "Max")
    assert (ada.position, ada.challenge.level, ada.lines["greeting"]) == ((300, 60), 2, ("Hello.", "Good day."))
    assert zoe.name == "Zoë <b>{0}"
    assert zoe.challenge.rules.to_dict() == {"game": "royal", "target": 11, "ace_high": True}
    assert (ada.portrait, venue.cloth) == (ASSETS / "people" / "guest.svg", None)
    room = venue.room
    assert (room.size, room.scale, room.spawn, room.exit) == ((384, 256), 0.25, (60, 150), MapRect(20, 220, 60, 30))
    assert [prop.box for prop in room.props] == [MapRect(40, 50, 20, 40)]
    assert room.lights == (Light(MapRect(0, 0, 100, 80), (128, 64, 32)),)


@pytest.mark.parametrize("form", SAME)
def test_the_form_makes_no_difference(tmp_path, form):
    plain = load_venue(make(tmp_path))
    assert load_venue(make(tmp_path, *SAME[form])) == plain


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_nor_does_a_bom_or_crlf(tmp_path, encoding):
    plain = load_venue(make(tmp_path))
    for name in ("room.tmx", "floor.tsx", "cast.toml"):
        text = (tmp_path / name).read_text(encoding="utf-8").replace(' encoding="UTF-8"', "")
        (tmp_path / name).write_text(text, encoding=encoding, newline="\r\n")
    assert load_venue(tmp_path) == plain


def test_paths_may_have_accents_and_spaces_in_either_spelling(tmp_path):
    folder = make(tmp_path / "Mon café", ("floor.tsx", "mes décors/sol é.tsx"))
    inner = folder / unicodedata.normalize("NFD", "mes décors")
    inner.mkdir()
    (inner / unicodedata.normalize("NFD", "sol é.tsx")).write_text(TILESET.replace("floor.png", "../floor.png"))
    assert load_venue(folder / "room.tmx").room.ground[0].picture().path == folder.resolve() / "floor.png"


def test_a_shipped_tileset_may_be_borrowed(tmp_path):
    borrowed = f'<tileset firstgid="100" source="{LEVELS / "riverboat" / "props.tsx"}"/>'
    venue = load_venue(make(tmp_path, (FLOOR, borrowed + FLOOR), ('gid="5" x', 'gid="101" x')))
    assert venue.room.props[0].picture().path.parent == LEVELS / "riverboat" / "props"


def test_a_flipped_tile_keeps_its_animation(tmp_path):
    sprite = load_venue(make(tmp_path)).room.ground[17]
    shown = [sprite.picture(seconds) for seconds in (0, 0.099, 0.101, 0.399, 0.401)]
    assert [frame.area[:2] for frame in shown] == [(32, 0), (32, 0), (0, 32), (0, 32), (32, 0)]
    assert {(frame.flip_x, frame.flip_y, frame.transposed) for frame in shown} == {(True, False, False)}


def test_tiles_above_the_people_hang_overhead(tmp_path):
    room = load_venue(make(tmp_path, ("</map>", f'<layer opacity="0.5">{CSV}</layer></map>'))).room
    assert ({sprite.opacity for sprite in room.ground}, {sprite.opacity for sprite in room.overhead}) == ({1}, {0.5})


def test_invisible_characters_are_left_out_of_words(tmp_path):
    venue = load_venue(make(tmp_path, cast=CAST.replace('"Ada"', r'" A\u0000da\u200b\n Lee"')))
    assert venue.opponents[0].name == "Ada Lee"
