"""The round from left to right, with a grade on each of one seat's moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial

from game.play.review import Analysis, Grade
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.motion import clamp
from game.ui.ornaments import arrow, panel, rounded, side_mark, suit
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, DARK_BRASS, GOLD, INK, MUTED, SLATE
from game.ui.widgets import Control

COLOURS: Mapping[Grade, str] = {
    Grade.BEST: GOLD,
    Grade.SOUND: "#8FD9B6",
    Grade.SLIP: "#F8C9A0",
    Grade.MISTAKE: "#FF9A5C",
    Grade.BLUNDER: "#FF6B6B",
}

_END = 58  # the room for an arrow


@dataclass(eq=False)
class Timeline(Control):
    analysis: Analysis
    step: int
    go: Callable[[int], object]

    @property
    def last(self) -> int:
        return len(self.analysis.replay.turns)

    @property
    def slides(self) -> bool:
        return True

    def point_of(self, step: float) -> Point:
        return self.rect.x + _END + (step + 0.5) * self._pitch, self.rect.centery

    def step_at(self, x: float) -> int:
        return int(clamp((x - self.rect.x - _END) / self._pitch, 0, self.last))

    def press(self, at: Point | None) -> None:
        if at and self._on_track(at):
            self.go(self.step_at(at[0]))
        else:
            self.nudge(-1 if at and at[0] < self.rect.centerx else 1)

    def nudge(self, step: int) -> None:
        self.go(self.step + step)

    def drag(self, at: Point) -> None:
        if self._on_track(at):
            self.go(self.step_at(at[0]))

    def draw(self, canvas: Canvas) -> None:
        rect, analysis = self.rect, self.analysis
        panel(canvas, rect, "plain", GOLD if self.focused else BRASS)
        width = clamp(self._pitch + 10, 34, 40)
        rounded(canvas, (self.point_of(self.step)[0] - width / 2, rect.y + 6, width, rect.height - 12), 9, SLATE, GOLD)
        grades = tuple(map(analysis.grade, range(self.last)))
        key = ("timeline", analysis.replay.turns, analysis.seat, grades)
        canvas.layer(key, (rect.x, rect.y, rect.width, rect.height), partial(self._paint, grades))
        arrow(canvas, (rect.left + 28, rect.centery), 180, BRASS if self.step else SLATE, 30)
        arrow(canvas, (rect.right - 28, rect.centery), 0, BRASS if self.step < self.last else SLATE, 30)

    @property
    def _pitch(self) -> float:
        return (self.rect.width - 2 * _END) / (self.last + 1)

    def _on_track(self, at: Point) -> bool:
        return self.rect.left + _END <= at[0] <= self.rect.right - _END

    def _paint(self, grades: tuple[Grade | None, ...], canvas: Canvas) -> None:
        rect, replay = self.rect, self.analysis.replay
        line, start = rect.bottom - 19, self.point_of(0)[0]
        canvas.fill((start, line - 1, self.point_of(self.last)[0] - start + 1, 2), DARK_BRASS)
        for step, (turn, grade) in enumerate(zip(replay.turns, grades, strict=True)):
            x = self.point_of(step)[0]
            if step and turn.deal != replay.turns[step - 1].deal:
                canvas.fill((self.point_of(step - 0.5)[0] - 1, line - 10, 2, 20), BRASS)
            side_mark(canvas, replay.record.setup.rules.side_of(turn.seat), (x, line), 11)
            if turn.seat == self.analysis.seat:
                canvas.picture(grade_drawing(grade), (x, rect.y + 27), 27)
        suit(canvas, "D", (self.point_of(self.last)[0], line), 18, GOLD)


@cache
def grade_drawing(grade: Grade | None) -> Drawing:
    """Each grade has a shape of its own, and an empty ring stands for one still to come."""
    fill = paint(COLOURS[grade]) if grade else ""

    def stroke(x: float) -> str:
        return svg.rectangle((x - 5, -22, 10, 32), 4, paint(INK)) + svg.circle((x, 23), 6, paint(INK))

    tick = [(-30, 2), (-9, 24), (31, -24)]
    markup = {
        None: svg.circle((0, 0), 22, paint(None, MUTED, 6, 0.7)),
        Grade.BEST: svg.star((0, 4), 50, fill),
        Grade.SOUND: svg.polygon(tick, paint(None, COLOURS[Grade.SOUND], 15), closed=False),
        Grade.SLIP: svg.circle((0, 0), 40, fill) + stroke(0),
        Grade.MISTAKE: svg.polygon([(0, -50), (50, 40), (-50, 40)], fill) + stroke(0),
        Grade.BLUNDER: svg.chamfer((-48, -48, 96, 96), 27, fill) + stroke(-13) + stroke(13),
    }[grade]
    return Drawing(markup, (-50, -50, 100, 100))
