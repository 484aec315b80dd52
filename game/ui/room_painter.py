"""A venue's room in pixels. It is painted once, and after that only where something has changed."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.venues.room import WHITE, AnimationFrame, ImageRegion, MapPoint, MapRect, MapSprite, Rgb, VenueRoom

_MOST_PIXELS = 48_000_000  # of all a room's pictures at the size they are shown
_LIGHT_STEP = 4  # light is smooth, so it is worked out at a quarter of the size
_GLOW = 96

_ImageSpec = tuple[ImageRegion, tuple[int, int], float, float, Rgb]  # with its size, turn, opacity and tint


@dataclass(eq=False)
class PlacedImage:
    """A picture with premultiplied alpha. Among props and people, the deeper is drawn later."""

    image: Surface
    rect: Rect
    depth: float = 0


class RoomPainter:
    def __init__(self, room: VenueRoom, zoom: float) -> None:
        """`zoom` is screen pixels to a map pixel. Slow, and safe to call off the main thread."""
        self._room, self._zoom = room, zoom
        self.surface = Surface((round(room.size[0] * zoom), round(room.size[1] * zoom)))
        sprites = (*room.ground, *room.props, *room.overhead)
        wanted = [{frame.picture: self._spec(sprite, frame.picture) for frame in sprite.frames} for sprite in sprites]
        images = _load_images({spec for specs in wanted for spec in specs.values()})
        depths = [-math.inf] * len(room.ground) + [prop.box.bottom for prop in room.props]
        depths += [math.inf] * len(room.overhead)
        self._pieces: list[PlacedImage] = []
        alike: dict[tuple[AnimationFrame, ...], _Animation] = {}
        for sprite, specs, depth in zip(sprites, wanted, depths, strict=True):
            image = images[specs[sprite.picture()]]
            piece = PlacedImage(image, image.get_rect(center=self._pixels(sprite.box).center), depth)
            self._pieces.append(piece)
            if sprite.animated:
                animation = alike.setdefault(sprite.frames, _Animation(sprite, sprite.picture(), []))
                animation.pieces.append((piece, {picture: images[spec] for picture, spec in specs.items()}))
        self._animations = list(alike.values())
        self._rects = [piece.rect for piece in self._pieces]
        self._light = self._light_map()
        self._figures: list[PlacedImage] = []
        self.repaints = 0  # while this stays the same, so does the surface
        self._repaint(self.surface.get_rect())

    def show(self, seconds: float, figures: Sequence[PlacedImage]) -> Surface:
        """The room at this moment of its animations, with these people in it."""
        stale = [piece.rect for piece in set(figures).symmetric_difference(self._figures)]
        self._figures = list(figures)
        for animation in self._animations:
            stale += animation.advance(seconds)
        for rect in _merged(stale):
            self._repaint(rect)
        return self.surface

    def _repaint(self, rect: Rect) -> None:
        pieces = [self._pieces[place] for place in rect.collidelistall(self._rects)]
        if figures := [figure for figure in self._figures if figure.rect.colliderect(rect)]:
            pieces = sorted(pieces + figures, key=lambda piece: piece.depth)
        self.surface.set_clip(rect)
        self.surface.fill(self._room.background)
        self.surface.fblits([(piece.image, piece.rect) for piece in pieces], pygame.BLEND_PREMULTIPLIED)
        self.surface.blit(self._light, special_flags=pygame.BLEND_RGB_MULT)
        self.surface.set_clip(None)
        self.repaints += 1

    def _pixels(self, box: MapRect, coarser: int = 1) -> Rect:
        """The edges are rounded, and not the size, so that tiles meet."""
        edges = (box.x, box.y, box.x + box.width, box.bottom)
        left, top, right, bottom = (round(edge * self._zoom / coarser) for edge in edges)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def _spec(self, sprite: MapSprite, picture: ImageRegion) -> _ImageSpec:
        return picture, self._pixels(sprite.box).size, sprite.degrees, sprite.opacity, sprite.tint

    def _light_map(self) -> Surface:
        light = Surface(self._pixels(MapRect(0, 0, *self._room.size), _LIGHT_STEP).size)
        light.fill(self._room.ambient)
        for lamp in self._room.lights:
            rect, glow = self._pixels(lamp.box, _LIGHT_STEP), _glow().copy()
            glow.fill(lamp.colour, special_flags=pygame.BLEND_RGB_MULT)
            light.blit(pygame.transform.smoothscale(glow, rect.size), rect, special_flags=pygame.BLEND_RGB_ADD)
        return pygame.transform.smoothscale(light, self.surface.size)


@dataclass
class _Animation:
    """Every place where one animated tile lies."""

    sprite: MapSprite
    shown: ImageRegion
    pieces: list[tuple[PlacedImage, dict[ImageRegion, Surface]]]

    def advance(self, seconds: float) -> list[Rect]:
        """What needs repainting."""
        if (picture := self.sprite.picture(seconds)) is self.shown:
            return []
        self.shown = picture
        for piece, images in self.pieces:
            piece.image = images[picture]
        return [piece.rect for piece, _ in self.pieces]


def fitting_zoom(room: VenueRoom, size: MapPoint) -> float:
    """The zoom at which a room fills this size, unless enlarging its pictures so far would take too much memory."""
    whole, cropped = sorted((size[0] / room.size[0], size[1] / room.size[1]))
    sprites = (*room.ground, *room.props, *room.overhead)
    kinds = {(each.frames, each.box.width, each.box.height, each.degrees, each.opacity, each.tint) for each in sprites}
    area = sum(len(frames) * width * height for frames, width, height, *_ in kinds)
    return min(cropped if cropped < whole * 1.01 else whole, math.sqrt(_MOST_PIXELS / max(1, area)))


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Neighbours in a row become one, since a river is hundreds of tiles."""
    merged: list[Rect] = []
    for rect in sorted(rects, key=lambda each: (each.y, each.height, each.x)):
        last = merged[-1] if merged else None
        if last and (last.y, last.height) == (rect.y, rect.height) and rect.x <= last.right:
            last.union_ip(rect)
        else:
            merged.append(rect.copy())
    return merged


