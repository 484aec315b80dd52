"""A move being put together: a hand card, the table cards picked for it, and the moves that they make."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from game.engine import Build, Card, IllegalMoveError, Move, Position, check
from game.engine.advice import build_values
from game.engine.position import Kind, Table, Thing, cards_in
from game.play.sensible import sensible_moves
from game.text import BLANK, Text, joined


@dataclass(frozen=True)
class Offer:
    """The moves of one kind that exactly these cards make. With none, why not: briefly, and in full."""

    moves: tuple[Move, ...] = ()
    brief: Text = BLANK
    reason: Text = BLANK


@dataclass(frozen=True)
class Selection:
    position: Position
    card: Card | None = None
    things: Table = ()
    listing: Callable[[Position, Card], tuple[Move, ...]] = sensible_moves  # what a card offers with nothing picked

    def of_card(self, card: Card | None) -> "Selection":
        """With nothing picked."""
        return replace(self, card=card, things=())

    def at(self, position: Position) -> "Selection":
        """As much of it as is still there in a new position."""
        things = tuple(thing for thing in self.things if thing in position.table)
        return Selection(position, self.card if self.card in position.hand else None, things, self.listing)

    def of_move(self, move: Move) -> "Selection":
        things = tuple(thing for thing in self.position.table if cards_in([thing])[0] in move.targets)
        return replace(self, card=move.card, things=things)

    def toggling(self, thing: Thing) -> "Selection":
        others = tuple(each for each in self.things if each != thing)
        return replace(self, things=others if thing in self.things else (*others, thing))

    def with_card(self, card: Card) -> "Selection":
        """Table cards that were picked for another card stay only if they suit this one too."""
        if card == self.card:
            return self
        other = replace(self, card=card)
        return other if self.card is None or other.moves else replace(other, things=())

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """What table cards may be picked for, in this game."""
        return (Kind.TAKE, Kind.BUILD) if self.position.rules.game.building.has_builds else (Kind.TAKE,)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Those of the picked cards, or with none picked the card's sensible ones. Best first."""
        if self.card is None:
            return ()
        if self.things:
            return tuple(move for kind in self.kinds for move in self.offer(kind).moves)
        return self.listing(self.position, self.card)

    @property
    def refusal(self) -> Text:
        """Why the picked cards make no move. Either a take or a build may have been meant."""
        return joined(". ", dict.fromkeys(self.offer(kind).reason for kind in self.kinds))

    def offer(self, kind: Kind) -> Offer:
        if (card := self.card) is None:
            return Offer()
        if kind is Kind.BUILD:
            values = build_values(self.position, card, self.things) or [self._likely_value(card)]
            moves = tuple(Move.build(value, card, self.things) for value in values)
        else:
            moves = (Move.take(card, self.things) if kind is Kind.TAKE else Move.trail(card),)
        try:
            check(self.position, moves[0])
        except IllegalMoveError as error:
            return Offer((), error.brief, error.reason)
        return Offer(moves)

    def _likely_value(self, card: Card) -> int:
        """The value that the player probably has in mind, so that the refusal is about that one."""
        position = self.position
        if any_hand := build_values(replace(position, hand=position.rules.pack), card, self.things):
            return any_hand[-1]
        things = (card, *self.things)
        total = sum(each.value if isinstance(each, Build) else min(position.values(each), default=0) for each in things)
        held = [value for each in position.hand if each != card for value in position.hand_values(each)]
        return max(held) if total > 2 * position.rules.highest_value and held else total
