"""The travel poster behind the title menu."""

import math
from collections.abc import Sequence

from game.engine import Rules, parse_cards
from game.paths import ASSETS
from game.scenes.common.app import GameApp
from game.text import Message, Text
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.motion import spring
from game.ui.ornaments import rounded, suit
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, INK, NIGHT, RED, Font

MENU_X = 384

_FOLDER = ASSETS / "title"
_RULES = Rules.of("classic")
_FAN = tuple(zip(parse_cards("AS KC 2S TD QH"), (-40.5, 40.5, -21, 21, 0), (144, 144, 156, 156, 174), strict=True))
_GULLS = ((1470, 110, 50), (1520, 150, 36), (1432, 78, 29))


def draw_poster(canvas: Canvas, age: float) -> None:
    canvas.background("poster", _paint)
    age = age if canvas.options.lively else 0
    rise = spring(age / 0.7) if canvas.options.lively else 1
    canvas.picture(svg.load(_FOLDER / "steamer.svg"), (720 + 26 * math.sin(age / 7), 660), 160)
    canvas.picture(svg.load(_FOLDER / "liner.svg"), (1180, 637 + 3 * math.sin(age * 1.1)), 686)
    for place, (x, y, width) in enumerate(_GULLS):
        drift = (x + 22 * math.sin(age / 3 + place), y + 7 * math.sin(age * 0.9 + place * 2))
        canvas.picture(svg.load(_FOLDER / "gull.svg"), drift, width)
    for card, angle, width in _FAN:
        reach = 492 + 5 * math.sin(age * 1.3 + angle / 16) - 70 * (1 - rise)
        draw_card(canvas, face_of(_RULES, card), svg.polar((1112, 690), reach, angle - 90), width, angle)


def route_so_far(app: GameApp) -> tuple[list[Text], int]:
    """The stops' names, and how many have been reached. It reads no map."""
    tour = app.tour
    stops = tour.library.stops
    return [stop.place for stop in stops], stops.index(tour.furthest) + 1 if tour.progress.visited else 0


def draw_route(canvas: Canvas, stops: Sequence[Text], reached: int) -> None:
    """The stops of the tour, with the first `reached` of them in red."""
    top = canvas.bounds.bottom - 94
    canvas.layer(
        ("route", tuple(stops), reached), (0, top, 1600, 94), lambda layer: _paint_route(layer, stops, reached, top)
    )


def _paint_route(canvas: Canvas, stops: Sequence[Text], reached: int, top: float) -> None:
    y, step = top + 30, 1320 / max(1, len(stops) - 1)
    for place, name in enumerate(stops):
        x, colour = 140 + place * step, RED if place < reached else INK
        if place + 1 < reached:
            canvas.fill((x, y - 2, step, 4), RED)
        elif place + 1 < len(stops):
            for dot in range(22, int(step) - 18, 11):
                rounded(canvas, (x + dot - 2, y - 2, 4, 4), 2, INK)
        rounded(canvas, (x - 15, y - 15, 30, 30), 15, RED if place < reached else CREAM, colour)
        suit(canvas, "SHCD"[place % 4], (x, y), 17, CREAM if place < reached else INK)
        canvas.text(name.upper(), (x, y + 38), 19, colour, tracking=3, width=step - 10)


def _paint(canvas: Canvas) -> None:
    canvas.clear(NIGHT)
    scenery(canvas, svg.load(_FOLDER / "poster.svg"), (-400, -300), bleed=True)
    canvas.picture(svg.load(_FOLDER / "logo.svg"), (MENU_X + 6, 132), 640)
    subtitle = Message("The Grand Tour").upper()
    width = canvas.text(subtitle, (MENU_X, 224), 35, CREAM, Font.DISPLAY, width=490, tracking=9)
    for line, reach in ((216, 78), (224, 60), (232, 42)):
        for left in (MENU_X - width / 2 - 18 - reach, MENU_X + width / 2 + 18):
            canvas.fill((left, line - 1, reach, 2), BRASS)
    x, y, across, down = canvas.bounds
    for margin in (
        (x, y, across, 22),
        (x, y, 22, down),
        (x + across - 22, y, 24, down),
        (x, y + down - 94, across, 96),
    ):
        canvas.fill(margin, CREAM)
    inside = (x + 22, y + 22, across - 44, down - 116)
    frame = svg.rectangle(inside, 0, paint(None, INK, 3))
    frame += svg.chamfer(svg.grown(inside, -11), 16, paint(None, BRASS, 1.5))
    scenery(canvas, Drawing(frame, (x, y, across, down)), (x, y))
    grain(canvas)
