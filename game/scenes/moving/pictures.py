"""Luggage on a quay, and on a platform."""

from collections.abc import Iterable

from pygame import FRect

from game.paths import ASSETS
from game.play.train.timetable import TRAIN_FOLDER
from game.scenes.common.tile import paint_poster
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.theme import BRASS, DARK_BRASS, INK

_QUAY = 46


def paint_departure(canvas: Canvas, box: FRect) -> None:
    paint_poster(canvas, box, svg.load(ASSETS / "title" / "poster.svg"), (1370, 800), 1200)
    canvas.picture(svg.load(ASSETS / "title" / "liner.svg"), (box.right - 215, box.centery + 34), 390)
    canvas.fill((box.x, box.bottom - _QUAY, box.width, _QUAY), INK)
    canvas.fill((box.x, box.bottom - _QUAY, box.width, 12), DARK_BRASS)
    canvas.fill((box.x, box.bottom - _QUAY, box.width, 3), BRASS)
    _stand(canvas, box.bottom - _QUAY + 18, [("stoker", box.x + 130, 250), ("carpet-bag", box.x + 270, 160)])


def paint_arrival(canvas: Canvas, box: FRect) -> None:
    paint_poster(canvas, box, svg.load(TRAIN_FOLDER / "platform.svg"), (1130, 820), 1500)
    _stand(canvas, box.bottom - 12, [("jeweller", box.right - 125, 250), ("scholar", box.right - 285, 160)])


def _stand(canvas: Canvas, floor: float, trunks: Iterable[tuple[str, float, float]]) -> None:
    """Each has its name, its middle and its width."""
    for name, x, width in trunks:
        canvas.picture(svg.load(TRAIN_FOLDER / "trunks" / f"{name}.svg"), (x, floor - width * 3 / 8), width)
