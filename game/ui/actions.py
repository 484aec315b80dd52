"""What a player did, whatever they did it with."""

from dataclasses import dataclass
from enum import Enum, auto

from game.ui.svg import Point


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PICK = auto()  # press whatever has the focus
    CONFIRM = auto()  # go ahead: take, at the table
    BACK = auto()
    MENU = auto()
    BUILD = auto()
    TRAIL = auto()
    HINT = auto()
    UNDO = auto()
    LOG = auto()
    PEEK = auto()
    NEXT = auto()
    RESTART = auto()
    ERASE = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    FIRST = auto()  # the cards of a hand
    SECOND = auto()
    THIRD = auto()
    FOURTH = auto()
    FIFTH = auto()
    SIXTH = auto()
    SEVENTH = auto()
    EIGHTH = auto()
    NINTH = auto()
    TENTH = auto()


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
HAND_KEYS = tuple(Action)[-10:]


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


@dataclass(frozen=True)
class Press:
    action: Action


@dataclass(frozen=True)
class PointerMove:
    at: Point


@dataclass(frozen=True)
class PointerDown:
    """The button went down."""

    at: Point


@dataclass(frozen=True)
class PointerUp:
    """The button came up."""

    at: Point


@dataclass(frozen=True)
class Wheel:
    steps: int  # downwards


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class AnyKey:
    """A key or button that means nothing else. It still hurries an animation."""


@dataclass(frozen=True)
class FocusLost:
    """The window lost the focus, or the pad was pulled out."""


Input = Press | PointerMove | PointerDown | PointerUp | Wheel | Typed | AnyKey | FocusLost
