"""Checks a .tmx file and restates it in the one plain form that pytmx reads correctly.

pytmx ignores groups, `class` and hidden parents, trusts every size and inflates any layer. In the plain form groups
are folded into their layers, layers are numbered in drawing order, tiles are CSV and properties are text.
"""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues import limits
from game.venues.faults import VenueError, each, locating_faults
from game.venues.fields import colour, flag, number, whole
from game.venues.folder import VenueFolder
from game.venues.room import WHITE, Rgb
from game.venues.tilesets import LAST_TILE, add, add_image, add_tilesets

OWN = "own:"  # before a property's name, so that none can clash with an attribute in pytmx

_LAYER_FORMAT = "in Map > Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed)"
_FLIPS = 0b111 << 29
_SHAPES = ("point", "ellipse", "polygon", "polyline", "text", "capsule")


@dataclass(frozen=True)
class LayerStyle:
    """What a layer has of its own and from the groups around it."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: Rgb = WHITE
    visible: bool = True
    collision: bool = False


@dataclass(frozen=True)
class PlainMap:
    root: Element
    tiles: set[int]
    styles: list[LayerStyle]  # by the layer's id


def read_document(folder: VenueFolder, file: Path) -> PlainMap:
    root = folder.xml(file, "map")
    with locating_faults(file, "the map"):
        plain = _plain_map(root)
        layers = list(_layers(root, LayerStyle(), file))
        limits.at_most(len(layers), limits.LAYERS, "layers")
        limits.at_most(sum(len(node.findall("object")) for node, _ in layers), limits.OBJECTS, "objects")
        tiles = add_tilesets(plain, root, folder, file)
        placed = 0
        for index, (node, _) in enumerate(layers):
            with locating_faults(file, _layer_name(node)):
                if node.tag == "layer":
                    placed += _add_tiles(add(plain, "layer", id=index, **plain.attrib), node, tiles)
                elif node.tag == "objectgroup":
                    _add_objects(add(plain, "objectgroup", id=index), node, tiles)
                elif (image := node.find("image")) is not None and image.get("source") != "":
                    _add_image_layer(add(plain, "imagelayer", id=index), node, image, folder, file)
            limits.at_most(placed, limits.PLACED_TILES, "tiles placed")
    return PlainMap(plain, tiles, [style for _, style in layers])


def _plain_map(root: Element) -> Element:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise VenueError(
            f"{quoted(orientation)} maps are not supported; in Map > Map Properties, set Orientation to Orthogonal"
        )
    if flag(root.attrib, "infinite"):
        raise VenueError("infinite maps are not supported; in Map > Map Properties, untick Infinite")
    plain = Element("map", renderorder=root.get("renderorder", "right-down"))
    for side in ("width", "height"):
        count = whole(root.attrib, side, low=1, high=limits.MAP_TILES)
        tile = whole(root.attrib, f"tile{side}", None, *limits.TILE_PIXELS)
        limits.at_most(count * tile, limits.MAP_PIXELS, f"pixels in the map's {side}")
        plain.attrib.update({side: str(count), f"tile{side}": str(tile)})
    if colour(root.attrib, "backgroundcolor"):
        plain.set("backgroundcolor", root.attrib["backgroundcolor"])
    _add_properties(plain, root)
    return plain


def _layers(parent: Element, outer: LayerStyle, file: Path) -> Iterator[tuple[Element, LayerStyle]]:
    for node in parent:
        if node.tag in ("group", "layer", "objectgroup", "imagelayer"):
            with locating_faults(file, _layer_name(node)):
                style = _style(node, outer)
            yield from _layers(node, style, file) if node.tag == "group" else [(node, style)]


def _style(node: Element, outer: LayerStyle) -> LayerStyle:
    given = node.attrib
    if given.get("mode", "normal") != "normal":
        raise VenueError("blend modes are not supported; in the layer's properties, set Blend Mode to Normal")
    red, green, blue = (a * b // 255 for a, b in zip(outer.tint, colour(given, "tintcolor") or WHITE, strict=True))
    return LayerStyle(
        outer.x + number(given, "offsetx", 0),
        outer.y + number(given, "offsety", 0),
        outer.opacity * number(given, "opacity", 1, 0, 1),
        (red, green, blue),
        outer.visible and flag(given, "visible", True),
        outer.collision or any(given.get(key, "").strip().lower().startswith("collision") for key in ("name", "class")),
    )


def _layer_name(node: Element) -> str:
    return f"layer {quoted(node.get('name', ''))}"


def _add_tiles(layer: Element, node: Element, tiles: set[int]) -> int:
    width, height = int(layer.attrib["width"]), int(layer.attrib["height"])
    if (whole(node.attrib, "width", width), whole(node.attrib, "height", height)) != (width, height):
        raise VenueError(f"it is not the size of the map, {width}x{height}")
    cells = _cells(node.find("data"), width * height)
    if len(cells) != width * height:
        amount = "too few" if len(cells) < width * height else "too many"
        raise VenueError(f"it has {amount} tiles for a map of {width}x{height}")
    for place, cell in enumerate(cells):
        if cell & LAST_TILE and cell & LAST_TILE not in tiles:
            raise VenueError(f"tile {cell & LAST_TILE}, at {place % width}, {place // width}, is in no tileset")
    add(layer, "data", encoding="csv").text = ",".join(str(_tile(cell)) for cell in cells)
    return len(cells) - cells.count(0)


def _tile(cell: int) -> int:
    """Without the bit that turns hexagons, which Tiled may leave set."""
    return cell & (_FLIPS | LAST_TILE) if cell & LAST_TILE else 0


def _cells(data: Element | None, count: int) -> list[int]:
    if data is None:
        raise VenueError("it has no tile data")
    if data.find("chunk") is not None:
        raise VenueError("it is saved in chunks; in Map > Map Properties, untick Infinite")
    encoding, compression, text = data.get("encoding", "XML"), data.get("compression", ""), data.text or ""
    if encoding not in ("csv", "base64") or compression not in ("", "zlib", "gzip"):
        raise VenueError(f"the format {quoted(compression or encoding)} is not supported; {_LAYER_FORMAT}")
    if encoding == "csv":
        cells = [cell.strip() for cell in text.split(",", count + 1)[: count + 1]]
        for cell in cells:
            if not re.fullmatch(r"[0-9]{1,10}", cell) or int(cell) >= 2**32:
                raise VenueError(f"its tile data is damaged: {quoted(cell)} is not a tile number")
        return list(map(int, cells))
    try:
        packed = base64.b64decode("".join(text.split()), validate=True)
        if compression:
            inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
            packed = inflater.decompress(packed, 4 * (count + 1))
            if len(packed) <= 4 * count and not inflater.eof:
                raise ValueError("it is cut short")
        return [cell for (cell,) in struct.iter_unpack("<L", packed[: 4 * (count + 1)])]
    except (ValueError, zlib.error, struct.error) as error:
        raise VenueError(f"its tile data is damaged ({error})") from None


def _add_image_layer(layer: Element, node: Element, image: Element, folder: VenueFolder, file: Path) -> None:
    if flag(node.attrib, "repeatx") or flag(node.attrib, "repeaty"):
        raise VenueError("repeating images are not supported; in the layer's properties, untick Repeat X and Repeat Y")
    added = add_image(layer, image, folder, file)
    layer.attrib.update(width=added.attrib["width"], height=added.attrib["height"])


def _add_objects(layer: Element, node: Element, tiles: set[int]) -> None:
    def add_one(thing: Element) -> None:
        name = thing.get("name", "").strip()
        label = f"object {thing.get('id', '?')[:12]}" + (f" {quoted(name)}" if name else "")
        with locating_faults(thing=label):
            _describe(add(layer, "object", name=name, label=label), thing, tiles)

    each(add_one, node.findall("object"))


def _describe(plain: Element, node: Element, tiles: set[int]) -> None:
    given = node.attrib
    if "template" in given:
        raise VenueError(
            "templates are not supported; in Tiled, right-click the object and choose Detach, "
            "or tick Detach templates under Preferences > Export Options and export the map"
        )
    shape = next((child for child in node if child.tag in _SHAPES), None)
    tile = _tile(whole(given, "gid", 0, high=2**32 - 1))
    if tile and tile & LAST_TILE not in tiles:
        raise VenueError(f"its tile, {tile & LAST_TILE}, is in no tileset")
    values = {
        "type": (given.get("type") or given.get("class", "")).strip().lower(),
        "shape": "rectangle" if shape is None or tile else shape.tag,
        "gid": tile,
        "visible": flag(given, "visible", True),
        "opacity": number(given, "opacity", 1, 0, 1),
        **{name: number(given, name, 0) for name in ("x", "y", "rotation")},
        **{name: number(given, name, 0, low=0) for name in ("width", "height")},
    }
    plain.attrib.update({name: str(value) for name, value in values.items()})
    if shape is not None and values["shape"] in ("polygon", "polyline"):
        add(plain, shape.tag, points=_points(shape.get("points", "")))
    _add_properties(plain, node)


def _points(text: str) -> str:
    pairs = text.split()
    limits.at_most(len(pairs), limits.COLLISION_CORNERS, "corners")
    if len(pairs) < 2:
        raise VenueError("it needs at least two corners")
    corners = (dict(zip(("a corner's x", "a corner's y"), pair.partition(",")[::2], strict=True)) for pair in pairs)
    return " ".join(",".join(str(number(corner, axis)) for axis in corner) for corner in corners)


def _add_properties(plain: Element, node: Element) -> None:
    properties = add(plain, "properties")
    for given in node.findall("properties/property"):
        if value := given.get("value", given.text or "").strip():
            name = re.sub(r"[ -]", "_", given.get("name", "").strip().lower())
            add(properties, "property", name=OWN + name, value=value)
