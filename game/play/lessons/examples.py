"""The rule book's pictures. An example never says whether its move is allowed: the engine does."""

from dataclasses import dataclass

from game.engine import Card, IllegalMoveError, Move, Position, Rules, check, parse_move, parse_position
from game.engine.checking import Outcome
from game.engine.position import Kind
from game.play import words

Display = tuple[tuple[Card, str], ...]
"""Cards in a row, each over its label."""


@dataclass(frozen=True)
class Example:
    position: Position
    move: Move
    outcome: Outcome | None  # None if the move is refused
    verdict: str
    unwise: bool = False

    @classmethod
    def of(cls, rules: Rules, table: str, hand: str, move: str) -> "Example":
        """From the engine's notation."""
        position, made = parse_position(rules, table, hand), parse_move(move)
        try:
            outcome = check(position, made)
        except IllegalMoveError as error:
            return cls(position, made, None, f"Not allowed. {error.reason}")
        return cls(position, made, outcome, _verdict(rules, made, outcome))

    @property
    def good(self) -> bool:
        return self.outcome is not None and not self.unwise

    def says(self, allowed: str, refused: str) -> str:
        """Whichever sentence is true of it."""
        return allowed if self.outcome else refused


def _verdict(rules: Rules, move: Move, outcome: Outcome) -> str:
    promise = words.promise(rules, move, outcome)
    if move.kind is Kind.TRAIL:
        return promise
    return f"{words.sums(outcome)}  ·  {'takes ' + promise if move.kind is Kind.TAKE else promise.lower()}"
