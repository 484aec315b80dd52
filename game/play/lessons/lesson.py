"""A lesson, and one go at it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine import IllegalMoveError, Match, Move, Rules, check
from game.engine.events import Dealt, Event, Laid, seen_by
from game.engine.position import Kind, cards_in
from game.play import words
from game.play.shown_round import ShownRound
from game.text import BLANK, Message, Text

PUPIL = 0


class Technique(StrEnum):
    """A way to make a move with the controls, which a step may teach."""

    PLAY = "play"  # one press on the hand card
    PREVIEW = "preview"  # look at each card's move first
    PICK = "pick"  # pick the table cards
    CHIP = "chip"  # choose among the card's moves
    BUILD = "build"  # a drag onto a card, or the build key
    TRAIL = "trail"  # a drag to the cloth, or the trail key


@dataclass(frozen=True)
class LessonStep:
    first: tuple[Move, ...]  # the other seats', before she speaks
    say: Text
    move: Move
    why: Text  # what any other legal move is told
    slips: Mapping[Move, Text]  # those that have a reason of their own
    point: bool  # whether an arrow leads the way from the start
    how: Technique | None


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Text
    venue: str
    start: Match
    steps: tuple[LessonStep, ...]
    done: Text
    basic: bool  # one of the first course, not the introduction to another game
    take_back: bool  # whether it ends by telling how a slip is taken back

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def teacher(self) -> int:
        """Her seat, which is opposite the pupil's."""
        return self.rules.players // 2


class Attempt:
    """The match moves on only by the step's own move, so that the teacher's words always fit the table."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.match = lesson.start
        self.steps_done = 0

    @property
    def step(self) -> LessonStep | None:
        """None once the lesson is over."""
        return next(iter(self.lesson.steps[self.steps_done :]), None)

    def begin(self) -> tuple[ShownRound, list[Event]]:
        """The bare table, and the events that lead from it to the first step."""
        now, shown_round = self.match.round, ShownRound.of(self.match, (PUPIL,))
        table = cards_in(now.table)
        stock = shown_round.stock + len(table) + sum(map(len, now.hands))
        dealt = [seen_by((PUPIL,), Dealt(seat, hand)) for seat, hand in enumerate(now.hands)]
        bare = replace(shown_round, hands=[[] for _ in now.hands], table=(), stock=stock, deal=0)
        return bare, [*dealt, *([Laid(table)] if table else []), *self._teach()]

    def objection(self, move: Move) -> Text:
        """Why this is not the move; empty if it is."""
        step = self.step
        if step is None:
            return Message("The lesson is over")
        try:
            check(self.match.round.position, move)
        except IllegalMoveError as error:
            return error.reason
        wanted, rules = step.move, self.match.rules
        if move == wanted:
            return BLANK
        if move in step.slips:
            return step.slips[move]
        if move.kind is wanted.kind is Kind.TAKE and move.card == wanted.card and {*move.targets} < {*wanted.targets}:
            missed = words.named((card for card in wanted.targets if card not in move.targets), rules)
            return Message(
                "That is allowed, but your {card} can take {missed} as well.",
                card=rules.card_name(move.card),
                missed=missed,
            )
        return step.why

    def play(self, move: Move) -> list[Event]:
        """The pupil's move and the answers to it. Any other than the step's raises `IllegalMoveError`."""
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        self.steps_done += 1
        return self._make(move) + self._teach()

    def _teach(self) -> list[Event]:
        return [event for move in (self.step.first if self.step else ()) for event in self._make(move)]

    def _make(self, move: Move) -> list[Event]:
        self.match, events = self.match.play(move)
        return [seen_by((PUPIL,), event) for event in events]
