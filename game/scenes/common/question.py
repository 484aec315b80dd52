"""A question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet, row
from game.ui.canvas import Canvas
from game.ui.widgets import Button

Answer = tuple[str, Callable[[], object] | None]

_IN_A_ROW = 7


class Question(Sheet):
    """It closes before an answer's action runs. The focus starts on the first answer, so make that a safe one."""

    guarded = True

    def __init__(self, app: GameApp, heading: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.heading, self.words = heading, words
        rows = [answers[start : start + _IN_A_ROW] for start in range(0, len(answers), _IN_A_ROW)]
        box = self.centre(880, 256 + 76 * len(rows))
        self.focus.set(
            Button(rect, label, partial(self._answer, action))
            for number, line in enumerate(rows)
            for rect, (label, action) in zip(
                row((box.x + 44, box.y + 228 + 76 * number, box.width - 88, 60), len(line)), line, strict=True
            )
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = self.box
        canvas.paragraph(self.words, (box.x + 50, box.y + 106, box.width - 100, 106), 23, align="centre", middle=True)

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.close()
        if action:
            action()
