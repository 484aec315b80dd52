"""A frame as a list of values, each of which can say where it draws, and draw itself.

All of it is in pixels. Equal lists give equal pixels, however they are clipped.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.renderer import Image, Making, Pixel, Renderer
from game.ui.svg import Box

Colour = str | tuple[int, ...]

_BAND = 48  # rows that are stretched at a time, few enough to stay in the processor's cache
_STEP = 1_000_000  # pixels that are composed before a frame may leave off


class Blend(IntEnum):
    OVER = 0
    DARKEN = pygame.BLEND_RGB_MULT
    MASK = pygame.BLEND_RGBA_MULT
    CUT_OUT = pygame.BLEND_RGBA_SUB


class Blit(NamedTuple):
    """An image by its top left corner."""

    image: Image
    at: Pixel
    opacity: float = 1
    crop: Box | None = None  # in shares of the image; what is left stays where it would have been
    blend: Blend = Blend.OVER

    def reach(self, surface: Surface, whole: Rect) -> list[Rect]:
        if self.crop:
            return [_cropped(self.crop, surface).move(self.at)]
        return [Rect(self.at, surface.size).move(surface.get_offset())] if self.opacity > 0 or self.blend else []

    def put(self, renderer: Renderer, surface: Surface, target: Surface) -> None:
        # A layer is trimmed to what was drawn on it, and remembers where that was.
        (x, y), (left, top) = self.at, surface.get_offset()
        if self.crop:
            area = _cropped(self.crop, surface)
            target.blit(surface, area.move(x, y), area)
        elif self.blend:
            target.blit(surface, (x + left, y + top), special_flags=self.blend)
        else:
            _place(surface, target, [(x + left, y + top)], self.opacity)


class Stamp(NamedTuple):
    """An image by its centre, at one place or many. Zooming is quick and rough, for things in motion."""

    image: Image
    places: tuple[Pixel, ...]
    opacity: float = 1
    zoom: float = 1

    def reach(self, surface: Surface, whole: Rect) -> list[Rect]:
        across, down = self._size(surface)
        return [Rect(x - across // 2, y - down // 2, across, down) for x, y in self.places]

    def put(self, renderer: Renderer, surface: Surface, target: Surface) -> None:
        if self.zoom != 1:
            surface = renderer.scaled(surface, self._size(surface))
        across, down = surface.width // 2, surface.height // 2
        _place(surface, target, [(x - across, y - down) for x, y in self.places], self.opacity)

    def _size(self, surface: Surface) -> Pixel:
        return max(1, round(surface.width * self.zoom)), max(1, round(surface.height * self.zoom))


class Widened(NamedTuple):
    """An image with its middle column repeated, so that a panel takes no more making or memory than its ends."""

    image: Image
    at: Pixel
    by: int

    def reach(self, surface: Surface, whole: Rect) -> list[Rect]:
        return [Rect(self.at, (surface.width + self.by, surface.height))]

    def put(self, renderer: Renderer, surface: Surface, target: Surface) -> None:
        (x, y), half = self.at, surface.width // 2
        target.blit(surface, (x, y), (0, 0, half, surface.height))
        target.blit(surface, (x + half + self.by, y), (half, 0, surface.width - half, surface.height))
        middle = target.get_clip().clip(x + half, y, self.by, surface.height)
        for top in range(middle.top, middle.bottom, _BAND):
            column = surface.subsurface(half, top - y, 1, min(_BAND, middle.bottom - top))
            target.blit(renderer.scaled(column, (middle.width, column.height)), (middle.x, top))


class Bled(NamedTuple):
    """An image whose edges run on to the window's: the top one only if `upward`."""

    image: Image
    at: Pixel
    upward: bool

    def reach(self, surface: Surface, whole: Rect) -> list[Rect]:
        return [whole]

    def put(self, renderer: Renderer, surface: Surface, target: Surface) -> None:
        clip = target.get_clip()
        columns, rows = (_spans(self.at[axis], surface.size[axis], target.size[axis]) for axis in (0, 1))
        for (x, across, left, wide), (y, down, top, high) in product(columns, rows[not self.upward :]):
            if area := clip.clip(x, y, max(0, across), max(0, down)):
                source = Rect(left, top, wide, high)
                part = surface.subsurface(area.move(left - x, top - y).clamp(source).clip(source))
                target.blit(part if part.size == area.size else pygame.transform.scale(part, area.size), area)


class Stretched(NamedTuple):
    """An image of the window's width with its rows repeated down the whole height: for what is soft anyway."""

    image: Image

    def reach(self, surface: Surface, whole: Rect) -> list[Rect]:
        return [whole]

    def put(self, renderer: Renderer, surface: Surface, target: Surface) -> None:
        clip, (width, rows), height = target.get_clip(), surface.size, target.height
        target.blits(
            ((surface, (0, y), (0, y * rows // height, width, 1)) for y in range(clip.top, clip.bottom)), False
        )


class Tiled(NamedTuple):
    """An image again and again, all over the window."""

    image: Image
    blend: Blend = Blend.OVER

    def reach(self, surface: Surface, whole: Rect) -> list[Rect]:
        return [whole]

    def put(self, renderer: Renderer, surface: Surface, target: Surface) -> None:
        clip, (width, height) = target.get_clip(), surface.size
        rows = range(clip.top - clip.top % height, clip.bottom, height)
        columns = range(clip.left - clip.left % width, clip.right, width)
        target.fblits([(surface, (x, y)) for y, x in product(rows, columns)], self.blend)


class Fill(NamedTuple):
    colour: Colour
    area: tuple[int, int, int, int] | None = None  # None for everything
    blend: Blend = Blend.OVER

    def put(self, target: Surface) -> None:
        clip = target.get_clip()
        target.fill(self.colour, clip.clip(self.area or clip), self.blend)


DrawCommand = Blit | Stamp | Widened | Bled | Stretched | Tiled | Fill


def compose(renderer: Renderer, commands: Iterable[DrawCommand], target: Surface) -> Making:
    """Draws them all, a step each, or several for one that covers much."""
    whole = target.get_rect()
    for command in commands:
        if isinstance(command, Fill):
            put, area = command.put, whole
        else:
            surface = yield from renderer.steps(command.image)
            put, areas = partial(command.put, renderer, surface), command.reach(surface, whole)
            area = areas[0].unionall(areas).clip(whole) if areas else Rect()
        rows = max(1, _STEP // max(1, area.width))
        for top in range(area.top, area.bottom, rows):
            target.set_clip((area.x, top, area.width, rows))
            put(target)
            yield None
    target.set_clip(None)
    return target


def _spans(start: int, length: int, window: int) -> list[tuple[int, int, int, int]]:
    """Before, along and after a picture: where and how long in the window, then where and how long in the picture."""
    length = max(1, length - 1)  # the last row and column may be only partly covered
    end = start + length
    return [(0, start, 0, 1), (start, length, 0, length), (end, window - end, length - 1, 1)]


def _cropped(crop: Box, surface: Surface) -> Rect:
    return Rect([round(share * side) for share, side in zip(crop, surface.size * 2, strict=True)])


def _place(surface: Surface, target: Surface, corners: list[Pixel], opacity: float) -> None:
    if opacity >= 1:
        target.fblits([(surface, corner) for corner in corners])
    elif opacity > 0:
        before = surface.get_alpha() if surface.get_flags() & pygame.SRCALPHA else None
        surface.set_alpha(round(255 * opacity))
        target.fblits([(surface, corner) for corner in corners])
        surface.set_alpha(before)
