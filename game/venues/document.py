"""Checks a .tmx file and restates it in the one plain form that pytmx reads correctly.

pytmx ignores groups, templates, `class` and hidden parents, reads no chunks, trusts every size and inflates any layer.
In the plain form groups are folded into their layers, layers are numbered in drawing order, objects are written out in
full, and a tile layer is one CSV row of the tiles placed on it, with their cells kept beside it.
"""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues import limits
from game.venues.attributes import check_attributes
from game.venues.faults import VenueError, each, locating_faults, warn
from game.venues.fields import colour, flag, whole
from game.venues.folder import VenueFolder
from game.venues.layer_style import LayerStyle, styled_layers
from game.venues.objects import MapObjects
from game.venues.properties import check_class, class_of, properties_of
from game.venues.room import ImageFile
from game.venues.tile_data import LAST_TILE, CellReader, GridCell
from game.venues.tilesets import Tilesets, add


@dataclass
class PlainLayer:
    style: LayerStyle
    cells: list[GridCell] = field(default_factory=list)  # of its tiles, in drawing order
    blocked: set[GridCell] = field(default_factory=set)
    repeats: tuple[bool, ...] = (False, False)


@dataclass(frozen=True)
class PlainMap:
    root: Element
    infinite: bool
    tiles: set[int]
    images: list[ImageFile]  # by an image's source
    layers: list[PlainLayer]  # by the layer's id


def read_document(folder: VenueFolder, file: Path, literally: bool) -> PlainMap:
    """Read `literally`, tiles neither block nor hand anything down, and properties are only text."""
    root = folder.xml(file, "map")
    with locating_faults(file, "the map"):
        return _Restatement(root, folder, file, literally).finished()


class _Restatement:
    def __init__(self, root: Element, folder: VenueFolder, file: Path, literally: bool) -> None:
        self._root, self._file, self._literally = root, file, literally
        self._infinite = flag(root.attrib, "infinite")
        self._plain = _plain_map(root, self._infinite)
        self._size = int(self._plain.attrib["width"]), int(self._plain.attrib["height"])
        self._cells = CellReader(*self._size)
        self._tilesets = Tilesets(self._plain, folder)
        self._objects = MapObjects(folder, file, self._tilesets, literally)

    def finished(self) -> PlainMap:
        root, file, tilesets = self._root, self._file, self._tilesets
        check_attributes(root)
        check_class(class_of(root), ())
        styled = list(styled_layers(root, LayerStyle(), file))
        limits.at_most(len(styled), limits.LAYERS, "layers")
        things = [thing for node, _ in styled if node.tag == "objectgroup" for thing in node.findall("object")]
        limits.at_most(len(things), limits.OBJECTS, "objects")
        tilesets.add_all(root, file)
        self._objects.learn(things)
        self._objects.add_properties(self._plain, properties_of(root), "map")
        layers = [PlainLayer(style) for _, style in styled]
        adders = {"layer": self._add_tiles, "objectgroup": self._add_objects, "imagelayer": self._add_image}
        for index, (node, style) in enumerate(styled):
            with locating_faults(file, style.label):
                adders[node.tag](index, node, layers[index])
        tilesets.warn_of_losses()
        return PlainMap(self._plain, self._infinite, tilesets.tiles, tilesets.images, layers)

    def _add_tiles(self, index: int, node: Element, layer: PlainLayer) -> None:
        tiles, tilesets, style = self._cells.tiles(node), self._tilesets, layer.style
        for tile, (column, row) in {tile: cell for cell, tile in reversed(tiles.items())}.items():
            tilesets.require(tile, f"tile {tile & LAST_TILE}, at {column}, {row}, is in no tileset; paint over it")
        if not self._infinite:
            columns, rows = map(range, self._size)
            inside = {cell: tile for cell, tile in tiles.items() if cell[0] in columns and cell[1] in rows}
            if len(inside) < len(tiles):
                warn("some of its tiles lie outside the map; erase them, or use Map > Resize Map")
            tiles = inside
        if not tiles or not (style.visible or style.collision):
            return
        used = sorted({tile & LAST_TILE for tile in tiles.values()})
        for tile in used:
            tilesets.check_use(tile, painted=True)
        if not self._literally:
            solid = {n for n in used if n in tilesets.notes and class_of(tilesets.notes[n].node) == "collision"}
            layer.blocked = {cell for cell, tile in tiles.items() if style.collision or tile & LAST_TILE in solid}
        across, down = (-1 if word in self._root.get("renderorder", "") else 1 for word in ("left", "up"))
        layer.cells = sorted(tiles, key=lambda cell: (down * cell[1], across * cell[0]))
        plain = add(self._plain, "layer", id=index, width=len(tiles), height=1)
        add(plain, "data", encoding="csv").text = ",".join(str(tiles[cell]) for cell in layer.cells)

    def _add_objects(self, index: int, node: Element, _: PlainLayer) -> None:
        plain = add(self._plain, "objectgroup", id=index, draworder=node.get("draworder", "topdown"))
        each(lambda thing: self._objects.add(plain, thing), node.findall("object"))

    def _add_image(self, index: int, node: Element, layer: PlainLayer) -> None:
        image = node.find("image")
        if image is not None and (image.get("source") or len(image)):
            plain = add(self._plain, "imagelayer", id=index)
            added = self._tilesets.add_image(plain, image, self._file)
            plain.attrib.update(width=added.attrib["width"], height=added.attrib["height"])
            layer.repeats = tuple(flag(node.attrib, f"repeat{axis}") for axis in "xy")


def _plain_map(root: Element, infinite: bool) -> Element:
    mend = "in Map > Map Properties, set Orientation to Orthogonal"
    orientation = root.get("orientation", "orthogonal")
    if orientation == "oblique":
        warn(f"it is drawn without its skew; {mend}")
    elif orientation != "orthogonal":
        raise VenueError(f"{quoted(orientation)} maps are not supported; {mend}")
    plain = Element("map")
    for side in ("width", "height"):
        # An infinite map's size is only what it had when it was made.
        bounds = {"default": 1, "high": 2**31} if infinite else {"low": 1, "high": limits.MAP_TILES}
        plain.set(side, str(whole(root.attrib, side, **bounds)))
        plain.set(f"tile{side}", str(whole(root.attrib, f"tile{side}", None, *limits.TILE_PIXELS)))
    if colour(root.attrib, "backgroundcolor"):
        plain.set("backgroundcolor", root.attrib["backgroundcolor"])
    return plain
