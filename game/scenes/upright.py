"""Asking for a phone or tablet to be turned on its side."""

from game.scenes.common.screen import Screen
from game.text import Message
from game.ui import svg
from game.ui.actions import Input
from game.ui.canvas import Canvas
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, GOLD, LIGHT_BRASS, MUTED, NIGHT, SLATE, STAGE, Font
from game.ui.widgets import Anchor, Column, Icon, Paragraph, Widget


class Upright(Screen):
    """Only the top scene is stepped, so every clock beneath it stands still. The stage is tiny, so its type is huge."""

    def handle(self, given: Input) -> None:
        """Only turning the screen closes it."""

    def paint(self, canvas: Canvas) -> None:
        canvas.clear(NIGHT)

    def build(self) -> Widget:
        items = (
            Icon(_turning(), 640),
            Paragraph(Message("Turn your screen sideways"), 130, LIGHT_BRASS, Font.DISPLAY, "centre"),
            Paragraph(Message("The game will wait for you."), 68, MUTED, align="centre"),
        )
        return Anchor("center", STAGE.center, Column(items, gap=40, width=1300))


def _turning() -> Drawing:
    markup = svg.rectangle((-46, -48, 44, 84), 7, paint(None, SLATE, 3))
    markup += svg.rectangle((-34, 2, 84, 44), 7, paint("#14584F", BRASS, 3))
    for place in range(3):
        markup += svg.rectangle((-16 + 17 * place, 14, 14, 20), 2, paint(LIGHT_BRASS))
    markup += f'<path d="M8-38A28 28 0 0 1 36-14" {paint(None, GOLD, 3)}/>'
    markup += svg.polygon([(29, -16), (43, -17), (37, -5)], paint(GOLD))
    return Drawing(markup, (-54, -54, 110, 108))
