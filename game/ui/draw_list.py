"""A frame as a list of values, and the renderer that turns such a list into pixels.

Nothing here is in stage units except `Renderer.scale`. Equal lists give equal pixels.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Surface

from game.host.interface import Host
from game.host.jobs import BackgroundJob
from game.ui import pictures, svg
from game.ui.svg import Box, Drawing

Pixel = tuple[int, int]
Colour = str | tuple[int, ...]

_P = ParamSpec("_P")
_CACHED_SCREENS = 10
_SPLIT_FROM = 600_000  # pixels


class Keep(Enum):
    """How long an image's pixels are kept."""

    CACHED = auto()  # until the room is needed
    WHILE_DRAWN = auto()  # until a frame goes by without it
    NEVER = auto()


@dataclass(slots=True, unsafe_hash=True)
class Image:
    """A recipe for pixels. Recipes with equal keys must give equal pixels."""

    key: Hashable
    make: Callable[["Renderer"], Surface] = field(compare=False)
    keep: Keep = field(default=Keep.CACHED, compare=False)


def recipe(
    keep: Keep = Keep.CACHED,
) -> Callable[[Callable[Concatenate["Renderer", _P], Surface]], Callable[_P, Image]]:
    """Turns a function that makes pixels into one that returns an `Image`, keyed by its arguments."""

    def decorate(make: Callable[Concatenate[Renderer, _P], Surface]) -> Callable[_P, Image]:
        def describe(*args: _P.args, **named: _P.kwargs) -> Image:
            return Image((make, *args, *named.items()), lambda renderer: make(renderer, *args, **named), keep)

        return describe

    return decorate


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


class Stamp(NamedTuple):
    """An image by its centre, at one place or many. Zooming is quick and rough, for things in motion."""

    image: Image
    places: tuple[Pixel, ...]
    opacity: float = 1
    zoom: float = 1


class Fill(NamedTuple):
    colour: Colour
    area: tuple[int, int, int, int] | None = None  # None for everything
    blend: Blend = Blend.OVER


DrawCommand = Blit | Stamp | Fill


