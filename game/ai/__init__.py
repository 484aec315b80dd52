"""The computer's players and the coach. All of them are given a `PlayerView`, never the true state."""

from game.ai.coach import Appraisal, Hint, appraise, hint
from game.ai.endgame import solve
from game.ai.levels import LEVELS, STYLES, YARDSTICKS, Level, Style
from game.ai.players import choose

__all__ = [
    "LEVELS",
    "STYLES",
    "YARDSTICKS",
    "Appraisal",
    "Hint",
    "Level",
    "Style",
    "appraise",
    "choose",
    "hint",
    "solve",
]
