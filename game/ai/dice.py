"""Seeded chance that comes out the same on any machine."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.engine import PlayerView

_T = TypeVar("_T")


class Dice:
    """Built on `random()` alone, the one method that Python promises not to change between versions."""

    def __init__(self, view: PlayerView, seed: int) -> None:
        # One seed serves a whole match, so the moment is mixed in.
        self.roll = random.Random(f"{seed} {len(view.history)} {' '.join(sorted(view.hand))}").random

    def pick(self, items: Sequence[_T]) -> _T:
        return items[int(self.roll() * len(items))]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self.roll())
