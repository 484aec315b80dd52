"""A line of text with a caret."""

import unicodedata
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate

from game.text import verbatim
from game.text.segments import clusters
from game.ui.actions import Composing
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, NIGHT, SLATE
from game.ui.widgets.base import Control

_SIZE, _MARGIN = 40, 30


def beside(text: str, caret: int, step: int) -> int:
    """Where the caret goes in a step: over a whole letter, with its marks."""
    stops = _stops(text)[::step]
    return next((stop for stop in stops if (stop - caret) * step > 0), stops[-1])


def _stops(text: str) -> list[int]:
    return [0, *accumulate(map(len, clusters(text)))]


@dataclass(eq=False)
class TextField(Control):
    """Its screen does the editing. What an input method is composing stands at the caret, underlined."""

    text: str
    caret: int
    move_caret: Callable[[int], object]
    finish: Callable[[], object]
    _: KW_ONLY
    selected: bool = False  # all of it, so that the next letter replaces it
    composing: Composing | None = None

    @property
    def slides(self) -> bool:
        return True

    @property
    def shown(self) -> str:
        before, after = self._sides
        return before + (self.composing.text if self.composing else "") + after

    def nudge(self, step: int) -> None:
        step *= self._direction
        start = self.caret if not self.selected else 0 if step < 0 else len(self.text)
        self.move_caret(beside(self.text, start, step))

    def press(self, at: Point | None) -> None:
        if not at:
            self.finish()
        elif not self.composing:
            self.move_caret(min(_stops(self.text), key=lambda place: abs(self._edges[place] - at[0])))

    def arrange(self, canvas: Canvas) -> None:
        shown = self.shown
        width = canvas.text_width(verbatim(shown), _SIZE, width=self.rect.width - 2 * _MARGIN)
        width *= self._direction
        lengths = [canvas.text_width(verbatim(shown[:end]), _SIZE) for end in range(len(shown) + 1)]
        self._edges = [self.rect.centerx + width * (length / (lengths[-1] or 1) - 0.5) for length in lengths]
        start = self._edges[len(self._sides[0])]
        canvas.inputs.compose_at(self.rect.move_to(x=start, width=self.rect.right - start))

    def draw(self, canvas: Canvas) -> None:
        rect, edges, y = self.rect, self._edges, self.rect.centery
        rounded(canvas, rect, 10, NIGHT, GOLD if self.focused else BRASS)
        caret = len(self._sides[0])
        if self.composing:
            end = caret + len(self.composing.text)
            canvas.fill((min(edges[caret], edges[end]), y + 24, abs(edges[end] - edges[caret]), 3), GOLD)
            caret = max(caret, min(caret + self.composing.caret, end))
        elif self.selected:
            rounded(canvas, (min(edges) - 8, y - 26, max(edges) - min(edges) + 16, 52), 6, SLATE)
            caret = len(self.text)
        canvas.text(verbatim(self.shown), rect.center, _SIZE, CREAM, width=rect.width - 2 * _MARGIN)
        canvas.fill((edges[caret] + 5 * self._direction * (caret == len(edges) - 1) - 1, y - 20, 3, 40), GOLD)

    @property
    def _direction(self) -> int:
        """-1 for a name that is read from the right."""
        kinds = (kind for kind in map(unicodedata.bidirectional, self.shown) if kind in ("L", "R", "AL"))
        return 1 if next(kinds, "L") == "L" else -1

    @property
    def _sides(self) -> tuple[str, str]:
        return ("", "") if self.selected and self.composing else (self.text[: self.caret], self.text[self.caret :])
