"""Rows, columns and anchors."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Literal

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.fit import Fit
from game.ui.svg import Box, Point
from game.ui.theme import WIDTH
from game.ui.widgets.base import Widget

Padding = float | tuple[float, float] | tuple[float, float, float, float]
"""All round; across and down; or left, top, right and bottom."""

Corner = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

_SHIFT = {"start": 0.0, "centre": 0.5, "end": 1.0}


@dataclass(eq=False)
class Stack(Widget):
    """Its items lie over one another, the last on top. An item that is None is left out."""

    items: Iterable[Widget | None]
    _: KW_ONLY
    pad: Padding = 0

    def __post_init__(self) -> None:
        self._children = [item for item in self.items if item is not None]
        self._edges = (self.pad * 2)[:4] if isinstance(self.pad, tuple) else (self.pad,) * 4

    @property
    def children(self) -> Sequence[Widget]:
        return self._children

    def content_size(self, canvas: Canvas, room: float) -> Point:
        left, top, right, bottom = self._edges
        width, height = self._inner_size(canvas, room - left - right) if self._children else (0, 0)
        return width + left + right, height + top + bottom

    def arrange(self, canvas: Canvas) -> None:
        (left, top, right, bottom), (x, y, width, height) = self._edges, self.rect
        if self._children:
            self._arrange_in(canvas, FRect(x + left, y + top, width - left - right, height - top - bottom))

    def least_height(self, fit: Fit) -> float:
        least = max((child.least_height(fit) for child in self._children), default=0)
        return least and least + self._edges[1] + self._edges[3]

    def _inner_size(self, canvas: Canvas, room: float) -> Point:
        widths, heights = zip(*(child.size(canvas, room) for child in self._children), strict=True)
        return max(widths), max(heights)

    def _arrange_in(self, canvas: Canvas, area: FRect) -> None:
        for child in self._children:
            child.place(canvas, area)


@dataclass(eq=False, kw_only=True)
class _Flow(Stack):
    gap: float = 0
    justify: Literal["start", "centre", "end", "spread"] = "start"  # along it, when nothing grows
    align: Literal["stretch", "start", "centre", "end"] = "stretch"  # across it

    axis: ClassVar[int]

    def _inner_size(self, canvas: Canvas, room: float) -> Point:
        """Long enough for each growing child's share to hold its content."""
        wanted = [(child.size(canvas, room)[self.axis], child.grow) for child in self._children]
        unit = max((length / grow for length, grow in wanted if grow), default=0)
        length = sum(unit * grow or length for length, grow in wanted) + self.gap * (len(wanted) - 1)
        if self.axis:
            return super()._inner_size(canvas, room)[0], length
        widths = self._lengths(canvas, min(length, room), room)
        return length, max(child.size(canvas, width)[1] for child, width in zip(self._children, widths, strict=True))

    def _arrange_in(self, canvas: Canvas, area: FRect) -> None:
        axis, count = self.axis, len(self._children)
        lengths = self._lengths(canvas, area.size[axis], area.width)
        spare = area.size[axis] - sum(lengths) - self.gap * (count - 1)
        gap = self.gap + (max(0, spare) / max(1, count - 1) if self.justify == "spread" else 0)
        along = area.topleft[axis] + spare * _SHIFT.get(self.justify, 0)
        for child, length in zip(self._children, lengths, strict=True):
            start, breadth = area.topleft[1 - axis], area.size[1 - axis]
            if self.align != "stretch":
                own = min(breadth, child.size(canvas, area.width if axis else length)[1 - axis])
                start, breadth = start + (breadth - own) * _SHIFT[self.align], own
            child.place(canvas, FRect(start, along, breadth, length) if axis else FRect(along, start, length, breadth))
            along += length + gap

    def _lengths(self, canvas: Canvas, total: float, room: float) -> list[float]:
        """If there is too little room, the longest children give way first. Those of a fixed size never do."""
        children, axis = self._children, self.axis
        total -= self.gap * (len(children) - 1)
        floors = [0 if axis or not child.grow else child.min_width for child in children]
        lengths = [0 if child.grow else child.size(canvas, room)[axis] for child in children]
        flexible = [place for place, child in enumerate(children) if (child.width, child.height)[axis] is None]
        left = total - sum(floors) - sum(length for place, length in enumerate(lengths) if place not in flexible)
        for done, place in enumerate(sorted(flexible, key=lengths.__getitem__)):
            lengths[place] = max(0, min(lengths[place], left / (len(flexible) - done)))
            left -= lengths[place]
        unit = max(0, total - sum(lengths)) / (sum(child.grow for child in children) or math.inf)
        return [unit * child.grow or length for child, length in zip(children, lengths, strict=True)]


@dataclass(eq=False)
class Row(_Flow):
    axis = 0


@dataclass(eq=False)
class Column(_Flow):
    axis = 1

    def least_height(self, fit: Fit) -> float:
        needs = [(child.least_height(fit), child.height or 0) for child in self._children]
        if not any(least for least, _ in needs):
            return 0
        return sum(map(max, needs)) + self.gap * (len(needs) - 1) + self._edges[1] + self._edges[3]


def grid(cells: Iterable[Widget], columns: int, gap: Point, grow: float = 0) -> Column:
    """Columns of equal width, filled row by row. With `grow`, the rows share the height too."""
    boxed: list[Widget] = [Stack([cell], grow=1) for cell in cells]
    boxed += [Widget(grow=1) for _ in range(-len(boxed) % columns)]
    rows = (Row(boxed[start : start + columns], gap=gap[0], grow=grow) for start in range(0, len(boxed), columns))
    return Column(rows, gap=gap[1], grow=grow)


@dataclass(eq=False)
class Anchor(Widget):
    """Puts a corner of its child on a point of the stage, and keeps the child in the window's room, or a part of it."""

    corner: Corner
    at: Point
    child: Widget
    within: FRect | None = None
    _: KW_ONLY
    outward: bool = False  # on a phone it moves out with the nearer side of the window

    @property
    def children(self) -> Sequence[Widget]:
        return (self.child,)

    def arrange(self, canvas: Canvas) -> None:
        area = FRect((0, 0), self.child.size(canvas, min(WIDTH, self.max_width)))
        setattr(area, self.corner, self.at)
        fit = canvas.inputs.fit
        area.x += math.copysign(fit.beside, self.at[0] - WIDTH / 2) * self.outward
        self.child.place(canvas, area.clamp(self.within or fit.room))


@dataclass(eq=False)
class Area(Widget):
    """Gives its child a part of the stage: for what has to line up with the scenery."""

    box: Box | FRect
    child: Widget

    @property
    def children(self) -> Sequence[Widget]:
        return (self.child,)

    def arrange(self, canvas: Canvas) -> None:
        self.child.place(canvas, FRect(self.box))
