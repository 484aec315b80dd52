"""Turning markup into pixels: from the host's cache if it has them, or else a strip at a time."""

import math
import time

import pygame
from pygame import Surface

from game.host.interface import Cache
from game.host.jobs import Slices
from game.ui import svg
from game.ui.svg import Box

_STRIP = 320_000  # pixels
_MOST_STRIPS = 8  # each reads the whole markup again
_WORTH_KEEPING = 0.0005  # seconds
_LAYOUT = 0xFF0000, 0xFF00, 0xFF, 0xFF000000  # of a pixel that reads as BGRA
_DRAWN_BY = pygame.version.ver, pygame.image.get_sdl_image_version()  # another version may draw other pixels


def size_of(box: Box, scale: float) -> tuple[int, int]:
    return max(1, math.ceil(box[2] * scale)), max(1, math.ceil(box[3] * scale))


def rasterise(cache: Cache | None, markup: str, box: Box, scale: float) -> Slices[Surface]:
    if not cache:
        return (yield from _drawn(markup, box, scale))
    key, size = f"{_DRAWN_BY} {box} {scale} {markup}", size_of(box, scale)
    if (pixels := cache.get(key)) and len(pixels) == 4 * math.prod(size):
        return pygame.image.frombuffer(pixels, size, "BGRA")
    start = time.perf_counter()
    surface = yield from _drawn(markup, box, scale)
    if time.perf_counter() - start >= _WORTH_KEEPING and tuple(mask % 2**32 for mask in surface.get_masks()) == _LAYOUT:
        cache.put(key, surface.get_buffer().raw)
    return surface


def _drawn(markup: str, box: Box, scale: float) -> Slices[Surface]:
    width, height = size_of(box, scale)
    rows = math.ceil(height / min(_MOST_STRIPS, math.ceil(width * height / _STRIP)))
    if rows == height:
        return svg.render(markup, box, scale)
    surface = Surface((width, height), pygame.SRCALPHA)
    for top in range(0, height, rows):
        surface.blit(svg.render_rows(markup, box, scale, top, min(rows, height - top)).convert_alpha(), (0, top))
        yield
    return surface
