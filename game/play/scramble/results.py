"""How the bouts of a match of Scramble went."""

from collections.abc import Sequence
from dataclasses import dataclass

BOUTS_TO_WIN = 2


@dataclass(frozen=True)
class BoutFigures:
    """One seat's."""

    score: int = 0
    steals: int = 0
    sweeps: int = 0
    builds: int = 0  # of their own that they took
    biggest_take: int = 0  # cards
    wasted: int = 0


@dataclass(frozen=True)
class BoutResult:
    figures: tuple[BoutFigures, ...]  # by seat
    winner: int


def match_winner(bouts: Sequence[BoutResult]) -> int | None:
    winners = [bout.winner for bout in bouts]
    return next((seat for seat in winners if winners.count(seat) >= BOUTS_TO_WIN), None)
