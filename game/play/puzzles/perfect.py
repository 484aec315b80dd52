"""Perfect play for the round's points. These run in the thinker."""

from dataclasses import dataclass

from game.ai import Hint, choose, hint, solve
from game.ai.coach import hint_from, obvious_move
from game.ai.endgame import SOLVING_BUDGET, EndgameSolver, preference
from game.ai.levels import MASTER
from game.ai.reasons import Contrast, contrast
from game.engine import Move, PlayerView
from game.text import Text, joined


@dataclass(frozen=True)
class Slip:
    """A move that gave points away."""

    lead: int  # the best that is left
    why: Text  # it does not give the better move away


def perfect_move(view: PlayerView) -> Move:
    leads = solve(view)
    # Unsolved only in a home-made puzzle with a very crowded table.
    return _best_first(leads)[0] if leads else choose(view, MASTER, 0)


def perfect_hint(view: PlayerView) -> Hint:
    if not (leads := solve(view)):
        return hint(view, 0)
    best, *others = _best_first(leads)
    obvious = obvious_move(view)
    return hint_from(
        view.rules, best, _contrast(view, best, others[0] if obvious == best else obvious) if others else None
    )


def slip(view: PlayerView, move: Move) -> Slip | None:
    if not (leads := solve(view)) or leads[move] == max(leads.values()):
        return None
    losses: dict[object, Text] = {}
    for claim in _contrast(view, _best_first(leads)[0], move).claims:
        losses.setdefault(claim.topic, claim.loss)
    return Slip(leads[move], joined(" ", losses.values()))


def _best_first(leads: dict[Move, int]) -> list[Move]:
    return sorted(leads, key=lambda move: (leads[move], preference(move)), reverse=True)


def _contrast(view: PlayerView, best: Move, other: Move) -> Contrast:
    return contrast(view, best, other, solver=EndgameSolver(view, SOLVING_BUDGET, for_match=False))
