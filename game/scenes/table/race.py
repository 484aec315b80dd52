"""The live panel: the match score, and how the sides stand on each of the game's scoring lines."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Card
from game.engine.scoring import Tally
from game.play.parties import Party
from game.play.shown_round import ShownRound
from game.scenes.table.layout import PANEL
from game.text import Message, Text, verbatim
from game.ui.canvas import Canvas
from game.ui.lettering import suit_drawing
from game.ui.ornaments import rounded, side_drawing, side_mark, suit
from game.ui.theme import BRASS, GOLD, INK, MUTED, SIDES, SLATE, Font
from game.ui.widgets import Area, Cached, Column, Divider, Icon, Label, Painted, Panel, Paragraph, Row, SideName, Widget

_UNCLAIMED = "#7C93A6"


def race_panel(shown: ShownRound, sides: Sequence[Party], heading: Text) -> Widget:
    key = ("race", shown.rules, shown.tallies, shown.scores, tuple(sides), heading)
    return Area(PANEL, Cached(key, partial(_panel, shown, sides, heading)))


def _panel(shown: ShownRound, sides: Sequence[Party], heading: Text) -> Widget:
    scores = [
        _side(side, party, score, len(sides))
        for side, (party, score) in enumerate(zip(sides, shown.scores, strict=True))
    ]
    if len(sides) == 2:
        scores.insert(1, Column([Icon(suit_drawing("D", BRASS), 15, height=66)], width=0))
    lines = [_line(tally) for tally in shown.tallies]
    items = (
        Label.capitals(heading, 16, tracking=2.5, height=24),
        Row(scores, justify="spread", width=260, height=87),
        Divider(Message("This round"), height=20),
        Column(lines, pad=(0, 4, 0, 0), grow=1),
    )
    return Panel(items, pad=(18, 17, 16, 12))


def _side(side: int, party: Party, score: int, sides: int) -> Widget:
    colour, mark = SIDES[side], Icon(side_drawing(side), 12, height=16)
    name = Paragraph(party.name, 15 if sides == 3 else 14, colour, Font.STRONG, "centre", height=36)
    if sides > 2:  # a long name takes room from short ones
        return Column([mark, Label(score, 38, colour, Font.BOLD, height=35), name], min_width=216 / sides)
    if len(party.others) + party.you > 1:
        return Column(
            [Label(score, 54, colour, Font.BOLD, height=51), Row([mark, name], gap=4, justify="centre")], grow=1
        )
    return Column(
        [Label(score, 54, colour, Font.BOLD, height=62), SideName(side, party.name.upper(), 16, height=18)], grow=1
    )


def _line(tally: Tally) -> Widget:
    """Its `grow` is the height that it needs."""
    line, sides = tally.line, len(tally.counts)
    name = Label(line.name, 19, align="left", height=22)
    if line.chips or (sides == 2 and not tally.goal):
        title = Column([name, Label(line.terms, 14, MUTED, Font.BODY, "left", height=18)], justify="centre", grow=1)
        width = 38 + 10 * len(line.chips[0].index_text) if len(line.chips) == 1 else 28
        chips = [Painted(partial(_draw_chip, tally, card), width=width, height=34) for card in line.chips]
        return Row([title, *(chips or (_count(*each, width=52) for each in enumerate(tally.counts)))], gap=4, grow=43)
    note = Label(tally.note, 15, MUTED if tally.clinched is None else SIDES[tally.clinched], Font.BODY, "right")
    top = Row([name, note], gap=8, justify="spread", height=25)
    if sides > 2:
        counts = Row((_count(*each, width=232 / sides) for each in enumerate(tally.counts)), height=25)
        return Column([top, counts], justify="centre", grow=50)
    return Column([top, _progress(tally, 0), _progress(tally, 1)], justify="centre", grow=68)


def _count(side: int, count: int, width: float) -> Widget:
    return Row([Icon(side_drawing(side), 12), Label(count, 21, SIDES[side], align="left")], gap=5, width=width)


def _progress(tally: Tally, side: int) -> Widget:
    items = (
        Icon(side_drawing(side), 11),
        Painted(partial(_draw_bar, tally, side), width=156, height=12),
        Label(tally.counts[side], 19, SIDES[side], align="right", grow=1),
        Label(verbatim(f"/{tally.goal}"), 15, MUTED, Font.BODY, "left", width=32),
    )
    return Row(items, height=20)


def _draw_bar(tally: Tally, side: int, canvas: Canvas, rect: FRect) -> None:
    count, goal, bar = tally.counts[side], tally.goal, rect.inflate(-10, 0)
    if tally.line.suit:
        for place in range(goal):
            at = (bar.x + (place + 0.5) * bar.width / goal, bar.centery)
            suit(canvas, tally.line.suit, at, 18, SIDES[side] if place < count else SLATE)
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
        canvas.text(card.name, (chip.centerx + 6 * taken, chip.centery), 21, colour, width=chip.width - 16)
    elif len({each.suit for each in tally.line.chips} - {""}) == len(tally.line.chips):
        suit(canvas, card.suit, (chip.centerx, chip.centery - 5 * taken), 18, colour)
    else:  # their suits do not tell them apart
        canvas.text(card.index_text, (chip.centerx, chip.centery - 5 * taken), 17, colour, width=24)
    if owner is not None:
        side_mark(canvas, owner, (chip.x + 9, chip.centery) if alone else (chip.centerx, chip.bottom - 7), 9, INK)
