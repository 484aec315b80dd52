"""A frame as a list of values, and the renderer that turns such a list into pixels.

Nothing here is in stage units except `Renderer.scale`. Equal lists give equal pixels.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Rect, Surface

from game.host.interface import Host
from game.host.jobs import BackgroundJob
from game.ui import pictures, raster
from game.ui.svg import Box, Drawing

Pixel = tuple[int, int]
Colour = str | tuple[int, ...]

_P = ParamSpec("_P")
_CACHED_SCREENS = 16
_MOST_CACHED = 45_000_000  # pixels


class Keep(Enum):
    """How long an image's pixels are kept."""

    CACHED = auto()  # until the room is needed
    WHILE_DRAWN = auto()  # until a frame goes by without it; within another image, not at all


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
        self.puts = 0
        self.pinned: dict[str, Hashable] = {}  # the keys of pictures that are never let go, by slot

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable) -> Surface | None:
        if surface := self._kept.get(key):
            self._kept.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._kept[key] = surface
        self.puts += 1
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
        self.cache = SurfaceCache(min(_MOST_CACHED, _CACHED_SCREENS * size[0] * size[1]))
        self._jobs: dict[Hashable, BackgroundJob[Surface]] = {}
        self._screens: dict[str, Surface] = {}
        self._zoom_buffer = Surface((1, 1), pygame.SRCALPHA)

    def draw(self, commands: Iterable[DrawCommand], target: Surface) -> None:
        for command in commands:
            self.put(command, None if isinstance(command, Fill) else self.surface(command.image), target)

    def put(self, command: DrawCommand, surface: Surface | None, target: Surface) -> None:
        """`surface` is that of the command's image."""
        if isinstance(command, Fill):
            area = target.get_clip()
            target.fill(command.colour, area.clip(command.area or area), command.blend)
        elif surface and isinstance(command, Stamp):
            self._stamp(command, surface, target)
        elif surface and isinstance(command, Blit):
            _blit(command, surface, target)

    def surface(self, image: Image) -> Surface:
        if image.keep is Keep.CACHED:
            return self.cache.get(image.key) or self.cache.put(image.key, image.make(self))
        return image.make(self)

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
        return raster.rasterise(self.host, markup, box, self.scale * zoom)

    def screen(self, purpose: str) -> Surface:
        """Of the window's size, and always the same one for a purpose: fresh memory costs more than filling it."""
        if purpose not in self._screens:
            self._screens[purpose] = Surface(self.size)
        return self._screens[purpose]

    def _stamp(self, stamp: Stamp, surface: Surface, target: Surface) -> None:
        if stamp.zoom != 1:
            surface = self._zoomed(surface, stamp.zoom)
        across, down = surface.width // 2, surface.height // 2
        _place(surface, target, [(x - across, y - down) for x, y in stamp.places], stamp.opacity)

    def _zoomed(self, surface: Surface, zoom: float) -> Surface:
        """Into one buffer that is used again and again, since fresh memory for a banner costs more than the zoom."""
        size, buffer = _zoomed_size(surface, zoom), self._zoom_buffer
        if surface.get_masks() != buffer.get_masks():
            return pygame.transform.scale(surface, size)
        if size[0] > buffer.width or size[1] > buffer.height:
            buffer = self._zoom_buffer = Surface(tuple(map(max, size, buffer.size)), pygame.SRCALPHA)
        return pygame.transform.scale(surface, size, buffer.subsurface((0, 0), size))


def reach(command: DrawCommand, surface: Surface | None, whole: Rect) -> list[Rect]:
    """The pixels that a command may change."""
    if isinstance(command, Fill) or not surface:
        return [Rect(command.area) if isinstance(command, Fill) and command.area else whole]
    if isinstance(command, Stamp):
        across, down = _zoomed_size(surface, command.zoom)
        return [Rect(x - across // 2, y - down // 2, across, down) for x, y in command.places]
    if command.crop:
        return [_cropped(command.crop, surface).move(command.at)]
    return [Rect(command.at, surface.size).move(surface.get_offset())] if command.opacity > 0 or command.blend else []


def _blit(blit: Blit, surface: Surface, target: Surface) -> None:
    # A layer is trimmed to what was drawn on it, and remembers where that was.
    (x, y), (left, top) = blit.at, surface.get_offset()
    if blit.crop:
        area = _cropped(blit.crop, surface)
        target.blit(surface, area.move(x, y), area)
    elif blit.blend:
        target.blit(surface, (x + left, y + top), special_flags=blit.blend)
    else:
        _place(surface, target, [(x + left, y + top)], blit.opacity)


def _cropped(crop: Box, surface: Surface) -> Rect:
    return Rect([round(share * side) for share, side in zip(crop, surface.size * 2, strict=True)])


def _zoomed_size(surface: Surface, zoom: float) -> Pixel:
    return max(1, round(surface.width * zoom)), max(1, round(surface.height * zoom))


def _place(surface: Surface, target: Surface, corners: list[Pixel], opacity: float) -> None:
    if opacity >= 1:
        target.fblits([(surface, corner) for corner in corners])
    elif opacity > 0:
        before = surface.get_alpha() if surface.get_flags() & pygame.SRCALPHA else None
        surface.set_alpha(round(255 * opacity))
        target.fblits([(surface, corner) for corner in corners])
        surface.set_alpha(before)
