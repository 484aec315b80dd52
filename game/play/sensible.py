"""The few moves of a card that a player is likely to mean. Any other is made by picking its table cards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from game.engine import Card, Move, Position, is_legal, legal_moves
from game.engine.advice import card_worth, richest_take
from game.engine.cards import without
from game.engine.listing import builds, takes
from game.engine.position import Kind, Table, cards_in

_MOST_TAKES, _MOST_MOVES = 4, 9
_MOST_LISTED = 200  # a crowded table has millions
_WANTED = 1000.0  # what a card is worth to a take that must include it


@lru_cache(64)
def sensible_moves(position: Position, card: Card) -> tuple[Move, ...]:
    """Its full takes, its builds and its trail, best first. A build that the hand cannot take comes last."""
    held = {value for other in without(position.hand, card) for value in position.hand_values(other)}
    taking, building = full_takes(position, card)[:_MOST_TAKES], full_builds(position, card)
    trail = [move for move in [Move.trail(card)] if is_legal(position, move)]
    owned = position.rules.game.building.has_owners  # so that a partner holds what this hand does not
    unbacked = [move for move in building if not owned and move.value not in held]
    backed = [move for move in building if move not in unbacked][: _MOST_MOVES - len(taking) - 1]
    return (*taking, *backed, *trail, *unbacked)[:_MOST_MOVES]


def plain_move(moves: Sequence[Move]) -> Move | None:
    """Of a card's sensible moves, what needs no choosing: its only take, or a trail if it cannot take or build."""
    others = [move for move in moves if move.kind is not Kind.TRAIL] or list(moves)
    return others[0] if len(others) == 1 and others[0].kind is not Kind.BUILD else None


@lru_cache(8)
def forced_move(position: Position) -> Move | None:
    """That of a last card with one legal move."""
    moves = list(islice(legal_moves(position), 2)) if len(position.hand) == 1 else []
    return moves[0] if len(moves) == 1 else None


def full_takes(position: Position, card: Card, including: Table = ()) -> list[Move]:
    """Those to which nothing can be added, richest first."""
    wanted, listed = set(cards_in(including)), list(islice(takes(position, card), _MOST_LISTED))
    if (
        len(listed) == _MOST_LISTED
    ):  # too many to list: the richest, and the richest that has each card which that leaves
        richest = _richest_with(position, card, wanted)
        left = [] if wanted else [each for each in position.loose if each not in richest.targets][:_MOST_TAKES]
        listed = list(dict.fromkeys([richest, *(_richest_with(position, card, {each}) for each in left)]))
    return _fullest(position, (move for move in listed if wanted.issubset(move.targets)))


def full_builds(position: Position, card: Card, including: Table = ()) -> list[Move]:
    """For each value, those to which nothing can be added; richest first."""
    wanted, listed = set(cards_in(including)), islice(builds(position, card), _MOST_LISTED)
    return _fullest(position, (move for move in listed if wanted.issubset(move.targets)))


def _richest_with(position: Position, card: Card, wanted: set[Card]) -> Move:
    take = richest_take(position, card, lambda each: card_worth(position.rules, each) + _WANTED * (each in wanted))
    assert take, "there are many"
    return take


def _fullest(position: Position, moves: Iterable[Move]) -> list[Move]:
    targets = {move: set(move.targets) for move in moves}

    def is_part(move: Move) -> bool:
        return any(other.value == move.value and targets[move] < cards for other, cards in targets.items())

    def worth(move: Move) -> float:
        return sum(card_worth(position.rules, card) for card in move.targets)

    return sorted((move for move in targets if not is_part(move)), key=worth, reverse=True)
