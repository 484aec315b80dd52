"""A venue's map, ready to draw. Lengths are the map's pixels, and y runs down."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

MapPoint = tuple[float, float]
Rgb = tuple[int, int, int]
Rgba = tuple[int, int, int, int]
ImageFile = Path | bytes  # or what the file would hold, if the map keeps the image inside itself

WHITE: Rgb = (255, 255, 255)
UNTINTED: Rgba = (*WHITE, 255)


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

    def grown(self, margin: float) -> "MapRect":
        return MapRect(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def overlaps(self, other: "MapRect") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.bottom and other.y < self.bottom

    def holds(self, point: MapPoint, margin: float = 0) -> bool:
        x, y = point
        return self.x - margin <= x <= self.x + self.width + margin and self.y - margin <= y <= self.bottom + margin


@dataclass(frozen=True)
class ImageRegion:
    """Part of an image file. Swap its x and y first if `transposed`, then flip it."""

    path: ImageFile
    area: tuple[int, int, int, int]
    transposed: bool = False
    flip_x: bool = False
    flip_y: bool = False
    clear: Rgb | None = None  # a colour that stands for transparent
    times: tuple[int, int] = (1, 1)  # that it is repeated, across and down

    def mirrored(self, across: bool, down: bool) -> "ImageRegion":
        return replace(self, flip_x=self.flip_x != across, flip_y=self.flip_y != down)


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
    tint: Rgba = UNTINTED  # multiplied in

    @property
    def animated(self) -> bool:
        return len(self.frames) > 1

    @property
    def bounds(self) -> MapRect:
        """Upright, around it as it is turned."""
        if not self.degrees:
            return self.box
        cos, sin = (abs(part(math.radians(self.degrees))) for part in (math.cos, math.sin))
        width, height = self.box.width * cos + self.box.height * sin, self.box.width * sin + self.box.height * cos
        x, y = self.box.centre
        return MapRect(x - width / 2, y - height / 2, width, height)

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
    painted: bool = False  # as tiles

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
    props: tuple[MapSprite, ...]  # the furniture, in drawing order: people pass before it and behind it
    overhead: tuple[MapSprite, ...]
    lights: tuple[Light, ...]
    obstacles: tuple[Obstacle, ...]
    spawn: MapPoint
    exit: MapRect
    furniture: tuple[str, ...] = ()  # the layers that the props are from
