"""What the engine raises. Every message can be shown to a player as it is."""

from game.text import BLANK, Text


class EngineError(ValueError):
    """Something that the engine was given makes no sense."""


class NotationError(EngineError):
    """Text that cannot be read, or that describes something impossible."""


class RulesError(EngineError):
    """An unknown game or house rule, or one that does not suit the game."""


class IllegalMoveError(EngineError):
    """A readable move that the rules forbid. `brief` says why in a few words, to fit on a button."""

    def __init__(self, reason: Text, brief: Text = BLANK) -> None:
        super().__init__(reason)
        self.reason = reason
        self.brief = brief or reason


def quoted(value: object) -> str:
    """A user's input, cut short enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
