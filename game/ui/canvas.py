"""Adding to a draw list, in stage units. The 1600x900 stage is centred in the window; backgrounds reach its edges."""

import copy
import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.engine.definition import Game
from game.host.interface import Host
from game.text import ENGLISH, Catalogue, Text, with_latin_suits
from game.text.direction import reads_right_to_left
from game.ui import images, lettering
from game.ui.draw_list import Blend, Blit, Colour, DrawCommand, Fill, Stamp, Stretched, Tiled, Widened, compose
from game.ui.inputs import Inputs
from game.ui.renderer import Image, Making, Pixel, Renderer
from game.ui.repaint import Repainter
from game.ui.svg import Box, Drawing, Point
from game.ui.theme import CREAM, HEIGHT, WIDTH, Font

Align = Literal["left", "centre", "right"]
Words = Text | int
Painter = Callable[["Canvas"], object]

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SMALLEST_TEXT = 13
_LARGEST_SCALED_TEXT = 34  # headings are large already
_LEADING = 1.3
_STRIP = 32  # pixels
_SKETCH_WIDTH = 320  # pixels


@dataclass(frozen=True)
class DisplayOptions:
    """The player's say in how things are shown."""

    speed: float = 1.0  # divides every duration; infinite for instant
    reduced_motion: bool = False
    text_scale: float = 1.0
    four_colour: bool = False
    traditional_pack: bool = True  # for the games that have one
    language: Catalogue = ENGLISH

    @property
    def lively(self) -> bool:
        """Whether to shake, flash, scatter and sway."""
        return not self.reduced_motion and math.isfinite(self.speed)

    def latin_suits(self, game: Game | None) -> bool:
        """Whether this game's cards are shown and named as coins, cups, swords and clubs."""
        return self.traditional_pack and game is not None and game.latin_suits

    def worded_for(self, game: Game | None, words: Text) -> Text:
        """The canvas does this for the scene's own game. A list of several games does it for each."""
        return with_latin_suits(words) if self.latin_suits(game) else words


