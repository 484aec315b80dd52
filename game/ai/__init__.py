"""The computer's players and the coach. All of them are given a `PlayerView`, never the true state."""

from game.ai.coach import Hint, hint
from game.ai.levels import LEVELS, STYLES, YARDSTICKS, Level, Style
from game.ai.players import choose

__all__ = ["LEVELS", "STYLES", "YARDSTICKS", "Hint", "Level", "Style", "choose", "hint"]
