"""A venue's room in pixels. It is painted once, and after that only where something has changed."""

import io
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from operator import itemgetter
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.host.jobs import Slices
from game.venues import limits
from game.venues.map_images import decoded
from game.venues.room import (
    UNTINTED,
    WHITE,
    AnimationFrame,
    ImageFile,
    ImageRegion,
    MapPoint,
    MapRect,
    MapSprite,
    Rgba,
    VenueRoom,
)

_MOST_PIXELS = 48_000_000  # of all a room's pictures at the size they are shown
_LIGHT_STEP = 4  # light is smooth, so it is worked out at a quarter of the size
_GLOW = 96
_PARTS = 10, 6
_BAND = 128  # rows that are first painted in one slice

_ImageSpec = tuple[ImageRegion, tuple[int, int], float, float, Rgba]  # with its size, turn, opacity and tint


@dataclass(eq=False)
class PlacedImage:
    """A picture with premultiplied alpha. A person is drawn over the props whose depth is less than theirs."""

    image: Surface
    rect: Rect
    depth: float = 0


class RoomPainter:
    """Made by `painted` or `painted_now`."""

    def __init__(self, room: VenueRoom, zoom: float) -> None:
        self._room, self._zoom = room, zoom
        self.surface = Surface((max(1, round(room.size[0] * zoom)), max(1, round(room.size[1] * zoom))))
        across, down = (math.ceil(side / count) for side, count in zip(self.surface.size, _PARTS, strict=True))
        corners = product(range(0, self.surface.width, across), range(0, self.surface.height, down))
        self.parts = [self.surface.get_rect().clip(corner, (across, down)) for corner in corners]
        self.repaints = [0] * len(self.parts)  # while its number stays the same, so does a part of the surface
        self._pieces: list[PlacedImage] = []
        self._lifted: tuple[PlacedImage, int] | None = None
        self._figures: dict[PlacedImage, int] = {}  # from the farthest, each with the piece that it is drawn after

    def paint(self) -> Slices[None]:
        sprites, depths = _in_view(self._room)
        wanted = [{frame.picture: self._spec(sprite, frame.picture) for frame in sprite.frames} for sprite in sprites]
        images = yield from _load_images({spec for specs in wanted for spec in specs.values()})
        alike: dict[tuple[AnimationFrame, ...], _Animation] = {}
        for sprite, specs, depth in zip(sprites, wanted, depths, strict=True):
            image = images[specs[sprite.picture()]]
            piece = PlacedImage(image, image.get_rect(center=self._pixels(sprite.box).center), depth)
            self._pieces.append(piece)
            if sprite.animated:
                animation = alike.setdefault(sprite.frames, _Animation(sprite, sprite.picture(), []))
                animation.pieces.append((piece, {picture: images[spec] for picture, spec in specs.items()}))
        self._piece_of = {id(sprite): piece for sprite, piece in zip(sprites, self._pieces, strict=True)}
        self._animations = list(alike.values())
        self._rects = [piece.rect for piece in self._pieces]
        yield
        self._light = self._light_map() if self._room.ambient != WHITE else None  # no lamp brightens full daylight
        for top in range(0, self.surface.height, _BAND):
            yield
            self._repaint(Rect(0, top, self.surface.width, _BAND))

    def show(self, seconds: float, figures: Sequence[PlacedImage]) -> Surface:
        """The room at this moment of its animations, with these people in it."""
        stale = []
        if self._figures.keys() != set(figures):
            before, self._figures = self._figures, self._among_the_pieces(figures)
            stale = [figure.rect for figure, _ in before.items() ^ self._figures.items()]
        for animation in self._animations:
            stale += animation.advance(seconds)
        for rect in _merged(stale):
            self._repaint(rect)
        return self.surface

    def lift(self, sprite: MapSprite | None, height: float) -> None:
        """Has one piece hop, by so many of the map's pixels, and puts the last one down."""
        piece, pixels = self._piece_of.get(id(sprite)), round(height * self._zoom)
        before, self._lifted = self._lifted, (piece, pixels) if piece and pixels else None
        if before == self._lifted:
            return
        for moved, way in ((before, 1), (self._lifted, -1)):
            if moved:
                was = moved[0].rect.copy()
                moved[0].rect.y += way * moved[1]
                self._repaint(was.union(moved[0].rect))

    def _among_the_pieces(self, figures: Sequence[PlacedImage]) -> dict[PlacedImage, int]:
        """The pieces keep Tiled's order, which need not be that of their depths."""
        places: dict[PlacedImage, int] = {}
        for figure in sorted(figures, key=lambda each: each.depth):
            near = figure.rect.collidelistall(self._rects)
            behind = [place for place in near if self._pieces[place].depth <= figure.depth]
            behind += [place for other, place in places.items() if other.rect.colliderect(figure.rect)]
            places[figure] = max(behind, default=-1)
        return places

    def _repaint(self, rect: Rect) -> None:
        placed = [(place, self._pieces[place]) for place in rect.collidelistall(self._rects)]
        if figures := [(place, figure) for figure, place in self._figures.items() if figure.rect.colliderect(rect)]:
            placed = sorted(placed + figures, key=itemgetter(0))
        self.surface.set_clip(rect)
        self.surface.fill(self._room.background)
        self.surface.fblits([(piece.image, piece.rect) for _, piece in placed], pygame.BLEND_PREMULTIPLIED)
        if self._light:
            self.surface.blit(self._light, special_flags=pygame.BLEND_RGB_MULT)
        self.surface.set_clip(None)
        for place in rect.collidelistall(self.parts):
            self.repaints[place] += 1

    def _pixels(self, box: MapRect, coarser: int = 1) -> Rect:
        """The edges are rounded, and not the size, so that tiles meet."""
        edges = (box.x, box.y, box.x + box.width, box.bottom)
        left, top, right, bottom = (math.floor(edge * self._zoom / coarser + 0.5) for edge in edges)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def _spec(self, sprite: MapSprite, picture: ImageRegion) -> _ImageSpec:
        return picture, self._pixels(sprite.box).size, sprite.degrees, sprite.opacity, sprite.tint

    def _light_map(self) -> Surface:
        light = Surface(self._pixels(MapRect(0, 0, *self._room.size), _LIGHT_STEP).size)
        light.fill(self._room.ambient)
        whole = MapRect(0, 0, *self._room.size)
        for lamp in (lamp for lamp in self._room.lights if lamp.box.overlaps(whole)):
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


