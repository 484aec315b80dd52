"""The Learn page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.lessons import progress
from game.play.lessons.loading import load_lessons
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import Tile, draw_pips
from game.scenes.common.old_screen import Page, row
from game.scenes.common.routes import Route, To, ToRuleBook
from game.scenes.learn import posters
from game.scenes.learn.lessons import Lessons
from game.ui.canvas import Canvas

_WAYS: tuple[tuple[str, str, Route | None, Callable[[Canvas, FRect], None]], ...] = (
    ("Lessons", "The basics in five minutes, then the other games.", None, posters.lessons),
    ("Rule book", "All seven games, with examples and advice.", ToRuleBook(), posters.rule_book),
    (
        "Puzzles",
        "Endings with both hands open. Find the best play against perfect defence.",
        To.PUZZLES,
        posters.puzzles,
    ),
    ("Review", "Your recent matches, move by move, beside the Master’s choice.", To.RECENT_MATCHES, posters.review),
)


class Learn(Page):
    heading = "Learn"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._lessons = {lesson.id for lesson in load_lessons()[0]}
        width = 372 * len(_WAYS) - 24
        rects = row((800 - width / 2, 150, width, 680), len(_WAYS), 24)
        tiles = [
            Tile(rect, label, partial(self._enter, scene), art, caption=caption, size=38, foot=212)
            for rect, (label, caption, scene, art) in zip(rects, _WAYS, strict=True)
        ]
        self.focus.set([*tiles, self.back_button()])
        self.resume()

    def resume(self) -> None:
        self._finished = len(self._lessons & progress.finished(self.app.saves))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        tile = self.focus.widgets[0].rect
        draw_pips(canvas, (tile.centerx, tile.bottom - 26), self._finished, len(self._lessons), tile.width - 60)

    def _enter(self, route: Route | None) -> None:
        if route:
            self.app.go(route)
        else:
            self.open(Lessons(self.app))
