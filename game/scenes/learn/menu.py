"""The Learn page."""

from functools import partial

from game.play.lessons import progress
from game.play.lessons.loading import lesson_ids, read_lessons_ahead
from game.play.puzzles.book import read_puzzles_ahead
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import draw_pips
from game.scenes.common.routes import To, ToRuleBook
from game.scenes.common.screen import Page
from game.scenes.common.tile import Tile
from game.scenes.learn import posters
from game.scenes.learn.lessons import Lessons
from game.text import Message
from game.ui.widgets import Painted, Row, Widget


class Learn(Page):
    heading = Message("Learn")

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._lessons = lesson_ids()
        app.host.start(read_lessons_ahead)
        app.host.start(read_puzzles_ahead)

    def content(self) -> Widget:
        go, done = self.app.go, len(self._lessons & progress.finished(self.app.saves))
        pips = Painted(
            lambda canvas, box: draw_pips(canvas, box.center, done, len(self._lessons), box.width - 16), height=24
        )
        lessons = Message("The basics in five minutes, then the other games.")
        book = Message("Every game, with examples and advice.")
        puzzles = Message("Endings with every hand open. Find the best play against perfect defence.")
        review = Message("Your recent matches, move by move, beside the Master’s choice.")
        ways = (
            (Message("Lessons"), lessons, posters.lessons, lambda: self.open(Lessons(self.app)), pips),
            (Message("Rule book"), book, posters.rule_book, partial(go, ToRuleBook()), None),
            (Message("Puzzles"), puzzles, posters.puzzles, partial(go, To.PUZZLES), None),
            (Message("Review"), review, posters.review, partial(go, To.RECENT_MATCHES), None),
        )
        tiles = (
            Tile(label, action, caption=caption, art=art, key=art, footer=footer, font_size=38, grow=1)
            for label, caption, art, action, footer in ways
        )
        return Row(tiles, gap=24, pad=(8, 24, 8, 16))
