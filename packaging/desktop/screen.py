"""A desktop that nobody sees, with a keyboard to press and a picture to look at."""

import math
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PIL import Image, ImageGrab
from systems import display, run

_T = TypeVar("_T")
_PATIENCE = 120  # seconds: only a hang takes this long
_STILL_FOR = 1.0
_BARE_COLOURS = 5000  # more than the desktop and an empty window's frame have


class CheckError(Exception):
    """The game did not do what it should."""


def require(true: object, otherwise: str) -> None:
    if not true:
        raise CheckError(otherwise)


def wait_for(what: str, find: Callable[[], _T | None]) -> _T:
    deadline = time.monotonic() + _PATIENCE
    while not (found := find()):
        require(time.monotonic() < deadline, f"Gave up waiting for {what}")
        time.sleep(0.2)
    return found


class Screen:
    def __init__(self, name: str) -> None:
        self.name = name

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.name)

    def count(self, colour: tuple[int, int, int]) -> int:
        """Pixels of nearly this colour: the game shades what it draws."""
        counts = self.picture().getcolors(1 << 24) or ()
        return sum(n for n, seen in counts if isinstance(seen, tuple) and math.dist(seen[:3], colour) < 70)

    def await_window(self, title: str) -> None:
        """Until it has the keyboard, and has finished drawing."""
        wait_for(title, lambda: title in self._ask("getactivewindow", "getwindowname"))
        self.settle()

    def await_first_picture(self, title: str) -> None:
        """A new window is blank for a moment, which would pass for rest, and the game ignores keys until then."""
        wait_for("the first picture", lambda: self.picture().getcolors(_BARE_COLOURS) is None)
        self.await_window(title)

    def windows(self, title: str) -> int:
        return len(self._ask("search", "--onlyvisible", "--name", title).split())

    def key(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "100", *keys, env={"DISPLAY": self.name})

    def type(self, text: str) -> None:
        run("xdotool", "type", "--delay", "40", text, env={"DISPLAY": self.name})

    def steer(self, *keys: str) -> None:
        """Each must change the picture, which is left to come to rest before the next."""
        for key in keys:
            self._press_and_see(key)
            self.settle()

    def settle(self) -> None:
        def still() -> bool:
            before = self.picture()
            time.sleep(_STILL_FOR)
            return self.picture() == before

        wait_for("the picture to come to rest", still)

    def _ask(self, *question: str) -> str:
        """Empty if there is no such window."""
        env = {**os.environ, "DISPLAY": self.name}
        return subprocess.run(["xdotool", *question], env=env, capture_output=True, text=True).stdout

    def _press_and_see(self, key: str) -> None:
        before = self.picture()
        self.key(key)
        wait_for(f"{key} to do something", lambda: self.picture() != before)


@contextmanager
def desktop() -> Iterator[Screen]:
    with display() as name:
        quiet = subprocess.DEVNULL
        with subprocess.Popen(["openbox"], env={**os.environ, "DISPLAY": name}, stdout=quiet, stderr=quiet) as manager:
            try:
                yield Screen(name)
            finally:
                manager.terminate()