def painted(room: VenueRoom, zoom: float) -> Slices[RoomPainter]:
    """`zoom` is screen pixels to a map pixel. Slow, and safe to run as a background job."""
    painter = RoomPainter(room, zoom)
    yield from painter.paint()
    return painter


def painted_now(room: VenueRoom, zoom: float) -> RoomPainter:
    painter = RoomPainter(room, zoom)
    for _ in painter.paint():
        pass
    return painter


def fitting_zoom(room: VenueRoom, size: MapPoint) -> float:
    """The zoom at which a room fills this size, unless enlarging its pictures so far would take too much memory."""
    whole, cropped = sorted((size[0] / room.size[0], size[1] / room.size[1]))
    return min(cropped if cropped < whole * 1.01 else whole, math.sqrt(_MOST_PIXELS / max(1, _pixels_held(room))))


def save_picture(room: VenueRoom, file: Path) -> None:
    """The room as a PNG at the map's own size, with nobody in it and no lighting. It needs no display."""
    limits.at_most(max(math.prod(room.size), _pixels_held(room)), limits.PICTURE_PIXELS, "pixels for a picture")
    png = io.BytesIO()
    pygame.image.save(painted_now(replace(room, ambient=WHITE), 1).surface, png, "png")
    file.write_bytes(png.getbuffer())


