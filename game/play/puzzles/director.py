"""Runs a puzzle: the defence and the hints are exact, Undo stops where it begins, and a losing move is caught."""

from collections.abc import Callable
from dataclasses import replace

from game.ai import Hint
from game.engine import Match, Move
from game.host.jobs import BackgroundJob, Thinker
from game.play.director import MatchDirector
from game.play.puzzles.perfect import Slip, perfect_hint, perfect_move, slip
from game.play.record import Record


class PuzzleDirector(MatchDirector):
    def __init__(self, record: Record, thinker: Thinker, keep: Callable[[Record, Match], None]) -> None:
        super().__init__(record, thinker, keep)
        self._start = len(self.match.round.history)
        self.slip: Slip | None = None  # the defence waits until this is cleared
        self._lost_at: int | None = None  # the losing move's place in the round
        self._judging: BackgroundJob[Slip | None] | None = None

    @property
    def judging(self) -> bool:
        return self._judging is not None

    @property
    def losing_move(self) -> int | None:
        """Which of the player's own moves it was, counted from 0."""
        return None if self._lost_at is None else (self._lost_at - self._start) // self.match.rules.players

    @property
    def can_undo(self) -> bool:
        return super().can_undo and len(self.match.round.history) > self._start

    def update(self) -> None:
        if self._judging and self._judging.done():
            self.slip, self._judging = self._judging.result(), None
            if self.slip:
                self._lost_at = len(self.match.round.history) - 1
        super().update()

    def take_back_slip(self) -> None:
        """Unlike Undo, this works after the round's last card too."""
        self.go_on()
        self.in_grace = False
        (played,) = self.record.rounds
        record = replace(self.record, rounds=(replace(played, moves=played.moves[: self._lost_at]),))
        self._commit(record, record.replay())
        self.rewind(self.match)

    def stop_thinking(self) -> None:
        super().stop_thinking()
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def think_of_move(self, seat: int) -> BackgroundJob[Move]:
        return self.thinker.think(perfect_move, self.match)

    def think_of_hint(self, seat: int) -> BackgroundJob[Hint]:
        return self.thinker.think(perfect_hint, self.match)

    def _play(self, move: Move, grace: bool = False) -> None:
        if self.awaited is not None:
            before = self.match
            super()._play(move, grace)
            if self._lost_at is None:
                self._judging = self.thinker.think(slip, before, move)
        elif not self.judging and not self.slip:
            super()._play(move)

    def _commit(self, record: Record, match: Match) -> None:
        if self._lost_at is not None and len(match.round.history) <= self._lost_at:
            self.slip = self._lost_at = None
        super()._commit(record, match)
