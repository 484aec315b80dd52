"""A button with a picture."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from game.scenes.common.illustrations import DONE, draw_verdict
from game.text import BLANK, Text
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.svg import Drawing, Point
from game.ui.theme import CREAM, GOLD, LIGHT_BRASS, MUTED, Font
from game.ui.widgets import Column, Painted, PanelButton, Paragraph, Widget


@dataclass(eq=False, kw_only=True)
class Tile(PanelButton):
    art: Callable[[Canvas, FRect], None]  # painted once for each `key`
    caption: Text = BLANK
    font_size: float = 24
    footer: Widget | None = None  # under the caption
    done: bool = False
    build: Callable[[bool], Widget] = field(init=False)

    def __post_init__(self) -> None:
        self.build, self.ringed = self._face, self
        super().__post_init__()

    def _face(self, focused: bool) -> Widget:
        colour = GOLD if focused else LIGHT_BRASS
        title = Paragraph(self.label, self.font_size, colour, Font.DISPLAY, "centre", height=50 if self.caption else 44)
        caption = Paragraph(self.caption, 20, CREAM if focused else MUTED, align="centre", middle=False, grow=1)
        words = Column([title, caption, self.footer], pad=(14, 25, 14, 14), gap=5, height=212)
        foot = words if self.caption else Column([title], pad=(6, 0))
        return Column([Painted(self._paint, grow=1), foot], pad=(8, 8, 8, 0))

    def _paint(self, canvas: Canvas, box: FRect) -> None:
        canvas.layer(("tile", self.key), box, lambda layer: self.art(layer, box))
        if self.done:
            draw_verdict(canvas, (box.right - 10, box.y + 10), "tick", DONE)


def paint_poster(canvas: Canvas, box: FRect, drawing: Drawing, centre: Point, width: float) -> None:
    """Fills the box with the part of a drawing that is so wide, round this point."""
    canvas.picture(drawing.cut(svg.centred(centre, width, width * box.height / box.width)), box.center, box.width)
