"""Turns fingers into one pointer that taps, slides, swipes and presses long."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame.event import Event

from game.ui.actions import Input, LongPress, PointerDown, PointerMove, PointerUp
from game.ui.svg import Point

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
LONG_PRESS = 0.5  # seconds

_NOT_A_SCREEN = -1  # the touch device that SDL gives to the mouse and to a Mac's trackpad
_TREMBLE = 0.5  # of a finger's reach: it may roll so far, and still be at rest


def on_screen(event: Event) -> bool:
    """Whether it is a finger's, on a touch screen."""
    return event.type in FINGER_EVENTS and event.touch_id != _NOT_A_SCREEN


@dataclass
class _Touch:
    finger: tuple[int, int]
    start: Point
    rested: float = 0
    axis: int | None = None  # along which it set off
    swiped: float = 0


class Gestures:
    """The latest finger is the pointer, so a thumb that rests on the edge of the glass is in nobody's way."""

    def __init__(self) -> None:
        self._touch: _Touch | None = None

    def read(self, event: Event, at: Point, reach: float) -> Iterator[Input]:
        touch, finger = self._touch, (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERDOWN:
            self._touch = _Touch(finger, at)
            if touch and touch.axis is None and touch.rested < LONG_PRESS:  # two thumbs, tapping by turns
                yield PointerUp(touch.start)
            yield PointerDown(at, reach=reach)
        elif touch and touch.finger == finger:
            yield from self._slide(touch, at, reach)
            if event.type == pygame.FINGERUP:
                self._touch = None
                yield PointerUp(touch.start if touch.axis is None else at)

    def advance(self, seconds: float) -> Iterator[Input]:
        if (touch := self._touch) and touch.axis is None and touch.rested < LONG_PRESS:
            touch.rested += seconds
            if touch.rested >= LONG_PRESS:
                yield LongPress()

    def forget(self) -> None:
        self._touch = None

    def _slide(self, touch: _Touch, at: Point, reach: float) -> Iterator[Input]:
        gone = touch.start[0] - at[0], touch.start[1] - at[1]
        if touch.axis is None and math.hypot(*gone) > _TREMBLE * reach:
            touch.axis = int(abs(gone[1]) > abs(gone[0]))
        if touch.axis is not None:
            before, touch.swiped = touch.swiped, gone[touch.axis]
            yield PointerMove(at, (before, touch.swiped))
