"""The two fixed players that the levels are measured against."""

from functools import partial
from itertools import islice

from game.ai.seeded_random import SeededRandom
from game.engine import Card, Move, Position, Rules, is_legal, legal_moves
from game.engine.advice import richest_take
from game.engine.listing import takes
from game.engine.position import cards_in

_LISTED = 2000  # moves; beyond that a table counts as crowded
_MOST_MOVES = 100_000  # as many as the engine command will list

# By game: what every card is worth, and what more for a suit or a rank.
_WORTHS: dict[str, tuple[float, dict[str, float]]] = {
    **dict.fromkeys(("classic", "draw", "royal"), (0.2, {"S": 0.15})),
    **dict.fromkeys(("spade", "royal-spade"), (0.2, {})),
    "diamond": (0.08, {"D": 0.2, "7": 0.25, "6": 0.25, "A": 0.25}),
    "zwicker": (0.01, {}),
}
_JOKER_PLAYED = -0.005


def random_move(position: Position, rng: SeededRandom) -> Move:
    return rng.pick(list(islice(legal_moves(position), _MOST_MOVES)))


def greedy_move(position: Position, rng: SeededRandom) -> Move:
    """The take worth most; with none, the trail worth least."""
    rules = position.rules
    on_table = len(cards_in(position.table))

    def gain(move: Move) -> float:
        sweep = rules.sweep_points * (len(move.targets) == on_table)
        cards = sum(_worth(rules, card) for card in (move.card, *move.targets))
        return round(cards + sweep + _JOKER_PLAYED * move.card.is_joker, 6)

    gains = {move: gain(move) for card in position.hand for move in _best_takes(position, card)}
    if not gains:
        trails = (move for move in map(Move.trail, position.hand) if is_legal(position, move))
        gains = {move: -round(_worth(rules, move.card), 6) - 100 * move.card.is_joker for move in trails}
    best = max(gains.values())
    return rng.pick([move for move, each in gains.items() if each == best])


def _best_takes(position: Position, card: Card) -> list[Move]:
    listed = list(islice(takes(position, card), _LISTED))
    if len(listed) < _LISTED:
        return listed
    richest = richest_take(position, card, partial(_worth, position.rules))
    return [richest] if richest else listed


def _worth(rules: Rules, card: Card) -> float:
    every, besides = _WORTHS[rules.game.name]
    return rules.points(card) + every + besides.get(card.suit, 0) + besides.get(card.rank, 0)
