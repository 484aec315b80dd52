"""Seeded chance that comes out the same on any machine."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.engine import PlayerView

_T = TypeVar("_T")


class Dice:
    """Built on `random()` alone, the one method that Python promises not to change between versions."""

    def __init__(self, seed: str) -> None:
        self.roll = random.Random(seed).random

    @classmethod
    def for_move(cls, view: PlayerView, seed: int) -> "Dice":
        """One seed may serve a whole match, so the moment is mixed in."""
        return cls(f"{seed} {len(view.history)} {' '.join(sorted(view.hand))}")

    def pick(self, items: Sequence[_T]) -> _T:
        return items[int(self.roll() * len(items))]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self.roll())
