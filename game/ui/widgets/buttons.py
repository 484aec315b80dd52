"""Things to press."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Generic, TypeVar

from pygame import FRect

from game.text import BLANK, Message, Text, verbatim
from game.ui.actions import Action, Device
from game.ui.canvas import Align, Canvas
from game.ui.fit import Fit
from game.ui.ornaments import Finish, arrow, focus_ring, key_cap, key_cap_width, panel, rounded, suit
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, Font
from game.ui.widgets.base import Control, Widget

ON_OFF = ((False, Message("Off")), (True, Message("On")))

_T = TypeVar("_T")
_ON_A_PHONE = 22  # the least size of a main button's words
_FADED = "#8FA9B0"


@dataclass(eq=False)
class Button(Control):
    action: Callable[[], object]
    _: KW_ONLY
    caption: Text = BLANK  # a second line: what it will do, or why it cannot
    primary: bool = False
    font_size: float = 24
    minor: bool = False  # one of many, which a phone has no room to enlarge

    @property
    def explains(self) -> bool:
        return bool(self.description) or self.plays or self.previews

    def least_height(self, fit: Fit) -> float:
        return fit.row if self.minor else fit.tip

    def make_room(self, fit: Fit) -> None:
        super().make_room(fit)
        least = self.least_height(fit)
        self.min_width, self.width = max(self.min_width, least), self.width and max(self.width, least)
        if fit.phone and not self.minor:
            self.font_size = max(self.font_size, _ON_A_PHONE)

    def press(self, at: Point | None) -> None:
        self.action()

    def content_size(self, canvas: Canvas, room: float) -> Point:
        cap = key_cap_width(canvas, key) + 10 if (key := self._key(canvas)) else 0
        if not self.caption:
            return canvas.text_width(self.label, self.font_size) + cap + 40, 56
        label = canvas.text_width(self.label.upper(), self.font_size, Font.BOLD, 2) + cap
        return max(label, canvas.text_width(self.caption, 17, Font.BODY)) + 44, self.font_size + 50

    def draw(self, canvas: Canvas) -> None:
        rect, size = self.rect, self.font_size
        finish: Finish = "dimmed" if not self.enabled else "gold" if self.primary else "plain"
        colour, second = {"dimmed": (_FADED, _FADED), "gold": (INK, INK)}.get(finish, (self._ink, MUTED))
        panel(canvas, rect, finish, GOLD if self.focused else BRASS, min(14, round(rect.height) // 5))
        y, room = rect.centery - (12 if self.caption else 0), rect.width - 32
        if key := self._key(canvas):
            cap = (GOLD, INK) if finish == "gold" else (colour, None)
            room -= key_cap(canvas, key, (rect.right - 16, y), *cap) + 10
        if self.caption:
            left = rect.x + 22
            canvas.text(self.label.upper(), (left, y), size, colour, Font.BOLD, "left", width=room, tracking=2)
            _line_or_two(
                canvas, self.caption, (left, y + size / 2 + 14), 17, second, Font.BODY, "left", rect.width - 36
            )
        else:
            _line_or_two(canvas, self.label, (rect.x + 16, y), size, colour, Font.STRONG, "centre", room)

    @property
    def _ink(self) -> str:
        return _FADED if not self.enabled else GOLD if self.focused else CREAM

    def _key(self, canvas: Canvas) -> Text:
        return canvas.inputs.label(self.shortcut) if self.shortcut else BLANK


@dataclass(eq=False)
class MenuEntry(Button):
    """A line of a menu, which turns into a gold plate when it has the focus."""

    def content_size(self, canvas: Canvas, room: float) -> Point:
        label = canvas.text_width(self.label.upper(), self.font_size, Font.BOLD, 3)
        return max(label, canvas.text_width(self.caption, 16, Font.BODY)) + 104, 78 if self.caption else 62

    def draw(self, canvas: Canvas) -> None:
        rect, focused = self.rect, self.focused
        if focused:
            panel(canvas, rect, "gold" if self.enabled else "dimmed", cut=12)
            for x in (rect.left + 30, rect.right - 30):
                suit(canvas, "S", (x, rect.centery), 22, INK)
        colour = _FADED if not self.enabled else INK if focused else CREAM
        y, room = rect.centery - (10 if self.caption else 0), rect.width - 104
        font = Font.BOLD if focused else Font.STRONG
        canvas.text(self.label.upper(), (rect.centerx, y), self.font_size, colour, font, width=room, tracking=3)
        colour = INK if focused and self.enabled else MUTED
        canvas.text(self.caption, (rect.centerx, y + 24), 16, colour, Font.BODY, width=room)

    def draw_ring(self, canvas: Canvas) -> None:
        pass


@dataclass(eq=False, kw_only=True)
class Option(Button):
    """One of several, of which one is chosen."""

    chosen: bool = False
    minor: bool = True

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return canvas.text_width(self.label, self.font_size) + 60, 54

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        rounded(canvas, rect, 8, LIGHT_BRASS if self.chosen else NIGHT, GOLD if self.focused else SLATE, 1.5)
        colour = INK if self.chosen else self._ink
        width = canvas.text(self.label, rect.center, self.font_size, colour, width=rect.width - 14)
        if self.chosen and rect.width - width >= 58:
            suit(canvas, "D", (rect.x + 18, rect.centery), 15, INK)


@dataclass(eq=False, kw_only=True)
class Tool(Button):
    """A small button for a corner of the screen. Its key is written under its name."""

    min_width: float = 84
    font_size: float = 20
    aside: bool = True

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return canvas.text_width(self.label, self.font_size) + 24, 50

    def draw(self, canvas: Canvas) -> None:
        rect, inputs = self.rect, canvas.inputs
        panel(canvas, rect, "plain" if self.enabled else "dimmed", GOLD if self.focused else BRASS, 9)
        # Esc opens the menu too, and is the key that people try.
        by_escape = self.shortcut is Action.MENU and inputs.device is not Device.PAD
        by_escape = by_escape and not inputs.is_rebound(Action.MENU)
        key, (x, y) = inputs.label(Action.BACK) if by_escape else self._key(canvas), rect.center
        colour = self._ink if self.enabled else MUTED
        canvas.text(self.label, (x, y - 8 * bool(key)), self.font_size, colour, width=rect.width - 14)
        canvas.text(key, (x, y + 13), 14, LIGHT_BRASS if self.enabled else MUTED)


@dataclass(eq=False)
class Hotspot(Control):
    """A part of the scenery, or any widgets, as something to press."""

    action: Callable[[], object] = lambda: None
    face: Widget = field(default_factory=Widget)
    ringed: Widget | None = None  # the part that the focus ring goes round, even for the mouse
    _: KW_ONLY
    reachable: bool = False

    @property
    def children(self) -> Sequence[Widget]:
        return (self.face,)

    def press(self, at: Point | None) -> None:
        self.action()

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return self.face.size(canvas, room)

    def arrange(self, canvas: Canvas) -> None:
        self.face.place(canvas, self.rect)

    def draw_ring(self, canvas: Canvas) -> None:
        if self.ringed:
            focus_ring(canvas, self.ringed.rect)


@dataclass(eq=False, kw_only=True)
class PanelButton(Hotspot):
    """Any widgets on a panel. `build` is told whether it has the focus, and is called again when that changes."""

    build: Callable[[bool], Widget]
    reachable: bool = True

    def __post_init__(self) -> None:
        self.face, self._lit = self.build(False), False

    def least_height(self, fit: Fit) -> float:
        return fit.row

    def draw(self, canvas: Canvas) -> None:
        if self._lit != self.focused:
            self.face, self._lit = self.build(self.focused), self.focused
            self.arrange(canvas)
        panel(canvas, self.rect, "plain", GOLD if self.focused else BRASS, min(14, round(self.rect.height) // 7))
        super().draw(canvas)

    def draw_ring(self, canvas: Canvas) -> None:
        if self.ringed or not canvas.inputs.pointing:
            focus_ring(canvas, self.rect)


@dataclass(eq=False)
class Chooser(Control, Generic[_T]):
    """A value between two arrows, after its label."""

    options: Sequence[tuple[_T, Text]]
    value: _T
    change: Callable[[_T], object]
    _: KW_ONLY
    field: float | None = 230  # the width of the value and its arrows; None for all of it, with the label unwritten

    @property
    def slides(self) -> bool:
        return self.enabled

    @property
    def shown(self) -> Text:
        return next((words for value, words in self.options if value == self.value), verbatim(self.value))

    def press(self, at: Point | None) -> None:
        self.nudge(-1 if at and self.steps_back(at) else 1)

    def steps_back(self, at: Point) -> bool:
        """A finger may land a little outside the arrow."""
        box = self._field_rect
        return box.left - self._tip / 2 <= at[0] < box.left + max(48, box.width / 3, min(self._tip, box.width / 2))

    def least_height(self, fit: Fit) -> float:
        return fit.row

    def arrange(self, canvas: Canvas) -> None:
        self._tip = canvas.inputs.fit.tip

    def nudge(self, step: int) -> None:
        values = [value for value, _ in self.options]
        place = values.index(self.value) if self.value in values else 0
        self.change(values[(place + step) % len(values)])

    def content_size(self, canvas: Canvas, room: float) -> Point:
        if self.field:
            return canvas.text_width(self.label, 22) + 24 + self.field, 52
        return max((canvas.text_width(words, 21, Font.BODY) for _, words in self.options), default=0) + 84, 52

    def draw(self, canvas: Canvas) -> None:
        rect, box = self.rect, self._field_rect
        colour = _FADED if not self.enabled else GOLD if self.focused else CREAM
        if self.field:
            room = rect.width - box.width - 24
            canvas.text(self.label, (rect.x + 12, rect.centery), 22, colour, align="left", width=room)
        rounded(canvas, box, 8, NIGHT, GOLD if self.focused else SLATE, 1.5)
        canvas.text(self.shown, box.center, 21, colour, Font.BODY, width=box.width - 76)
        if self.enabled:
            arrow(canvas, (box.left + 22, box.centery), 180, BRASS)
            arrow(canvas, (box.right - 22, box.centery), 0, BRASS)

    @property
    def _field_rect(self) -> FRect:
        return self.rect.move_to(width=self.field).move_to(right=self.rect.right) if self.field else self.rect


def _line_or_two(
    canvas: Canvas, words: Text, left: Point, size: float, colour: str, font: Font, align: Align, width: float
) -> None:
    """Words that would have to shrink by more than a quarter are wrapped instead."""
    if canvas.text_width(words, max(14, size * 0.75), font) > width * canvas.options.text_scale:
        box = left[0], left[1] - (12 if align == "left" else 21), width, 42
        canvas.paragraph(words, box, size, colour, font, align, middle=True)
    else:
        canvas.text(words, (left[0] + width / 2 * (align == "centre"), left[1]), size, colour, font, align, width=width)
