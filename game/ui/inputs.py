"""Turns the mouse, fingers, the keyboard and any number of pads into actions."""

import contextlib
import math
import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

import pygame
from pygame import FRect
from pygame.event import Event

from game.bindings import BUTTONS, KEYS, Changes, Scheme
from game.text import BLANK, Message, Text, joined, verbatim
from game.ui.actions import (
    DIRECTIONS,
    Action,
    AnyKey,
    Captured,
    Composing,
    Device,
    FocusLost,
    Input,
    OutOfTurn,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Typed,
    Unplugged,
    Wheel,
)
from game.ui.fit import Fit, fit_for
from game.ui.gestures import Gestures, on_screen
from game.ui.keyboard import Keyboard, types
from game.ui.legends import button_legend, key_legend
from game.ui.pads import AXIS_NAMES, BUTTON_NAMES, LET_GO, PUSHED, Make, Pads, Stick
from game.ui.presses import Presses, Stroke
from game.ui.reservation import Reservation
from game.ui.svg import Point
from game.ui.theme import HEIGHT, WIDTH

_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
_STAND_INS = ("enter", "space", "escape", "tab", "backspace", "page up", "page down")
_MAC_ENDS = {"left": Action.HOME, "up": Action.HOME, "right": Action.END, "down": Action.END}
_WAKING = 0.25  # seconds after the window gains the focus, in which a click is taken for the one that gave it


def pads_first(events: Iterable[Event]) -> list[Event]:
    """SDL reads the keyboard before the pads, but a button says more than a key that is sent along with it."""
    events = list(events)
    if any(event.type == pygame.KEYDOWN for event in events):
        events.sort(key=lambda event: not pygame.CONTROLLERAXISMOTION <= event.type <= pygame.CONTROLLERDEVICEREMOVED)
    return events


