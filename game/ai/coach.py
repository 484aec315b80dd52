"""Master's advice to a person, from that person's own view."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from math import isfinite

from game.ai.capture_index import TooMuchWorkError
from game.ai.chooser import MoveChooser
from game.ai.claims import Claim
from game.ai.endgame import ENDING_BUDGET, EndgameSolver, is_ending
from game.ai.levels import MASTER
from game.ai.margin import with_margin
from game.ai.players import choose, require_turn
from game.ai.profiles import profile_of
from game.ai.reasons import Contrast, contrast, only_move, passed_over, rather_than
from game.ai.score_estimator import POINT, WIN
from game.ai.search import SEARCH_BUDGET
from game.ai.seeded_random import SeededRandom
from game.engine import Move, PlayerView, Rules, check, legal_moves
from game.text import BLANK, Text

_SAMPLES = 12  # in a batch
_FEWEST_BATCHES, _MOST_BATCHES = 3, 10
_LEAST_MISTAKE = 0.2  # of a point; the evaluator itself is no finer than this
_REVIEW_ROOM = 100  # characters; a review names Master's move first


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Text
    claims: tuple[Claim, ...] = ()  # those that the reason makes
    other: Move | None = None  # what it is compared with, unless there is no other move


@dataclass(frozen=True)
class Appraisal:
    best: Move  # Master's choice
    reason: Text  # for that choice over the move appraised; over the next best if they are the same
    cost: float = 0.0  # in points of the round's lead; never below 0
    noise: float = 0.0  # the 95% margin of `cost`; 0 in a solved ending, infinite if the table is too crowded to tell
    decisive: bool = False  # in a solved ending, the move let a win of the match go, or let a loss in
    claims: tuple[Claim, ...] = ()  # those that the reason makes

    @property
    def mistake(self) -> bool:
        return self.decisive or self.cost > max(self.noise, _LEAST_MISTAKE)


def hint(view: PlayerView, seed: int) -> Hint:
    move, chooser = _masters_move(view, seed)
    return hint_from(view.rules, move, _against_alternative(view, move, chooser))


def hint_from(rules: Rules, move: Move, compared: Contrast | None) -> Hint:
    if compared is None:
        return Hint(move, only_move(rules, move))
    return Hint(move, *compared.told(rather_than(rules, move, compared.other)), compared.other)


def obvious_move(view: PlayerView) -> Move:
    return choose(view, "greedy", 0)


def appraise(view: PlayerView, move: Move, seed: int) -> Appraisal:
    """How a move compares with Master's. Raises `IllegalMoveError` unless it is legal."""
    rules = view.rules
    check(view.position, move)
    best, chooser = _masters_move(view, seed)
    if move == best:
        compared = _against_alternative(view, best, chooser)
        reason, claims = compared.told(passed_over(rules, compared.other)) if compared else (only_move(rules, best), ())
        return Appraisal(best, reason, claims=claims)
    solver = EndgameSolver(view, ENDING_BUDGET) if is_ending(view) else None
    appraisal = (solver and _solved(solver, move, best)) or _sampled(view, move, best, seed)
    close = not appraisal.mistake and isfinite(appraisal.noise)
    reason, claims = contrast(view, best, move, close, solver).told(room=_REVIEW_ROOM)
    return replace(appraisal, reason=reason, claims=claims)


def _masters_move(view: PlayerView, seed: int) -> tuple[Move, MoveChooser]:
    require_turn(view)
    chooser = MoveChooser(view, profile_of(MASTER), seed)
    return chooser.choose(), chooser


def _against_alternative(view: PlayerView, best: Move, chooser: MoveChooser) -> Contrast | None:
    """With the obvious move, or with the runner-up if that comes to the same as the best."""
    step = chooser.model.candidate(view.position, best).step
    moves = (obvious_move(view), *(each.move for each in chooser.ranked), *islice(legal_moves(view.position), 2))
    others = [move for move in moves if move != best]
    if not others:
        return None
    other = next((move for move in others if chooser.model.candidate(view.position, move).step != step), None)
    gap = chooser.gap(best, other) if other else 0
    return contrast(view, best, other or others[0], gap is not None and gap <= _LEAST_MISTAKE, chooser.solver)


def _solved(solver: EndgameSolver, move: Move, best: Move) -> Appraisal | None:
    try:
        loss = solver.value(best) - solver.value(move)
    except TooMuchWorkError:
        return None
    verdicts = round(loss / WIN)
    cost = max(0, loss - verdicts * WIN) / POINT if verdicts >= 0 else 0.0
    return Appraisal(best, BLANK, cost, decisive=verdicts > 0)


def _sampled(view: PlayerView, move: Move, best: Move, seed: int) -> Appraisal:
    chooser = MoveChooser(view, profile_of(MASTER), seed)
    search, sampler = chooser.look_ahead()
    ours, masters = (chooser.model.candidate(view.position, each).step for each in (move, best))
    # New samples: those that Master chose by are biased towards its choice.
    rng = SeededRandom(f"appraisal {seed} {len(view.history)}")
    losses: list[float] = []
    with suppress(TooMuchWorkError):
        while len(losses) < _FEWEST_BATCHES or (len(losses) < _MOST_BATCHES and chooser.model.work < SEARCH_BUDGET):
            samples = sampler.samples(_SAMPLES, rng)
            losses.append((search.total(masters, samples) - search.total(ours, samples)) / _SAMPLES / POINT)
    cost, noise = with_margin(losses or [0.0])
    return Appraisal(best, BLANK, max(0.0, cost), noise)
