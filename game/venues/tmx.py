"""The one adapter over pytmx: a checked map in, sprites and objects out."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

# pytmx imports pygame, whose greeting has no place in a command's output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx

from game.venues import limits
from game.venues.document import PlainLayer, PlainMap, read_document
from game.venues.faults import VenueError
from game.venues.fields import Properties, colour, opacity_of
from game.venues.folder import VenueFolder
from game.venues.geometry import outline_of, rectangles_covering
from game.venues.layer_style import LayerStyle
from game.venues.objects import OWN
from game.venues.properties import PEOPLE
from game.venues.room import AnimationFrame, ImageRegion, MapPoint, MapRect, MapSprite, Rgb
from game.venues.tilesets import ANCHORS

_NIGHT = (14, 22, 33)
_PATCH = 256  # a repeating image is laid in patches of about this many pixels a side


@dataclass(frozen=True)
class MapObject:
    """An object on the map."""

    label: str  # how a fault names it
    place: int  # in its layer's list
    name: str
    kind: str  # its class
    shape: str
    outline: tuple[MapPoint, ...]
    degrees: float
    fields: Properties
    visible: bool
    on_collision_layer: bool
    sprite: MapSprite | None


@dataclass(frozen=True)
class MapLayer:
    style: LayerStyle
    sprites: tuple[MapSprite, ...] = ()  # of a tile or image layer
    blocked: tuple[MapRect, ...] = ()  # by its tiles
    objects: tuple[MapObject, ...] = ()  # in drawing order


@dataclass(frozen=True)
class Map:
    size: tuple[int, int]
    tile_width: int
    background: Rgb
    fields: Properties
    layers: tuple[MapLayer, ...]  # in drawing order


def read_map(folder: VenueFolder, file: Path, literally: bool = False) -> Map:
    return _Reader(read_document(folder, file, literally)).read()


@dataclass(frozen=True)
class _TileArt:
    frames: tuple[AnimationFrame, ...]
    size: tuple[int, int]
    tileset: Any

    def within(self, box: MapRect) -> MapRect:
        """Where it is drawn when it is given this box, by its tileset's fill mode and offset."""
        across, down = box.width / self.size[0], box.height / self.size[1]
        width, height = box.width, box.height
        if self.tileset.fillmode != "stretch":
            across = down = min(across, down)
            width, height = self.size[0] * across, self.size[1] * down
        x = box.x + (box.width - width) / 2 + int(self.tileset.offset[0]) * across
        y = box.y + (box.height - height) / 2 + int(self.tileset.offset[1]) * down
        return MapRect(x, y, width, height)


