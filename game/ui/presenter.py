"""From the visible scenes to the window's pixels, across changes of scene and of size."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.draw_list import DrawCommand
from game.ui.motion import clamp
from game.ui.notices import Notices
from game.ui.renderer import Image, Pixel
from game.ui.scene import Scene
from game.ui.theme import NIGHT
from game.ui.transition import Transition
from game.ui.window import Window

_SETTLING = 0.12  # seconds that the window must keep a size before everything is redrawn for it
_HOLD = 0.15  # seconds that the last screen may stay up while the next one's pictures are made
_LONG_HOLD = 0.8  # the same for a screen that is only being made afresh, which a press ends, and for the first
_LATE, _MOST_HASTE = 0.5, 12  # the longer parts are missing, the more of a frame goes on them: by then, so many times
_HURRIED = 0.2  # seconds; a sheet that comes or goes so soon after another does not fade
_SHADE = (84, 88, 112)  # of the scene beneath a sheet
_LAST_PICTURE = "last picture"


class Presenter:
    """A new screen's pictures are made a few in each frame. Until they are, what is missing is left out or soft."""

    def __init__(self, window: Window, notices: Notices, new_canvas: Callable[[Pixel], Canvas]) -> None:
        self._window, self._notices, self._new_canvas = window, notices, new_canvas
        self._size = window.surface.size
        self.canvas = new_canvas(self._size)
        self.shown: list[Scene] = []
        self.transition: Transition | None = None
        self._beneath: list[DrawCommand] | None = None  # the scene under a sheet, which stands still
        self._arriving = self._cutting = False
        self._hold = 0.0  # seconds left
        self._missing_for = 0.0
        self._settling: float | None = None
        self._unchanged_for = math.inf
        self._snapshot: Surface | None = None  # of the picture from before a resize

    @property
    def moving(self) -> bool:
        return bool(self.transition) or self._settling is not None or self.canvas.renderer.behind

    @property
    def settled(self) -> bool:
        """Whether the window shows the canvas's list, at the canvas's size."""
        return self._settling is None and self._window.surface.size == self._size and not self._hold

    def update(self, real_seconds: float, show_time: float) -> None:
        self._unchanged_for += real_seconds
        self._missing_for = self._missing_for + real_seconds if self._arriving else 0
        if self._settling is not None:
            self._settling -= real_seconds
        if self._hold:
            self._hold = max(0, self._hold - real_seconds)
        elif self.transition:
            self.transition.update(show_time)
            if self.transition.over:
                self.transition = None

    def cut(self) -> None:
        """The next frame shows nothing of the last, whatever has changed by then."""
        self._cutting, self.transition, self._hold = True, None, 0

    def hurry(self) -> None:
        """A press is to be answered at once."""
        self._hold = min(self._hold, _HOLD / 2)
        if self.transition and self.transition.fades:
            self.transition = None

    def renew_canvas(self) -> None:
        """Every picture must be made again."""
        self.canvas.close()
        self.canvas = self._new_canvas(self._size)
        self._begin(doors=False, hold=_LONG_HOLD)

    def follow_size(self) -> bool:
        """Whether the window has just settled at a new size. Drawing every size on the way would make it lurch."""
        surface = self._window.surface
        if surface.size != self._size:
            self._size, self._settling = surface.size, _SETTLING
            self._snapshot = self._snapshot or self._drawn_again()
        if self._settling is None or not self._snapshot:
            return False
        surface.fill(NIGHT)
        place = self._snapshot.get_rect().fit(surface.get_rect()).clip(surface.get_rect())
        pygame.transform.scale(self._snapshot, place.size, surface.subsurface(place))
        if self._settling > 0:
            return False
        self._settling = self._snapshot = None
        self.renew_canvas()
        return True

    def change_to(self, visible: list[Scene]) -> None:
        whole_screen = visible[:1] != self.shown[:1]
        if whole_screen:
            self.canvas.renderer.abandon()
            for scene in self.shown[:1]:
                scene.hide()
        beneath = self._beneath if visible[:2] == self.shown[:2] else None  # a sheet that has gone may have changed it
        hold = _LONG_HOLD if not self.shown else _HOLD * whole_screen
        self._begin(doors=whole_screen and self.canvas.options.lively, hold=hold)
        self.shown, self._beneath = visible, beneath

    def draw(self, allowance: float) -> bool:
        """Whether the window's picture has changed. Making pictures may take about so many seconds."""
        if self._settling is not None:
            return True
        canvas, renderer = self.canvas, self.canvas.renderer
        haste = 1 + (_MOST_HASTE - 1) * clamp((self._missing_for - _HOLD) / (_LATE - _HOLD))
        if self.transition:
            renderer.cache.get((_LAST_PICTURE, canvas.size))  # it is still in use
        renderer.start_frame(allowance * max(haste, 1.5 if self._hold else 1))
        top = self._record(canvas)
        if self._arriving:
            canvas.leave_out_unready(top)
            self._arriving = renderer.behind
        if renderer.behind and self._hold:
            return False
        self._hold, self._cutting = 0, False
        if self.transition:
            self.transition.draw(canvas)
        self._notices.draw(canvas)
        changed = canvas.repainter.paint(canvas.commands, self._window.surface)
        if not (renderer.behind or self.transition):
            renderer.preload(canvas.likely)
        return bool(changed)

    def _record(self, canvas: Canvas) -> int:
        """Returns where the top scene's commands begin."""
        canvas.commands.clear()
        canvas.likely.clear()
        if self._beneath is not None:
            canvas.commands += self._beneath
        elif len(self.shown) > 1:
            self.shown[0].lay_out(canvas)
            self.shown[0].draw(canvas)
            canvas.darken(_SHADE)
            self._beneath = None if canvas.renderer.behind else canvas.commands.copy()
        top = len(canvas.commands)
        self.shown[-1].lay_out(canvas)
        self.shown[-1].draw(canvas)
        return top

    def _begin(self, doors: bool, hold: float) -> None:
        self._arriving, self._beneath = True, None
        if hold and not (self._hold or self._cutting):
            self._hold = hold
        hurried, self._unchanged_for, self.transition = self._unchanged_for < _HURRIED, 0, None
        if self.shown and not self._cutting and (hold or not hurried) and math.isfinite(self.canvas.options.speed):
            window = self._window.surface
            # The cache has it, so that it counts, and so that it may be used again: fresh memory is slow.
            blank = Image((_LAST_PICTURE, window.size), lambda _: Surface(window.size, 0, window))
            before = self.canvas.renderer.surface(blank)
            before.blit(window)
            self.transition = Transition(before, doors)

    def _drawn_again(self) -> Surface:
        """The window's own pixels are gone by the time that a resize is heard of."""
        picture = Surface(self.canvas.size, 0, self._window.surface)
        picture.fill(NIGHT)
        self.canvas.repainter.paint_again(picture)
        return picture
