"""A round's score packed into one integer, and the lead to expect from it while cards are still out.

A tally has a field for each side and each item of the score, so that a capture is one addition, of its gain. Worth is
counted in whole thousandths of a point, which add up to the same on every machine.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb, exp, sqrt
from typing import NamedTuple

from game.ai import weights
from game.ai.best_cards import BestCards
from game.engine import Card, PlayerView, Rules
from game.engine.parts.lines import Captures, Line, Scores
from game.engine.parts.tally import Tally

POINT = 1000
WIN = 1000 * POINT
NOBODY = -1
_LEAST_WORTH = 10
_BITS, _FIELD = 20, (1 << 20) - 1
_CARD_BITS, _CARD_FIELD = 2, 3  # a forgetful player's samples can hold a card that is already in a pile


class _Packing(NamedTuple):
    items: list[Line | None]  # in the order of counting out
    tracked: dict[Card, int]  # each card's bits
    gains: dict[Card, int]
    sweep: int  # its gain
    rewards: dict[Line, int]  # the gain of a take that the line pays for


@lru_cache(maxsize=32)
def _layout(rules: Rules, line_by_line: bool) -> _Packing:
    """Where each thing that scores is kept in a tally.

    An item's field holds points if it is None, and otherwise the line's count. A line that needs more than a count
    has an estimate there, and its cards are tracked one by one, after the items and the number of sweeps.
    """
    items: list[Line | None] = [None]
    gains, sweep, rewards = dict.fromkeys(rules.pack, 0), 0, {}
    for line in rules.lines:
        plain = line.by_number and line.additive and not line_by_line
        for cards in line.items if plain else [line.cards]:
            unit = 1
            if rules.count_out or not plain:
                unit <<= _BITS * len(items)
                items.append(None if plain else line)
            for card in cards:
                estimate = round(POINT * (line.card_points(card) + line.card_share(card)))
                gains[card] += unit * (line.points if plain else 1 if line.by_number else estimate)
            if line.for_takes:
                rewards[line] = unit * (line.points if plain else 1)
            sweep += unit * (
                line.sweep_points if plain else bool(line.sweep_points) if line.by_number else POINT * line.sweep_points
            )
    others = [line for line in rules.lines if not line.by_number]
    tracked = {}
    for place, card in enumerate(dict.fromkeys(card for line in others for card in line.cards)):
        lowest = 1 << _BITS * (len(items) + 1) + _CARD_BITS * place
        gains[card] += lowest
        tracked[card] = lowest * _CARD_FIELD
    return _Packing(items, tracked, gains, sweep + (bool(others) << _BITS * len(items)), rewards)


def majority_chances(counts: Sequence[float], out: int, sharpness: float) -> list[float]:
    strengths = [exp(sharpness * (count - max(counts)) / sqrt(out)) for count in counts]
    return [strength / sum(strengths) for strength in strengths]


def expected_points(line: Line | None, counts: Scores, rules: Rules, dealer: int) -> Scores:
    """What each side can expect from an item."""
    return _expected(line, counts, len(rules.pack), rules.side_of(dealer))


@lru_cache(maxsize=16384)
def _expected(line: Line | None, counts: Scores, pack: int, dealer: int) -> Scores:
    if line is None or not line.by_number:
        return counts if line else tuple(POINT * count for count in counts)
    # A forgetful player's samples can hold more cards than the pack does.
    out = max(0, len(line.cards) - sum(counts))
    if line.threshold:
        ways = [comb(out, won) * (len(counts) - 1) ** (out - won) for won in range(out + 1)]
        chances = [sum(ways[max(0, line.threshold - count) :]) / sum(ways) for count in counts]
    elif line.contested and out and line.certain(counts) is None:
        sharpness, edge = weights.MAJORITIES["cards" if len(line.cards) == pack else "suit"]
        hopes = [count + min(edge, out / 2) * (side == dealer) for side, count in enumerate(counts)]
        chances = majority_chances(hopes, out, sharpness)
    else:
        return tuple(POINT * points for points in line.pays(counts))
    return tuple(round(POINT * line.points * chance) for chance in chances)


class ScoreEstimator:
    """Leads are those of the viewer's side over the average of the others.

    `prize_bias` overrates cards that score, by that many hundredths of their points.
    """

    line_by_line = False  # whether lines that only add up points are kept apart too

    def __init__(self, view: PlayerView, prize_bias: int = 0) -> None:
        rules = view.rules
        self._view, self._prize_bias = view, prize_bias
        self._items, self._tracked, self.gains, self.sweep, self.rewards = _layout(rules, self.line_by_line)
        width = _BITS * (len(self._items) + 1) + _CARD_BITS * len(self._tracked)
        self._side_shifts = [width * side for side in range(rules.sides)]
        self.shifts = [self._side_shifts[rules.side_of(seat)] for seat in range(rules.players)]
        self.tally = sum(
            (self.gain(pile) + self.sweep * len(sweeps)) << shift
            for pile, sweeps, shift in zip(view.piles, view.sweeps, self._side_shifts, strict=True)
        )
        for each, gain in self.rewards.items():
            paid = (turn.seat for turn in view.history if each.rewards(rules, turn.table, turn.seat, turn.move))
            self.tally += sum(gain << self.shifts[seat] for seat in paid)
        first = sum(_FIELD << shift for shift in self._side_shifts)
        self._leads: list[tuple[int, dict[int, int]]] = [(first << _BITS * n, {}) for n in range(len(self._items))]
        self._best_cards: dict[int, BestCards] = {}
        for place, line in enumerate(self._items):
            if line and line.ranked_sets:
                self._best_cards[place] = best = BestCards(line, self._tracked, self._side_shifts)
                self._leads[place] = best.mask, {}
        self._exact = all(line.by_number or line.ranked_sets for line in rules.lines)  # is `lead`, with no card out
        self._worths: dict[int, int] = {}
        self._results: dict[tuple[int, int], tuple[int, int]] = {}

    def gain(self, cards: Iterable[Card]) -> int:
        return sum(map(self.gains.__getitem__, cards))

    def captured(self, tally: int, gain: int, seat: int) -> int:
        """The tally after a seat's take."""
        return tally + (gain << self.shifts[seat])

    def points(self, gain: int) -> int:
        """What the cards of a gain score by themselves."""
        return sum(gain >> _BITS * place & _FIELD for place, line in enumerate(self._items) if line is None)

    def lead(self, tally: int) -> int:
        """The lead to expect at the end of the round."""
        total = 0
        for place, (mask, known) in enumerate(self._leads):
            lead = known.get(tally & mask)
            if lead is None:
                lead = known[tally & mask] = self._lead_of(self._expected(tally, place))
            total += lead
        return total

    def final_lead(self, tally: int, leftovers: int, last: int, for_match: bool = False) -> int:
        """Once the last seat to take has had the leftovers. `for_match` adds or takes `WIN` if that is decided."""
        tally = tally if last == NOBODY else self.captured(tally, leftovers, last)
        if self._exact and not for_match:
            return self.lead(tally)
        if (tally, last) not in self._results:
            self._results[tally, last] = self._result(tally, last)
        lead, verdict = self._results[tally, last]
        return lead + for_match * verdict

    def final_outlook(self, tally: int, leftovers: int, last: int) -> int:
        """The same on the scale of `lead`, which need not be the round's points."""
        return self.final_lead(tally, leftovers, last)

    def worth(self, card: Card) -> int:
        """What it is worth, as things stand, to take this card. A majority that is settled adds nothing."""
        gain = self.gains[card]
        if gain not in self._worths:
            leads = [self.lead(self.tally + (gain << shift)) for shift in self._side_shifts]
            swing = leads[self._view.side] * len(leads) - sum(leads)
            bias = self._prize_bias * self.points(gain) * POINT // 100
            self._worths[gain] = max(0, swing // len(leads)) + _LEAST_WORTH + bias
        return self._worths[gain]

    def _fields(self, tally: int, place: int) -> Scores:
        return tuple([tally >> shift + _BITS * place & _FIELD for shift in self._side_shifts])

    def _expected(self, tally: int, place: int) -> Scores:
        line = self._items[place]
        if line and (best := self._best_cards.get(place)):
            return tuple([round(POINT * line.points * chance) for chance in best.chances(tally)])
        return expected_points(line, self._fields(tally, place), self._view.rules, self._view.dealer)

    def _lead_of(self, points: Scores) -> int:
        mine = points[self._view.side]
        return mine - (sum(points) - mine) // (len(points) - 1)

    def _result(self, tally: int, last: int) -> tuple[int, int]:
        view, rules = self._view, self._view.rules
        items: list[Scores] = []
        for place, line in enumerate(self._items):
            if line and not line.by_number:
                items += Tally(line, line.counted_cards(self._captures(tally, last))).item_points
            elif place or not rules.count_out:  # when counting out, the first item is empty
                items.append(line.pays(self._fields(tally, place)) if line else self._fields(tally, place))
        winner = rules.winner(rules.game.ending.count(rules, [items], view.scores)[-1], view.final_round)
        lead = sum(self._lead_of(tuple([POINT * points for points in item])) for item in items)
        return lead, 0 if winner is None else WIN if winner == view.side else -WIN

    def _captures(self, tally: int, last: int) -> Captures:
        """Only the tracked cards are in the piles, and any card stands for a sweep."""
        rules = self._view.rules
        sides = (tally >> shift for shift in self._side_shifts)
        piles = (tuple([card for card, bits in self._tracked.items() if side & bits]) for side in sides)
        sweeps = (rules.pack[:count] for count in self._fields(tally, len(self._items)))
        return Captures(tuple(piles), tuple(sweeps), None if last == NOBODY else rules.side_of(last))
