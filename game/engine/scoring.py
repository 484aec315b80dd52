"""Counting a round, and deciding whether it ends the match."""

from dataclasses import dataclass
from itertools import pairwise

from game.engine.cards import Piles
from game.engine.parts.lines import Captures, Scores, Tally, leader
from game.engine.rules import Rules

__all__ = ["RoundScore", "Scores", "Tally", "leader", "score_round", "tallies"]


@dataclass(frozen=True)
class RoundScore:
    tallies: tuple[Tally, ...]
    points: Scores  # the whole round's, even if counting out stopped early
    before: Scores
    after: Scores
    counted: tuple[Scores, ...]  # what each line added to the match; it stops short where a side counted out
    winner: int | None


def tallies(rules: Rules, piles: Piles, sweeps: Piles, last_taker: int | None = None) -> tuple[Tally, ...]:
    captures = Captures(piles, sweeps, last_taker)
    return tuple(Tally(line, line.counted_cards(captures)) for line in rules.lines)


def score_round(
    rules: Rules, piles: Piles, sweeps: Piles, before: Scores, final: bool = False, last_taker: int | None = None
) -> RoundScore:
    """With `final`, the match's last round: the leader wins without reaching the target."""
    lines = tallies(rules, piles, sweeps, last_taker)
    running = [before, *rules.game.ending.count(rules, (tally.item_points for tally in lines), before)]
    counted = tuple(tuple(map(int.__sub__, new, old)) for old, new in pairwise(running))
    points = tuple(map(sum, zip(*(tally.points for tally in lines), strict=True)))
    return RoundScore(lines, points, before, running[-1], counted, rules.winner(running[-1], final))
