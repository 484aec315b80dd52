"""A card on the screen, which glides to wherever it is told to be and turns itself over."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui import images
from game.ui.canvas import Canvas
from game.ui.cards import TALL, Face, card_image, glow_image
from game.ui.motion import between, ease_out
from game.ui.svg import Point
from game.venues.pictures.picture import Art

_FLIP = 0.22
# Turning a picture is slow, so a moving card turns and grows by steps too small to see at its speed.
_TURN_STEP = 6
_ZOOM_STEP = 0.08


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def rect(self) -> FRect:
        return FRect(self.x - self.width / 2, self.y - self.width * TALL / 2, self.width, self.width * TALL)


class RenderBudget:
    """How many cards a frame may sharpen, so that a whole table changing size costs no long frame."""

    def __init__(self, cards: int = 1) -> None:
        self._left = cards

    @property
    def ran_out(self) -> bool:
        return self._left < 0

    def spend(self) -> bool:
        self._left -= 1
        return not self.ran_out


class CardSprite:
    def __init__(self, pose: Pose, face: Face | None = None, face_up: bool = False) -> None:
        self.face = face  # None while the watcher may not know it
        self.face_up = face_up
        self.pose = self.goal = self._start = pose
        self._turned = float(face_up)
        self._age = self._seconds = 0.0
        self._ease: Callable[[float], float] = ease_out
        self._via: Point | None = None
        self._last_sharp: tuple[float, float] | None = None

    @property
    def travelling(self) -> bool:
        return self._age < self._seconds

    @property
    def moving(self) -> bool:
        return self.travelling or self._turned != self.face_up

    @property
    def shows_face(self) -> bool:
        return self.face is not None and self._turned > 0.5

    def aim(
        self, goal: Pose, seconds: float = 0.3, ease: Callable[[float], float] = ease_out, via: Point | None = None
    ) -> None:
        """`via` bends the path towards a point."""
        if goal != self.goal:
            self._start, self.goal = self.pose, goal
            self._age, self._seconds, self._ease, self._via = 0.0, seconds, ease, via
            self.update(0)

    def hide(self) -> None:
        """Face down at once, with no turning over."""
        self.face_up, self._turned = False, 0.0

    def update(self, seconds: float) -> None:
        step = seconds / _FLIP
        self._turned = min(1.0, self._turned + step) if self.face_up else max(0.0, self._turned - step)
        self._age += seconds
        if not self.travelling:
            self.pose = self.goal
            return
        share = self._ease(self._age / self._seconds)
        pose = Pose(*(between(start, end, share) for start, end in zip(self._start, self.goal, strict=True)))
        if self._via:
            x, y = curve(self._start.centre, self._via, self.goal.centre, share)
            swoop = math.sin(math.pi * share)
            pose = Pose(x, y, pose.width + 14 * swoop, pose.angle - 22 * swoop)
        self.pose = pose

    def draw(self, canvas: Canvas, back: Art, budget: RenderBudget, glow: str | None = None, dim: bool = False) -> None:
        pose, squash = self.pose, abs(math.cos(math.pi * self._turned))
        side = self.face if self.face and self.shows_face else back
        width, angle = self._size_to_draw(canvas, side, budget)
        card = card_image(canvas, side, width, angle)
        zoom, turn = pose.width / width, round((pose.angle - angle) / _TURN_STEP) * _TURN_STEP
        halo = [glow_image(width, angle, glow)] if glow else []
        for image in (*halo, images.dimmed(card) if dim else card):
            if squash < 0.99:
                image = images.squashed(image, squash)
            if turn:
                canvas.stamp(images.turning(image, turn, round(zoom / _ZOOM_STEP) * _ZOOM_STEP), pose.centre)
            else:
                canvas.stamp(image, pose.centre, zoom)

    def _size_to_draw(self, canvas: Canvas, side: Face | Art, budget: RenderBudget) -> tuple[float, float]:
        """The picture made for its goal if there is one to be had, or else the last that it used."""
        wanted, last = (self.goal.width, self.goal.angle), self._last_sharp
        if last and last != wanted and canvas.has(card_image(canvas, side, *last)):
            will_do = self.travelling and last[0] > 0.9 * wanted[0]
            if will_do or not (canvas.has(card_image(canvas, side, *wanted)) or budget.spend()):
                return last
        self._last_sharp = wanted
        return wanted


def curve(start: Point, via: Point, end: Point, share: float) -> Point:
    x, y = (between(between(a, b, share), between(b, c, share), share) for a, b, c in zip(start, via, end, strict=True))
    return x, y
