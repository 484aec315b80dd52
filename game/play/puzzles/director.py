"""Runs a puzzle: the defence and the hints are exact, and Undo stops where the puzzle begins."""

from collections.abc import Callable

from game.ai import Hint
from game.engine import Match, Move
from game.host.jobs import BackgroundJob, Thinker
from game.play.director import MatchDirector
from game.play.puzzles.perfect import perfect_hint, perfect_move
from game.play.record import Record


class PuzzleDirector(MatchDirector):
    def __init__(self, record: Record, thinker: Thinker, keep: Callable[[Record, Match], None]) -> None:
        super().__init__(record, thinker, keep)
        self._start = len(self.match.round.history)

    @property
    def can_undo(self) -> bool:
        return super().can_undo and len(self.match.round.history) > self._start

    def think_of_move(self, seat: int) -> BackgroundJob[Move]:
        return self.thinker.think(perfect_move, self.match.view(seat))

    def think_of_hint(self, seat: int) -> BackgroundJob[Hint]:
        return self.thinker.think(perfect_hint, self.match.view(seat))
