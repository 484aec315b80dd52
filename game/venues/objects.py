"""Restates each object in full: with what it has from its template and its tile, and its properties as text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues import limits
from game.venues.attributes import check_attributes
from game.venues.faults import VenueError, each, locating_faults
from game.venues.fields import flag, number, whole
from game.venues.folder import VenueFolder
from game.venues.properties import check_class, check_properties, class_of, properties_of, text_of, value_of
from game.venues.tile_data import LAST_TILE, plain_tile
from game.venues.tilesets import Tilesets, add

OWN = "own:"  # before a property's name, so that none can clash with an attribute in pytmx

_SHAPES = ("point", "ellipse", "polygon", "polyline", "text", "capsule")
_FARTHEST = 10_000_000  # an infinite map's room may lie anywhere


@dataclass(frozen=True)
class _Description:
    attributes: dict[str, str] = field(default_factory=dict)
    kind: str = ""
    tile: int = 0
    shape: Element | None = None
    properties: dict[str, Element] = field(default_factory=dict)

    def over(self, base: "_Description") -> "_Description":
        return _Description(
            base.attributes | self.attributes,
            self.kind or base.kind,
            self.tile or base.tile,
            base.shape if self.shape is None else self.shape,
            base.properties | self.properties,
        )


class MapObjects:
    def __init__(self, folder: VenueFolder, file: Path, tilesets: Tilesets, literally: bool) -> None:
        self._folder, self._file, self._tilesets, self._literally = folder, file, tilesets, literally
        self._templates: dict[Path, tuple[_Description, int]] = {}
        self._borrowed = 0
        self._described: dict[Element, _Description] = {}
        self._names: dict[str, str] = {}

    def learn(self, nodes: Iterable[Element]) -> None:
        """All of them before any is added, since a property may point at an object further on."""

        def learn_one(node: Element) -> None:
            with locating_faults(self._file, _label(node, node.get("name", ""))):
                self._described[node] = described = self._inheriting(node)
            self._names[node.get("id", "")] = described.attributes.get("name", "").strip()

        each(learn_one, nodes)

    def add(self, layer: Element, node: Element) -> None:
        described = self._described[node]
        given, shape = described.attributes, described.shape
        name = given.get("name", "").strip()
        label = _label(node, name)
        with locating_faults(self._file, label):
            plain = add(
                layer,
                "object",
                name=name,
                label=label,
                place=len(layer),
                type=described.kind,
                shape="rectangle" if shape is None or described.tile else shape.tag,
                gid=described.tile,
                visible=flag(given, "visible", True),
                opacity=number(given, "opacity", 1, 0, 1),
                rotation=number(given, "rotation", 0),
                **{axis: number(node.attrib, axis, 0, -_FARTHEST, _FARTHEST) for axis in "xy"},
                **{side: number(given, side, 0) for side in ("width", "height")},
            )
            if shape is not None and plain.get("shape") in ("polygon", "polyline"):
                add(plain, shape.tag, points=_points(shape.get("points", "")))
            check_class(described.kind)
            self.add_properties(plain, described.properties, described.kind)

    def add_properties(self, plain: Element, properties: dict[str, Element], owner: str) -> None:
        check_properties(properties, owner)
        added = add(plain, "properties")
        for name, given in properties.items():
            if value := text_of(given) if self._literally else value_of(given, self._names):
                add(added, "property", name=OWN + name, value=value)

    def _inheriting(self, node: Element) -> _Description:
        tile = _tile(node)
        if tile:
            self._tilesets.require(
                tile, f"its tile, {tile & LAST_TILE}, is in no tileset; give it another, or delete it"
            )
        described = _own(node, tile)
        if source := node.get("template"):
            template, size = self._template(self._folder.find(source, self._file))
            self._borrow(size)
            described = described.over(template)
        notes = self._tilesets.notes.get(described.tile & LAST_TILE)
        if notes and not self._literally:
            self._borrow(len(class_of(notes.node)) + sum(map(_size, notes.node.findall("properties"))))
            self._tilesets.check_use(described.tile, painted=False)
            described = described.over(_Description(kind=class_of(notes.node), properties=properties_of(notes.node)))
        return described

    def _template(self, file: Path) -> tuple[_Description, int]:
        if file not in self._templates:
            root = self._folder.xml(file, "template")
            with locating_faults(file):
                check_attributes(root)
                node = root.find("object")
                if node is None or node.get("template"):
                    raise VenueError("a template holds one object, with no template of its own; save it again in Tiled")
                tile = _tile(node)
                self._templates[file] = _own(node, tile and self._tilesets.renumbered(tile, root, file)), _size(node)
        return self._templates[file]

    def _borrow(self, size: int) -> None:
        self._borrowed += size
        limits.at_most(self._borrowed, limits.INHERITED_BYTES, "bytes that objects have from templates and tiles")


def _own(node: Element, tile: int) -> _Description:
    attributes = {name: value for name, value in node.attrib.items() if value}
    shape = next((child for child in node if child.tag in _SHAPES), None)
    return _Description(attributes, class_of(node), tile, shape, properties_of(node))


def _tile(node: Element) -> int:
    return plain_tile(whole(node.attrib, "gid", 0, high=2**32 - 1))


def _size(node: Element) -> int:
    return sum(len(part.tag) + len(part.text or "") + sum(map(len, part.attrib.values())) for part in node.iter())


def _label(node: Element, name: str) -> str:
    return f"object {node.get('id', '?')[:12]}" + (f" {quoted(name.strip())}" if name.strip() else "")


def _points(text: str) -> str:
    pairs = text.split() or ["0,0"]
    limits.at_most(len(pairs), limits.COLLISION_CORNERS, "corners")
    corners = (dict(zip(("a corner's x", "a corner's y"), pair.partition(",")[::2], strict=True)) for pair in pairs)
    return " ".join(",".join(str(number(corner, axis)) for axis in corner) for corner in corners)
