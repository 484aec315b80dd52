"""The round from left to right, with a grade on each of one seat's moves."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from game.play.review import Analysis, Grade
from game.ui import svg
from game.ui.actions import Device
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.motion import clamp
from game.ui.old_widgets import Widget
from game.ui.ornaments import arrow, focus_ring, panel, rounded, side_mark, suit
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, DARK_BRASS, GOLD, INK, MUTED, SLATE

COLOURS = {
    Grade.BEST: GOLD,
    Grade.SOUND: "#8FD9B6",
    Grade.SLIP: "#F8C9A0",
    Grade.MISTAKE: "#FF9A5C",
    Grade.BLUNDER: "#FF6B6B",
}

_END = 58  # the room for an arrow


@dataclass(eq=False)
class Timeline(Widget):
    analysis: Analysis
    go: Callable[[int], object]
    step: int = 0

    @property
    def last(self) -> int:
        return len(self.analysis.replay.turns)

    @property
    def slides(self) -> bool:
        return True

    def place(self, step: float) -> Point:
        return self.rect.x + _END + (step + 0.5) * self._pitch, self.rect.centery

    def step_at(self, x: float) -> int:
        return int(clamp((x - self.rect.x - _END) / self._pitch, 0, self.last))

    def on_track(self, at: Point) -> bool:
        return self.rect.inflate(-2 * _END, 0).collidepoint(at)

    def press(self, at: Point | None) -> None:
        if at and self.on_track(at):
            self.go(self.step_at(at[0]))
        else:
            self.nudge(-1 if at and at[0] < self.rect.centerx else 1)

    def nudge(self, step: int) -> None:
        self.go(int(clamp(self.step + step, 0, self.last)))

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect, analysis = self.rect, self.analysis
        panel(canvas, rect, "plain", GOLD if focused else BRASS)
        width = clamp(self._pitch + 10, 34, 40)
        rounded(canvas, (self.place(self.step)[0] - width / 2, rect.y + 6, width, rect.height - 12), 9, SLATE, GOLD)
        grades = tuple(map(analysis.grade, range(self.last)))
        key = ("timeline", analysis.replay.turns, analysis.seat, grades)
        canvas.layer(key, (rect.x, rect.y, rect.width, rect.height), partial(self._paint, grades))
        arrow(canvas, (rect.left + 28, rect.centery), 180, BRASS if self.step else SLATE, 30)
        arrow(canvas, (rect.right - 28, rect.centery), 0, BRASS if self.step < self.last else SLATE, 30)
        if focused and inputs.device is not Device.MOUSE:
            focus_ring(canvas, rect)

    @property
    def _pitch(self) -> float:
        return (self.rect.width - 2 * _END) / (self.last + 1)

    def _paint(self, grades: tuple[Grade | None, ...], canvas: Canvas) -> None:
        rect, replay = self.rect, self.analysis.replay
        line, start = rect.bottom - 19, self.place(0)[0]
        canvas.fill((start, line - 1, self.place(self.last)[0] - start + 1, 2), DARK_BRASS)
        for step, (turn, grade) in enumerate(zip(replay.turns, grades, strict=True)):
            x = self.place(step)[0]
            if step and turn.deal != replay.turns[step - 1].deal:
                canvas.fill((self.place(step - 0.5)[0] - 1, line - 10, 2, 20), BRASS)
            side_mark(canvas, replay.record.setup.rules.side_of(turn.seat), (x, line), 11)
            if turn.seat == self.analysis.seat:
                draw_grade(canvas, grade, (x, rect.y + 27), 27)
        suit(canvas, "D", (self.place(self.last)[0], line), 18, GOLD)


def draw_grade(canvas: Canvas, grade: Grade | None, centre: Point, size: float) -> None:
    """Each grade has a shape of its own, and an empty ring stands for one still to come."""
    canvas.picture(_badge(grade), centre, size)


@cache
def _badge(grade: Grade | None) -> Drawing:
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
