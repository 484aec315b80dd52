"""The list of lessons, and the offer of them on the first start."""

from functools import partial

from pygame import FRect

from game.play import words
from game.play.lessons import progress
from game.play.lessons.lesson import Lesson
from game.play.lessons.loading import load_lessons
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import FELT, Tile, draw_cloth, draw_fan
from game.scenes.common.old_screen import Page, Sheet, row
from game.scenes.common.routes import To
from game.scenes.learn.classroom import Classroom
from game.scenes.learn.teacher import VERA, draw_speech
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.old_widgets import Button
from game.ui.ornaments import divider
from game.ui.portrait import token

_BASICS = FRect(70, 168, 1460, 414)
_GAMES = FRect(70, 644, 1460, 198)
_PLUM = "#6B3560"


class Lessons(Page):
    heading = "Lessons"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._lessons, faults = load_lessons()
        for fault in faults:
            app.notices.tell(fault)
        self._basics = [lesson for lesson in self._lessons if lesson.basic]
        self._games = [lesson for lesson in self._lessons if not lesson.basic]
        self.resume()

    def resume(self) -> None:
        done, columns = progress.finished(self.app.saves), len(self._basics) // 2 + 1
        height = (_BASICS.height - 18) / 2
        lines = ((_BASICS.x, y, _BASICS.width, height) for y in (_BASICS.top, _BASICS.bottom - height))
        self._corner, *places = (rect for line in lines for rect in row(line, columns, 18))
        rects = [*places[: len(self._basics)], *row(_GAMES, max(6, len(self._games)), 18)]
        tiles = {
            lesson.id: Tile(
                rect, lesson.title, partial(self.begin, lesson), partial(_art, lesson), foot=50, done=lesson.id in done
            )
            for lesson, rect in zip(self._basics + self._games, rects, strict=False)
        }
        next_up = progress.next_up(self.app.saves, self._lessons)
        self._to_go = sum(lesson.id not in done for lesson in self._basics)
        self.focus.current = None
        self.focus.set([*tiles.values(), self.back_button()], tiles[next_up.id] if next_up else None)

    def begin(self, lesson: Lesson | None = None) -> None:
        """By default the first of the basics."""
        if lesson := lesson or next(iter(self._basics), None):
            self.open(Classroom(self.app, lesson, self._basics if lesson.basic else self._games))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        divider(canvas, (_BASICS.centerx, _BASICS.y - 28), _BASICS.width, "The basics, in five minutes")
        divider(canvas, (_GAMES.centerx, _GAMES.y - 28), _GAMES.width, "The other games")
        corner = self._corner
        token(canvas, VERA.portrait, (corner.centerx, corner.y + 76), 74, "calm" if self._to_go else "pleased")
        said = f"{words.counted(self._to_go, 'lesson')} to go" if self._to_go else "Now go and play!"
        canvas.text(said, (corner.centerx, corner.bottom - 24), 22, width=corner.width)


class Welcome(Sheet):
    heading = "New to Cassino?"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        box = self.centre(900, 470)
        learn, skip = row((box.x + 50, box.bottom - 106, box.width - 100, 66), 2, 20)
        self.focus.set(
            [
                Button(learn, "Teach me", self._accept, primary=True),
                Button(skip, "Skip", self.back, shortcut=Action.BACK),
            ]
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = self.box
        token(canvas, VERA.portrait, (box.x + 160, box.y + 226), 106, "pleased")
        offer = f"I’m {VERA.name}. Give me five minutes and I’ll teach you the game. Or find me later, under Learn."
        draw_speech(canvas, offer, FRect(box.x + 332, box.y + 136, 518, 170), 27)

    def _accept(self) -> None:
        lessons = Lessons(self.app)
        self.app.stack.replace(self, lessons)
        lessons.begin()


def offer_lessons(app: GameApp) -> None:
    """Once ever, whatever the answer."""
    if progress.claim_welcome(app.saves):
        app.go(To.WELCOME)


def _art(lesson: Lesson, canvas: Canvas, box: FRect) -> None:
    """The cards of its biggest move."""
    move = max((step.move for step in lesson.steps), key=lambda each: len(each.targets))
    cards = (*move.targets, move.card)
    draw_cloth(canvas, box, FELT if lesson.basic else _PLUM)
    draw_fan(canvas, lesson.rules, cards, (box.centerx, box.centery - 2), 76, box.width - 112)
