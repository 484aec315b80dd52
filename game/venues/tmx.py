"""A .tmx file, checked and read into sprites and objects. Groups are folded into their layers."""

import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues import limits
from game.venues.faults import Fault, VenueError, each, locating_faults
from game.venues.fields import Properties, colour, flag, number, whole
from game.venues.folder import VenueFolder
from game.venues.room import WHITE, AnimationFrame, MapPoint, MapRect, MapSprite, Rgb
from game.venues.tile_data import read_cells
from game.venues.tilesets import LAST_TILE, Tile, read_image, read_tilesets

_SHAPES = ("point", "ellipse", "polygon", "polyline", "text", "capsule")
_ELLIPSE_CORNERS = 16


@dataclass(frozen=True)
class MapObject:
    """An object on the map."""

    label: str  # how a fault names it
    name: str
    kind: str  # its class
    shape: str
    outline: tuple[MapPoint, ...]
    fields: Properties
    visible: bool
    on_collision_layer: bool
    sprite: MapSprite | None


@dataclass(frozen=True)
class MapLayer:
    sprites: tuple[MapSprite, ...] = ()  # of a tile or image layer
    objects: tuple[MapObject, ...] = ()


@dataclass(frozen=True)
class Map:
    size: tuple[int, int]
    tile_width: int
    background: Rgb | None
    fields: Properties
    layers: tuple[MapLayer, ...]  # in drawing order


@dataclass(frozen=True)
class LayerStyle:
    """What a layer has of its own and from the groups around it."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: Rgb = WHITE
    visible: bool = True
    collision: bool = False


def read_map(folder: VenueFolder, file: Path) -> Map:
    root = folder.xml(file, "map")
    with locating_faults(file, "the map"):
        if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
            raise VenueError(
                f"{quoted(orientation)} maps are not supported; in Map > Map Properties, set Orientation to Orthogonal"
            )
        if flag(root.attrib, "infinite"):
            raise VenueError("infinite maps are not supported; in Map > Map Properties, untick Infinite")
        return _MapReader(root, folder, file).read()


def try_image(path: Path) -> None:
    """Decode an image whose size has been checked, as the screen will."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its greeting has no place in a command's output
    import pygame

    try:
        pygame.image.load(path)
    except (pygame.error, OSError) as error:
        raise VenueError(Fault(f"the image is damaged ({error})", path)) from None


