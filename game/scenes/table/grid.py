"""Where the things on the table lie. Each keeps its cell until the table has to make room."""

import math
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.engine import Build, Card
from game.engine.cards import Piles
from game.engine.position import Table, Thing, cards_in
from game.scenes.table.build_shape import BuildShape, shape_of
from game.ui.cards import TALL
from game.ui.fit import Fit
from game.ui.sprite import Pose
from game.ui.svg import Point

_ONE_ROW = FRect(222, 346, 1068, 240)
_CROWDED = FRect(222, 344, 1068, 290)
_MAT_MARGIN = 14  # round a build's cards, both edges together


class _Size(NamedTuple):
    columns: int
    rows: int
    card: int
    build_rows: int  # how deep a build's cards may cascade
    beside: float = 0  # how much further the frame reaches on either side

    @property
    def frame(self) -> FRect:
        return (_CROWDED if self.rows > 1 else _ONE_ROW).inflate(2 * self.beside, 0)

    @property
    def cell(self) -> Point:
        return (self.frame.width - 12) / self.columns, self.frame.height / self.rows


_SIZES = (
    _Size(7, 1, 142, 3),
    _Size(9, 1, 110, 3),
    _Size(9, 2, 96, 2),
    _Size(11, 2, 90, 2),
    _Size(14, 3, 65, 1),
    _Size(16, 4, 48, 1),
    _Size(20, 4, 48, 1),
)

_Places = dict[Thing, FRect]  # the cells that each thing takes up


class Grid:
    def __init__(self, groups: Callable[[Build], Piles] = lambda build: (build.cards,), fit: Fit | None = None) -> None:
        self._groups = groups
        self._sizes = _phones_sizes(fit) if fit and fit.phone else _SIZES
        self._size = self._sizes[0]
        self._places: _Places = {}
        self.rects: dict[Thing, FRect] = {}
        self.poses: dict[Card, Pose] = {}  # in the order of drawing
        self.dividers: dict[Thing, list[float]] = {}  # of each build, the x between one group and the next

    @property
    def crowded(self) -> bool:
        return self._size.rows > 1

    @property
    def frame(self) -> FRect:
        return self._size.frame

    @property
    def card_width(self) -> int:
        return self._size.card

    def arrange(self, *tables: Table) -> None:
        """For the last of these, having passed through the others."""
        for table in tables:
            if set(table) != set(self._places):
                self._move_on(table)
        self.rects, self.poses, self.dividers = {}, {}, {}
        for thing in tables[-1]:
            self._lay(thing, self._places[thing])

    def landing(self, card: Card) -> Pose:
        """Where a trail would put it."""
        size, places = self._fitted((*self._places, card))
        return _loose_pose(size, card, places[card])

    def _move_on(self, table: Table) -> None:
        # Cards grow again only as one arrives, and once there is room to spare, so that a take moves nothing.
        may_grow = not table or any(isinstance(thing, Card) and thing not in self._places for thing in table)
        self._size, self._places = self._fitted(table)
        for size in self._sizes[: self._sizes.index(self._size)] if may_grow else ():
            if self._spare(size, table) >= 2 and (places := self._placed(size, table, self._places)) is not None:
                self._size, self._places = size, places
                return

    def _fitted(self, table: Table) -> tuple[_Size, _Places]:
        """With cards of the present size, or the largest below it that will do."""
        for size in self._sizes[self._sizes.index(self._size) :]:
            if self._spare(size, table) >= 0 and (places := self._placed(size, table, self._places)) is not None:
                return size, places
        size, packed = self._sizes[-1], _Places()
        for thing in sorted(table, key=lambda thing: -self._span(size, thing)):
            packed[thing] = next(_free(size, self._span(size, thing), packed))
        return size, packed

    def _placed(self, size: _Size, table: Table, before: _Places) -> _Places | None:
        """Builds stay where their cards lay, and loose cards make way for them. A new card goes near the middle."""
        was = {card: place.center for thing, place in before.items() for card in cards_in([thing])}
        loose = [thing for thing in table if isinstance(thing, Card)]
        builds = sorted((thing for thing in table if isinstance(thing, Build)), key=lambda build: build not in before)
        middle = size.frame.centerx, size.frame.top
        places: _Places = {}

        def put(thing: Thing, spared: Sequence[Point] = ()) -> bool:
            if size is self._size and thing in before and not _taken(before[thing], places):
                places[thing] = before[thing]
                return True
            homes = [was[card] for card in cards_in([thing]) if card in was] or [middle]
            free = _free(size, self._span(size, thing), places)
            if place := min(free, key=lambda place: _cost(place, homes, spared), default=None):
                places[thing] = place
            return place is not None

        if not all(put(build, [was[card] for card in loose if card in was]) for build in builds):
            return None
        loose.sort(key=lambda card: 2 if card not in was else _taken(before.get(card, size.frame), places))
        return places if all(map(put, loose)) else None

    def _spare(self, size: _Size, table: Table) -> int:
        return size.columns * size.rows - sum(self._span(size, thing) for thing in table)

    def _span(self, size: _Size, thing: Thing) -> int:
        if isinstance(thing, Card):
            return 1
        span = math.ceil((self._shape(size, thing).width + _MAT_MARGIN) / size.cell[0])
        return min(span, size.columns) if size is self._sizes[-1] else span

    def _shape(self, size: _Size, build: Build) -> BuildShape:
        height = size.cell[1] - (20 if size.rows == 1 else 6) - _MAT_MARGIN * (size.build_rows > 1)
        return shape_of(self._groups(build), size.card * 0.8, size.build_rows, height)

    def _lay(self, thing: Thing, place: FRect) -> None:
        size, (x, y) = self._size, place.center
        if isinstance(thing, Card):
            self.poses[thing] = _loose_pose(size, thing, place)
            self.rects[thing] = self.poses[thing].rect
            return
        shape = self._shape(size, thing)
        card = shape.poses[0][1].width
        squeeze = min(1, (place.width - _MAT_MARGIN - card) / max(1, shape.width - card))  # one longer than a row
        height = max(size.card * TALL, shape.height + _MAT_MARGIN * (size.build_rows > 1))
        self.rects[thing] = FRect(place.x + 3, y - height / 2, place.width - 6, height)
        self.poses.update((card, Pose(x + pose.x * squeeze, y + pose.y, pose.width)) for card, pose in shape.poses)
        self.dividers[thing] = [x + offset * squeeze for offset in shape.dividers]


