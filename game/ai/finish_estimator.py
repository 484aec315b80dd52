"""Estimating a round in which some side is in the finish: it plays for one line, and the rest pays it nothing."""

from game.ai.score_estimator import NOBODY, POINT, WIN, ScoreEstimator, expected_points
from game.engine import PlayerView
from game.engine.parts.lines import AtLeast, Line, Scores
from game.engine.parts.tally import Tally

_WORTH = 12  # points that a finish is played for: a whole round's, though it scores three at most


def estimator_for(view: PlayerView, prize_bias: int = 0) -> ScoreEstimator:
    finishing = any(view.rules.game.ending.needs(view.rules, view.scores))
    return (FinishEstimator if finishing else ScoreEstimator)(view, prize_bias)


class FinishEstimator(ScoreEstimator):
    """Every line has a field of its own. The first field, which is then free, marks the side that was sure first."""

    line_by_line = True

    def __init__(self, view: PlayerView, prize_bias: int = 0) -> None:
        super().__init__(view, prize_bias)
        self._ending = view.rules.game.ending
        self._needs = self._ending.needs(view.rules, view.scores)
        self._needed = [(place, line) for place, line in enumerate(self._items) if line and line.id in self._needs]
        self._needed_mask = sum(self._leads[place][0] for place, _ in self._needed)
        self._first_sure: dict[int, int] = {}
        self._exact = False
        self.tally += self._mark(view.finisher)

    def captured(self, tally: int, gain: int, seat: int) -> int:
        tally = super().captured(tally, gain, seat)
        if tally & self._leads[0][0]:
            return tally
        if (counts := tally & self._needed_mask) not in self._first_sure:
            lines = [self._standing(tally, place, line, NOBODY) for place, line in self._needed]
            self._first_sure[counts] = self._mark(self._ending.finisher(self._view.rules, lines, self._view.scores))
        return tally + self._first_sure[counts]

    def final_outlook(self, tally: int, leftovers: int, last: int) -> int:
        return self.lead(tally if last == NOBODY else self.captured(tally, leftovers, last))

    def points(self, gain: int) -> int:
        lines = ((place, line) for place, line in enumerate(self._items) if line and line.additive and line.cards)
        return sum(line.points * self._fields(gain, place)[0] for place, line in lines)

    def _mark(self, side: int | None) -> int:
        return 0 if side is None else 1 << self._side_shifts[side]

    def _expected(self, tally: int, place: int) -> Scores:
        line, counts = self._items[place], self._fields(tally, place)
        if line is None:
            # Being first decides it only between sides that need different things.
            return tuple(POINT * _WORTH * first * (len(self._needed) > 1) for first in counts)
        usual = super()._expected(tally, place)
        if line.id in self._needs:
            # As a set, a single card that is still out has its chances too.
            wanted = line.paying(_WORTH) if line.contested else AtLeast(line.id, line.name, _WORTH, line.cards)
            hopes = expected_points(wanted, counts, self._view.rules, self._view.dealer)
            usual = tuple(hopes[side] if need else usual[side] for side, need in enumerate(self._needs))
        return tuple(points * (need in ("", line.id)) for points, need in zip(usual, self._needs, strict=True))

    def _result(self, tally: int, last: int) -> tuple[int, int]:
        view, rules = self._view, self._view.rules
        lines = [self._standing(tally, place, line, last) for place, line in enumerate(self._items) if line]
        finisher = next((side for side, first in enumerate(self._fields(tally, 0)) if first), None)
        paid = self._ending.paid(rules, lines, view.scores, finisher)
        after = self._ending.count(rules, paid, view.scores)[-1]
        winner = rules.winner(after, view.final_round) if finisher is None else finisher
        lead = self._lead_of(tuple(POINT * (new - old) for new, old in zip(after, view.scores, strict=True)))
        return lead, 0 if winner is None else WIN if winner == view.side else -WIN

    def _standing(self, tally: int, place: int, line: Line, last: int) -> Tally:
        if not line.by_number:
            return Tally(line, line.counted_cards(self._captures(tally, last)))
        return Tally(line, tuple(self._view.rules.pack[:count] for count in self._fields(tally, place)))
