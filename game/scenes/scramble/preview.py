"""Showing what each player is aiming at, in their own colour and shape."""

from collections.abc import Mapping, Sequence
from functools import cache

from game.engine import Build, Kind
from game.engine.position import Thing
from game.play import words
from game.play.rush import PricedMove
from game.scenes.cabinets.cloth import CabinetCloth
from game.text import Message, Text
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.ornaments import side_drawing
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import INK, SIDES

Aims = Mapping[int, PricedMove]
"""By side."""

_BADGE = 34
_RIM = 10  # a mat is hollow, since its card may still be on the way


def draw_mats(canvas: Canvas, cloth: CabinetCloth, places: Mapping[Thing, int], aims: Aims) -> None:
    """Under each thing that is aimed at. Rivals for it share the mat."""
    for thing, place in places.items():
        if sides := _after(thing, aims):
            rect = cloth.cell(place).inflate((10, 6) if isinstance(thing, Build) else (-8, -2))
            canvas.shape(_mat(rect.width, rect.height, tuple(sides)), rect.topleft)


def draw_badges(canvas: Canvas, cloth: CabinetCloth, places: Mapping[Thing, int], aims: Aims) -> None:
    """Up the right edge of each such thing: bright for a take, and dark for a build."""
    for thing, place in places.items():
        sides, (x, y) = _after(thing, aims), cloth.cell(place).bottomright
        for order, side in enumerate(sides):
            at = (x - 12, y - 26 - order * (_BADGE - 2))
            draw_badge(canvas, side, at, _BADGE, dark=aims[side].move.kind is Kind.BUILD)


def draw_badge(canvas: Canvas, side: int, centre: Point, size: float, dark: bool = False) -> None:
    canvas.picture(_badge(side, dark), centre, size)


def sum_of(offer: PricedMove) -> Text:
    if offer.move.kind is Kind.TAKE:
        return Message("Take: {sums}", sums=words.sums(offer.outcome))
    if offer.move.kind is Kind.BUILD:
        return Message("Build: {sums}", sums=words.sums(offer.outcome))
    return Message("Another card can take") if offer.wasted else Message("Lay it on the table")


def _after(thing: Thing, aims: Aims) -> Sequence[int]:
    return [side for side, offer in aims.items() if thing in offer.outcome.things]


@cache
def _mat(width: float, height: float, sides: tuple[int, ...]) -> Drawing:
    stops = (((order + edge) / len(sides), SIDES[side], 1) for order, side in enumerate(sides) for edge in (0, 0.999))
    box = (0, 0, width, height)
    rim = svg.rectangle(svg.grown(box, -_RIM / 2), 14 - _RIM / 2, paint(None, "url(#mat)", _RIM))
    return Drawing(svg.linear("mat", (0, 0), (width, 0), *stops) + rim, box)


@cache
def _badge(side: int, dark: bool) -> Drawing:
    ground, figure = (INK, SIDES[side]) if dark else (SIDES[side], INK)
    plate = svg.rectangle((-15, -15, 30, 30), 8, paint(ground, figure, 2))
    return Drawing(plate + side_drawing(side, figure).placed((0, 0), 21), (-17, -17, 34, 34))
