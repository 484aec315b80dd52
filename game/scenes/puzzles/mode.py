"""A puzzle at the table, and the count that settles it."""

from collections.abc import Iterable
from dataclasses import replace

from pygame import FRect

from game.engine import Match
from game.host.jobs import BackgroundJob
from game.play import seating
from game.play.puzzles.book import PuzzleBook, home_of
from game.play.puzzles.director import PuzzleDirector
from game.play.puzzles.perfect import first_slip
from game.play.puzzles.puzzle import Puzzle, lead_in
from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.puzzles.marks import goal, grade_row
from game.scenes.table.modes import PracticeMode
from game.scenes.table.score_sheet import ScoreSheet, Way
from game.text import BLANK, Message, Text, counted, joined
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.motion import spring
from game.ui.ornaments import headline
from game.ui.particles import Particles
from game.ui.theme import CREAM, GOLD, MUTED, Font
from game.ui.widgets import Anchor, Label, Painted, Panel, Stack, Tool, Widget

_SLIPS = (
    Message("It slipped away with your first move."),
    Message("It slipped away with your second move."),
    Message("It slipped away with your third move."),
    Message("It slipped away with your fourth move."),
)


class PuzzleMode(PracticeMode):
    way_back = Message("All puzzles")

    def __init__(self, app: GameApp, book: PuzzleBook, puzzle: Puzzle, hinted: bool = False) -> None:
        room = decor_at(app, app.tour.library.venue(home_of(puzzle.rules.game.name)))
        record = puzzle.record(seating.person(app.saves.profile))
        super().__init__(app, record, replace(room, title=puzzle.title), PuzzleDirector)
        self.book, self.puzzle, self._hinted = book, puzzle, hinted
        self.heading = Message("Points")

    def keep(self, record: Record, match: Match) -> None:
        self._hinted = self._hinted or record.hints > 0
        if not match.in_round and lead_in(match) >= self.puzzle.lead:
            self.book.mark_solved(self.puzzle, unaided=not self._hinted)

    def again(self) -> None:
        self.switch_to(PuzzleMode(self.app, self.book, self.puzzle, self._hinted))

    def round_over(self) -> None:
        self.table.open(PuzzleScoreSheet(self))

    def corner(self) -> Iterable[Widget]:
        yield from super().corner()
        yield Tool(Message("Start again"), self.again, shortcut=Action.RESTART, min_width=176)

    def widgets(self) -> Iterable[Widget]:
        tabletop = self.table.tabletop
        taker = tabletop.shown_round.last_to_take
        last = (
            Message("Nobody has taken yet")
            if taker is None
            else Message("Last to take: {name}", name=tabletop.seats[taker].name)
        )
        items = (
            grade_row(self.book.grade(self.puzzle)),
            Label(goal(self.puzzle.lead), 30, GOLD, Font.DISPLAY, "left", height=43),
            Label(Message("against a perfect defence"), 17, MUTED, Font.BODY, "left"),
            Label(last, 17, CREAM, Font.BODY, "left", height=26),
        )
        yield Anchor(
            "topright", (1288, 84), Panel(items, pad=(24, 18, 24, 11), line=GOLD, min_width=358, max_width=388)
        )


class PuzzleScoreSheet(ScoreSheet):
    def __init__(self, mode: PuzzleMode) -> None:
        app, puzzle = mode.app, mode.puzzle
        self.lead = lead_in(mode.director.match)
        self.solved = self.lead >= puzzle.lead
        self._confetti = Particles()
        self._settled_for: float | None = None
        self._slip: BackgroundJob[int | None] | None = None
        ways, told = [Way(mode.way_back, mode.table.close, Action.BACK)], [_finish(self.lead)]
        if not self.solved:
            ways.insert(0, Way(Message("Try again"), mode.again, Action.RESTART))
            told.append(_best(puzzle.lead))
            self._slip = app.thinker.think(first_slip, puzzle.turns_in(mode.director.record))
        elif following := mode.book.next_unsolved(puzzle):
            ways.insert(0, Way(Message("Next puzzle"), lambda: mode.switch_to(PuzzleMode(app, mode.book, following))))
            told.append(Message("Nobody could do better."))
        else:
            told += Message("Nobody could do better."), Message("That is every puzzle in the book.")
        super().__init__(mode.table, puzzle.title, joined(" ", told), ways)

    @property
    def moving(self) -> bool:
        return super().moving or self._confetti.moving or (self._settled_for or 0) < 0.4

    def leave(self) -> None:
        if self._slip:
            self._slip.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._slip and self._slip.done():
            slip, self._slip = self._slip.result(), None
            self.standing = joined(" ", [self.standing, *(() if slip is None else _SLIPS[slip : slip + 1])])
        if self.settled and self._settled_for is None:
            self._settled_for = 0
            self.app.audio.play("win" if self.solved else "lose")
            self.heading = BLANK if self.solved else Message("Not quite")
            self.refresh()
            for x in (480, 1120) if self.solved else ():
                self._confetti.burst((x, 120), 70, 1000)
        if self._settled_for is not None:
            self._settled_for += seconds
        self._confetti.update(seconds * 0.6)

    def build(self) -> Widget:
        return Stack([super().build(), Painted(self._draw_cheer)])

    def _draw_cheer(self, canvas: Canvas, _: FRect) -> None:
        if self.solved and self._settled_for is not None:
            zoom, box = spring(self._settled_for / 0.4) if canvas.options.lively else 1, self.panel.rect
            canvas.stamp(headline(canvas, Message("Solved!").upper(), 68), (box.centerx, box.y + 52), zoom)
        self._confetti.draw(canvas)


def _finish(lead: int) -> Text:
    if lead > 0:
        return counted("You finished {n} point ahead.", "You finished {n} points ahead.", lead)
    if lead < 0:
        return counted("You finished {n} point behind.", "You finished {n} points behind.", -lead)
    return Message("You finished in a tie.")


def _best(lead: int) -> Text:
    if lead > 0:
        return counted("At best you finish {n} point ahead.", "At best you finish {n} points ahead.", lead)
    if lead < 0:
        return counted("At best you finish {n} point behind.", "At best you finish {n} points behind.", -lead)
    return Message("At best you finish in a tie.")
