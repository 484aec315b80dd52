"""Runs a match: commands in, the engine and the computer's players between, events out."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from game.ai import Hint, choose, hint
from game.engine import IllegalMoveError, Match, Move, shuffled
from game.engine.events import Clinched, Event, Laid, Swept, seen_by
from game.host.jobs import BackgroundJob, Thinker
from game.play.record import Record, RoundRecord
from game.text import Message, Text


@dataclass(frozen=True)
class Play:
    move: Move
    grace: bool = False  # whether it can be taken back free, until something hidden has been shown


@dataclass(frozen=True)
class Deal:
    """Begin the next round."""


@dataclass(frozen=True)
class Undo:
    """Free in a move's grace; otherwise back to the last turn of a person, and noted."""


@dataclass(frozen=True)
class AskHint:
    pass


@dataclass(frozen=True)
class Concede:
    side: int


Command = Play | Deal | Undo | AskHint | Concede


@dataclass(frozen=True)
class Refused:
    reason: Text


@dataclass(frozen=True)
class Rewound:
    """Moves were taken back, and the events before this one no longer hold."""


@dataclass(frozen=True)
class Conceded:
    side: int


@dataclass(frozen=True)
class ModeEvent:
    """Something that happens in only one mode, which acts it out in its turn."""


News = Event | ModeEvent | Refused | Hint | Rewound | Conceded


class Director:
    """A match, and the queue of its news for a table. By itself it shows whatever it is handed."""

    def __init__(self, match: Match, people: tuple[int, ...], watched: tuple[int, ...]) -> None:
        """`watched` is the seats whose hands may be seen."""
        self.match, self.people, self.watched = match, people, watched
        self.commands: deque[Command] = deque()
        self.events: deque[News] = deque()
        self.decided = False  # nobody will move again
        self.holding = False  # all that follows the last move waits for `go_on`
        self.in_grace = False  # the last move can be taken back free
        self._withheld: list[Event | ModeEvent] = []

    @property
    def to_move(self) -> int | None:
        return self.match.round.turn if self.match.in_round and not self.decided else None

    @property
    def awaited(self) -> int | None:
        """The person whose move it is."""
        return self.to_move if self.to_move in self.people else None

    def publish(self, match: Match, events: Iterable[Event | ModeEvent]) -> None:
        self.match = match
        self.events.extend(each if isinstance(each, ModeEvent) else seen_by(self.watched, each) for each in events)

    def publish_move(self, match: Match, events: Sequence[Event | ModeEvent], grace: bool) -> None:
        """With `grace`, only the move itself is shown until `go_on`."""
        own = takewhile(lambda event: not grace or isinstance(event, Swept | Clinched), events[1:])
        shown = [events[0], *own]
        self.in_grace, self._withheld = grace, list(events[len(shown) :])
        self.publish(match, shown)
        self.holding = grace and (bool(self._withheld) or self.awaited is None)

    def go_on(self) -> None:
        """End the pause after a person's move."""
        self.in_grace = self.in_grace and not self._withheld
        self.publish(self.match, self._withheld)
        self.holding, self._withheld = False, []

    def rewind(self, match: Match) -> None:
        self.match = match
        self.in_grace, self.holding, self._withheld = False, False, []
        self.events.clear()
        self.events.append(Rewound())

    def update(self) -> None:
        pass

    def forget_hint(self) -> None:
        pass

    def stop_thinking(self) -> None:
        pass


