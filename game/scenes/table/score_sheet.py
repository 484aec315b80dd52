"""The end of a round, counted line by line with the cards that earned the points."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.scoring import Tally
from game.scenes.common.screen import Prompt, Sheet
from game.scenes.table.scene import TableScene
from game.text import BLANK, Message, Text, verbatim
from game.ui.actions import Action, AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of
from game.ui.motion import FOREVER, clamp, swell
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, SIDES, SLATE, Font
from game.ui.widgets import Button, Column, Label, Painted, Paragraph, Rounded, Row, SideName, Widget

_START = 0.3
_A_LINE = 0.7
_LAYING = 0.4  # of that, for its cards; then the points are added


class Way(NamedTuple):
    """A way on from the count."""

    label: Text
    action: Callable[[], object]
    shortcut: Action | None = None


class ScoreSheet(Sheet):
    """`standing` says where the count leaves things. The first of the ways is the main one."""

    width, height = 1400, 810
    margins = (44, 2, 40, 30)

    def __init__(self, table: TableScene, heading: Text, standing: Text, ways: Sequence[Way]) -> None:
        super().__init__(table.app)
        self.heading, self.standing, self.ways = heading, standing, ways
        self.score = table.director.match.results[-1]
        self._table = table
        self._ticked = 0

    @property
    def counted(self) -> int:
        """How many lines have had their points added."""
        return int(clamp((self.age - _START - _LAYING) / _A_LINE + 1, 0, len(self.score.tallies)))

    @property
    def settled(self) -> bool:
        return self.counted == len(self.score.tallies)

    @property
    def moving(self) -> bool:
        return self.age < _START + _A_LINE * (len(self.score.tallies) + 1)

    def prompts(self) -> Sequence[Prompt]:
        return super().prompts()[:2]

    def back(self) -> None:
        if way := next((way for way in self.ways if way.shortcut is Action.BACK), None):
            way.action()
        else:
            self.focus.move_to(self.ways[0].label)

    def handle(self, given: Input) -> None:
        counting = not self.settled
        if isinstance(given, PointerDown | Press | AnyKey):
            self.age = FOREVER
        # While it counts, the key that hurries must not also turn the page.
        if not (counting and (isinstance(given, PointerDown) or given in (Press(Action.PICK), Press(Action.CONFIRM)))):
            super().handle(given)

    def update(self, seconds: float) -> None:
        if self.counted > self._ticked:
            self._ticked = self.counted
            self.app.audio.play("tick")

    def state(self) -> object:
        return self.counted, [self._age_of(place) > 0 for place in range(len(self.score.tallies))], self.standing

    def content(self) -> Widget:
        sides = self._table.tabletop.sides
        names = (SideName(side, party.name, 26, font=Font.DISPLAY, mark=16, grow=1) for side, party in enumerate(sides))
        lines = [self._line(place, tally) for place, tally in enumerate(self.score.tallies)]
        target = Label.heading(self._table.mode.heading, 30, align="left")
        buttons = [
            Button(label, action, shortcut=key, primary=not place, first=not place, font_size=25, min_width=320)
            for place, (label, action, key) in enumerate(self.ways)
        ]
        standing = Paragraph(self.standing if self.settled else BLANK, 22, BRASS, Font.STRONG, grow=1)
        items = (
            _across(Widget(), names, height=44),
            Column([Column(lines, gap=6, height=min(476, 84 * len(lines)) - 6)], pad=(0, 6, 0, 0), grow=1),
            _across(target, map(self._total, range(len(sides))), height=100),
            Row([standing, *reversed(buttons)], gap=16, height=62),
        )
        return Column(items)

    def _age_of(self, place: int) -> float:
        return self.age - _START - place * _A_LINE

    def _line(self, place: int, tally: Tally) -> Widget:
        begun, late = self._age_of(place) > 0, place >= len(self.score.counted)
        title = (
            Label(tally.line.title, 23, CREAM if begun else MUTED, align="left", height=28),
            Label(
                Message("Too late: counted out") if late and begun else tally.line.worth, 17, MUTED, Font.BODY, "left"
            ),
        )
        gains = (0,) * len(tally.counts) if late else self.score.counted[place]
        return _across(Column(title, justify="centre"), (self._cell(place, *each) for each in enumerate(gains)), grow=1)

    def _cell(self, place: int, side: int, points: int) -> Widget:
        added = place < self.counted
        gain = verbatim("" if not added else f"+{points}" if points else "–")
        label = Label(gain, 30, GOLD if points else MUTED, Font.BOLD, width=66)
        label.zoom = lambda: swell(self._age_of(place) - _LAYING, by=0.6)
        inside = Row([Painted(partial(self._draw_cards, place, side), grow=1), label], gap=5, grow=1)
        return Rounded(
            [inside], pad=(10, 0, 5, 0), line=SIDES[side] if points and added else SLATE, thickness=1.5, grow=1
        )

    def _draw_cards(self, place: int, side: int, canvas: Canvas, box: FRect) -> None:
        tally, tabletop = self.score.tallies[place], self._table.tabletop
        if (age := self._age_of(place)) <= 0:
            return
        cards, width = tally.cards[side], min(50, round(box.height / TALL) - 5)
        share, left = clamp(age / _LAYING), box.x
        if not tally.line.chips:
            canvas.text(round(tally.counts[side] * share), (left + 20, box.centery), 25, SIDES[side], width=42)
            left += 46
        step = min(width + 4, (box.right - left - width) / max(1, max(map(len, tally.cards)) - 1))
        for order, card in enumerate(cards[: round(len(cards) * share)]):
            face = face_of(tabletop.layout.rules, card) if tally.line.by_face else tabletop.cards.back
            draw_card(canvas, face, (left + width / 2 + order * step, box.centery - 1), width)

    def _total(self, side: int) -> Widget:
        before, gains = self.score.before[side], [line[side] for line in self.score.counted[: self.counted]]
        total = Label(before + sum(gains), 56, SIDES[side], Font.BOLD, "left", grow=5)
        if len(gains) == self.counted and any(gains[-1:]):
            total.zoom = lambda: swell(self._age_of(self.counted - 1) - _LAYING)
        return Row(
            [Label(verbatim(f"{before} + {sum(gains)} ="), 25, MUTED, align="right", grow=6), total], gap=12, grow=1
        )


def _across(title: Widget, cells: Iterable[Widget], height: float | None = None, grow: float = 0) -> Widget:
    """A row of the sheet: its title, and a cell for each side."""
    title.width = 274
    return Row([title, *cells], gap=12, height=height, grow=grow)
