"""Messages that appear over any scene for a while."""

from collections import deque

from game.ui.canvas import Canvas
from game.ui.ornaments import panel
from game.ui.theme import GOLD, WIDTH

_WIDTH = 860
_SIZE = 20


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._age = 0.0

    def tell(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def withdraw(self, *messages: str) -> None:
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
            message = self.waiting[0]
            lines = canvas.lines(message, _SIZE, _WIDTH)[:6]
            width = min(_WIDTH, max(canvas.text_width(line, _SIZE) for line in lines) + 4)
            box = ((WIDTH - width) / 2, 34, width, len(lines) * canvas.leading(_SIZE) + 1)
            panel(canvas, (box[0] - 28, 18, width + 56, box[3] + 32), "plain", GOLD, 12)
            canvas.paragraph(message, box, _SIZE, align="centre", middle=True)
