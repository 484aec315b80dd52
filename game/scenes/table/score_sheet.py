"""The end of a round, counted line by line with the cards that earned the points."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.house_rules import SWEEPS_STOP_AT
from game.engine.scoring import Tally, leader
from game.play.shown_round import ShownRound
from game.scenes.common.screen import Prompt, Sheet
from game.scenes.table.counted_cards import draw_count
from game.scenes.table.scene import TableScene
from game.text import BLANK, Message, Text, counted, verbatim
from game.ui.actions import Action, AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.motion import FOREVER, clamp, swell
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, SIDES, SLATE, Font
from game.ui.widgets import Button, Column, Label, Painted, Paragraph, Portrait, Rounded, Row, SideName, Stack, Widget

_MOST_ROOMY = 8  # lines that have room for their worth under their title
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
        shown = ShownRound.of(table.director.match, ())
        self._needs, self._stopped = {need.side: need for need in shown.needs}, shown.rules.stopped_lines
        self._dense = len(self.score.tallies) + len(self._stopped) > _MOST_ROOMY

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
        lines = [self._line(place, tally) for place, tally in enumerate(self.score.tallies)]
        for line in self._stopped:
            why = Message("None scored, since a side began the round on {score} or more", score=SWEEPS_STOP_AT)
            title, cell = Label(line.title, 23, MUTED, align="left"), Label(why, 20, MUTED, Font.BODY, grow=1)
            lines.append(self._across(title, [Rounded([cell], line=SLATE, thickness=1.5, grow=1)], grow=1))
        above, below = 44 + 42 * bool(self._needs), 72 if self._dense or self._needs else 100
        target = Label.heading(self._table.mode.heading, 30, align="left")
        buttons = [
            Button(label, action, shortcut=key, primary=not place, first=not place, font_size=25, min_width=320)
            for place, (label, action, key) in enumerate(self.ways)
        ]
        standing = Paragraph(self.standing if self.settled else BLANK, 22, BRASS, Font.STRONG, grow=1)
        items = (
            self._across(Widget(), map(self._name, range(len(sides))), height=above),
            Column(
                [Column(lines, gap=6, height=min(620 - above - below, 84 * len(lines)) - 6)], pad=(0, 6, 0, 0), grow=1
            ),
            self._across(target, map(self._total, range(len(sides))), height=below),
            Row([standing, *reversed(buttons)], gap=16, height=62),
        )
        return Column(items)

    def _age_of(self, place: int) -> float:
        return self.age - _START - place * _A_LINE

    def _name(self, side: int) -> Widget:
        tabletop = self._table.tabletop
        faces = (
            Portrait(tabletop.sitters[seat].portrait, 24, self._mood(side), SIDES[side])
            for seat in tabletop.layout.rules.seats_of(side)
        )
        called = SideName(side, tabletop.sides[side].name, 26, font=Font.DISPLAY, mark=16)
        name = Row([*faces, called], gap=8, justify="centre", height=44)
        if not (need := self._needs.get(side)):
            return Column([name], grow=1)
        why = Paragraph(need.outcome, 18, MUTED if need.lost else GOLD, Font.STRONG, "centre", middle=False, height=42)
        return Column([name, why], grow=1)

    def _mood(self, side: int) -> str:
        """As the round has gone for them, once it is counted."""
        best = leader([after - before for before, after in zip(self.score.before, self.score.after, strict=True)])
        return "calm" if best is None or not self.settled else "pleased" if side == best else "glum"

    def _line(self, place: int, tally: Tally) -> Widget:
        begun, late = self._age_of(place) > 0, place >= len(self.score.counted)
        colour = MUTED if not begun else GOLD if tally.line.featured else CREAM
        name = Label(tally.line.title, 21 if self._dense else 23, colour, align="left", height=28)
        note = self._note(tally, late, begun)
        worth = Label(note or tally.line.worth, 17, BRASS if note else MUTED, Font.BODY, "left")
        title = Row([name, worth], gap=10, justify="spread") if self._dense else Column([name, worth], justify="centre")
        gains = (0,) * len(tally.counts) if late else self.score.counted[place]
        return self._across(title, (self._cell(place, *each) for each in enumerate(gains)), grow=1)

    def _note(self, tally: Tally, late: bool, begun: bool) -> Text:
        """What takes the place of the line's worth, once it is being counted."""
        line = tally.line
        if late and begun:
            return Message("Too late") if self._dense else Message("Too late: counted out")
        if begun and line.id in dict(self.score.carried) and line.points and self.score.winner is None:
            return counted("A tie: {n} pt is carried", "A tie: {n} pts are carried", line.points)
        if begun and tally.cancelled:
            return counted("{n} cancelled", "{n} cancelled", tally.cancelled)
        return line.worth if line.carried else BLANK

    def _cell(self, place: int, side: int, points: int) -> Widget:
        added, need = place < self.counted, self._needs.get(side)
        gain = verbatim("" if not added else f"+{points}" if points else "–")
        label = Label(gain, 30, GOLD if points else MUTED, Font.BOLD, width=66)
        label.zoom = lambda: swell(self._age_of(place) - _LAYING, by=0.6)
        inside = Row([Painted(partial(self._draw_cards, place, side), grow=1), label], gap=5, grow=1)
        needed = need and need.line == self.score.tallies[place].line
        line = SIDES[side] if points and added else BRASS if needed else SLATE
        cell = Rounded([inside], pad=(10, 0, 5, 0), line=line, thickness=1.5)
        return Stack([cell, Rounded([], opacity=0.62) if need and not needed else None], grow=1)

    def _draw_cards(self, place: int, side: int, canvas: Canvas, box: FRect) -> None:
        if (age := self._age_of(place)) > 0:
            draw_count(canvas, box, self._table.tabletop.cards, self.score.tallies[place], side, clamp(age / _LAYING))

    def _across(self, title: Widget, cells: Iterable[Widget], height: float | None = None, grow: float = 0) -> Widget:
        """A row of the sheet: its title, and a cell for each side."""
        title.width = 330 if self._dense else 274
        return Row([title, *cells], gap=12, height=height, grow=grow)

    def _total(self, side: int) -> Widget:
        before, gains = self.score.before[side], [line[side] for line in self.score.counted[: self.counted]]
        total = Label(before + sum(gains), 56, SIDES[side], Font.BOLD, "left", grow=5)
        if len(gains) == self.counted and any(gains[-1:]):
            total.zoom = lambda: swell(self._age_of(self.counted - 1) - _LAYING)
        return Row(
            [Label(verbatim(f"{before} + {sum(gains)} ="), 25, MUTED, align="right", grow=6), total], gap=12, grow=1
        )
