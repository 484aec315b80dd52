"""The title screen."""

from game.scenes.title.menu import Title

__all__ = ["Title"]