class Canvas:
    def __init__(self, host: Host, size: Pixel, options: DisplayOptions, inputs: Inputs) -> None:
        self.size, self.options, self.inputs = size, options, inputs
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        self.origin = round((size[0] - WIDTH * self.scale) / 2), round((size[1] - HEIGHT * self.scale) / 2)
        self.bounds = FRect(self.to_stage((0, 0)), (size[0] / self.scale, size[1] / self.scale))
        self.renderer = Renderer(host, size, self.scale)
        self.repainter = Repainter(self.renderer)
        self.commands: list[DrawCommand] = []
        self.likely: list[Image] = []
        self._in_image = False  # whether the list is that of a layer or a background
        # Most of a frame's lines were in the last frame too.
        self._fit, self._line = lru_cache(1024)(self._fitted), lru_cache(512)(self._lettered)
        self.game: Game | None = None  # that of the scene being drawn

    @property
    def latin_suits(self) -> bool:
        return self.options.latin_suits(self.game)

    def close(self) -> None:
        """Lets go of the pictures now: they are large, and the canvas may wait long for the collector."""
        self.renderer.close()
        self.repainter = Repainter(self.renderer)
        self.commands.clear()

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def to_pixel(self, point: Point) -> Pixel:
        return round(point[0] * self.scale) + self.origin[0], round(point[1] * self.scale) + self.origin[1]

    def to_pixels(self, box: Box | FRect) -> Rect:
        x, y, width, height = box
        return Rect(self.to_pixel((x, y)), (max(1, round(width * self.scale)), max(1, round(height * self.scale))))

    def moved(self, by: Point) -> "Canvas":
        """Adds to the same list, with everything shifted."""
        other = copy.copy(self)
        other.origin = self.to_pixel(by)
        return other

    def clear(self, colour: Colour, blend: Blend = Blend.OVER) -> None:
        self.commands.append(Fill(colour, None, blend))

    def darken(self, colour: Colour) -> None:
        self.commands.append(Tiled(images.flat(colour, (self.size[0], _STRIP)), Blend.DARKEN))

    def fill(self, box: Box | FRect, colour: str) -> None:
        area = self.to_pixels(box)
        self.commands.append(Fill(colour, (*area.topleft, *area.size)))

    def blit(
        self, image: Image, corner: Point, opacity: float = 1, crop: Box | None = None, blend: Blend = Blend.OVER
    ) -> None:
        self.commands.append(Blit(image, self.to_pixel(corner), opacity, crop, blend))

    def cover(self, image: Image, opacity: float = 1) -> None:
        """An image of the window's size."""
        self.commands.append(Blit(image, (0, 0), opacity))

    def stamp(self, image: Image, centre: Point, zoom: float = 1, opacity: float = 1) -> None:
        if opacity > 0 and zoom > 0.01:
            self.commands.append(Stamp(image, (self.to_pixel(centre),), opacity, zoom))

    def scatter(self, image: Image, centres: Iterable[Point]) -> None:
        self.commands.append(Stamp(image, tuple(map(self.to_pixel, centres))))

    def shape(self, drawing: Drawing, at: Point = (0, 0), opacity: float = 1) -> None:
        """A drawing in stage units, with its origin at `at`."""
        self.blit(images.drawn(drawing), (at[0] + drawing.box[0], at[1] + drawing.box[1]), opacity)

    def picture(
        self, drawing: Drawing, centre: Point, width: float, angle: float = 0, opacity: float = 1, zoom: float = 1
    ) -> None:
        self.stamp(images.sized(drawing, width, angle), centre, zoom, opacity)

    def widened(self, drawing: Drawing, at: Point, by: float) -> None:
        """As `shape`, with its middle drawn out by so much."""
        corner = self.to_pixel((at[0] + drawing.box[0], at[1] + drawing.box[1]))
        self.commands.append(Widened(images.drawn(drawing), corner, round(by * self.scale)))

    def preload(self, *likely: Image) -> None:
        """Have these made when a frame has time to spare, so that the one that shows them is not a long one."""
        self.likely += likely

    def prepare(self, image: Image) -> bool:
        """Whether it can be shown without holding the frame up. If not, it is being made."""
        return self._in_image or self.renderer.prepare(image)

    def leave_out_unready(self, first: int) -> None:
        """The commands from this place on have the first claim on the frame's time."""
        for part in (slice(first, None), slice(first)):
            self.commands[part] = (
                each for each in self.commands[part] if isinstance(each, Fill | Stretched) or self.prepare(each.image)
            )

    def has(self, image: Image) -> bool:
        """Whether its pixels are made already."""
        return image.key in self.renderer.cache

    def layer(self, key: Hashable, box: Box | FRect, painter: Painter, patient: bool = False) -> None:
        """Whatever `painter` draws inside the box, kept for as long as `key` stays the same.

        A `patient` one is left out for the few frames that it takes to make.
        """
        image = self.layer_image(key, box, painter, trim=True)
        if not patient or self.prepare(image):
            self.blit(image, (box[0], box[1]))

    def layer_image(self, key: Hashable, box: Box | FRect, painter: Painter, trim: bool = False) -> Image:
        """A trimmed one is quicker to blit, but cannot be stamped or cropped."""
        x, y, width, height = box

        def make(_: Renderer) -> Making:
            surface = yield from self._paint(painter, self.to_pixels(box).size, self._origin_of(box), pygame.SRCALPHA)
            return surface.subsurface(surface.get_bounding_rect()) if trim else surface

        return Image(("layer", key, self.latin_suits, x, y, width, height, trim), make)

    def patch(self, key: Hashable, box: Box, painter: Painter) -> bool:
        """As a patient `layer`, but opaque, which is quicker to blit. Whether it was ready."""
        size, origin = self.to_pixels(box).size, self._origin_of(box)
        if ready := self.prepare(image := Image(("patch", key, box), lambda _: self._paint(painter, size, origin))):
            self.blit(image, box[:2])
        return ready

    def background(self, key: Hashable, painter: Painter) -> None:
        """As `layer`, but opaque and of the window's size. A soft copy stands in while it is being made."""
        if self.prepare(image := self.background_image(key, painter)):
            self.cover(image)
        else:
            self.commands.append(Stretched(Image(("sketch", key), lambda _: self._sketch(painter))))

    def background_image(self, key: Hashable, painter: Painter) -> Image:
        return Image(("background", key), lambda _: self._paint(painter, self.size, self.origin))

    def read(self, words: Words) -> str:
        """In the player's language, and in the words of the pack in use."""
        if not isinstance(words, Text):
            return str(words)
        return (self.options.worded_for(self.game, words) if self.game else words).translated(self.options.language)

    def text(
        self,
        words: Words,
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
        image, across = self._line(self.read(words), size, font, colour, width, tracking)
        if image:
            centre = at[0] + across * (0.5 - _SHIFT[align]), at[1]
            self.stamp(image, centre, zoom if zoom == 1 or self.options.lively else 1, opacity)
        return across

    def text_width(
        self, words: Words, size: float, font: Font = Font.STRONG, tracking: float = 0, width: float = math.inf
    ) -> float:
        """What `text` would return."""
        return self._fit(self.read(words), size, font, width, tracking)[2]

    def lines(
        self, words: Words, size: float, width: float, font: Font = Font.BODY, most: int | None = None
    ) -> list[Text]:
        return list(map(Text, lettering.wrap(self.read(words), font, self._pixels(size), width * self.scale, most)))

    def leading(self, size: float) -> float:
        return self._pixels(size) / self.scale * _LEADING

    def paragraph(
        self,
        words: Words,
        box: Box | FRect,
        size: float,
        colour: str = CREAM,
        font: Font = Font.BODY,
        align: Align = "left",
        middle: bool = False,
    ) -> float:
        """Wrapped text, shrunk until it fits the box. Returns the height it took."""
        x, y, width, height = box
        least = _SMALLEST_TEXT / self.options.text_scale
        while size > least and len(self.lines(words, size, width, font)) * self.leading(size) > height:
            size = max(least, size - 1)
        step = self.leading(size)
        lines = self.lines(words, size, width, font, most=max(1, int(height / step)))
        if align == "left" and reads_right_to_left(lines[0]):
            align = "right"
        top = y + middle * (height - len(lines) * step) / 2
        for number, line in enumerate(lines):
            at = (x + width * _SHIFT[align], top + step * (number + 0.5))
            self.text(line, at, size, colour, font, align, width=width)
        return len(lines) * step

    def _lettered(
        self, whole: str, size: float, font: Font, colour: str, width: float, tracking: float
    ) -> tuple[Image | None, float]:
        line, pixels, across = self._fit(whole, size, font, width, tracking)
        if tracking and line.endswith("…"):  # the space between letters goes before any letter does
            return self._lettered(whole, size, font, colour, width, 0)
        return images.lettered(line, font, pixels, colour, tracking * self.scale) if line else None, across

    def _fitted(self, whole: str, size: float, font: Font, width: float, tracking: float) -> tuple[str, float, float]:
        scale, least = self.scale, max(_SMALLEST_TEXT, size * 0.6)
        # Fonts come in whole pixels. Rounded up, the least size would be too wide in some windows only.
        line, pixels, across = lettering.fit(
            whole, font, self._pixels(size), int(least * scale), tracking * scale, width * scale + 0.5
        )
        return line, pixels, across / scale

    def _origin_of(self, box: Box | FRect) -> Pixel:
        return -round(box[0] * self.scale), -round(box[1] * self.scale)

    def _paint(self, painter: Painter, size: Pixel, origin: Pixel, flags: int = 0) -> Making:
        other = copy.copy(self)
        other.commands, other.size, other.origin, other._in_image = [], size, origin, True
        painter(other)
        yield None
        with self.renderer.cache.lending(size[0] * size[1]):
            return (yield from compose(self.renderer, other.commands, Surface(size, flags)))

    def _sketch(self, painter: Painter) -> Making:
        width, height = self.size
        size = _SKETCH_WIDTH, max(1, _SKETCH_WIDTH * height // width)
        small = Canvas(self.renderer.host, size, self.options, self.inputs)
        small.game = self.game
        sketch = yield from small._paint(painter, size, small.origin)
        return pygame.transform.smoothscale(sketch, (width, 2 * size[1]))

    def _pixels(self, size: float) -> float:
        return max(size, min(size * self.options.text_scale, _LARGEST_SCALED_TEXT)) * self.scale
