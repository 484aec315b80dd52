"""Messages that appear over any scene for a while."""

from collections import deque

from game.text import Text
from game.ui.canvas import Canvas
from game.ui.theme import GOLD, STAGE, WIDTH
from game.ui.widgets import Anchor, Panel, Paragraph


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[Text] = deque()
        self._age = 0.0

    def tell(self, message: Text) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def withdraw(self, *messages: Text) -> None:
        self.waiting = deque(message for message in self.waiting if message not in messages)

    def update(self, real_seconds: float) -> None:
        """Reading takes the same time at any animation speed."""
        if self.waiting:
            self._age += real_seconds
            if self._age > 2 + len(self.waiting[0]) / 16:
                self.waiting.popleft()
                self._age = 0.0

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            words = Paragraph(self.waiting[0], 20, align="centre", max_width=860, max_height=190)
            notice = Anchor("midtop", (WIDTH / 2, 18), Panel([words], pad=(28, 16), finish="plain", line=GOLD, cut=12))
            notice.place(canvas, STAGE)
            notice.draw(canvas)
