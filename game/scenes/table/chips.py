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
from game.ui.fit import Fit
from game.ui.ornaments import panel
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, Font
from game.ui.widgets import Anchor, Button, Row

_HEIGHT, _GAP = 50, 6
_FIRST_ROW, _REACH = 600, 350  # so that the mouse has never two card widths to go
_BESIDE, _NARROWEST = 14, 120
_ROOM = FRect(204, 0, 1094, 900)  # between the piles and the race panel
_MOST_IN_FULL = 9


@dataclass(eq=False, kw_only=True)
class MoveChip(Button):
    """Its key is its move. One without a move says why the picked cards make none."""

    move: Move | None = None
    min_width: float = 62
    max_width: float = 380
    font_size: float = 19

    def make_room(self, fit: Fit) -> None:
        super().make_room(fit)
        self.max_width = 520 if fit.phone else self.max_width

    def content_size(self, canvas: Canvas, room: float) -> Point:
        label = canvas.text_width(self.label.upper(), self.font_size, Font.BOLD, 1)
        return max(label, canvas.text_width(self.caption, self.font_size - 2, Font.BODY)) + 26, _HEIGHT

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
        size, step = self.font_size, 32 if canvas.inputs.fit.phone else 20
        y = rect.centery - step / 2 * bool(self.caption)
        canvas.text(self.label.upper(), (rect.centerx, y), size, colour, Font.BOLD, width=room, tracking=1)
        canvas.text(self.caption, (rect.centerx, y + step), size - 2, colour, Font.BODY, width=room)


def chip_words(selection: Selection, move: Move, seats: Sequence[Party], number: int) -> tuple[Text, Text]:
    """The label and caption of one of so many chips."""
    position = selection.position
    outcome = check(position, move)
    label, caption = words.chip(position.rules, move, outcome, bool(selection.things))
    if outcome.build and number > _MOST_IN_FULL:  # a wild card's values
        return verbatim(move.value), words.verb(move.kind)
    if outcome.build and (owner := outcome.build.owner) is not None and owner != position.seat:
        return label, Message("for {name}", name=seats[owner].name)
    if not selection.things and (down := [-step for group in outcome.groups for _, step in group if step < 0]):
        return label, Message("{cards} less {value}", cards=words.named(outcome.things, position.rules), value=down[0])
    return label, caption


def chip_rows(canvas: Canvas, chips: Sequence[MoveChip], foot: Point, card: FRect) -> list[Anchor]:
    """The first row has the middle of its lower edge at `foot`. Any more go under it, on either side of their card."""
    left, (x, y), fit = list(chips), foot, canvas.inputs.fit
    between = _ROOM.inflate(2 * fit.beside, 0)
    reach = between if fit.tip else FRect(x - _REACH, 0, 2 * _REACH, _ROOM.height).clip(_ROOM)
    for chip in chips:
        chip.make_room(fit)

    def row(room: float) -> Row:
        ends = accumulate(chip.size(canvas, chip.max_width)[0] + _GAP for chip in left)
        number = max(1, sum(end <= room + _GAP for end in ends))
        return Row([left.pop(0) for _ in range(number)], gap=_GAP, max_width=room)

    rows = [Anchor("midbottom", foot, row(between.width if fit.tip else _FIRST_ROW), between)]
    before, after = min(card.left - _BESIDE, reach.right), max(card.right + _BESIDE, reach.left)
    while left:
        y += max(_HEIGHT, fit.tip) + _GAP
        if before - reach.left > _NARROWEST:
            rows.append(Anchor("bottomright", (before, y), row(before - reach.left)))
        if left and reach.right - after > _NARROWEST:
            rows.append(Anchor("bottomleft", (after, y), row(reach.right - after)))
    return rows
