"""Cards and builds as things to press and drag. Their sprites are drawn apart, since they fly between places."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.engine import Build
from game.engine.position import Thing
from game.text import Message
from game.ui.canvas import Canvas
from game.ui.motion import clamp
from game.ui.ornaments import focus_ring
from game.ui.sprite import Pose
from game.ui.svg import Point
from game.ui.widgets.base import Control


class CardControl(Control):
    """Its key is its card or build, and it stays where that lies."""

    def __init__(self, thing: Thing, rect: FRect, action: Callable[[], object], *, ring: bool = True) -> None:
        name = Message("Build of {value}", value=thing.value) if isinstance(thing, Build) else thing.name
        super().__init__(name, key=thing, plays=True)
        self.thing, self.rect, self._action, self._ring = thing, rect, action, ring
        self._dragged: Callable[[Point], object] = lambda at: None
        self._dropped: Callable[[Point | None], object] = lambda at: None

    def draggable(
        self, after: float, dragged: Callable[[Point], object], dropped: Callable[[Point | None], object]
    ) -> "CardControl":
        self.drag_after, self._dragged, self._dropped = after, dragged, dropped
        return self

    def place(self, canvas: Canvas, area: FRect) -> None:
        pass

    def press(self, at: Point | None) -> None:
        self._action()

    def drag(self, at: Point) -> None:
        self._dragged(at)

    def drop(self, at: Point | None) -> None:
        self._dropped(at)

    def draw_ring(self, canvas: Canvas) -> None:
        if self._ring and not canvas.inputs.pointing:
            focus_ring(canvas, self.rect.inflate(0, 8).move(0, -3))


@dataclass
class DraggedCard:
    """It hangs under the pointer, and leans the way that it is pulled."""

    at: Point
    tilt: float = 0

    def move(self, to: Point) -> None:
        self.at, self.tilt = to, clamp(self.tilt + (to[0] - self.at[0]) * 0.3, -16, 16)

    def settle(self, real_seconds: float) -> None:
        self.tilt *= 0.85 ** (60 * real_seconds)

    def pose(self, width: float, lively: bool) -> Pose:
        return Pose(self.at[0], self.at[1] + 64, width, round(self.tilt / 4) * 4 * lively)
