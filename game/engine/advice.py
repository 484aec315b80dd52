"""Questions that a screen asks about a card: what can it take, what is its richest take, what could it build?"""

from collections.abc import Callable, Sequence
from itertools import accumulate, chain

from game.engine.cards import Card
from game.engine.checking import is_legal
from game.engine.games import Award
from game.engine.groups import least_left, single_groups
from game.engine.listing import by_kind, keeps_backing, takes
from game.engine.position import Move, Position, Table, Thing, cards_in
from game.engine.rules import Rules

Worth = Callable[[Card], float]  # never below 0

_SEARCH_STEPS = 1500  # groups tried for one card before the search settles for the first that fits


def card_worth(rules: Rules, card: Card) -> float:
    """A card's own points, plus its share of each majority or set that it counts towards."""
    shared = (line for line in rules.lines if line.award in (Award.MOST, Award.AT_LEAST) and card in line.cards)
    return 0.01 + rules.points(card) + sum(line.points / (line.need or len(line.cards) / 2) for line in shared)


def takeable(position: Position, card: Card) -> set[Thing]:
    """Everything that is in some legal take by this card."""
    found: set[Thing] = set()
    values = position.rules.hand_values(card)
    if not values:
        found.update(target for move in takes(position, card) for target in move.targets)
    for value in values:
        kinds = by_kind(position, position.table, value)
        if keeps_backing(position, card, list(chain(*kinds.values()))):
            groups = single_groups(tuple(kinds), tuple(map(len, kinds.values())), value)
            for place, things in enumerate(kinds.values()):
                if any(group[place] for group in groups):
                    found.update(things)
    return found


def richest_take(position: Position, card: Card, worth: Worth | None = None) -> Move | None:
    """The take worth most, a sweep's points included. On a crowded table, the best found in a bounded search."""
    rules = position.rules
    if is_legal(position, sweep := Move.take(card, position.table)):
        return sweep
    worths = {each: worth(each) if worth else card_worth(rules, each) for each in cards_in(position.table)}
    thing_worths = {thing: sum(map(worths.__getitem__, cards_in([thing]))) for thing in position.table}
    values = rules.hand_values(card)
    moves = [] if values else list(takes(position, card))
    for value in values:
        things = _richest_groups(position, value, thing_worths.__getitem__, _SEARCH_STEPS // len(values))
        if things and keeps_backing(position, card, things):
            moves.append(Move.take(card, things))
    return max(moves, key=lambda move: sum(map(worths.__getitem__, move.targets)), default=None)


def build_values(position: Position, card: Card, things: Sequence[Thing]) -> list[int]:
    """Every value under which this card and these things make a legal build."""
    values = range(1, position.rules.highest_value + 1)
    return [value for value in values if is_legal(position, Move.build(value, card, things))]


def _richest_groups(position: Position, value: int, worth: Callable[[Thing], float], steps: int) -> Table:
    kinds = by_kind(position, position.table, value)
    ranked = [sorted(things, key=worth) for things in kinds.values()]  # what is left of a kind is its poorest
    groups = single_groups(tuple(kinds), tuple(map(len, ranked)), value)
    left = least_left(groups, [list(accumulate(map(worth, things), initial=0.0)) for things in ranked], steps)
    return tuple(thing for things, number in zip(ranked, left, strict=True) for thing in things[number:])
