"""What to offer for a card at a table where takes are paid, and what a build is likely to be worth."""

from dataclasses import replace
from itertools import islice

from game.engine import Card, Kind, Move, check, is_legal
from game.engine.cards import without
from game.engine.listing import takes
from game.engine.position import cards_in
from game.play.sensible import sensible_moves
from game.play.train.sitting import Sitting

_MOST_PRICED = 120  # a preview has to fit in a frame


def best_paid_first(sitting: Sitting, card: Card) -> tuple[Move, ...]:
    """Its sensible moves, with the takes in the order of their pay. A smaller take is among them if it pays most."""
    usual = sensible_moves(sitting.position, card)
    full = [move for move in usual if move.kind is Kind.TAKE]
    pays = {move: sitting.price(move).pay for move in (*full, *islice(takes(sitting.position, card), _MOST_PRICED))}
    ranked = sorted(pays, key=lambda move: -pays[move])
    offered = (move for place, move in enumerate(ranked) if not place or move in full)
    return (*offered, *(move for move in usual if move.kind is not Kind.TAKE))


def build_worth(sitting: Sitting, move: Move) -> int:
    """What the build would pay if it were taken by itself at the next turn, from a table that has been topped up."""
    position = sitting.position
    outcome = check(position, move)
    others = (card for card in position.rules.pack if card not in (*position.hand, *cards_in(position.table)))
    table = (*outcome.table, *islice(others, max(0, sitting.top_up - len(outcome.table))))
    later = replace(position, table=table, hand=without(position.hand, move.card))
    taking = (Move.take(card, [move.card, *move.targets]) for card in later.hand)
    return max((sitting.price(take, later).pay for take in taking if is_legal(later, take)), default=0)
