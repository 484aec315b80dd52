"""The live panel: the score, and how the sides stand on each of the game's scoring lines."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.engine import Card
from game.engine.scoring import Tally
from game.play.parties import Party
from game.scenes.table.live_score import LiveScore
from game.text import Message, Text, verbatim
from game.ui.canvas import Canvas
from game.ui.lettering import suit_drawing
from game.ui.ornaments import rounded, side_drawing, side_mark, suit_in_play
from game.ui.theme import BRASS, GOLD, INK, MUTED, SIDES, SLATE, Font
from game.ui.widgets import Area, Cached, Column, Divider, Icon, Label, Painted, Panel, Paragraph, Rounded, Row, Widget

_UNCLAIMED = "#7C93A6"
_SMALL = 16  # no text here is smaller
_NAME_WIDTH = 104  # a longer one takes two lines
_ROOMY = 600  # a panel of this height has larger numbers


def race_panel(score: LiveScore, sides: Sequence[Party], heading: Text, box: FRect) -> Widget:
    shown, roomy = score.shown_round, box.height >= _ROOMY
    tallies = shown.tallies
    items = (
        Paragraph(heading.upper(), _SMALL, BRASS, Font.STRONG, "centre"),
        *(_side_by_side if len(sides) == 2 else _one_under_another)(score, sides, roomy),
        Cached(("race", shown.rules, tallies), lambda: Column(map(_line, tallies)), grow=1),
    )
    return Area(box, Panel(items, gap=4 * roomy, pad=(16, 16, 16, 12)))


def _side_by_side(score: LiveScore, sides: Sequence[Party], roomy: bool) -> Iterator[Widget]:
    banked = score.shown_round.banked
    left, right = (_number(score, side, 68 if roomy else 50, grow=1) for side in (0, 1))
    yield Row([left, Icon(suit_drawing("D", BRASS), 15), right], height=62 if roomy else 44)
    names = (
        Row([Icon(side_drawing(side), 12), _name(side, party, 17 if roomy else _SMALL)], gap=5, justify="centre")
        for side, party in enumerate(sides)
    )
    yield Row((Column([name], justify="centre", grow=1) for name in names), gap=10)
    if any(banked) and roomy:
        yield Row(Label(Message("{points} banked", points=each), _SMALL, MUTED, Font.BODY, grow=1) for each in banked)
    this_round = Label.capitals(Message("This round"), _SMALL, tracking=1, grow=1)
    yield Row([_share(score, 0), this_round, _share(score, 1)], gap=6, height=36 if roomy else 26)


def _one_under_another(score: LiveScore, sides: Sequence[Party], roomy: bool) -> Iterator[Widget]:
    banked, rows = score.shown_round.banked, []
    for side, party in enumerate(sides):
        items = (
            Icon(side_drawing(side), 12),
            Row([_name(side, party, _SMALL)], grow=1),
            Label(banked[side], _SMALL, MUTED, Font.BODY) if any(banked) else None,
            _share(score, side),
            _number(score, side, 34 if roomy else 27),
        )
        rows.append(Row(items, gap=5, min_height=38 if roomy else 28))
    yield Column(rows)
    yield Row([Divider(grow=1), Label.capitals(Message("This round"), _SMALL), Divider(grow=1)], gap=8, height=24)


def _name(side: int, party: Party, size: float) -> Widget:
    return Paragraph(party.name, size, SIDES[side], Font.STRONG, max_width=_NAME_WIDTH)


def _number(score: LiveScore, side: int, size: float, grow: float = 0) -> Widget:
    zoom = partial(score.zoom, side)
    number = Label(score.shown[side], size, SIDES[side], Font.BOLD, zoom=zoom, grow=grow, min_width=40, height=28)
    score.numbers[side] = number
    return number


def _share(score: LiveScore, side: int) -> Widget:
    """What this round has added."""
    points = score.shown[side] - score.shown_round.banked[side]
    label = Label(verbatim(f"+{points}"), 17, INK if points else MUTED, Font.BOLD, height=24)
    return Rounded([label], pad=(6, 0), radius=12, fill=SIDES[side] if points else SLATE, min_width=38, height=24)


def _line(tally: Tally) -> Widget:
    """Its `grow` is the height that it needs."""
    line, sides = tally.line, len(tally.counts)
    name = Label(line.name, 19, align="left", height=21)
    if line.chips or (sides == 2 and not tally.goal):
        terms = Label(line.terms, _SMALL, MUTED, Font.BODY, "left", height=19)
        width = 34 + 10 * len(line.chips[0].index_text) if len(line.chips) == 1 else 28
        chips = [Painted(partial(_draw_chip, tally, card), width=width, height=34) for card in line.chips]
        marks = chips or (_count(*each, width=52) for each in enumerate(tally.counts))
        return Row([Column([name, terms], justify="centre", grow=1), *marks], gap=4, grow=42, max_height=68)
    note = Label(tally.note, _SMALL, MUTED if tally.clinched is None else SIDES[tally.clinched], Font.BODY, "right")
    top = Row([name, note], gap=8, justify="spread", height=22)
    if sides > 2:
        counts = Row((_count(*each, width=232 / sides) for each in enumerate(tally.counts)), height=23)
        return Column([top, counts], justify="centre", grow=47, max_height=76)
    return Column([top, _progress(tally, 0), _progress(tally, 1)], justify="centre", grow=64)


def _count(side: int, count: int, width: float) -> Widget:
    return Row([Icon(side_drawing(side), 12), Label(count, 21, SIDES[side], align="left")], gap=5, width=width)


def _progress(tally: Tally, side: int) -> Widget:
    items = (
        Icon(side_drawing(side), 11),
        Painted(partial(_draw_bar, tally, side), width=164, height=12),
        Label(tally.counts[side], 19, SIDES[side], align="right", grow=1),
        Label(verbatim(f"/{tally.goal}"), _SMALL, MUTED, Font.BODY, "left", width=32),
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


def _draw_chip(tally: Tally, card: Card, canvas: Canvas, chip: FRect) -> None:
    owner = next((side for side, cards in enumerate(tally.cards) if card in cards), None)
    alone, taken = len(tally.line.chips) == 1, owner is not None
    colour = INK if taken else GOLD if alone else _UNCLAIMED
    rounded(canvas, chip, 5, None if owner is None else SIDES[owner], None if taken else colour, 1.5)
    if alone:
        canvas.text(card.name, (chip.centerx + 6 * taken, chip.centery), 21, colour, width=chip.width - 14)
    elif len({each.suit for each in tally.line.chips} - {""}) == len(tally.line.chips):
        suit_in_play(canvas, card.suit, (chip.centerx, chip.centery - 5 * taken), 18, colour)
    else:  # their suits do not tell them apart
        canvas.text(card.index_text, (chip.centerx, chip.centery - 5 * taken), 17, colour, width=24)
    if owner is not None:
        side_mark(canvas, owner, (chip.x + 9, chip.centery) if alone else (chip.centerx, chip.bottom - 7), 9, INK)
