"""Widgets that put something round others."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import KW_ONLY, dataclass, field

from game.text import BLANK, Text
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.ornaments import Finish, panel, rounded
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, INK, NIGHT, PAPER
from game.ui.widgets.base import Widget
from game.ui.widgets.content import Divider, Paragraph
from game.ui.widgets.layout import Column

_SHADOW = 22


@dataclass(eq=False, kw_only=True)
class Panel(Column):
    """A column on a brass-edged panel."""

    finish: Finish = "framed"
    line: str = BRASS
    cut: float = 14
    heading: Text = BLANK

    def __post_init__(self) -> None:
        self.items = [Divider(self.heading, height=28) if self.heading else None, *self.items]
        super().__post_init__()

    def draw(self, canvas: Canvas) -> None:
        panel(canvas, self.rect, self.finish, self.line, self.cut)
        super().draw(canvas)


@dataclass(eq=False, kw_only=True)
class Rounded(Column):
    """A column on a rounded plate."""

    radius: float = 8
    fill: str | None = NIGHT
    line: str | None = None
    thickness: float = 2
    opacity: float = 1

    def draw(self, canvas: Canvas) -> None:
        rounded(canvas, self.rect, self.radius, self.fill, self.line, self.thickness, self.opacity)
        super().draw(canvas)


@dataclass(eq=False)
class SpeechBubble(Rounded):
    """`tail` is a triangle, measured from the middle of the bubble's left edge; by default it points to the left."""

    items: Iterable[Widget | None] = field(init=False)
    words: Text
    font_size: float
    _: KW_ONLY
    tail: tuple[Point, Point, Point] = ((4, -18), (-56, 30), (4, 16))
    radius: float = 22
    fill: str | None = PAPER

    def __post_init__(self) -> None:
        self.items = [Paragraph(self.words, self.font_size, INK, align="centre", grow=1)]
        super().__post_init__()

    def draw(self, canvas: Canvas) -> None:
        xs, ys = zip(*self.tail, strict=True)
        box = svg.grown((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), 2)
        canvas.shape(Drawing(svg.polygon(self.tail, paint(self.fill)), box), self.rect.midleft)
        super().draw(canvas)


@dataclass(eq=False)
class Cached(Widget):
    """A tree without controls, built and drawn only when `key` is new. It takes the size that it is given."""

    key: Hashable
    build: Callable[[], Widget]
    patient: bool = False  # it may come a few frames late

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self.key, self.rect.inflate(2 * _SHADOW, 2 * _SHADOW), self._paint, self.patient)

    def _paint(self, canvas: Canvas) -> None:
        tree = self.build()
        tree.place(canvas, self.rect)
        tree.draw(canvas)
