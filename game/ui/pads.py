"""The pads that are plugged in: whose make each is, what its parts are called, and which way its stick leans."""

import contextlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller

from game.bindings import EXTRA_BUTTONS, RIGHT_STICK
from game.ui.actions import DIRECTIONS, Action

PUSHED, LET_GO = 19000, 12000  # apart, so that a stick resting on the edge does not chatter

# In SDL's order. The system keeps the guide button for itself.
BUTTON_NAMES: Mapping[int, str] = dict(
    enumerate(
        ("a", "b", "x", "y", "back", "", "start", "l3", "r3", "lb", "rb", "up", "down", "left", "right", *EXTRA_BUTTONS)
    )
)
_RIGHT_AXES = (pygame.CONTROLLER_AXIS_RIGHTY, pygame.CONTROLLER_AXIS_RIGHTX)
AXIS_NAMES: Mapping[tuple[int, int], str] = {
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): "lt",
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): "rt",
    **dict(zip(((axis, way) for axis in _RIGHT_AXES for way in (-1, 1)), RIGHT_STICK, strict=True)),
}


class Make(Enum):
    XBOX = auto()
    PLAYSTATION_3 = auto()
    PLAYSTATION_4 = auto()
    PLAYSTATION_5 = auto()
    SWITCH = auto()

    @property
    def confirms_on_the_right(self) -> bool:
        return self is Make.SWITCH


_MAKES_BY_NAME = (
    (Make.XBOX, r"x-?box"),
    (Make.PLAYSTATION_5, r"\bps5|dualsense"),
    (Make.PLAYSTATION_3, r"\bps[123]\b|playstation\W*(r\W*)?3|dualshock ?3"),
    (Make.PLAYSTATION_4, r"\bps4|playstation|dualshock|\bsony"),
    (Make.SWITCH, r"switch|nintendo|joy-?con"),
)
_MAKES_BY_VENDOR = {"4c05": Make.PLAYSTATION_4, "7e05": Make.SWITCH}  # as a GUID spells Sony's and Nintendo's USB ids


def make_of(name: str, guid: str) -> Make:
    named = (make for make, pattern in _MAKES_BY_NAME if re.search(pattern, name, re.IGNORECASE))
    return next(named, _MAKES_BY_VENDOR.get(guid[8:12], Make.XBOX))


@dataclass
class Stick:
    """In a room it walks eight ways. Anywhere else only its `lead` counts, so that one push is one step."""

    across: int = 0
    down: int = 0
    ways: tuple[Action, ...] = ()
    lead: Action | None = None

    def settle(self) -> None:
        """Once a frame, when both axes are known."""
        push = {way: x * self.across + y * self.down for way, (x, y) in DIRECTIONS.items()}
        self.ways = tuple(way for way in push if push[way] > (LET_GO if way in self.ways else PUSHED))
        # On a tie up and down win, since they never change a setting.
        self.lead = max(self.ways, key=lambda way: push[way] * (1.3 if way is self.lead else 1), default=None)


class Pads:
    def __init__(self) -> None:
        self.makes: dict[int, Make] = {}  # by instance id
        self._open: dict[int, controller.Controller] = {}
        # So that "a" is the button marked A, which a Switch pad has on the right.
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "1"
        with contextlib.suppress(pygame.error):
            controller.init()

    def add(self, index: int) -> Make | None:
        # It can be gone again by now. Both of the errors that pygame has for that are RuntimeErrors.
        with contextlib.suppress(RuntimeError):
            pad = controller.Controller(index)
            joystick = pad.as_joystick()
            instance = joystick.get_instance_id()
            self._open[instance], self.makes[instance] = pad, make_of(pad.name or "", joystick.get_guid())
            return self.makes[instance]
        return None

    def remove(self, instance: int) -> None:
        self._open.pop(instance, None)
        self.makes.pop(instance, None)

    def shake(self, instance: int) -> None:
        """Briefly, if it has the motors."""
        with contextlib.suppress(RuntimeError):
            if pad := self._open.get(instance):
                pad.rumble(0.4, 0.8, 160)

    def stranger(self, index: int) -> str | None:
        """The name of a device whose buttons SDL cannot tell apart."""
        with contextlib.suppress(RuntimeError):
            if not controller.is_controller(index):
                return pygame.joystick.Joystick(index).get_name() or "?"
        return None
