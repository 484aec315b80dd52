"""Master's advice to a person, from that person's own view."""

from contextlib import suppress
from dataclasses import dataclass

from game.ai.dice import Dice
from game.ai.ending import ENDING_BUDGET, Solver, is_ending
from game.ai.ledger import POINT, WIN
from game.ai.levels import MASTER
from game.ai.margin import with_margin
from game.ai.mind import Mind
from game.ai.options import option
from game.ai.players import choose
from game.ai.reasons import reason
from game.ai.search import SEARCH_BUDGET
from game.ai.shapes import TooMuchWorkError
from game.ai.tempers import temper_of
from game.engine import Move, PlayerView, check

_GUESSES = 12  # in a batch
_FEWEST_BATCHES, _MOST_BATCHES = 3, 10
_TRIFLE = 0.2  # of a point; the judge itself is no finer than this


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


@dataclass(frozen=True)
class Appraisal:
    best: Move  # Master's choice
    reason: str  # for that choice
    cost: float = 0.0  # in points of the round's lead; never below 0
    noise: float = 0.0  # the 95% margin of `cost`; 0 in a solved ending, infinite if the table is too crowded to tell
    decisive: bool = False  # in a solved ending, the move let a win of the match go, or let a loss in

    @property
    def mistake(self) -> bool:
        return self.decisive or self.cost > max(self.noise, _TRIFLE)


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
    solver = Solver(view, ENDING_BUDGET)
    try:
        loss = solver.value(best.move) - solver.value(move)
    except TooMuchWorkError:
        return None
    verdicts = round(loss / WIN)
    cost = max(0, loss - verdicts * WIN) / POINT if verdicts >= 0 else 0.0
    return Appraisal(best.move, best.reason, cost, decisive=verdicts > 0)


def _sampled(view: PlayerView, move: Move, best: Hint, seed: int) -> Appraisal:
    mind = Mind(view, temper_of(MASTER), seed)
    search, guesser = mind.look_ahead()
    ours, masters = (option(mind.model, view, each).step for each in (move, best.move))
    # Fresh guesses: those that Master chose by would flatter its choice.
    dice = Dice(f"appraisal {seed} {len(view.history)}")
    losses: list[float] = []
    with suppress(TooMuchWorkError):
        while len(losses) < _FEWEST_BATCHES or (len(losses) < _MOST_BATCHES and mind.model.work < SEARCH_BUDGET):
            worlds = guesser.worlds(_GUESSES, dice)
            losses.append((search.total(masters, worlds) - search.total(ours, worlds)) / _GUESSES / POINT)
    cost, noise = with_margin(losses or [0.0])
    return Appraisal(best.move, best.reason, max(0.0, cost), noise)
