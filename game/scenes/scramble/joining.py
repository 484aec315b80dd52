"""The joining screen, which no menu leads to yet."""

from game.scenes.common.screen import Page
from game.text import Message
from game.ui.widgets import Widget


class Joining(Page):
    heading = Message("Scramble")

    def content(self) -> Widget:
        return Widget()
