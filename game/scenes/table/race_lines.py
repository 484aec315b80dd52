"""The race panel's rows, one for each scoring line. They close up when there are too many for the panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pygame import FRect

from game.engine import Card, Rules
from game.engine.cards import SUITS
from game.engine.house_rules import SWEEPS_STOP_AT
from game.engine.parts.lines import Line
from game.engine.parts.values import values_text
from game.engine.scoring import Tally, leader
from game.play.finish import Need, Standing
from game.play.shown_round import ShownRound
from game.text import Message, Text, counted, verbatim
from game.ui.canvas import Canvas
from game.ui.ornaments import cap_drawing, rounded, side_drawing, side_mark, suit_in_play
from game.ui.theme import CREAM, GOLD, INK, MUTED, SIDES, SLATE, Font
from game.ui.widgets import Cached, Column, Icon, Label, Painted, Rounded, Row, SideName, Stack, Widget

SMALL = 16  # no text here is smaller
_UNCLAIMED = "#7C93A6"
_PRIZES_ABREAST = 3
_BREATH = 1.15  # of the height that the rows need, before they close up


def race_lines(shown: ShownRound) -> Widget:
    over = shown.result is not None or not any(shown.hands)
    lines = _Lines(shown.rules, shown.tallies, shown.needs, too_late=not (shown.may_sweep or over))
    cached: Widget = Cached(("race", lines), lambda: lines.within(cached.rect.height), grow=1)
    return cached


@dataclass(frozen=True)
class _Lines:
    """A row's `grow` is the height that it needs."""

    rules: Rules
    tallies: tuple[Tally, ...]
    needs: tuple[Need, ...]
    too_late: bool  # for a sweep

    def within(self, height: float) -> Widget:
        for abreast, brief in ((False, False), (True, False), (True, True)):
            rows = list(self._rows(abreast, brief))
            if sum(row.grow for row in rows) * (1 if abreast else _BREATH) <= height:
                break
        return Column(rows)

    def _rows(self, abreast: bool, brief: bool) -> Iterator[Widget]:
        """`abreast` puts single prizes side by side, and `brief` leaves only the counts of the other lines."""
        if brief and len(self.needs) > 2:
            pairs = (self.needs[start:][:2] for start in range(0, len(self.needs), 2))
            yield from (Row((_need(need, need.line.name) for need in pair), gap=4, grow=24) for pair in pairs)
        else:
            yield from (_need(need, need.brief) for need in self.needs)
        for prizes, run in groupby(self.tallies, lambda tally: abreast and len(tally.line.chips) == 1):
            tallies = list(run)
            if prizes and len(tallies) > 1:
                starts = range(0, len(tallies), _PRIZES_ABREAST)
                yield from (self._prizes(tallies[start:][:_PRIZES_ABREAST]) for start in starts)
            else:
                yield from (self._line(tally, brief) for tally in tallies)
        for line in self.rules.stopped_lines:
            why = Message("None once a side has {score}", score=SWEEPS_STOP_AT)
            yield _titled(line.name, why, _UNCLAIMED)

    def _line(self, tally: Tally, brief: bool) -> Widget:
        line, sides = tally.line, len(tally.counts)
        if line.chips or line.passing:
            terms = line.terms if line.chips[1:] else self._worth(tally, line.terms)
            return _beside(line, terms, self._chips(tally))
        counts = [_count(tally, side) for side in range(sides)]
        aside = self._aside(tally)
        if sides == 2 and (brief or not (tally.goal or line.by_suit)):
            return _beside(line, aside or tally.note, [Stack([count], width=52) for count in counts])
        colour = SIDES[tally.clinched] if tally.clinched is not None else GOLD if line.carried else MUTED
        note = Label(aside or tally.note, SMALL, colour, Font.BODY, "right")
        top = Row(
            [Label(line.name, 19, _colour(line), align="left", height=21), note], gap=8, justify="spread", height=22
        )
        if line.by_suit and not brief:
            rows = [_best_cards(tally, side) for side in range(sides)]
            return Column([top, *rows], justify="centre", grow=24 + 22 * sides)
        if sides > 2:
            abreast = Row((Stack([count], width=232 / sides) for count in counts), height=23)
            return Column([top, abreast], justify="centre", grow=47, max_height=76)
        return Column([top, _progress(tally, 0), _progress(tally, 1)], justify="centre", grow=64)

    def _aside(self, tally: Tally) -> Text | None:
        """What is more to the point than the line's worth."""
        if tally.line.sweep_points and self.too_late:
            return Message("No more now")
        if self._wasted(tally, tally.clinched):
            return Message("No points")
        return counted("{n} cancelled", "{n} cancelled", tally.cancelled) if tally.cancelled else None

    def _wasted(self, tally: Tally, side: int | None) -> bool:
        """Whether the finish keeps the side from scoring this line."""
        return any(need.side == side and (need.lost or need.line != tally.line) for need in self.needs)

    def _worth(self, tally: Tally, usual: Text) -> Text:
        """Of a line with one holder."""
        return Message("No points") if self._wasted(tally, tally.holder) else usual

    def _chips(self, tally: Tally) -> list[Widget]:
        chips = tally.line.chips
        if tally.line.passing:
            return [Painted(partial(_draw_holder, tally), width=44, height=34)]
        if len(chips) == 1:
            width = 66 if chips[0].is_joker else 34 + 10 * len(chips[0].index_text)
            return [Painted(partial(self._draw_prize, tally, marked=True), width=width, height=34)]
        return [Painted(partial(_draw_chip, tally, card), width=28, height=34) for card in chips]

    def _prizes(self, tallies: Sequence[Tally]) -> Widget:
        tiles = []
        for tally in tallies:
            owner, worth = tally.holder, self._worth(tally, tally.line.worth)
            under = Label(worth, SMALL, MUTED, Font.BODY) if owner is None else SideName(owner, worth, SMALL, mark=9)
            under.height = 20
            chip = Painted(partial(self._draw_prize, tally, marked=False), height=28)
            tiles.append(Column([chip, under], justify="centre", grow=1))
        return Row(tiles, gap=6, grow=50, max_height=76)

    def _draw_prize(self, tally: Tally, canvas: Canvas, chip: FRect, marked: bool) -> None:
        card, owner = tally.line.chips[0], tally.holder
        colour = _draw_plate(canvas, chip, owner, GOLD)
        x, y = chip.centerx + 6 * (marked and owner is not None), chip.centery
        if card.is_joker:
            canvas.picture(cap_drawing(colour), (x - 14, y), 20)
            canvas.text(values_text(self.rules.values(card)), (x + 11, y), 21, colour, width=28)
        else:
            canvas.text(card.name, (x, y), 21, colour, width=chip.width - 14)
        if marked and owner is not None:
            side_mark(canvas, owner, (chip.x + 9, y), 9, INK)


