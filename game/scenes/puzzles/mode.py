"""A puzzle at the table, and the count that settles it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import Match
from game.play import seating, words
from game.play.puzzles.book import PuzzleBook, home_of
from game.play.puzzles.director import PuzzleDirector
from game.play.puzzles.perfect import Slip
from game.play.puzzles.puzzle import Puzzle, lead_in
from game.play.record import Record, RoundRecord
from game.play.tour.library import face_of
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.common.dialogues import Question
from game.scenes.puzzles.marks import goal, grade_row
from game.scenes.table.layout import OVER_HEADS
from game.scenes.table.modes import PracticeMode
from game.scenes.table.score_sheet import ScoreSheet, Way
from game.text import BLANK, Message, Text, counted, joined
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.motion import spring
from game.ui.ornaments import headline
from game.ui.particles import Particles
from game.ui.theme import CREAM, GOLD, MUTED, Font
from game.ui.widgets import Anchor, Area, Column, Label, Painted, Panel, Row, Stack, Tool, Widget
from game.venues.venue import Opponent, Venue

_UNBEATABLE = Message("Nobody could do better.")
_SLIPS = (
    Message("It slipped away with your first move."),
    Message("It slipped away with your second move."),
    Message("It slipped away with your third move."),
    Message("It slipped away with your fourth move."),
)


class PuzzleMode(PracticeMode):
    director: PuzzleDirector

    def __init__(self, app: GameApp, puzzle: Puzzle, record: Record, venue: Venue | None, hinted: bool) -> None:
        super().__init__(app, record, replace(decor_at(app, venue), title=puzzle.title), PuzzleDirector)
        self.puzzle, self._hinted = puzzle, hinted
        self._count_due = False
        self.heading = Message("Points")

    @property
    def moving(self) -> bool:
        return super().moving or self.director.judging or self.director.slip is not None or self._count_due

    def keep(self, record: Record, match: Match) -> None:
        self._hinted = self._hinted or record.hints > 0
        if not match.in_round and lead_in(match) >= self.puzzle.lead:
            self.mark_solved()

    def mark_solved(self) -> None:
        raise NotImplementedError

    def caption(self) -> Widget:
        """Above the goal."""
        raise NotImplementedError

    def sequel(self) -> Way | Text | None:
        """Once it is solved: where to go on to, or why there is nowhere."""
        return None

    def round_over(self) -> None:
        self._count_due = True  # the last card may itself be the losing move

    def update(self, seconds: float) -> None:
        super().update(seconds)
        director, table = self.director, self.table
        if not (director.judging or table.animator.busy or table.due):
            if director.slip:
                table.due = partial(self._point_out, director.slip)
            elif self._count_due:
                self._count_due, table.due = False, partial(table.open, PuzzleScoreSheet(self))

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
        alone = len(self.layout.across) == 1
        terms = Message("against a perfect defence") if alone else Message("The other three play perfectly")
        items = (
            self.caption(),
            Label(goal(self.puzzle.lead), 30, GOLD, Font.DISPLAY, "left", height=43 if alone else 36),
            Label(terms, 17, MUTED, Font.BODY, "left"),
            Label(last, 17, CREAM, Font.BODY, "left", height=26),
        )
        if alone:
            card = Panel(items, pad=(24, 18, 24, 11), line=GOLD, min_width=358, max_width=388)
            yield Anchor("topright", (1288, 84), card)
        else:
            halves = Row([Column(items[:2], grow=1), Column(items[2:], justify="centre", grow=1)], gap=16)
            yield Area(OVER_HEADS, Panel([halves], pad=(24, 11, 20, 7), cut=12, line=GOLD))

    def _point_out(self, slip: Slip) -> None:
        self.director.slip = None
        now = self.director.match.round
        turn = now.history[-1]
        move = Message("{sentence}.", sentence=words.told(now.rules, self.table.tabletop.seats[turn.seat], turn))
        told = joined(" ", (move, slip.why, _left(slip.lead)))
        answers = (Message("Take it back"), self._take_back), (Message("Play on"), None)
        self.table.open(Question(self.app, Message("That move loses the puzzle"), told, answers))

    def _take_back(self) -> None:
        self._count_due = False
        self.director.take_back_slip()


class BookPuzzleMode(PuzzleMode):
    way_back = Message("All puzzles")

    def __init__(self, app: GameApp, book: PuzzleBook, puzzle: Puzzle, hinted: bool = False) -> None:
        venue = app.tour.library.venue(puzzle.venue or home_of(puzzle.rules.game.name))
        super().__init__(app, puzzle, puzzle.record(seating.person(app.saves.profile)), venue, hinted)
        self.book, book.last_played = book, puzzle

    def mark_solved(self) -> None:
        self.book.mark_solved(self.puzzle, unaided=not self._hinted)

    def again(self) -> None:
        self.switch_to(BookPuzzleMode(self.app, self.book, self.puzzle, self._hinted))

    def caption(self) -> Widget:
        return grade_row(self.book.grade(self.puzzle))

    def sequel(self) -> Way | Text:
        if following := self.book.next_unsolved(self.puzzle):
            return Way(Message("Next puzzle"), lambda: self.switch_to(BookPuzzleMode(self.app, self.book, following)))
        return Message("That is every puzzle in the book.")


class VenuePuzzleMode(PuzzleMode):
    """Its setter defends it, and hints cost nothing."""

    way_back = Message("Back to the room")

    def __init__(self, app: GameApp, venue: Venue, setter: Opponent) -> None:
        given = venue.story.puzzles[setter.challenge.after]
        start = RoundRecord(given.deck, given.moves)
        puzzle = Puzzle(given.id, given.title, given.rules, start, given.lead, given.idea)
        record = puzzle.record(seating.person(app.saves.profile))
        mover, master = record.setup.seats
        seats = mover, replace(master, name=setter.name, face=face_of(venue, setter))
        super().__init__(app, puzzle, replace(record, setup=replace(record.setup, seats=seats)), venue, hinted=False)
        self._venue, self._setter = venue, setter

    def mark_solved(self) -> None:
        self.app.tour.mark_done(self._venue, self.puzzle.name)

    def again(self) -> None:
        self.switch_to(VenuePuzzleMode(self.app, self._venue, self._setter))

    def caption(self) -> Widget:
        return Label.capitals(Message("Hints are free"), align="left", height=24)


class PuzzleScoreSheet(ScoreSheet):
    def __init__(self, mode: PuzzleMode) -> None:
        puzzle = mode.puzzle
        self.lead = lead_in(mode.director.match)
        self.solved = self.lead >= puzzle.lead
        self._confetti = Particles()
        self._settled_for: float | None = None
        ways = [Way(mode.way_back, mode.table.close, Action.BACK)]
        told: list[Text] = (
            [Message("The idea: {idea}", idea=puzzle.idea)] if puzzle.idea else [_finish(self.lead), _UNBEATABLE]
        )
        if not self.solved:
            ways.insert(0, Way(Message("Try again"), mode.again, Action.RESTART))
            slipped = mode.director.losing_move
            told = [_finish(self.lead), _best(puzzle.lead), *(() if slipped is None else _SLIPS[slipped : slipped + 1])]
        elif isinstance(sequel := mode.sequel(), Way):
            ways.insert(0, sequel)
        elif sequel:
            told.append(sequel)
        super().__init__(mode.table, puzzle.title, joined(" ", told), ways)

    @property
    def moving(self) -> bool:
        return super().moving or self._confetti.moving or (self._settled_for or 0) < 0.4

    def update(self, seconds: float) -> None:
        super().update(seconds)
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


def _left(lead: int) -> Text:
    if lead > 0:
        return counted("Now you can finish only {n} point ahead.", "Now you can finish only {n} points ahead.", lead)
    if lead < 0:
        return counted("Now you finish at least {n} point behind.", "Now you finish at least {n} points behind.", -lead)
    return Message("Now a tie is the best you can do.")
