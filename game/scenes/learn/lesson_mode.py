"""A lesson at the table: the teacher asks for a move, and says why any other is not it."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.engine import Move
from game.play.director import Director
from game.play.display_names import person_name
from game.play.lessons import progress
from game.play.lessons.lesson import PUPIL, Attempt, Lesson, Technique
from game.play.lessons.loading import load_lesson
from game.play.sensible import sensible_moves
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Sitter, portrait_of
from game.scenes.common.illustrations import draw_pips
from game.scenes.common.routes import ToRuleBook
from game.scenes.learn import instructions
from game.scenes.learn.first_match import FIRST_MATCH, FirstMatchMode
from game.scenes.learn.teacher import Teacher, champion_teacher, house_teacher
from game.scenes.table.card_layer import Highlights
from game.scenes.table.chips import MoveChip
from game.scenes.table.layout import MIDDLE, OVER_HEADS
from game.scenes.table.scene import ONE_MOMENT, Mode, TableScene
from game.scenes.table.score_sheet import ScoreSheet, Way
from game.text import BLANK, Message, Text
from game.ui.actions import Action, Input, Press
from game.ui.canvas import Canvas
from game.ui.ornaments import arrow
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, PAPER, Font
from game.ui.widgets import (
    Anchor,
    Area,
    Button,
    Column,
    Label,
    Painted,
    Panel,
    Paragraph,
    Rounded,
    Row,
    SpeechBubble,
    Stack,
    Tool,
    Widget,
)
from game.venues.home_game import HomeGame
from game.venues.venue import Venue


class LessonMode(Mode):
    """`course` is the lesson's fellows, in order. With none, it leads back to its teacher's match."""

    def __init__(self, app: GameApp, lesson: Lesson, course: Sequence[Lesson], teacher: Teacher | None = None) -> None:
        self._teacher = teacher = teacher or house_teacher(lesson)
        profile = app.saves.profile
        pupil = Sitter(Message("You"), portrait_of(profile.face), person_name(profile.name), you=True)
        rivals = teacher.company[: lesson.rules.players - 2]
        sitters, decor = (pupil, *rivals[:1], teacher.sitter, *rivals[1:]), teacher.decor
        super().__init__(app, Director(lesson.start, people=(PUPIL,), watched=(PUPIL,)), decor, sitters, PUPIL)
        self.attempt = Attempt(lesson)
        self.speech = BLANK
        self.prompts_at = MIDDLE, 600
        self._lesson, self._course = lesson, course
        self._number = course.index(lesson) + 1 if course else 0
        self._pointing = self._spoken = False

    @property
    def pointed_at(self) -> Hashable:
        """The key of what to press next, on the way to the step's move."""
        step, picker = self.attempt.step, self.table.picker
        if step is None or picker.waiting or not self._pointing or self.table.focus.held:
            return None
        picked, wanted = picker.selection, picker.selection.of_move(step.move)
        by_hand = step.how is Technique.PICK or step.move not in sensible_moves(picked.position, step.move.card)
        if step.move in picker.chips and (picker.begun or not by_hand):
            return step.move
        if not self.app.inputs.pointing and picked.card != wanted.card:
            return wanted.card
        goal = wanted.things if by_hand or {*picked.things} & {*wanted.things} else ()
        amiss = (thing for thing in picked.position.table if (thing in picked.things) != (thing in goal))
        return next(amiss, wanted.card)

    @property
    def instruction(self) -> Text:
        """What to do with the device in use."""
        step, inputs = self.attempt.step, self.app.inputs
        if not self._spoken or self.table.picker.dragging:
            return BLANK
        if step is None:
            return instructions.taking_back(inputs) if self._lesson.take_back else BLANK
        rules, confirming = self._lesson.rules, self.app.settings.confirm_moves
        return instructions.making(rules, step.move, step.how, inputs, confirming) if step.how else BLANK

    @property
    def arrow(self) -> tuple[Point, float] | None:
        """Its middle and angle: beside a chip at the end of its row, or else on a corner that has no words."""
        focus = self.table.focus
        if not (control := focus.find(self.pointed_at)):
            return None
        rect = control.rect
        if not isinstance(control, MoveChip):
            return (rect.right - 28, rect.top + 8), 90
        chips = [each.rect for each in focus.controls if isinstance(each, MoveChip) and each.rect.y == rect.y]
        if all(chip.x >= rect.x for chip in chips):
            return (rect.left - 22, rect.centery), 0
        if all(chip.x <= rect.x for chip in chips):
            return (rect.right + 22, rect.centery), 180
        return (rect.right - 14, rect.top - 6), 90

    def opening(self) -> ShownRound:
        bare, events = self.attempt.begin()
        self.director.publish(self.attempt.match, events)
        return bare

    def enter(self) -> None:
        self.table.tabletop.folded = False  # the teacher points to it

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
        self.speech = self._teacher.praise[(self._number + attempt.steps_done - 1) % len(self._teacher.praise)]
        table.tabletop.room.react(self._lesson.teacher, "pleased")
        if attempt.step is None:
            progress.finish(self.app.saves, self._lesson)

    def round_over(self) -> None:
        told = Message("Every round ends like this, with both piles counted line by line.")
        go_on = Way(Message("Go on"), self.app.stack.pop, Action.BACK)
        self.table.open(ScoreSheet(self.table, Message("The count"), told, [go_on]))

    def state(self) -> object:
        return self.speech, self._spoken, self.instruction

    def plate(self) -> Widget:
        """It names the lesson, and not a round and deal that were never played."""
        lesson, number, lessons = self._lesson, self._number, len(self._course)
        basic = Message("Lesson {number} of {lessons}", number=number, lessons=lessons)
        other = Message("Other games, {number} of {lessons}", number=number, lessons=lessons)
        pips = Painted(
            lambda canvas, rect: draw_pips(canvas, rect.center, self.attempt.steps_done, len(lesson.steps), 80),
            width=80,
        )
        place = (basic if lesson.basic else other) if lessons else Message("Home game")
        caption = Row([Label(place, 17, BRASS, align="left", grow=1), pips], gap=10, height=28)
        title = Label(lesson.title, 29, CREAM, Font.DISPLAY, "left", height=44)
        return Panel([title, caption], pad=(20, 10), finish="plain", cut=12, min_width=340, max_width=480)

    @property
    def fills_corner(self) -> bool:
        return not self.picking

    def tools(self) -> Iterable[Widget]:
        if self.picking:
            yield Tool(Message("Hint"), self._hint, shortcut=Action.HINT)
            yield Tool(Message("Rules"), partial(self.app.go, ToRuleBook(self._lesson.rules)))
            yield Tool(Message("Leave"), self.back, shortcut=Action.MENU)

    def widgets(self) -> Iterable[Widget]:
        if not self.picking:
            corner = self.layout.corner
            if self.layout.fit.phone:  # the race panel unfolds over the corner
                corner = corner.move(-corner.width - 16, 0)
            yield Anchor(
                "midbottom", corner.midbottom, Stack([self._ways_on()], width=corner.width, min_height=corner.height)
            )
        if self.speech:
            yield self._bubble()
        if told := self.instruction:
            words = Paragraph(told, 23, INK, Font.STRONG, "centre", grow=1)
            slip = Rounded([words], pad=(26, 2), radius=22, fill=PAPER, line=GOLD, max_width=1040, height=60)
            yield Anchor("midbottom", (MIDDLE, 330), slip)
        yield Painted(self._draw_pointer)

    def _bubble(self) -> Widget:
        if len(self.layout.across) == 1:
            width, height = (388, 180) if self._spoken else (200, 84)
            tail = (4, -26), (-56, -18), (4, 8)
            bubble = SpeechBubble(self.speech, 25, pad=(20, 8), tail=tail, width=width, height=height)
            return Anchor("midleft", (902, 172), bubble)  # below the tools, which widen with their words
        box = OVER_HEADS if self._spoken else OVER_HEADS.move_to(left=790, width=200)
        x, y = 850 - box.x, box.height / 2 - 4
        return Area(box, SpeechBubble(self.speech, 21, pad=(14, 3), tail=((x, y), (x - 30, y + 56), (x + 34, y))))

    def _speak(self) -> None:
        step, tabletop = self.attempt.step, self.table.tabletop
        self._spoken, self._pointing = True, bool(step and step.point)
        self.speech = step.say if step else self._lesson.done
        self.app.audio.voice(self._teacher.voice)
        if step is None:
            self.app.audio.play("star")
            for seat in (self._lesson.teacher, PUPIL):
                tabletop.room.react(seat, "pleased")
            tabletop.recap, tabletop.sum, tabletop.cards.highlights = BLANK, None, Highlights()
            self.picking, self.table.focus.current = False, None

    def _ways_on(self) -> Widget:
        main = partial(Button, primary=True, font_size=34, grow=1)
        others = [Tool(Message("Again"), partial(self._go_to, self._lesson), font_size=22, grow=1)]
        if later := self._course[self._number :]:
            onward = main(Message("Next"), partial(self._go_to, later[0]), caption=later[0].title)
            others.append(Tool(Message("Leave"), self.back, shortcut=Action.BACK, font_size=22, grow=1))
        elif not self._course:
            onward = main(Message("Play"), self.back, shortcut=Action.BACK, caption=Message("On to the match"))
        elif self._lesson.basic:
            onward = main(Message("Play"), self._play_first_match, caption=FIRST_MATCH)
            others.append(Tool(Message("Skip"), self.back, shortcut=Action.BACK, font_size=22, grow=1))
        else:
            onward = main(Message("Finish"), self.back, shortcut=Action.BACK, caption=Message("That was the last"))
        return Column([onward, Row(others, gap=8, height=54)], gap=8)

    def _go_to(self, lesson: Lesson) -> None:
        teacher = self._teacher if lesson is self._lesson else None
        self.app.stack.replace(self.table, TableScene(LessonMode(self.app, lesson, self._course, teacher)))

    def _play_first_match(self) -> None:
        self.app.stack.replace(self.table, TableScene(FirstMatchMode(self.app)))

    def _hint(self) -> None:
        if step := self.attempt.step:
            self.table.picker.offer(step.move)
            self._pointing = True

    def _draw_pointer(self, canvas: Canvas, _: FRect) -> None:
        if pose := self.arrow:
            arrow(canvas, *pose, INK, 54)
            arrow(canvas, *pose, GOLD, 40)


def home_lesson(app: GameApp, file: Path, venue: Venue, home: HomeGame) -> TableScene:
    """The champion gives it, at their own table."""
    return TableScene(LessonMode(app, load_lesson(file), (), champion_teacher(app, venue, home)))
