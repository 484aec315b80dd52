"""An ending for two sides of any size, solved over the engine with every hand in sight."""

from itertools import islice

from game.ai.capture_index import TooMuchWorkError
from game.ai.endgame import preference
from game.engine import Move, Round, legal_moves

_BUDGET = 20_000  # moves tried, which is several times what three cards each for four seats need
_INFINITY = 1_000_000


class OpenSolver:
    """Alpha-beta for the lead, in the round's points, of the side to move. Raises `TooMuchWorkError` past a budget."""

    def __init__(self, start: Round, budget: int = _BUDGET) -> None:
        self._start, self._side, self._budget = start, start.rules.side_of(start.turn), budget
        self._bounds: dict[object, tuple[int, int]] = {}

    def leads(self) -> dict[Move, int]:
        """Every legal move, with the lead if everybody then plays perfectly."""
        return {move: self._value(self._after(self._start, move)) for move in _moves(self._start)}

    def best_line(self, move: Move) -> list[Move]:
        """The move and perfect play after it. Of equal moves, each seat makes the first by `preference`."""
        now = self._after(self._start, move)
        lead = self._value(now)
        while not now.over:
            replies = (self._after(now, reply) for reply in _moves(now))
            now = next(after for after in replies if self._value(after, lead - 1, lead + 1) == lead)
        return [turn.move for turn in now.history[len(self._start.history) :]]

    def _after(self, now: Round, move: Move) -> Round:
        self._budget -= 1
        if self._budget < 0:
            raise TooMuchWorkError
        return now.play(move)[0]

    def _value(self, now: Round, alpha: int = -_INFINITY, beta: int = _INFINITY) -> int:
        """Exact if it lies between `alpha` and `beta`."""
        piles, sweeps = tuple(map(frozenset, now.piles)), tuple(map(len, now.sweeps))
        key = now.hands, frozenset(now.table), piles, sweeps, now.last_taker, now.finisher
        low, high = self._bounds.get(key, (-_INFINITY, _INFINITY))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        if now.over:
            low = high = value = self._lead(now)
        else:
            value = self._best_reply(now, alpha, beta)
            low, high = low if value <= alpha else value, high if value >= beta else value
        self._bounds[key] = low, high
        return value

    def _best_reply(self, now: Round, alpha: int, beta: int) -> int:
        ours = now.rules.side_of(now.turn) == self._side
        best = -_INFINITY if ours else _INFINITY
        for move in _moves(now):
            value = self._value(self._after(now, move), alpha, beta)
            best = max(best, value) if ours else min(best, value)
            alpha, beta = (max(alpha, best), beta) if ours else (alpha, min(beta, best))
            if alpha >= beta:
                break
        return best

    def _lead(self, end: Round) -> int:
        score = end.score(end.scores)
        return score.points[self._side] - score.points[1 - self._side]


def _moves(now: Round) -> list[Move]:
    # More than the budget could never be tried, and a crowded table may have millions.
    return sorted(islice(legal_moves(now.position), _BUDGET + 1), key=preference, reverse=True)