class SurfaceCache:
    """Keeps the most recently used, up to a number of pixels."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pinned: dict[str, Hashable] = {}  # the keys of pictures that are never let go, by slot

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable) -> Surface | None:
        if surface := self._kept.get(key):
            self._kept.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._kept[key] = surface
        self._room -= surface.width * surface.height
        for pinned in self.pinned.values():
            self.get(pinned)
        while self._room < 0 and len(self._kept) > 1 + max(1, len(self.pinned)):
            _, oldest = self._kept.popitem(last=False)
            self._room += oldest.width * oldest.height
        return surface


class Renderer:
    """For one size of window. `scale` is pixels to a stage unit."""

    def __init__(self, host: Host, size: Pixel, scale: float) -> None:
        self.host, self.size, self.scale = host, size, scale
        self.cache = SurfaceCache(_CACHED_SCREENS * size[0] * size[1])
        self._jobs: dict[Hashable, BackgroundJob[Surface]] = {}
        self._this_frame: dict[Hashable, Surface] = {}
        self._last_frame: dict[Hashable, Surface] = {}
        self._zoom_buffer = Surface((1, 1), pygame.SRCALPHA)

    def frame(self, commands: Iterable[DrawCommand], window: Surface) -> None:
        self._last_frame, self._this_frame = self._this_frame, {}
        self.draw(commands, window)
        self._last_frame = {}

    def draw(self, commands: Iterable[DrawCommand], target: Surface) -> None:
        for command in commands:
            if isinstance(command, Stamp):
                self._stamp(command, target)
            elif isinstance(command, Blit):
                self._blit(command, target)
            else:
                area = target.get_rect()
                target.fill(command.colour, area.clip(command.area or area), command.blend)

    def surface(self, image: Image) -> Surface:
        if image.keep is Keep.CACHED:
            return self.cache.get(image.key) or self.cache.put(image.key, image.make(self))
        if image.keep is Keep.NEVER:
            return image.make(self)
        surface = self._this_frame.get(image.key) or self._last_frame.get(image.key) or image.make(self)
        self._this_frame[image.key] = surface
        return surface

    def prepare(self, image: Image, patience: float | None) -> bool:
        """Make its pixels in a background job. Whether they are cached, after waiting at most this many seconds."""
        if image.key not in self.cache:
            if image.key not in self._jobs:  # with a renderer of its own, since a cache is for one thread
                self._jobs[image.key] = self.host.start(partial(image.make, Renderer(self.host, self.size, self.scale)))
            if not self._jobs[image.key].wait(patience):
                return False
            self.cache.put(image.key, self._jobs.pop(image.key).result())
        return True

    def render(self, drawing: Drawing, zoom: float = 1) -> Surface:
        if drawing.picture:
            return pictures.render(drawing.picture, drawing.box, self.scale * zoom)
        return self.rasterise(drawing.markup, drawing.box, zoom)

    def rasterise(self, markup: str, box: Box, zoom: float = 1) -> Surface:
        scale = self.scale * zoom
        width, height = math.ceil(box[2] * scale), math.ceil(box[3] * scale)
        if width * height < _SPLIT_FROM or height < 2:
            return svg.render(markup, box, scale)
        # The SVG loader lets go of the interpreter, so a second core can draw the lower half meanwhile.
        half = height // 2
        upper, lower = self.host.in_parallel(
            lambda: svg.render_rows(markup, box, scale, 0, half),
            lambda: svg.render_rows(markup, box, scale, half, height - half),
        )
        surface = Surface((width, height), pygame.SRCALPHA)
        surface.blit(upper.convert_alpha())
        surface.blit(lower.convert_alpha(), (0, half))
        return surface

    def _blit(self, blit: Blit, target: Surface) -> None:
        surface = self.surface(blit.image)
        # A layer is trimmed to what was drawn on it, and remembers where that was.
        (x, y), (left, top) = blit.at, surface.get_offset()
        if blit.crop:
            area = [round(share * side) for share, side in zip(blit.crop, surface.size * 2, strict=True)]
            target.blit(surface, (x + area[0], y + area[1]), area)
        elif blit.blend:
            target.blit(surface, (x + left, y + top), special_flags=blit.blend)
        else:
            _place(surface, target, [(x + left, y + top)], blit.opacity)

    def _stamp(self, stamp: Stamp, target: Surface) -> None:
        surface = self.surface(stamp.image)
        if stamp.zoom != 1:
            surface = self._zoomed(surface, stamp.zoom)
        across, down = surface.width // 2, surface.height // 2
        _place(surface, target, [(x - across, y - down) for x, y in stamp.places], stamp.opacity)

    def _zoomed(self, surface: Surface, zoom: float) -> Surface:
        """Into one buffer that is used again and again, since fresh memory for a banner costs more than the zoom."""
        size, buffer = (max(1, round(surface.width * zoom)), max(1, round(surface.height * zoom))), self._zoom_buffer
        if surface.get_masks() != buffer.get_masks():
            return pygame.transform.scale(surface, size)
        if size[0] > buffer.width or size[1] > buffer.height:
            buffer = self._zoom_buffer = Surface(tuple(map(max, size, buffer.size)), pygame.SRCALPHA)
        return pygame.transform.scale(surface, size, buffer.subsurface((0, 0), size))


def _place(surface: Surface, target: Surface, corners: list[Pixel], opacity: float) -> None:
    if opacity >= 1:
        target.fblits([(surface, corner) for corner in corners])
    elif opacity > 0:
        before = surface.get_alpha() if surface.get_flags() & pygame.SRCALPHA else None
        surface.set_alpha(round(255 * opacity))
        target.fblits([(surface, corner) for corner in corners])
        surface.set_alpha(before)
