"""Where the traveller can stand, and the way from one place to another."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise

from game.venues.geometry import cross, crossings, encloses, nearest_on, span_near
from game.venues.room import MapPoint, MapRect, Obstacle
from game.venues.story import RoomThing
from game.venues.venue import Opponent, Person, Venue

# In pixels of a map with 128-pixel tiles.
_RADIUS = 30
_REACH = 200
_TOUCH = 120  # how near a thing must be passed for it to react
_CELL = 16
_PERSON = 20

_MOST_CELLS = 640_000
_SLACK = 0.9  # of the radius: a route cuts corners by a hair, and must not leave the traveller stuck


class Floor:
    """Steps slide along the true shapes; routes are found on a grid of the places that are clear of them."""

    def __init__(self, venue: Venue) -> None:
        self._room = room = venue.room
        self.radius, self.reach = _RADIUS * room.scale, _REACH * room.scale
        self.cell = max(_CELL * room.scale, math.sqrt(room.size[0] * room.size[1] / _MOST_CELLS))
        self._columns, self._rows = (math.ceil(side / self.cell) + 1 for side in room.size)
        self._people, self._things = venue.people, venue.story.things
        fence = Obstacle((*MapRect(0, 0, *room.size).corners, (0, 0)), solid=False)
        half = _PERSON * room.scale
        standing = [Obstacle(((x - half, y), (x + half, y)), False) for x, y in (one.position for one in venue.people)]
        self._shapes = [
            (MapRect.around(one.corners), one.edges, one.solid) for one in (*room.obstacles, *standing, fence)
        ]

    def survey(self) -> Iterator[object]:
        """As a background job, so that the first step does not wait for the grid."""
        yield self._open
        yield self.doorstep, self._touching_distances

    def is_free(self, point: MapPoint) -> bool:
        inside = any(solid and box.holds(point) and encloses(edges, point) for box, edges, solid in self._shapes)
        touched = self._touched(point, self.radius * _SLACK)
        return MapRect(0, 0, *self._room.size).holds(point) and not inside and touched is None

    def step(self, start: MapPoint, across: float, down: float) -> MapPoint:
        """Where a step ends, sliding along whatever is in the way."""
        pieces = max(1, math.ceil(math.hypot(across, down) / (self.radius / 3)))
        for _ in range(pieces):
            point = start[0] + across / pieces, start[1] + down / pieces
            for _ in range(4):
                if (wall := self._touched(point, self.radius * 0.999)) is None:
                    start = point
                    break
                push = self.radius / (math.dist(point, wall) or 1)
                point = wall[0] + (point[0] - wall[0]) * push, wall[1] + (point[1] - wall[1]) * push
        return start

    def beside(self, point: MapPoint) -> Person | None:
        """The nearest person within talking distance."""
        nearest = min(self._people, key=lambda person: math.dist(point, person.position))
        return nearest if math.dist(point, nearest.position) <= self.reach else None

    def touching(self, point: MapPoint) -> RoomThing | None:
        """A thing that is close enough to have been gone up to."""
        near = (thing for thing in self._things if _gap(point, thing) <= self._touching_distances[thing.id])
        return min(near, key=lambda thing: _gap(point, thing), default=None)

    def route(self, start: MapPoint, goal: MapPoint) -> list[MapPoint]:
        """The corners to walk through to the goal, or to the nearest place to it that can be reached."""
        if not self._open:
            return []
        cells = self._search(self._nearest(start), self._nearest(goal))
        corners = cells[:1]
        for before, cell in pairwise(cells):
            if before != corners[-1] and not self._in_sight(corners[-1], cell):
                corners.append(before)
        return [self._point(cell) for cell in dict.fromkeys((*corners, cells[-1]))]

    def place_by(self, person: Person | RoomThing) -> MapPoint | None:
        """Where to stand to talk: in front of them if there is room, and nearer to them than to anyone else."""
        x, y = person.position
        places = self._places_by(person)
        if isinstance(person, RoomThing):  # to one side, so as not to hide it
            aside = person.box.width / 2 + self.radius * 1.5
            clear = [place for place in places if not self._is_behind_somebody(place)] or places
            return min(clear, key=lambda p: math.hypot(abs(p[0] - x) - aside, p[1] - y), default=None)
        return min(places, key=lambda p: (self.beside(p) != person, math.dist(p, (x, y + self.reach))), default=None)

    def reaches(self, person: Person | RoomThing) -> bool:
        """A host may talk across a counter. An opponent has to be walked up to, or a wall could pass for a table."""
        places = self._places_by(person)
        if not isinstance(person, Opponent):
            return bool(places)
        shapes = self._shapes[: len(self._room.obstacles)]
        walls = [edge for box, edges, _ in shapes if box.holds(person.position, self.reach) for edge in edges]
        return any(not any(cross((place, person.position), wall) for wall in walls) for place in places)

    @cached_property
    def doorstep(self) -> MapPoint | None:
        """The place inside the exit to walk to."""
        if not self._open:
            return None
        way_out = self._room.exit
        inside = filter(way_out.holds, map(self._point, self._open))
        return min(inside, key=lambda point: (math.dist(point, way_out.centre), point), default=None)

    @cached_property
    def _touching_distances(self) -> dict[str, float]:
        """Further for a thing that cannot be stood close to, such as one on a shelf."""
        nearest = {
            thing.id: min((_gap(place, thing) for place in self._places_by(thing)), default=0) for thing in self._things
        }
        return {name: max(_TOUCH * self._room.scale, gap + self.radius) for name, gap in nearest.items()}

    def _is_behind_somebody(self, point: MapPoint) -> bool:
        """Or behind their name plate."""
        gaps = ((abs(point[0] - x), y - point[1]) for x, y in (one.position for one in self._people))
        return any(across < 0.8 * self.reach and 0 < back < 2 * self.reach for across, back in gaps)

    def _touched(self, point: MapPoint, radius: float) -> MapPoint | None:
        near = (nearest_on(edge, point) for box, edges, _ in self._shapes if box.holds(point, radius) for edge in edges)
        wall = min(near, key=lambda other: math.dist(point, other), default=None)
        return wall if wall is not None and math.dist(point, wall) < radius else None

    def _places_by(self, person: Person | RoomThing) -> list[MapPoint]:
        x, y = person.position
        columns = self._between(x - self.reach, x + self.reach, self._columns)
        rows = self._between(y - self.reach, y + self.reach, self._rows)
        cells = filter(self._open.__contains__, (row * self._columns + column for row in rows for column in columns))
        return [point for point in map(self._point, cells) if math.dist(point, person.position) <= self.reach]

    def _point(self, cell: int) -> MapPoint:
        row, column = divmod(cell, self._columns)
        return column * self.cell, row * self.cell

    def _between(self, low: float, high: float, count: int) -> range:
        return range(max(0, math.ceil(low / self.cell)), min(count, math.floor(high / self.cell) + 1))

    def _blocked(self) -> bytearray:
        blocked = bytearray(self._columns * self._rows)

        def fill(row: int, left: float, right: float) -> None:
            if columns := self._between(left, right, self._columns):
                first = row * self._columns + columns.start
                blocked[first : first + len(columns)] = b"\1" * len(columns)

        for box, edges, solid in self._shapes:
            for row in self._between(box.y, box.bottom, self._rows) if solid else ():
                xs = crossings(edges, row * self.cell)
                for left, right in zip(xs[::2], xs[1::2], strict=True):
                    fill(row, left, right)
            for edge in edges:
                top, bottom = sorted(y for _, y in edge)
                for row in self._between(top - self.radius, bottom + self.radius, self._rows):
                    if span := span_near(edge, self.radius, row * self.cell):
                        fill(row, *span)
        return blocked

    @cached_property
    def _open(self) -> set[int]:
        """The cells that can be reached from the spawn. The fence keeps them off the grid's rim."""
        blocked = self._blocked()
        x, y = self._room.spawn
        rows, columns = (
            self._between(middle - self.cell, middle + self.cell, count - 1)
            for middle, count in ((y, self._rows), (x, self._columns))
        )
        around = (row * self._columns + column for row in rows for column in columns)
        free = sorted((cell for cell in around if not blocked[cell]), key=self._distance_to((x, y)))
        found = free[:1]
        for cell in found:
            blocked[cell] = 1
            for other in (cell - 1, cell + 1, cell - self._columns, cell + self._columns):
                if not blocked[other]:
                    blocked[other] = 1
                    found.append(other)
        return set(found)

    def _distance_to(self, point: MapPoint) -> Callable[[int], float]:
        return lambda cell: math.dist(self._point(cell), point)

    def _nearest(self, point: MapPoint) -> int:
        column, row = (round(value / self.cell) for value in point)
        cell = row * self._columns + column
        if 0 <= column < self._columns and cell in self._open:
            return cell
        return min(self._open, key=self._distance_to(point))

    def _neighbours(self, cell: int) -> Iterator[tuple[int, float]]:
        clear = self._open
        sideways = [step for step in (-1, 1) if cell + step in clear]
        upright = [step for step in (-self._columns, self._columns) if cell + step in clear]
        yield from ((cell + step, 1) for step in sideways + upright)
        yield from ((cell + a + b, math.sqrt(2)) for a in sideways for b in upright if cell + a + b in clear)

    def _search(self, start: int, goal: int) -> list[int]:
        goal_row, goal_column = divmod(goal, self._columns)
        costs, came_from, done = {start: 0.0}, {start: start}, set()
        waiting = [(0.0, start)]
        while (cell := heapq.heappop(waiting)[1]) != goal:
            if cell in done:
                continue
            done.add(cell)
            for other, length in self._neighbours(cell):
                if (cost := costs[cell] + length) < costs.get(other, math.inf):
                    costs[other], came_from[other] = cost, cell
                    row, column = divmod(other, self._columns)
                    # Overrating what is left finds a nearly shortest way in a fraction of the time.
                    heapq.heappush(waiting, (cost + 1.3 * math.hypot(row - goal_row, column - goal_column), other))
        cells = [goal]
        while cells[-1] != start:
            cells.append(came_from[cells[-1]])
        return cells[::-1]

    def _in_sight(self, start: int, end: int) -> bool:
        (row, column), (end_row, end_column) = divmod(start, self._columns), divmod(end, self._columns)
        steps = max(abs(end_row - row), abs(end_column - column))
        for step in range(1, steps):
            y, x = row + (end_row - row) * step / steps, column + (end_column - column) * step / steps
            low, high = (round_off(y) * self._columns + round_off(x) for round_off in (math.floor, math.ceil))
            if low not in self._open or high not in self._open:
                return False
        return True


def _gap(point: MapPoint, thing: RoomThing) -> float:
    """To its foot, which may be as long as a bar."""
    box = thing.box
    return math.dist(point, nearest_on(((box.x, box.bottom), (box.x + box.width, box.bottom)), point))
