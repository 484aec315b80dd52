"""The cabinet: its pictures, its lamps, and where things are on it."""

from functools import cache

from pygame import FRect

from game.paths import ASSETS
from game.play.rush.layout import COLUMNS, OVERFLOW
from game.play.rush.tuning import HAND
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.ornaments import grain, headline, scenery
from game.ui.sprite import Pose
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import DARK_BRASS, GOLD, NIGHT, PAPER

BACK = ASSETS / "table" / "rush-back.svg"
GLASS = FRect(315, 157, 970, 390)
SCORE = (800, 82)
NAME = (212, 64)
NEXT = Pose(160, 310, 100)
COMBO = (1440, 310)
JOKER = Pose(114, 702, 84, -8)
SUMS_Y = 564
ALARM = "#FF5A4A"

_CELL = (158, 188)
_CARD, _HAND_CARD, _HAND_STEP = 116, 146, 236
_BULB_GAP = 27
_CREST_WIDTH = 960


def cell(place: int) -> FRect:
    """One of the twelve places. The thing too many lands across the middle of them."""
    row, column = (0.5, (COLUMNS - 1) / 2) if place == OVERFLOW else divmod(place, COLUMNS)
    left, top = GLASS.centerx + (column - COLUMNS / 2) * _CELL[0], GLASS.centery + (row - 1) * _CELL[1]
    return FRect((left, top), _CELL).inflate(-16, -10)


def table_pose(place: int) -> Pose:
    return Pose(*cell(place).center, _HAND_CARD, 14) if place == OVERFLOW else Pose(*cell(place).center, _CARD)


def hand_pose(place: int) -> Pose:
    return Pose(GLASS.centerx + (place - (HAND - 1) / 2) * _HAND_STEP, 708, _HAND_CARD)


def draw_backdrop(canvas: Canvas, foreground: str) -> None:
    """The city by night, behind the cabinet or the express."""

    def painter(layer: Canvas) -> None:
        layer.surface.fill(NIGHT)
        for name in ("city", foreground):
            drawing = _picture(name)
            scenery(layer, drawing, (drawing.box[0] + GLASS.centerx * (name == "express"), drawing.box[1]))
        grain(layer)

    canvas.background(("rush", foreground), painter)


def draw_name(canvas: Canvas, centre: Point, scale: float) -> None:
    canvas.picture(_picture("crest"), centre, _CREST_WIDTH * scale)
    canvas.stamp(headline(canvas, "RUSH", 128 * scale), (centre[0], centre[1] + scale))


def lamp(canvas: Canvas, at: Point, colour: str | None, size: float = 26) -> None:
    """With no colour it is out."""
    canvas.picture(_lamp(colour), at, size)


def lamp_ring(canvas: Canvas, centre: Point, number: int, lit: int, colour: str, size: float) -> None:
    for place in range(number):
        lamp(canvas, svg.polar(centre, 103, (place + 0.5) * 360 / number - 90), colour if place < lit else None, size)


def bulbs(canvas: Canvas, box: FRect, beat: int | None = None) -> None:
    """Round a sign. With a beat, the gaps chase each other; with none, all are lit."""
    across, down = round(box.width / _BULB_GAP), round(box.height / _BULB_GAP)
    top = [(box.x + box.width * step / across, box.top) for step in range(1, across)]
    right = [(box.right, box.y + box.height * step / down) for step in range(1, down)]
    opposite = [(2 * box.centerx - x, 2 * box.centery - y) for x, y in top + right]
    for place, at in enumerate(top + right + opposite):
        lamp(canvas, at, None if beat is not None and (place - beat) % 4 == 0 else GOLD)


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
