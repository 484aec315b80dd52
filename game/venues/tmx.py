"""The one adapter over pytmx: a checked map in, sprites and objects out."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

# pytmx imports pygame, whose greeting has no place in a command's output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
import pytmx

from game.venues.document import OWN, LayerStyle, PlainMap, read_document
from game.venues.faults import Fault, VenueError
from game.venues.fields import Properties, colour
from game.venues.folder import VenueFolder
from game.venues.room import AnimationFrame, ImageRegion, MapPoint, MapRect, MapSprite, Rgb
from game.venues.tilesets import ANCHORS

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


def read_map(folder: VenueFolder, file: Path) -> Map:
    return _Reader(read_document(folder, file), file).read()


def try_image(path: Path) -> None:
    """Decode an image whose size has been checked, as the screen will."""
    try:
        pygame.image.load(path)
    except (pygame.error, OSError) as error:
        raise VenueError(Fault(f"the image is damaged ({error})", path)) from None


class _Reader:
    def __init__(self, document: PlainMap, file: Path) -> None:
        self._styles = document.styles
        self._map = tiled = pytmx.TiledMap()
        tiled.filename = str(file)
        # pytmx finds a picture only for the tiles it has met, and may meet one only flipped.
        for number in sorted(document.tiles):
            tiled.register_gid(number)
        tiled.invert_y = False
        tiled.parse_xml(document.root)
        self._flips = {gid: flips for variants in tiled.gidmap.values() for gid, flips in variants}
        self._tiles: dict[int, tuple[tuple[AnimationFrame, ...], Any]] = {}

    def read(self) -> Map:
        tiled = self._map
        layers = tuple(self._layer(layer) for layer in sorted(tiled.layers, key=lambda layer: layer.id))
        size = tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight
        return Map(size, tiled.tilewidth, _colour(tiled.background_color), _fields(tiled), layers)

    def _layer(self, layer: Any) -> MapLayer:
        style = self._styles[layer.id]
        if isinstance(layer, pytmx.TiledObjectGroup):
            return MapLayer(objects=tuple(self._object(thing, style) for thing in layer))
        if not style.visible:
            return MapLayer()
        if isinstance(layer, pytmx.TiledTileLayer):
            return MapLayer(tuple(self._placed_tiles(layer, style)))
        picture = ImageRegion(
            Path(layer.source), (0, 0, int(layer.width), int(layer.height)), clear=_colour(layer.trans)
        )
        box = MapRect(style.x, style.y, layer.width, layer.height)
        return MapLayer((MapSprite((AnimationFrame(picture),), box, 0, style.opacity, style.tint),))

    def _placed_tiles(self, layer: Any, style: LayerStyle) -> Iterator[MapSprite]:
        tiled = self._map
        across, down = (-1 if word in tiled.renderorder else 1 for word in ("left", "up"))
        for row in range(tiled.height)[::down]:
            for column in range(tiled.width)[::across]:
                if gid := layer.data[row][column]:
                    frames, tileset = self._tile(gid)
                    width, height = _size(frames[0].picture)
                    x = style.x + int(tileset.offset[0]) + column * tiled.tilewidth
                    y = style.y + int(tileset.offset[1]) + (row + 1) * tiled.tileheight - height
                    yield MapSprite(frames, MapRect(x, y, width, height), 0, style.opacity, style.tint)

    def _tile(self, gid: int) -> tuple[tuple[AnimationFrame, ...], Any]:
        if gid not in self._tiles:
            tiled, flips = self._map, self._flips[gid]
            plain = tiled.register_gid(tiled.tiledgidmap[gid])
            steps = (tiled.get_tile_properties_by_gid(plain) or {}).get("frames") or [(plain, 0)]
            turned = {
                "transposed": bool(flips.flipped_diagonally),
                "flip_x": bool(flips.flipped_horizontally),
                "flip_y": bool(flips.flipped_vertically),
            }
            frames = tuple(AnimationFrame(self._picture(shown, turned), duration) for shown, duration in steps)
            self._tiles[gid] = frames, tiled.get_tileset_from_gid(gid)
        return self._tiles[gid]

    def _picture(self, gid: int, turned: dict[str, bool]) -> ImageRegion:
        path, area, _ = self._map.images[gid]
        clear = getattr(self._map.get_tileset_from_gid(gid), "trans", None)
        if area is None:
            tile = self._map.get_tile_properties_by_gid(gid)
            area, clear = tuple(int(tile[key]) for key in ("x", "y", "width", "height")), tile["trans"]
        return ImageRegion(Path(path), area, clear=_colour(clear), **turned)

    def _object(self, thing: Any, style: LayerStyle) -> MapObject:
        visible = style.visible and thing.visible
        box, sprite = MapRect(thing.x, thing.y, thing.width, thing.height), None

        def place(point: MapPoint) -> MapPoint:
            ((x, y),) = pytmx.pytmx.rotate([pytmx.pytmx.Point(*point)], thing, thing.rotation)
            return round(x + style.x, 3), round(y + style.y, 3)

        if thing.gid:
            frames, box = self._prop(thing)
            x, y = place(box.centre)
            drawn = replace(box, x=x - box.width / 2, y=y - box.height / 2)
            sprite = MapSprite(frames, drawn, thing.rotation, style.opacity * thing.opacity, style.tint)
        outline = tuple(map(place, thing.points if thing.shape.startswith("poly") else _outline(thing.shape, box)))
        return MapObject(
            thing.label,
            thing.name,
            thing.type,
            thing.shape,
            outline,
            _fields(thing),
            visible,
            style.collision,
            sprite,
        )

    def _prop(self, thing: Any) -> tuple[tuple[AnimationFrame, ...], MapRect]:
        frames, tileset = self._tile(thing.gid)
        natural = _size(frames[0].picture)
        width, height = thing.width or natural[0], thing.height or natural[1]
        across, down = ANCHORS[tileset.objectalignment]
        x = thing.x + width * (int(tileset.offset[0]) / natural[0] - across)
        y = thing.y + height * (int(tileset.offset[1]) / natural[1] - down)
        return frames, MapRect(x, y, width, height)


def _outline(shape: str, box: MapRect) -> list[MapPoint]:
    if shape == "point":
        return [(box.x, box.y)]
    if shape == "ellipse":
        x, y = box.centre
        turns = (math.tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
        return [(x + box.width / 2 * math.cos(turn), y + box.height / 2 * math.sin(turn)) for turn in turns]
    right = box.x + box.width
    return [(box.x, box.y), (right, box.y), (right, box.bottom), (box.x, box.bottom)]


def _size(picture: ImageRegion) -> tuple[int, int]:
    _, _, width, height = picture.area
    return (height, width) if picture.transposed else (width, height)


def _colour(text: str | None) -> Rgb | None:
    return colour({"colour": text or ""}, "colour")


def _fields(element: Any) -> Properties:
    return {name.removeprefix(OWN): value for name, value in element.properties.items()}
