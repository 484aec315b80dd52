"""Images, which are recipes for pixels, and the renderer that makes and keeps those a little in each frame."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeAlias

import pygame
from pygame import Surface

from game.host.interface import Host
from game.host.jobs import BackgroundJob, Work
from game.ui import pictures, raster
from game.ui.svg import Box, Drawing

Pixel = tuple[int, int]
Making: TypeAlias = Generator[BackgroundJob[Any] | None, None, Surface]
"""Pixels in the making. It yields wherever a frame may leave off, with the job that it waits for, if any."""

_P = ParamSpec("_P")
_CACHED_SCREENS = 9
_MOST_CACHED = 36_000_000  # pixels
_SMALL = 250_000  # pixels that are drawn from SVG at once; more go to a job


class Keep(Enum):
    """How long an image's pixels are kept."""

    CACHED = auto()  # until the room is needed
    WHILE_DRAWN = auto()  # until a frame goes by without it; within another image, not at all


@dataclass(slots=True, unsafe_hash=True)
class Image:
    """A recipe for pixels. Recipes with equal keys must give equal pixels."""

    key: Hashable
    make: Callable[["Renderer"], Surface | Making] = field(compare=False)
    keep: Keep = field(default=Keep.CACHED, compare=False)

    @property
    def sources(self) -> list["Image"]:
        """The images among a recipe's arguments."""
        return [part for part in self.key if isinstance(part, Image)] if isinstance(self.key, tuple) else []


def recipe(
    keep: Keep = Keep.CACHED,
) -> Callable[[Callable[Concatenate["Renderer", _P], Surface | Making]], Callable[_P, Image]]:
    """Turns a function that makes pixels into one that returns an `Image`, keyed by its arguments."""

    def decorate(make: Callable[Concatenate[Renderer, _P], Surface | Making]) -> Callable[_P, Image]:
        def describe(*args: _P.args, **named: _P.kwargs) -> Image:
            return Image((make, *args, *named.items()), lambda renderer: make(renderer, *args, **named), keep)

        return describe

    return decorate


