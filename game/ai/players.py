"""Choosing a move."""

from game.ai.dice import Dice
from game.ai.levels import LEVELS, STYLES, YARDSTICKS
from game.ai.mind import Mind
from game.ai.tempers import temper_of
from game.ai.yardsticks import greedy_move, random_move
from game.engine import EngineError, Move, PlayerView
from game.engine.errors import quoted


def choose(view: PlayerView, level: int | str, seed: int, style: str = "") -> Move:
    """The move of the seat whose turn it is. The same arguments give the same move on any machine."""
    if level not in YARDSTICKS and (type(level) is not int or level not in LEVELS):
        raise EngineError(f"Unknown level {quoted(level)}; choose from 1 to 5, greedy or random")
    if style and style not in STYLES:
        raise EngineError(f"Unknown style {quoted(style)}; choose from {', '.join(STYLES)}")
    if view.turn != view.seat or not view.hand:
        raise EngineError("It is not this seat's turn")
    if isinstance(level, int):
        return Mind(view, temper_of(level, style), seed).choose()
    return (random_move if level == "random" else greedy_move)(view.position, Dice.for_move(view, seed))
