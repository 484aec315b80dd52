"""Where things are at the table."""

from dataclasses import dataclass, field
from functools import cached_property

from pygame import FRect

from game.engine import Rules
from game.scenes.table.build_shape import INDEX_ACROSS
from game.ui import portrait
from game.ui.cards import TALL
from game.ui.fit import Fit
from game.ui.sprite import Pose
from game.ui.svg import Point

MIDDLE = 750
RAIL = 244  # the far edge of the table
PANEL = FRect(1304, 84, 272, 620)
SHORT_PANEL = FRect(1304, 84, 272, 512)  # for a mode that needs more than the corner
CORNER = FRect(1304, 716, 272, 160)
OVER_HEADS = FRect(508, 5, 736, 74)  # for what a mode has to say when the far side is full
CURTAIN = FRect(330, 636, 840, 234)
HAND_WIDTH = 162
CAPTIONS_TOP = 304  # of the names and moves under the people across the table

_PHONES_PANEL = FRect(1304, 110, 284, 602)  # under taller tools
_BESIDE_HAND = FRect(206, 722, 182, 144)
_FIGURES = {1: (400, 0.92), 2: (440, 0.84), 3: (336, 0.76), 4: (250, 0.68)}  # by number: their spacing and scale
_PILES = {3: (420, 798, 76), 4: (400, 812, 62), 5: (384, 822, 50)}  # by number: the first y, the last, and the width
_PILES_X = 112
_HAND_ROOM = 724
_MOST_IN_A_ROW = 6  # of an open hand across the table
_ROW_APART = 0.32  # of a card's height: enough to show its index


@dataclass(unsafe_hash=True)
class TableLayout:
    """On a phone the piles and the panel keep to the window's edges, and the cards have the room between."""

    rules: Rules
    viewer: int | None  # the one person, who sits on the near side; with several, all sit across the table
    fit: Fit = field(default=Fit(), compare=False)  # it follows the window, and moves none of the scenery

    @cached_property
    def across(self) -> list[int]:
        """The seats on the far side, from the left."""
        players = self.rules.players
        if self.viewer is None:
            return list(range(players))
        return [(self.viewer + step) % players for step in range(1, players)]

    @property
    def figure_scale(self) -> float:
        return _FIGURES[len(self.across)][1]

    @property
    def seat_width(self) -> float:
        return _FIGURES[len(self.across)][0]

    @property
    def panel(self) -> FRect:
        """The race panel."""
        return _PHONES_PANEL.move(self.fit.beside, 0) if self.fit.phone else PANEL

    @property
    def corner(self) -> FRect:
        """For the viewer's face, a hint or a refusal, or a mode's own buttons."""
        return CORNER.move(self.fit.beside, 0)

    @property
    def beside_hand(self) -> FRect:
        return _BESIDE_HAND.move(-self.fit.beside, 0)

    def figure(self, seat: int, point: Point) -> Point:
        """Where a point of a seat's portrait is."""
        spacing, scale = _FIGURES[len(self.across)]
        x = MIDDLE + (self.across.index(seat) - (len(self.across) - 1) / 2) * spacing + 10 * (len(self.across) > 2)
        return x + (point[0] - portrait.SIZE[0] / 2) * scale, RAIL + (point[1] - portrait.TABLE_EDGE) * scale

    def fan(self, seat: int, place: int, number: int, spread_out: bool) -> Pose:
        """A card held across the table. Spread out, every index shows."""
        x, y = self.figure(seat, portrait.CARDS)
        offset, scale = place - (number - 1) / 2, self.figure_scale
        if self.rules.players > 2:
            y = min(y, CAPTIONS_TOP - 7 - 74 * scale * TALL / 2)
        if spread_out:
            columns = number if number <= _MOST_IN_A_ROW else -(-number // 2)
            width, step = spread(columns, 84 * scale, 60 * scale, self.seat_width - 8)
            row, column = divmod(place, columns)
            raised = (columns < number and not row) * width * TALL * _ROW_APART
            return Pose(x + (column - (columns - 1) / 2) * step, y - 8 - raised, width)
        offset *= min(1, 4 / number)  # a long hand is held closer
        return Pose(x + offset * 28 * scale, y + abs(offset) * 4 - 2, round(74 * scale), round(offset * 11, 1))

    def shown(self, seat: int) -> Pose:
        """A card held up for all to read."""
        return Pose(self.figure(seat, portrait.CARDS)[0], 258, 112) if seat in self.across else Pose(MIDDLE, 720, 126)

    def hand(self, place: int, number: int, crowded: bool) -> Pose:
        offset = place - (number - 1) / 2
        width, step = spread(number, HAND_WIDTH, 184, _HAND_ROOM + 2 * self.fit.beside)
        y = 772 + 44 * self.fit.phone + 40 * crowded + abs(offset) - (HAND_WIDTH - width) * TALL / 2
        return Pose(MIDDLE + offset * step, y, width, round(offset * min(2.4, 12 / max(1, number))) / 2)

    def pile(self, side: int | None) -> Pose:
        """None for the stock. The viewer's own is at the bottom."""
        own = self.rules.side_of(self.viewer or 0)
        order = [*(each for each in range(self.rules.sides) if each != own), None, own]
        first, last, width = _PILES[len(order)]
        return Pose(_PILES_X - self.fit.beside, first + (last - first) * order.index(side) / (len(order) - 1), width)


def spread(number: int, width: float, step: float, room: float) -> tuple[int, float]:
    """The width of cards in a row and the step between them: these, or as near as fits with every index in sight."""
    fitted = round(min(width, room / (1 + INDEX_ACROSS * max(0, number - 1))))
    return fitted, min(step, (room - fitted) / max(1, number - 1))
