"""The list of lessons, and the offer of them on the first start."""

from functools import partial

from pygame import FRect

from game.paths import LEVELS
from game.play.lessons import progress
from game.play.lessons.lesson import Lesson
from game.play.lessons.loading import load_lessons
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.illustrations import FELT, draw_cloth, draw_fan
from game.scenes.common.routes import To
from game.scenes.common.screen import Page, Sheet
from game.scenes.learn.first_match import FIRST_MATCH, OPPONENT, TO_LONDON, FirstMatchMode
from game.scenes.learn.lesson_mode import LessonMode
from game.scenes.learn.teacher import VERA
from game.scenes.learn.tile import Tile
from game.scenes.table.scene import TableScene
from game.text import Message, counted
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM
from game.ui.widgets import Button, Column, Divider, Label, Portrait, Row, SpeechBubble, Stack, Widget, grid

_PLUM = "#6B3560"


class Lessons(Page):
    heading = Message("Lessons")

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._lessons, faults = load_lessons()
        for fault in faults:
            app.notices.tell(fault)
        self._basics = [lesson for lesson in self._lessons if lesson.basic]
        self._games = [lesson for lesson in self._lessons if not lesson.basic]
        self.resume()

    def resume(self) -> None:
        next_up = progress.next_up(self.app.saves, self._lessons)
        match_is_next = not (next_up and next_up.basic) and not progress.played_first_match(self.app.saves)
        self.focus.move_to(FIRST_MATCH if match_is_next else next_up and next_up.id)

    def begin(self, lesson: Lesson | None = None) -> None:
        """By default the first of the basics."""
        if lesson := lesson or next(iter(self._basics), None):
            self.open(TableScene(LessonMode(self.app, lesson, self._basics if lesson.basic else self._games)))

    def content(self) -> Widget:
        done = progress.finished(self.app.saves)
        to_go = sum(lesson.id not in done for lesson in self._basics)
        said = counted("{n} lesson to go", "{n} lessons to go", to_go) if to_go else Message("Now go and play!")
        teacher = Column([Portrait(VERA.portrait, 74, "calm" if to_go else "pleased"), Label(said, 22, grow=1)], pad=2)

        def tile(lesson: Lesson) -> Tile:
            begin, art = partial(self.begin, lesson), partial(_art, lesson)
            return Tile(lesson.title, begin, art=art, key=lesson.id, done=lesson.id in done)

        played = progress.played_first_match(self.app.saves)
        onward = (
            Tile(FIRST_MATCH, self._play_first_match, art=_match_art, key=FIRST_MATCH, done=played),
            Tile(TO_LONDON, partial(self.app.go, To.FIRST_STOP), art=_london_art, key=TO_LONDON),
        )
        course = [teacher, *map(tile, self._basics), *(onward if self._basics else ())]
        parts = [
            Divider(Message("The basics in five minutes, then a match")),
            grid(course, (len(course) + 1) // 2, (18, 18), grow=2.09),
            Stack([Divider(Message("The other games"))], pad=(0, 6, 0, 0)),
            grid(map(tile, self._games), max(6, len(self._games)), (18, 18), grow=1),
        ]
        return Column(parts, gap=18, pad=(10, 4))

    def _play_first_match(self) -> None:
        self.open(TableScene(FirstMatchMode(self.app)))


class Welcome(Sheet):
    heading = Message("New to Cassino?")
    width = 900

    def content(self) -> Widget:
        offer = Message(
            "I’m {name}. Give me five minutes and I’ll teach you the game. Or find me later, under Learn.",
            name=VERA.name,
        )
        speech = SpeechBubble(offer, 27, pad=(20, 10), min_height=170, grow=1)
        teacher = Row([Portrait(VERA.portrait, 106, "pleased"), speech], gap=66, pad=(4, 4, 0, 0), align="centre")
        learn = Button(Message("Teach me"), self._accept, primary=True, grow=1)
        skip = self.back_button(Message("Skip"), grow=1)
        return Column([teacher, Row([learn, skip], gap=20, height=66)], gap=32, pad=(0, 0, 0, 6))

    def _accept(self) -> None:
        lessons = Lessons(self.app)
        self.app.stack.replace(self, lessons)
        lessons.begin()


def offer_lessons(app: GameApp) -> None:
    """Once ever, whatever the answer."""
    if progress.claim_welcome(app.saves):
        app.go(To.WELCOME)


def _match_art(canvas: Canvas, box: FRect) -> None:
    draw_cloth(canvas, box, FELT)
    for face, across in ((VERA.portrait, -46), (portrait_of(OPPONENT.face), 46)):
        token(canvas, face, (box.centerx + across, box.centery), 50, "pleased", BRASS)


def _london_art(canvas: Canvas, box: FRect) -> None:
    draw_cloth(canvas, box, CREAM)
    canvas.picture(svg.framed(LEVELS / "london" / "stamp.svg", 200, 200), box.center, box.height - 24, -8)


def _art(lesson: Lesson, canvas: Canvas, box: FRect) -> None:
    """The cards of its biggest move."""
    move = max((step.move for step in lesson.steps), key=lambda each: len(each.targets))
    cards = (*move.targets, move.card)
    draw_cloth(canvas, box, FELT if lesson.basic else _PLUM)
    draw_fan(canvas, lesson.rules, cards, (box.centerx, box.centery - 2), 76, box.width - 112)
