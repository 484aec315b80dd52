"""How large an image says it is, before anything is allocated for it."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final
from xml.etree.ElementTree import Element

from game.venues.faults import VenueError

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

ImageSize = tuple[int, int]

_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG = b"\xff\xd8"
_RARER = ("BMP", "GIF", "WEBP", "TIFF", "PPM", "XPM", "XBM", "TGA")
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_PIXELS_IN: Final = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def raster_size(data: bytes) -> ImageSize:
    try:
        if data.startswith(_PNG):
            width, height = struct.unpack_from(">II", data, len(_PNG))
            return width, height
        if data.startswith(_JPEG):
            return _jpeg_size(data)
    except struct.error:
        raise VenueError("the image is cut short") from None
    try:
        with opened(data) as image:
            return image.size
    except VenueError:
        raise
    except (OSError, ValueError) as error:
        raise VenueError(f"the image is damaged ({error}); save it again as PNG") from None


def is_png_or_jpeg(data: bytes) -> bool:
    return data.startswith((_PNG, _JPEG))


@contextmanager
def opened(data: bytes) -> Iterator["ImageFile"]:
    """An image in one of the rarer formats that Tiled takes, read no further than its header."""
    from PIL import Image, UnidentifiedImageError  # few venues need it

    try:
        with (
            warnings.catch_warnings(action="ignore"),  # of great sizes, which have our own limit
            Image.open(io.BytesIO(data), formats=_RARER) as image,
        ):
            yield image
    except UnidentifiedImageError:
        raise VenueError("it is not an image in a format that the game reads; save it as PNG") from None
    except Image.DecompressionBombError:
        raise VenueError("the image is far too large; scale it down") from None


def _jpeg_size(data: bytes) -> ImageSize:
    place = 2
    while True:
        mark, kind, length = struct.unpack_from(">BBH", data, place)
        if mark != 0xFF or kind < 0xC0 or 0xD0 <= kind <= 0xDA:
            raise VenueError("the image is damaged")
        if kind in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, place + 5)
            return width, height
        place += 1 if kind == 0xFF else 2 + length


def svg_size(root: Element) -> ImageSize:
    view = root.get("viewBox", "").replace(",", " ").split()
    fallbacks = view[2:] if len(view) == 4 else ["", ""]
    width, height = (
        _length(root.get(side, "")) or _length(fallback)
        for side, fallback in zip(("width", "height"), fallbacks, strict=True)
    )
    if not width or not height:
        raise VenueError("the drawing has no size; give its <svg> a width and a height")
    return width, height


def picture_size(root: Element) -> ImageSize:
    """Of a drawing that is fitted to a frame. Inkscape's unit is the millimetre, so 2400x640 is often typed in that."""
    width, height = svg_size(root)
    unit = _PIXELS_IN["mm"] if root.get("width", "").strip().endswith("mm") else 1
    return round(width / unit) or 1, round(height / unit) or 1


def _length(text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,12}(?:\.[0-9]*)?) ?(px|pt|pc|mm|cm|in|)", text.strip())
    return round(float(found[1]) * _PIXELS_IN[found[2]]) if found else 0
