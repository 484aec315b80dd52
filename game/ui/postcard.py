"""A small picture of a venue's room."""

from functools import partial

import pygame
from pygame import FRect, Surface

from game.host.jobs import Slices
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded
from game.ui.renderer import Image, Pixel
from game.ui.room_painter import fitting_zoom, painted
from game.ui.theme import BRASS, NIGHT
from game.venues.room import VenueRoom

_FINER = 2  # painted larger and then shrunk, or the seams between tiles would show


class Postcard:
    """Painted in a background job, once for each size."""

    def __init__(self, room: VenueRoom) -> None:
        self._room = room
        self.loading = False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        size = canvas.to_pixels(box).size
        image = Image((self, size), lambda renderer: renderer.in_background(partial(self._paint, size)))
        self.loading = not canvas.prepare(image)
        canvas.fill(box, NIGHT)
        if not self.loading:
            canvas.blit(image, box.topleft)
        rounded(canvas, box.inflate(2, 2), 3, None, BRASS, 2)

    def _paint(self, size: Pixel) -> Slices[Surface]:
        """The room fills it, and the rest is trimmed."""
        card = Surface(size)
        zoom = fitting_zoom(self._room, (size[0] * _FINER, size[1] * _FINER))
        try:
            whole = (yield from painted(self._room, zoom)).surface
        except (pygame.error, OSError, ValueError):  # an image was spoilt after the map was read; a visit will say so
            card.fill(NIGHT)
            return card
        part = card.get_rect().fit(whole.get_rect()).clip(whole.get_rect())
        return pygame.transform.smoothscale(whole.subsurface(part), size)
