"""Small pictures that teach: cards on a patch of cloth, progress, and ticks and crosses."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.engine import Card, Rules
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.ornaments import rounded, suit
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, GOLD, INK, MUTED, NIGHT, PAPER, SLATE, mix

FELT = "#17756C"

DONE = "#A5DB6B"
_MARKS = {
    "tick": [[(-9, 0), (-3, 7), (9, -7)]],
    "cross": [[(-7, -7), (7, 7)], [(-7, 7), (7, -7)]],
    "caution": [[(0, -10), (0, 1)], [(0, 8), (0, 10)]],
}


def draw_cloth(canvas: Canvas, box: FRect, colour: str = FELT, rays: bool = True) -> None:
    canvas.shape(_cloth(round(box.width), round(box.height), colour, rays), box.topleft)


@lru_cache(32)
def _cloth(width: int, height: int, colour: str, rays: bool) -> Drawing:
    whole, low = (0, 0, width, height), (width / 2, height)
    stops = (0, mix(colour, "#FFE9A8", 0.3 if rays else 0.06), 1), (0.55, colour, 1), (1, mix(colour, NIGHT, 0.5), 1)
    markup = svg.radial("cloth", low, max(width * 0.7, height * 1.1), *stops)
    markup += svg.chamfer(whole, 9, paint("url(#cloth)"))
    if rays:
        markup += svg.rays(low, width + height, 13, paint(PAPER, opacity=0.07), 180)
    markup += svg.chamfer(svg.grown(whole, -5), 7, paint(None, BRASS, 1, 0.55))
    return Drawing(markup, whole)


def draw_fan(
    canvas: Canvas, rules: Rules, cards: Sequence[Card], centre: Point, width: float, reach: float, held: bool = False
) -> None:
    """`reach` is how far apart the outer cards' middles may be."""
    step = min(width * 0.72, reach / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        at = (centre[0] + offset * step, centre[1] + offset**2 * step * 0.06)
        draw_card(canvas, face_of(rules, card, held), at, width, offset * 7)


def draw_pips(canvas: Canvas, centre: Point, done: int, of: int, width: float) -> None:
    """A diamond for each thing done, and a dot for each to come."""
    step = min(24, width / max(1, of))
    for place in range(of):
        x, y = centre[0] + (place - (of - 1) / 2) * step, centre[1]
        if place < done:
            suit(canvas, "D", (x, y), 20, GOLD)
        else:
            rounded(canvas, (x - 5, y - 5, 10, 10), 5, SLATE, MUTED, 1)


def draw_verdict(canvas: Canvas, centre: Point, mark: str, colour: str, size: float = 40) -> None:
    """A tick, a cross or a caution, on a disc."""
    canvas.picture(_verdict(mark, colour), centre, size)


@lru_cache(8)
def _verdict(mark: str, colour: str) -> Drawing:
    strokes = "".join(svg.polygon(line, paint(None, INK, 4.5), closed=False) for line in _MARKS[mark])
    return Drawing(svg.circle((0, 0), 18, paint(colour, INK, 2.5)) + strokes, (-20, -20, 40, 40))
