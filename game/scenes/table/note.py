"""A hint or a refusal, in the corner where it covers no card. It rings as it appears, to draw the eye there."""

from pygame import FRect

from game.scenes.table.layout import CORNER
from game.text import BLANK, Text
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.ornaments import rounded
from game.ui.theme import GOLD, INK, PAPER
from game.ui.widgets import Area, Painted, Paragraph, Rounded, Stack, Widget

_RING = 0.45  # seconds
_RINGS = 2


class CornerNote:
    def __init__(self) -> None:
        self._words, self._age = BLANK, 0.0

    @property
    def moving(self) -> bool:
        return bool(self._words) and self._age < _RING * _RINGS

    def update(self, words: Text, seconds: float) -> None:
        self._words, self._age = words, (self._age if words == self._words else 0) + seconds

    def widget(self, words: Text) -> Widget:
        said = Paragraph(words, 23, INK, align="centre", grow=1)
        paper = Rounded([said], pad=(12, 6), radius=14, fill=PAPER, line=GOLD, thickness=4)
        return Area(CORNER, Stack([Painted(self._draw_ring), paper]))

    def _draw_ring(self, canvas: Canvas, box: FRect) -> None:
        if self.moving and canvas.options.lively:
            share = round(ease_out(self._age % _RING / _RING) * 6) / 6  # by steps, so that it needs few pictures
            rounded(canvas, box.inflate(40 * share, 40 * share), 14 + 16 * share, None, GOLD, 6, 1 - share)
