"""Checks a map's tilesets, and restates each as the embedded kind that pytmx reads correctly."""

import base64
from dataclasses import dataclass
from pathlib import Path
from typing import Final
from xml.etree.ElementTree import Element, SubElement

from game.engine.errors import quoted
from game.venues import limits
from game.venues.attributes import check_attributes
from game.venues.faults import Fault, VenueError, locating_faults, one_of, warn
from game.venues.fields import FAR, colour, whole
from game.venues.folder import VenueFolder, missing
from game.venues.images import svg_size
from game.venues.pictures import bitmaps, vector
from game.venues.pictures.drawing import page_of, self_contained
from game.venues.properties import check_class, check_properties, class_of, properties_of
from game.venues.room import ImageFile
from game.venues.tile_data import LAST_TILE

ANCHORS: Final = {
    "unspecified": (0, 1),
    **{
        row + column or "center": (across / 2, down / 2)
        for down, row in enumerate(("top", "", "bottom"))
        for across, column in enumerate(("left", "", "right"))
    },
}
"""By a tileset's object alignment: the point of a prop, in widths and heights, that its position gives."""

_CHOICES: Final = {
    "objectalignment": tuple(ANCHORS),
    "tilerendersize": ("tile", "grid"),
    "fillmode": ("stretch", "preserve-aspect-fit"),
}


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


@dataclass(frozen=True)
class TileNotes:
    """What a tileset says of one tile: its class, properties and shapes."""

    node: Element
    file: Path
    label: str


