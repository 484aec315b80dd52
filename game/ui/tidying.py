"""When to collect the garbage that screens leave behind: if it can be helped, while the picture stands still."""

import math

from game.host.interface import Host

_LULL, _LONG_LULL = 0.3, 2.0  # seconds of one picture
_LONGEST_WAIT = 2.0  # seconds, for a lull
_MANY, _TOO_MANY = 30, 200  # screens; a thorough collection is due in a long lull, or else at once


class Tidying:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._patience = math.inf  # seconds left
        self._screens = 0  # since the last thorough collection

    def screen_left(self) -> None:
        self._host.trim_memory()
        self._screens += 1
        self._patience = min(self._patience, _LONGEST_WAIT)

    def update(self, seconds: float, still_for: float) -> None:
        self._patience -= seconds
        thorough = self._screens >= (_MANY if still_for > _LONG_LULL else _TOO_MANY)
        if thorough or self._patience <= (_LONGEST_WAIT if still_for > _LULL else 0):
            self._patience, self._screens = math.inf, 0 if thorough else self._screens
            self._host.collect_garbage(thorough)
