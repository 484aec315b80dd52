"""The book of puzzles, and the table at which one is played."""

from game.scenes.puzzles.contents import Puzzles

__all__ = ["Puzzles"]