class Tilesets:
    """The map's own, and those that its templates bring."""

    def __init__(self, plain: Element, folder: VenueFolder) -> None:
        self.tiles: set[int] = set()  # the numbers of all there are
        self.notes: dict[int, TileNotes] = {}
        self.images: list[ImageFile] = []  # an image's source in the plain form is its place here
        self._plain, self._folder = plain, folder
        self._loaded: dict[Path | Element, tuple[int, set[int]]] = {}
        self._on_the_map: set[int] = set()
        self._firsts: list[int] = []
        self._lost_tiles: dict[int, VenueError] = {}  # for want of a file, which matters only if they are used
        self._lost_sets: dict[int, VenueError] = {}
        self._drawings: dict[Path, bytes] = {}

    def add_all(self, root: Element, file: Path) -> None:
        nodes = root.findall("tileset")
        limits.at_most(len(nodes), limits.TILESETS, "tilesets")
        with locating_faults(file, "a tileset"):
            firsts = [_first(node) for node in nodes]
            if len(set(firsts)) < len(firsts):
                raise VenueError("two tilesets begin at the same tile number; save the map again in Tiled")
        # Where an image has grown into the next tileset's numbers, the later tileset has them, as in Tiled.
        for node in sorted(nodes, key=_first):
            self._firsts.append(_first(node))
            if lost := self._missing(node, file, f"tileset {quoted(node.get('source', ''))}"):
                self._lost_sets[_first(node)] = lost
            else:
                self._add(node, self._home(node, file), _first(node), file)
        self._on_the_map = set(self.tiles)

    def require(self, tile: int, otherwise: str) -> None:
        """That a tile which the map uses is there."""
        number = tile & LAST_TILE
        if number not in self._on_the_map:
            raise self._why_absent(number) or VenueError(otherwise)

    def warn_of_losses(self) -> None:
        """Once it is known that the map uses none of them."""
        for error in (*self._lost_tiles.values(), *self._lost_sets.values()):
            for fault in error.faults:
                warn(f"{fault.cause}, or remove from the tileset what the map does not use", fault.file, fault.thing)

    def _why_absent(self, number: int) -> VenueError | None:
        first = max((first for first in self._firsts if first <= number), default=0)
        return self._lost_tiles.get(number) or self._lost_sets.get(first)

    def renumbered(self, tile: int, template: Element, file: Path) -> int:
        """A template's tile as the map numbers it. A template has a tileset of its own, which the map may lack."""
        number = tile & LAST_TILE
        earlier = [node for node in template.findall("tileset") if _first(node) <= number]
        if earlier:
            node = max(earlier, key=_first)
            home = self._home(node, file)
            if home not in self._loaded:
                self._firsts.append(max((0, *self.tiles, *self._lost_tiles, *self._firsts)) + 1)
                limits.at_most(len(self._firsts), limits.TILESETS, "tilesets")
                self._add(node, home, self._firsts[-1], file)
            first, known = self._loaded[home]
            if number - _first(node) in known and first + number - _first(node) <= LAST_TILE:
                return tile - _first(node) + first
            if lost := self._lost_tiles.get(first + number - _first(node)) or self._lost_sets.get(first):
                raise lost
        raise VenueError(f"its tile, {number}, is in no tileset; give the template another tile")

    def add_image(self, parent: Element, node: Element, file: Path) -> Element:
        """With its true size, which may no longer be the one that Tiled noted."""
        source = node.get("source")
        image: ImageFile = self._folder.find(source, file) if source else _embedded(node)
        if isinstance(image, Path) and image.suffix.lower() == ".svg":
            image = self._drawn(image)
        width, height = self._folder.image(image) if isinstance(image, Path) else self._folder.embedded_image(image)
        colour(node.attrib, "trans")
        self.images.append(image)
        return add(
            parent, "image", source=len(self.images) - 1, width=width, height=height, trans=node.get("trans", "")
        )

    def check_use(self, tile: int, painted: bool) -> None:
        """Warns of what its tileset says of it in vain. An object inherits from its tile; a painted cell cannot."""
        if notes := self.notes.get(tile & LAST_TILE):
            with locating_faults(notes.file, notes.label):
                if painted:
                    check_class(class_of(notes.node), ("collision",))
                    check_properties(properties_of(notes.node))
                if notes.node.find("objectgroup/object") is not None:
                    warn(
                        "shapes from the Tile Collision Editor are ignored; "
                        "draw them on a layer named collision, or give the tile the Class collision"
                    )

    def _drawn(self, file: Path) -> bytes:
        """An SVG as a PNG of its own size, which is how Tiled shows it."""
        if file not in self._drawings:
            root = self._folder.drawing(file)
            size, (width, height) = svg_size(root), page_of(root)
            with locating_faults(file):
                markup = self_contained(root, self._folder, file)
                fitted = f'<g transform="scale({size[0] / width} {size[1] / height})">{markup}</g>'
                _, self._drawings[file] = bitmaps.encoded(vector.drawn(fitted, size), b"")
        return self._drawings[file]

    def _missing(self, node: Element, file: Path, label: str) -> VenueError | None:
        """The refusal that it earns if the file that it names is not there."""
        with locating_faults(file, label):
            if not node.get("source") or self._folder.optional(node.attrib["source"], file):
                return None
        return VenueError(Fault(missing(node.attrib["source"]), file, label))

    def _home(self, node: Element, file: Path) -> Path | Element:
        with locating_faults(file, f"tileset {quoted(node.get('source', ''))}"):
            return self._folder.find(node.attrib["source"], file) if "source" in node.attrib else node

    def _add(self, node: Element, home: Path | Element, first: int, file: Path) -> None:
        if isinstance(home, Path):
            node, file = self._folder.xml(home, "tileset"), home
        label = f"tileset {quoted(node.get('name', ''))}"
        with locating_faults(file, label):
            if isinstance(home, Path):
                check_attributes(node)
            check_class(class_of(node), ())
            check_properties(properties_of(node))
            described = {whole(tile.attrib, "id"): tile for tile in node.findall("tile")}
            tiles = self._restate(node, described, first, file, label)
            self.tiles.update(first + tile for tile in tiles)
            limits.at_most(len(self.tiles), limits.KNOWN_TILES, "tiles in the tilesets")
        self._loaded[home] = first, tiles
        for number in tiles:
            self.notes.pop(first + number, None)
            if number in described:
                self.notes[first + number] = TileNotes(described[number], file, f"{label}, tile {number}")

    def _restate(self, node: Element, described: dict[int, Element], first: int, file: Path, label: str) -> set[int]:
        sheet = node.find("image")
        if sheet is not None and (lost := self._missing(sheet, file, label)):
            self._lost_sets[first] = lost
            return set()
        tileset = add(self._plain, "tileset", firstgid=first)
        for name, choices in _CHOICES.items():
            tileset.set(name, one_of(node.get(name, choices[0]), choices, name))
        for offset in node.findall("tileoffset")[:1]:
            add(tileset, "tileoffset", **{axis: whole(offset.attrib, axis, 0, low=-FAR) for axis in "xy"})
        if sheet is None:
            tiles = self._with_images(described, first, file, label)
        else:
            tiles = set(range(_add_sheet(tileset, node, self.add_image(tileset, sheet, file))))
        for number in sorted(tiles.intersection(described)):
            tile, given = add(tileset, "tile", id=number), described[number]
            if sheet is None:
                _crop(tile, given, self.add_image(tile, given.findall("image")[0], file))
            _add_animation(tile, given, tiles)
        return tiles

    def _with_images(self, described: dict[int, Element], first: int, file: Path, label: str) -> set[int]:
        """Those of a collection's tiles that can be drawn."""
        images = {number: image for number, tile in described.items() if (image := tile.find("image")) is not None}
        lost = {number: error for number, image in images.items() if (error := self._missing(image, file, label))}
        self._lost_tiles.update({first + number: error for number, error in lost.items()})
        for number in images.keys() - lost.keys():
            for frame in described[number].findall("animation/frame"):
                if error := lost.get(whole(frame.attrib, "tileid")):
                    raise error
        return images.keys() - lost.keys()


