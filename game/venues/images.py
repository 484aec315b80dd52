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
_FORMATS = ("JPEG", "BMP", "GIF", "WEBP", "TIFF", "PPM", "XPM", "XBM", "TGA")
_PIXELS_IN: Final = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def raster_size(data: bytes) -> ImageSize:
    if data.startswith(_PNG):  # as all of ours are, so the tour opens without Pillow
        if len(data) < len(_PNG) + 8:
            raise VenueError("the image is cut short; save it again as PNG")
        width, height = struct.unpack_from(">II", data, len(_PNG))
        return width, height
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
    """An image in one of the formats that Tiled takes besides PNG, read no further than its header."""
    from PIL import Image, UnidentifiedImageError  # few venues need it

    try:
        with (
            warnings.catch_warnings(action="ignore"),  # of great sizes, which have our own limit
            Image.open(io.BytesIO(data), formats=_FORMATS) as image,
        ):
            yield image
    except UnidentifiedImageError:
        raise VenueError("it is not an image in a format that the game reads; save it as PNG") from None
    except Image.DecompressionBombError:
        raise VenueError("the image is far too large; scale it down") from None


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
