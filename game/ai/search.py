"""Looking ahead through guessed hands.

The other seats do not see our cards: each makes the move that looks best from its own hand. We do not see theirs
either: guesses that would show us the same moves stay together, and get one answer between them.
"""

from collections.abc import Sequence

from game.ai.guessing import World
from game.ai.judge import Judge
from game.ai.model import NOBODY, Hand, Model, Spread, Step
from game.ai.shapes import TooMuchWorkError
from game.engine import Card, PlayerView

Worlds = dict[World, int]

SEARCH_BUDGET = 260_000  # of `Model.work`, to plan for with two players
_LIMIT = 3 * SEARCH_BUDGET  # at which a search is broken off
_CROWDED = 12  # things on the table
_SWEEPABLE = 7
# Our own turns to look ahead when the end of the deal is out of reach.
_CROWDED_TURNS, _DRAW_TURNS = 2, 3


class Search:
    """Looks to the end of the deal, trying only our likeliest moves at each later turn."""

    def __init__(self, model: Model, view: PlayerView, pool: Sequence[Card]) -> None:
        rules = view.rules
        self._model, self._ledger, self._view = model, model.ledger, view
        self._width = 3 if rules.players == 2 else 2
        self._ours = Judge(model, pool)
        self._theirs = Judge(model, (*pool, *view.hand))
        self._choices: dict[tuple[Spread, Hand, int], Step] = {}
        self._leaves: dict[Spread, int] = {}
        self._plies: list[tuple[int, int]] = []  # who moves, and how many cards their rivals then hold
        sizes, seat = list(view.hand_sizes), view.seat
        stock = view.stock_size if rules.draw else 0
        turns = _CROWDED_TURNS if len(view.table) > _CROWDED else _DRAW_TURNS if stock else len(view.hand)
        while sizes[seat] and (turns or not sizes[view.seat]):
            sizes[seat] -= len(self._plies) >= stock
            self._plies.append((seat, sum(size for other, size in enumerate(sizes) if (other - seat) % rules.sides)))
            turns -= seat == view.seat
            seat = (seat + 1) % rules.players
        self._deal_ends = not any(sizes)
        self._we_lead = rules.side_of(view.dealer + 1) == view.side

    def total(self, step: Step, worlds: Worlds) -> int:
        """The leads that our move comes to, added up over the worlds. May raise `TooMuchWorkError`."""
        last = self._view.last_taker
        return self._after(step, 0, step[3], worlds, self._ledger.tally, NOBODY if last is None else last)

    def sweeps_next(self, step: Step, worlds: Worlds) -> int:
        """In how many of the worlds our move lets us sweep on our next turn."""
        _, _, left, hand = step
        if not hand.cards or len(left.pieces) > _SWEEPABLE:
            return 0
        sweeps = 0
        for world, count in worlds.items():
            table = left
            for ply, other in enumerate(world, 1):
                table = self._reply(table, other, ply)[2]
            sweeps += count * any(values & table.shape.sweepers for values, _ in hand.held)
        return sweeps

    def _after(self, step: Step, ply: int, hand: Hand, worlds: Worlds, tally: int, last: int) -> int:
        worth, gain, table, _ = step
        if worth:
            last = self._plies[ply][0]
            tally += gain << self._ledger.shifts[last]
        ply += 1
        if ply == len(self._plies):
            return self._leaf(table, hand, tally, last) * sum(worlds.values())
        seat, against = self._plies[ply]
        if seat == self._view.seat:
            steps = self._model.steps(table, hand, seat)
            width = 1 if ply + 1 == len(self._plies) and not self._deal_ends else self._width
            if len(steps) > width:
                steps = self._ranked(self._ours, steps, seat, against)[:width]
            return max([self._after(each, ply, each[3], worlds, tally, last) for each in steps])
        if self._model.work > _LIMIT:
            raise TooMuchWorkError
        self._model.work += len(worlds)
        seen: dict[tuple[int, Spread], tuple[Step, Worlds]] = {}
        for world, count in worlds.items():
            reply = self._reply(table, world[0], ply)
            alike = seen.setdefault(reply[1:3], (reply, {}))[1]
            rest = (*world[1:], reply[3])
            alike[rest] = alike.get(rest, 0) + count
        return sum([self._after(reply, ply, hand, alike, tally, last) for reply, alike in seen.values()])

    def _reply(self, table: Spread, hand: Hand, ply: int) -> Step:
        step = self._choices.get((table, hand, ply))
        if step is None:
            seat, against = self._plies[ply]
            steps = self._model.steps(table, hand, seat)
            step = self._ranked(self._theirs, steps, seat, against)[0] if len(steps) > 1 else steps[0]
            self._choices[table, hand, ply] = step
        return step

    def _ranked(self, judge: Judge, steps: list[Step], seat: int, against: int) -> list[Step]:
        self._model.work += 2 * len(steps)
        return sorted(steps, key=lambda step: -step[0] - judge.prospect(step[2], step[3], seat, against))

    def _leaf(self, table: Spread, hand: Hand, tally: int, last: int) -> int:
        view, ledger = self._view, self._ledger
        if not self._deal_ends:
            return ledger.lead(tally) + self._ours.prospect(table, hand, view.seat, self._plies[-1][1])
        if not view.stock_size:
            return ledger.lead(with_leftovers(self._model, table, tally, last))
        if table not in self._leaves:
            dealers = self._ours.prospect(table, hand, view.dealer, 0)
            self._leaves[table] = -dealers if self._we_lead else dealers // (view.rules.sides - 1)
        return ledger.lead(tally) + self._leaves[table]


def with_leftovers(model: Model, table: Spread, tally: int, last: int) -> int:
    """The tally once the last seat to take has had what is left."""
    if last == NOBODY:
        return tally
    return tally + (sum([piece.gain for piece in table.pieces]) << model.ledger.shifts[last])
