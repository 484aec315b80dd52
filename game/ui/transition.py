"""The change from one scene's picture to the next. The new scene takes input from the first frame."""

from pygame import Rect, Surface

from game.ui.canvas import Canvas
from game.ui.motion import ease_in_out
from game.ui.theme import BRASS, INK


class Transition:
    def __init__(self, before: Surface, doors: bool) -> None:
        self._before = before
        self._doors = doors
        self._seconds = 0.42 if doors else 0.14
        self._age = 0.0

    @property
    def over(self) -> bool:
        return self._age >= self._seconds

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        share, screen = self._age / self._seconds, canvas.surface
        if not self._doors:
            self._before.set_alpha(round(255 * (1 - share)))
            screen.blit(self._before)
            return
        half, trim = screen.width // 2, round(5 * canvas.scale)
        gap = round(ease_in_out(share) * (half + 3 * trim))
        screen.blit(self._before, (-gap, 0), (0, 0, half, screen.height))
        screen.blit(self._before, (half + gap, 0), (half, 0, screen.width - half, screen.height))
        for edge in (half - gap - trim, half + gap + trim):
            for colour, reach in ((INK, trim * 2), (BRASS, trim // 2)):
                screen.fill(colour, Rect(edge - reach, 0, 2 * reach, screen.height).clip(screen.get_rect()))
