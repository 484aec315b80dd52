"""Confetti and sparks."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from game.ui import images, lettering, svg
from game.ui.canvas import Canvas
from game.ui.ornaments import star_drawing
from game.ui.svg import Drawing, Point
from game.ui.theme import CREAM, GOLD, RIVAL, YOU

FESTIVE = (GOLD, GOLD, CREAM, RIVAL, YOU)

_GRAVITY = 380
_DRAG = 2.4
_MOST = 260


@dataclass
class _Speck:
    x: float
    y: float
    across: float
    down: float
    life: float
    drawing: Drawing
    width: float
    angle: float


class Particles:
    def __init__(self) -> None:
        self._specks: list[_Speck] = []
        self._random = random.Random(1)

    @property
    def moving(self) -> bool:
        return bool(self._specks)

    def burst(self, at: Point, number: int, speed: float, colours: Sequence[str] = FESTIVE, suits: bool = True) -> None:
        dice = self._random
        for _ in range(min(number, _MOST - len(self._specks))):
            across, down = svg.polar((0, 0), speed * dice.uniform(0.25, 1), dice.uniform(0, 360))
            drawing = _drawing(dice.choice("SHDC***-" if suits else "*"), dice.choice(colours))
            life, width, angle = dice.uniform(0.9, 1.8), dice.choice((18, 32)), dice.choice((-24, 18))
            self._specks.append(_Speck(*at, across * 1.3, down * 0.8 - speed / 5, life, drawing, width, angle))

    def update(self, seconds: float) -> None:
        self._specks = [speck for speck in self._specks if speck.life > seconds]
        slowing = max(0.0, 1 - _DRAG * seconds)
        for speck in self._specks:
            speck.life -= seconds
            speck.across *= slowing
            speck.down = speck.down * slowing + _GRAVITY * seconds
            speck.x += speck.across * seconds
            speck.y += speck.down * seconds

    def draw(self, canvas: Canvas) -> None:
        if not canvas.options.lively:
            return
        alike: dict[tuple[Drawing, float, float], list[Point]] = {}
        for speck in self._specks:
            # A dying speck shrinks in two steps, so that its pictures can be kept.
            width = speck.width if speck.life > 0.22 else 12 if speck.life > 0.1 else 6
            alike.setdefault((speck.drawing, width, speck.angle), []).append((speck.x, speck.y))
        for look, centres in alike.items():
            canvas.scatter(images.sized(*look), centres)


@cache
def _drawing(kind: str, colour: str) -> Drawing:
    if kind == "-":
        return Drawing(svg.rectangle((3, 7, 14, 6), 0, svg.paint(colour)), (0, 0, 20, 20))
    return star_drawing(colour, 4, 0.26) if kind == "*" else lettering.suit_drawing(kind, colour)
