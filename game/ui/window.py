"""The window: opening it, resizing it, and full screen."""

import contextlib
import os

import pygame

from game.limits import SMALLEST_WINDOW
from game.paths import ASSETS
from game.text import Message, Text, verbatim
from game.ui import svg
from game.ui.svg import Point

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    def __init__(self, cause: Text) -> None:
        super().__init__(cause)
        self.cause = cause


class Window:
    def __init__(self, title: Text, size: tuple[int, int], shrink: bool = False) -> None:
        """With `shrink`, no larger than the desktop: the size was chosen for another screen, perhaps."""
        # Without these, Windows stretches the picture on a high-DPI screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        try:
            pygame.display.init()
            # With no display SDL falls back on a driver that shows nothing.
            if (driver := pygame.display.get_driver()) in _UNSEEN_DRIVERS and driver != os.getenv("SDL_VIDEODRIVER"):
                raise NoDisplayError(Message("no display was found"))
            if shrink and not self.fits_the_desktop(size):
                desktop = pygame.display.get_desktop_sizes()[0]
                size = (
                    max(SMALLEST_WINDOW[0], min(size[0], desktop[0])),
                    max(SMALLEST_WINDOW[1], min(size[1], desktop[1])),
                )
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(verbatim(error)) from error
        pygame.font.init()
        pygame.key.stop_text_input()
        self._window.minimum_size = SMALLEST_WINDOW
        icon = svg.load(ASSETS / "title" / "icon.svg")
        self._window.set_icon(svg.render(icon.markup, icon.box, 1))
        self._full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def fits_the_desktop(self, size: tuple[int, int]) -> bool:
        return any(size[0] <= width and size[1] <= height for width, height in pygame.display.get_desktop_sizes())

    def resize(self, size: tuple[int, int]) -> None:
        if not self._full_screen and size != self.size:
            self._window.restore()
            self._window.size = size

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            with contextlib.suppress(pygame.error):  # some drivers have no full screen
                if wanted:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()

    def to_pixel(self, position: Point) -> Point:
        """On a high-DPI screen the mouse counts in larger steps than pixels."""
        density = self.surface.width / max(1, self.size[0])
        return position[0] * density, position[1] * density

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
