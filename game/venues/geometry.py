"""The little plane geometry that walking needs."""

import math
from collections.abc import Iterable

from game.venues.room import MapPoint

Edge = tuple[MapPoint, MapPoint]


def nearest_on(edge: Edge, point: MapPoint) -> MapPoint:
    (x, y), (end_x, end_y) = edge
    across, down = end_x - x, end_y - y
    along = ((point[0] - x) * across + (point[1] - y) * down) / (across * across + down * down or 1)
    along = min(1, max(0, along))
    return x + along * across, y + along * down


def crossings(edges: Iterable[Edge], y: float) -> list[float]:
    """Where a level line meets these edges, from the left."""
    return sorted(x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges if (y1 <= y) != (y2 <= y))


def encloses(edges: Iterable[Edge], point: MapPoint) -> bool:
    return sum(x < point[0] for x in crossings(edges, point[1])) % 2 == 1


def cross(first: Edge, second: Edge) -> bool:
    return _parts(first, second) and _parts(second, first)


def _parts(line: Edge, ends: Edge) -> bool:
    (x1, y1), (x2, y2) = line
    one, other = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) > 0 for x, y in ends)
    return one != other


def span_near(edge: Edge, radius: float, y: float) -> tuple[float, float] | None:
    """The stretch of a level line that lies within `radius` of an edge."""
    (x1, y1), (x2, y2) = edge
    xs = []
    for end_x, end_y in edge:
        if abs(y - end_y) < radius:
            half = math.sqrt(radius * radius - (y - end_y) ** 2)
            xs += [end_x - half, end_x + half]
    stretch = radius / (math.dist(*edge) or 1)
    across, down = (y1 - y2) * stretch, (x2 - x1) * stretch
    sides = [((x1 + s * across, y1 + s * down), (x2 + s * across, y2 + s * down)) for s in (1, -1)]
    xs += crossings(sides, y)
    return (min(xs), max(xs)) if xs else None
