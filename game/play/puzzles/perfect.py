"""Perfect play for the round's points. These run in the thinker."""

from collections.abc import Sequence

from game.ai import Hint, choose, solve
from game.ai.levels import MASTER
from game.ai.reasons import reason
from game.engine import Move, PlayerView


def perfect_move(view: PlayerView) -> Move:
    """Of several that are as good, the one that takes most, which looks least like a gift."""
    leads = solve(view)
    if leads is None:  # only in a home-made puzzle with a very crowded table
        return choose(view, MASTER, 0)
    return max(leads, key=lambda move: (leads[move], len(move.targets), str(move)))


def perfect_hint(view: PlayerView) -> Hint:
    move = perfect_move(view)
    return Hint(move, reason(view, move))


def first_slip(turns: Sequence[tuple[PlayerView, Move]]) -> int | None:
    """The place of the first of these moves that gave points away."""
    for place, (view, move) in enumerate(turns):
        if (leads := solve(view)) and leads[move] < max(leads.values()):
            return place
    return None
