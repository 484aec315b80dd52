"""The window: opening it at a size that suits the desktop, resizing it, maximising it, and full screen."""

import contextlib
import os
from collections.abc import Callable

import pygame
from pygame import Rect
from pygame.event import Event

from game.limits import LARGEST_WINDOW, SMALLEST_WINDOW
from game.paths import ASSETS
from game.text import Message, Text, verbatim
from game.ui import svg
from game.ui.svg import Point
from game.ui.theme import HEIGHT, WIDTH

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SHARE = 0.9  # of the free desktop's width or height, for a window whose size nobody has chosen
_SLOWEST, _FASTEST = 60, 165  # frames a second
_TITLE_BAR = 32  # room is left above and below, since some systems place a window by its frame and some by its inside

WindowSize = tuple[int, int]


class NoDisplayError(Exception):
    def __init__(self, cause: Text) -> None:
        super().__init__(cause)
        self.cause = cause


def _whole_desktop() -> Rect:
    return Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def _refresh_rate(display: int = 0) -> int:
    """Frames a second. A driver that does not know says 0."""
    rates = pygame.display.get_desktop_refresh_rates()[display : display + 1]
    return min(_FASTEST, max(_SLOWEST, *rates, 0))


class Window:
    def __init__(
        self, title: Text, size: WindowSize | None, work_area: Callable[[], Rect] = _whole_desktop, exact: bool = True
    ) -> None:
        """Unless it is `exact`, a size gives way if it does not fit: it was chosen for another screen, perhaps."""
        self._work_area = work_area
        # Without these, Windows stretches the picture on a high-DPI screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method's list of words stays hidden
        try:
            pygame.display.init()
            # With no display SDL falls back on a driver that shows nothing.
            if (driver := pygame.display.get_driver()) in _UNSEEN_DRIVERS and driver != os.getenv("SDL_VIDEODRIVER"):
                raise NoDisplayError(Message("no display was found"))
            size = size if size and exact else self._fitted(size)
            self._window = self._open(title, size)
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(verbatim(error)) from error
        pygame.font.init()
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)
        self._full_screen = False
        self._given_size = size  # the last that the game set, or learnt that the player had
        self._due_size: WindowSize | None = None
        self._size_on_taskbar: WindowSize | None = None
        self.maximised = self._said_maximised = self.minimised = False
        self._focused = True
        self.refresh_rate = _refresh_rate()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> WindowSize:
        return self._window.size

    @property
    def in_background(self) -> bool:
        return self.minimised or not self._focused

    def fits_the_desktop(self, size: WindowSize) -> bool:
        area = self._work_area()
        return size[0] <= area.width and size[1] + 2 * _TITLE_BAR <= area.height

    def follow(self, event: Event) -> None:
        """Keep up with what the player and the system do to it."""
        match event.type:
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._focused = event.type == pygame.WINDOWFOCUSGAINED
            case pygame.WINDOWDISPLAYCHANGED:
                self.refresh_rate = _refresh_rate(event.display_index)
            case pygame.WINDOWMINIMIZED:
                self.minimised, self._size_on_taskbar = True, self.size
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.minimised = False
                if not self._full_screen:
                    self._said_maximised = event.type == pygame.WINDOWMAXIMIZED
        # Back from the taskbar it is called restored, maximised or not, so that is believed only once its size changes.
        if not self._full_screen and self.size != self._size_on_taskbar:
            self.maximised, self._size_on_taskbar = self._said_maximised, None

    def newly_chosen_size(self) -> WindowSize | None:
        """The size that its edge has been dragged to since the last call, if any."""
        size = self.size
        if self.maximised or self._full_screen or size == self._given_size:
            return None
        self._given_size = size
        width, height = map(min, map(max, size, SMALLEST_WINDOW), LARGEST_WINDOW)
        return width, height

    def resize(self, size: WindowSize | None) -> None:
        """None is the size that suits the desktop. In full screen, it waits for the way back."""
        if size is None:
            size = self._given_size = self._good_size()
        if self._full_screen:
            self._due_size = size
        elif size != self.size:
            self._window.restore()
            self.maximised = self._said_maximised = False
            self._window.size = size
            if _whole_desktop().collidepoint(self._window.position):  # on another screen, it stays where it is
                self._window.position = self._centred(size)

    def maximise(self) -> None:
        self.maximised = self._said_maximised = True
        self._window.maximize()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            with contextlib.suppress(pygame.error):  # some drivers have no full screen
                if wanted:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()
            if not wanted and self._due_size:
                self.resize(self._due_size)
                self._due_size = None
            elif not wanted and self.maximised:  # X11 forgets
                self.maximise()

    def to_pixel(self, position: Point) -> Point:
        """On a high-DPI screen the mouse counts in larger steps than pixels."""
        density = self.surface.width / max(1, self.size[0])
        return position[0] * density, position[1] * density

    def set_title(self, title: str) -> None:
        self._window.title = title

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _open(self, title: Text, size: WindowSize) -> pygame.Window:
        window = pygame.Window(title, size, self._centred(size), resizable=True, allow_high_dpi=True)
        window.get_surface()  # no picture can be made before there is one
        least = self._good_size()  # smaller than the usual least on a narrow screen
        window.minimum_size = min(SMALLEST_WINDOW[0], least[0]), min(SMALLEST_WINDOW[1], least[1])
        icon = svg.load(ASSETS / "title" / "icon.svg")
        window.set_icon(svg.render(icon.markup, icon.box, 1))
        return window

    def _fitted(self, size: WindowSize | None) -> WindowSize:
        area = self._work_area()
        if size is None or size[0] > area.width or size[1] > area.height:
            return self._good_size()
        return size[0], min(size[1], area.height - 2 * _TITLE_BAR)

    def _good_size(self) -> WindowSize:
        """The stage's shape, with some desktop left around it unless that would make it small."""
        area = self._work_area()
        most = min(area.width, (area.height - 2 * _TITLE_BAR) * WIDTH / HEIGHT, LARGEST_WINDOW[0])
        width = min(most, max(SMALLEST_WINDOW[0], most * _SHARE))
        return round(width), round(width * HEIGHT / WIDTH)

    def _centred(self, size: WindowSize) -> tuple[int, int]:
        """Its title bar stays within reach, however large it is."""
        area = self._work_area()
        return area.x + max(0, (area.width - size[0]) // 2), area.y + max(_TITLE_BAR, (area.height - size[1]) // 2)
