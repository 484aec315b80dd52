"""The little plane geometry that shapes and walking need."""

import math
from collections.abc import Iterable
from itertools import product

from game.venues.room import MapPoint, MapRect

Edge = tuple[MapPoint, MapPoint]


_ROUND_CORNERS = 16


def outline_of(shape: str, box: MapRect) -> list[MapPoint]:
    if shape == "point":
        return [(box.x, box.y)]
    if shape not in ("ellipse", "capsule"):
        return box.corners
    (x, y), across, down = box.centre, box.width / 2, box.height / 2
    if shape == "ellipse":
        turns = (math.tau * step / _ROUND_CORNERS for step in range(_ROUND_CORNERS))
        return [(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]
    radius = min(across, down)
    turns = (math.tau * (step + 0.5) / _ROUND_CORNERS for step in range(_ROUND_CORNERS))
    return [
        (x + math.copysign(across - radius, cos) + radius * cos, y + math.copysign(down - radius, sin) + radius * sin)
        for cos, sin in ((math.cos(turn), math.sin(turn)) for turn in turns)
    ]


def rectangles_covering(cells: Iterable[tuple[int, int]]) -> list[MapRect]:
    """Few enough that a wall is one shape, and not a hundred."""
    left, found = set(cells), []
    for x, y in sorted(left, key=lambda cell: cell[::-1]):
        if (x, y) in left:
            width = height = 1
            while (x + width, y) in left:
                width += 1
            while all((x + step, y + height) in left for step in range(width)):
                height += 1
            left.difference_update(product(range(x, x + width), range(y, y + height)))
            found.append(MapRect(x, y, width, height))
    return found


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
