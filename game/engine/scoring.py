"""Counting a round, and deciding whether it ends the match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.engine.cards import Cards
from game.engine.games import Award, Line
from game.engine.rules import Rules

Scores = tuple[int, ...]
Piles = tuple[Cards, ...]


@dataclass(frozen=True)
class Tally:
    """How the sides stand on one scoring line, during a round or after it."""

    line: Line
    cards: Piles  # by side: the captured cards that count here; for sweeps, the card that made each

    @property
    def counts(self) -> Scores:
        return tuple(map(len, self.cards))

    @property
    def points(self) -> Scores:
        """What each side would score if the round ended now."""
        line, counts = self.line, self.counts
        if line.award is Award.MOST:
            return tuple(line.points * (side == leader(counts)) for side in range(len(counts)))
        if line.award is Award.AT_LEAST:
            return tuple(line.points * (count >= line.need) for count in counts)
        return tuple(line.points * count for count in counts)

    @property
    def goal(self) -> int:
        """How many cards make a majority or set certain; 0 on other lines."""
        return len(self.line.cards) // 2 + 1 if self.line.award is Award.MOST else self.line.need

    @property
    def clinched(self) -> int | None:
        """The side that has this majority or set whatever happens next."""
        counts, side = self.counts, leader(self.counts)
        if side is None or not self.goal:
            return None
        out = len(self.line.cards) - sum(counts)
        beyond_reach = self.line.award is Award.MOST and counts[side] > sorted(counts)[-2] + out
        return side if beyond_reach or counts[side] >= self.goal else None


@dataclass(frozen=True)
class RoundScore:
    tallies: tuple[Tally, ...]
    points: Scores  # the whole round's, even if counting out stopped early
    before: Scores
    after: Scores
    counted: tuple[Scores, ...]  # what each line added to the match; it stops short where a side counted out
    winner: int | None


def leader(scores: Sequence[int]) -> int | None:
    """The side that is alone in the lead."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


def tallies(rules: Rules, piles: Piles, sweeps: Piles) -> tuple[Tally, ...]:
    return tuple(
        Tally(line, sweeps if line.award is Award.SWEEPS else _among(line.cards, piles)) for line in rules.lines
    )


def score_round(rules: Rules, piles: Piles, sweeps: Piles, before: Scores, final: bool = False) -> RoundScore:
    """With `final`, the match's last round: the leader wins without reaching the target."""
    lines = tallies(rules, piles, sweeps)
    scores, counted = before, []
    out = False
    for tally in lines:
        start = scores
        for item in _items(tally):
            scores = tuple(map(int.__add__, scores, item))
            if out := rules.count_out and _winner(rules, scores) is not None:
                break
        counted.append(tuple(map(int.__sub__, scores, start)))
        if out:
            break
    points = tuple(map(sum, zip(*(tally.points for tally in lines), strict=True)))
    winner = leader(scores) if final else _winner(rules, scores)
    return RoundScore(lines, points, before, scores, tuple(counted), winner)


def _among(wanted: Cards, piles: Piles) -> Piles:
    return tuple(tuple(filter(set(pile).__contains__, wanted)) for pile in piles)


def _items(tally: Tally) -> Iterator[Scores]:
    if tally.line.award is Award.PRIZES:
        for card in tally.line.cards:
            yield replace(tally, cards=_among((card,), tally.cards)).points
    else:
        yield tally.points


def _winner(rules: Rules, scores: Scores) -> int | None:
    return leader(scores) if max(scores) >= rules.target else None
