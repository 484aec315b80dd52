"""The live panel: the match score, and how the sides stand on each of the game's scoring lines."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Card
from game.engine.games import Award
from game.engine.scoring import Tally, tallies
from game.play import words
from game.play.shown_round import ShownRound
from game.scenes.table.layout import PANEL
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.ornaments import divider, panel, rounded, side_mark, suit
from game.ui.theme import BRASS, GOLD, INK, MUTED, SIDES, SLATE

_LEFT, _RIGHT = PANEL.left + 20, PANEL.right - 20
_LINES_TOP = PANEL.top + 152
_UNCLAIMED = "#7C93A6"


def draw_race(canvas: Canvas, picture: ShownRound, side_names: Sequence[str], heading: str) -> None:
    key = ("race", picture.rules, picture.piles, picture.sweeps, picture.scores, tuple(side_names), heading)
    box = svg.grown((PANEL.x, PANEL.y, PANEL.width, PANEL.height), 22)
    canvas.layer(key, box, partial(_paint, picture, side_names, heading))


def _paint(picture: ShownRound, side_names: Sequence[str], heading: str, canvas: Canvas) -> None:
    panel(canvas, PANEL)
    canvas.text(heading.upper(), (PANEL.centerx, PANEL.y + 29), 16, BRASS, tracking=2.5, width=236)
    sides = len(side_names)
    for side, name in enumerate(side_names):
        column = 244 / sides
        x, colour = PANEL.x + 14 + column * (side + 0.5), SIDES[side]
        size = 54 if sides == 2 else 38
        canvas.text(str(picture.scores[side]), (x, PANEL.y + 74), size, colour, Font.BOLD, width=column - 6)
        if picture.rules.partners:
            side_mark(canvas, side, (x - 50, PANEL.y + 112), 12)
            canvas.paragraph(name, (x - 42, PANEL.y + 95, column - 20, 36), 14, colour, Font.STRONG, "centre", True)
        elif sides == 2:
            width = canvas.text(name.upper(), (x + 8, PANEL.y + 112), 16, colour, width=column - 24)
            side_mark(canvas, side, (x - width / 2 - 3, PANEL.y + 112), 12)
        else:
            side_mark(canvas, side, (x, PANEL.y + 49), 11)
            canvas.text(name.split(" ")[0] if len(name) > 8 else name, (x, PANEL.y + 108), 15, colour, width=column - 1)
    if sides == 2:
        suit(canvas, "D", (PANEL.centerx, PANEL.y + 75), 15, BRASS)
    divider(canvas, (PANEL.centerx, PANEL.y + 138), 232, "This round")
    lines = tallies(picture.rules, picture.piles, picture.sweeps)
    heights = [_height(tally) for tally in lines]
    stretch = min(1.3, (PANEL.bottom - 12 - _LINES_TOP) / sum(heights))
    y = _LINES_TOP
    for tally, height in zip(lines, heights, strict=True):
        (_chips if _by_card(tally) else _counts)(canvas, tally, y + height * stretch / 2)
        y += height * stretch


def _by_card(tally: Tally) -> bool:
    return 0 < len(tally.line.cards) <= 4


def _height(tally: Tally) -> float:
    if _by_card(tally):
        return 43
    return 50 if len(tally.counts) > 2 else 68 if tally.goal else 43


def _title(canvas: Canvas, tally: Tally, y: float, room: float) -> None:
    """On two lines, to the left of the standings."""
    worth = words.line_worth(tally.line) + " for all" * (tally.line.award is Award.AT_LEAST)
    canvas.text(tally.line.name, (_LEFT, y - 9), 19, align="left", width=room)
    canvas.text(worth, (_LEFT, y + 11), 14, MUTED, Font.BODY, "left", width=room)


def _counts(canvas: Canvas, tally: Tally, y: float) -> None:
    sides, goal = len(tally.counts), tally.goal
    if sides == 2 and not goal:
        _title(canvas, tally, y, 110)
        for side, count in enumerate(tally.counts):
            _count(canvas, side, count, _RIGHT - 106 + side * 58, y)
        return
    top = y - (22 if sides == 2 else 13)
    width = canvas.text(tally.line.name, (_LEFT, top), 19, align="left", width=120)
    note = words.line_worth(tally.line)
    if goal and sides > 2:  # among three or four, less than half can be the most
        note += " for most" if tally.line.award is Award.MOST else f" at {goal}"
    if tally.clinched is not None:
        note = f"{words.line_worth(tally.line)} won"
    colour = MUTED if tally.clinched is None else SIDES[tally.clinched]
    canvas.text(note, (_RIGHT, top), 15, colour, Font.BODY, "right", width=224 - width)
    for side, count in enumerate(tally.counts):
        if sides > 2:
            _count(canvas, side, count, _LEFT + side * 236 / sides, y + 12)
            continue
        line = y + 2 + side * 20
        side_mark(canvas, side, (_LEFT + 5, line), 11)
        _progress(canvas, tally, side, FRect(_LEFT + 16, line - 6, 146, 12))
        canvas.text(str(count), (_RIGHT - 33, line), 19, SIDES[side], align="right")
        canvas.text(f"/{goal}", (_RIGHT - 32, line), 15, MUTED, Font.BODY, "left")


def _count(canvas: Canvas, side: int, count: int, x: float, y: float) -> None:
    side_mark(canvas, side, (x + 7, y), 12)
    canvas.text(str(count), (x + 18, y), 21, SIDES[side], align="left")


def _progress(canvas: Canvas, tally: Tally, side: int, bar: FRect) -> None:
    count, goal = tally.counts[side], tally.goal
    if len(suits := {card.suit for card in tally.line.cards}) == 1:
        for place in range(goal):
            at = (bar.x + (place + 0.5) * bar.width / goal, bar.centery)
            suit(canvas, min(suits), at, 18, SIDES[side] if place < count else SLATE)
        return
    rounded(canvas, bar, 6, SLATE)
    if count:
        rounded(canvas, (bar.x, bar.y, max(12, bar.width * min(1, count / goal)), bar.height), 6, SIDES[side])


def _chips(canvas: Canvas, tally: Tally, y: float) -> None:
    cards = tally.line.cards
    width = 66 if len(cards) == 1 else 28
    _title(canvas, tally, y, 228 - len(cards) * (width + 4))
    for place, card in enumerate(cards):
        _chip(canvas, tally, card, FRect(_RIGHT + 4 - (len(cards) - place) * (width + 4), y - 17, width, 34))


def _chip(canvas: Canvas, tally: Tally, card: Card, chip: FRect) -> None:
    owner = next((side for side, cards in enumerate(tally.cards) if card in cards), None)
    alone = len(tally.line.cards) == 1
    colour = INK if owner is not None else GOLD if alone else _UNCLAIMED
    rounded(canvas, chip, 5, None if owner is None else SIDES[owner], colour if owner is None else None, 1.5)
    if alone:
        canvas.text(card.name, (chip.centerx + 6 * (owner is not None), chip.centery), 21, colour, width=48)
    else:
        suit(canvas, card.suit, (chip.centerx, chip.centery - 5 * (owner is not None)), 18, colour)
    if owner is not None:
        side_mark(canvas, owner, (chip.x + 9, chip.centery) if alone else (chip.centerx, chip.bottom - 7), 9, INK)
