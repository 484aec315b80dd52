"""The pause menu, and a question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.routes import To
from game.scenes.common.screen import Sheet
from game.text import Message, Text
from game.ui.actions import Action, Input, Press
from game.ui.widgets import Button, Column, MenuEntry, Paragraph, Row, Widget

MenuItem = tuple[Text, Callable[[], object]]
Answer = tuple[Text, Callable[[], object] | None]

_IN_A_ROW = 7


def quit_items(app: GameApp) -> Sequence[MenuItem]:
    """For the end of a menu. Where the game has no window to close, there is none."""
    return [(Message("Quit"), app.quit)] if app.host.windowed else []


class Pause(Sheet):
    heading = Message("Paused")
    width = 480

    def __init__(self, app: GameApp, before_settings: Sequence[MenuItem], after_settings: Sequence[MenuItem]) -> None:
        super().__init__(app)
        settings = Message("Settings"), partial(app.go, To.SETTINGS)
        self._items: list[MenuItem] = [(Message("Resume"), self.close), *before_settings, settings, *after_settings]

    def content(self) -> Widget:
        # The gold plate overhangs the panel.
        return Column(MenuEntry(label, action, font_size=25, width=self.width + 40) for label, action in self._items)

    def handle(self, given: Input) -> None:
        if given == Press(Action.MENU):
            self.close()
        else:
            super().handle(given)


class Question(Sheet):
    """It closes before an answer's action runs. The focus starts on the first answer, so make that a safe one."""

    guarded = True
    width = 880

    def __init__(
        self, app: GameApp, heading: Text, words: Text, answers: Sequence[Answer], plays: bool = False
    ) -> None:
        """With `plays`, an answer that does anything plays a card."""
        super().__init__(app)
        self._plays = plays
        self.heading, self.words, self._answers = heading, words, answers

    def content(self) -> Widget:
        buttons = [
            Button(label, partial(self._answer, action), plays=self._plays and bool(action), grow=1, height=60)
            for label, action in self._answers
        ]
        rows = (Row(buttons[start : start + _IN_A_ROW], gap=16) for start in range(0, len(buttons), _IN_A_ROW))
        return Column([Paragraph(self.words, 23, align="centre", min_height=96), *rows], gap=16, pad=(0, 0, 0, 10))

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.close()
        if action:
            action()
