"""The tile numbers of a layer, in each form that Tiled may save them."""

import base64
import re
import struct
import zlib
from xml.etree.ElementTree import Element

from game.engine.errors import quoted
from game.venues.faults import VenueError

_LAYER_FORMAT = "in Map > Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed)"


def read_cells(data: Element | None, count: int) -> list[int]:
    """Stops one past the `count` expected, however far the data would inflate."""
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
