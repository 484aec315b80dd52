"""A venue's map, ready to draw. Lengths are the map's pixels, and y runs down."""

from dataclasses import dataclass
from pathlib import Path

MapPoint = tuple[float, float]
Rgb = tuple[int, int, int]

WHITE: Rgb = (255, 255, 255)


@dataclass(frozen=True)
class MapRect:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: tuple[MapPoint, ...]) -> "MapRect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def centre(self) -> MapPoint:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def corners(self) -> list[MapPoint]:
        right = self.x + self.width
        return [(self.x, self.y), (right, self.y), (right, self.bottom), (self.x, self.bottom)]

    def holds(self, point: MapPoint, margin: float = 0) -> bool:
        x, y = point
        return self.x - margin <= x <= self.x + self.width + margin and self.y - margin <= y <= self.bottom + margin


@dataclass(frozen=True)
class ImageRegion:
    """Part of an image file. Swap its x and y first if `transposed`, then flip it."""

    path: Path
    area: tuple[int, int, int, int]
    transposed: bool = False
    flip_x: bool = False
    flip_y: bool = False
    clear: Rgb | None = None  # a colour that stands for transparent


@dataclass(frozen=True)
class AnimationFrame:
    picture: ImageRegion
    milliseconds: int = 0


@dataclass(frozen=True)
class MapSprite:
    """A placed tile, prop or image: stretched to its box, then turned clockwise about the box's centre."""

    frames: tuple[AnimationFrame, ...]
    box: MapRect
    degrees: float = 0
    opacity: float = 1
    tint: Rgb = WHITE  # multiplied in

    @property
    def animated(self) -> bool:
        return len(self.frames) > 1

    def picture(self, seconds: float = 0) -> ImageRegion:
        left = seconds * 1000 % (sum(frame.milliseconds for frame in self.frames) or 1)
        for frame in self.frames:
            left -= frame.milliseconds
            if left < 0:
                return frame.picture
        return self.frames[0].picture


@dataclass(frozen=True)
class Light:
    """An ellipse, brightest at its centre, added to the ambient colour."""

    box: MapRect
    colour: Rgb


@dataclass(frozen=True)
class Obstacle:
    corners: tuple[MapPoint, ...]
    solid: bool = True  # otherwise a fence along the corners

    @property
    def edges(self) -> list[tuple[MapPoint, MapPoint]]:
        ends = self.corners[1:] + self.corners[: self.solid]
        return list(zip(self.corners, ends, strict=False))


@dataclass(frozen=True)
class VenueRoom:
    size: tuple[int, int]
    scale: float  # of people: 1 where a tile is 128 pixels wide
    background: Rgb
    ambient: Rgb
    ground: tuple[MapSprite, ...]  # in drawing order, under everybody
    props: tuple[MapSprite, ...]  # by their bottom edge, to be drawn in among the people
    overhead: tuple[MapSprite, ...]
    lights: tuple[Light, ...]
    obstacles: tuple[Obstacle, ...]
    spawn: MapPoint
    exit: MapRect
