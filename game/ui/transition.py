"""The change from one scene's picture to the next. The new scene takes input from the first frame."""

from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.draw_list import Blit, Fill
from game.ui.motion import ease_in_out
from game.ui.renderer import Image, Keep
from game.ui.theme import BRASS, INK


class Transition:
    def __init__(self, before: Surface, doors: bool) -> None:
        self._before = Image(object(), lambda _: before, Keep.WHILE_DRAWN)
        self.fades = not doors
        self._seconds = 0.42 if doors else 0.14
        self._age = 0.0

    @property
    def over(self) -> bool:
        return self._age >= self._seconds

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        share = self._age / self._seconds
        if self.fades:
            canvas.cover(self._before, 1 - share)
            return
        half, trim = canvas.size[0] // 2, round(5 * canvas.scale)
        gap = round(ease_in_out(share) * (half + 3 * trim))
        for way, start in ((-1, 0), (1, 0.5)):
            canvas.commands.append(Blit(self._before, (way * gap, 0), crop=(start, 0, 0.5, 1)))
        for edge in (half - gap - trim, half + gap + trim):
            for colour, reach in ((INK, trim * 2), (BRASS, trim // 2)):
                canvas.commands.append(Fill(colour, (edge - reach, 0, 2 * reach, canvas.size[1])))
