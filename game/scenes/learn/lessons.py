"""The list of lessons, and the offer of them on the first start."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.paths import LEVELS
from game.play.families import by_family
from game.play.lessons import progress
from game.play.lessons.lesson import Lesson
from game.play.lessons.loading import load_lessons
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.illustrations import FELT, draw_cloth, draw_fan
from game.scenes.common.routes import To
from game.scenes.common.screen import Page, Sheet
from game.scenes.common.tile import Tile
from game.scenes.learn.first_match import FIRST_MATCH, OPPONENT, TO_LONDON, FirstMatchMode
from game.scenes.learn.lesson_mode import LessonMode
from game.scenes.learn.teacher import VERA
from game.scenes.table.scene import TableScene
from game.text import Message, Text, counted
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.cards import TALL
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM
from game.ui.widgets import Button, Column, Divider, Label, Portrait, Row, SpeechBubble, Widget, grid

_PLUM = "#6B3560"
_MOST_ACROSS = 7


class Lessons(Page):
    heading = Message("Lessons")
    body = FRect(60, 116, 1480, 736)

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
        teacher = Column([Portrait(VERA.portrait, 56, "calm" if to_go else "pleased"), Label(said, 22, grow=1)], pad=2)

        def tile(lesson: Lesson) -> Tile:
            begin, art = partial(self.begin, lesson), partial(_art, lesson)
            return Tile(lesson.title, begin, art=art, key=lesson.id, done=lesson.id in done, font_size=22, grow=1)

        played = progress.played_first_match(self.app.saves)
        onward = (
            Tile(FIRST_MATCH, self._play_first_match, art=_match_art, key=FIRST_MATCH, done=played, font_size=22),
            Tile(TO_LONDON, partial(self.app.go, To.FIRST_STOP), art=_london_art, key=TO_LONDON, font_size=22),
        )
        course = [teacher, *map(tile, self._basics), *(onward if self._basics else ())]
        basics = grid(course, (len(course) + 1) // 2, (14, 12), grow=2.05)
        shelves = (
            Row([_shelf(name, [*map(tile, each)]) for name, each in row], gap=14, grow=1.2) for row in self._rows()
        )
        return Column(
            [Divider(Message("The basics in five minutes, then a match")), basics, *shelves], gap=10, pad=(10, 0)
        )

    def _rows(self) -> list[list[tuple[Text, list[Lesson]]]]:
        """The other games by family, with as many families in a row as will fit."""
        rows: list[list[tuple[Text, list[Lesson]]]] = []
        for name, games in by_family(lesson.rules.game for lesson in self._games).items():
            lessons = [lesson for lesson in self._games if lesson.rules.game in games]
            roomy = [row for row in rows if sum(len(each) for _, each in row) + len(lessons) <= _MOST_ACROSS]
            if roomy:
                roomy[0].append((name, lessons))
            else:
                rows.append([(name, lessons)])
        return rows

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


def _shelf(name: Text, tiles: Sequence[Tile]) -> Widget:
    return Column([Divider(name), Row(tiles, gap=14, grow=1)], gap=8, grow=len(tiles) + 0.07 * (len(tiles) - 1))


def _match_art(canvas: Canvas, box: FRect) -> None:
    draw_cloth(canvas, box, FELT)
    for face, across in ((VERA.portrait, -40), (portrait_of(OPPONENT.face), 40)):
        token(canvas, face, (box.centerx + across, box.centery), 40, "pleased", BRASS)


def _london_art(canvas: Canvas, box: FRect) -> None:
    draw_cloth(canvas, box, CREAM)
    canvas.picture(svg.framed(LEVELS / "london" / "stamp.svg", 200, 200), box.center, box.height - 12, -8)


def _art(lesson: Lesson, canvas: Canvas, box: FRect) -> None:
    """The cards of its biggest move."""
    move = max((step.move for step in lesson.steps), key=lambda each: len(each.targets))
    cards = (*move.targets, move.card)
    draw_cloth(canvas, box, FELT if lesson.basic else _PLUM)
    draw_fan(canvas, lesson.rules, cards, (box.centerx, box.centery - 3), int((box.height - 22) / TALL), box.width - 90)
