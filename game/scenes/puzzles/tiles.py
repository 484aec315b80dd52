"""What the page of puzzles is made of: a tab for each game, and a tile that pictures each puzzle."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine import Build, Round, Rules
from game.engine.position import Thing, cards_in
from game.play.puzzles.puzzle import Puzzle
from game.scenes.common.illustrations import draw_cloth, draw_fan
from game.scenes.puzzles.marks import goal, grade_row
from game.text import Message, verbatim
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of
from game.ui.ornaments import rounded, star_drawing, tag
from game.ui.theme import CREAM, DARK_BRASS, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, Font, mix
from game.ui.widgets import Column, Icon, Label, Option, Painted, PanelButton, Paragraph, Row, Stack, Widget

_WHOLE_POSITION = 320  # the least height for it; a lower picture shows only the hand
_ACROSS = 4  # table cards in a row


@dataclass(eq=False, kw_only=True)
class GameTab(Option):
    """A game's name, over a bar for each of its puzzles."""

    solved: Sequence[bool]

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        rounded(canvas, rect, 8, LIGHT_BRASS if self.chosen else NIGHT, GOLD if self.focused else SLATE, 1.5)
        colour = INK if self.chosen else GOLD if self.focused else CREAM
        canvas.text(self.label, (rect.centerx, rect.centery - 4), 20, colour, width=rect.width - 20)
        step = min(30, (rect.width - 40) / max(1, len(self.solved)))
        done, to_do = (INK, mix(LIGHT_BRASS, DARK_BRASS, 0.4)) if self.chosen else (GOLD, SLATE)
        for place, solved in enumerate(self.solved):
            x = rect.centerx + (place - len(self.solved) / 2) * step
            canvas.fill((x + 2, rect.bottom - 8, step - 4, 4), done if solved else to_do)


def puzzle_tile(
    puzzle: Puzzle, grade: int, unaided: bool | None, now: Round | None, play: Callable[[], None]
) -> Widget:
    """`unaided` is None until it is solved."""

    def paint(canvas: Canvas, box: FRect) -> None:
        draw_cloth(canvas, box)
        if now:
            canvas.layer(("puzzle", puzzle.name), box, lambda layer: _draw_position(layer, now, box), patient=True)

    face = partial(_face, puzzle, grade, unaided, Painted(paint, grow=1))
    return PanelButton(puzzle.title, play, build=face, key=puzzle.name, grow=1)


def _face(puzzle: Puzzle, grade: int, unaided: bool | None, picture: Widget, focused: bool) -> Widget:
    solved = unaided is not None
    state = goal(puzzle.lead) if not solved else Message("Solved") if unaided else Message("Solved with a hint")
    title = Paragraph(puzzle.title, 23, GOLD if focused else CREAM, Font.DISPLAY, grow=1)
    hollow = None if unaided else Icon(star_drawing(INK), 30)
    star = Stack([Icon(star_drawing(GOLD if solved else SLATE), 46), hollow])
    words = [
        Row([Column([grade_row(grade), title], grow=1), star], gap=4, height=64),
        Label(state, 16, LIGHT_BRASS if solved else MUTED, Font.BODY, "left", height=22),
    ]
    return Column([picture, Column(words, pad=(9, 7, 3, 3), height=96)], pad=(8, 8, 8, 4))


def _draw_position(canvas: Canvas, now: Round, box: FRect) -> None:
    """The other hands, the table and the mover's hand, from the top."""
    rules, hand = now.rules, now.hands[now.turn]
    if box.height < _WHOLE_POSITION:
        draw_fan(canvas, rules, hand, (box.centerx, box.centery - 2), round((box.height - 26) / TALL), box.width - 90)
        return
    others = [now.hands[(now.turn + step) % rules.players] for step in range(1, rules.players)]
    room = (box.width - 20) / len(others)
    for place, cards in enumerate(others):
        offset, width = place - (len(others) - 1) / 2, 58 if len(others) == 1 else 48
        at = box.centerx + offset * room, box.y + 62 + 22 * abs(offset)
        draw_fan(canvas, rules, cards, at, width, room - width - 14)
    _draw_table(canvas, rules, now.table, FRect(box.x + 14, box.y + 130, box.width - 28, box.height - 290))
    draw_fan(canvas, rules, hand, (box.centerx, box.bottom - 84), 84, box.width - 124)


def _draw_table(canvas: Canvas, rules: Rules, table: Sequence[Thing], box: FRect) -> None:
    rounded(canvas, box, 12, NIGHT, opacity=0.3)
    rows = math.ceil(len(table) / _ACROSS) or 1
    across = math.ceil(len(table) / rows) or 1
    width = int(min(68, (box.width - 12) / _ACROSS - 6, ((box.height - 12) / rows - 8) / TALL))
    for place, thing in enumerate(table):
        row, column = divmod(place, across)
        x = box.centerx + (column - (min(across, len(table) - row * across) - 1) / 2) * (width + 6)
        y = box.centery + (row - (rows - 1) / 2) * (width * TALL + 8)
        *under, top = cards_in([thing])
        if under:
            draw_card(canvas, face_of(rules, under[-1]), (x, y - 3), width, -9)
        draw_card(canvas, face_of(rules, top), (x, y), width)
        if isinstance(thing, Build):
            tag(canvas, verbatim(thing.value), (x, y + width * TALL / 2 - 10), 16, INK, GOLD, INK)
