"""The chips above the hand, each of which plays one move."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import Move
from game.ui.canvas import Canvas
from game.ui.ornaments import panel
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, Font
from game.ui.widgets import Anchor, Button, Column, Row, Widget

_HEIGHT, _GAP = 50, 6
_ROW_WIDTHS = (600, 540, 420)  # from the bottom, so that no chip is two card widths from its card


@dataclass(eq=False, kw_only=True)
class MoveChip(Button):
    """Its key is its move. One without a move says why the picked cards make none."""

    move: Move | None = None
    min_width: float = 100
    max_width: float = 300

    def content_size(self, canvas: Canvas, room: float) -> Point:
        label = canvas.text_width(self.label.upper(), 19, Font.BOLD, 1)
        return max(label, canvas.text_width(self.caption, 17, Font.BODY)) + 26, _HEIGHT

    def draw(self, canvas: Canvas) -> None:
        rect, room = self.rect, self.rect.width - 20
        panel(
            canvas,
            rect,
            "gold" if self.primary else "plain",
            GOLD if self.focused else BRASS if self.enabled else MUTED,
            9,
        )
        colour = INK if self.primary else CREAM if self.enabled else MUTED
        y = rect.centery - 10 * bool(self.caption)
        canvas.text(self.label.upper(), (rect.centerx, y), 19, colour, Font.BOLD, width=room, tracking=1)
        canvas.text(self.caption, (rect.centerx, y + 20), 17, colour, Font.BODY, width=room)


def chip_rows(canvas: Canvas, chips: Sequence[MoveChip], foot: Point) -> Widget:
    """The first ones are in the bottom row, whose lower edge has its middle at `foot`."""
    rows: list[list[MoveChip]] = [[]]
    for chip in chips:
        width = sum(each.size(canvas, each.max_width)[0] + _GAP for each in (*rows[-1], chip))
        if width > _ROW_WIDTHS[min(len(rows), len(_ROW_WIDTHS)) - 1]:
            rows.append([])
        rows[-1].append(chip)
    return Anchor("midbottom", foot, Column((Row(row, gap=_GAP, justify="centre") for row in reversed(rows)), gap=_GAP))
