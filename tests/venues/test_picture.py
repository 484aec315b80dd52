"""`check-level --picture` draws a map as the game does, which is as Tiled does."""

import base64
import io
import os
import shutil
import subprocess
import sys

import pygame
import pytest
from PIL import Image

from game.cli import main
from game.paths import LEVELS
from game.venues.loading import load_venue
from tests.venues.making import (
    EXTERNAL,
    FLIP_X,
    PROPS,
    TRANSPOSE,
    infinite,
    make,
    picture,
    refusal,
    tile_layer,
)
from tests.venues.painting import paint, share_unlike_tiled

FLOOR = '<layer name="floor"'
IMAGE = '<imagelayer offsetx="7" offsety="9"><image source="palm.png"/></imagelayer>'
PALMS = 'name="props" tilewidth'
TALL = tile_layer("", {(3, 3): 5, (3, 4): 5 | FLIP_X, (6, 3): 5 | TRANSPOSE})
PAIR = '<object id="20" gid="5" x="100" y="120"/><object id="21" gid="1" x="90" y="110"/>'
RED, BLUE = (200, 0, 0), (0, 0, 200)


def over_the_floor(layer):
    return PROPS, layer + PROPS


def drawn(folder, *swaps):
    assert main(["check-level", str(make(folder, *swaps)), "--picture", str(folder / "out.png")]) == 0
    return pygame.image.load(folder / "out.png")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_it_is_the_maps_size_with_no_people_no_lighting_and_no_display(tmp_path):
    folder = make(tmp_path / "cafe", ("#e0e0e0", "#404040"))
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYGAME_", "DISPLAY"))}
    command = [sys.executable, LEVELS.parent / "main.py", "check-level", folder, "--picture", tmp_path / "out.png"]
    said = subprocess.run(command, env=bare, check=True, capture_output=True)
    assert said.stdout.startswith(b"cafe: OK")
    written = pygame.image.load(tmp_path / "out.png")
    assert written.size == (384, 256)
    assert pixels(written) == pixels(paint(load_venue(folder).room))


@pytest.mark.parametrize(("name", "told"), [("gone/out.png", "cannot be written"), ("palm.png", "uses this file")])
def test_a_picture_that_cannot_be_written(tmp_path, capsys, name, told):
    palm = (make(tmp_path) / "palm.png").read_bytes()
    assert main(["check-level", str(tmp_path), "--picture", str(tmp_path / name)]) == 1
    assert told in capsys.readouterr().err
    assert (tmp_path / "palm.png").read_bytes() == palm


def test_a_picture_is_a_png_of_one_venue(tmp_path, capsys):
    make(tmp_path / "one"), make(tmp_path / "two")
    for path, name, told in ((tmp_path, "out.png", "one venue, not 2"), (tmp_path / "one", "room.tmx", "ends in .png")):
        with pytest.raises(SystemExit):
            main(["check-level", str(path), "--picture", str(tmp_path / name)])
        assert told in capsys.readouterr().err


@pytest.mark.parametrize(
    "form",
    [
        IMAGE.replace("<imagelayer", '<imagelayer tintcolor="#40ffffff"'),
        f'<group tintcolor="#80ffffff"><group opacity="0.5">{IMAGE}</group></group>',
        '<objectgroup tintcolor="#40ffffff"><object gid="5" x="7" y="49"/></objectgroup>',
        tile_layer('tintcolor="#40ffffff"', {(0, 0): 5}),
    ],
    ids=["image", "groups", "objects", "tiles"],
)
def test_a_tints_alpha_lets_the_floor_through(tmp_path, form):
    Image.new("RGB", (20, 40), RED).save(tmp_path / "palm.png")
    Image.new("RGB", (64, 64), BLUE).save(tmp_path / "floor.png")
    assert drawn(tmp_path, over_the_floor(form)).get_at((10, 20))[:3] == pytest.approx((50, 0, 150), abs=2)


def test_a_tint_shows_more_in_an_images_faint_parts(tmp_path):
    Image.new("RGBA", (20, 40), (0, 0, 0, 128)).save(tmp_path / "palm.png")
    Image.new("RGB", (64, 64), BLUE).save(tmp_path / "floor.png")
    room = drawn(tmp_path, over_the_floor(IMAGE.replace("<imagelayer", '<imagelayer tintcolor="#ff0000"')))
    assert room.get_at((10, 20))[:3] == pytest.approx((64, 0, 100), abs=2)


