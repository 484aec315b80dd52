"""The Arcade: the Night Train, and Rush."""

from functools import partial

from pygame import FRect

from game.paths import ASSETS
from game.play.train import tuning
from game.play.train.timetable import TRAIN_FOLDER
from game.scenes.common.rides import open_logbook, ride_standing
from game.scenes.common.routes import To
from game.scenes.common.screen import Page
from game.scenes.common.tile import Tile, paint_poster
from game.text import Message
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.theme import GOLD
from game.ui.widgets import Label, Row, Widget


class Arcade(Page):
    heading = Message("Arcade")

    def content(self) -> Widget:
        rides = open_logbook(self.app).rides
        train = Tile(
            tuning.TITLE,
            partial(self.app.go, To.TRAIN),
            caption=Message(
                "Seven carriages, and a fare to make in each."
                " Collect charms that bend the rules, and watch the count climb."
            ),
            art=_paint_train,
            key=To.TRAIN,
            footer=Label(ride_standing(rides[0]), 20, GOLD) if rides else None,
            font_size=46,
            grow=2,
        )
        rush = Tile(
            Message("Rush"),
            partial(self.app.go, To.RUSH),
            caption=Message("A few minutes against the clock. Clear the table before the house fills it."),
            art=_paint_rush,
            key=To.RUSH,
            font_size=46,
            grow=1,
        )
        return Row([train, rush], gap=24, pad=(8, 16, 8, 8))


def _paint_train(canvas: Canvas, box: FRect) -> None:
    paint_poster(canvas, box, svg.load(TRAIN_FOLDER / "platform.svg"), (1000, 800), 1300)


def _paint_rush(canvas: Canvas, box: FRect) -> None:
    for name in ("city", "express"):
        paint_poster(canvas, box, svg.load(ASSETS / "table" / f"rush-{name}.svg"), (800, 480), 620)
