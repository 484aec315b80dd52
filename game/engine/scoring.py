"""Counting a round, and deciding whether it ends the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from game.engine.cards import Piles
from game.engine.moves import Turn
from game.engine.parts.lines import Captures, Scores, Ties, leader
from game.engine.parts.tally import Tally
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
    carried: Ties = ()  # into the next round


def tallies(
    rules: Rules, piles: Piles, sweeps: Piles, last_taker: int | None = None, history: Sequence[Turn] = ()
) -> tuple[Tally, ...]:
    captures = Captures(piles, sweeps, last_taker, history, rules)
    return tuple(Tally(line, line.counted_cards(captures)) for line in rules.lines)


def score_round(
    rules: Rules,
    piles: Piles,
    sweeps: Piles,
    before: Scores,
    final: bool = False,
    last_taker: int | None = None,
    finisher: int | None = None,
    history: Sequence[Turn] = (),
) -> RoundScore:
    """With `final`, the match's last round: the leader wins without reaching the target.

    `finisher` is the side that was first to make sure of the finish, if one did before the leftovers.
    """
    ending, lines = rules.game.ending, tallies(rules, piles, sweeps, last_taker, history)
    finisher = ending.finisher(rules, lines, before) if finisher is None else finisher
    paid = ending.paid(rules, lines, before, finisher)
    running = [before, *ending.count(rules, paid, before)]
    counted = tuple(tuple(map(int.__sub__, new, old)) for old, new in pairwise(running))
    points = tuple(map(sum, zip(*chain(*paid), strict=True)))
    winner = rules.winner(running[-1], final) if finisher is None else finisher
    tied = (tally.line for tally in lines if rules.carry_ties and tally.line.contested and leader(tally.counts) is None)
    return RoundScore(
        lines, points, before, running[-1], counted, winner, tuple((line.id, line.carried + 1) for line in tied)
    )
