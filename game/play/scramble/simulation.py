"""Matches among computers, played out at once."""

import random
from collections.abc import Sequence

from game.play.record import Seat
from game.play.scramble.results import BoutFigures, BoutResult, bout_seed, match_winner


def play_out(seats: Sequence[Seat], seed: int) -> tuple[BoutResult, ...]:
    """A whole match. Until the bouts have rules, their scores are drawn by lot, in favour of the higher level."""
    bouts: list[BoutResult] = []
    while match_winner(bouts) is None:
        dice = random.Random(bout_seed(seed, len(bouts)))
        scores = [10 * int(dice.random() * 100 * (1 + seat.level)) for seat in seats]
        bouts.append(BoutResult(tuple(map(BoutFigures, scores)), scores.index(max(scores))))
    return tuple(bouts)
