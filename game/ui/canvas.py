"""Drawing in stage units. The 1600x900 stage is centred in the window, and backgrounds run on to its edges."""

import copy
import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.ui import lettering, svg
from game.ui.cache import SurfaceCache
from game.ui.lettering import Font
from game.ui.svg import Box, Drawing, Point
from game.ui.theme import CREAM, HEIGHT, WIDTH

Align = Literal["left", "centre", "right"]

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CACHED_SCREENS = 10
_SMALLEST_TEXT = 13
_LARGEST_SCALED_TEXT = 34  # headings are large already
_LEADING = 1.3


@dataclass(frozen=True)
class DisplayOptions:
    """The player's say in how things are shown."""

    speed: float = 1.0  # divides every duration; infinite for instant
    reduced_motion: bool = False
    text_scale: float = 1.0
    four_colour: bool = False

    @property
    def lively(self) -> bool:
        """Whether to shake, flash, scatter and sway."""
        return not self.reduced_motion and math.isfinite(self.speed)


class Canvas:
    def __init__(self, surface: Surface, options: DisplayOptions) -> None:
        self.surface = surface
        self.options = options
        self.scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        self.origin = (
            round((surface.width - WIDTH * self.scale) / 2),
            round((surface.height - HEIGHT * self.scale) / 2),
        )
        self.bounds = FRect(self.to_stage((0, 0)), (surface.width / self.scale, surface.height / self.scale))
        self._easel = Surface((1, 1), pygame.SRCALPHA)
        self.cache = SurfaceCache(_CACHED_SCREENS * surface.width * surface.height)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self.origin[0], round(point[1] * self.scale) + self.origin[1]

    def to_pixels(self, box: Box | FRect) -> Rect:
        x, y, width, height = box
        left, top = self.to_pixel((x, y))
        return Rect(left, top, max(1, round(width * self.scale)), max(1, round(height * self.scale)))

    def onto(self, surface: Surface, corner: Point | None = None) -> "Canvas":
        """The same stage on another surface: one of the window's size, or one whose top left is at `corner`."""
        other = copy.copy(self)
        other.surface = surface
        if corner is not None:
            other.origin = (-round(corner[0] * self.scale), -round(corner[1] * self.scale))
        return other

    def fill(self, box: Box | FRect, colour: str) -> None:
        self.surface.fill(colour, self.to_pixels(box).clip(self.surface.get_rect()))

    def stamp(self, image: Surface, centre: Point, zoom: float = 1, angle: float = 0, opacity: float = 1) -> None:
        """Blit by the centre. Zooming and turning are quick and rough, for things in motion."""
        if opacity <= 0 or zoom <= 0.01:
            return
        if zoom != 1:
            image = self._zoomed(image, zoom)
        if angle:
            image = pygame.transform.rotate(image, -angle)
        x, y = self.to_pixel(centre)
        self._blit(image, (x - image.width // 2, y - image.height // 2), opacity)

    def shape(self, drawing: Drawing, at: Point = (0, 0), opacity: float = 1) -> None:
        """A drawing in stage units, with its origin at `at`."""
        image = self.cache.get(drawing, lambda: svg.render(drawing.markup, drawing.box, self.scale))
        self._blit(image, self.to_pixel((at[0] + drawing.box[0], at[1] + drawing.box[1])), opacity)

    def image(self, drawing: Drawing, width: float, angle: float = 0) -> Surface:
        """A drawing at any size and angle, sharp."""

        def make() -> Surface:
            across, down = turned_size(width, width * drawing.box[3] / drawing.box[2], angle)
            return svg.render(drawing.placed((across / 2, down / 2), width, angle), (0, 0, across, down), self.scale)

        return self.cache.get((drawing, width, angle), make)

    def picture(self, drawing: Drawing, centre: Point, width: float, angle: float = 0, opacity: float = 1) -> None:
        self.stamp(self.image(drawing, width, angle), centre, opacity=opacity)

    def layer(self, key: Hashable, box: Box, painter: "Callable[[Canvas], None]", opacity: float = 1) -> None:
        """Whatever `painter` draws inside the box, kept for as long as `key` stays the same."""

        def make() -> Surface:
            surface = self._paint(box, painter)
            return surface.subsurface(surface.get_bounding_rect())

        image, (x, y) = self.cache.get(("layer", key, box), make), self.to_pixel(box[:2])
        left, top = image.get_offset()
        self._blit(image, (x + left, y + top), opacity)

    def painted(self, key: Hashable, box: Box, painter: "Callable[[Canvas], None]") -> Surface:
        return self.cache.get((key, box), lambda: self._paint(box, painter))

    def background(self, key: Hashable, painter: "Callable[[Canvas], None]", opacity: float = 1) -> None:
        """As `layer`, but opaque and of the window's size."""
        self._blit(self.painted_background(key, painter), (0, 0), opacity)

    def painted_background(self, key: Hashable, painter: "Callable[[Canvas], None]") -> Surface:
        def make() -> Surface:
            surface = Surface(self.surface.size).convert()
            painter(self.onto(surface))
            return surface

        return self.cache.get(key, make)

    def text(
        self,
        words: str,
        at: Point,
        size: float,
        colour: str = CREAM,
        font: Font = Font.STRONG,
        align: Align = "centre",
        *,
        width: float = WIDTH,
        tracking: float = 0,
        opacity: float = 1,
        zoom: float = 1,
    ) -> float:
        """One line, centred on its capitals at `at`, shrunk or cut to fit `width`. Returns the width it took."""
        image = self.lettered(words, size, colour, font, width, tracking)
        across = image.width / self.scale
        self.stamp(
            image, (at[0] + across * (0.5 - _SHIFT[align]), at[1]), zoom if self.options.lively else 1, opacity=opacity
        )
        return across

    def lettered(self, words: str, size: float, colour: str, font: Font, width: float, tracking: float = 0) -> Surface:
        def make() -> Surface:
            least = min(size, max(_SMALLEST_TEXT, size * 0.7)) * self.scale
            spacing = tracking * self.scale
            fitted, pixels = lettering.fit(words, font, self._pixels(size), least, spacing, width * self.scale)
            return lettering.render(fitted, font, pixels, colour, spacing)

        return self.cache.get((words, size, colour, font, width, tracking), make)

    def text_width(self, words: str, size: float, font: Font = Font.STRONG, tracking: float = 0) -> float:
        return lettering.measure(words, font, self._pixels(size), tracking * self.scale) / self.scale

    def lines(self, words: str, size: float, width: float, font: Font = Font.BODY) -> tuple[str, ...]:
        return lettering.wrap(words, font, self._pixels(size), width * self.scale)

    def leading(self, size: float) -> float:
        return self._pixels(size) / self.scale * _LEADING

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float,
        colour: str = CREAM,
        font: Font = Font.BODY,
        align: Align = "left",
        middle: bool = False,
    ) -> float:
        """Wrapped text, shrunk until it fits the box. Returns the height it took."""
        x, y, width, height = box
        while size > _SMALLEST_TEXT and len(self.lines(words, size, width, font)) * self.leading(size) > height:
            size -= 1
        lines, step = self.lines(words, size, width, font), self.leading(size)
        if len(lines) > (room := max(1, int(height / step))):
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        top = y + middle * (height - len(lines) * step) / 2
        for number, line in enumerate(lines):
            at = (x + width * _SHIFT[align], top + step * (number + 0.5))
            self.text(line, at, size, colour, font, align, width=width)
        return len(lines) * step

    def _zoomed(self, image: Surface, zoom: float) -> Surface:
        """Into one surface that is used again and again, since fresh memory for a banner costs more than the zoom."""
        width, height = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
        if image.get_masks() != self._easel.get_masks():
            return pygame.transform.scale(image, (width, height))
        if width > self._easel.width or height > self._easel.height:
            self._easel = Surface((max(width, self._easel.width), max(height, self._easel.height)), pygame.SRCALPHA)
        return pygame.transform.scale(image, (width, height), self._easel.subsurface(0, 0, width, height))

    def _paint(self, box: Box, painter: "Callable[[Canvas], None]") -> Surface:
        surface = Surface(self.to_pixels(box).size, pygame.SRCALPHA)
        painter(self.onto(surface, box[:2]))
        return surface

    def _pixels(self, size: float) -> float:
        return max(size, min(size * self.options.text_scale, _LARGEST_SCALED_TEXT)) * self.scale

    def _blit(self, image: Surface, corner: tuple[int, int], opacity: float) -> None:
        if opacity >= 1:
            self.surface.blit(image, corner)
        elif opacity > 0:
            before = image.get_alpha() if image.get_flags() & pygame.SRCALPHA else None
            image.set_alpha(round(255 * opacity))
            self.surface.blit(image, corner)
            image.set_alpha(before)


def turned_size(width: float, height: float, angle: float) -> Point:
    """The size of the upright box round a turned one."""
    sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
    return width * cosine + height * sine, width * sine + height * cosine
