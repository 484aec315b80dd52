"""What a mode may add to the way that a table scores."""

from collections.abc import Callable, Sequence

from game.engine import Card, Move, Outcome, Position, Rules, check
from game.engine.events import Taken
from game.play.director import ModeEvent
from game.play.sensible import sensible_moves
from game.play.shown_round import ShownRound
from game.text import BLANK, Text
from game.ui.cards import Face, face_of
from game.ui.motion import Steps
from game.ui.sprite import CardSprite
from game.ui.widgets import Widget

Sounder = Callable[[str, int], None]
"""Plays an effect at a step of its scale, unless the table is being hurried."""


class Scoring:
    """By itself it adds nothing to the race for points."""

    @property
    def counting(self) -> bool:
        """Whether the near hand is to make way for a count."""
        return False

    def panel(self) -> Widget | None:
        """In place of the race panel."""
        return None

    def face(self, rules: Rules, card: Card, held: bool) -> Face:
        return face_of(rules, card, held)

    def tag(self, card: Card) -> Text:
        """For the foot of a card that has no points to show there."""
        return BLANK

    def moves(self, position: Position, card: Card) -> tuple[Move, ...]:
        """Those to offer for a card, best first."""
        return sensible_moves(position, card)

    def outcome(self, position: Position, move: Move) -> Outcome:
        """Of a legal move, with its groups as they will be counted."""
        return check(position, move)

    def foretell(self, shown: ShownRound, position: Position, move: Move) -> Text:
        """What a legal move would have besides its points."""
        return BLANK

    def count(self, event: Taken, sprites: Sequence[CardSprite], sound: Sounder) -> Steps:
        """Before the cards are gathered. The played one is first."""
        yield from ()

    def act(self, event: ModeEvent, sound: Sounder) -> Steps:
        yield from ()
