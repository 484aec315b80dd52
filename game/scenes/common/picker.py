"""Choosing one thing among several by its picture: a face, a card back, a cloth or a room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.text import BLANK, Message, Text
from game.ui.paging import Paging
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Chooser, Column, Hotspot, Paragraph, Rounded, Row, Widget

_GAP = 12


@dataclass(frozen=True)
class Pictured:
    id: str
    title: Text
    picture: Callable[[bool], Widget]  # told whether it has the focus
    enabled: bool = True


class PicturePicker(Sheet):
    """A press chooses, and closes it."""

    guarded = True
    width = 1320
    way_out: Text = Message("Cancel")

    def __init__(
        self,
        app: GameApp,
        heading: Text,
        choices: Sequence[Pictured],
        chosen: str,
        choose: Callable[[str], object],
        shape: tuple[int, int],
        note: Text = BLANK,
    ) -> None:
        """`shape` is how many go across a page, and how many down."""
        super().__init__(app)
        self.heading, self._chosen, self._choose, self._note = heading, chosen, choose, note
        self._across, on_a_page = shape[0], shape[0] * shape[1]
        self._pages = [choices[first : first + on_a_page] for first in range(0, len(choices), on_a_page)]
        self._page = next((place // on_a_page for place, each in enumerate(choices) if each.id == chosen), 0)

    def state(self) -> object:
        return self.focus.identity

    def paging(self) -> Paging:
        return Paging(self._page, len(self._pages) - 1, self._turn_to)

    def content(self) -> Widget:
        tiles, across, pages = [*map(self._tile, self._pages[self._page])], self._across, len(self._pages)
        rows = (Row(tiles[at : at + across], gap=_GAP, justify="centre") for at in range(0, len(tiles), across))
        numbers = [(page, Message("{number} of {total}", number=page + 1, total=pages)) for page in range(pages)]
        foot = (
            Paragraph(self._note, 19, MUTED, grow=1),
            self.aside(),
            Chooser(Message("Page"), numbers, self._page, self._turn_to, field=None) if pages > 1 else None,
            self.back_button(self.way_out, font_size=21, min_width=200),
        )
        return Column([*rows, Row(foot, gap=20, pad=(0, 8, 0, 0), height=62)], gap=_GAP)

    def aside(self) -> Widget | None:
        """Another thing to do, beside the way out."""
        return None

    def _tile(self, choice: Pictured) -> Widget:
        chosen, focused = choice.id == self._chosen, choice.id == self.focus.identity
        ink = INK if chosen else MUTED if not choice.enabled else GOLD if focused else CREAM
        plate = Rounded(
            [choice.picture(focused), Paragraph(choice.title, 17, ink, Font.STRONG, "centre", height=42)],
            pad=(8, 10, 8, 2),
            radius=12,
            fill=LIGHT_BRASS if chosen else NIGHT,
            line=GOLD if focused else SLATE,
            width=(self.width - self.margins[0] - self.margins[2] + _GAP) / self._across - _GAP,
        )
        take = partial(self._take, choice.id)
        return Hotspot(choice.title, take, plate, key=choice.id, first=chosen, reachable=True, enabled=choice.enabled)

    def _take(self, chosen: str) -> None:
        self._choose(chosen)
        self.close()

    def _turn_to(self, page: int) -> None:
        self._page = page
