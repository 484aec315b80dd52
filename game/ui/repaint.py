"""Bringing the window up to date with a draw list, by redrawing only what differs from the last one."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from pygame import SRCALPHA, Rect, Surface

from game.ui.draw_list import Blit, DrawCommand, Fill
from game.ui.renderer import Image, Keep, Renderer

_MOST_AREAS = 24  # each goes through the commands that touch it
_NEAR = 8  # pixels between two areas that are redrawn as one
_WHOLE_FROM = 0.8  # of the window


@dataclass(eq=False, slots=True)
class _Drawn:
    command: DrawCommand
    surface: Surface | None
    areas: list[Rect]
    bounds: Rect
    solid: bool  # whether it hides all that is within its bounds


class Repainter:
    """Every list must cover the whole window opaquely, since an area is redrawn over what was there."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._window = Rect((0, 0), renderer.size)
        self._drawn: list[_Drawn] = []
        self._by_command: dict[DrawCommand, _Drawn] = {}
        self._uncached: dict[Hashable, Surface] = {}  # the pixels of images that are kept only while they are drawn
        self._puts = 0
        self._intact = False

    def forget(self) -> None:
        """The window no longer holds what was drawn on it."""
        self._intact = False

    def paint(self, commands: Sequence[DrawCommand], window: Surface) -> list[Rect]:
        """Returns the areas that were redrawn."""
        before, known = self._drawn, self._by_command
        if self._intact and len(commands) == len(before) and all(map(_is, before, commands)):
            return []
        self._drawn = [known.get(command) or self._measured(command) for command in commands]
        self._by_command = {each.command: each for each in self._drawn}
        self._hold_surfaces()
        areas = self._merged(_changed(before, self._drawn)) if self._intact else [self._window]
        self._redraw(areas, window)
        self._intact = True
        return areas

    def paint_again(self, target: Surface) -> None:
        """All of the last list, on another surface."""
        self._redraw([self._window], target)

    def _redraw(self, areas: Iterable[Rect], target: Surface) -> None:
        bounds = [each.bounds for each in self._drawn]
        for area in areas:
            for each, clip in reversed(_in_sight([self._drawn[place] for place in area.collidelistall(bounds)], area)):
                target.set_clip(clip)
                if isinstance(each.command, Fill):
                    each.command.put(target)
                elif each.surface:
                    each.command.put(self._renderer, each.surface, target)
        target.set_clip(None)

    def _measured(self, command: DrawCommand) -> _Drawn:
        if isinstance(command, Fill):
            area = Rect(command.area or self._window)
            return _Drawn(command, None, [area], area, not command.blend)
        surface = self._surface(command.image)
        areas = command.reach(surface, self._window)
        plain = isinstance(command, Blit) and command.opacity >= 1 and not command.blend
        solid = plain and not surface.get_flags() & SRCALPHA
        return _Drawn(command, surface, areas, areas[0].unionall(areas) if areas else Rect(), solid)

    def _surface(self, image: Image) -> Surface:
        if image.keep is Keep.CACHED:
            return self._renderer.surface(image)
        if image.key not in self._uncached:
            self._uncached[image.key] = self._renderer.surface(image)
        return self._uncached[image.key]

    def _hold_surfaces(self) -> None:
        """The cache is not asked for a picture that stays where it is, and would take it for unwanted."""
        cache = self._renderer.cache
        shown = [(each.command.image, each.surface) for each in self._drawn if not isinstance(each.command, Fill)]
        self._uncached = {image.key: pixels for image, pixels in shown if pixels and image.keep is not Keep.CACHED}
        if cache.puts != self._puts:
            for image, pixels in shown:
                if pixels and image.keep is Keep.CACHED and not cache.get(image.key):
                    cache.put(image.key, pixels)
            self._puts = cache.puts

    def _merged(self, changed: Iterable[Rect]) -> list[Rect]:
        areas: list[Rect] = []
        for each in changed:
            area = each.clip(self._window)
            while area and (touched := area.inflate(_NEAR, _NEAR).collidelist(areas)) >= 0:
                area.union_ip(areas.pop(touched))
            if area:
                areas.append(area)
        if len(areas) > _MOST_AREAS:
            areas = [areas[0].unionall(areas)]
        whole = sum(area.w * area.h for area in areas) > _WHOLE_FROM * self._window.w * self._window.h
        return [self._window] if whole else areas


def _is(drawn: _Drawn, command: DrawCommand) -> bool:
    return drawn.command == command


def _in_sight(drawn: Sequence[_Drawn], area: Rect) -> list[tuple[_Drawn, Rect]]:
    """From the top down, each with the part of the area that nothing above it hides."""
    found = []
    for each in reversed(drawn):
        if each.bounds.colliderect(area):
            found.append((each, area))
            if each.solid:
                area = _uncovered(area, each.bounds.clip(area))
    return found


def _uncovered(area: Rect, cover: Rect) -> Rect:
    """What is left of it, if the cover takes a whole side; otherwise all of it."""
    x, y, width, height = area
    if cover.height == height and (cover.left == x or cover.right == area.right):
        return Rect(cover.right if cover.left == x else x, y, width - cover.width, height)
    return area


def _changed(before: Sequence[_Drawn], after: Sequence[_Drawn]) -> list[Rect]:
    """The areas of whatever has come, gone, or changed its place in the order."""
    both = set(before).intersection(after)
    differing = [each for each in (*before, *after) if each not in both]
    for old, new in zip_longest(*([each for each in drawn if each in both] for drawn in (before, after))):
        if old is not new:
            differing += filter(None, (old, new))
    return [area for each in differing for area in each.areas]
