"""A puzzle at the table, and the count that settles it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import Match
from game.engine.scoring import score_round
from game.host.jobs import BackgroundJob
from game.play import seating
from game.play.puzzles.book import PuzzleBook
from game.play.puzzles.director import PuzzleDirector
from game.play.puzzles.perfect import first_slip
from game.play.puzzles.puzzle import Puzzle, lead_in
from game.play.puzzles.rooms import home_of
from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.common.old_tools import Tool
from game.scenes.puzzles.marks import draw_grade, goal, margin
from game.scenes.review.aside import AsideTable
from game.scenes.table.score_sheet import ScoreSheet
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import spring
from game.ui.ornaments import headline, panel
from game.ui.particles import Particles
from game.ui.scene import Scene
from game.ui.theme import CREAM, GOLD, MUTED

_GOAL = FRect(930, 84, 358, 140)
_ORDINALS = ("first", "second", "third", "fourth")


class PuzzleTable(AsideTable):
    way_back = "All puzzles"

    def __init__(self, app: GameApp, book: PuzzleBook, puzzle: Puzzle, hinted: bool = False) -> None:
        record = puzzle.record(seating.person(app.saves.profile))
        room = decor_at(app, app.tour.library.venue(home_of(puzzle.rules.game.name)))
        super().__init__(app, record, replace(room, title=puzzle.title))
        self.director = PuzzleDirector(record, app.thinker, self.keep)
        self.book, self.puzzle, self._hinted = book, puzzle, hinted
        self.tabletop.heading = "Points"
        restart = Tool(FRect(24, 152, 176, 50), "Start again", self.again, shortcut=Action.RESTART)
        self.picker.others = (*self.picker.others, restart)

    def keep(self, record: Record, match: Match) -> None:
        self._hinted = self._hinted or record.hints > 0
        if not match.in_round and lead_in(match) >= self.puzzle.lead:
            self.book.mark_solved(self.puzzle, unaided=not self._hinted)

    def again(self) -> None:
        self.app.stack.replace(self, PuzzleTable(self.app, self.book, self.puzzle, self._hinted))

    def move_on(self, puzzle: Puzzle) -> None:
        self.app.stack.replace(self, PuzzleTable(self.app, self.book, puzzle))

    def score(self) -> Scene:
        return PuzzleScoreSheet(self)

    def update(self, seconds: float) -> None:
        # A puzzle has no match, so the panel's big numbers are the round's points as they stand.
        picture = self.tabletop.shown_round
        picture.scores = score_round(picture.rules, picture.piles, picture.sweeps, (0, 0)).points
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box, table = _GOAL, self.tabletop
        panel(canvas, box, line=GOLD)
        left, room = box.x + 24, box.width - 48
        draw_grade(canvas, self.book.grade(self.puzzle), (left, box.y + 28), room)
        canvas.text(goal(self.puzzle.lead), (left, box.y + 62), 30, GOLD, Font.DISPLAY, "left", width=room)
        canvas.text("against a perfect defence", (left, box.y + 90), 17, MUTED, Font.BODY, "left", width=room)
        taker = table.shown_round.last_to_take
        last = "Nobody has taken yet" if taker is None else f"Last to take: {table.names[taker]}"
        canvas.text(last, (left, box.y + 116), 17, CREAM, Font.BODY, "left", width=room)


class PuzzleScoreSheet(ScoreSheet):
    def __init__(self, table: PuzzleTable) -> None:
        app, puzzle = table.app, table.puzzle
        super().__init__(app, table.director.match, table.tabletop)
        self.heading = puzzle.title
        self.lead = lead_in(table.director.match)
        self.solved = self.lead >= puzzle.lead
        self._puzzle_table = table
        self._confetti = Particles()
        self._settled_for: float | None = None
        self._slip: BackgroundJob[int | None] | None = None
        leave = (table.way_back, table.close, Action.BACK)
        if not self.solved:
            self.offer(("Try again", table.again, Action.RESTART), leave)
            self._slip = app.thinker.think(first_slip, puzzle.turns_in(table.director.record))
        elif following := table.book.next_unsolved(puzzle):
            self.offer(("Next puzzle", partial(table.move_on, following), None), leave)
        else:
            self.offer(leave)

    @property
    def moving(self) -> bool:
        return super().moving or self._confetti.moving or (self._settled_for or 0) < 0.4

    def back(self) -> None:
        self._puzzle_table.close()

    def leave(self) -> None:
        if self._slip:
            self._slip.cancel()

    def standing(self) -> str:
        finish = f"You finished {margin(self.lead)}"
        if self.solved:
            everything = "" if self._puzzle_table.book.next_unsolved() else " That is every puzzle in the book."
            return f"{finish}, and nobody could do better.{everything}"
        slip = self._slip.result() if self._slip and self._slip.done() else None
        where = "" if slip is None else f" It slipped away with your {_ORDINALS[slip]} move."
        return f"{finish}; at best you finish {margin(self._puzzle_table.puzzle.lead)}.{where}"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.settled and self._settled_for is None:
            self._settled_for = 0
            self.app.audio.play("win" if self.solved else "lose")
            self.heading = "" if self.solved else "Not quite"
            for x in (480, 1120) if self.solved else ():
                self._confetti.burst((x, 120), 70, 1000)
        if self._settled_for is not None:
            self._settled_for += seconds
        self._confetti.update(seconds * 0.6)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.solved and self._settled_for is not None:
            zoom = spring(self._settled_for / 0.4) if canvas.options.lively else 1
            canvas.stamp(headline(canvas, "SOLVED!", 68), (self.box.centerx, self.box.y + 52), zoom)
        self._confetti.draw(canvas)
