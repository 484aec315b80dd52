"""Tells the players' devices apart, for screens on which several play at once. `Inputs` merges them for the rest."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame.event import Event

from game.bindings import KEYS
from game.text import Text
from game.ui.actions import Device
from game.ui.gestures import on_screen
from game.ui.inputs import Inputs
from game.ui.pads import AXIS_NAMES, BUTTON_NAMES, LET_GO, PUSHED, Make, Pads
from game.ui.svg import Point


class Gear(Enum):
    LEFT_KEYS = auto()
    RIGHT_KEYS = auto()
    MOUSE = auto()
    FINGERS = auto()
    PAD = auto()


@dataclass(frozen=True)
class Handset:
    """What one player holds. Any number of players may use fingers, but each of the others is one player's."""

    gear: Gear
    pad: int = 0  # its instance id
    make: Make = Make.XBOX


class Intent(Enum):
    PLAY = auto()
    BUILD = auto()
    LOOK = auto()


@dataclass(frozen=True)
class CardPress:
    """The key or button of a place in the hand."""

    handset: Handset
    place: int
    intent: Intent
    echo: bool = False  # it may only be a driver's copy of a pad's press, so it should not claim a seat


@dataclass(frozen=True)
class Poke:
    """A mouse button or a finger has gone down."""

    handset: Handset
    at: Point
    intent: Intent
    echo: bool = False


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Steer:
    """Left or right on a pad."""

    handset: Handset
    step: int


Signal = CardPress | Poke | Hover | Steer

MOUSE, FINGERS = Handset(Gear.MOUSE), Handset(Gear.FINGERS)
HALVES = Handset(Gear.LEFT_KEYS), Handset(Gear.RIGHT_KEYS)

# As a US keyboard has them. The row above builds, and the row below looks.
_ROWS: Mapping[tuple[Gear, Intent], str] = {
    (Gear.LEFT_KEYS, Intent.BUILD): "qwer",
    (Gear.LEFT_KEYS, Intent.PLAY): "asdf",
    (Gear.LEFT_KEYS, Intent.LOOK): "zxcv",
    (Gear.RIGHT_KEYS, Intent.BUILD): "uiop",
    (Gear.RIGHT_KEYS, Intent.PLAY): "jkl;",
    (Gear.RIGHT_KEYS, Intent.LOOK): "m,./",
}
_SIGNS = {";": pygame.KSCAN_SEMICOLON, ",": pygame.KSCAN_COMMA, ".": pygame.KSCAN_PERIOD, "/": pygame.KSCAN_SLASH}
_BY_CHARACTER = {each: (*row, place) for row, keys in _ROWS.items() for place, each in enumerate(keys)}
_CHARACTERS = {_SIGNS.get(each, pygame.KSCAN_A + ord(each) - ord("a")): each for each in _BY_CHARACTER}
_SHOULDERS = ("lb", "rb", "lt", "rt")
_LEFT_STICK = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): "left",
    (pygame.CONTROLLER_AXIS_LEFTX, 1): "right",
    (pygame.CONTROLLER_AXIS_LEFTY, -1): "up",
    (pygame.CONTROLLER_AXIS_LEFTY, 1): "down",
}
_AXES = {**AXIS_NAMES, **_LEFT_STICK}
_WAYS = tuple(_LEFT_STICK.values())  # a driver may turn these into W, A, S and D for as long as they are held
_STEPS = {"left": -1, "right": 1}
_CLICKS = {pygame.BUTTON_LEFT: Intent.PLAY, pygame.BUTTON_RIGHT: Intent.BUILD}
_CHORD = pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT
_ECHO = 0.12  # seconds


def card_buttons(make: Make) -> tuple[str, ...]:
    """Left, bottom, top and right, whatever is written on them."""
    return ("y", "b", "x", "a") if make.confirms_on_the_right else ("x", "a", "y", "b")