class SurfaceCache:
    """Keeps the most recently used, up to a number of pixels."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.puts = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable) -> Surface | None:
        if surface := self._kept.get(key):
            self._kept.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._kept[key] = surface
        self.puts += 1
        self._room -= _pixels_held(surface)
        self._make_room()
        return surface

    def clear(self) -> None:
        while self._kept:
            self._room += _pixels_held(self._kept.popitem()[1])

    @contextmanager
    def lending(self, pixels: int) -> Iterator[None]:
        """Holds so much less meanwhile, for a large picture that is being made."""
        self._room -= pixels
        self._make_room()
        try:
            yield
        finally:
            self._room += pixels

    def _make_room(self) -> None:
        while self._room < 0 and len(self._kept) > 1:
            self._room += _pixels_held(self._kept.popitem(last=False)[1])


class Renderer:
    """For one size of window. `scale` is pixels to a stage unit."""

    def __init__(self, host: Host, size: Pixel, scale: float) -> None:
        self.host, self.size, self.scale = host, size, scale
        self.cache = SurfaceCache(min(_MOST_CACHED, _CACHED_SCREENS * size[0] * size[1]))
        self.behind = False  # something that this frame asked for is not ready
        self._allowance = math.inf
        self._begun: dict[Hashable, Making] = {}
        self._preloaded: set[Hashable] = set()
        self._scratch = Surface((1, 1), pygame.SRCALPHA)

    def start_frame(self, allowance: float) -> None:
        """`prepare` may take so many seconds in all. With no limit it finishes everything, as tests need."""
        self._allowance, self.behind = allowance, False

    def surface(self, image: Image) -> Surface:
        """Now, however long that takes."""
        if image.keep is Keep.CACHED and (surface := self.cache.get(image.key)):
            return surface
        return finish(self.steps(image))

    def prepare(self, image: Image) -> bool:
        """Work on it while the frame has time. Whether it is ready, or if it is not kept, those it is made from."""
        if image.keep is not Keep.CACHED:
            return all(map(self.prepare, image.sources))
        if self.cache.get(image.key):
            return True
        steps = self.steps(image)
        while self._allowance > 0 and image.key not in self.cache:
            start = time.perf_counter()
            job = next(steps, None)
            self._allowance -= time.perf_counter() - start
            if job and not self.awaits(job):
                break
        ready = image.key in self.cache
        self.behind |= not ready
        return ready

    def preload(self, images: Iterable[Image]) -> None:
        """Keep these, and work on the first that is missing. Each is made once, as they may not all fit together."""
        missing = [image for image in images if not self.cache.get(image.key)]
        if (image := next((each for each in missing if each.key not in self._preloaded), None)) and self.prepare(image):
            self._preloaded.add(image.key)

    def awaits(self, job: BackgroundJob[Any]) -> bool:
        """Whether a job that the picture needs has ended."""
        ended = job.wait(None if math.isinf(self._allowance) else 0)
        self.behind |= not ended
        return ended

    def abandon(self) -> None:
        """Whatever is half made is no longer wanted."""
        self._preloaded.clear()
        self._scratch = Surface((1, 1), pygame.SRCALPHA)
        while self._begun:
            self._begun.popitem()[1].close()

    def close(self) -> None:
        self.abandon()
        self.cache.clear()

    def steps(self, image: Image) -> Making:
        """Of a cached image, they carry on from wherever they were left."""
        if image.keep is not Keep.CACHED:
            return (yield from self._from_the_start(image))
        while not (surface := self.cache.get(image.key)):
            begun = self._begun.pop(image.key, None) or self._from_the_start(image)
            try:
                job = next(begun)
            except StopIteration as end:
                return self.cache.put(image.key, end.value)
            self._begun[image.key] = begun
            yield job
        return surface

    def in_background(self, work: Work[Surface]) -> Making:
        """The work must leave fonts and cached surfaces alone."""
        job: BackgroundJob[Surface] = self.host.start(work)  # type: ignore[arg-type]
        try:
            while not job.done():
                yield job
            return job.result()
        finally:
            job.cancel()

    def render(self, drawing: Drawing, zoom: float = 1) -> Making:
        scale = self.scale * zoom
        work: Work[Surface] = (
            partial(pictures.render, drawing.picture, drawing.box, scale)
            if drawing.picture
            else partial(raster.rasterise, self.host.cache, drawing.markup, drawing.box, scale)
        )
        if (pixels := math.prod(raster.size_of(drawing.box, scale))) > _SMALL:
            with self.cache.lending(pixels):
                return (yield from self.in_background(work))
        made = work()
        return made if isinstance(made, Surface) else finish(made)

    def rasterise(self, markup: str, box: Box) -> Surface:
        """At once: for what is never large, such as a card."""
        return finish(raster.rasterise(self.host.cache, markup, box, self.scale))

    def scaled(self, surface: Surface, size: Pixel) -> Surface:
        """Roughly, and good only until the next call: fresh memory for a banner costs more than scaling it."""
        scratch = self._scratch
        if surface.get_masks() != scratch.get_masks():
            return pygame.transform.scale(surface, size)
        if size[0] > scratch.width or size[1] > scratch.height:
            scratch = self._scratch = Surface(tuple(map(max, size, scratch.size)), pygame.SRCALPHA)
        return pygame.transform.scale(surface, size, scratch.subsurface((0, 0), size))

    def _from_the_start(self, image: Image) -> Making:
        made = image.make(self)
        return made if isinstance(made, Surface) else (yield from made)


def finish(steps: Making) -> Surface:
    while True:
        try:
            job = next(steps)
        except StopIteration as end:
            surface: Surface = end.value
            return surface
        if job:
            job.wait()


def _pixels_held(surface: Surface) -> int:
    return math.prod(surface.get_abs_parent().size)
