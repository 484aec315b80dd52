"""A maker's picture as a surface."""

import logging
import math

import pygame

from game.venues.faults import VenueError
from game.venues.pictures.painting import PictureView, pixels
from game.venues.pictures.picture import PictureBox

_log = logging.getLogger(__name__)


def render(view: PictureView, box: PictureBox, scale: float, angle: float = 0) -> pygame.Surface:
    try:
        image = pixels(view, box, scale, angle).convert("RGBA")
    except VenueError as error:  # it was tried only at a small size
        _log.warning("Cannot draw %s: %s", view.picture.file, error)
        return pygame.Surface([max(1, math.ceil(side * scale)) for side in box[2:]], pygame.SRCALPHA)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()
