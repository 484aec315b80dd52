"""A hint or a refusal, in the corner where it covers no card. It rings as it appears, to draw the eye there."""

from pygame import FRect

from game.scenes.table.layout import TableLayout
from game.text import BLANK, Text
from game.ui.canvas import Canvas
from game.ui.motion import ease_out
from game.ui.ornaments import rounded
from game.ui.theme import GOLD, INK, PAPER
from game.ui.widgets import Anchor, Painted, Paragraph, Rounded, Stack, Widget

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

    def widget(self, words: Text, layout: TableLayout) -> Widget:
        """On a phone it has larger type, and grows upwards."""
        corner, phone = layout.corner, layout.fit.phone
        said = Paragraph(words, 26 if phone else 23, INK, align="centre", grow=1)
        paper = Rounded([said], pad=(12, 6), radius=14, fill=PAPER, line=GOLD, thickness=4)
        note = Stack([Painted(self._draw_ring), paper], width=corner.width, min_height=corner.height)
        note.max_height = corner.height * (3 if phone else 1)
        return Anchor("midbottom", corner.midbottom, note)

    def _draw_ring(self, canvas: Canvas, box: FRect) -> None:
        if self.moving and canvas.options.lively:
            share = round(ease_out(self._age % _RING / _RING) * 6) / 6  # by steps, so that it needs few pictures
            rounded(canvas, box.inflate(40 * share, 40 * share), 14 + 16 * share, None, GOLD, 6, 1 - share)
