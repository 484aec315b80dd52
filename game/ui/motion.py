"""Easing, and scripts that wait. Seconds here are show time: real time multiplied by the speed setting."""

import math
from collections import deque
from collections.abc import Iterator

Steps = Iterator[float]
"""A generator that does something, yields how long to wait, and goes on."""

FOREVER = 1e6  # show time that finishes any animation, and is still safe to do sums with


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease_in_out(share: float) -> float:
    return (1 - math.cos(math.pi * clamp(share))) / 2


def spring(share: float) -> float:
    """Overshoots, and settles."""
    left = clamp(share) - 1
    return 1 + 3.2 * left**3 + 2.2 * left**2


def swell(age: float, seconds: float = 0.3, by: float = 0.35) -> float:
    """A zoom that rises and falls once."""
    return 1 + by * math.sin(math.pi * age / seconds) if 0 <= age < seconds else 1


class AnimatedNumber:
    """A number that runs up to its value, and swells as it does."""

    def __init__(self, value: int, seconds: float = 0.3) -> None:
        self._start = self._value = value
        self._age = self._seconds = seconds

    @property
    def moving(self) -> bool:
        return self._age < self._seconds

    @property
    def shown(self) -> int:
        return round(between(self._start, self._value, ease_out(self._age / self._seconds)))

    def update(self, value: int, seconds: float) -> None:
        if value != self._value:
            self._start, self._value, self._age = self.shown, value, 0.0
        self._age += seconds

    def zoom(self, by: float = 0.35) -> float:
        return swell(self._age, self._seconds, by)


class Script:
    """Runs steps one after another."""

    def __init__(self) -> None:
        self._queue: deque[Steps] = deque()
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def add(self, steps: Steps) -> None:
        self._queue.append(steps)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        while self._queue and self._wait <= 0:
            wait = next(self._queue[0], None)
            if wait is None:
                self._queue.popleft()
            else:
                self._wait += wait
        if not self._queue:
            self._wait = 0.0

    def finish(self) -> None:
        self.update(FOREVER)
