"""Turning markup into pixels by the quickest way: from the host's cache, or else on as many cores as help."""

import math
import time

import pygame
from pygame import Surface

from game.host.interface import Host
from game.ui import svg
from game.ui.svg import Box

_SPLIT_FROM = 600_000  # pixels
_WORTH_KEEPING = 0.0005  # seconds
_LAYOUT = 0xFF0000, 0xFF00, 0xFF, 0xFF000000  # of a pixel that reads as BGRA
_DRAWN_BY = pygame.version.ver, pygame.image.get_sdl_image_version()  # another version may draw other pixels


def rasterise(host: Host, markup: str, box: Box, scale: float) -> Surface:
    size = max(1, math.ceil(box[2] * scale)), max(1, math.ceil(box[3] * scale))
    if not host.cache:
        return _drawn(host, markup, box, scale, size)
    key = f"{_DRAWN_BY} {box} {scale} {markup}"
    if (pixels := host.cache.get(key)) and len(pixels) == 4 * size[0] * size[1]:
        return pygame.image.frombuffer(pixels, size, "BGRA")
    start = time.perf_counter()
    surface = _drawn(host, markup, box, scale, size)
    if time.perf_counter() - start >= _WORTH_KEEPING and tuple(mask % 2**32 for mask in surface.get_masks()) == _LAYOUT:
        host.cache.put(key, surface.get_buffer().raw)
    return surface


def _drawn(host: Host, markup: str, box: Box, scale: float, size: tuple[int, int]) -> Surface:
    width, height = size
    if width * height < _SPLIT_FROM or height < 2:
        return svg.render(markup, box, scale)
    # The SVG loader lets go of the interpreter, so a second core can draw the lower half meanwhile.
    half = height // 2
    upper, lower = host.in_parallel(
        lambda: svg.render_rows(markup, box, scale, 0, half),
        lambda: svg.render_rows(markup, box, scale, half, height - half),
    )
    surface = Surface(size, pygame.SRCALPHA)
    surface.blit(upper.convert_alpha())
    surface.blit(lower.convert_alpha(), (0, half))
    return surface
