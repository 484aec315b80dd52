"""A tile layer's cells, however they were saved: as XML, CSV or Base64, whole or in chunks."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues import limits
from game.venues.faults import VenueError
from game.venues.fields import whole
from game.venues.layer_style import old_position

GridCell = tuple[int, int]  # column and row

LAST_TILE = 2**28 - 1  # the bits above are flips
_FLIPS = 0b111 << 29
_FARTHEST = 2**31
_PACKINGS = ("", "zlib", "gzip")


def plain_tile(cell: int) -> int:
    """Without the bit that turns hexagons, which Tiled may leave set."""
    return cell & (_FLIPS | LAST_TILE) if cell & LAST_TILE else 0


class CellReader:
    """For all of a map's layers, so that many small chunks cannot add up to more than one large layer may."""

    def __init__(self, columns: int, rows: int) -> None:
        self._size = {"width": columns, "height": rows}
        self._cells = self._placed = 0

    def tiles(self, layer: Element) -> dict[GridCell, int]:
        data = layer.find("data")
        if data is None:
            raise VenueError("it has no tile data; save the map again in Tiled")
        if data.get("encoding", "") not in ("", "csv", "base64") or data.get("compression", "") not in _PACKINGS:
            raise VenueError(
                f"the format {quoted(data.get('compression') or data.get('encoding'))} is not supported; "
                "in Map > Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed)"
            )
        left, top = old_position(layer)
        tiles = {}
        for block in data.findall("chunk") or [data]:
            if block is data and not len(data) and not (data.text or "").strip():
                break  # a layer of an infinite map, with nothing on it
            x, y = (whole(block.attrib, axis, 0, -_FARTHEST, _FARTHEST) if block is not data else 0 for axis in "xy")
            for column, row, tile in self._block(block, layer if block is data else block, data):
                tiles[left + x + column, top + y + row] = tile
        return tiles

    def _block(self, block: Element, sized: Element, data: Element) -> Iterator[tuple[int, int, int]]:
        width, height = (whole(sized.attrib, side, usual, high=_FARTHEST) for side, usual in self._size.items())
        count = width * height
        limits.at_most(count, limits.MAP_AREA, "tiles in one layer or chunk")
        self._cells += count
        limits.at_most(self._cells, limits.CELLS, "cells in the tile layers and their chunks")
        cells = _cells(block, data, count)
        if len(cells) != count:
            raise VenueError(f"it has too {'few' if len(cells) < count else 'many'} tiles for {width}x{height}")
        self._placed += count - cells.count(0)
        limits.at_most(self._placed, limits.PLACED_TILES, "tiles placed")
        return ((at % width, at // width, plain_tile(cell)) for at, cell in enumerate(cells) if cell & LAST_TILE)


def _cells(block: Element, data: Element, count: int) -> list[int]:
    """One more than `count` at most."""
    encoding, text = data.get("encoding"), block.text or ""
    if encoding == "base64":
        return _unpacked(text, bool(data.get("compression")), count)
    given = text.split(",", count + 1) if encoding else [tile.get("gid", "0") for tile in block.findall("tile")]
    cells = [cell.strip() for cell in given[: count + 1]]
    for cell in dict.fromkeys(cells):
        if not re.fullmatch(r"[0-9]{1,10}", cell) or int(cell) >= 2**32:
            raise VenueError(f"its tile data is damaged: {quoted(cell)} is not a tile number")
    return list(map(int, cells))


def _unpacked(text: str, compressed: bool, count: int) -> list[int]:
    try:
        packed = base64.b64decode("".join(text.split()), validate=True)
        if compressed:
            inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
            packed = inflater.decompress(packed, 4 * (count + 1))
            if len(packed) <= 4 * count and not inflater.eof:
                raise ValueError("it is cut short")
        return [cell for (cell,) in struct.iter_unpack("<L", packed[: 4 * (count + 1)])]
    except (ValueError, zlib.error, struct.error) as error:
        raise VenueError(f"its tile data is damaged ({error})") from None
