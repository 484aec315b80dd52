"""Choosing a move."""

from game.ai.chooser import MoveChooser
from game.ai.levels import LEVELS, STYLES, YARDSTICKS
from game.ai.profiles import profile_of
from game.ai.seeded_random import SeededRandom
from game.ai.yardsticks import greedy_move, random_move
from game.engine import EngineError, Move, PlayerView
from game.engine.errors import quoted


def choose(view: PlayerView, level: int | str, seed: int, style: str = "") -> Move:
    """The move of the seat whose turn it is. The same arguments give the same move on any machine."""
    if level not in YARDSTICKS and (type(level) is not int or level not in LEVELS):
        raise EngineError(f"Unknown level {quoted(level)}; choose from 1 to 5, greedy or random")
    if style and style not in STYLES:
        raise EngineError(f"Unknown style {quoted(style)}; choose from {', '.join(STYLES)}")
    require_turn(view)
    if isinstance(level, int):
        return MoveChooser(view, profile_of(level, style, view.rules.game.building.has_builds), seed).choose()
    return (random_move if level == "random" else greedy_move)(view.position, SeededRandom.for_move(view, seed))


def require_turn(view: PlayerView) -> None:
    if view.turn != view.seat or not view.hand:
        raise EngineError("It is not this seat's turn")
