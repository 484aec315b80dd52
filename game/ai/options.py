"""The legal moves worth a look, each with what it leaves. They come from the engine, so they are never illegal."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.ai.ledger import POINT
from game.ai.model import Model, Step
from game.engine import Move, PlayerView, Position, check, is_legal
from game.engine.advice import richest_take
from game.engine.cards import without
from game.engine.checking import Outcome
from game.engine.listing import builds, takes
from game.engine.position import Kind

_PER_CARD = 60  # takes, and as many builds


class Option(NamedTuple):
    move: Move
    outcome: Outcome
    step: Step


def option(model: Model, view: PlayerView, move: Move) -> Option:
    """Raises `IllegalMoveError` unless the move is legal."""
    outcome, ledger = check(view.position, move), model.ledger
    taken = (move.card, *move.targets) if move.kind is Kind.TAKE else ()
    worth = sum(map(ledger.worth, taken)) + outcome.sweep * POINT * view.rules.sweep_points
    gain = ledger.gain(taken) + outcome.sweep * ledger.sweep
    return Option(move, outcome, (worth, gain, model.spread(outcome.table), model.hand(without(view.hand, move.card))))


def options(model: Model, view: PlayerView) -> list[Option]:
    """One of each set of moves that come to the same."""
    found = (option(model, view, move) for move in _moves(model, view.position))
    return list({each.step: each for each in found}.values())


def _moves(model: Model, position: Position) -> Iterator[Move]:
    for card in position.hand:
        listed = list(islice(takes(position, card), _PER_CARD))
        yield from listed
        if len(listed) == _PER_CARD and (richest := richest_take(position, card, model.ledger.worth)):
            yield richest
        if is_legal(position, trail := Move.trail(card)):
            yield trail
        yield from islice(builds(position, card), _PER_CARD)


def cards_against(view: PlayerView) -> int:
    """How many cards rivals will choose from after this seat's move; 0 if it ends the deal."""
    rules = view.rules
    return sum(size for seat, size in enumerate(view.hand_sizes) if rules.side_of(seat) != view.side)
