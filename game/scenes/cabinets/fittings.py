"""The city behind a cabinet, its sign, and its lamps."""

from collections.abc import Iterable
from functools import cache

from pygame import FRect

from game.paths import ASSETS
from game.text import Text
from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.ornaments import headline
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, DARK_BRASS, NIGHT, PAPER

BACK = ASSETS / "table" / "rush-back.svg"
ALARM = "#FF5A4A"
SIGN = FRect(548, 35, 504, 154)  # the lamps round a sign at the head of a page

_LAMP_GAP = 27
_CREST_WIDTH = 960


def artwork(name: str) -> Drawing:
    return svg.load(ASSETS / "table" / f"{name}.svg")


def paint_backdrop(canvas: Canvas, foreground: str | None, origin: Point = (0, 0)) -> None:
    """The city by night, behind a piece of `artwork`. For painting a background."""

    def city(layer: Canvas) -> None:
        layer.clear(NIGHT)
        _scenery(layer, "rush-city", (0, 0))

    canvas.background("rush city", city)
    if foreground:
        _scenery(canvas, foreground, origin)
    grain(canvas)


def draw_sign(canvas: Canvas, name: Text, centre: Point, scale: float) -> None:
    canvas.picture(artwork("rush-crest"), centre, _CREST_WIDTH * scale)
    canvas.stamp(headline(canvas, name.upper(), 128 * scale, 420 * scale), (centre[0], centre[1] + scale))


def legend(canvas: Canvas, words: Text, at: Point, width: float = 220, colour: str = BRASS) -> None:
    """The small heading of a dial."""
    canvas.text(words, at, 16, colour, width=width, tracking=2)


def lamps(canvas: Canvas, places: Iterable[Point], colour: str | None, size: float = 26) -> None:
    """With no colour they are out."""
    canvas.scatter(images.sized(_lamp(colour), size), places)


def ring(centre: Point, number: int, radius: float = 103) -> list[Point]:
    """Places for lamps round a dial, clockwise from the top."""
    return [svg.polar(centre, radius, (place + 0.5) * 360 / number - 90) for place in range(number)]


def border(box: FRect) -> list[Point]:
    """Places for lamps round a sign."""
    across, down = round(box.width / _LAMP_GAP), round(box.height / _LAMP_GAP)
    top = [(box.x + box.width * step / across, box.top) for step in range(1, across)]
    right = [(box.right, box.y + box.height * step / down) for step in range(1, down)]
    return top + right + [(2 * box.centerx - x, 2 * box.centery - y) for x, y in top + right]


def _scenery(canvas: Canvas, name: str, origin: Point) -> None:
    drawing = artwork(name)
    scenery(canvas, drawing, (origin[0] + drawing.box[0], origin[1] + drawing.box[1]))


@cache
def _lamp(colour: str | None) -> Drawing:
    if colour:
        markup = svg.radial("halo", (0, 0), 13, (0.4, colour, 0.6), (1, colour, 0))
        markup += svg.circle((0, 0), 13, paint("url(#halo)")) + svg.circle((0, 0), 6.5, paint(colour))
        markup += svg.circle((-1, -1), 3, paint(PAPER, opacity=0.85))
    else:
        markup = svg.circle((0, 0), 5, paint("#241E2E", DARK_BRASS, 1))
    return Drawing(markup, (-13, -13, 26, 26))
