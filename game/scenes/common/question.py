"""A question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.text import Text
from game.ui.widgets import Button, Column, Paragraph, Row, Widget

Answer = tuple[Text, Callable[[], object] | None]

_IN_A_ROW = 7


class Question(Sheet):
    """It closes before an answer's action runs. The focus starts on the first answer, so make that a safe one."""

    guarded = True
    width = 880

    def __init__(self, app: GameApp, heading: Text, words: Text, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.heading, self.words, self._answers = heading, words, answers

    def content(self) -> Widget:
        buttons = [Button(label, partial(self._answer, action), grow=1, height=60) for label, action in self._answers]
        rows = (Row(buttons[start : start + _IN_A_ROW], gap=16) for start in range(0, len(buttons), _IN_A_ROW))
        return Column([Paragraph(self.words, 23, align="centre", min_height=96), *rows], gap=16, pad=(0, 0, 0, 10))

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.close()
        if action:
            action()
