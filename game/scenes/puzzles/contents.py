"""Every puzzle, a row for each game."""

from dataclasses import dataclass
from functools import partial

from game.engine.games import GAMES
from game.play.puzzles.book import PuzzleBook
from game.play.puzzles.puzzle import Puzzle
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Page, row
from game.scenes.puzzles.marks import draw_grade, goal
from game.scenes.puzzles.table import PuzzleTable
from game.ui.actions import Device
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.lettering import Font
from game.ui.old_widgets import Button
from game.ui.ornaments import focus_ring, panel, rounded, star_drawing
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, SLATE, WIDTH

_TOP, _DOWN, _TALL = 164, 98, 86


@dataclass(eq=False)
class _Tile(Button):
    grade: int
    unaided: bool | None = None  # None until it is solved

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect, solved = self.rect, self.unaided is not None
        left, room = rect.x + 18, rect.width - 84
        panel(canvas, rect, "plain", GOLD if focused else BRASS, 12)
        draw_grade(canvas, self.grade, (left, rect.y + 17), room)
        canvas.text(self.label, (left, rect.y + 43), 23, GOLD if focused else CREAM, Font.DISPLAY, "left", width=room)
        state = self.caption if not solved else "Solved" if self.unaided else "Solved with a hint"
        canvas.text(state, (left, rect.y + 69), 16, LIGHT_BRASS if solved else MUTED, Font.BODY, "left", width=room)
        at = (rect.right - 36, rect.centery)
        canvas.picture(star_drawing(GOLD if solved else SLATE), at, 46)
        if not self.unaided:
            canvas.picture(star_drawing(INK), at, 30)
        if focused and inputs.device is not Device.MOUSE:
            focus_ring(canvas, rect)


class Puzzles(Page):
    heading = "Puzzles"

    def __init__(self, app: GameApp, book: PuzzleBook | None = None) -> None:
        super().__init__(app)
        self.book = book = book or PuzzleBook(app.saves)
        for fault in book.faults:
            app.notices.tell(fault)  # type: ignore[arg-type, unused-ignore]
        self._tiles: dict[str, _Tile] = {}
        for number, puzzles in enumerate(book.chapters.values()):
            places = row((270, _TOP + _DOWN * number, 1266, _TALL), len(puzzles), 14)
            for rect, puzzle in zip(places, puzzles, strict=True):
                play = partial(self._play, puzzle)
                self._tiles[puzzle.name] = _Tile(
                    rect, puzzle.title, play, book.grade(puzzle), caption=goal(puzzle.lead)
                )
        first = book.next_unsolved()
        self.focus.set([*self._tiles.values(), self.back_button()], self._tiles[first.name] if first else None)
        self.resume()

    def resume(self) -> None:
        solved = self.book.solved()
        for name, tile in self._tiles.items():
            tile.unaided = solved.get(name)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        terms = "The stock is empty and both hands are open. Reach the best score against a perfect defence."
        canvas.text(terms, (WIDTH / 2, 132), 20, CREAM, Font.BODY, width=1300)
        solved = {name for name, tile in self._tiles.items() if tile.unaided is not None}
        panel(canvas, (1300, 40, 236, 52), "plain", cut=10)
        canvas.picture(star_drawing(GOLD), (1330, 65), 28)
        canvas.text(f"{len(solved)} of {len(self._tiles)} solved", (1436, 66), 21, width=168)
        for number, (game, puzzles) in enumerate(self.book.chapters.items()):
            y = _TOP + _DOWN * number + _TALL / 2
            canvas.text(GAMES[game].title, (66, y - 11), 30, LIGHT_BRASS, Font.DISPLAY, "left", width=188)
            for bar, puzzle in zip(row((66, y + 17, 180, 6), len(puzzles), 5), puzzles, strict=True):
                rounded(canvas, bar, 3, GOLD if puzzle.name in solved else INK)

    def _play(self, puzzle: Puzzle) -> None:
        self.open(PuzzleTable(self.app, self.book, puzzle))