def _first(node: Element) -> int:
    return whole(node.attrib, "firstgid", low=1, high=LAST_TILE)


def _embedded(image: Element) -> bytes:
    try:
        data = base64.b64decode(image.findtext("data", ""))
    except ValueError:
        data = b""
    if not data:
        raise VenueError("an image has no file; in Tiled, choose one for it")
    return data


def _add_sheet(tileset: Element, node: Element, image: Element) -> int:
    margin, spacing = whole(node.attrib, "margin", 0), whole(node.attrib, "spacing", 0)
    tileset.attrib.update(margin=str(margin), spacing=str(spacing))
    counts = []
    for side in ("width", "height"):
        tile = whole(node.attrib, f"tile{side}", low=1, high=limits.MAP_PIXELS)
        inside = int(image.attrib[side]) - margin
        counts.append(max(0, (inside + spacing) // (tile + spacing)))
        tileset.set(f"tile{side}", str(tile))
        image.set(side, str(inside))  # pytmx would run past the edge by the margin
    columns, rows = counts
    if not columns * rows:
        raise VenueError("its image is smaller than one tile; in Tileset Properties, edit the image's tile size")
    limits.at_most(columns * rows, limits.KNOWN_TILES, "tiles in the tileset")
    if node.get("columns", "0") not in ("0", str(columns)):
        warn("its image has changed width, so tiles may be out of place; open the map in Tiled, adjust them and save")
    return columns * rows


def _crop(tile: Element, node: Element, image: Element) -> None:
    """A tile of a collection is its own image, or a rectangle of it."""
    for axis, side in (("x", "width"), ("y", "height")):
        full = int(image.attrib[side])
        start = whole(node.attrib, axis, 0, high=full - 1)
        tile.set(axis, str(start))
        image.set(side, str(whole(node.attrib, side, full - start, low=1, high=full - start)))


def _add_animation(tile: Element, node: Element, tiles: set[int]) -> None:
    frames = node.findall("animation/frame")
    limits.at_most(len(frames), limits.FRAMES, f"frames in tile {tile.get('id')}")
    animation = add(tile, "animation")
    for frame in frames:
        shown = whole(frame.attrib, "tileid")
        if shown not in tiles:
            raise VenueError(f"the animation of tile {tile.get('id')} shows tile {shown}, which does not exist")
        add(animation, "frame", tileid=shown, duration=whole(frame.attrib, "duration", high=3_600_000))
