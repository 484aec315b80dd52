"""Looking ahead through sampled hands.

The other seats do not see our cards: each makes the move that looks best from its own hand. We do not see theirs
either: samples that would show us the same moves stay together, and get one answer between them.
"""

from collections import Counter
from collections.abc import Sequence

from game.ai.capture_index import TooMuchWorkError
from game.ai.evaluator import Evaluator
from game.ai.model import SearchHand, SearchModel, SearchStep, SearchTable
from game.ai.sampling import Sample
from game.ai.score_estimator import NOBODY
from game.engine import Card, PlayerView

Samples = dict[Sample, int]

SEARCH_BUDGET = 260_000  # of `SearchModel.work`, to plan for with two players
_LIMIT = 3 * SEARCH_BUDGET  # at which a search is broken off
_CROWDED = 12  # things on the table
# Our own turns to look ahead when the end of the deal is out of reach.
_CROWDED_TURNS, _DRAW_TURNS = 2, 3


class Search:
    """Looks to the end of the deal, trying only our likeliest moves at each later turn."""

    def __init__(self, model: SearchModel, view: PlayerView, pool: Sequence[Card]) -> None:
        rules = view.rules
        self._model, self._estimator, self._view = model, model.estimator, view
        self._width = 3 if rules.players == 2 else 2
        self._ours = Evaluator(model, pool)
        self._theirs = Evaluator(model, (*pool, *view.hand))
        self._choices: dict[tuple[SearchTable, SearchHand, int], SearchStep] = {}
        self._leaves: dict[SearchTable, int] = {}
        self._plies: list[tuple[int, int]] = []  # who moves, and how many cards their rivals then hold
        sizes, seat = list(view.hand_sizes), view.seat
        stock = view.stock_size if rules.draw else 0
        crowded = len(view.table) > _CROWDED or len(view.hand) > model.longest_hand
        turns = _CROWDED_TURNS if crowded else _DRAW_TURNS if stock else len(view.hand)
        while sizes[seat] and (turns or not sizes[view.seat]):
            sizes[seat] -= len(self._plies) >= stock
            self._plies.append((seat, sum(size for other, size in enumerate(sizes) if (other - seat) % rules.sides)))
            turns -= seat == view.seat
            seat = (seat + 1) % rules.players
        self._deal_ends = not any(sizes)
        self._we_lead = rules.side_of(view.dealer + 1) == view.side

    def total(self, step: SearchStep, samples: Samples) -> int:
        """The leads that our move comes to, added up over the samples. May raise `TooMuchWorkError`."""
        last = self._view.last_taker
        return self._after(step, 0, step[3], samples, self._estimator.tally, NOBODY if last is None else last)

    def after_replies(self, step: SearchStep, samples: Samples) -> Counter[SearchTable]:
        """The tables that our move comes to by our next turn, and in how many of the samples."""
        tables: Counter[SearchTable] = Counter()
        for sample, count in samples.items():
            table = step[2]
            for ply, other in enumerate(sample, 1):
                table = self._reply(table, other, ply)[2]
            tables[table] += count
        return tables

    def _after(self, step: SearchStep, ply: int, hand: SearchHand, samples: Samples, tally: int, last: int) -> int:
        worth, gain, table, _ = step
        if worth:
            last = self._plies[ply][0]
            tally = self._estimator.captured(tally, gain, last)
        ply += 1
        if ply == len(self._plies):
            return self._leaf(table, hand, tally, last) * sum(samples.values())
        seat, against = self._plies[ply]
        if seat == self._view.seat:
            steps = self._model.steps(table, hand, seat)
            width = 1 if ply + 1 == len(self._plies) and not self._deal_ends else self._width
            if len(steps) > width:
                steps = self._ranked(self._ours, steps, seat, against)[:width]
            return max([self._after(each, ply, each[3], samples, tally, last) for each in steps])
        if self._model.work > _LIMIT:
            raise TooMuchWorkError
        self._model.work += len(samples)
        seen: dict[tuple[int, SearchTable], tuple[SearchStep, Samples]] = {}
        for sample, count in samples.items():
            reply = self._reply(table, sample[0], ply)
            alike = seen.setdefault(reply[1:3], (reply, {}))[1]
            rest = (*sample[1:], reply[3])
            alike[rest] = alike.get(rest, 0) + count
        return sum([self._after(reply, ply, hand, alike, tally, last) for reply, alike in seen.values()])

    def _reply(self, table: SearchTable, hand: SearchHand, ply: int) -> SearchStep:
        step = self._choices.get((table, hand, ply))
        if step is None:
            seat, against = self._plies[ply]
            steps = self._model.steps(table, hand, seat)
            step = self._ranked(self._theirs, steps, seat, against)[0] if len(steps) > 1 else steps[0]
            self._choices[table, hand, ply] = step
        return step

    def _ranked(self, evaluator: Evaluator, steps: list[SearchStep], seat: int, against: int) -> list[SearchStep]:
        self._model.work += 2 * len(steps)
        return sorted(steps, key=lambda step: -step[0] - evaluator.evaluate(step[2], step[3], seat, against))

    def _leaf(self, table: SearchTable, hand: SearchHand, tally: int, last: int) -> int:
        view, estimator = self._view, self._estimator
        if not self._deal_ends:
            return estimator.lead(tally) + self._ours.evaluate(table, hand, view.seat, self._plies[-1][1])
        if not view.stock_size:
            return estimator.final_outlook(*self._model.scored(tally, table, last))
        if table not in self._leaves:
            dealers = self._ours.evaluate(table, hand, view.dealer, 0)
            self._leaves[table] = -dealers if self._we_lead else dealers // (view.rules.sides - 1)
        return estimator.lead(tally) + self._leaves[table]
