"""The legal moves worth a look, each with what it leaves. They come from the engine, so they are never illegal."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.ai.model import SearchModel, SearchStep
from game.ai.score_estimator import POINT
from game.engine import Move, PlayerView, Position, check, is_legal
from game.engine.advice import richest_take
from game.engine.cards import without
from game.engine.checking import Outcome
from game.engine.listing import builds, takes
from game.engine.position import Kind

_PER_CARD = 60  # takes, and as many builds


class Candidate(NamedTuple):
    move: Move
    outcome: Outcome
    step: SearchStep


def candidate(model: SearchModel, view: PlayerView, move: Move) -> Candidate:
    """Raises `IllegalMoveError` unless the move is legal."""
    outcome, estimator = check(view.position, move), model.estimator
    taken = (move.card, *move.targets) if move.kind is Kind.TAKE else ()
    worth = sum(map(estimator.worth, taken)) + outcome.sweep * POINT * view.rules.sweep_points
    gain = estimator.gain(taken) + outcome.sweep * estimator.sweep
    return Candidate(
        move, outcome, (worth, gain, model.table_of(outcome.table), model.hand(without(view.hand, move.card)))
    )


def candidates(model: SearchModel, view: PlayerView) -> list[Candidate]:
    """One of each set of moves that come to the same."""
    found = (candidate(model, view, move) for move in _moves(model, view.position))
    return list({each.step: each for each in found}.values())


def _moves(model: SearchModel, position: Position) -> Iterator[Move]:
    for card in position.hand:
        listed = list(islice(takes(position, card), _PER_CARD))
        yield from listed
        if len(listed) == _PER_CARD and (richest := richest_take(position, card, model.estimator.worth)):
            yield richest
        if is_legal(position, trail := Move.trail(card)):
            yield trail
        yield from islice(builds(position, card), _PER_CARD)


def cards_against(view: PlayerView) -> int:
    """How many cards rivals will choose from after this seat's move; 0 if it ends the deal."""
    rules = view.rules
    return sum(size for seat, size in enumerate(view.hand_sizes) if rules.side_of(seat) != view.side)
