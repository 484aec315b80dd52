"""A round's score packed into one integer, and what it promises while cards are still out.

A tally has a byte for each side and each item of the score, so that a capture is one addition. Worth is counted in
whole thousandths of a point, which add up to the same on every machine.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb, exp, sqrt
from typing import NamedTuple

from game.ai import weights
from game.engine import Card, PlayerView, Rules
from game.engine.games import Award
from game.engine.scoring import leader

POINT = 1000
WIN = 1000 * POINT
_LEAST_WORTH = 10


class _Item(NamedTuple):
    award: Award  # EACH stands for everything that is plain points
    points: int = 1
    cards: int = 0
    need: int = 0


@lru_cache(maxsize=32)
def _layout(rules: Rules) -> tuple[list[_Item], dict[Card, int], int]:
    """The items in the order of counting out, what each card adds to a tally, and what a sweep adds."""
    items = [_Item(Award.EACH)]
    gains, sweep = dict.fromkeys(rules.pack, 0), 0
    for line in rules.lines:
        shared = line.award in (Award.MOST, Award.AT_LEAST)
        for cards in [(card,) for card in line.cards] if line.award is Award.PRIZES else [line.cards]:
            unit = 1
            if shared or rules.count_out:
                unit <<= 8 * len(items)
                items.append(_Item(line.award, line.points, len(cards), line.need) if shared else items[0])
            for card in cards:
                gains[card] += unit if shared else unit * line.points
            if line.award is Award.SWEEPS:
                sweep = unit * line.points
    return items, gains, sweep


def majority_chances(counts: Sequence[float], out: int, sharpness: float) -> list[float]:
    strengths = [exp(sharpness * (count - max(counts)) / sqrt(out)) for count in counts]
    return [strength / sum(strengths) for strength in strengths]


@lru_cache(maxsize=16384)
def _expected(item: _Item, counts: tuple[int, ...], pack: int, dealer: int) -> tuple[int, ...]:
    """What each side can expect from an item."""
    # A forgetful player's guesses can hold more cards than the pack does.
    out, sides = max(0, item.cards - sum(counts)), len(counts)
    chances: Sequence[float]
    if item.award is Award.EACH:
        chances = counts
    elif item.award is Award.AT_LEAST:
        ways = [comb(out, won) * (sides - 1) ** (out - won) for won in range(out + 1)]
        chances = [sum(ways[max(0, item.need - count) :]) / sum(ways) for count in counts]
    elif not out or max(counts) > sorted(counts)[-2] + out:
        chances = [side == leader(counts) for side in range(sides)]
    else:
        sharpness, edge = weights.MAJORITIES["cards" if item.cards == pack else "suit"]
        hopes = [count + min(edge, out / 2) * (side == dealer) for side, count in enumerate(counts)]
        chances = majority_chances(hopes, out, sharpness)
    return tuple(round(POINT * item.points * chance) for chance in chances)


class ScoreEstimator:
    """Leads are those of the viewer's side over the average of the others.

    `prize_bias` overrates cards that score, by that many hundredths of their points.
    """

    def __init__(self, view: PlayerView, prize_bias: int = 0) -> None:
        rules = view.rules
        self._view, self._prize_bias = view, prize_bias
        self._items, self.gains, self.sweep = _layout(rules)
        self._side_shifts = [8 * len(self._items) * side for side in range(rules.sides)]
        self.shifts = [self._side_shifts[rules.side_of(seat)] for seat in range(rules.players)]
        self.tally = sum(
            (self.gain(pile) + self.sweep * len(sweeps)) << shift
            for pile, sweeps, shift in zip(view.piles, view.sweeps, self._side_shifts, strict=True)
        )
        first_item = sum(255 << shift for shift in self._side_shifts)
        self._parts: list[tuple[int, dict[int, int]]] = [(first_item << 8 * n, {}) for n in range(len(self._items))]
        self._worths: dict[int, int] = {}
        self._results: dict[int, int] = {}

    def gain(self, cards: Iterable[Card]) -> int:
        return sum(map(self.gains.__getitem__, cards))

    def points(self, gain: int) -> int:
        """What the cards of a gain score by themselves."""
        return sum(gain >> 8 * place & 255 for place, item in enumerate(self._items) if item.award is Award.EACH)

    def lead(self, tally: int) -> int:
        """The lead to expect at the end of the round; exact once every card is in the tally."""
        total = 0
        for place, (mask, known) in enumerate(self._parts):
            lead = known.get(tally & mask)
            if lead is None:
                points = self._by_side(tally, place)
                mine = points[self._view.side]
                lead = known[tally & mask] = mine - (sum(points) - mine) // (len(points) - 1)
            total += lead
        return total

    def result(self, tally: int) -> int:
        """The lead of a finished round, with `WIN` added or taken away if it decides the match."""
        if tally not in self._results:
            winner = self._winner(tally)
            verdict = 0 if winner is None else WIN if winner == self._view.side else -WIN
            self._results[tally] = self.lead(tally) + verdict
        return self._results[tally]

    def worth(self, card: Card) -> int:
        """What it is worth, as things stand, to take this card. A majority that is settled adds nothing."""
        gain = self.gains[card]
        if gain not in self._worths:
            leads = [self.lead(self.tally + (gain << shift)) for shift in self._side_shifts]
            swing = leads[self._view.side] * len(leads) - sum(leads)
            self._worths[gain] = (
                max(0, swing // len(leads)) + _LEAST_WORTH + self._prize_bias * self.points(gain) * POINT // 100
            )
        return self._worths[gain]

    def _by_side(self, tally: int, place: int) -> tuple[int, ...]:
        rules = self._view.rules
        counts = tuple([tally >> shift + 8 * place & 255 for shift in self._side_shifts])
        return _expected(self._items[place], counts, len(rules.pack), rules.side_of(self._view.dealer))

    def _winner(self, tally: int) -> int | None:
        rules, scores = self._view.rules, self._view.scores
        for place in range(len(self._items)):
            scores = tuple(
                score + more // POINT for score, more in zip(scores, self._by_side(tally, place), strict=True)
            )
            # The first item is empty when counting out, and must not stop the count.
            if rules.count_out and place and max(scores) >= rules.target and leader(scores) is not None:
                break
        return leader(scores) if self._view.final_round or max(scores) >= rules.target else None
