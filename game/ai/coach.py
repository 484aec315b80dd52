"""Master's advice to a person, from that person's own view."""

from contextlib import suppress
from dataclasses import dataclass

from game.ai.capture_index import TooMuchWorkError
from game.ai.chooser import MoveChooser
from game.ai.endgame import ENDING_BUDGET, EndgameSolver, is_ending
from game.ai.levels import MASTER
from game.ai.margin import with_margin
from game.ai.players import choose
from game.ai.profiles import profile_of
from game.ai.reasons import reason
from game.ai.score_estimator import POINT, WIN
from game.ai.search import SEARCH_BUDGET
from game.ai.seeded_random import SeededRandom
from game.engine import Move, PlayerView, check
from game.text import Text

_SAMPLES = 12  # in a batch
_FEWEST_BATCHES, _MOST_BATCHES = 3, 10
_LEAST_MISTAKE = 0.2  # of a point; the evaluator itself is no finer than this


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Text


@dataclass(frozen=True)
class Appraisal:
    best: Move  # Master's choice
    reason: Text  # for that choice
    cost: float = 0.0  # in points of the round's lead; never below 0
    noise: float = 0.0  # the 95% margin of `cost`; 0 in a solved ending, infinite if the table is too crowded to tell
    decisive: bool = False  # in a solved ending, the move let a win of the match go, or let a loss in

    @property
    def mistake(self) -> bool:
        return self.decisive or self.cost > max(self.noise, _LEAST_MISTAKE)


def hint(view: PlayerView, seed: int) -> Hint:
    move = choose(view, MASTER, seed)
    return Hint(move, reason(view, move))


def appraise(view: PlayerView, move: Move, seed: int) -> Appraisal:
    """How a move compares with Master's. Raises `IllegalMoveError` unless it is legal."""
    check(view.position, move)
    best = hint(view, seed)
    if move == best.move:
        return Appraisal(best.move, best.reason)
    return (is_ending(view) and _solved(view, move, best)) or _sampled(view, move, best, seed)


def _solved(view: PlayerView, move: Move, best: Hint) -> Appraisal | None:
    solver = EndgameSolver(view, ENDING_BUDGET)
    try:
        loss = solver.value(best.move) - solver.value(move)
    except TooMuchWorkError:
        return None
    verdicts = round(loss / WIN)
    cost = max(0, loss - verdicts * WIN) / POINT if verdicts >= 0 else 0.0
    return Appraisal(best.move, best.reason, cost, decisive=verdicts > 0)


def _sampled(view: PlayerView, move: Move, best: Hint, seed: int) -> Appraisal:
    chooser = MoveChooser(view, profile_of(MASTER), seed)
    search, sampler = chooser.look_ahead()
    ours, masters = (chooser.model.candidate(view.position, each).step for each in (move, best.move))
    # New samples: those that Master chose by are biased towards its choice.
    rng = SeededRandom(f"appraisal {seed} {len(view.history)}")
    losses: list[float] = []
    with suppress(TooMuchWorkError):
        while len(losses) < _FEWEST_BATCHES or (len(losses) < _MOST_BATCHES and chooser.model.work < SEARCH_BUDGET):
            samples = sampler.samples(_SAMPLES, rng)
            losses.append((search.total(masters, samples) - search.total(ours, samples)) / _SAMPLES / POINT)
    cost, noise = with_margin(losses or [0.0])
    return Appraisal(best.move, best.reason, max(0.0, cost), noise)
