"""The moves of this round, latest last."""

from collections.abc import Sequence

from pygame import FRect

from game.play import words
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Sheet, row
from game.ui.actions import Action, Input, Press, Wheel
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import Button
from game.ui.ornaments import side_mark
from game.ui.theme import CREAM, MUTED

_LINES = 12


class MoveLog(Sheet):
    heading = "Moves this round"

    def __init__(self, app: GameApp, picture: ShownRound, names: Sequence[str]) -> None:
        super().__init__(app)
        self.lines = [
            (picture.rules.side_of(turn.seat), words.told(names[turn.seat], turn)) for turn in picture.history
        ]
        self._dealt = f"{names[picture.dealer]} dealt. No moves yet."
        self._first = max(0, len(self.lines) - _LINES)
        box = self.centre(860, 740)
        earlier, later, close = row(FRect(box.x + 50, box.bottom - 90, 760, 56), 3)
        self._earlier = Button(earlier, "Earlier", lambda: self._scroll(-_LINES))
        self._later = Button(later, "Later", lambda: self._scroll(_LINES))
        done = Button(close, "Close", self.back, shortcut=Action.BACK)
        self.focus.set([self._earlier, self._later, done], done)
        self._scroll(0)

    def handle(self, given: Input) -> None:
        match given:
            case Wheel(steps):
                self._scroll(steps)
            case Press(Action.UP | Action.DOWN as way):
                self._scroll(1 if way is Action.DOWN else -1)
            case Press(Action.LOG):
                self.close()
            case _:
                super().handle(given)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = self.box
        if not self.lines:
            canvas.text(self._dealt, box.center, 23, MUTED, Font.BODY, width=760)
        for place, (side, told) in enumerate(self.lines[self._first : self._first + _LINES]):
            y = box.y + 134 + place * 43
            canvas.text(str(self._first + place + 1), (box.x + 84, y), 18, MUTED, Font.BODY, "right")
            side_mark(canvas, side, (box.x + 108, y))
            canvas.text(told, (box.x + 130, y), 23, CREAM, Font.BODY, "left", width=680)

    def _scroll(self, by: int) -> None:
        last = max(0, len(self.lines) - _LINES)
        self._first = max(0, min(last, self._first + by))
        self._earlier.enabled, self._later.enabled = self._first > 0, self._first < last
