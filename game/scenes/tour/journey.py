"""The chart, the legs between its stops, and a vehicle's way along them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from game.paths import ASSETS
from game.play.tour.library import route
from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.motion import between, ease_in_out
from game.ui.portrait import token
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import CREAM, INK, PAPER, RED, YOU
from game.venues.pictures.picture import Art

TRAVELLER_RADIUS = 36

_MAP_CORNER = (-400, -150)
_FOLDER = ASSETS / "tour"
_SPACING = 4  # of a leg's points
_DOT = 4  # points to a dot


@dataclass(frozen=True)
class Leg:
    """It arrives at a stop. Its points are evenly spaced, on the stage."""

    vehicle: str
    points: tuple[Point, ...]


@cache
def legs() -> tuple[Leg, ...]:
    found: list[Leg] = []
    for stop in route():
        corners = [(x + _MAP_CORNER[0], y + _MAP_CORNER[1]) for x, y in stop.way]
        found.append(Leg(stop.vehicle, _smoothed([*(found[-1].points[-1:] if found else ()), *corners])))
    return tuple(found)


def draw_chart(canvas: Canvas, travelled: int) -> None:
    """With so many legs in red."""
    canvas.background(("route", travelled), partial(_paint_chart, travelled))


def _paint_chart(travelled: int, canvas: Canvas) -> None:
    canvas.clear(CREAM)
    scenery(canvas, svg.load(_FOLDER / "route.svg"), _MAP_CORNER)
    grain(canvas)
    markup = "".join(_leg_markup(leg, number < travelled) for number, leg in enumerate(legs()) if number)
    scenery(canvas, Drawing(markup, (140, 110, 1420, 700)), (140, 110))


def _leg_markup(leg: Leg, travelled: bool) -> str:
    """A red line once it has been travelled, and dots before."""
    if travelled:
        return "".join(svg.polygon(leg.points, paint(None, *line), closed=False) for line in ((PAPER, 8), (RED, 4.5)))
    return "".join(svg.circle(point, 3, paint(PAPER, INK, 1, 0.8)) for point in leg.points[::_DOT])


class Journey:
    def __init__(self, start: int, end: int, first_time: bool) -> None:
        """Between two stops, by their places in the route; -1 is home."""
        passed = legs()[min(start, end) + 1 : max(start, end) + 1]
        self._way = [(point, leg.vehicle) for leg in passed for point in leg.points][:: 1 if end > start else -1]
        self._new = len(self._way) - len(passed[-1].points) if first_time else len(self._way)  # where the line ends
        self._seconds = min(3.4, 1.2 + len(self._way) / 130) if first_time else 1.1
        self._age = 0.0

    @property
    def over(self) -> bool:
        return self._age >= self._seconds

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw_line(self, canvas: Canvas) -> None:
        for colour, radius in ((PAPER, 4), (RED, 2.4)):
            dot = images.sized(Drawing(svg.circle((0, 0), radius, paint(colour)), (-5, -5, 10, 10)), 10)
            for point, _ in self._way[self._new : int(self._place)]:
                canvas.stamp(dot, point)

    def draw_vehicle(self, canvas: Canvas, traveller: Art) -> None:
        place, last = int(self._place), len(self._way) - 1
        (here, vehicle), (there, _) = self._way[place], self._way[min(last, place + 1)]
        x, y = (between(a, b, self._place - place) for a, b in zip(here, there, strict=True))
        westward = self._way[min(last, place + 12)][0][0] < self._way[max(0, place - 12)][0][0]
        drawing = svg.load(_FOLDER / f"{vehicle}.svg")
        sway = 2.5 * math.sin(self._age * 7) * canvas.options.lively
        canvas.picture(svg.mirrored(drawing) if westward else drawing, (x, y - 24 + sway), 140)
        token(canvas, traveller, (x, y - 104 + sway), TRAVELLER_RADIUS, "pleased", YOU)

    @property
    def _place(self) -> float:
        return ease_in_out(self._age / self._seconds) * (len(self._way) - 1)


def _smoothed(corners: Sequence[Point]) -> tuple[Point, ...]:
    """Corners cut three times over, then walked in even steps."""
    for _ in range(3):
        cuts = (_along(a, b, share) for a, b in pairwise(corners) for share in (0.25, 0.75))
        corners = [corners[0], *cuts, corners[-1]]
    points, spare = [], 0.0
    for a, b in pairwise(corners):
        length = math.dist(a, b)
        while spare < length:
            points.append(_along(a, b, spare / length))
            spare += _SPACING
        spare -= length
    return (*points, corners[-1])


def _along(a: Point, b: Point, share: float) -> Point:
    return between(a[0], b[0], share), between(a[1], b[1], share)
