"""A map's tilesets, checked and read into tiles."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues import limits
from game.venues.faults import VenueError, locating_faults, one_of
from game.venues.fields import FAR, colour, whole
from game.venues.folder import VenueFolder
from game.venues.room import AnimationFrame, ImageRegion, MapPoint

LAST_TILE = 2**28 - 1  # the bits above are flips

_ANCHORS: Final = {
    "unspecified": (0, 1),
    **{
        row + column or "center": (across / 2, down / 2)
        for down, row in enumerate(("top", "", "bottom"))
        for across, column in enumerate(("left", "", "right"))
    },
}


@dataclass(frozen=True)
class Tile:
    frames: tuple[AnimationFrame, ...]
    offset: MapPoint
    anchor: MapPoint  # the point of a prop, in widths and heights, that its position gives

    @property
    def size(self) -> tuple[int, int]:
        picture = self.frames[0].picture
        _, _, width, height = picture.area
        return (height, width) if picture.transposed else (width, height)

    def flipped(self, gid: int) -> "Tile":
        """As the top three bits of a placed tile's number say."""
        flip_x, flip_y, transposed = (bool(gid >> bit & 1) for bit in (31, 30, 29))
        frames = (
            replace(frame, picture=replace(frame.picture, flip_x=flip_x, flip_y=flip_y, transposed=transposed))
            for frame in self.frames
        )
        return replace(self, frames=tuple(frames))


def read_image(node: Element, folder: VenueFolder, file: Path) -> ImageRegion:
    """All of it, at its true size, which may no longer be the one that Tiled noted."""
    if not node.get("source"):
        raise VenueError("an image has no file; images kept inside the map are not supported")
    path = folder.find(node.attrib["source"], file)
    return ImageRegion(path, (0, 0, *folder.image(path)), clear=colour(node.attrib, "trans"))


def read_tilesets(root: Element, folder: VenueFolder, file: Path) -> dict[int, Tile]:
    """Every tile, by its number on the map."""
    nodes = root.findall("tileset")
    limits.at_most(len(nodes), limits.TILESETS, "tilesets")
    with locating_faults(file, "a tileset"):
        by_first = {whole(node.attrib, "firstgid", low=1, high=LAST_TILE): node for node in nodes}
        if len(by_first) < len(nodes):
            raise VenueError("two tilesets begin at the same tile number; save the map again in Tiled")
    tiles: dict[int, Tile] = {}
    # Where an image has grown into the next tileset's numbers, the later tileset has them, as in Tiled.
    for first, node in sorted(by_first.items()):
        with locating_faults(file, f"tileset {quoted(node.get('source') or node.get('name', ''))}"):
            home = folder.find(node.attrib["source"], file) if "source" in node.attrib else file
            described = folder.xml(home, "tileset") if "source" in node.attrib else node
        with locating_faults(home, f"tileset {quoted(described.get('name', ''))}"):
            tiles |= {first + number: tile for number, tile in _tileset(described, folder, home).items()}
            limits.at_most(len(tiles), limits.KNOWN_TILES, "tiles in the tilesets")
    return tiles


def _tileset(node: Element, folder: VenueFolder, file: Path) -> dict[int, Tile]:
    if node.get("tilerendersize", "tile") != "tile" or node.get("fillmode", "stretch") != "stretch":
        raise VenueError("in Tileset Properties, set Tile Render Size to Tile Size and Fill Mode to Stretch")
    anchor = _ANCHORS[one_of(node.get("objectalignment", "unspecified"), _ANCHORS, "object alignment")]
    offset = node.find("tileoffset")
    x, y = (0 if offset is None else whole(offset.attrib, axis, 0, low=-FAR) for axis in "xy")
    described = {whole(tile.attrib, "id"): tile for tile in node.findall("tile")}
    if (sheet := node.find("image")) is not None:
        pictures = dict(enumerate(_cut_sheet(node, read_image(sheet, folder, file))))
    else:
        pictures = {
            number: _crop(tile, read_image(image, folder, file))
            for number, tile in described.items()
            if (image := tile.find("image")) is not None
        }
    return {number: Tile(_frames(number, described.get(number), pictures), (x, y), anchor) for number in pictures}


def _cut_sheet(node: Element, sheet: ImageRegion) -> list[ImageRegion]:
    margin, spacing = whole(node.attrib, "margin", 0), whole(node.attrib, "spacing", 0)
    width, height = (whole(node.attrib, side, low=1, high=limits.IMAGE_PIXELS) for side in ("tilewidth", "tileheight"))
    columns = range(margin, sheet.area[2] - width + 1, width + spacing)
    rows = range(margin, sheet.area[3] - height + 1, height + spacing)
    if not columns or not rows:
        raise VenueError("its image is smaller than one tile")
    limits.at_most(len(columns) * len(rows), limits.KNOWN_TILES, "tiles in the tileset")
    return [replace(sheet, area=(x, y, width, height)) for y in rows for x in columns]


def _crop(tile: Element, image: ImageRegion) -> ImageRegion:
    """A tile of a collection is its own image, or a rectangle of it."""
    _, _, width, height = image.area
    x, y = whole(tile.attrib, "x", 0, high=width - 1), whole(tile.attrib, "y", 0, high=height - 1)
    width = whole(tile.attrib, "width", width - x, low=1, high=width - x)
    height = whole(tile.attrib, "height", height - y, low=1, high=height - y)
    return replace(image, area=(x, y, width, height))


def _frames(number: int, tile: Element | None, pictures: Mapping[int, ImageRegion]) -> tuple[AnimationFrame, ...]:
    nodes = [] if tile is None else tile.findall("animation/frame")
    limits.at_most(len(nodes), limits.FRAMES, f"frames in tile {number}")
    frames = []
    for node in nodes:
        shown = whole(node.attrib, "tileid")
        if shown not in pictures:
            raise VenueError(f"the animation of tile {number} shows tile {shown}, which does not exist")
        frames.append(AnimationFrame(pictures[shown], whole(node.attrib, "duration", high=3_600_000)))
    return tuple(frames) or (AnimationFrame(pictures[number]),)
