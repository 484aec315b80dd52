"""A lesson at the table: the teacher asks for a move, and says why any other is not it."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.engine import Move
from game.paths import LEVELS
from game.play.director import Director
from game.play.lessons import progress
from game.play.lessons.lesson import PUPIL, TEACHER, Attempt, Lesson
from game.play.sensible import sensible_moves
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter, portrait_of
from game.scenes.common.illustrations import draw_pips
from game.scenes.common.routes import ToRuleBook
from game.scenes.learn.teacher import VERA, VOICE
from game.scenes.table.card_layer import Highlights
from game.scenes.table.layout import CORNER, MIDDLE
from game.scenes.table.scene import ONE_MOMENT, Mode, TableScene
from game.scenes.table.score_sheet import ScoreSheet, Way
from game.text import BLANK, Message, Text
from game.ui.actions import Action, Input, Press
from game.ui.canvas import Canvas
from game.ui.ornaments import arrow
from game.ui.theme import BRASS, CREAM, GOLD, INK, Font
from game.ui.widgets import Anchor, Area, Button, Column, Label, Painted, Panel, Row, SpeechBubble, Tool, Widget

_PRAISE = (Message("Just so."), Message("Good."), Message("That’s it."))


class LessonMode(Mode):
    """`course` is the lesson's fellows, in order."""

    def __init__(self, app: GameApp, lesson: Lesson, course: Sequence[Lesson]) -> None:
        folder = LEVELS / lesson.venue
        decor = Decor(lesson.title, folder / "backdrop.svg", folder / "cloth.svg", folder / "back.svg", lesson.venue)
        pupil = Sitter(Message("You"), portrait_of("traveller"), you=True)
        super().__init__(app, Director(lesson.start, people=(PUPIL,), watched=(PUPIL,)), decor, (pupil, VERA), PUPIL)
        self.attempt = Attempt(lesson)
        self.speech = BLANK
        self.prompts_at = MIDDLE, 600
        self._lesson, self._course = lesson, course
        self._pointing = self._spoken = False

    @property
    def pointed_at(self) -> Hashable:
        """The key of what to press next, on the way to the step's move."""
        step, picker = self.attempt.step, self.table.picker
        if step is None or picker.waiting or not self._pointing or self.table.focus.held:
            return None
        picked, wanted = picker.selection, picker.selection.of_move(step.move)
        if step.move in picker.chips:
            return step.move
        goal = (
            () if not picked.things and step.move in sensible_moves(picked.position, step.move.card) else wanted.things
        )
        amiss = (thing for thing in picked.position.table if (thing in picked.things) != (thing in goal))
        return next(amiss, wanted.card)

    def opening(self) -> ShownRound:
        bare, events = self.attempt.begin()
        self.director.publish(self.attempt.match, events)
        return bare

    def waiting(self) -> Text:
        return BLANK if self._spoken else ONE_MOMENT

    def handle(self, given: Input) -> bool:
        if given == Press(Action.MENU):
            self.back()
        return given == Press(Action.MENU)

    def update(self, seconds: float) -> None:
        if not (self._spoken or self.table.animator.busy or self.table.due):
            self._speak()

    def consider(self, move: Move) -> None:
        attempt, table = self.attempt, self.table
        table.picker.clear()
        if reason := attempt.objection(move):
            table.tabletop.note, self._pointing = reason, True
            self.app.audio.play("refusal")
            return
        events = attempt.play(move)
        self.director.publish(attempt.match, events)
        self.director.decided, self._spoken = attempt.step is None, False
        self.speech = _PRAISE[(self._course.index(self._lesson) + attempt.steps_done) % len(_PRAISE)]
        table.tabletop.room.react(TEACHER, "pleased")
        if attempt.step is None:
            progress.finish(self.app.saves, self._lesson)

    def round_over(self) -> None:
        told = Message("Every round ends like this, with both piles counted line by line.")
        go_on = Way(Message("Go on"), self.app.stack.pop, Action.BACK)
        self.table.open(ScoreSheet(self.table, Message("The count"), told, [go_on]))

    def state(self) -> object:
        return self.speech, self._spoken

    def plate(self) -> Widget:
        """It names the lesson, and not a round and deal that were never played."""
        lesson, number, lessons = self._lesson, self._course.index(self._lesson) + 1, len(self._course)
        basic = Message("Lesson {number} of {lessons}", number=number, lessons=lessons)
        other = Message("Other games, {number} of {lessons}", number=number, lessons=lessons)
        pips = Painted(
            lambda canvas, rect: draw_pips(canvas, rect.center, self.attempt.steps_done, len(lesson.steps), 80),
            width=80,
        )
        caption = Row(
            [Label(basic if lesson.basic else other, 17, BRASS, align="left", grow=1), pips], gap=10, height=28
        )
        title = Label(lesson.title, 29, CREAM, Font.DISPLAY, "left", height=44)
        return Panel([title, caption], pad=(20, 10), finish="plain", cut=12, min_width=340, max_width=480)

    def tools(self) -> Iterable[Widget]:
        if self.picking:
            yield Tool(Message("Hint"), self._hint, shortcut=Action.HINT)
            yield Tool(Message("Rules"), partial(self.app.go, ToRuleBook(self._lesson.rules)))
            yield Tool(Message("Leave"), self.back, shortcut=Action.MENU)

    def widgets(self) -> Iterable[Widget]:
        if not self.picking:
            yield Area(CORNER, self._ways_on())
        if self.speech:
            width, height = (388, 200) if self._spoken else (200, 84)
            yield Anchor("midleft", (902, 122), SpeechBubble(self.speech, 25, pad=(20, 10), width=width, height=height))
        yield Painted(self._draw_pointer)

    def _speak(self) -> None:
        step, tabletop = self.attempt.step, self.table.tabletop
        self._spoken, self._pointing = True, bool(step and step.point)
        self.speech = step.say if step else self._lesson.done
        self.app.audio.voice(VOICE)
        if step is None:
            self.app.audio.play("star")
            tabletop.room.react(TEACHER, "pleased")
            tabletop.recap, tabletop.cards.highlights = BLANK, Highlights()
            self.picking, self.table.focus.current = False, None

    def _ways_on(self) -> Widget:
        main = partial(Button, primary=True, font_size=34, grow=1)
        others = [Tool(Message("Again"), partial(self._go_to, self._lesson), font_size=22, grow=1)]
        if later := self._course[self._course.index(self._lesson) + 1 :]:
            onward = main(Message("Next"), partial(self._go_to, later[0]), caption=later[0].title)
            others.append(Tool(Message("Leave"), self.back, shortcut=Action.BACK, font_size=22, grow=1))
        else:
            onward = main(Message("Finish"), self.back, shortcut=Action.BACK, caption=Message("That was the last"))
        return Column([onward, Row(others, gap=8, height=54)], gap=8)

    def _go_to(self, lesson: Lesson) -> None:
        self.app.stack.replace(self.table, TableScene(LessonMode(self.app, lesson, self._course)))

    def _hint(self) -> None:
        if step := self.attempt.step:
            self.table.picker.offer(step.move)
            self._pointing = True

    def _draw_pointer(self, canvas: Canvas, _: FRect) -> None:
        if control := self.table.focus.find(self.pointed_at):
            at = control.rect.centerx, control.rect.top - 22
            arrow(canvas, at, 90, INK, 60)
            arrow(canvas, at, 90, GOLD, 46)
