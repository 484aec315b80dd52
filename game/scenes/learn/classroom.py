"""A lesson at the table: the teacher asks for a move, and says why any other is not it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Match, Move
from game.engine.events import Event, RoundScored
from game.paths import LEVELS
from game.play.lessons import progress
from game.play.lessons.lesson import PUPIL, TEACHER, Attempt, Lesson
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter, portrait_of
from game.scenes.common.illustrations import draw_pips
from game.scenes.common.old_screen import Screen
from game.scenes.common.old_tools import Tool
from game.scenes.common.routes import ToRuleBook
from game.scenes.learn.teacher import VERA, VOICE, draw_speech
from game.scenes.table import aids
from game.scenes.table.animator import EventAnimator
from game.scenes.table.layout import BUTTONS, MIDDLE
from game.scenes.table.picker import MovePicker, Target
from game.scenes.table.race import draw_race
from game.scenes.table.score_sheet import ScoreSheet
from game.scenes.table.tabletop import Tabletop
from game.ui.actions import Action, AnyKey, FocusLost, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import Button, Widget
from game.ui.ornaments import arrow, panel
from game.ui.theme import BRASS, CREAM, GOLD, INK

_BUBBLE = FRect(902, 22, 388, 200)
_PLATE = FRect(24, 22, 340, 92)
_PRAISE = ("Just so.", "Good.", "That’s it.")


class _LessonTop(Tabletop):
    """Its plate names the lesson, and not a round and deal that were never played."""

    caption = ""
    steps = (0, 0)  # done, of how many

    def draw_panels(self, canvas: Canvas) -> None:
        panel(canvas, _PLATE, "plain", cut=12)
        left = _PLATE.x + 20
        canvas.text(self.room.decor.title, (left, _PLATE.y + 32), 29, CREAM, Font.DISPLAY, "left", width=300)
        canvas.text(self.caption, (left, _PLATE.y + 68), 17, BRASS, align="left", width=210)
        draw_pips(canvas, (_PLATE.right - 60, _PLATE.y + 68), *self.steps, width=80)
        draw_race(canvas, self.shown_round, self.side_names, self.heading)


class _LessonScoreSheet(ScoreSheet):
    heading = "The count"

    def __init__(self, app: GameApp, match: Match, table: Tabletop) -> None:
        super().__init__(app, match, table)
        self.offer(("Go on", self.close, None))

    def standing(self) -> str:
        return "Every round ends like this, with both piles counted line by line."


class Classroom(Screen):
    """`course` is the lesson's fellows, in order. While there is a step to take, the picker has the input."""

    prompts_x, prompts_y = MIDDLE, 600

    def __init__(self, app: GameApp, lesson: Lesson, course: Sequence[Lesson]) -> None:
        super().__init__(app)
        self.attempt = Attempt(lesson)
        self.speech = ""
        self._course = course
        self._pointing = self._spoken = self._count_due = False
        folder = LEVELS / lesson.venue
        decor = Decor(lesson.title, folder / "backdrop.svg", folder / "cloth.svg", folder / "back.svg", lesson.venue)
        self.music = decor.music
        picture, events = self.attempt.begin()
        self.tabletop = self._table(picture, decor)
        self.animator = EventAnimator(self.tabletop, (PUPIL,), self._shown)
        self.picker = MovePicker(self.tabletop, self._consider)
        self.picker.others = (
            Tool(FRect(1304, 22, 84, 50), "Hint", self._hint, shortcut=Action.HINT),
            Tool(FRect(1396, 22, 86, 50), "Rules", lambda: self.app.go(ToRuleBook(lesson.rules))),
            Tool(FRect(1490, 22, 86, 50), "Leave", self.close, shortcut=Action.MENU),
        )
        self._act(events)

    @property
    def moving(self) -> bool:
        return self.animator.busy or self.tabletop.moving

    @property
    def over(self) -> bool:
        return bool(self.focus.widgets)

    @property
    def pointed_at(self) -> Target | None:
        """What to press next, on the way to the step's move."""
        step, choice = self.attempt.step, self.picker.choice
        if step is None or self.picker.waiting or not self._pointing:
            return None
        wanted = choice.of_move(step.move)
        if choice.card != wanted.card:
            return wanted.card
        amiss = (thing for thing in choice.position.table if (thing in choice.things) != (thing in wanted.things))
        return next(amiss, self.picker.buttons[step.move.kind])

    def pause(self) -> None:
        self.picker.handle(FocusLost())

    def handle(self, given: Input) -> None:
        if self.over:
            super().handle(Press(Action.BACK) if given == Press(Action.MENU) else given)
            return
        # A click is on what was in sight, wherever hurrying then moves it.
        target = self.picker.target_at(given.at) if isinstance(given, PointerDown) else None
        if isinstance(given, PointerDown | Press | AnyKey):
            self.animator.hurry()
        if isinstance(given, PointerDown):
            self.picker.click(target, given.at)
        elif not self.picker.handle(given) and given == Press(Action.BACK):
            super().handle(given)

    def update(self, seconds: float) -> None:
        self.animator.update(seconds)
        if self._count_due:
            self._count_due = False
            self.open(_LessonScoreSheet(self.app, self.attempt.match, self.tabletop))
        elif not self.animator.busy and not self._spoken:
            self._speak()
        self.picker.waiting = "" if self._spoken and not self.over else "One moment"
        self.picker.update(marks=not self.animator.presenting)
        self.tabletop.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.over:
            super().draw(canvas)
        else:
            self.paint(canvas)

    def paint(self, canvas: Canvas) -> None:
        self.tabletop.draw(canvas)
        if not self.picker.waiting:
            aids.draw_prompts(canvas, self.app.inputs, self.picker.choice)
        if not self.over:
            self.picker.draw(canvas)
        if self.speech:
            short = self.speech in _PRAISE
            draw_speech(canvas, self.speech, FRect(_BUBBLE.x, 80, 200, 84) if short else _BUBBLE)
        if (target := self.pointed_at) and (rect := self.picker.targets().get(target)):
            _point(canvas, target, rect)
        self.tabletop.draw_over(canvas)

    def _table(self, picture: ShownRound, decor: Decor) -> _LessonTop:
        lesson = self.attempt.lesson
        table = _LessonTop(self.app, picture, (Sitter("You", portrait_of("traveller")), VERA), decor, PUPIL)
        kind = "Lesson" if lesson.basic else "Other games,"
        table.caption = f"{kind} {self._course.index(lesson) + 1} of {len(self._course)}"
        table.steps = 0, len(lesson.steps)
        return table

    def _act(self, events: Sequence[Event]) -> None:
        self._spoken = False
        for event in events:
            self.animator.add(event)

    def _shown(self, event: Event) -> None:
        self._count_due = self._count_due or isinstance(event, RoundScored)

    def _speak(self) -> None:
        step = self.attempt.step
        self._spoken, self._pointing = True, bool(step and step.point)
        self.speech = step.say if step else self.attempt.lesson.done
        self.app.audio.voice(VOICE)
        if step is None:
            self.app.audio.play("star")
            self.tabletop.room.react(TEACHER, "pleased")
            self.tabletop.recap = ""
            self.focus.set(self._ways_on())

    def _ways_on(self) -> list[Widget]:
        lesson, course = self.attempt.lesson, self._course
        again = Button(BUTTONS[1], "Again", partial(self._go_to, lesson), caption="The same cards", size=26)
        leave = partial(Button, action=self.close, shortcut=Action.BACK)
        if later := next(iter(course[course.index(lesson) + 1 :]), None):
            onward = Button(BUTTONS[0], "Next", partial(self._go_to, later), caption=later.title, primary=True, size=36)
            return [onward, again, leave(BUTTONS[2], "Leave", caption="Progress is kept", size=26)]
        return [leave(BUTTONS[0], "Finish", caption="That was the last", primary=True, size=36), again]

    def _go_to(self, lesson: Lesson) -> None:
        self.app.stack.replace(self, Classroom(self.app, lesson, self._course))

    def _hint(self) -> None:
        if step := self.attempt.step:
            self.picker.select(step.move)
            self._pointing = True

    def _consider(self, move: Move) -> None:
        attempt, table = self.attempt, self.tabletop
        self.picker.clear()
        if reason := attempt.objection(move):
            table.note, self._pointing = reason, True
            self.app.audio.play("refusal")
            return
        self._act(attempt.play(move))
        self.picker.waiting = "One moment"
        self.speech = _PRAISE[(self._course.index(attempt.lesson) + attempt.steps_done) % len(_PRAISE)]
        table.room.react(TEACHER, "pleased")
        table.steps = attempt.steps_done, len(attempt.lesson.steps)
        if attempt.step is None:
            progress.finish(self.app.saves, attempt.lesson)


def _point(canvas: Canvas, target: Target, rect: FRect) -> None:
    if isinstance(target, Widget):
        at, angle = (rect.left - 26, rect.centery), 0
    else:
        at, angle = (rect.centerx, rect.top - 22), 90
    arrow(canvas, at, angle, INK, 60)
    arrow(canvas, at, angle, GOLD, 46)
