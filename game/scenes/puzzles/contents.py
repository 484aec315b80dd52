"""Every puzzle, a row for each game."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from game.play.puzzles.book import PuzzleBook
from game.play.puzzles.puzzle import Puzzle
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Page
from game.scenes.puzzles.marks import goal, grade_row
from game.scenes.puzzles.mode import PuzzleMode
from game.scenes.table.scene import TableScene
from game.text import Message, Text, counted
from game.ui.ornaments import star_drawing
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, MUTED, SLATE, Font
from game.ui.widgets import Column, Icon, Label, Panel, PanelButton, Paragraph, Rounded, Row, Stack, Widget


class Puzzles(Page):
    heading = Message("Puzzles")
    body = FRect(66, 112, 1470, 726)

    def __init__(self, app: GameApp, book: PuzzleBook | None = None) -> None:
        super().__init__(app)
        self.book = book = book or PuzzleBook(app.saves)
        for fault in book.faults:
            app.notices.tell(fault)
        if first := book.next_unsolved():
            self.focus.move_to(first.name)

    def corner(self) -> Widget:
        puzzles, solved = self.book.puzzles, self.book.solved()
        count = sum(puzzle.name in solved for puzzle in puzzles)
        words = Label(counted("{n} of {total} solved", "{n} of {total} solved", count, total=len(puzzles)), 21, grow=1)
        tally = Row([Icon(star_drawing(GOLD), 28), words], gap=8, height=52)
        plate = Panel([tally], finish="plain", cut=10, pad=(16, 0), min_width=236, max_width=400)
        return Stack([plate], pad=(0, 0, 16, 0))  # in line with the puzzles

    def content(self) -> Widget:
        terms = Message("The stock is empty and both hands are open. Reach the best score against a perfect defence.")
        solved = self.book.solved()
        rows = [self._row(puzzles, solved) for puzzles in self.book.chapters.values()]
        table = Column(rows, gap=12, grow=1, max_height=98 * len(rows))
        return Column([Label(terms, 20, font=Font.BODY, height=40), table], gap=12)

    def _row(self, puzzles: Sequence[Puzzle], solved: Mapping[str, bool]) -> Widget:
        title = Paragraph(puzzles[0].rules.game.title, 30, LIGHT_BRASS, Font.DISPLAY, height=56)
        bars = (Rounded([], radius=3, fill=GOLD if each.name in solved else INK, grow=1) for each in puzzles)
        game = Column([title, Row(bars, gap=5, height=6, pad=(0, 0, 10, 0))], pad=(0, 4), width=190)
        return Row([game, *(self._button(each, solved.get(each.name)) for each in puzzles)], gap=14, grow=1)

    def _button(self, puzzle: Puzzle, unaided: bool | None) -> Widget:
        title = self.app.options.worded_for(puzzle.rules.game, puzzle.title)
        face = partial(_face, puzzle, title, self.book.grade(puzzle), unaided)
        return PanelButton(puzzle.title, partial(self._play, puzzle), build=face, key=puzzle.name, grow=1)

    def _play(self, puzzle: Puzzle) -> None:
        self.open(TableScene(PuzzleMode(self.app, self.book, puzzle)))


def _face(puzzle: Puzzle, title: Text, grade: int, unaided: bool | None, focused: bool) -> Widget:
    """`unaided` is None until it is solved."""
    solved = unaided is not None
    state = goal(puzzle.lead) if not solved else Message("Solved") if unaided else Message("Solved with a hint")
    words = [
        grade_row(grade),
        Paragraph(title, 23, GOLD if focused else CREAM, Font.DISPLAY, grow=2.15),
        Label(state, 16, LIGHT_BRASS if solved else MUTED, Font.BODY, "left", grow=1),
    ]
    hollow = None if unaided else Icon(star_drawing(INK), 30)
    star = Stack([Icon(star_drawing(GOLD if solved else SLATE), 46), hollow])
    return Row([Column(words, grow=1), star], gap=4, pad=(18, 8, 13, 8))
