"""Which widget has the focus, and how the mouse, keys and pads move and press it."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from pygame import FRect

from game.ui.actions import DIRECTIONS, Action, Input, PointerDown, PointerMove, Press
from game.ui.audio import Audio
from game.ui.old_widgets import Widget
from game.ui.svg import Point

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


class Focus:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self.widgets: list[Widget] = []
        self.current: Widget | None = None

    @property
    def controls(self) -> list[Widget]:
        return self.widgets

    def set(self, widgets: Iterable[Widget], first: Widget | None = None) -> None:
        """The focus stays where it was on the screen; the first time, it goes to `first`."""
        was, self.widgets = self.current, list(widgets)
        if was and self.widgets:
            self.current = min(
                self.widgets, key=lambda each: abs(complex(*each.rect.center) - complex(*was.rect.center))
            )
        else:
            self.current = first or next(iter(self.widgets), None)

    def handle(self, given: Input) -> bool:
        """Whether it was for a widget."""
        match given:
            case PointerMove(at) if widget := self._under(at):
                self._move(widget)
            case PointerDown(at) if widget := self._under(at):
                self.current = widget
                self._press(widget, at)
            case Press(Action.PICK | Action.CONFIRM) if self.current:
                self._press(self.current)
            case Press(action) if widget := next((each for each in self.widgets if each.shortcut is action), None):
                self._press(widget)
            case Press(Action.NEXT) if self.current:
                self._move(self.widgets[(self.widgets.index(self.current) + 1) % len(self.widgets)])
            case Press(action) if action in DIRECTIONS and self.current:
                self._steer(self.current, action)
            case _:
                return False
        return True

    def toward(self, start: Widget, action: Action) -> Widget:
        """Where an arrow takes the focus. Sliders keep left and right, so up and down go through them in order."""
        down = DIRECTIONS[action][1]
        if start.slides:
            return self.widgets[(self.widgets.index(start) + down) % len(self.widgets)]
        places = {widget: widget.rect for widget in self.widgets}
        # Going off the top or bottom comes round again.
        far_side = start.rect.move(0, -down * 2000)
        return neighbour(start.rect, action, places) or (down and neighbour(far_side, action, places)) or start

    def _steer(self, current: Widget, action: Action) -> None:
        if current.slides and (across := DIRECTIONS[action][0]):
            self._audio.play("menu-move")
            current.nudge(across)
        else:
            self._move(self.toward(current, action))

    def _under(self, at: Point) -> Widget | None:
        return next((widget for widget in reversed(self.widgets) if widget.rect.collidepoint(at)), None)

    def _move(self, widget: Widget) -> None:
        if widget is not self.current:
            self.current = widget
            self._audio.play("menu-move")

    def _press(self, widget: Widget, at: Point | None = None) -> None:
        self._audio.play("menu-choose" if widget.enabled else "refusal")
        if widget.enabled:
            widget.press(at)
