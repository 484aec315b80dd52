"""Questions that a screen asks about a card: what can it take, what is its richest take, what could it build?"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from game.engine.cards import Card
from game.engine.checking import is_legal
from game.engine.games import Award
from game.engine.groups import Counts, single_groups
from game.engine.listing import by_kind, keeps_backing, takes
from game.engine.position import Move, Position, Table, Thing, cards_in
from game.engine.rules import Rules

Worth = Callable[[Card], float]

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
    worth = worth or (lambda each: card_worth(rules, each))
    if is_legal(position, sweep := Move.take(card, position.table)):
        return sweep
    values = rules.hand_values(card)
    moves = [] if values else list(takes(position, card))
    for value in values:
        things = _richest_groups(position, value, worth, _SEARCH_STEPS // len(values))
        if things and keeps_backing(position, card, things):
            moves.append(Move.take(card, things))
    return max(moves, key=lambda move: sum(map(worth, move.targets)), default=None)


def build_values(position: Position, card: Card, things: Sequence[Thing]) -> list[int]:
    """Every value under which this card and these things make a legal build."""
    values = range(1, position.rules.highest_value + 1)
    return [value for value in values if is_legal(position, Move.build(value, card, things))]


def _richest_groups(position: Position, value: int, worth: Worth, steps: int) -> Table:
    def thing_worth(thing: Thing) -> float:
        return sum(map(worth, cards_in([thing])))

    kinds = by_kind(position, position.table, value)
    # Poorest first, so that with n of a kind left the next to go is number n - 1.
    ranked = [sorted(things, key=thing_worth) for things in kinds.values()]
    worths = [list(map(thing_worth, things)) for things in ranked]
    counts = tuple(map(len, ranked))
    led_by: list[list[list[tuple[int, int]]]] = [[] for _ in counts]
    for group in sorted(single_groups(tuple(kinds), counts, value), key=lambda group: (sum(group), group)):
        uses = [(kind, number) for kind, number in enumerate(group) if number]
        led_by[uses[0][0]].append(uses)
    known: dict[Counts, tuple[float, Table]] = {}

    def options(left: Counts, lead: int) -> Iterator[tuple[float, Table]]:
        nonlocal steps
        for uses in led_by[lead]:
            if all(left[kind] >= number for kind, number in uses):
                steps -= 1
                rest = list(left)
                for kind, number in uses:
                    rest[kind] -= number
                places = [(kind, place) for kind, _ in uses for place in range(rest[kind], left[kind])]
                gain, things = best(tuple(rest))
                yield (
                    gain + sum(worths[kind][place] for kind, place in places),
                    things + tuple(ranked[kind][place] for kind, place in places),
                )
                if steps <= 0:
                    return
        yield best((0,) * (lead + 1) + left[lead + 1 :])

    def best(left: Counts) -> tuple[float, Table]:
        if left not in known:
            lead = next((kind for kind, number in enumerate(left) if number), None)
            known[left] = (0.0, ()) if lead is None else max(options(left, lead), key=lambda option: option[0])
        return known[left]

    return best(counts)[1]