def _phones_sizes(fit: Fit) -> tuple[_Size, ...]:
    """As many more cells as the wider frame has room for; but they stay a fingertip wide for as long as they can."""
    width = _CROWDED.width + 2 * fit.beside
    sizes = [size._replace(columns=int(size.columns * width / _CROWDED.width), beside=fit.beside) for size in _SIZES]
    most = int((width - 12) // fit.tip)
    wide_enough = [size._replace(columns=min(size.columns, most)) for size in sizes if size.cell[1] >= fit.tip]
    return tuple(dict.fromkeys((*wide_enough, *sizes[-3:])))


def _loose_pose(size: _Size, card: Card, place: FRect) -> Pose:
    tilt = 0 if size.rows > 1 else (-1.2, -0.6, 0.6, 1.2)[zlib.crc32(card.encode()) % 4]
    return Pose(*place.center, size.card, tilt)


@cache
def _all_places(size: _Size, span: int) -> tuple[FRect, ...]:
    (width, height), frame = size.cell, size.frame
    return tuple(
        FRect(frame.x + 6 + column * width, frame.y + row * height, span * width, height)
        for row in range(size.rows)
        for column in range(size.columns - span + 1)
    )


def _free(size: _Size, span: int, places: Mapping[Thing, FRect]) -> Iterator[FRect]:
    return (place for place in _all_places(size, span) if not _taken(place, places))


def _taken(place: FRect, places: Mapping[Thing, FRect]) -> bool:
    return place.inflate(-2, -2).collidelist(list(places.values())) >= 0


def _cost(place: FRect, homes: Sequence[Point], spared: Sequence[Point]) -> tuple[bool, int, int, int, float]:
    """Best is a place that covers a home, then as few of the spared points as it can, then the most homes."""
    distance = min(abs(place.centerx - x) + abs(place.centery - y) for x, y in homes)
    covers = place.inflate(2, 2).collidepoint
    at_home = sum(map(covers, homes))
    return not at_home, sum(map(covers, spared)), -at_home, round(distance), -place.x
