"""A small home-made venue to spoil and vary."""

import base64
import gzip
import struct
import zlib
from functools import cache

import pygame
import pytest

from game.venues.faults import VenueError
from game.venues.loading import load_venue

WIDTH, HEIGHT = 12, 8
FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29
CELLS = [1 + place % 4 | (place // 4 % 8) << 29 for place in range(WIDTH * HEIGHT)]  # every tile under every flip
CSV = f'<data encoding="csv">\n{",".join(map(str, CELLS))}\n</data>'

TILESET = """<tileset name="floor" tilewidth="32" tileheight="32" tilecount="4" columns="2">
 <image source="floor.png" width="64" height="64"/>
 <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile>
</tileset>"""
EXTERNAL = '<tileset firstgid="1" source="floor.tsx"/>'
PROPS = '<objectgroup name="props"><object id="1" gid="5" x="40" y="90" width="20" height="40"/></objectgroup>'
WALL = '<object id="2" name="wall" x="180" y="0" width="20" height="180"/>'
ADA = '<property name="level" type="int" value="2"/>'
AMBIENT = '<property name="ambient" value="#e0e0e0"/>'
MAP = f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{WIDTH}" height="{HEIGHT}"
 tilewidth="32" tileheight="32" infinite="0">
<properties><property name="game" value="royal"/><property name="title" value="Café Zoë"/>{AMBIENT}</properties>
{EXTERNAL}
<tileset firstgid="5" name="props" tilewidth="20" tileheight="40" tilecount="1" columns="0">
 <tile id="0"><image source="palm.png" width="20" height="40"/></tile>
</tileset>
<layer name="floor" width="{WIDTH}" height="{HEIGHT}">{CSV}</layer>
{PROPS}
<objectgroup name="collision">{WALL}</objectgroup>
<objectgroup name="people">
 <object id="3" name="ada" type="opponent" x="300" y="60"><properties>{ADA}</properties><point/></object>
 <object id="4" name="zoë" type="opponent" x="300" y="200"><properties>
  <property name="level" type="int" value="4"/><property name="champion" type="bool" value="true"/>
  <property name="rules" value="target=11, ace_high=true"/><property name="style" value="sweeper"/>
 </properties><point/></object>
 <object id="5" name="max" type="host" x="100" y="60"><point/></object>
 <object id="6" type="spawn" x="60" y="150"><point/></object>
 <object id="7" type="exit" x="20" y="220" width="60" height="30"/>
 <object id="8" type="light" x="0" y="0" width="100" height="80">
  <properties><property name="colour" type="color" value="#ff804020"/></properties><ellipse/>
 </object>
</objectgroup>
</map>
"""
CAST = """[ada]
name = "Ada"
greeting = ["Hello.", "Good day."]

["zoë"]
name = "Zoë <b>{0}"
win = "Mine."

[max]
name = "Max"
explains = ["Courts count."]
"""


@cache
def _gradient(size):
    """Any wrong cut or flip of it shows."""
    pixels = (part % 256 for y in range(size[1]) for x in range(size[0]) for part in (x * 3, y * 3, 90))
    return pygame.image.frombytes(bytes(pixels), size, "RGB")


def picture(path, size):
    pygame.image.save(_gradient(size), path)


def make(folder, *swaps, cast=CAST, tileset=TILESET):
    """Each swap is a piece of the map's text and what to put there."""
    text = MAP
    for old, new in swaps:
        assert old in text, old
        text = text.replace(old, new)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (("room.tmx", text), ("floor.tsx", tileset), ("cast.toml", cast)):
        (folder / name).write_text(content, encoding="utf-8")
    for name, size in (("floor.png", (64, 64)), ("palm.png", (20, 40))):
        if not (folder / name).exists():
            picture(folder / name, size)
    return folder


def ada_has(**values):
    given = {"level": 2, **values}
    return ADA, "".join(f'<property name="{name}" value="{value}"/>' for name, value in given.items())


def packed(compression, data=None):
    data = struct.pack(f"<{len(CELLS)}L", *CELLS) if data is None else data
    squeeze = {"zlib": zlib.compress, "gzip": gzip.compress}.get(compression, bytes)
    named = f' compression="{compression}"' if compression else ""
    return CSV, f'<data encoding="base64"{named}>\n   {base64.b64encode(squeeze(data)).decode()}\n  </data>'


def tile_layer(attributes, cells):
    """`cells` gives a tile for each column and row that has one."""
    tiles = (cells.get((column, row), 0) for row in range(HEIGHT) for column in range(WIDTH))
    data = f'<data encoding="csv">{",".join(map(str, tiles))}</data>'
    return f'<layer {attributes} width="{WIDTH}" height="{HEIGHT}">{data}</layer>'


def chunk(x, y, side, cells, form="csv"):
    if form == "csv":
        text = ",".join(map(str, cells))
    elif form == "xml":
        text = "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells)
    else:
        text = base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}L", *cells))).decode()
    return f'<chunk x="{x}" y="{y}" width="{side}" height="{side}">{text}</chunk>'


def infinite(form="csv", left=0, top=0, more=""):
    """The swaps that save the floor in chunks, beginning at this column and row."""
    floor = {(left + place % WIDTH, top + place // WIDTH): cell for place, cell in enumerate(CELLS)}
    corners = sorted({(x // 16 * 16, y // 16 * 16) for x, y in floor})
    chunks = (chunk(x, y, 16, [floor.get((x + n % 16, y + n // 16), 0) for n in range(256)], form) for x, y in corners)
    encoding = {"csv": 'encoding="csv"', "xml": "", "zlib": 'encoding="base64" compression="zlib"'}[form]
    return [
        (CSV, f"<data {encoding}>{''.join(chunks)}{more}</data>"),
        ('infinite="0"', 'infinite="1"'),
        (f'width="{WIDTH}" height="{HEIGHT}"', 'width="30" height="20"'),
        ("<objectgroup ", f'<objectgroup offsetx="{32 * left}" offsety="{32 * top}" '),
    ]


def properties(**values):
    given = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{given}</properties>"


def map_has(**values):
    title = '<property name="title"'
    return title, properties(**values).removeprefix("<properties>").removesuffix("</properties>") + title


def warnings(folder):
    return "\n".join(map(str, load_venue(folder).warnings))


def refusal(folder):
    with pytest.raises(VenueError) as caught:
        load_venue(folder)
    return str(caught.value)