def _load_images(specs: Iterable[_ImageSpec]) -> dict[_ImageSpec, Surface]:
    """One sheet is in memory at a time."""
    by_sheet: dict[Path, list[_ImageSpec]] = defaultdict(list)
    for spec in specs:
        by_sheet[spec[0].path].append(spec)
    images = {}
    for path, wanted in by_sheet.items():
        sheet = pygame.image.load(path)
        images.update({spec: _prepared(sheet, *spec) for spec in wanted})
        del sheet
    return images


def _prepared(
    sheet: Surface, picture: ImageRegion, size: tuple[int, int], degrees: float, opacity: float, tint: Rgb
) -> Surface:
    image = sheet.subsurface(picture.area).copy()
    if picture.clear:
        image.set_colorkey(picture.clear)
    image = image.convert_alpha().premul_alpha()
    if picture.transposed:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if picture.flip_x or picture.flip_y:
        image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
    pixel_art = size[0] >= 2 * image.width
    image = (pygame.transform.scale if pixel_art else pygame.transform.smoothscale)(image, size)
    if opacity < 1 or tint != WHITE:
        image.fill([round(part * opacity) for part in (*tint, 255)], special_flags=pygame.BLEND_RGBA_MULT)
    if degrees % 90:
        return pygame.transform.rotozoom(image, -degrees, 1)
    return pygame.transform.rotate(image, -degrees) if degrees else image


@cache
def _glow() -> Surface:
    """A white light, which falls off as (1 - r^1.5)^1.8."""
    steps = [(2 * place + 1) / _GLOW - 1 for place in range(_GLOW)]
    greys = (round(255 * max(0, 1 - math.hypot(x, y) ** 1.5) ** 1.8) for y in steps for x in steps)
    return pygame.image.frombytes(bytes(grey for grey in greys for _ in "RGB"), (_GLOW, _GLOW), "RGB").convert()