class _Reader:
    def __init__(self, document: PlainMap) -> None:
        self._document = document
        self._map = tiled = pytmx.TiledMap()
        tiled.filename = ""
        # pytmx finds a picture only for the tiles it has met, and may meet one only flipped.
        for number in sorted(document.tiles):
            tiled.register_gid(number)
        tiled.invert_y = False
        tiled.parse_xml(document.root)
        self._layers = [(layer, document.layers[layer.id]) for layer in sorted(tiled.layers, key=lambda one: one.id)]
        self._flips = {gid: flips for variants in tiled.gidmap.values() for gid, flips in variants}
        self._tiles: dict[int, _TileArt] = {}
        self._laid = sum(len(plain.cells) for plain in document.layers)

    def read(self) -> Map:
        tiled = self._map
        area = MapRect(0, 0, tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight)
        if self._document.infinite:
            area = self._painted_area() or area
        size = math.ceil(area.width), math.ceil(area.height)
        self._check_size(*size)
        layers = tuple(
            self._layer(layer, plain, replace(plain.style, x=plain.style.x - area.x, y=plain.style.y - area.y), size)
            for layer, plain in self._layers
        )
        return Map(size, tiled.tilewidth, _background(tiled.background_color), _fields(tiled), layers)

    def _painted_area(self) -> MapRect | None:
        """An infinite map's room: its tiles and images, or else its props, and any place that lies beyond them."""
        boxes: list[MapRect] = []
        objects: list[MapObject] = []
        for layer, plain in self._layers:
            style = plain.style
            if isinstance(layer, pytmx.TiledObjectGroup):
                objects += (self._object(thing, style) for thing in layer)
            elif plain.cells:
                cells = MapRect.around(tuple(plain.cells))
                boxes.append(self._in_pixels(replace(cells, width=cells.width + 1, height=cells.height + 1), style))
            elif style.visible and not any(plain.repeats):
                boxes.append(MapRect(style.x, style.y, layer.width, layer.height))
        boxes = boxes or [MapRect.around(obj.outline) for obj in objects if obj.sprite and obj.visible]
        if not boxes:
            return None
        painted, margin = _around(boxes), self._map.tilewidth
        places = (MapRect.around(obj.outline) for obj in objects if obj.kind in (*PEOPLE, "spawn", "exit"))
        return _around([painted, *(box.grown(margin) for box in places if not box.overlaps(painted))])

    def _check_size(self, width: int, height: int) -> None:
        columns, rows = math.ceil(width / self._map.tilewidth), math.ceil(height / self._map.tileheight)
        try:
            limits.at_most(max(columns, rows), limits.MAP_TILES, "tiles along a side")
            limits.at_most(columns * rows, limits.MAP_AREA, "tiles in its area")
            limits.at_most(max(width, height), limits.MAP_PIXELS, "pixels along a side")
        except VenueError as error:
            mend = "erase what lies far from the room" if self._document.infinite else "use Map > Resize Map"
            raise VenueError(f"{error}; it spans {columns:,} by {rows:,} tiles, so {mend}") from None

    def _layer(self, layer: Any, plain: PlainLayer, style: LayerStyle, size: tuple[int, int]) -> MapLayer:
        if isinstance(layer, pytmx.TiledObjectGroup):
            things = layer if layer.draworder == "index" else sorted(layer, key=lambda thing: thing.y)
            return MapLayer(style, objects=tuple(self._object(thing, style) for thing in things))
        blocked = tuple(self._in_pixels(cells, style) for cells in rectangles_covering(plain.blocked))
        if not style.visible:
            return MapLayer(style, blocked=blocked)
        if plain.cells:
            return MapLayer(style, tuple(self._placed_tiles(layer, plain, style)), blocked)
        return MapLayer(style, tuple(self._laid_image(layer, plain, style, size)))

    def _in_pixels(self, cells: MapRect, style: LayerStyle) -> MapRect:
        width, height = self._map.tilewidth, self._map.tileheight
        return MapRect(
            style.x + cells.x * width, style.y + cells.y * height, cells.width * width, cells.height * height
        )

    def _laid_image(self, layer: Any, plain: PlainLayer, style: LayerStyle, size: MapPoint) -> Iterator[MapSprite]:
        times, starts = [], []
        sides = int(layer.width), int(layer.height)
        for repeats, start, side, length in zip(plain.repeats, (style.x, style.y), sides, size, strict=True):
            times.append(math.ceil(_PATCH / side) if repeats else 1)
            step, first = side * times[-1], start % -side
            starts.append([first + n * step for n in range(math.ceil((length - first) / step))] if repeats else [start])
        self._laid += len(starts[0]) * len(starts[1]) - 1
        limits.at_most(self._laid, limits.PLACED_TILES, "tiles placed")
        file = self._document.images[int(layer.source)]
        picture = ImageRegion(file, (0, 0, *sides), clear=_colour(layer.trans), times=(times[0], times[1]))
        for y in starts[1]:
            for x in starts[0]:
                box = MapRect(x, y, sides[0] * times[0], sides[1] * times[1])
                yield MapSprite((AnimationFrame(picture),), box, 0, style.opacity, style.tint)

    def _placed_tiles(self, layer: Any, plain: PlainLayer, style: LayerStyle) -> Iterator[MapSprite]:
        width, height = self._map.tilewidth, self._map.tileheight
        boxes = {gid: self._on_a_cell(self._tile(gid)) for gid in set(layer.data[0])}
        for (column, row), gid in zip(plain.cells, layer.data[0], strict=True):
            box = boxes[gid]
            box = MapRect(style.x + column * width + box.x, style.y + (row + 1) * height + box.y, box.width, box.height)
            yield MapSprite(self._tiles[gid].frames, box, 0, style.opacity, style.tint)

    def _on_a_cell(self, art: _TileArt) -> MapRect:
        """From the cell's bottom left corner."""
        grid = self._map.tilewidth, self._map.tileheight
        width, height = grid if art.tileset.tilerendersize == "grid" else art.size
        box = art.within(MapRect(0, -height, width, height))
        if not art.frames[0].picture.transposed:
            return box
        x, y = (middle + (height - width) / 2 for middle in box.centre)
        return MapRect(x - box.height / 2, y - box.width / 2, box.height, box.width)

    def _tile(self, gid: int) -> _TileArt:
        if gid not in self._tiles:
            tiled, flips = self._map, self._flips[gid]
            plain = tiled.register_gid(tiled.tiledgidmap[gid])
            steps = (tiled.get_tile_properties_by_gid(plain) or {}).get("frames") or [(plain, 0)]
            transposed, mirrors = bool(flips.flipped_diagonally), (flips.flipped_horizontally, flips.flipped_vertically)
            frames = tuple(
                AnimationFrame(replace(self._picture(shown), transposed=transposed).mirrored(*mirrors), duration)
                for shown, duration in steps
            )
            self._tiles[gid] = _TileArt(frames, self._picture(plain).area[2:], tiled.get_tileset_from_gid(gid))
        return self._tiles[gid]

    def _picture(self, gid: int) -> ImageRegion:
        source, area, _ = self._map.images[gid]
        clear = getattr(self._map.get_tileset_from_gid(gid), "trans", None)
        if area is None:
            tile = self._map.get_tile_properties_by_gid(gid)
            area, clear = tuple(int(tile[key]) for key in ("x", "y", "width", "height")), tile["trans"]
        return ImageRegion(self._document.images[int(source)], area, clear=_colour(clear))

    def _object(self, thing: Any, style: LayerStyle) -> MapObject:
        box, sprite = MapRect(thing.x, thing.y, thing.width, thing.height), None

        def place(point: MapPoint) -> MapPoint:
            ((x, y),) = pytmx.pytmx.rotate([pytmx.pytmx.Point(*point)], thing, thing.rotation)
            return round(x + style.x, 3), round(y + style.y, 3)

        if thing.gid:
            frames, box = self._prop(thing)
            x, y = place(box.centre)
            drawn = replace(box, x=x - box.width / 2, y=y - box.height / 2)
            sprite = MapSprite(frames, drawn, thing.rotation, style.opacity * thing.opacity, style.tint)
        outline = thing.points if thing.shape.startswith("poly") else outline_of(thing.shape, box)
        return MapObject(
            thing.label,
            int(thing.place),
            thing.name,
            thing.type,
            thing.shape,
            tuple(map(place, outline)),
            thing.rotation,
            _fields(thing),
            style.visible and thing.visible,
            style.collision,
            sprite,
        )

    def _prop(self, thing: Any) -> tuple[tuple[AnimationFrame, ...], MapRect]:
        art = self._tile(thing.gid)
        width, height = thing.width or art.size[0], thing.height or art.size[1]
        across, down = ANCHORS[art.tileset.objectalignment]
        box = art.within(MapRect(thing.x - width * across, thing.y - height * down, width, height))
        if min(width, height) > 0:
            return art.frames, box
        # A size below zero mirrors it.
        frames = tuple(replace(frame, picture=frame.picture.mirrored(width < 0, height < 0)) for frame in art.frames)
        return frames, _around([box])


def _around(boxes: list[MapRect]) -> MapRect:
    return MapRect.around(tuple(corner for box in boxes for corner in box.corners))


def _colour(text: str | None) -> Rgb | None:
    return colour({"colour": text or ""}, "colour")


def _background(text: str | None) -> Rgb:
    opacity = opacity_of({"colour": text or ""}, "colour")
    parts = zip(_colour(text) or _NIGHT, _NIGHT, strict=True)
    red, green, blue = (round(part * opacity + night * (1 - opacity)) for part, night in parts)
    return red, green, blue


def _fields(element: Any) -> Properties:
    return {name.removeprefix(OWN): value for name, value in element.properties.items() if name.startswith(OWN)}
