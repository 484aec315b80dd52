"""The chips above the hand, each of which plays one move."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from pygame import FRect

from game.engine import Move, check
from game.play import words
from game.play.parties import Party
from game.play.selection import Selection
from game.text import Message, Text, verbatim
from game.ui.canvas import Canvas
from game.ui.ornaments import panel
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, Font
from game.ui.widgets import Anchor, Button, Row, Widget

_HEIGHT, _GAP = 50, 6
_NEAR = 600  # so that none of the first chips is two card widths from its card
_ROOM = FRect(204, 0, 1094, 900)  # between the piles and the race panel
_MOST_IN_FULL = 9


@dataclass(eq=False, kw_only=True)
class MoveChip(Button):
    """Its key is its move. One without a move says why the picked cards make none."""

    move: Move | None = None
    min_width: float = 84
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


def chip_words(selection: Selection, move: Move, seats: Sequence[Party], number: int) -> tuple[Text, Text]:
    """The label and caption of one of so many chips."""
    position = selection.position
    outcome = check(position, move)
    label, caption = words.chip(position.rules, move, outcome, bool(selection.things))
    if outcome.build and number > _MOST_IN_FULL:  # a wild card's values
        return verbatim(move.value), words.verb(move.kind)
    if outcome.build and (owner := outcome.build.owner) is not None and owner != position.seat:
        return label, Message("for {name}", name=seats[owner].name)
    return label, caption


def chip_row(canvas: Canvas, chips: Sequence[MoveChip], foot: Point) -> Widget:
    """One row, so that it covers no card. The first chips stand over `foot`, and any more go on either side."""
    widths = {chip: chip.size(canvas, chip.max_width)[0] + _GAP for chip in chips}
    row = [chip for chip, end in zip(chips, accumulate(widths.values()), strict=True) if end <= _NEAR]
    left = foot[0] - sum(map(widths.__getitem__, row)) / 2
    for chip in chips[len(row) :]:
        room_after = _ROOM.right - left - sum(map(widths.__getitem__, row))
        if room_after >= min(widths[chip], left - _ROOM.left):
            row.append(chip)
        else:
            row.insert(0, chip)
            left -= widths[chip]
    return Anchor("bottomleft", (left + _GAP / 2, foot[1]), Row(row, gap=_GAP, max_width=_ROOM.width), _ROOM)
