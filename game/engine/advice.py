"""Questions that a screen asks about a card: what can it take, what is its richest take, what could it build?"""

from collections.abc import Callable, Sequence

from game.engine.cards import Card
from game.engine.checking import is_legal
from game.engine.position import Move, Position, Thing, cards_in
from game.engine.rules import Rules

Worth = Callable[[Card], float]  # never below 0


def card_worth(rules: Rules, card: Card) -> float:
    """A card's own points, plus its share of each majority or set that it counts towards."""
    return 0.01 + rules.points(card) + rules.share(card)


def takeable(position: Position, card: Card) -> set[Thing]:
    """Everything that is in some legal take by this card."""
    return position.rules.game.taking.takeable(position, card)


def richest_take(position: Position, card: Card, worth: Worth | None = None) -> Move | None:
    """The take worth most, a sweep's points included. On a crowded table, the best found in a bounded search."""
    rules = position.rules
    if is_legal(position, sweep := Move.take(card, position.table)):
        return sweep
    worths = {each: worth(each) if worth else card_worth(rules, each) for each in cards_in(position.table)}
    thing_worths = {thing: sum(map(worths.__getitem__, cards_in([thing]))) for thing in position.table}
    moves = (Move.take(card, each) for each in rules.game.taking.rich_takes(position, card, thing_worths.__getitem__))
    return max(moves, key=lambda move: sum(map(worths.__getitem__, move.targets)), default=None)


def build_values(position: Position, card: Card, things: Sequence[Thing]) -> list[int]:
    """Every value under which this card and these things make a legal build."""
    values = range(1, position.rules.highest_value + 1)
    return [value for value in values if is_legal(position, Move.build(value, card, things))]