class MatchDirector(Director):
    """Plays a record on. It never waits: not for an animation, and not for a thinker."""

    def __init__(self, record: Record, thinker: Thinker, keep: Callable[[Record, Match], None]) -> None:
        setup = record.setup
        super().__init__(
            record.replay(), setup.people, tuple(range(len(setup.seats))) if setup.open_hands else setup.people
        )
        self.record, self.decided = record, record.decided(self.match)
        self.thinker = thinker
        self.forces = True  # whether a last card with one move will be played for its holder
        self._keep = keep
        self._move: BackgroundJob[Move] | None = None
        self._hint: BackgroundJob[Hint] | None = None

    @property
    def undo_offered(self) -> bool:
        """Among several people, taking a move back would show a hand to the wrong one."""
        return len(self.people) == 1 or self.record.setup.open_hands

    @property
    def last_mover(self) -> int | None:
        """The person whose move an undo would take back."""
        place = self._last_own_move() if self.record.rounds else None
        return None if place is None else self.match.round.history[place].seat

    @property
    def can_undo(self) -> bool:
        return self.in_grace or (self.undo_offered and self.to_move is not None and self._last_own_move() is not None)

    def update(self) -> None:
        while self.commands:
            self._obey(self.commands.popleft())
        if self._hint and self._hint.done():
            self.events.append(self._hint.result())
            self._commit(replace(self.record, hints=self.record.hints + 1), self.match)
        if (turn := self.to_move) is not None and self.awaited is None:
            if self._move is None:
                self._move = self.think_of_move(turn)
            if self._move.done() and not self.holding:
                self._play(self._move.result())

    def publish_move(self, match: Match, events: Sequence[Event | ModeEvent], grace: bool) -> None:
        """Behind curtains, cards that are dealt or drawn tell nobody anything, so the grace goes on through them."""
        super().publish_move(match, events, grace)
        if grace and not self.undo_offered:
            self.holding = self._gives_away(events)
            if not self.holding:
                self.publish(match, self._withheld)
                self._withheld = []

    def go_on(self) -> None:
        super().go_on()
        self.in_grace = self.in_grace and (self.undo_offered or self.awaited is None)

    def spend(self, seconds: float) -> None:
        """Of the clock. It is kept with the next change, or by `keep`."""
        self.record = replace(self.record, spent=max(0.0, self.record.spent) + seconds)

    def keep(self) -> None:
        self._keep(self.record, self.match)

    def think_of_move(self, seat: int) -> BackgroundJob[Move]:
        sitter, seed = self.record.setup.seats[seat], thinking_seed(self.record, self.match)
        return self.thinker.think(choose, self.match.view(seat), sitter.level, seed, sitter.style)

    def think_of_hint(self, seat: int) -> BackgroundJob[Hint]:
        return self.thinker.think(hint, self.match.view(seat), thinking_seed(self.record, self.match))

    def forget_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
        self._hint = None

    def stop_thinking(self) -> None:
        for job in (self._move, self._hint):
            if job and not job.done():
                job.cancel()
        self._move = self._hint = None

    def _obey(self, command: Command) -> None:
        match command:
            case _ if self.decided:
                pass
            case Play(move, grace) if self.awaited is not None and not self.holding:
                try:
                    self._play(move, grace)
                except IllegalMoveError as error:
                    self.events.append(Refused(error.reason))
            case Play():
                self.events.append(Refused(Message("It is not your turn")))
            case Deal() if not self.match.in_round:
                deck = shuffled(self.match.rules, self.record.seed, self.match.round_number + 1)
                match, events = self.match.deal(deck)
                self._commit(replace(self.record, rounds=(*self.record.rounds, RoundRecord(deck))), match)
                self.publish(match, events)
            case Undo() if self.can_undo:
                *earlier, last = self.record.rounds
                last = replace(last, moves=last.moves[: self._last_own_move()])
                record = replace(self.record, rounds=(*earlier, last), undos=self.record.undos + (not self.in_grace))
                self._commit(record, record.replay())
                self.rewind(self.match)
            case AskHint() if (seat := self.awaited) is not None and not self._hint:
                self._hint = self.think_of_hint(seat)
            case Concede(side):
                self.go_on()
                self._commit(replace(self.record, conceded=side), self.match)
                self.events.append(Conceded(side))

    def _play(self, move: Move, grace: bool = False) -> None:
        match, events = self.match.play(move)
        self._commit(self.record.with_move(move), match)
        self.publish_move(match, events, grace and not self.decided)  # a decided match has been counted already

    def _gives_away(self, events: Sequence[Event | ModeEvent]) -> bool:
        """Whether what follows a move shows anything that is hidden, before the next curtain is lifted.

        A last card does either way: it plays itself, or its curtain says that it has a choice.
        """
        if (seat := self.awaited) is None:
            return True
        last_card = self.forces and len(self.match.round.hands[seat]) == 1
        return last_card or any(isinstance(event, Laid) for event in events)

    def _commit(self, record: Record, match: Match) -> None:
        self.stop_thinking()
        self.record, self.match, self.decided = record, match, record.decided(match)
        self.keep()

    def _last_own_move(self) -> int | None:
        return max(
            (place for place, turn in enumerate(self.match.round.history) if turn.seat in self.people), default=None
        )


def thinking_seed(record: Record, match: Match) -> int:
    """The same at the same move, so that a match replays and a review agrees with the hint."""
    return (record.thinking_seed * 1000 + match.round_number) * 100 + len(match.round.history)
