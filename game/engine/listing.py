"""Listing legal moves, lazily: a crowded table has millions."""

from collections.abc import Iterator

from game.engine.cards import Card
from game.engine.checking import trail_refusal
from game.engine.position import Move, Position


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move once, in an order that depends on the position alone."""
    for card in position.hand:
        yield from takes(position, card)
        if not trail_refusal(position, card):
            yield Move.trail(card)
        yield from builds(position, card)


def takes(position: Position, card: Card) -> Iterator[Move]:
    """The legal takes of one card; for each of its values, those with the fewest groups first."""
    seen = set()
    for things in position.rules.game.taking.takes(position, card):
        move = Move.take(card, things)
        if move not in seen:
            seen.add(move)
            yield move


def builds(position: Position, card: Card) -> Iterator[Move]:
    """The legal builds of one card."""
    return position.rules.game.building.builds(position, card)