@pytest.mark.parametrize("form", ["palette", "palette with alphas", "alpha", "keyed", "gif"])
def test_a_clear_colour_adds_to_an_images_own_transparency(tmp_path, form):
    image = Image.frombytes("P", (4, 1), bytes(range(4)))
    image.putpalette([255, 0, 255, 0, 255, 0, *RED, 255, 0, 255])  # the clear colour is there twice
    if form == "alpha":
        image.info["transparency"] = 1
        image.convert("RGBA").save(tmp_path / "k.png")
    elif form == "keyed":
        image.convert("RGB").save(tmp_path / "k.png", transparency=(0, 255, 0))
    else:
        own = b"\xff\0\xfe" if "alphas" in form else 1
        image.save(tmp_path / "k.png", "GIF" if form == "gif" else "PNG", transparency=own, optimize=False)
    Image.new("RGB", (64, 64), BLUE).save(tmp_path / "floor.png")
    room = drawn(tmp_path, over_the_floor('<imagelayer><image source="k.png" trans="ff00ff"/></imagelayer>'))
    assert [part for x in range(4) for part in room.get_at((x, 0))[:3]] == pytest.approx(
        [*BLUE, *BLUE, *RED, *BLUE], abs=2
    )


@pytest.mark.parametrize("form", ["bmp", "gif", "webp", "tiff", "tga", "ppm", "inside the map"])
def test_other_forms_of_image(tmp_path, form):
    image, kept = Image.new("RGB", (20, 40), RED), io.BytesIO()
    if form == "inside the map":
        image.save(kept, "PNG")
        swap = f'format="png"><data encoding="base64">{base64.b64encode(kept.getvalue()).decode()}</data></image>'
    else:
        image.save(tmp_path / f"red.{form}", lossless=True)
        swap = f'source="red.{form}"/>'
    assert drawn(tmp_path, ('source="palm.png" width="20" height="40"/>', swap)).get_at((50, 70))[:3] == RED


def test_an_svg_is_drawn_at_its_own_size_and_reads_nothing_outside(tmp_path, capsys):
    folder = make(tmp_path / "cafe")
    Image.new("RGB", (9, 9), BLUE).save(tmp_path / "outside.png")
    shapes = '<rect width="2" height="2" fill="#c80000"/><image href="../outside.png" width="2" height="4"/>'
    (folder / "palm.svg").write_text(f'<svg width="20" height="40" viewBox="0 0 2 4">{shapes}</svg>')
    room = drawn(folder, ("palm.png", "palm.svg"))
    assert pygame.mask.from_threshold(room, RED, (6, 6, 6, 255)).get_bounding_rects() == [(40, 50, 20, 20)]
    assert room.get_at((50, 80))[:3] != BLUE
    assert "outside the venue's folder" in capsys.readouterr().out


def test_a_sheet_may_be_a_long_strip(tmp_path):
    Image.new("RGB", (64, 8000), RED).save(tmp_path / "floor.png")
    assert drawn(tmp_path, ('firstgid="5"', 'firstgid="900"'), ('gid="5" x', 'gid="900" x')).get_at((0, 0))[:3] == RED


def test_they_are_measured_and_tried_too(tmp_path):
    Image.new("1", (20000, 1)).save(tmp_path / "palm.gif")
    assert "palm.gif: the image is 20000x1" in refusal(make(tmp_path, ("palm.png", "palm.gif")))
    picture(tmp_path / "palm.bmp", (20, 40))
    (tmp_path / "palm.bmp").write_bytes((tmp_path / "palm.bmp").read_bytes()[:200])
    assert "palm.bmp: the image is damaged" in refusal(make(tmp_path, ("palm.png", "palm.bmp")))


