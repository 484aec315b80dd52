"""Things to press."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from pygame import FRect

from game.ui.actions import Action, Device
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.lettering import Font
from game.ui.ornaments import Finish, arrow, focus_ring, key_cap, panel, rounded, suit
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE

_T = TypeVar("_T")
_FADED = "#8FA9B0"


@dataclass(eq=False)
class Widget:
    rect: FRect
    label: str
    _: KW_ONLY
    shortcut: Action | None = None
    enabled: bool = True
    about: str = ""  # for a screen that explains whatever has the focus

    def press(self, at: Point | None) -> None:
        """By a click at this point, or with None by a key."""

    @property
    def slides(self) -> bool:
        """Whether left and right go to `nudge`, and not to the next widget."""
        return False

    def nudge(self, step: int) -> None:
        pass

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Button(Widget):
    action: Callable[[], object]
    _: KW_ONLY
    caption: str = ""  # a second line: what it will do, or why it cannot
    primary: bool = False
    size: float = 24

    def press(self, at: Point | None) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect = self.rect
        finish: Finish = "dimmed" if not self.enabled else "gold" if self.primary else "plain"
        colour, second = {"dimmed": (_FADED, _FADED), "gold": (INK, INK)}.get(
            finish, (GOLD if focused else CREAM, MUTED)
        )
        panel(canvas, rect, finish, GOLD if focused else BRASS, min(14, rect.height // 5))
        key = inputs.label(self.shortcut) if self.shortcut else ""
        y = rect.centery - (12 if self.caption else 0)
        room = rect.width - 32
        if key:
            cap = (GOLD, INK) if finish == "gold" else (colour, None)
            room -= key_cap(canvas, key, (rect.right - 16, y), *cap) + 10
        if self.caption:
            left = rect.x + 22
            canvas.text(self.label.upper(), (left, y), self.size, colour, Font.BOLD, "left", width=room, tracking=2)
            at = (left, y + self.size / 2 + 14)
            canvas.text(self.caption, at, 17, second, Font.BODY, "left", width=rect.width - 36)
        else:
            canvas.text(self.label, (rect.x + 16 + room / 2, y), self.size, colour, width=room)
        if focused and inputs.device is not Device.MOUSE:
            focus_ring(canvas, rect)


@dataclass(eq=False)
class MenuEntry(Button):
    """A line of a menu, which turns into a gold plate when it has the focus."""

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect = self.rect
        if focused:
            panel(canvas, rect, "gold" if self.enabled else "dimmed", cut=12)
            for x in (rect.left + 30, rect.right - 30):
                suit(canvas, "S", (x, rect.centery), 22, INK)
        colour = _FADED if not self.enabled else INK if focused else CREAM
        room = rect.width - 104
        y = rect.centery - (10 if self.caption else 0)
        font = Font.BOLD if focused else Font.STRONG
        canvas.text(self.label.upper(), (rect.centerx, y), self.size, colour, font, width=room, tracking=3)
        if self.caption:
            colour = INK if focused and self.enabled else MUTED
            canvas.text(self.caption, (rect.centerx, y + 24), 16, colour, Font.BODY, width=room)


@dataclass(eq=False)
class Option(Button):
    """One of several, of which one is chosen."""

    _: KW_ONLY
    chosen: bool = False

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect = self.rect
        rounded(canvas, rect, 8, LIGHT_BRASS if self.chosen else NIGHT, GOLD if focused else SLATE, 1.5)
        colour = INK if self.chosen else _FADED if not self.enabled else GOLD if focused else CREAM
        if self.chosen and rect.width > 130:
            suit(canvas, "D", (rect.x + 18, rect.centery), 15, INK)
        canvas.text(self.label, rect.center, self.size, colour, width=rect.width - (60 if rect.width > 130 else 10))
        if focused and inputs.device is not Device.MOUSE:
            focus_ring(canvas, rect)


@dataclass(eq=False)
class Chooser(Widget, Generic[_T]):
    """A label, and a value between two arrows."""

    options: Sequence[tuple[_T, str]]
    value: _T
    change: Callable[[_T], object]
    _: KW_ONLY
    field: float = 230  # the width of the value and its arrows

    @property
    def field_rect(self) -> FRect:
        width = self.field if self.label else self.rect.width
        return FRect(self.rect.right - width, self.rect.y, width, self.rect.height)

    def press(self, at: Point | None) -> None:
        field = self.field_rect
        self.nudge(-1 if at and field.left <= at[0] < field.left + max(48, field.width / 3) else 1)

    @property
    def slides(self) -> bool:
        return self.enabled

    def nudge(self, step: int) -> None:
        values = [value for value, _ in self.options]
        place = values.index(self.value) if self.value in values else 0
        self.value = values[(place + step) % len(values)]
        self.change(self.value)

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect, field = self.rect, self.field_rect
        colour = _FADED if not self.enabled else GOLD if focused else CREAM
        if self.label:
            room = rect.width - field.width - 24
            canvas.text(self.label, (rect.x + 12, rect.centery), 22, colour, align="left", width=room)
        rounded(canvas, field, 8, NIGHT, GOLD if focused else SLATE, 1.5)
        shown = next((words for value, words in self.options if value == self.value), str(self.value))
        canvas.text(shown, field.center, 21, colour, Font.BODY, width=field.width - 76)
        if self.enabled:
            arrow(canvas, (field.left + 22, field.centery), 180, BRASS)
            arrow(canvas, (field.right - 22, field.centery), 0, BRASS)
        if focused and inputs.device is not Device.MOUSE:
            focus_ring(canvas, rect)


ON_OFF = ((False, "Off"), (True, "On"))
