"""Whose devices the game is listening to, when people with their own pads take turns."""

from collections.abc import Hashable
from dataclasses import dataclass


@dataclass(frozen=True)
class Reservation:
    """By default it admits every device."""

    pad: int | None = None  # the one to obey; with None, every device that is not claimed
    claimed: frozenset[int] = frozenset()  # the pads that are somebody's own

    def admits(self, device: Hashable) -> bool:
        """A pad goes by its instance id. Anything else is the keyboard or the mouse."""
        return device not in self.claimed if self.pad is None else device == self.pad