class _MapReader:
    def __init__(self, root: Element, folder: VenueFolder, file: Path) -> None:
        self._root, self._folder, self._file = root, folder, file
        self._columns, self._tile_width = _extent(root, "width")
        self._rows, self._tile_height = _extent(root, "height")
        self._tiles = read_tilesets(root, folder, file)
        self._tile = cache(lambda gid: self._tiles[gid & LAST_TILE].flipped(gid))
        self._placed = 0

    def read(self) -> Map:
        nodes = list(_layers(self._root, LayerStyle(), self._file))
        limits.at_most(len(nodes), limits.LAYERS, "layers")
        limits.at_most(sum(len(node.findall("object")) for node, _ in nodes), limits.OBJECTS, "objects")
        layers = []
        for node, style in nodes:
            with locating_faults(self._file, _layer_name(node)):
                layers.append(self._layer(node, style))
            limits.at_most(self._placed, limits.PLACED_TILES, "tiles placed")
        size = self._columns * self._tile_width, self._rows * self._tile_height
        background = colour(self._root.attrib, "backgroundcolor")
        return Map(size, self._tile_width, background, _properties(self._root), tuple(layers))

    def _layer(self, node: Element, style: LayerStyle) -> MapLayer:
        if node.tag == "objectgroup":
            return MapLayer(objects=tuple(each(lambda thing: self._object(thing, style), node.findall("object"))))
        sprites = tuple(self._placed_tiles(node, style) if node.tag == "layer" else self._image(node, style))
        return MapLayer(sprites if style.visible else ())

    def _cells(self, node: Element) -> list[int]:
        width, height = self._columns, self._rows
        if (whole(node.attrib, "width", width), whole(node.attrib, "height", height)) != (width, height):
            raise VenueError(f"it is not the size of the map, {width}x{height}")
        cells = read_cells(node.find("data"), width * height)
        if len(cells) != width * height:
            amount = "too few" if len(cells) < width * height else "too many"
            raise VenueError(f"it has {amount} tiles for a map of {width}x{height}")
        for place, cell in enumerate(cells):
            if cell & LAST_TILE and cell & LAST_TILE not in self._tiles:
                raise VenueError(f"tile {cell & LAST_TILE}, at {place % width}, {place // width}, is in no tileset")
        self._placed += len(cells) - cells.count(0)
        return cells

    def _placed_tiles(self, node: Element, style: LayerStyle) -> Iterator[MapSprite]:
        cells = self._cells(node)
        across, down = (-1 if word in self._root.get("renderorder", "") else 1 for word in ("left", "up"))
        for row in range(self._rows)[::down]:
            for column in range(self._columns)[::across]:
                if (gid := cells[row * self._columns + column]) & LAST_TILE:
                    tile = self._tile(gid)
                    x = style.x + tile.offset[0] + column * self._tile_width
                    y = style.y + tile.offset[1] + (row + 1) * self._tile_height - tile.size[1]
                    yield MapSprite(tile.frames, MapRect(x, y, *tile.size), 0, style.opacity, style.tint)

    def _image(self, node: Element, style: LayerStyle) -> Iterator[MapSprite]:
        if (image := node.find("image")) is None or image.get("source") == "":
            return
        if flag(node.attrib, "repeatx") or flag(node.attrib, "repeaty"):
            raise VenueError(
                "repeating images are not supported; in the layer's properties, untick Repeat X and Repeat Y"
            )
        picture = read_image(image, self._folder, self._file)
        box = MapRect(style.x, style.y, *picture.area[2:])
        yield MapSprite((AnimationFrame(picture),), box, 0, style.opacity, style.tint)

    def _object(self, node: Element, style: LayerStyle) -> MapObject:
        given = node.attrib
        name = given.get("name", "").strip()
        label = f"object {given.get('id', '?')[:12]}" + (f" {quoted(name)}" if name else "")
        with locating_faults(thing=label):
            if "template" in given:
                raise VenueError(
                    "templates are not supported; in Tiled, right-click the object and choose Detach, "
                    "or tick Detach templates under Preferences > Export Options and export the map"
                )
            shape, outline, sprite = self._place(node, style)
            visible = flag(given, "visible", True) and style.visible
        kind = (given.get("type") or given.get("class", "")).strip().lower()
        return MapObject(label, name, kind, shape, outline, _properties(node), visible, style.collision, sprite)

    def _place(self, node: Element, style: LayerStyle) -> tuple[str, tuple[MapPoint, ...], MapSprite | None]:
        """An object's shape, its outline on the map, and its sprite if it is a prop."""
        given = node.attrib
        gid = whole(given, "gid", 0, high=2**32 - 1)
        opacity = style.opacity * number(given, "opacity", 1, 0, 1)
        x, y, degrees = (number(given, name, 0) for name in ("x", "y", "rotation"))
        box = MapRect(0, 0, number(given, "width", 0, low=0), number(given, "height", 0, low=0))
        sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))

        def on_map(point: MapPoint) -> MapPoint:
            across, down = point
            return round(x + across * cos - down * sin + style.x, 3), round(y + across * sin + down * cos + style.y, 3)

        if not gid & LAST_TILE:
            shape = next((child for child in node if child.tag in _SHAPES), Element("rectangle"))
            return shape.tag, tuple(map(on_map, _outline(shape, box))), None
        if gid & LAST_TILE not in self._tiles:
            raise VenueError(f"its tile, {gid & LAST_TILE}, is in no tileset")
        tile = self._tile(gid)
        box = _prop_box(tile, box)
        centre = on_map(box.centre)
        drawn = replace(box, x=centre[0] - box.width / 2, y=centre[1] - box.height / 2)
        return "rectangle", tuple(map(on_map, box.corners)), MapSprite(tile.frames, drawn, degrees, opacity, style.tint)


def _extent(root: Element, side: str) -> tuple[int, int]:
    """How many tiles lie along this side of the map, and the pixels of each."""
    count = whole(root.attrib, side, low=1, high=limits.MAP_TILES)
    tile = whole(root.attrib, f"tile{side}", None, *limits.TILE_PIXELS)
    limits.at_most(count * tile, limits.MAP_PIXELS, f"pixels in the map's {side}")
    return count, tile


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


def _prop_box(tile: Tile, box: MapRect) -> MapRect:
    """From the prop's own position, before it is turned."""
    width, height = box.width or tile.size[0], box.height or tile.size[1]
    x = width * (tile.offset[0] / tile.size[0] - tile.anchor[0])
    y = height * (tile.offset[1] / tile.size[1] - tile.anchor[1])
    return MapRect(x, y, width, height)


def _outline(shape: Element, box: MapRect) -> list[MapPoint]:
    if shape.tag == "point":
        return [(box.x, box.y)]
    if shape.tag in ("polygon", "polyline"):
        return _corners(shape.get("points", ""))
    if shape.tag == "ellipse":
        x, y = box.centre
        turns = (math.tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
        return [(x + box.width / 2 * math.cos(turn), y + box.height / 2 * math.sin(turn)) for turn in turns]
    return box.corners


def _corners(text: str) -> list[MapPoint]:
    pairs = text.split()
    limits.at_most(len(pairs), limits.COLLISION_CORNERS, "corners")
    if len(pairs) < 2:
        raise VenueError("it needs at least two corners")
    corners = ({"a corner's x": x, "a corner's y": y} for x, _, y in (pair.partition(",") for pair in pairs))
    return [(number(corner, "a corner's x"), number(corner, "a corner's y")) for corner in corners]


def _properties(node: Element) -> Properties:
    return {
        re.sub(r"[ -]", "_", given.get("name", "").strip().lower()): value
        for given in node.findall("properties/property")
        if (value := given.get("value", given.text or "").strip())
    }
