"""A move being put together: the cards picked so far, and what Take, Build and Trail would do with them."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.engine import Build, Card, IllegalMoveError, Move, Outcome, Position, check
from game.engine.advice import build_values, richest_take, takeable
from game.engine.position import Kind, Table, Thing, cards_in
from game.play import words
from game.text import BLANK, Message, Text, any_of


@dataclass(frozen=True)
class Offer:
    """What one of the three buttons would do. With no moves, why it cannot: briefly, and in full."""

    caption: Text
    moves: tuple[Move, ...] = ()
    reason: Text = BLANK


_NO_CARD = Offer(Message("Pick a hand card"), reason=Message("Pick a card from your hand first"))


@dataclass(frozen=True)
class Selection:
    position: Position
    card: Card | None = None
    things: Table = ()

    @property
    def begun(self) -> bool:
        return bool(self.card or self.things)

    def at(self, position: Position) -> "Selection":
        """As much of it as is still there in a new position."""
        things = tuple(thing for thing in self.things if thing in position.table)
        return Selection(position, self.card if self.card in position.hand else None, things)

    def of_move(self, move: Move) -> "Selection":
        things = tuple(thing for thing in self.position.table if cards_in([thing])[0] in move.targets)
        return Selection(self.position, move.card, things)

    def cleared(self) -> "Selection":
        return Selection(self.position)

    def toggling(self, thing: Thing) -> "Selection":
        others = tuple(each for each in self.things if each != thing)
        return replace(self, things=others if thing in self.things else (*others, thing))

    def picking(self, card: Card) -> "Selection":
        """Once picks the card, again selects its richest take, and a third time puts everything back."""
        if card != self.card:
            other = replace(self, card=card)
            # Table cards that were picked for the last card stay only if they suit this one too.
            return other if self.card is None or other.outcome else replace(other, things=())
        richest = richest_take(self.position, card)
        return self.of_move(richest) if richest and richest not in self.take.moves else self.cleared()

    def offer(self, kind: Kind) -> Offer:
        return {Kind.TAKE: self.take, Kind.BUILD: self.build, Kind.TRAIL: self.trail}[kind]

    @cached_property
    def takeable(self) -> set[Thing]:
        return takeable(self.position, self.card) if self.card else set()

    @cached_property
    def take(self) -> Offer:
        if self.card is None:
            return _NO_CARD
        if not self.things and not self.takeable:
            return Offer(
                Message("Nothing to take"), reason=Message("{card} cannot take anything now", card=self.card.name)
            )
        return self._offer(Move.take(self.card, self.things))

    @cached_property
    def build(self) -> Offer:
        if self.card is None:
            return _NO_CARD
        values = build_values(self.position, self.card, self.things) or [self._likely_value(self.card)]
        moves = tuple(Move.build(value, self.card, self.things) for value in values)
        if len(moves) == 1:
            return self._offer(moves[0])
        if len(values) < 4:
            return Offer(Message("Choose {values}", values=any_of(values)), moves)
        return Offer(Message("Choose {least} to {most}", least=values[0], most=values[-1]), moves)

    @cached_property
    def trail(self) -> Offer:
        return self._offer(Move.trail(self.card)) if self.card else _NO_CARD

    @cached_property
    def outcome(self) -> Outcome | None:
        """That of the take, or failing one, of the first build."""
        moves = self.take.moves + self.build.moves
        return check(self.position, moves[0]) if moves else None

    @cached_property
    def sums(self) -> Text:
        return words.sums(self.outcome) if self.outcome else words.plain_sum(self.position, self.things)

    def _offer(self, move: Move) -> Offer:
        try:
            return Offer(words.promise(self.position.rules, move, check(self.position, move)), (move,))
        except IllegalMoveError as error:
            return Offer(error.brief, reason=error.reason)

    def _likely_value(self, card: Card) -> int:
        """The value that the player probably has in mind, so that the refusal is about that one."""
        rules = self.position.rules
        if any_hand := build_values(replace(self.position, hand=rules.pack), card, self.things):
            return any_hand[-1]
        things = (card, *self.things)
        total = sum(
            thing.value if isinstance(thing, Build) else min(self.position.values(thing), default=0) for thing in things
        )
        held = [value for each in self.position.hand if each != card for value in self.position.hand_values(each)]
        return max(held) if total > 2 * rules.highest_value and held else total
