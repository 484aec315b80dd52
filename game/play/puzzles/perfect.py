"""Perfect play for the round's points. These run in the thinker, and are given the match since its hands are open."""

from contextlib import suppress
from dataclasses import dataclass

from game.ai import Hint, choose, hint, solve
from game.ai.capture_index import TooMuchWorkError
from game.ai.coach import hint_from, obvious_move
from game.ai.endgame import SOLVING_BUDGET, EndgameSolver, is_ending, preference
from game.ai.ending_claims import EndingComparison
from game.ai.levels import MASTER
from game.ai.prospect import PlayedOut
from game.ai.reasons import Contrast, contrast
from game.engine import Match, Move, PlayerView
from game.play.puzzles.open_solver import OpenSolver
from game.text import Text, joined


@dataclass(frozen=True)
class Slip:
    """A move that gave points away."""

    lead: int  # the best that is left
    why: Text  # it does not give the better move away


class OpenEnding:
    """What each move leads to for the seat to move. Two players have the opponents' solver, which is quicker."""

    def __init__(self, match: Match) -> None:
        self.view: PlayerView = match.view(match.round.turn)
        self._hands = match.round.hands
        self._open = None if is_ending(self.view) else OpenSolver(match.round)
        self.leads: dict[Move, int] = {}  # left empty only by a home-made puzzle with too many moves to try
        with suppress(TooMuchWorkError):
            self.leads = self._open.leads() if self._open else solve(self.view) or {}

    def best_first(self) -> list[Move]:
        return sorted(self.leads, key=lambda move: (self.leads[move], preference(move)), reverse=True)

    def contrast(self, best: Move, other: Move) -> Contrast:
        view = self.view
        if not self._open:
            return contrast(view, best, other, solver=EndgameSolver(view, SOLVING_BUDGET, for_match=False))
        if self.leads[best] == self.leads[other]:
            return Contrast(other, (), close=True, solved=True)
        try:
            ends = [PlayedOut(view, self._open.best_line(move), self._hands) for move in (best, other)]
        except TooMuchWorkError:
            return contrast(view, best, other)
        claims = sorted(EndingComparison(*ends).claims(for_match=False), key=lambda claim: -claim.weight)
        return Contrast(other, tuple(claims), solved=True)


def perfect_move(match: Match) -> Move:
    ending = OpenEnding(match)
    return ending.best_first()[0] if ending.leads else choose(ending.view, MASTER, 0)


def perfect_hint(match: Match) -> Hint:
    ending = OpenEnding(match)
    if not ending.leads:
        return hint(ending.view, 0)
    best, *others = ending.best_first()
    obvious = obvious_move(ending.view)
    compared = ending.contrast(best, others[0] if obvious == best else obvious) if others else None
    return hint_from(ending.view.rules, best, compared)


def slip(match: Match, move: Move) -> Slip | None:
    ending = OpenEnding(match)
    if not ending.leads or ending.leads[move] == max(ending.leads.values()):
        return None
    losses: dict[object, Text] = {}
    for claim in ending.contrast(ending.best_first()[0], move).claims:
        losses.setdefault(claim.topic, claim.loss)
    return Slip(ending.leads[move], joined(" ", losses.values()))