def _need(need: Need, said: Text) -> Widget:
    words = Label(said, SMALL, MUTED if need.lost else INK, height=20)
    plate = Rounded(
        [Row([Icon(side_drawing(need.side, None if need.lost else INK), 10), words], gap=4, justify="centre")],
        pad=(3, 0),
        radius=11,
        fill=SLATE if need.lost else GOLD if need.standing is Standing.WON else SIDES[need.side],
        justify="centre",
        max_height=26,
    )
    return Stack([plate], pad=(0, 1), grow=24, max_height=32)


def _titled(name: Text, terms: Text, colour: str = CREAM) -> Widget:
    lines = Label(name, 19, colour, align="left", height=21), Label(terms, SMALL, MUTED, Font.BODY, "left", height=19)
    return Column(lines, justify="centre", grow=42, max_height=68)


def _colour(line: Line) -> str:
    return GOLD if line.featured else CREAM


def _beside(line: Line, terms: Text, marks: Sequence[Widget]) -> Widget:
    return Row([_titled(line.name, terms, _colour(line)), *marks], gap=2, grow=42, max_height=68)


def _count(tally: Tally, side: int) -> Widget:
    count = Label(tally.counts[side] - tally.cancelled, 21, SIDES[side], align="left")
    return Row([Icon(side_drawing(side), 12), count], gap=5)


