"""Rush on the screen. Its rules and its clock are in `game.play.rush`."""

from game.scenes.rush.arcade import Arcade

__all__ = ["Arcade"]
