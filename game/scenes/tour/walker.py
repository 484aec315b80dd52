"""The traveller on foot."""

import math
from collections.abc import Callable

from game.scenes.tour import marks
from game.ui import svg
from game.venues.floor import Floor
from game.venues.room import MapPoint, VenueRoom

# In pixels of a map with 128-pixel tiles.
_PACE = 760  # a second
_HASTE = 1250  # when sent somewhere
_STRIDE = 84

_CYCLE = (1, 2, 3, 2)
_LONGEST_WALK = 1.3  # seconds


class Walker:
    def __init__(self, room: VenueRoom, floor: Floor, footstep: Callable[[], None], face: str) -> None:
        self.position = room.spawn
        self.facing = "up"
        self.way: list[MapPoint] = []
        self._scale, self._floor, self._footstep, self._face_id = room.scale, floor, footstep, face
        self._walked = 0.0  # since last standing still
        self._haste = 0.0

    @property
    def frame(self) -> int:
        """Of the walk cycle; 0 is standing."""
        return _CYCLE[self._strides % len(_CYCLE)] if self._walked else 0

    @property
    def drawing(self) -> svg.Drawing:
        direction = "side" if self.facing in ("left", "right") else self.facing
        pose = marks.traveller(self._face_id, f"{direction}-{self.frame}")
        return svg.mirrored(pose) if self.facing == "left" else pose

    def send(self, goal: MapPoint) -> None:
        self.way = self._floor.route(self.position, goal)
        length = sum(map(math.dist, [self.position, *self.way], self.way))
        self._haste = max(_HASTE * self._scale, length / _LONGEST_WALK)

    def steer(self, across: float, down: float, real_seconds: float) -> None:
        self.way = []
        reach = _PACE * self._scale * real_seconds / math.hypot(across, down)
        self.face((self.position[0] + across, self.position[1] + down))
        self._move(self._floor.step(self.position, across * reach, down * reach))

    def follow(self, seconds: float) -> None:
        """Along the way, if there is one."""
        left, (x, y) = self._haste * seconds, self.position
        while self.way and (gap := math.dist((x, y), self.way[0])) <= left:
            left, (x, y) = left - gap, self.way.pop(0)
        if self.way:
            x, y = x + (self.way[0][0] - x) * left / gap, y + (self.way[0][1] - y) * left / gap
        self.face((x, y))
        self._move((x, y))
        if not self.way:
            self._walked = 0

    def face(self, point: MapPoint) -> None:
        across, down = point[0] - self.position[0], point[1] - self.position[1]
        if abs(down) > abs(across) * 1.2:
            self.facing = "down" if down > 0 else "up"
        elif across:
            self.facing = "right" if across > 0 else "left"

    @property
    def _strides(self) -> int:
        return int(self._walked / (_STRIDE * self._scale))

    def _move(self, to: MapPoint) -> None:
        before = self._strides
        self._walked += math.dist(self.position, to)
        self.position = to
        if (self._strides + 1) // 2 != (before + 1) // 2:
            self._footstep()
