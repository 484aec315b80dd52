"""The table of twelve places, and how things lie in them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine import Card
from game.engine.position import Thing
from game.play.rush.layout import COLUMNS, OVERFLOW
from game.play.rush.tuning import MOST_THINGS
from game.ui.canvas import Canvas
from game.ui.cards import TALL
from game.ui.ornaments import rounded, suit
from game.ui.sprite import Pose
from game.ui.svg import Point
from game.ui.theme import BRASS, NIGHT

_SIZE, _CELL = (970, 390), (158, 188)
_CARD, _OVERFLOWING_CARD = 116, 146


@dataclass(frozen=True)
class CabinetCloth:
    centre: Point

    @property
    def area(self) -> FRect:
        return FRect((0, 0), _SIZE).move_to(center=self.centre)

    def cell(self, place: int) -> FRect:
        """One of the twelve places. The thing too many lands across the middle of them."""
        row, column = (0.5, (COLUMNS - 1) / 2) if place == OVERFLOW else divmod(place, COLUMNS)
        left, top = self.centre[0] + (column - COLUMNS / 2) * _CELL[0], self.centre[1] + (row - 1) * _CELL[1]
        return FRect((left, top), _CELL).inflate(-16, -10)

    def pose(self, place: int) -> Pose:
        centre = self.cell(place).center
        return Pose(*centre, _OVERFLOWING_CARD, 14) if place == OVERFLOW else Pose(*centre, _CARD)

    def poses(self, thing: Thing, place: int) -> Iterator[tuple[Card, Pose]]:
        if isinstance(thing, Card):
            yield thing, self.pose(place)
            return
        rect = self.cell(place).inflate(-14, -18)
        columns = 2 if len(thing.cards) <= 6 else 3 if len(thing.cards) <= 15 else 5
        width = round(rect.width / columns * 1.1)
        down = min(width * 0.42, 84 / math.ceil(len(thing.cards) / columns))
        for order, card in enumerate(thing.cards):
            row, column = divmod(order, columns)
            x = rect.x + width / 2 + column * (rect.width - width) / (columns - 1)
            yield card, Pose(x, rect.y + width * TALL / 2 + row * down, width)

    def paint_places(self, canvas: Canvas, colour: str = BRASS, thickness: float = 1.5) -> None:
        for place in range(MOST_THINGS):
            rect = self.pose(place).rect.inflate(-4, -4)
            rounded(canvas, rect, 9, NIGHT, opacity=0.3)
            rounded(canvas, rect, 9, None, colour, thickness, thickness / 3)
            suit(canvas, "D", rect.center, 14, colour)

    def draw_light(self, canvas: Canvas, fill: str, line: str, alpha: int) -> None:
        """The whole cloth lit in a colour."""
        painter = partial(self._paint_light, fill, line, alpha)
        canvas.layer(("lit cloth", fill, line, alpha), self.area, painter, patient=True)

    def _paint_light(self, fill: str, line: str, alpha: int, canvas: Canvas) -> None:
        rounded(canvas, self.area, 24, fill, opacity=alpha / 255)
        rounded(canvas, self.area.inflate(-7, -7), 20.5, None, line, 7)
        self.paint_places(canvas, line, 3)
