"""Moving through anything that has pages, lines or steps, by the wheel, a swipe, Page Up, Page Down, Home and End."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.actions import Action, Input, PointerMove, Press, Wheel

_SWIPE = 110  # stage units that turn a page


@dataclass(frozen=True)
class Paging:
    at: int
    last: int
    go: Callable[[int], object]
    page: int = 1  # how far Page Down goes
    pitch: float | None = None  # of lines that follow a finger; without it, a swipe turns one page

    def handle(self, given: Input) -> bool:
        """Whether it was for this. With only one page, the keys are left to move the focus."""
        match given:
            case Wheel(steps):
                to = self.at + steps
            case PointerMove(swipe=(before, now)) if steps := self._swiped(now) - self._swiped(before):
                to = self.at + steps
            case Press(Action.PAGE_UP):
                to = self.at - self.page
            case Press(Action.PAGE_DOWN):
                to = self.at + self.page
            case Press(Action.HOME):
                to = 0
            case Press(Action.END):
                to = self.last
            case _:
                return False
        if (to := max(0, min(to, self.last))) != self.at:
            self.go(to)
        return self.last > 0

    def _swiped(self, distance: float) -> int:
        return int(distance / self.pitch) if self.pitch else int(distance >= _SWIPE) - int(distance <= -_SWIPE)
