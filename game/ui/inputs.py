"""Turns the mouse, the keyboard and any number of pads into actions."""

import contextlib
from collections.abc import Callable, Hashable, Iterator, Mapping

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.text import BLANK, Message, Text, in_context, verbatim
from game.ui.actions import (
    DIRECTIONS,
    HAND_KEYS,
    Action,
    AnyKey,
    Device,
    FocusLost,
    Input,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Typed,
    Wheel,
)
from game.ui.svg import Point

_ACROSS, _DOWN = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY

# For each action, what prompts call it and then all that does it: keys, or buttons and axes with the way to push them.
_Bindings = Mapping[Action, tuple[Text, *tuple[Hashable, ...]]]
_KEYBOARD: _Bindings = {
    Action.UP: (in_context("key or button", "Up"), pygame.K_UP, pygame.K_w),
    Action.DOWN: (in_context("key or button", "Down"), pygame.K_DOWN, pygame.K_s),
    Action.LEFT: (in_context("key or button", "Left"), pygame.K_LEFT, pygame.K_a),
    Action.RIGHT: (in_context("key or button", "Right"), pygame.K_RIGHT, pygame.K_d),
    Action.PICK: (in_context("key or button", "Space"), pygame.K_SPACE),
    Action.CONFIRM: (in_context("key or button", "Enter"), pygame.K_RETURN, pygame.K_KP_ENTER),
    Action.BACK: (in_context("key or button", "Esc"), pygame.K_ESCAPE),
    Action.MENU: (verbatim("P"), pygame.K_p),
    Action.BUILD: (verbatim("B"), pygame.K_b),
    Action.TRAIL: (verbatim("T"), pygame.K_t),
    Action.HINT: (verbatim("H"), pygame.K_h),
    Action.UNDO: (verbatim("Z"), pygame.K_z),
    Action.LOG: (verbatim("L"), pygame.K_l),
    Action.PEEK: (verbatim("Q"), pygame.K_q),
    Action.NEXT: (in_context("key or button", "Tab"), pygame.K_TAB),
    Action.RESTART: (verbatim("R"), pygame.K_r),
    Action.ERASE: (in_context("key or button", "Backspace"), pygame.K_BACKSPACE),
    Action.MUTE: (verbatim("M"), pygame.K_m),
    Action.FULL_SCREEN: (verbatim("F11"), pygame.K_F11),
    **{action: (verbatim(digit), ord(digit)) for action, digit in zip(HAND_KEYS, "1234567890", strict=True)},
}
_PAD: _Bindings = {
    Action.UP: (in_context("key or button", "Up"), pygame.CONTROLLER_BUTTON_DPAD_UP, (_DOWN, -1)),
    Action.DOWN: (in_context("key or button", "Down"), pygame.CONTROLLER_BUTTON_DPAD_DOWN, (_DOWN, 1)),
    Action.LEFT: (in_context("key or button", "Left"), pygame.CONTROLLER_BUTTON_DPAD_LEFT, (_ACROSS, -1)),
    Action.RIGHT: (in_context("key or button", "Right"), pygame.CONTROLLER_BUTTON_DPAD_RIGHT, (_ACROSS, 1)),
    Action.PICK: (verbatim("A"), pygame.CONTROLLER_BUTTON_A),
    Action.BACK: (verbatim("B"), pygame.CONTROLLER_BUTTON_B),
    Action.CONFIRM: (verbatim("X"), pygame.CONTROLLER_BUTTON_X),
    Action.BUILD: (verbatim("Y"), pygame.CONTROLLER_BUTTON_Y),
    Action.TRAIL: (verbatim("RB"), pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
    Action.HINT: (verbatim("LB"), pygame.CONTROLLER_BUTTON_LEFTSHOULDER),
    Action.MENU: (in_context("key or button", "Start"), pygame.CONTROLLER_BUTTON_START),
    Action.LOG: (in_context("key or button", "Back"), pygame.CONTROLLER_BUTTON_BACK),
    Action.NEXT: (verbatim("L3"), pygame.CONTROLLER_BUTTON_LEFTSTICK),
    Action.RESTART: (verbatim("R3"), pygame.CONTROLLER_BUTTON_RIGHTSTICK),
    Action.UNDO: (verbatim("LT"), (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)),
    Action.PEEK: (verbatim("RT"), (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)),
}
_KEY_ACTIONS = {key: action for action, (_, *keys) in _KEYBOARD.items() for key in keys}
_PAD_ACTIONS = {part: action for action, (_, *parts) in _PAD.items() for part in parts}
_PUSHED, _LET_GO = 19000, 12000  # apart, so that a stick resting on the edge does not chatter
_REPEATING = (*DIRECTIONS, Action.ERASE)
_FIRST_REPEAT, _REPEAT = 0.38, 0.09
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META
_SYSTEM = _SHORTCUT | pygame.KMOD_ALT


class Inputs:
    def __init__(self, to_stage: Callable[[Point], Point]) -> None:
        self.device = Device.MOUSE
        self.typing = False  # while set, letters are text and not shortcuts
        self._to_stage = to_stage
        self._down: dict[tuple[Hashable, Hashable], Action] = {}  # by device and key
        self._repeat_in = 0.0
        self._pads: dict[int, controller.Controller] = {}
        with contextlib.suppress(pygame.error):
            controller.init()

    @property
    def held(self) -> set[Action]:
        return set(self._down.values())

    @property
    def arrows(self) -> Text:
        return Message("D-pad") if self.device is Device.PAD else Message("Arrows")

    def label(self, action: Action) -> Text:
        """The key or button for an action on the device last used; empty if it has none."""
        return (_PAD if self.device is Device.PAD else _KEYBOARD).get(action, (BLANK,))[0]

    def repeats(self, seconds: float) -> Iterator[Input]:
        self._repeat_in -= seconds
        held = [action for action in self._down.values() if action in _REPEATING]
        if held and self._repeat_in <= 0:
            self._repeat_in = _REPEAT
            yield Press(held[-1])

    def read(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.MOUSEMOTION:
                if event.rel != (0, 0):
                    self.device = Device.MOUSE
                    yield PointerMove(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                yield from self._mouse_button(event)
            case pygame.MOUSEWHEEL:
                yield Wheel(-event.y)
            case pygame.KEYDOWN:
                self.device = Device.KEYBOARD
                yield from self._key(event)
            case pygame.KEYUP:
                self._down.pop(("keys", event.key), None)
            case pygame.TEXTINPUT if self.typing:
                yield Typed(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                yield FocusLost()
            case _:
                yield from self._pad(event)

    def _mouse_button(self, event: Event) -> Iterator[Input]:
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_LEFT:
            self.device = Device.MOUSE
            yield (PointerDown if down else PointerUp)(self._to_stage(event.pos))
        elif event.button == pygame.BUTTON_RIGHT and down:
            yield from self._press("mouse", "right", Action.PEEK)
        elif event.button == pygame.BUTTON_RIGHT:
            self._down.pop(("mouse", "right"), None)

    def _key(self, event: Event) -> Iterator[Input]:
        if self.typing and event.key == pygame.K_v and event.mod & _SHORTCUT:
            with contextlib.suppress(pygame.error, UnicodeError):
                yield Typed(pygame.scrap.get_text())
        elif event.mod & _SYSTEM:
            # Cmd+H hides a window, and must not cost a hint.
            if (event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT) or (
                event.key == pygame.K_f and event.mod & pygame.KMOD_META
            ):
                yield Press(Action.FULL_SCREEN)
        elif self.typing and pygame.K_SPACE <= event.key <= pygame.K_z:
            return
        elif event.key in _KEY_ACTIONS:
            yield from self._press("keys", event.key, _KEY_ACTIONS[event.key])
        else:
            yield AnyKey()

    def _pad(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                # It can be gone again by now. Both of the errors that pygame has for that are RuntimeErrors.
                with contextlib.suppress(RuntimeError):
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._down = {key: action for key, action in self._down.items() if key[0] != event.instance_id}
                yield FocusLost()
                if not self._pads and self.device is Device.PAD:
                    self.device = Device.KEYBOARD
            case pygame.CONTROLLERBUTTONDOWN:
                self.device = Device.PAD
                if event.button in _PAD_ACTIONS:
                    yield from self._press(event.instance_id, event.button, _PAD_ACTIONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION:
                for way in ((event.axis, -1), (event.axis, 1)):
                    if way in _PAD_ACTIONS and event.value * way[1] > _PUSHED:
                        self.device = Device.PAD
                        yield from self._press(event.instance_id, way, _PAD_ACTIONS[way])
                    elif event.value * way[1] < _LET_GO:
                        self._down.pop((event.instance_id, way), None)

    def _press(self, device: Hashable, key: Hashable, action: Action) -> Iterator[Input]:
        if (device, key) not in self._down:
            self._down[device, key] = action
            self._repeat_in = _FIRST_REPEAT
            yield Press(action)
