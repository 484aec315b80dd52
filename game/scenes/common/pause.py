"""The pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.routes import To
from game.scenes.common.screen import Sheet
from game.text import Message, Text
from game.ui.actions import Action, Input, Press
from game.ui.widgets import Column, MenuEntry, Widget

MenuItem = tuple[Text, Callable[[], object]]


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
