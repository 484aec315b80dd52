"""The one system that finds what is pointed at, moves the focus, and presses and drags controls."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.text import BLANK, Text
from game.ui.actions import DIRECTIONS, Action, FocusLost, Input, LongPress, PointerDown, PointerMove, PointerUp, Press
from game.ui.audio import Audio
from game.ui.svg import Point
from game.ui.widgets import Control, Widget

_T = TypeVar("_T")


def neighbour(start: FRect, action: Action, places: Mapping[_T, FRect]) -> _T | None:
    """The nearest place in a direction, those in line coming first."""
    across, down = DIRECTIONS[action]

    def ahead(rect: FRect) -> float:
        return (rect.centerx - start.centerx) * across + (rect.centery - start.centery) * down

    def distance(place: _T) -> float:
        rect = places[place]
        gap_x = max(0, rect.left - start.right + 1, start.left - rect.right + 1)
        gap_y = max(0, rect.top - start.bottom + 1, start.top - rect.bottom + 1)
        if across:
            return gap_x + 8 * gap_y + abs(rect.centery - start.centery) / 10
        return gap_y + 3 * gap_x + abs(rect.centerx - start.centerx) / 10

    def beyond(rect: FRect) -> bool:
        return ahead(rect) > (min(rect.width, start.width) if across else min(rect.height, start.height)) / 2

    return min((place for place, rect in places.items() if beyond(rect)), key=distance, default=None)


@dataclass
class _Hold:
    """A pointer that is down on a control."""

    control: Control
    start: Point
    rect: FRect  # where the control was then: a click is on what was in sight, wherever that has moved since
    reach: float = 0  # a finger's
    looking: bool = False  # a finger's press that only shows what the mouse would by pointing
    dragging: bool = False

    def stayed(self, at: Point, slip: float) -> bool:
        """A finger that goes beyond its reach is swiping, even within a large control."""
        slid = math.dist(at, self.start)
        if self.reach:
            return slid <= self.reach
        return self.control.hit(at) or self.rect.collidepoint(at) or slid < slip


class Focus:
    """In a `menu`, some control always has the focus, the arrows wrap round, and presses make the menu's sounds.

    Among cards or people, the focus is on nothing until something is pointed at, and the controls make their own.
    """

    def __init__(self, audio: Audio, menu: bool = True) -> None:
        self.controls: list[Control] = []
        self.menu = menu
        self.by_pointer = False  # whether it was the pointer that put the focus where it is
        self.slip = 0.0  # a click that slides less than this counts, even if it leaves its control
        self._audio = audio
        self._current: Control | None = None
        self._hold: _Hold | None = None
        self._wanted: Hashable = None
        self._tapped: Hashable = None  # what a finger last went down on

    @property
    def current(self) -> Control | None:
        return self._current

    @current.setter
    def current(self, control: Control | None) -> None:
        if self._current:
            self._current.focused = False
        if control:
            control.focused = True
        self._current = control

    @property
    def held(self) -> Control | None:
        """The one that the pointer went down on, until it is let go."""
        return self._hold.control if self._hold else None

    @property
    def identity(self) -> Hashable:
        return self._current and self._current.identity

    @property
    def description(self) -> Text:
        return self._current.description if self._current else BLANK

    def set(self, widgets: Iterable[Widget]) -> None:
        """The focus stays on the same control of a new tree. In a menu, failing that, it stays in the same place."""
        self.controls = [widget for widget in widgets if isinstance(widget, Control)]
        was, reachable = self._current, [control for control in self.controls if control.reachable]
        found = self.find(self._wanted) or (was and self._successor(was))
        if self.menu and not found:
            found = _nearest(reachable, was) if was else max(reachable, key=lambda each: each.first, default=None)
        self.current, self._wanted = found, None
        if self._hold and (held := self._successor(self._hold.control)):
            self._hold.control = held
        else:
            self.release()

    def find(self, identity: Hashable) -> Control | None:
        return next((control for control in self.controls if control.identity == identity), None)

    def move_to(self, identity: Hashable) -> None:
        """To the control with this key or label, which may be one that the next tree brings."""
        self.current, self._wanted, self.by_pointer = self.find(identity), identity, False

    def under(self, at: Point, reach: float = 0) -> Control | None:
        """The topmost there. Where that is none or a backdrop, the nearest within reach comes first."""
        above: list[Control] = []
        for control in reversed(self.controls):
            if not control.hit(at):
                above.append(control)
            elif control.backdrop:
                return _within(reach, at, above) or control
            else:
                return control
        return _within(reach, at, above)

    def release(self) -> None:
        """Call off a press or drag that has begun."""
        hold, self._hold = self._hold, None
        if hold and hold.dragging:
            hold.control.drop(None)

    def interrupt(self) -> None:
        """A key may change what a held control means, so it calls off a click. A drag goes on."""
        if self._hold and not self._hold.dragging:
            self._hold = None

    def handle(self, given: Input) -> bool:
        """Whether it was for a control. A pointer's press acts on release, so that a finger can slide off."""
        self._wanted = None
        match given:
            case PointerMove(at):
                self._point(at)
            case PointerDown(at, waking, reach) if control := self.under(at, reach):
                self.release()
                looking = (
                    bool(reach) and control.previews and not (control.focused and self._tapped == control.identity)
                )
                self.current, self.by_pointer, self._tapped = control, True, control.identity
                self._hold = None if waking and control.plays else _Hold(control, at, control.rect, reach, looking)
            case LongPress() if hold := self._hold:
                hold.looking = hold.control.explains
            case PointerUp(at) if hold := self._hold:
                self._hold = None
                self._let_go(hold, at)
            case PointerDown(reach=reach):
                self.release()
                if reach and not self.menu:
                    self.current = None
                return False
            case FocusLost():
                self.release()
                return False
            case Press(action):
                self.interrupt()
                return self._key(action)
            case _:
                return False
        return True

    def press(self, control: Control, at: Point | None = None) -> None:
        if self.menu:
            self._audio.play("menu-choose" if control.enabled else "refusal")
        if control.enabled:
            control.press(at)
        else:
            control.on_refusal()

    def toward(self, start: Control, action: Action) -> Control:
        """Where an arrow takes the focus. Sliders keep left and right, so up and down go through them in order."""
        down = DIRECTIONS[action][1]
        if start.slides:
            return self._after(start, down)
        places = {control: control.rect for control in self.controls if control.reachable}
        found = neighbour(start.rect, action, places)
        if not found and down and self.menu:
            found = neighbour(start.rect.move(0, -down * 2000), action, places)
        return found or start

    def _let_go(self, hold: _Hold, at: Point) -> None:
        if hold.dragging:
            hold.control.drop(at)
        elif hold.looking:
            self._audio.play("menu-move")
            return
        elif hold.stayed(at, self.slip):
            self.press(hold.control, at)
        if hold.reach and self.by_pointer and not self.menu:
            self.current = None  # a finger that has left the glass points at nothing

    def _key(self, action: Action) -> bool:
        current = self._current
        if current and action in (Action.PICK, Action.CONFIRM):
            self.press(current)
        elif control := next((each for each in self.controls if each.shortcut is action), None):
            self.press(control)
        elif current and current.slides and action in (Action.LEFT, Action.RIGHT):
            self._audio.play("menu-move")
            current.nudge(DIRECTIONS[action][0])
        elif current and (goal := self._goal(current, action)):
            self.by_pointer = False
            self._move(goal)
        else:
            return False
        return True

    def _goal(self, start: Control, action: Action) -> Control | None:
        """Home and End go to the ends of the list, and Page Up and Page Down to those of the column."""
        if action in DIRECTIONS:
            return self.toward(start, action)
        if action in (Action.NEXT, Action.PREVIOUS):
            return self._after(start, 1 if action is Action.NEXT else -1)
        listed = [each for each in self.controls if each.reachable and not each.aside] or [start]
        column = [each for each in listed if each.rect.left <= start.rect.centerx <= each.rect.right]
        column = sorted(column or listed, key=lambda each: each.rect.centery)
        ends = {Action.HOME: listed[0], Action.END: listed[-1], Action.PAGE_UP: column[0], Action.PAGE_DOWN: column[-1]}
        return ends.get(action)

    def _point(self, at: Point) -> None:
        control, hold = self.under(at), self._hold
        if hold and hold.reach and not hold.dragging and hold.stayed(at, self.slip):
            control = hold.control
        if not self.menu:
            self.current, self.by_pointer = control, True
        elif control:
            self.by_pointer = True
            self._move(control)
        if hold and (hold.dragging or math.dist(at, hold.start) >= hold.control.drag_after):
            hold.dragging = True
            hold.control.drag(at)

    def _move(self, control: Control) -> None:
        if control is not self._current:
            self.current = control
            self._audio.play("menu-move")

    def _after(self, start: Control, step: int) -> Control:
        order = [control for control in self.controls if control.reachable or control is start]
        return order[(order.index(start) + step) % len(order)]

    def _successor(self, old: Control) -> Control | None:
        return _nearest([control for control in self.controls if control.identity == old.identity], old)


def _within(reach: float, at: Point, controls: list[Control]) -> Control | None:
    gaps = {control: control.gap_to(at) for control in controls if reach and control.rect and not control.backdrop}
    return min((control for control, gap in gaps.items() if gap <= reach), key=gaps.__getitem__, default=None)


def _nearest(controls: list[Control], to: Control) -> Control | None:
    return min(controls, key=lambda control: math.dist(control.rect.center, to.rect.center), default=None)