class Inputs:
    def __init__(self, to_stage: Callable[[Point], Point]) -> None:
        self.device = Device.MOUSE
        self.pad: int | None = None  # that gave the input being handled; None for any other device
        self.keyboard = Keyboard()
        self.make = Make.XBOX  # of the pad last used
        self.numbered = False  # whether digits mean something on the screen
        self.capturing: Scheme | None = None  # while set, its keys or buttons are named and not obeyed
        self.changes: dict[Scheme, Changes] = {KEYS: {}, BUTTONS: {}}
        self._to_stage = to_stage
        self._presses, self._pads, self._gestures = Presses(), Pads(), Gestures()
        self._sticks: dict[int, Stick] = defaultdict(Stick)
        self._used: dict[int | None, Device] = {None: Device.MOUSE}  # by pad, the latest last
        self._notices: list[Text] = []
        self._typing = self._composing = False
        self._composed = False  # in this frame, so that the Enter that ended it is still the input method's
        self._letter = ""  # of the key whose text is about to come
        self._waking_for = 0.0
        self._wheel = 0.0
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")

    @property
    def typing(self) -> bool:
        """While set, letters are text and not shortcuts."""
        return self._typing

    @typing.setter
    def typing(self, typing: bool) -> None:
        self._typing, self._composing = typing, False

    @property
    def pointing(self) -> bool:
        """Whether the device in use is the mouse or a finger."""
        return self.device in (Device.MOUSE, Device.FINGER)

    @property
    def by_finger(self) -> bool:
        return self.device is Device.FINGER

    @property
    def fit(self) -> Fit:
        return self._fit(self._used[None] is Device.FINGER)

    @property
    def held(self) -> set[Action]:
        leaning = (stick.ways for pad, stick in self._sticks.items() if self.reservation.admits(pad))
        return self._presses.held.union(*leaning)

    @property
    def pads(self) -> set[int]:
        """Those that are plugged in."""
        return {pad for pad in (*self._pads.makes, *self._used) if pad is not None}

    @property
    def reservation(self) -> Reservation:
        """Any device that it does not admit is `OutOfTurn`, and changes no prompt."""
        return self._presses.reservation

    @reservation.setter
    def reservation(self, reservation: Reservation) -> None:
        if reservation != self.reservation:
            self._presses.reservation = reservation
            self._prompt_for(self._latest(reservation))

    @property
    def wording(self) -> object:
        """Changes whenever a label or the size of a control may."""
        return self.device, self.fit, self.make, self.keyboard.legends, self.changes, self._typing

    @property
    def arrows(self) -> Text:
        return Message("D-pad") if self.device is Device.PAD else Message("Arrows")

    @property
    def walking_keys(self) -> Text:
        keys = [self.legend(KEYS, self.bound(KEYS)[job]) for job in ("up", "left", "down", "right")]
        return joined("" if all(len(key) == 1 for key in keys) else " ", keys)

    def expect_finger(self) -> None:
        """Lay out and word for one, before any has touched."""
        self._use(Device.FINGER)

    def bind(self, keys: Changes, buttons: Changes) -> None:
        self.changes = {KEYS: keys, BUTTONS: buttons}

    def bound(self, scheme: Scheme) -> dict[str, str]:
        return scheme.bound(self.changes[scheme])

    def is_rebound(self, action: Action) -> bool:
        return action.job in self.changes[self._scheme]

    def label(self, action: Action, scheme: Scheme | None = None) -> Text:
        """The key or button for an action, by default on the device last used; empty if it has none."""
        if self.by_finger and not scheme:
            return BLANK
        scheme = scheme or self._scheme
        name = self.bound(scheme).get(action.job, "")
        if not name or action in DIRECTIONS or (self._typing and scheme is KEYS and types(name)):
            name = next((each for each, job in scheme.fixed.items() if job == action.job), name)
        return self.legend(scheme, name)

    def label_for(self, action: Action, reservation: Reservation) -> Text:
        """As `label` would give it, if this were the reservation."""
        if (pad := self._latest(reservation)) is None:
            return self.label(action, KEYS)
        return button_legend(self.bound(BUTTONS)[action.job], self._pads.makes.get(pad, self.make))

    def legend(self, scheme: Scheme, name: str) -> Text:
        """What is written on a key or button."""
        return key_legend(self.keyboard.legends.get(name, name)) if scheme is KEYS else button_legend(name, self.make)

    def notices(self) -> list[Text]:
        """Those that have come up since the last call."""
        notices, self._notices = self._notices, []
        return notices

    def shake(self, pad: int) -> None:
        self._pads.shake(pad)

    def compose_at(self, field: FRect) -> None:
        """Tell an input method where on the stage the text is, so that its list of words opens beside it."""
        (x, y), scale = self._window()
        pygame.key.set_text_input_rect([round(each * scale) for each in (field.x - x, field.y - y, *field.size)])

    def repeats(self, seconds: float) -> Iterator[Input]:
        """Once a frame, after its events."""
        for pad, stick in list(self._sticks.items()):
            yield from self._from(pad, self._lean(pad, stick))
        yield from self._from(None, self._gestures.advance(seconds))
        self._waking_for -= seconds
        self._composed = False
        if (due := self._presses.advance(seconds)) and due.action:
            yield from self._from(due.device if isinstance(due.device, int) else None, [Press(due.action)])

    def read(self, event: Event) -> Iterator[Input]:
        return self._from(getattr(event, "instance_id", None), self._read(event))

    def _from(self, pad: int | None, inputs: Iterable[Input]) -> Iterator[Input]:
        for given in inputs:
            self.pad = pad
            in_turn = self.reservation.admits(pad) or isinstance(given, FocusLost | Unplugged)
            yield given if in_turn else OutOfTurn(given)

    def _read(self, event: Event) -> Iterator[Input]:
        match event.type:
            case _ if on_screen(event):
                yield from self._finger(event)
            case _ if getattr(event, "touch", False):  # SDL also passes the first finger off as the mouse
                pass
            case pygame.MOUSEMOTION:
                if event.rel != (0, 0):
                    self._use(Device.MOUSE)
                    yield PointerMove(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                yield from self._mouse_button(event)
            case pygame.MOUSEWHEEL:
                yield from self._scroll(event)
            case pygame.KEYDOWN:
                yield from self._key(event)
            case pygame.KEYUP:
                self._presses.release(KEYS, _place(event))
            case pygame.KEYMAPCHANGED:
                self.keyboard.read_layout()
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self._typing:
                yield self._text(event)
            case pygame.WINDOWFOCUSGAINED:
                self._waking_for = _WAKING
            case pygame.WINDOWFOCUSLOST:
                self._presses.release_all()
                self._sticks.clear()
                self._gestures.forget()
                self._waking_for, self._composing = math.inf, False
                yield FocusLost()
            case _:
                yield from self._pad(event)

    @property
    def _scheme(self) -> Scheme:
        return BUTTONS if self.device is Device.PAD else KEYS

    def _window(self) -> tuple[Point, float]:
        """Its top left corner on the stage, and how many of its units go to a stage unit."""
        corner, far = self._to_stage((0, 0)), self._to_stage((1000, 0))[0]
        return corner, 1000 / (far - corner[0])

    def _fit(self, by_finger: bool) -> Fit:
        return fit_for(*self._window(), by_finger)

    def _finger(self, event: Event) -> Iterator[Input]:
        """The screen is laid out for a finger only after the first touch has found what was in sight."""
        (x, y), _ = self._window()
        at = x + event.x * (WIDTH - 2 * x), y + event.y * (HEIGHT - 2 * y)
        yield from self._gestures.read(event, at, self._fit(True).reach)
        if event.type == pygame.FINGERDOWN:
            self._waking_for = 0
            self._use(Device.FINGER)

    def _mouse_button(self, event: Event) -> Iterator[Input]:
        down, waking = event.type == pygame.MOUSEBUTTONDOWN, self._waking_for > 0
        if down and event.button == pygame.BUTTON_X1:
            self._use(Device.MOUSE)
            yield Press(Action.BACK)
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return
        if down:
            self._waking_for = 0
        if event.button == pygame.BUTTON_LEFT:
            self._use(Device.MOUSE)
            at = self._to_stage(event.pos)
            yield PointerDown(at, waking) if down else PointerUp(at)
        elif not down:
            self._presses.release(Device.MOUSE, event.button)
        elif not waking:  # in Rush it would build
            self._presses.hold(Device.MOUSE, event.button, Action.PEEK)
            yield Press(Action.PEEK)

    def _scroll(self, event: Event) -> Iterator[Input]:
        """A touchpad sends parts of a step. The system has already flipped it for those who scroll the other way."""
        across, up = getattr(event, "precise_x", getattr(event, "x", 0)), getattr(event, "precise_y", event.y)
        if abs(up) > abs(across):
            self._wheel = round(self._wheel * (self._wheel * up > 0) + up, 4)
            if steps := int(self._wheel):
                self._wheel -= steps
                yield Wheel(-steps)

    def _text(self, event: Event) -> Input:
        editing, letter, self._letter = event.type == pygame.TEXTEDITING, self._letter, ""
        self._composed = self._composed or self._composing
        self._composing = editing and bool(event.text)
        return Composing(event.text, getattr(event, "start", len(event.text))) if editing else Typed(event.text, letter)

    def _key(self, event: Event) -> Iterator[Input]:
        self._waking_for = 0
        if self._composing or self._composed or self._presses.is_down(KEYS, _place(event)):
            return
        name = self.keyboard.name(event, self.numbered)
        if event.mod & (_SHORTCUT | _ALT) or (name == "insert" and event.mod & pygame.KMOD_SHIFT):
            yield from self._chord(event, name)
        elif self._typing and types(name):
            self._use(Device.KEYBOARD)
            self._letter = self.keyboard.letter(event)
        else:
            action = self._action(KEYS, name)
            if action is Action.NEXT and event.mod & pygame.KMOD_SHIFT:
                action = Action.PREVIOUS
            if self._presses.press(Stroke(KEYS, _place(event), action, name in _STAND_INS)):
                self._use(Device.KEYBOARD)
                yield self._meaning(KEYS, name, action)

    def _chord(self, event: Event, name: str) -> Iterator[Input]:
        """Any other is the system's: Cmd+H hides a window, and must not cost a hint."""
        self._use(Device.KEYBOARD)
        letter, command = self.keyboard.letter(event), event.mod & pygame.KMOD_META
        if self.capturing is KEYS:
            yield Captured("")
        elif self._typing and name == "backspace":
            yield Press(Action.ERASE_WORD)
        elif event.mod & _ALT:  # AltGr comes as Ctrl and Alt together
            if name == "enter":
                yield Press(Action.FULL_SCREEN)
        elif self._typing and (letter == "v" or (name == "insert" and event.mod & pygame.KMOD_SHIFT)):
            with contextlib.suppress(pygame.error, UnicodeError):
                yield Typed(pygame.scrap.get_text())
        elif self._typing and letter == "a":
            yield Press(Action.SELECT_ALL)
        elif letter == "z" and not event.mod & pygame.KMOD_SHIFT:
            yield Press(Action.UNDO)
        elif letter == "f" and command:
            yield Press(Action.FULL_SCREEN)
        elif name in ("home", "end"):
            yield Press(Action.of(name))
        elif name in _MAC_ENDS and command:
            yield Press(_MAC_ENDS[name])

    def _pad(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.JOYDEVICEADDED if name := self._pads.stranger(event.device_index):
                told = Message(
                    "The game does not know the buttons of “{name}”. Try it in its XInput mode, or through Steam.",
                    name=verbatim(name[:60]),
                )
                self._notices.append(told)
            case pygame.CONTROLLERDEVICEADDED:
                make = self._pads.add(event.device_index)
                self.make = make if make and self.device is not Device.PAD else self.make
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.remove(event.instance_id)
                self._presses.release_all(event.instance_id)
                self._sticks.pop(event.instance_id, None)
                self._used.pop(event.instance_id, None)
                yield FocusLost()
                yield Unplugged(event.instance_id)
                if self.make not in self._pads.makes.values():
                    self.make = next(iter(self._pads.makes.values()), self.make)
                if not self._pads.makes and self.device is Device.PAD:
                    self._use(Device.KEYBOARD)
            case pygame.CONTROLLERBUTTONDOWN:
                yield from self._button(event.instance_id, BUTTON_NAMES.get(event.button, ""))
            case pygame.CONTROLLERBUTTONUP:
                self._presses.release(event.instance_id, BUTTON_NAMES.get(event.button, ""))
            case pygame.CONTROLLERAXISMOTION if event.axis == pygame.CONTROLLER_AXIS_LEFTX:
                self._sticks[event.instance_id].across = event.value
            case pygame.CONTROLLERAXISMOTION if event.axis == pygame.CONTROLLER_AXIS_LEFTY:
                self._sticks[event.instance_id].down = event.value
            case pygame.CONTROLLERAXISMOTION:
                for way in (-1, 1):
                    if (name := AXIS_NAMES.get((event.axis, way))) and event.value * way > PUSHED:
                        yield from self._button(event.instance_id, name)
                    elif name and event.value * way < LET_GO:
                        self._presses.release(event.instance_id, name)

    def _button(self, pad: int, name: str) -> Iterator[Input]:
        if name and not self._presses.is_down(pad, name):
            action = self._action(BUTTONS, name)
            fresh = self._presses.press(Stroke(pad, name, action))
            self._use_pad(pad, fresh)
            if fresh:
                yield self._meaning(BUTTONS, name, action)

    def _lean(self, pad: int, stick: Stick) -> Iterator[Input]:
        before = stick.lead
        stick.settle()
        if stick.lead is before:
            return
        self._presses.release(pad, Stick)
        if not stick.lead:
            return
        if before and bool(DIRECTIONS[before][0]) != bool(DIRECTIONS[stick.lead][0]):
            self._presses.hold(pad, Stick, stick.lead)  # rolled round, perhaps only on its way back to the middle
            return
        fresh = self._presses.press(Stroke(pad, Stick, stick.lead))
        self._use_pad(pad, fresh)
        if fresh:
            yield Press(stick.lead)

    def _use_pad(self, pad: int, fresh: bool) -> None:
        """If a key came first, the press was still the pad's. A second pad's echo is not that pad's."""
        if fresh or self.device is not Device.PAD:
            self._use(Device.PAD, pad)

    def _use(self, device: Device, pad: int | None = None) -> None:
        self._used.pop(pad, None)
        self._used[pad] = device
        if self.reservation.admits(pad):
            self._prompt_for(pad)

    def _latest(self, reservation: Reservation) -> int | None:
        """The pad last used of those that it admits, or None if the keyboard or the mouse came later."""
        return next(filter(reservation.admits, reversed(self._used)), reservation.pad)

    def _prompt_for(self, pad: int | None) -> None:
        if pad is None:
            self.device = self._used[None]
        else:
            self.device, self.make = Device.PAD, self._pads.makes.get(pad, self.make)

    def _action(self, scheme: Scheme, name: str) -> Action | None:
        job = scheme.jobs(self.changes[scheme]).get(name)
        return Action.of(job) if job else None

    def _meaning(self, scheme: Scheme, name: str, action: Action | None) -> Input:
        if self.capturing is not scheme:
            return Press(action) if action else AnyKey()
        self._presses.disarm()
        return Captured(name)


def _place(event: Event) -> Hashable:
    """A key comes up in the place where it went down, whatever has happened to the layout."""
    return getattr(event, "scancode", 0) or ("key", event.key)
