"""How the bouts of a match of Scramble went."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.text import Message, Text, joined, number

BOUTS_TO_WIN, MOST_BOUTS = 2, 3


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
    """The first to two bouts. If three bouts have three winners, the one of them with most points in all."""
    winners = [bout.winner for bout in bouts]
    outright = next((seat for seat in winners if winners.count(seat) >= BOUTS_TO_WIN), None)
    if outright is not None or len(bouts) < MOST_BOUTS:
        return outright
    return max(reversed(winners), key=lambda seat: totals(bouts, seat).score)  # a tie goes to the later winner


def bouts_won(bouts: Sequence[BoutResult], seat: int) -> int:
    return sum(bout.winner == seat for bout in bouts)


def bouts_so_far(bouts: Sequence[BoutResult], seats: int) -> Text:
    score = joined("–", [number(bouts_won(bouts, seat)) for seat in range(seats)])
    return Message("The bouts stand at {score}", score=score)


def totals(bouts: Sequence[BoutResult], seat: int) -> BoutFigures:
    own = [bout.figures[seat] for bout in bouts]
    return BoutFigures(
        score=sum(each.score for each in own),
        steals=sum(each.steals for each in own),
        sweeps=sum(each.sweeps for each in own),
        builds=sum(each.builds for each in own),
        biggest_take=max((each.biggest_take for each in own), default=0),
        wasted=sum(each.wasted for each in own),
    )


def bout_seed(match_seed: int, bouts_played: int) -> int:
    return match_seed * MOST_BOUTS + bouts_played
