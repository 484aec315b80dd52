"""The canvas of a web page, as a window. The page decides its size, in CSS pixels, and SDL follows."""

import pygame

from game.host.browser.page import WebPage
from game.text import Text
from game.ui.window import Window, WindowSize


class PageWindow(Window):
    def __init__(self, title: Text, page: WebPage) -> None:
        self._page = page
        super().__init__(title, None)

    def newly_chosen_size(self) -> None:
        """The size of a tab is not one to keep."""

    def resize(self, size: WindowSize | None) -> None:
        """Saves that were made on a desktop may ask for this."""

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            self._page.set_full_screen(wanted)

    def _open(self, title: Text, size: WindowSize) -> pygame.Window:
        return pygame.Window(title, size, resizable=True, allow_high_dpi=True)