def _in_view(room: VenueRoom) -> tuple[list[MapSprite], list[float]]:
    """In drawing order, and their depths."""
    whole = MapRect(0, 0, *room.size)
    ground, props, overhead = (
        [sprite for sprite in sprites if sprite.bounds.overlaps(whole)]
        for sprites in (room.ground, room.props, room.overhead)
    )
    depths = [-math.inf] * len(ground) + [prop.bounds.bottom for prop in props] + [math.inf] * len(overhead)
    return ground + props + overhead, depths


def _pixels_held(room: VenueRoom) -> float:
    """By its pictures, at the map's own size."""
    sprites = (*room.ground, *room.props, *room.overhead)
    kinds = {(one.frames, one.box.width, one.box.height, one.degrees, one.opacity, one.tint): one for one in sprites}
    return sum(len(one.frames) * one.bounds.width * one.bounds.height for one in kinds.values())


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


def _load_images(specs: Iterable[_ImageSpec]) -> Slices[dict[_ImageSpec, Surface]]:
    """One sheet is in memory at a time."""
    by_sheet: dict[ImageFile, list[_ImageSpec]] = defaultdict(list)
    for spec in specs:
        by_sheet[spec[0].path].append(spec)
    images = {}
    for path, wanted in by_sheet.items():
        sheet = decoded(path)
        for spec in wanted:
            images[spec] = _prepared(sheet, *spec)
            yield
        del sheet
    return images


def _prepared(
    sheet: Surface, picture: ImageRegion, size: tuple[int, int], degrees: float, opacity: float, tint: Rgba
) -> Surface:
    image = sheet.subsurface(picture.area).copy()
    if picture.clear:
        clear = pygame.mask.from_threshold(image, picture.clear, (1, 1, 1, 255))
        clear.to_surface(image, setcolor=(0, 0, 0, 0), unsetcolor=None)
    image = (image if tint == UNTINTED else _paled(image)).premul_alpha()
    if picture.times != (1, 1):
        image = _repeated(image, *picture.times)
    if picture.transposed:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if picture.flip_x or picture.flip_y:
        image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
    pixel_art = size[0] >= 2 * image.width
    image = (pygame.transform.scale if pixel_art else pygame.transform.smoothscale)(image, size)
    if opacity < 1 or tint != UNTINTED:
        share = opacity * tint[3] / 255
        image.fill([round(part * share) for part in (*tint[:3], 255)], special_flags=pygame.BLEND_RGBA_MULT)
    if degrees % 90:
        return pygame.transform.rotozoom(image, -degrees, 1)
    return pygame.transform.rotate(image, -degrees) if degrees else image


def _paled(image: Surface) -> Surface:
    """Tiled tints an image as if it lay on white, so that its faint parts take more of the tint's own colour."""
    paled = Surface(image.size, pygame.SRCALPHA)
    paled.fill(WHITE)
    paled.blit(image.premul_alpha(), special_flags=pygame.BLEND_PREMULTIPLIED)
    image.fill((*WHITE, 0), special_flags=pygame.BLEND_RGBA_MAX)
    paled.blit(image, special_flags=pygame.BLEND_RGBA_MIN)
    return paled


def _repeated(image: Surface, across: int, down: int) -> Surface:
    patch = Surface((image.width * across, image.height * down), pygame.SRCALPHA)
    places = ((x * image.width, y * image.height) for x in range(across) for y in range(down))
    patch.fblits([(image, place) for place in places], pygame.BLEND_RGBA_ADD)
    return patch


@cache
def _glow() -> Surface:
    """A white light, which falls off as (1 - r^1.5)^1.8."""
    steps = [(2 * place + 1) / _GLOW - 1 for place in range(_GLOW)]
    greys = (round(255 * max(0, 1 - math.hypot(x, y) ** 1.5) ** 1.8) for y in steps for x in steps)
    return pygame.image.frombytes(bytes(grey for grey in greys for _ in "RGB"), (_GLOW, _GLOW), "RGB").convert()
