"""A venue on the stage: its room, its people and their name plates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface

from game.host.interface import Host
from game.host.jobs import BackgroundJob
from game.scenes.tour import marks
from game.scenes.tour.painter import Piece, RoomPainter, fitted
from game.scenes.tour.walker import Walker
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.draw_list import Image, Keep
from game.ui.motion import clamp
from game.ui.ornaments import arrow, panel
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, GOLD, HEIGHT, WIDTH, YOU
from game.venues.venue import Person, Venue

_FIGURE = (80, 130)
_FEET = (40, 122)
_FIGURE_ZOOM = 1.85  # on a map with 128-pixel tiles
_RING = f'<ellipse cx="40" cy="120" rx="38" ry="13" {paint(None, YOU, 3.5)}/>'
_PLATES = FRect(10, 90, WIDTH - 20, HEIGHT - 100)


@dataclass(frozen=True)
class Plate:
    """What is written over somebody's head."""

    person: Person
    stars: tuple[bool, ...] = ()
    badge: Drawing | None = None


class RoomView:
    def __init__(self, venue: Venue, host: Host) -> None:
        self._venue, self._host = venue, host
        room = venue.room
        self._zoom = fitted(room, (WIDTH, HEIGHT))
        self._box = FRect(0, 0, room.size[0] * self._zoom, room.size[1] * self._zoom)
        self._box.center = WIDTH / 2, HEIGHT / 2
        self._unit = self._zoom * room.scale * _FIGURE_ZOOM  # of a figure, on the stage
        self._painting: BackgroundJob[tuple[RoomPainter, list[Piece]]] | None = None
        self._scale = 0.0
        self._traveller: tuple[object, Piece] | None = None

    def to_stage(self, point: Point) -> Point:
        return self._box.x + point[0] * self._zoom, self._box.y + point[1] * self._zoom

    def to_map(self, point: Point) -> Point:
        return (point[0] - self._box.x) / self._zoom, (point[1] - self._box.y) / self._zoom

    def figure_rect(self, feet: Point) -> FRect:
        (x, y), unit = self.to_stage(feet), self._unit
        return FRect(x - _FEET[0] * unit, y - _FEET[1] * unit, _FIGURE[0] * unit, _FIGURE[1] * unit)

    def plate_rect(self, plate: Plate) -> FRect:
        rect = FRect(0, 0, min(260, 44 + 11 * len(plate.person.name)), 56 if plate.stars else 34)
        figure = self.figure_rect(plate.person.position)
        rect.midbottom = figure.centerx, figure.top - 4
        if rect.top < _PLATES.top:
            rect.top = figure.bottom + 10
        return rect.clamp(_PLATES)

    def person_at(self, at: Point, plates: Sequence[Plate]) -> Person | None:
        """An opponent's table, in front of them, counts too."""
        for plate in plates:
            rect = self.figure_rect(plate.person.position)
            if plate.stars:
                rect = rect.inflate(rect.width, rect.height / 2).move(0, rect.height / 4)
            if rect.collidepoint(at) or self.plate_rect(plate).collidepoint(at):
                return plate.person
        return None

    def prepare(self, canvas: Canvas, patience: float | None = 0) -> tuple[RoomPainter, list[Piece]] | None:
        """Starts the painting. Raises `pygame.error` or `OSError` if a picture has become unreadable."""
        if self._painting is None or self._scale != canvas.scale:
            self.close()
            self._scale, self._traveller = canvas.scale, None
            self._painting = self._host.start(self._paint)
        return self._painting.result() if self._painting.wait(patience) else None

    def close(self) -> None:
        """Lets go of the pictures now: they are large, and the scene may wait long for the collector."""
        if self._painting:
            self._painting.cancel()
            self._painting.wait()
        self._painting = None

    def draw(self, canvas: Canvas, walker: Walker, seconds: float, patience: float | None) -> bool:
        """False while the room is still being painted."""
        if not (painted := self.prepare(canvas, patience)):
            return False
        painter, people = painted
        picture = painter.show(seconds, [*people, self._walking(canvas, walker)])
        if not self._box.inflate(2, 2).contains(canvas.bounds):
            canvas.background(("surround", self._venue.id, self._zoom), partial(self._paint_surround, picture))
        canvas.blit(Image(object(), lambda _: picture, Keep.NEVER), self._box.topleft)
        return True

    def draw_plate(self, canvas: Canvas, plate: Plate, lit: bool) -> None:
        rect, line = self.plate_rect(plate), GOLD if lit else BRASS
        x, y = self.figure_rect(plate.person.position).center
        edge, angle = (rect.bottom + 4, 90) if rect.y < y else (rect.top - 4, -90)
        arrow(canvas, (clamp(x, rect.left + 20, rect.right - 20), edge), angle, line, 24 if lit else 16)
        panel(canvas, rect, "plain", line, 9)
        canvas.text(plate.person.name, (rect.centerx, rect.y + 18), 19, GOLD if lit else CREAM, width=rect.width - 28)
        marks.draw_stars(canvas, plate.stars, (rect.centerx, rect.y + 40), 20)
        if plate.badge:
            canvas.picture(plate.badge, (rect.right - 4, rect.y + 2), 28)

    def _paint(self) -> tuple[RoomPainter, list[Piece]]:
        people = [
            self._standing(self._render(marks.framed(person.figure, *_FIGURE).markup), person.position)
            for person in self._venue.people
        ]
        return RoomPainter(self._venue.room, self._zoom * self._scale), people

    def _walking(self, canvas: Canvas, walker: Walker) -> Piece:
        facing, frame = walker.facing, walker.frame
        state = facing, frame, walker.position
        if self._traveller is None or self._traveller[0] != state:
            pose = marks.traveller(f"{'side' if facing in ('left', 'right') else facing}-{frame}")
            markup = _RING + (marks.mirrored(pose) if facing == "left" else pose).markup
            image = canvas.renderer.surface(Image((markup, self._unit), lambda _: self._render(markup)))
            self._traveller = state, self._standing(image, walker.position)
        return self._traveller[1]

    def _render(self, markup: str) -> Surface:
        return svg.render(markup, svg.grown((0, 0, *_FIGURE), 8), self._unit * self._scale).premul_alpha()

    def _standing(self, image: Surface, feet: Point) -> Piece:
        middle = (pygame.Vector2(self.figure_rect(feet).center) - self._box.topleft) * self._scale
        return Piece(image, image.get_rect(center=middle), feet[1])

    def _paint_surround(self, picture: Surface, canvas: Canvas) -> None:
        """Where the window is not the room's shape, the room's own colours run on, out of focus."""
        blur = pygame.transform.smoothscale(pygame.transform.scale(picture, (160, 90)), (16, 9))
        blur.fill((96, 96, 116), special_flags=pygame.BLEND_RGB_MULT)
        canvas.cover(Image(blur, lambda _: pygame.transform.smoothscale(blur, canvas.size), Keep.NEVER))
        canvas.fill(self._box.inflate(6, 6), BRASS)
