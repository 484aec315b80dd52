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
    PREVIOUS = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    RESTART = auto()
    ERASE = auto()
    ERASE_WORD = auto()
    DELETE = auto()  # what is after the caret
    SELECT_ALL = auto()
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

    @classmethod
    def of(cls, job: str) -> "Action":
        return cls[job.upper()]

    @property
    def job(self) -> str:
        """Its name in `game.bindings`."""
        return self.name.lower()


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
HAND_KEYS = tuple(Action)[-10:]


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()
    FINGER = auto()


@dataclass(frozen=True)
class Press:
    action: Action


@dataclass(frozen=True)
class PointerMove:
    at: Point
    swipe: tuple[float, float] | None = None  # how far a finger had gone up or to the left before this, and has now


@dataclass(frozen=True)
class PointerDown:
    """The button or a finger went down."""

    at: Point
    waking: bool = False  # it is the click that gives the window the focus
    reach: float = 0  # how far beside a control it still counts; only a finger has any


@dataclass(frozen=True)
class PointerUp:
    """The button or the finger came up."""

    at: Point


@dataclass(frozen=True)
class LongPress:
    """A finger has rested where it went down."""


@dataclass(frozen=True)
class Wheel:
    steps: int  # downwards


@dataclass(frozen=True)
class Typed:
    text: str
    key: str = ""  # the Latin letter or digit of the key that typed it, in whatever alphabet


@dataclass(frozen=True)
class Composing:
    """What an input method has so far. It is empty when that is given up."""

    text: str
    caret: int


@dataclass(frozen=True)
class Captured:
    """A key or button by its name, for the screen that binds them. It is empty for one that has none."""

    name: str


@dataclass(frozen=True)
class AnyKey:
    """A key or button that means nothing else. It still hurries an animation."""


@dataclass(frozen=True)
class FocusLost:
    """The window lost the focus, or the pad was pulled out."""


@dataclass(frozen=True)
class Unplugged:
    pad: int


@dataclass(frozen=True)
class OutOfTurn:
    """From a device that the reservation does not admit. It is wrapped so that no screen obeys it by mistake."""

    given: "Input"


Input = (
    Press
    | PointerMove
    | PointerDown
    | PointerUp
    | LongPress
    | Wheel
    | Typed
    | Composing
    | Captured
    | AnyKey
    | FocusLost
    | Unplugged
    | OutOfTurn
)
