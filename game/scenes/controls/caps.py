"""Keys and pad buttons, drawn as things to press, and the pad that they lie on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.bindings import KEYS, Scheme
from game.text import in_context
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.ornaments import rounded, suit
from game.ui.pads import Make
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, MUTED, NIGHT, RIVAL, SIDES, SLATE, WINE, YOU, mix
from game.ui.widgets import Button

CASE = "#173A44"
_DEPTH = 5
_GREEN, _PINK = SIDES[2:]
_XBOX = {"a": _GREEN, "b": RIVAL, "x": YOU, "y": GOLD}
_PLAYSTATION = {"a": YOU, "b": RIVAL, "x": _PINK, "y": _GREEN}
_HALF_A_PAD = (
    "M0 72H120Q150 72 170 64Q186 58 220 58H410Q462 58 468 130"
    "L478 290Q482 356 424 356Q384 356 352 322Q330 300 290 300H0",
    "M156 80V26Q156 -6 188 -6H406Q438 -6 438 26V80Z",  # the shoulder
)


@dataclass(eq=False, kw_only=True)
class Cap(Button):
    """A key is ivory, and a pad's button is dark and round. One that is taken lies flat."""

    minor: bool = True
    tint: str | None = None  # of a button's legend; None for a key
    lit: bool = False
    taken: bool = False
    marked: bool = False  # it is not the default
    font_size: float = 21

    def draw(self, canvas: Canvas) -> None:
        top = self.rect.move_to(height=self.rect.height - _DEPTH)
        radius = top.height / 2 if self.tint else 8
        if self.taken:
            top.y += _DEPTH / 2
            ink = GOLD if self.focused else mix(self.tint or MUTED, MUTED, 0.4)
            rounded(canvas, top, radius, NIGHT, GOLD if self.focused else SLATE, 1.5)
        else:
            edge, face, line, ink = self._colours
            rounded(canvas, top.move(0, _DEPTH), radius, edge)
            rounded(canvas, top, radius, face, line, 1.5)
        canvas.text(self.label, top.center, self.font_size, ink, width=top.width - (52 if self.marked else 12))
        if self.marked:
            suit(canvas, "D", (top.x + 18, top.centery), 15, WINE if ink == INK else GOLD)

    @property
    def _colours(self) -> tuple[str, str, str, str]:
        if self.lit or self.focused:
            return DARK_BRASS, GOLD, CREAM, INK
        if self.tint:
            return NIGHT, SLATE, DARK_BRASS, self.tint
        return mix(CREAM, DARK_BRASS, 0.6), CREAM, CREAM, INK


def cap_of(inputs: Inputs, scheme: Scheme, name: str, action: Callable[[], object], **options: Any) -> Cap:
    """A face button is coloured as on the pad itself."""
    tints = {Make.XBOX: _XBOX, Make.SWITCH: {}}.get(inputs.make, _PLAYSTATION)
    legend = inputs.legend(scheme, name) or in_context("key or button", "None")
    return Cap(legend, action, tint=None if scheme is KEYS else tints.get(name, CREAM), **options)


def paint_pad(canvas: Canvas, area: FRect) -> None:
    body, shoulder = _HALF_A_PAD
    half = f'<path d="{shoulder}" {paint(INK, DARK_BRASS, 2)}/><path d="{body}" {paint(CASE, BRASS, 2.5)}/>'
    seam = f'<path d="M-2 74H2V298H-2Z" {paint(CASE)}/>'
    markup = f'{half}<g transform="scale(-1 1)">{half}</g>{seam}'
    canvas.shape(Drawing(markup, (-486, -10, 972, 372)), area.midtop)
