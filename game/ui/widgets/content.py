"""Words and pictures."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from pygame import FRect

from game.text import BLANK, Text
from game.ui.canvas import Align, Canvas
from game.ui.ornaments import divider, key_cap, key_cap_width, side_mark, tag, tag_size
from game.ui.portrait import token
from game.ui.svg import Drawing, Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, SIDES, Font
from game.ui.widgets.base import Widget
from game.venues.pictures.picture import Art


@dataclass(eq=False)
class Label(Widget):
    """One line, which shrinks if it must."""

    words: Text | int
    font_size: float
    colour: str = CREAM
    font: Font = Font.STRONG
    align: Align = "centre"
    _: KW_ONLY
    tracking: float = 0
    zoom: Callable[[], float] = lambda: 1  # asked every frame

    @classmethod
    def heading(cls, words: Text, font_size: float, **options: Any) -> "Label":
        return cls(words, font_size, LIGHT_BRASS, Font.DISPLAY, **options)

    @classmethod
    def capitals(cls, words: Text, font_size: float = 14, colour: str = BRASS, **options: Any) -> "Label":
        """A small heading."""
        return cls(words.upper(), font_size, colour, **{"tracking": 2, **options})

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return canvas.text_width(self.words, self.font_size, self.font, self.tracking), self.font_size * 1.3

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        at = rect.center if self.align == "centre" else rect.midleft if self.align == "left" else rect.midright
        style = self.font_size, self.colour, self.font, self.align
        canvas.text(self.words, at, *style, width=rect.width, tracking=self.tracking, zoom=self.zoom())


@dataclass(eq=False)
class Paragraph(Widget):
    """Wrapped text, which shrinks if it must."""

    words: Text
    font_size: float
    colour: str = CREAM
    font: Font = Font.BODY
    align: Align = "left"
    _: KW_ONLY
    middle: bool = True  # otherwise it starts at the top

    def content_size(self, canvas: Canvas, room: float) -> Point:
        lines = canvas.lines(self.words, self.font_size, room, self.font)
        width = max(canvas.text_width(line, self.font_size, self.font) for line in lines)
        return width + 2, len(lines) * canvas.leading(self.font_size) + 0.5

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self.words, self.rect, self.font_size, self.colour, self.font, self.align, self.middle)


@dataclass(eq=False)
class SideName(Widget):
    """A side's mark and some words, centred together."""

    side: int
    words: Text | int
    font_size: float
    colour: str | None = None  # the side's own
    font: Font = Font.STRONG
    _: KW_ONLY
    mark: float = 12
    tracking: float = 0

    def content_size(self, canvas: Canvas, room: float) -> Point:
        words = canvas.text_width(self.words, self.font_size, self.font, self.tracking)
        return words + 1.5 * self.mark, self.font_size * 1.3

    def draw(self, canvas: Canvas) -> None:
        (x, y), colour = self.rect.center, self.colour or SIDES[self.side]
        room = self.rect.width - 1.5 * self.mark
        width = canvas.text(
            self.words, (x + 0.75 * self.mark, y), self.font_size, colour, self.font, width=room, tracking=self.tracking
        )
        side_mark(canvas, self.side, (x - width / 2 - self.mark / 4, y), self.mark)


@dataclass(eq=False)
class Tag(Widget):
    """A few words in a pill."""

    words: Text
    font_size: float = 14
    colour: str = GOLD
    fill: str = INK
    line: str | None = GOLD

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return tag_size(canvas, self.words, self.font_size, room)

    def draw(self, canvas: Canvas) -> None:
        tag(canvas, self.words, self.rect.center, self.font_size, self.colour, self.fill, self.line, self.rect.width)


@dataclass(eq=False)
class Divider(Widget):
    """A brass rule, broken by a diamond or by a small heading."""

    words: Text = BLANK

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return canvas.text_width(self.words.upper(), 14, tracking=2) + 24, 20

    def draw(self, canvas: Canvas) -> None:
        divider(canvas, self.rect.center, self.rect.width, self.words)


@dataclass(eq=False)
class KeyCap(Widget):
    words: Text
    colour: str = CREAM
    fill: str | None = None

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return key_cap_width(canvas, self.words), 26

    def draw(self, canvas: Canvas) -> None:
        key_cap(canvas, self.words, self.rect.midright, self.colour, self.fill)


@dataclass(eq=False)
class Icon(Widget):
    drawing: Drawing
    across: float
    angle: float = 0
    _: KW_ONLY
    zoom: Callable[[], float] = lambda: 1  # asked every frame

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return self.across, self.across * self.drawing.box[3] / self.drawing.box[2]

    def draw(self, canvas: Canvas) -> None:
        zoom = self.zoom() if canvas.options.lively else 1
        canvas.picture(self.drawing, self.rect.center, self.across, self.angle, zoom=zoom)


@dataclass(eq=False)
class Portrait(Widget):
    """Head and shoulders in a medallion."""

    file: Art
    radius: float
    mood: str = "calm"
    ring: str = BRASS

    def content_size(self, canvas: Canvas, room: float) -> Point:
        return 2 * self.radius, 2 * self.radius

    def draw(self, canvas: Canvas) -> None:
        token(canvas, self.file, self.rect.center, self.radius, self.mood, self.ring)


@dataclass(eq=False)
class Painted(Widget):
    """Room for a picture, a chart or an animation, which `painter` draws every frame."""

    painter: Callable[[Canvas, FRect], object]

    def draw(self, canvas: Canvas) -> None:
        self.painter(canvas, self.rect)