class Devices:
    """It drops no press for coming together with another, since that would favour a device."""

    def __init__(self, inputs: Inputs, to_stage: Callable[[Point], Point], window_size: Callable[[], Point]) -> None:
        self._inputs, self._to_stage, self._window_size = inputs, to_stage, window_size
        self._pads = Pads()
        self._down: dict[tuple[int, str], float] = {}  # since when, by pad and part
        self._lately: list[tuple[int, str]] = []  # those that went down in this frame
        self._unplugged: set[int] = set()
        self._clock = 0.0

    @property
    def pointer(self) -> Handset | None:
        """The mouse or the fingers, if that is the device in use."""
        return {Device.MOUSE: MOUSE, Device.FINGER: FINGERS}.get(self._inputs.device)

    @property
    def echoing(self) -> bool:
        """Whether a key or click that comes now may be a pad's driver's."""
        return bool(self._fresh()) or any(part.endswith(_WAYS) for _, part in self._down)

    def connected(self, handset: Handset) -> bool:
        return handset.gear is not Gear.PAD or handset.pad not in self._unplugged

    def key(self, gear: Gear, intent: Intent, place: int) -> Text:
        """What is written on a half's key, on the layout in use."""
        return self._inputs.legend(KEYS, self._inputs.keyboard.at(_ROWS[gear, intent][place]))

    def start_frame(self, clock: float) -> None:
        self._clock, self._lately = clock, []

    def read(self, event: Event) -> Iterator[Signal]:
        match event.type:
            case pygame.KEYDOWN if not event.mod & _CHORD and (found := _BY_CHARACTER.get(_character(event))):
                gear, intent, place = found
                yield CardPress(Handset(gear), place, intent, self.echoing)
            case _ if getattr(event, "touch", False):  # SDL also passes the first finger off as the mouse
                pass
            case pygame.MOUSEBUTTONDOWN if event.button in _CLICKS:
                yield Poke(MOUSE, self._to_stage(event.pos), _CLICKS[event.button], self.echoing)
            case pygame.MOUSEMOTION:
                yield Hover(self._to_stage(event.pos))
            case pygame.FINGERDOWN if on_screen(event):
                width, height = self._window_size()
                yield Poke(FINGERS, self._to_stage((event.x * width, event.y * height)), Intent.PLAY)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
            case _:
                yield from self._pad(event)

    def _pad(self, event: Event) -> Iterator[Signal]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.remove(event.instance_id)
                self._unplugged.add(event.instance_id)
                self._down = {part: since for part, since in self._down.items() if part[0] != event.instance_id}
            case pygame.CONTROLLERBUTTONDOWN:
                yield from self._button(event.instance_id, BUTTON_NAMES.get(event.button, ""))
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop((event.instance_id, BUTTON_NAMES.get(event.button, "")), None)
            case pygame.CONTROLLERAXISMOTION:
                for way in (-1, 1):
                    name = _AXES.get((event.axis, way))
                    if name and event.value * way > PUSHED:
                        yield from self._button(event.instance_id, name, f"axis {name}")
                    elif name and event.value * way < LET_GO:
                        self._down.pop((event.instance_id, f"axis {name}"), None)

    def _button(self, pad: int, name: str, part: str = "") -> Iterator[Signal]:
        """`part` tells the stick from the D-pad."""
        part = part or name
        if (pad, part) in self._down:
            return
        echo = any(other != pad and its == part for other, its in self._fresh())
        self._down[pad, part] = self._clock
        self._lately.append((pad, part))
        self._unplugged.discard(pad)
        handset = Handset(Gear.PAD, pad, self._pads.makes.get(pad, Make.XBOX))
        if name in _STEPS:
            yield Steer(handset, _STEPS[name])
        elif name in (buttons := card_buttons(handset.make)):
            shifted = any(other == pad and its.endswith(_SHOULDERS) for other, its in self._down)
            yield CardPress(handset, buttons.index(name), Intent.BUILD if shifted else Intent.PLAY, echo)

    def _fresh(self) -> list[tuple[int, str]]:
        return [*self._lately, *(part for part, since in self._down.items() if self._clock - since < _ECHO)]


def _character(event: Event) -> str:
    """The US key in its place. A keyboard on the screen has no places."""
    if place := getattr(event, "scancode", 0):
        return _CHARACTERS.get(place, "")
    return chr(event.key) if 0 <= event.key < 128 else ""
