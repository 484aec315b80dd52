"""The arcade cabinet: its pictures, its lamps, and where things are on it."""

from collections.abc import Iterable
from functools import cache

from pygame import FRect

from game.paths import ASSETS
from game.play.rush.layout import COLUMNS, OVERFLOW
from game.play.rush.targets import Medal
from game.play.rush.tuning import HAND
from game.text import Message, Text
from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.ornaments import headline
from game.ui.scenery import grain, scenery
from game.ui.sprite import Pose
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, DARK_BRASS, NIGHT, PAPER

RUSH = Message("Rush")
BACK = ASSETS / "table" / "rush-back.svg"
TABLE_AREA = FRect(315, 157, 970, 390)
SCORE = (800, 82)
NAME = (212, 64)
NEXT = Pose(160, 310, 100)
COMBO = (1440, 310)
JOKER = Pose(68, 850, 60, -8)
TIME = (1532, 850)
BUTTONS = FRect(132, 810, 1336, 90)  # between those two
BOSS = FRect(14, 10, 496, 122)
RACK = FRect(48, 609, 239, 186)
CHASE = FRect(1313, 609, 239, 186)
SUMS_Y = 564
ALARM = "#FF5A4A"

_CELL = (158, 188)
_CARD, _HAND_CARD, _HAND_STEP = 116, 146, 236
_LAMP_GAP = 27
_CREST_WIDTH = 960


def cell(place: int) -> FRect:
    """One of the twelve places. The thing too many lands across the middle of them."""
    row, column = (0.5, (COLUMNS - 1) / 2) if place == OVERFLOW else divmod(place, COLUMNS)
    left, top = TABLE_AREA.centerx + (column - COLUMNS / 2) * _CELL[0], TABLE_AREA.centery + (row - 1) * _CELL[1]
    return FRect((left, top), _CELL).inflate(-16, -10)


def table_pose(place: int) -> Pose:
    return Pose(*cell(place).center, _HAND_CARD, 14) if place == OVERFLOW else Pose(*cell(place).center, _CARD)


def hand_pose(place: int) -> Pose:
    return Pose(TABLE_AREA.centerx + (place - (HAND - 1) / 2) * _HAND_STEP, 708, _HAND_CARD)


def paint_backdrop(canvas: Canvas, foreground: str) -> None:
    """The city by night, behind the cabinet or the train. For painting a background."""

    def city(layer: Canvas) -> None:
        layer.clear(NIGHT)
        _scenery(layer, "city")

    canvas.background("rush city", city)
    _scenery(canvas, foreground)
    grain(canvas)


def draw_name(canvas: Canvas, centre: Point, scale: float) -> None:
    canvas.picture(_picture("crest"), centre, _CREST_WIDTH * scale)
    canvas.stamp(headline(canvas, RUSH.upper(), 128 * scale, 390 * scale), (centre[0], centre[1] + scale))


def legend(canvas: Canvas, words: Text, at: Point, width: float = 220, colour: str = BRASS) -> None:
    """The small heading of a dial."""
    canvas.text(words, at, 16, colour, width=width, tracking=2)


def medal_drawing(medal: Medal) -> Drawing:
    return svg.load(ASSETS / "table" / f"medal-{medal}.svg")


def lamps(canvas: Canvas, places: Iterable[Point], colour: str | None, size: float = 26) -> None:
    """With no colour they are out."""
    canvas.scatter(images.sized(_lamp(colour), size), places)


def ring(centre: Point, number: int) -> list[Point]:
    """Places for lamps round a dial, clockwise from the top."""
    return [svg.polar(centre, 103, (place + 0.5) * 360 / number - 90) for place in range(number)]


def border(box: FRect) -> list[Point]:
    """Places for lamps round a sign."""
    across, down = round(box.width / _LAMP_GAP), round(box.height / _LAMP_GAP)
    top = [(box.x + box.width * step / across, box.top) for step in range(1, across)]
    right = [(box.right, box.y + box.height * step / down) for step in range(1, down)]
    return top + right + [(2 * box.centerx - x, 2 * box.centery - y) for x, y in top + right]


def _scenery(canvas: Canvas, name: str) -> None:
    scenery(canvas, _picture(name), _picture(name).box[:2])


def _picture(name: str) -> Drawing:
    return svg.load(ASSETS / "table" / f"rush-{name}.svg")


@cache
def _lamp(colour: str | None) -> Drawing:
    if colour:
        markup = svg.radial("halo", (0, 0), 13, (0.4, colour, 0.6), (1, colour, 0))
        markup += svg.circle((0, 0), 13, paint("url(#halo)")) + svg.circle((0, 0), 6.5, paint(colour))
        markup += svg.circle((-1, -1), 3, paint(PAPER, opacity=0.85))
    else:
        markup = svg.circle((0, 0), 5, paint("#241E2E", DARK_BRASS, 1))
    return Drawing(markup, (-13, -13, 26, 26))
