"""The two fixed players that the levels are measured against."""

from itertools import islice

from game.ai.seeded_random import SeededRandom
from game.engine import Card, Move, Position, is_legal, legal_moves
from game.engine.advice import richest_take
from game.engine.listing import takes
from game.engine.position import cards_in

_LISTED = 2000  # moves; beyond that a table counts as crowded
_MOST_MOVES = 100_000  # as many as the engine command will list


def random_move(position: Position, rng: SeededRandom) -> Move:
    return rng.pick(list(islice(legal_moves(position), _MOST_MOVES)))


def greedy_move(position: Position, rng: SeededRandom) -> Move:
    """The take worth most; with none, the trail worth least."""
    rules = position.rules
    on_table = len(cards_in(position.table))
    # At the game's usual price, and blind to the house rules that would stop it from scoring.
    for_sweep = rules.sweeps * sum(line.sweep_points for line in rules.game.lines)

    def gain(move: Move) -> float:
        sweep = for_sweep * (len(move.targets) == on_table)
        cards = sum(map(rules.greedy_worth, (move.card, *move.targets)))
        return round(cards + sweep + rules.game.worths.joker_played * move.card.is_joker, 6)

    gains = {move: gain(move) for card in position.hand for move in _best_takes(position, card)}
    if not gains:
        trails = (move for move in map(Move.trail, position.hand) if is_legal(position, move))
        gains = {move: -round(rules.greedy_worth(move.card), 6) - 100 * move.card.is_joker for move in trails}
    best = max(gains.values())
    return rng.pick([move for move, each in gains.items() if each == best])


def _best_takes(position: Position, card: Card) -> list[Move]:
    listed = list(islice(takes(position, card), _LISTED))
    if len(listed) < _LISTED:
        return listed
    richest = richest_take(position, card, position.rules.greedy_worth)
    return [richest] if richest else listed
