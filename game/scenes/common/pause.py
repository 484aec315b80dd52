"""The pause menu."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.scenes.settings import SettingsPage
from game.ui.actions import Action, Input, Press
from game.ui.widgets import MenuEntry

Item = tuple[str, Callable[[], object]]


class Pause(Sheet):
    heading = "Paused"

    def __init__(self, app: GameApp, before_settings: Sequence[Item], after_settings: Sequence[Item]) -> None:
        super().__init__(app)
        settings: Item = ("Settings", lambda: self.open(SettingsPage(app)))
        items = [("Resume", self.close), *before_settings, settings, *after_settings]
        box = self.centre(480, 150 + 62 * len(items))
        self.focus.set(
            MenuEntry(FRect(box.x - 20, box.y + 116 + 62 * place, box.width + 40, 62), label, action, size=25)
            for place, (label, action) in enumerate(items)
        )

    def handle(self, given: Input) -> None:
        if given == Press(Action.MENU):
            self.close()
        else:
            super().handle(given)
