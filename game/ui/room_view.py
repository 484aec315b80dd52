"""A venue's room on the stage, with its people in it."""

import math
from contextlib import ExitStack
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.host.jobs import BackgroundJob, Slices
from game.ui import pictures, svg
from game.ui.canvas import Canvas
from game.ui.draw_list import Blit
from game.ui.renderer import Image, Keep, Pixel, Renderer, recipe
from game.ui.room_painter import PlacedImage, RoomPainter, fitting_zoom, painted
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, STAGE, YOU
from game.venues.pictures.picture import FIGURE
from game.venues.room import MapRect, MapSprite
from game.venues.venue import Venue

_FIGURE = FIGURE.width, FIGURE.height
_FEET = (40, 122)
_FIGURE_ZOOM = 1.85  # on a map with 128-pixel tiles
_KEPT_UP_TO = 1.7  # pixels to a stage unit
_RING = f'<ellipse cx="40" cy="120" rx="38" ry="13" {paint(None, YOU, 3.5)}/>'


class RoomView:
    def __init__(self, venue: Venue) -> None:
        self._venue, room = venue, venue.room
        self._zoom = fitting_zoom(room, STAGE.size)
        self.fault: Exception | None = None  # why the room cannot be painted
        self._box = FRect(0, 0, room.size[0] * self._zoom, room.size[1] * self._zoom).move_to(center=STAGE.center)
        self._unit = self._zoom * room.scale * _FIGURE_ZOOM  # of a figure, on the stage
        self._painting: BackgroundJob[tuple[RoomPainter, list[PlacedImage]]] | None = None
        self._scale, self._loan = 0.0, ExitStack()
        self._traveller: tuple[object, PlacedImage] | None = None

    def to_stage(self, point: Point) -> Point:
        return self._box.x + point[0] * self._zoom, self._box.y + point[1] * self._zoom

    def to_map(self, point: Point) -> Point:
        return (point[0] - self._box.x) / self._zoom, (point[1] - self._box.y) / self._zoom

    def rect_of(self, box: MapRect, margin: float) -> FRect:
        area = FRect(box.x, box.y, box.width, box.height).inflate(2 * margin, 2 * margin)
        return FRect(self.to_stage(area.topleft), (area.width * self._zoom, area.height * self._zoom))

    def figure_rect(self, feet: Point) -> FRect:
        (x, y), unit = self.to_stage(feet), self._unit
        return FRect(x - _FEET[0] * unit, y - _FEET[1] * unit, _FIGURE[0] * unit, _FIGURE[1] * unit)

    def prepare(self, canvas: Canvas) -> bool:
        """Paints the room in a background job. Whether it is ready."""
        if self._painting is None or self._scale != canvas.scale:
            self.close()
            self._scale, self._traveller = canvas.scale, None
            self._loan.enter_context(
                canvas.renderer.cache.lending(2 * math.prod(canvas.size))
            )  # the room and its light
            self._painting = canvas.renderer.host.start(self._paint)
        try:
            return canvas.renderer.awaits(self._painting) and bool(self._painting.result())
        except (pygame.error, OSError, ValueError) as error:
            self.fault = error
            return False

    def set_aside(self) -> None:
        """In a large window the pictures take too much memory to be kept out of sight."""
        if self._scale > _KEPT_UP_TO:
            self.close()

    def close(self) -> None:
        """Lets go of the pictures now: they are large, and the scene may wait long for the collector."""
        if self._painting:
            self._painting.cancel()
        self._painting = None
        self._loan.close()

    def lift(self, sprite: MapSprite | None, height: float) -> None:
        """Once `prepare` has said that it is ready."""
        assert self._painting
        self._painting.result()[0].lift(sprite, height)

    def draw(self, canvas: Canvas, traveller: Drawing, feet: Point, seconds: float) -> None:
        """Once `prepare` has said that it is ready."""
        assert self._painting
        painter, people = self._painting.result()
        if self._traveller is None or self._traveller[0] != (traveller, feet):
            figure = canvas.renderer.surface(_figure(_RING + traveller.markup, self._unit))
            self._traveller = (traveller, feet), self._standing(figure, feet)
        surface = painter.show(seconds, [*people, self._traveller[1]])
        if not self._box.inflate(2, 2).contains(canvas.bounds):
            room = Image(surface, lambda _: surface, Keep.WHILE_DRAWN)
            canvas.background(("surround", self), partial(self._paint_surround, room))
        corner = canvas.to_pixel(self._box.topleft)
        for part, repaints in zip(painter.parts, painter.repaints, strict=True):  # most stay as they are
            image = Image((surface, part.topleft, repaints), partial(_part, surface, part), Keep.WHILE_DRAWN)
            canvas.commands.append(Blit(image, corner))

    def _paint(self) -> Slices[tuple[RoomPainter, list[PlacedImage]]]:
        scale = self._unit * self._scale
        people = []
        for person in self._venue.people:
            people.append(self._standing(_person(svg.framed(person.figure, *_FIGURE), scale), person.position))
            yield
        return (yield from painted(self._venue.room, self._zoom * self._scale)), people

    def _standing(self, image: Surface, feet: Point) -> PlacedImage:
        middle = (pygame.Vector2(self.figure_rect(feet).center) - self._box.topleft) * self._scale
        return PlacedImage(image, image.get_rect(center=middle), feet[1])

    def _paint_surround(self, room: Image, canvas: Canvas) -> None:
        """Where the window is not the room's shape, the room's own colours run on, out of focus."""
        canvas.cover(_blurred(room, canvas.size))
        canvas.fill(self._box.inflate(6, 6), BRASS)


def _part(room: Surface, area: Rect, _: Renderer) -> Surface:
    return room.subsurface(area)


def _person(figure: Drawing, scale: float) -> Surface:
    if figure.picture:
        return pictures.render(figure.picture, svg.grown(figure.box, 8), scale).premul_alpha()
    return _render(figure.markup, scale)


def _render(markup: str, scale: float) -> Surface:
    return svg.render(markup, svg.grown((0, 0, *_FIGURE), 8), scale).premul_alpha()


@recipe()
def _figure(renderer: Renderer, markup: str, zoom: float) -> Surface:
    return _render(markup, zoom * renderer.scale)


@recipe(Keep.WHILE_DRAWN)
def _blurred(renderer: Renderer, image: Image, size: Pixel) -> Surface:
    blur = pygame.transform.smoothscale(pygame.transform.scale(renderer.surface(image), (160, 90)), (16, 9))
    blur.fill((96, 96, 116), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(blur, size)
