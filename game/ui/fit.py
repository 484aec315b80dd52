"""How large things must be for a finger, and how much room the window has for that beyond the stage."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.ui.svg import Point
from game.ui.theme import HEIGHT, STAGE

FINGERTIP = 40  # in the window's own units, which in a browser are CSS pixels

_PHONE = 0.5  # of those to a stage unit; a desktop's smallest window has 0.6
_LARGEST_TIP = 104
_MOST_BEYOND = 174, 150  # on each side: a phone's extra width, and a tablet's extra height
_ROWS = 19  # of controls, which the fullest screens need room for


@dataclass(frozen=True)
class Fit:
    """In stage units. For a mouse, keys or a pad on anything larger than a phone, it asks for nothing."""

    tip: float = 0  # the least side of a card, a move chip or a main button
    beside: float = 0  # a phone's room on either side of the stage
    above: float = 0  # a tablet's above and below it
    phone: bool = False

    @property
    def room(self) -> FRect:
        return STAGE.inflate(2 * self.beside, 2 * self.above)

    @property
    def row(self) -> float:
        """The least side of any other control: a fingertip, where the window is tall enough."""
        return min(self.tip, (HEIGHT + 2 * self.above) // _ROWS)

    @property
    def reach(self) -> float:
        """How far beside a control a finger may land, if no other is nearer."""
        return self.tip / 2

    def more_than(self, height: float) -> float:
        """How much a main button of this height grows."""
        return max(0, self.tip - height)


@lru_cache(8)
def fit_for(corner: Point, scale: float, by_finger: bool) -> Fit:
    """`corner` is the window's top left on the stage, and `scale` is how many of its units go to a stage unit."""
    phone = scale < _PHONE
    if not (phone or by_finger):
        return Fit()
    beside, above = (min(most, math.floor(max(0, 0.5 - edge))) for most, edge in zip(_MOST_BEYOND, corner, strict=True))
    return Fit(min(_LARGEST_TIP, math.ceil(FINGERTIP / scale)), beside * phone, above, phone)
