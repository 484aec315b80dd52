"""Images made of pixels, by Pillow, which is imported only when a maker's picture needs it."""

import io
import warnings
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.venues import limits
from game.venues.faults import VenueError
from game.venues.images import ImageSize

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS: Sequence[str] = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def decoded(data: bytes, admit: Callable[[ImageSize], None] = lambda size: None) -> "Image":
    """As RGBA, the way up that its camera was held. `admit` may refuse its size, before the memory is taken."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=list(_FORMATS))
            admit(image.size)
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # grey in 16 bits, which converting would clip
                image = image.point(lambda level: level / 256)
            return image.convert("RGBA")
    except VenueError:
        raise
    except UnidentifiedImageError:
        raise VenueError("it is not a PNG or JPEG image; export it as PNG") from None
    except Image.DecompressionBombError:
        raise VenueError(f"the image is too large; scale it down to {limits.IMAGE_PIXELS} pixels a side") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise VenueError(f"the image is damaged ({error}); export it again") from None


def is_opaque(image: "Image") -> bool:
    return not any(image.getchannel("A").histogram()[:255])


def encoded(image: "Image", original: bytes) -> tuple[str, bytes]:
    """A media type and bytes that resvg is sure to read as Pillow did."""
    file = io.BytesIO()
    if original.startswith(b"\xff\xd8"):
        image.convert("RGB").save(file, "JPEG", quality=97, subsampling=0)
        return "image/jpeg", file.getvalue()
    image.save(file, "PNG", compress_level=1)
    return "image/png", file.getvalue()
