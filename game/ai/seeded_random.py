"""Seeded chance that comes out the same on any machine."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.engine import PlayerView

_T = TypeVar("_T")


class SeededRandom:
    """Built on `random()` alone, the one method that Python promises not to change between versions."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed).random

    @classmethod
    def for_move(cls, view: PlayerView, seed: int) -> "SeededRandom":
        """One seed may serve a whole match, so the moment is mixed in."""
        return cls(f"{seed} {len(view.history)} {' '.join(sorted(view.hand))}")

    def pick(self, items: Sequence[_T]) -> _T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self.random())
