"""A map's images as pixels. Each has been measured first, and none needs a display."""

import io
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.venues.faults import Fault, VenueError
from game.venues.images import is_png_or_jpeg, opened
from game.venues.room import ImageFile


def decoded(file: ImageFile) -> pygame.Surface:
    """With an alpha channel, whatever the file has."""
    data = file if isinstance(file, bytes) else file.read_bytes()
    if is_png_or_jpeg(data):
        image = pygame.image.load(io.BytesIO(data))
    else:
        with opened(data) as other:
            image = pygame.image.frombytes(other.convert("RGBA").tobytes(), other.size, "RGBA")
    image = image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    image.set_colorkey(None)
    return image


def try_image(file: ImageFile) -> None:
    """Decode an image as the screen will."""
    try:
        decoded(file)
    except (pygame.error, OSError, ValueError) as error:
        cause = f"the image is damaged ({error}); save it again as PNG"
        raise VenueError(Fault(cause, None if isinstance(file, bytes) else file)) from None