def _best_cards(tally: Tally, side: int) -> Widget:
    """A side without all four suits has no total yet."""
    best, total = {card.suit: card for card in tally.line.telling(tally.cards[side])}, tally.counts[side]
    cells = (Painted(partial(_draw_best, side, suit, best.get(suit)), width=47, height=20) for suit in SUITS)
    label = Label(total or verbatim("–"), 19, SIDES[side] if total else MUTED, align="right", grow=1)
    return Row([Icon(side_drawing(side), 11), Widget(width=4), *cells, label], height=22)


def _progress(tally: Tally, side: int) -> Widget:
    items = (
        Icon(side_drawing(side), 11),
        Painted(partial(_draw_bar, tally, side), width=164, height=12),
        Label(tally.counts[side], 19, SIDES[side], align="right", grow=1),
        Label(verbatim(f"/{tally.goal}"), SMALL, MUTED, Font.BODY, "left", width=32),
    )
    return Row(items, height=20)


def _draw_bar(tally: Tally, side: int, canvas: Canvas, rect: FRect) -> None:
    count, goal, bar = tally.counts[side], tally.goal, rect.inflate(-10, 0)
    if tally.line.suit:
        for place in range(goal):
            at = (bar.x + (place + 0.5) * bar.width / goal, bar.centery)
            suit_in_play(canvas, tally.line.suit, at, 18, SIDES[side] if place < count else SLATE)
        return
    rounded(canvas, bar, 6, SLATE)
    if count:
        rounded(canvas, (bar.x, bar.y, max(12, bar.width * min(1, count / goal)), bar.height), 6, SIDES[side])


def _draw_best(side: int, suit: str, card: Card | None, canvas: Canvas, cell: FRect) -> None:
    rounded(canvas, cell.inflate(-3, 0), 5, SIDES[side] if card else None, None if card else SLATE, 1.5)
    suit_in_play(canvas, suit, (cell.centerx + 10 * bool(card), cell.centery), 15, INK if card else _UNCLAIMED)
    if card:
        canvas.text(card.index_text, (cell.centerx - 9, cell.centery), 17, INK, Font.BOLD, width=23)


def _draw_plate(canvas: Canvas, chip: FRect, owner: int | None, unclaimed: str) -> str:
    """Returns the colour to write on it in."""
    rounded(canvas, chip, 5, None if owner is None else SIDES[owner], unclaimed if owner is None else None, 1.5)
    return unclaimed if owner is None else INK


def _draw_holder(tally: Tally, canvas: Canvas, chip: FRect) -> None:
    """Only in outline, since the next take may move it."""
    side = leader(tally.counts)
    rounded(canvas, chip, 5, None, _UNCLAIMED if side is None else SIDES[side], 1.5)
    if side is None:
        canvas.text(verbatim("–"), chip.center, 19, _UNCLAIMED)
    else:
        side_mark(canvas, side, chip.center, 16)


def _draw_chip(tally: Tally, card: Card, canvas: Canvas, chip: FRect) -> None:
    owner = next((side for side, cards in enumerate(tally.cards) if card in cards), None)
    colour, at = _draw_plate(canvas, chip, owner, _UNCLAIMED), (chip.centerx, chip.centery - 5 * (owner is not None))
    if len({each.suit for each in tally.line.chips} - {""}) == len(tally.line.chips):
        suit_in_play(canvas, card.suit, at, 18, colour)
    else:  # their suits do not tell them apart
        canvas.text(card.index_text, at, 17, colour, width=24)
    if owner is not None:
        side_mark(canvas, owner, (chip.centerx, chip.bottom - 7), 9, INK)