@pytest.mark.parametrize(("across", "down"), [(1, 0), (0, 1), (1, 1)])
def test_an_image_layer_repeats(tmp_path, across, down):
    layer = IMAGE.replace("<imagelayer", f'<imagelayer repeatx="{across}" repeaty="{down}"')
    room, wanted = drawn(tmp_path, (PROPS, layer)), drawn(tmp_path, (PROPS, ""))
    for x in range(-13, 384, 20) if across else [7]:
        for y in range(-31, 256, 40) if down else [9]:
            wanted.blit(pygame.image.load(tmp_path / "palm.png"), (x, y))
    assert pixels(room) == pixels(wanted)


@pytest.mark.parametrize(
    ("settings", "tile", "prop"),
    [
        ("", (96, 88, 20, 40), (200, 40, 60, 60)),
        ('tilerendersize="grid"', (96, 96, 32, 32), (200, 40, 60, 60)),
        ('tilerendersize="grid" fillmode="preserve-aspect-fit"', (104, 96, 16, 32), (215, 40, 30, 60)),
    ],
)
def test_tile_render_size_and_fill_mode(tmp_path, settings, tile, prop):
    Image.new("RGB", (20, 40), RED).save(tmp_path / "palm.png")
    stretched = '<objectgroup><object gid="5" x="200" y="100" width="60" height="60"/></objectgroup>'
    room = drawn(tmp_path, (PROPS, tile_layer("", {(3, 3): 5}) + stretched), (PALMS, f"{settings} {PALMS}"))
    red = pygame.mask.from_threshold(room, RED, (6, 6, 6, 255))
    assert sorted(map(tuple, red.get_bounding_rects())) == [tile, prop]


def test_a_background_shows_where_nothing_is_painted(tmp_path):
    swaps = (FLOOR, f'{FLOOR} visible="0"'), ("<map ", '<map backgroundcolor="#80ffffff" ')
    assert drawn(tmp_path, *swaps).get_at((0, 0))[:3] == (135, 139, 144)


DRAWN = {
    "every flip": [],
    "chunks": infinite("zlib"),
    "a flipped prop": [('gid="5" x', f'gid="{5 | FLIP_X}" x')],
    "a turned prop": [('gid="5" x', 'rotation="90" gid="5" x')],
    "a stretched prop": [('y="90" width="20" height="40"', 'y="90" width="40" height="80"')],
    "a prop between pixels": [('x="40" y="90"', 'x="40.5" y="90.5"')],
    "an anchor": [(PALMS, f'objectalignment="top" {PALMS}')],
    "a tile offset": [('<tile id="0">', '<tileoffset x="5" y="-3"/><tile id="0">'), over_the_floor(TALL)],
    "tall tiles, drawn upwards": [over_the_floor(TALL), ("right-down", "left-up")],
    "props from the top down": [(PROPS, f"<objectgroup>{PAIR}</objectgroup>")],
    "props by index": [(PROPS, f'<objectgroup draworder="index">{PAIR}</objectgroup>')],
    "props by their anchors": [
        (PROPS, f"<objectgroup>{PAIR}</objectgroup>"),
        (PALMS, f'objectalignment="top" {PALMS}'),
    ],
    "an image under the floor": [(FLOOR, IMAGE + FLOOR)],
    "a repeating image": [over_the_floor(IMAGE.replace("<imagelayer", '<imagelayer repeatx="1"'))],
    "a faint group": [over_the_floor(f'<group opacity="0.5">{IMAGE}</group>')],
    "a hidden image": [over_the_floor(f'<group visible="0">{IMAGE}</group>')],
    "a tint": [(FLOOR, f'{FLOOR} tintcolor="#ff8040"')],
    "a clear colour": [over_the_floor(IMAGE.replace("<image ", '<image trans="1e1e5a" '))],
    "margin and spacing": [
        (
            EXTERNAL,
            '<tileset firstgid="1" name="f" tilewidth="32" tileheight="32" margin="20" spacing="2">'
            '<image source="wide.png" width="106" height="106"/></tileset>',
        )
    ],
}


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
@pytest.mark.parametrize("form", DRAWN)
def test_it_is_drawn_as_tiled_draws_it(tmp_path, form):
    picture(tmp_path / "wide.png", (106, 106))
    venue = load_venue(make(tmp_path, *DRAWN[form]))
    assert share_unlike_tiled(venue, tmp_path, ("collision", "people")) == 0
