"""Checks a map's tilesets, and restates each as the embedded kind that pytmx reads correctly."""

from pathlib import Path
from typing import Final
from xml.etree.ElementTree import Element, SubElement

from game.engine.errors import quoted
from game.venues import limits
from game.venues.faults import VenueError, locating_faults, one_of
from game.venues.fields import FAR, colour, whole
from game.venues.folder import VenueFolder

LAST_TILE = 2**28 - 1  # the bits above are flips

ANCHORS: Final = {
    "unspecified": (0, 1),
    **{
        row + column or "center": (across / 2, down / 2)
        for down, row in enumerate(("top", "", "bottom"))
        for across, column in enumerate(("left", "", "right"))
    },
}
"""By a tileset's object alignment: the point of a prop, in widths and heights, that its position gives."""


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_image(parent: Element, node: Element, folder: VenueFolder, file: Path) -> Element:
    """With its full path and its true size, which may no longer be the one that Tiled noted."""
    if not node.get("source"):
        raise VenueError("an image has no file; images kept inside the map are not supported")
    path = folder.find(node.attrib["source"], file)
    width, height = folder.image(path)
    colour(node.attrib, "trans")
    return add(parent, "image", source=path, width=width, height=height, trans=node.get("trans", ""))


def add_tilesets(plain: Element, root: Element, folder: VenueFolder, file: Path) -> set[int]:
    """Returns the numbers of all the tiles there are."""
    nodes = root.findall("tileset")
    limits.at_most(len(nodes), limits.TILESETS, "tilesets")
    known: set[int] = set()
    with locating_faults(file, "a tileset"):
        firsts = [whole(node.attrib, "firstgid", low=1, high=LAST_TILE) for node in nodes]
        if len(set(firsts)) < len(firsts):
            raise VenueError("two tilesets begin at the same tile number; save the map again in Tiled")
    for first, node in zip(firsts, nodes, strict=True):
        with locating_faults(file, f"tileset {quoted(node.get('source') or node.get('name', ''))}"):
            home = folder.find(node.attrib["source"], file) if "source" in node.attrib else file
            described = folder.xml(home, "tileset") if "source" in node.attrib else node
        with locating_faults(home, f"tileset {quoted(described.get('name', ''))}"):
            known.update(first + tile for tile in _add_tileset(plain, described, first, folder, home))
            limits.at_most(len(known), limits.KNOWN_TILES, "tiles in the tilesets")
    # Where an image has grown into the next tileset's numbers, the later tileset has them, as in Tiled.
    plain[:] = sorted(plain, key=lambda node: int(node.get("firstgid", 0)))
    return known


def _add_tileset(plain: Element, node: Element, first: int, folder: VenueFolder, file: Path) -> set[int]:
    if node.get("tilerendersize", "tile") != "tile" or node.get("fillmode", "stretch") != "stretch":
        raise VenueError("in Tileset Properties, set Tile Render Size to Tile Size and Fill Mode to Stretch")
    anchor = one_of(node.get("objectalignment", "unspecified"), ANCHORS, "object alignment")
    tileset = add(plain, "tileset", firstgid=first, objectalignment=anchor)
    for offset in node.findall("tileoffset")[:1]:
        add(tileset, "tileoffset", **{axis: whole(offset.attrib, axis, 0, low=-FAR) for axis in "xy"})
    sheet = node.find("image")
    described = {whole(tile.attrib, "id"): tile for tile in node.findall("tile")}
    if sheet is None:
        tiles = {number for number, tile in described.items() if tile.find("image") is not None}
    else:
        tiles = set(range(_add_sheet(tileset, node, add_image(tileset, sheet, folder, file))))
    for number in sorted(tiles.intersection(described)):
        tile = add(tileset, "tile", id=number)
        if sheet is None:
            _add_picture(tile, described[number], folder, file)
        _add_animation(tile, described[number], tiles)
    return tiles


def _add_sheet(tileset: Element, node: Element, image: Element) -> int:
    margin, spacing = whole(node.attrib, "margin", 0), whole(node.attrib, "spacing", 0)
    tileset.attrib.update(margin=str(margin), spacing=str(spacing))
    count = 1
    for side in ("width", "height"):
        tile = whole(node.attrib, f"tile{side}", low=1, high=limits.IMAGE_PIXELS)
        inside = int(image.attrib[side]) - margin
        count *= max(0, (inside + spacing) // (tile + spacing))
        tileset.set(f"tile{side}", str(tile))
        image.set(side, str(inside))  # pytmx would run past the edge by the margin
    if not count:
        raise VenueError("its image is smaller than one tile")
    limits.at_most(count, limits.KNOWN_TILES, "tiles in the tileset")
    return count


def _add_picture(tile: Element, node: Element, folder: VenueFolder, file: Path) -> None:
    """A tile of a collection: its own image, or a rectangle of it."""
    image = add_image(tile, node.findall("image")[0], folder, file)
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
