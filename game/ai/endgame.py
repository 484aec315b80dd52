"""Two players and an empty stock: nothing is hidden from someone who counts, so the ending can be solved."""

from collections.abc import Iterator
from itertools import islice

from game.ai.capture_index import TooMuchWorkError
from game.ai.model import SearchHand, SearchStep, SearchTable
from game.ai.models import model_for
from game.ai.score_estimator import NOBODY, POINT, WIN
from game.engine import EngineError, Move, PlayerView, Position, legal_moves
from game.engine.cards import without

ENDING_BUDGET = 700_000  # of `SearchModel.work`
SOLVING_BUDGET = 20 * ENDING_BUDGET  # for every move of a puzzle
_WORK_PER_MOVE = 150  # for the engine to list and check it
_INFINITY = 10 * WIN


def is_ending(view: PlayerView) -> bool:
    return view.rules.players == 2 and not view.stock_size


def solve(view: PlayerView, budget: int = SOLVING_BUDGET) -> dict[Move, int] | None:
    """Every legal move, with the mover's lead in the whole round's points if both sides then play perfectly.

    The match score plays no part. None if a crowded table or jokers put the answer past the budget.
    """
    if not is_ending(view) or view.turn != view.seat or not view.hand:
        raise EngineError("An ending is solved for the seat to move, with two players and an empty stock")
    solver = EndgameSolver(view, budget, for_match=False)
    try:
        return {move: solver.value(move) // POINT for move in solver.moves()}
    except TooMuchWorkError:
        return None


def preference(move: Move) -> tuple[int, str]:
    """Among moves that are as good, the one that takes most looks least like a gift."""
    return len(move.targets), str(move)


class EndgameSolver:
    """Alpha-beta over `every` legal move, or only sensible ones. Raises `TooMuchWorkError` past its budget."""

    def __init__(self, view: PlayerView, budget: int, for_match: bool = True, every: bool = True) -> None:
        self._view, self._budget, self.for_match = view, budget, for_match
        self._model = model_for(view, every)
        self._other = self._model.hand(view.unseen, 1 - view.seat)
        self._steps: dict[tuple[SearchTable, SearchHand, int], list[SearchStep]] = {}
        self._bounds: dict[tuple[SearchTable, SearchHand, SearchHand, int, int], tuple[int, int]] = {}

    def moves(self, position: Position | None = None) -> list[Move]:
        most = self._budget // _WORK_PER_MOVE
        moves = list(islice(legal_moves(position or self._view.position), most + 1))
        self._model.work += len(moves) * _WORK_PER_MOVE
        if len(moves) > most:
            raise TooMuchWorkError
        return moves

    def value(self, move: Move, floor: int = -_INFINITY) -> int:
        """Exact if it is above `floor`."""
        view = self._view
        last = NOBODY if view.last_taker is None else view.last_taker
        step = self._model.candidate(view.position, move).step
        return self._after(step, view.seat, self._other, self._model.estimator.tally, last, floor, _INFINITY)

    def improvements(self, moves: list[Move]) -> Iterator[Move]:
        """Each move that is better than all those before it."""
        best = -_INFINITY
        for move in moves:
            if (value := self.value(move, best)) > best:
                best = value
                yield move

    def best_line(self, move: Move) -> list[Move]:
        """The move and perfect play after it. Of equal moves, each side makes the first by `preference`."""
        view, model, line = self._view, self._model, [move]
        value, tally = self.value(move), model.estimator.tally
        last = NOBODY if view.last_taker is None else view.last_taker
        position, waiting = view.position, view.unseen
        while waiting:
            _, outcome, (worth, gain, _, rest) = model.candidate(position, line[-1])
            if worth:
                tally, last = model.estimator.captured(tally, gain, position.seat), position.seat
            held = without(position.hand, line[-1].card)
            position, waiting, value = Position(view.rules, outcome.table, waiting, 1 - position.seat), held, -value
            for reply in sorted(self.moves(position), key=preference, reverse=True):
                step = model.candidate(position, reply).step
                if self._after(step, position.seat, rest, tally, last, value - 1, value) >= value:
                    line.append(reply)
                    break
        return line

    def _after(
        self, step: SearchStep, seat: int, hand: SearchHand, tally: int, last: int, alpha: int, beta: int
    ) -> int:
        """The value of `seat`'s step to that seat. `hand` is the other's, who is to answer."""
        model = self._model
        worth, gain, table, rest = step
        if worth:
            tally, last = model.estimator.captured(tally, gain, seat), seat
        model.work += 2
        if not hand.cards:
            score = model.estimator.final_lead(*model.scored(tally, table, last), self.for_match)
            return score if seat == self._view.seat else -score
        if model.work > self._budget:
            raise TooMuchWorkError
        key = table, hand, rest, tally, last
        low, high = self._bounds.get(key, (-_INFINITY, _INFINITY))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        other, value = 1 - seat, _INFINITY
        replies = self._steps.get((table, hand, other))
        if replies is None:
            replies = self._steps[table, hand, other] = sorted(model.steps(table, hand, other), key=_try_order)
        for place, reply in enumerate(replies):
            value = min(value, -self._after(reply, other, rest, tally, last, -min(beta, value), -alpha))
            if value <= alpha:
                # What refuted this move is likely to refute the next one that comes to this table.
                self._steps[table, hand, other] = [reply, *replies[:place], *replies[place + 1 :]]
                break
        self._bounds[key] = (low if value <= alpha else value, high if value >= beta else value)
        return value


def _try_order(step: SearchStep) -> int:
    return -2 * step[0] - step[3].worth
