"""The games, and the puzzles of the one that is chosen."""

import math
from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.engine.games import Game
from game.play.families import by_family
from game.play.puzzles.book import GRADES, PuzzleBook
from game.play.puzzles.puzzle import Puzzle
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Page
from game.scenes.puzzles.mode import BookPuzzleMode
from game.scenes.puzzles.tiles import GameTab, puzzle_tile
from game.scenes.table.scene import TableScene
from game.text import Message, counted
from game.ui.actions import Action, Input, Press
from game.ui.focus import Focus
from game.ui.ornaments import star_drawing
from game.ui.paging import Paging
from game.ui.theme import GOLD, Font
from game.ui.widgets import Column, Control, Divider, Icon, Label, Panel, Paragraph, Row, Stack, Widget


class _ContentsFocus(Focus):
    def toward(self, start: Control, action: Action) -> Control:
        """Whoever comes to the list of games finds the chosen one, and so does not change it by passing."""
        found = super().toward(start, action)
        if isinstance(found, GameTab) and not isinstance(start, GameTab):
            return next(each for each in self.controls if isinstance(each, GameTab) and each.chosen)
        return found


class Puzzles(Page):
    heading = Message("Puzzles")
    body = FRect(56, 116, 1488, 734)

    def __init__(self, app: GameApp, book: PuzzleBook | None = None) -> None:
        super().__init__(app)
        self.focus = _ContentsFocus(app.audio)
        self.book = book = book or PuzzleBook(app.saves)
        self._games = {name: puzzles[0].rules.game for name, puzzles in book.chapters.items()}
        self.chapter = ""
        self._told = 0  # how many of the book's faults
        first = book.next_unsolved()
        self._show(first.rules.game.name if first else next(iter(self._games), ""))
        if first:
            self.focus.move_to(first.name)

    @property
    def game(self) -> Game | None:
        return self._games.get(self.chapter)

    def state(self) -> object:
        return self.chapter

    def resume(self) -> None:
        """At the puzzle that was played last, which need not be the one that was opened."""
        super().resume()
        if last := self.book.last_played:
            self._show(last.rules.game.name)
            self.focus.move_to(last.name)

    def paging(self) -> Paging | None:
        names = list(self._games)
        return Paging(names.index(self.chapter), len(names) - 1, lambda n: self._leaf_to(names[n])) if names else None

    def handle(self, given: Input) -> None:
        super().handle(given)
        # The arrows change the game as they go; a mouse that only passes over one does not.
        if given in (Press(Action.UP), Press(Action.DOWN)) and isinstance(self.focus.current, GameTab):
            self.focus.current.press(None)

    def corner(self) -> Widget:
        puzzles, solved = self.book.puzzles, self.book.solved()
        count = sum(puzzle.name in solved for puzzle in puzzles)
        words = Label(counted("{n} of {total} solved", "{n} of {total} solved", count, total=len(puzzles)), 21, grow=1)
        tally = Row([Icon(star_drawing(GOLD), 28), words], gap=8, height=52)
        plate = Panel([tally], finish="plain", cut=10, pad=(16, 0), min_width=236, max_width=400)
        return Stack([plate], pad=(0, 0, 8, 0))  # in line with the puzzles

    def content(self) -> Widget:
        if self.game is None:
            return Widget()
        solved = self.book.solved()
        terms = Message("The stock is empty and every hand is open. Reach the best score against a perfect defence.")
        title = Label.heading(self.game.title, 36, align="left", max_width=420)
        top = Row([title, Paragraph(terms, 19, font=Font.BODY, align="right", grow=1)], gap=24, height=54, pad=(4, 0))
        return Row([self._list(solved), Column([top, self._tiles(solved)], gap=8, grow=1)], gap=20)

    def _leaf_to(self, chapter: str) -> None:
        self._show(chapter)
        self.focus.move_to(self.game)

    def _show(self, chapter: str) -> None:
        self.chapter = chapter
        for puzzle in tuple(self.book.chapters.get(chapter, ())):
            self.book.position(puzzle)
        for fault in self.book.faults[self._told :]:
            self.app.notices.tell(fault)
        self._told = len(self.book.faults)

    def _list(self, solved: Mapping[str, bool]) -> Widget:
        entries: list[Widget] = []
        for family, games in by_family(self._games.values()).items():
            entries.append(Divider(family, height=24))
            for game in games:
                done = [puzzle.name in solved for puzzle in self.book.chapters[game.name]]
                show, chosen = partial(self._show, game.name), game.name == self.chapter
                entries.append(GameTab(game.title, show, key=game, chosen=chosen, solved=done, grow=1, max_height=56))
        return Panel(entries, gap=4, pad=(16, 12, 16, 16), width=300)

    def _tiles(self, solved: Mapping[str, bool]) -> Widget:
        """A column for each grade."""
        puzzles = self.book.chapters[self.chapter]
        rows = math.ceil(len(puzzles) / len(GRADES))
        tiles = [
            puzzle_tile(
                puzzle,
                self.book.grade(puzzle),
                solved.get(puzzle.name),
                self.book.position(puzzle),
                partial(self._play, puzzle),
            )
            for puzzle in puzzles
        ]
        columns = (Column(tiles[first : first + rows], gap=14, grow=1) for first in range(0, len(tiles), rows or 1))
        return Row(columns, gap=14, grow=1)

    def _play(self, puzzle: Puzzle) -> None:
        self.open(TableScene(BookPuzzleMode(self.app, self.book, puzzle)))
