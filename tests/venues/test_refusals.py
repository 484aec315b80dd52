"""Whatever is wrong with a venue is refused by file, object and cause."""

import os
import random
import re
import struct
import tracemalloc

import pytest

from game.venues.faults import VenueError
from game.venues.loading import load_venue
from tests.mangling import TIMES
from tests.venues.making import CAST, CSV, EXTERNAL, MAP, TILESET, WALL, ada_has, make, packed, picture, refusal

SIZE = 'right-down" width="12"'
EXIT = 'x="20" y="220" width="60" height="30"'
PEN = '<object id="9" x="0" y="0"><polyline points="270,30 330,30 330,90 270,90 270,30"/></object>'
MAPS = [
    (packed("zstd"), "layer 'floor'.*'zstd'.*Tile Layer Format"),
    ((CSV, '<data><tile gid="1"/></data>'), "too few tiles"),
    (("orthogonal", "isometric"), "'isometric'.*Orientation to Orthogonal"),
    (("orthogonal", "staggered"), "'staggered'.*Orientation to Orthogonal"),
    (("orthogonal", "hexagonal"), "'hexagonal'.*Orientation to Orthogonal"),
    (('name="wall"', 'name="wall" template="wall.tx"'), "object 2 'wall': the file 'wall.tx' is missing"),
    ((MAP, "<html/>"), "should hold a <map>"),
    ((MAP, '{"type": "map"}'), "JSON"),
    ((MAP, ""), "not readable XML"),
    (("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map '), "entities"),
    (("</map>", "<group>" * 40 + "</group>" * 40 + "</map>"), "nesting"),
    (("</map>", "<objectgroup/>" * 130 + "</map>"), "too many layers"),
    ((WALL, WALL * 2001), "too many objects"),
    (("</map>", f"</map>{' ' * 2**21}"), "too many bytes"),
    ((SIZE, 'right-down" width="1000000000"'), "width must be a whole number from 1 to 512"),
    ((SIZE, 'right-down" width="-3"'), "width must be"),
    (('width="12" height="8"\n', 'width="500" height="500"\n'), "too many tiles in its area.*Resize Map"),
    (('"floor" width="12"', '"floor" width="1000000000"'), "layer 'floor': too many tiles in one layer"),
    (("\n1,2,", "\n2,"), "too few tiles"),
    (("\n1,2,", "\n1,1,2,"), "too many tiles"),
    (("\n1,2,", "\n1,77,"), "tile 77, at 1, 0, is in no tileset"),
    (("\n1,2,", "\n1,-2,"), "damaged"),
    (packed("", b"12345"), "damaged"),
    (('gid="5" x', 'gid="6" x'), "object 1: its tile, 6, is in no tileset"),
    (('y="90" width="20" height="40"', 'y="90" width="50000" height="50000"'), "too many pixels"),
    (('x="180"', 'x="nan"'), "object 2 'wall': x must be a number"),
    (("floor.tsx", "gone.tsx"), "tileset 'gone.tsx': the file 'gone.tsx' is missing"),
    (("palm.png", "gone.png"), "tileset 'props'.*'gone.png' is missing"),
    (("royal", "poker"), "unknown game 'poker'; choose from classic"),
    (('<property name="game" value="royal"/>', ""), "game is missing"),
    (('type="spawn"', ""), "there is no spawn"),
    (('type="host"', 'type="spawn"'), "object 6: a map has one spawn"),
    (('type="exit"', ""), "there is no exit"),
    (('type="opponent"', 'type="host"'), "one host at most"),
    (('name="ada"', 'name="../ada"'), "object 3 '../ada': its Name"),
    (('name="ada"', 'name="max"'), "object 5 'max': object 3 'max' has the same name"),
    (('name="ada"', 'name="eve"'), r"object 3 'eve': cast.toml has no \[eve\]"),
    (('x="300" y="60"', 'x="900" y="60"'), "object 3 'ada': it is outside the map"),
    (('x="60" y="150"', 'x="190" y="100"'), "object 6: the traveller needs"),
    (('x="60" y="150"', 'x="40" y="230"'), "object 6: the spawn is inside the exit"),
    (('height="180"', 'height="250"'), "object 3 'ada': it cannot be reached.*\n.*object 4 'zoë': it cannot"),
    ((WALL, PEN), "object 3 'ada': it cannot be reached"),
    ((WALL, '<object id="2" x="0" y="200" width="120" height="56"/>'), "object 7: it cannot be reached"),
    ((EXIT, 'x="20" y="256" width="60" height="30"'), "object 7: the exit is outside the map; move it inside"),
    ((EXIT, 'x="-90" y="20" width="60" height="30"'), "object 7: the exit is outside the map"),
    ((EXIT, 'x="20" y="252" width="60" height="30"'), "object 7: the exit is too near the map's edge.*move it"),
    ((EXIT, 'x="20" y="221" width="60" height="1"'), "object 7: the exit is too thin"),
    ((EXIT, 'x="296" y="56" width="8" height="8"'), "object 7: .*somebody stands in the way"),
    (("#ff804020", "warm"), "object 8: colour must be a colour"),
    (ada_has(level=6), "object 3 'ada': level must be a whole number from 1 to 5, not '6'"),
    (ada_has(level=""), "level is missing"),
    (ada_has(style="sneaky"), "unknown style 'sneaky'"),
    (ada_has(champion="true"), "object 4 'zoë': a venue has one champion"),
    (ada_has(champion="perhaps"), "champion must be true or false"),
    (ada_has(rules="jokers=false"), "object 3 'ada': The house rule jokers means nothing in royal"),
    (ada_has(rules="target 11"), "rules must be like"),
    (ada_has(rules="players=3"), "joined_by"),
    (ada_has(head_start=21), "head_start must be a whole number from -20 to 20"),
    (ada_has(joined_by="max"), "'max' cannot join"),
    (ada_has(partner="zoë"), "joined_by must name one"),
    (ada_has(partner="zoë", joined_by="zoë"), "seated twice"),
    (ada_has(feat1="juggle 3"), "unknown feat 'juggle'"),
    (ada_has(feat1="sweeps"), "needs a number"),
    (ada_has(feat1="aces 5"), "cannot be done: the pack has 4 aces"),
    (ada_has(feat1="capture X1"), "not in the pack"),
    (ada_has(feat1="aces 2", feat2="aces 3"), "different kinds"),
]


@pytest.mark.parametrize(("swap", "told"), MAPS, ids=[told[:40] for _, told in MAPS])
def test_a_faulty_map(tmp_path, swap, told):
    assert re.search(rf"room\.tmx: .*{told}", refusal(make(tmp_path, swap)))


@pytest.mark.parametrize(
    ("cast", "told"),
    [
        (CAST + "[ada", "not readable TOML"),
        (CAST + "a = " + "[" * 5000, "not readable TOML"),
        (CAST + "[eve]\n", r"\[eve\]: no opponent or host on the map"),
        (CAST.replace("greeting", "greetings"), r"\[ada\]: unknown key 'greetings'"),
        (CAST.replace('"Ada"', "7"), r"\[ada\]: name must be text"),
        (CAST.replace('"Ada"', '"\u200b"'), r"\[ada\]: name is missing"),
        (CAST.replace("Hello.", "la " * 40), "119 characters, and 80 fit"),
    ],
    ids=range(7),
)
def test_a_faulty_cast(tmp_path, cast, told):
    assert re.search(rf"cast\.toml: .*{told}", refusal(make(tmp_path, cast=cast)))


def test_a_cast_in_an_old_encoding(tmp_path):
    (make(tmp_path) / "cast.toml").write_text(CAST, encoding="cp1252")
    assert "cast.toml: line 5 is not UTF-8" in refusal(tmp_path)


def test_an_animation_of_a_tile_that_is_not_there(tmp_path):
    make(tmp_path, tileset=TILESET.replace('tileid="2"', 'tileid="9"'))
    assert "floor.tsx: tileset 'floor': the animation of tile 1 shows tile 9" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("name", "spoil", "told"),
    [
        ("palm.png", lambda png: png[:16] + struct.pack(">II", 30000, 30000) + png[24:], "the image is 30000x30000"),
        ("palm.png", lambda png: png[:60], "the image is damaged"),
        ("palm.png", lambda png: b"GIF89a", "it is not an image in a format that the game reads; save it as PNG"),
        ("cloth.svg", lambda png: b'<svg width="90000" height="10"/>', "the image is 90000x10"),
        ("cloth.svg", lambda png: b"<svg", "it is not readable XML"),
    ],
)
def test_a_faulty_image(tmp_path, name, spoil, told):
    (tmp_path / name).write_bytes(spoil((make(tmp_path) / "palm.png").read_bytes()))
    assert f"{name}: {told}" in refusal(tmp_path)


def test_a_jpeg_is_measured_too(tmp_path):
    picture(tmp_path / "palm.jpg", (16400, 1))
    assert "palm.jpg: the image is 16400x1" in refusal(make(tmp_path, ("palm.png", "palm.jpg")))


def test_a_layer_that_inflates_vastly_is_refused_before_it_does(tmp_path):
    make(tmp_path, packed("zlib", bytes(20_000_000)))
    tracemalloc.start()
    told = refusal(tmp_path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "too many tiles" in told
    assert peak < 2_000_000


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_nothing_outside_the_folder_is_read(tmp_path, way):
    outside = make(tmp_path / "venue-next-door") / "floor.tsx"
    source = {"relative": "../venue-next-door/floor.tsx", "absolute": outside, "link": "link.tsx"}[way]
    folder = make(tmp_path / "venue", (EXTERNAL, f'<tileset firstgid="1" source="{source}"/>'))
    if way == "link":
        if os.name == "nt":
            pytest.skip("links need privileges on Windows")
        (folder / "link.tsx").symlink_to(outside)
    assert "is outside the venue's folder" in refusal(folder)


def test_a_folder_needs_exactly_one_map(tmp_path):
    assert "has no .tmx" in refusal(tmp_path)
    (make(tmp_path) / "other.tmx").write_text(MAP, encoding="utf-8")
    assert "several .tmx" in refusal(tmp_path)
    assert load_venue(tmp_path / "other.tmx").title == "Café Zoë"


ODD = ["", "0", "-1", "1.5", "1e9", "1e-320", "nan", "4294967295", "2147483649", "é", "..", "a" * 300, "true", "5", "1"]


def spoilt(text, dice):
    start, end = dice.choice([found.span() for found in re.finditer(r'(?<=")[^"<>=]*(?=")', text)])
    lines = text.splitlines(keepends=True)
    line = dice.randrange(len(lines))
    return dice.choice(
        [text[:start] + dice.choice(ODD) + text[end:]] * 5
        + [re.sub(r' \w+="[^"]*"', lambda found: "" if dice.random() < 0.03 else found[0], text)]
        + ["".join(lines[:line] + lines[line + 1 :]), "".join(lines[: line + 1] + lines[line:])]
    )


def test_fuzzed_files_give_a_venue_or_a_refusal_that_names_a_file(tmp_path):
    dice = random.Random(1)
    refused = 0
    for _ in range(80 * TIMES):
        name, text = dice.choice([("room.tmx", MAP)] * 4 + [("floor.tsx", TILESET), ("cast.toml", CAST)])
        (make(tmp_path) / name).write_text(spoilt(text, dice), encoding="utf-8")
        try:
            load_venue(tmp_path)
        except VenueError as error:
            refused += 1
            assert all(fault.file and fault.cause for fault in error.faults)
    assert 20 * TIMES < refused < 80 * TIMES
