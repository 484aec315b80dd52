"""Where the things on the table lie. Each keeps its cell until the table has to make room."""

import math
import zlib
from dataclasses import dataclass
from itertools import count

from pygame import FRect

from game.engine import Build, Card
from game.engine.position import Table, Thing, cards_in
from game.ui.cards import TALL
from game.ui.sprite import Pose

_ONE_ROW = FRect(236, 346, 1028, 216)
_CROWDED = FRect(222, 342, 1068, 286)
_ACROSS = 0.72  # of a card's width, and of its height: enough to show its index
_DOWN = 0.285


@dataclass(frozen=True)
class _Size:
    columns: int
    rows: int
    card: int


_SIZES = (_Size(7, 1, 126), _Size(9, 1, 102), _Size(9, 2, 90), _Size(11, 2, 86), _Size(14, 3, 63), _Size(20, 4, 47))


@dataclass(frozen=True)
class _Cells:
    row: int
    column: int
    span: int = 1


class Grid:
    def __init__(self) -> None:
        self._size = _SIZES[0]
        self._cells: dict[Thing, _Cells] = {}
        self.rects: dict[Thing, FRect] = {}
        self.poses: dict[Card, Pose] = {}  # in the order of drawing

    @property
    def crowded(self) -> bool:
        return self._size.rows > 1

    @property
    def frame(self) -> FRect:
        return _CROWDED if self.crowded else _ONE_ROW

    @property
    def card_width(self) -> int:
        return self._size.card

    def arrange(self, table: Table) -> None:
        if set(table) == set(self._cells):
            return
        arrivals = [thing for thing in table if thing not in self._cells]
        cells = self._placed(self._size, table, self._cells)
        # Cards grow again only as one arrives, and once there is room to spare, so that a take moves nothing.
        roomier = [size for size in _SIZES[: _SIZES.index(self._size)] if self._spare(size, table) >= 2]
        if cells is None or (roomier and (not table or any(isinstance(thing, Card) for thing in arrivals))):
            order = tuple(sorted(table, key=lambda thing: self.rects[thing].x if thing in self.rects else math.inf))
            packings = ((size, self._packed(size, order)) for size in _SIZES if self._spare(size, table) >= 0)
            self._size, cells = next((size, packed) for size, packed in packings if packed is not None)
        self._cells = cells
        self.rects = {thing: self._rect(thing, place) for thing, place in self._cells.items()}
        self.poses = {card: pose for thing in table for card, pose in self._poses(thing, self.rects[thing])}

    def _spare(self, size: _Size, table: Table) -> int:
        return size.columns * size.rows - sum(_span(size, thing) for thing in table)

    def _packed(self, size: _Size, table: Table) -> dict[Thing, _Cells] | None:
        """Afresh and centred, from left to right as they lay; builds first if that is the only way."""
        for order in (table, tuple(sorted(table, key=lambda thing: -_span(size, thing)))):
            for margin in range(max(0, self._spare(size, table)) // size.rows // 2, -1, -1):
                cells: dict[Thing, _Cells] = {}
                for thing in order:
                    free = [place for place in _free(size, thing, cells) if place.column >= margin]
                    if not free:
                        break
                    cells[thing] = min(free, key=lambda place: (place.column, place.row))
                else:
                    return cells
        return None

    def _placed(self, size: _Size, table: Table, before: dict[Thing, _Cells]) -> dict[Thing, _Cells] | None:
        cells = {thing: before[thing] for thing in table if thing in before}
        was = {card: place for thing, place in before.items() for card in cards_in([thing])}
        for thing in table:
            if thing not in cells:
                # A build stays where its cards lay; a trailed card goes as near the middle as it can.
                home = next(
                    (was[card] for card in cards_in([thing]) if card in was), _Cells(0, (size.columns - 1) // 2)
                )
                if not (free := _free(size, thing, cells)):
                    return None
                cells[thing] = min(free, key=lambda place: (_distance(place, home), -place.column))
        return cells

    def _rect(self, thing: Thing, cells: _Cells) -> FRect:
        size, frame = self._size, self.frame
        width, height = _cell_width(size), frame.height / size.rows
        x, y = frame.x + 6 + (cells.column + cells.span / 2) * width, frame.y + (cells.row + 0.5) * height
        across = cells.span * width - 8 if isinstance(thing, Build) else size.card
        return FRect(x - across / 2, y - size.card * TALL / 2, across, size.card * TALL)

    def _poses(self, thing: Thing, rect: FRect) -> list[tuple[Card, Pose]]:
        if isinstance(thing, Card):
            tilt = 0 if self.crowded else (-1.5, -0.8, 0.8, 1.5)[zlib.crc32(thing.encode()) % 4]
            return [(thing, Pose(*rect.center, self._size.card, tilt))]
        width, rows = _build_shape(self._size, len(thing.cards))
        columns = math.ceil(len(thing.cards) / rows)
        step = min(width * 1.03, (rect.width - 12 - width) / max(1, columns - 1))
        places = ((place % columns - (columns - 1) / 2, place // columns - (rows - 1) / 2) for place in count())
        return [
            (card, Pose(rect.centerx + column * step, rect.centery + row * width * TALL * _DOWN - 2, width))
            for card, (column, row) in zip(thing.cards, places, strict=False)
        ]


def _cell_width(size: _Size) -> float:
    return ((_CROWDED if size.rows > 1 else _ONE_ROW).width - 12) / size.columns


def _build_shape(size: _Size, cards: int) -> tuple[int, int]:
    """The width of its cards, and how many rows they lie in."""
    if cards <= 3 or size.rows > 2:
        return round(size.card * 0.84), 1
    return round(size.card * 0.7), 2


def _span(size: _Size, thing: Thing) -> int:
    if isinstance(thing, Card):
        return 1
    width, rows = _build_shape(size, len(thing.cards))
    span = math.ceil((width * (1 + _ACROSS * (math.ceil(len(thing.cards) / rows) - 1)) + 20) / _cell_width(size))
    return min(span, size.columns) if size is _SIZES[-1] else span


def _free(size: _Size, thing: Thing, taken: dict[Thing, _Cells]) -> list[_Cells]:
    span = _span(size, thing)
    used = {(place.row, place.column + step) for place in taken.values() for step in range(place.span)}
    return [
        _Cells(row, column, span)
        for row in range(size.rows)
        for column in range(size.columns - span + 1)
        if not any((row, column + step) in used for step in range(span))
    ]


def _distance(place: _Cells, home: _Cells) -> float:
    return abs(place.column + place.span / 2 - home.column - home.span / 2) + 1.2 * abs(place.row - home.row)
