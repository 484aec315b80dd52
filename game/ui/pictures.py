"""A maker's picture as a surface."""

import pygame

from game.venues.pictures.painting import PictureView, pixels
from game.venues.pictures.picture import PictureBox


def render(view: PictureView, box: PictureBox, scale: float, angle: float = 0) -> pygame.Surface:
    image = pixels(view, box, scale, angle).convert("RGBA")
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()
