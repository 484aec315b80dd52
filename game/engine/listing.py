"""Listing legal moves, lazily: a crowded table has millions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations

from game.engine.cards import Card, without
from game.engine.games import Values
from game.engine.groups import Counts, single_groups, unions
from game.engine.position import Build, Move, Position, Table, Thing, can_back
from game.engine.rules import COURT_TAKES


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move once, in an order that depends on the position alone."""
    for card in position.hand:
        can_take = False
        for move in takes(position, card):
            can_take = True
            yield move
        if _may_trail(position, card) and not (can_take and position.rules.must_capture):
            yield Move.trail(card)
        yield from builds(position, card)


def takes(position: Position, card: Card) -> Iterator[Move]:
    """The legal takes of one card; for each of its values, those with the fewest groups first."""
    seen = set()
    for things in _takeable_sets(position, card):
        move = Move.take(card, things)
        if move not in seen:
            seen.add(move)
            yield move


def builds(position: Position, card: Card) -> Iterator[Move]:
    """The legal builds of one card."""
    rules = position.rules
    if not rules.game.owned_builds:
        for thing in position.table:
            totals = {under + each for under in position.counts_as(thing, 0) for each in rules.values(card)}
            yield from (Move.build(total, card, [thing]) for total in sorted(totals) if total <= rules.highest_value)
    elif rules.values(card):
        for value in sorted({value for other in without(position.hand, card) for value in rules.hand_values(other)}):
            yield from _builds_of(position, card, value)


def keeps_backing(position: Position, card: Card, gone: Sequence[Thing], new_value: int | None = None) -> bool:
    """Whether the rest of the hand covers the mover's builds once `gone` has left and `new_value` is built."""
    values = [build.value for build in position.owned(position.table) if build not in gone]
    if new_value:
        values.append(new_value)
    return not values or can_back(position.rules, without(position.hand, card), values)


def by_kind(position: Position, things: Iterable[Thing], value: int) -> dict[Values, list[Thing]]:
    """The things that could be in a group of this value, sorted by what they count as, highest first."""
    kinds: dict[Values, list[Thing]] = {}
    for thing in things:
        if values := tuple(each for each in position.counts_as(thing, value) if each <= value):
            kinds.setdefault(values, []).append(thing)
    return dict(sorted(kinds.items(), key=lambda item: (len(item[0]), -item[0][0])))


def _may_trail(position: Position, card: Card) -> bool:
    free = position.rules.owner_may_trail or not position.owned(position.table)
    return free and keeps_backing(position, card, ())


def _takeable_sets(position: Position, card: Card) -> Iterator[Table]:
    values = position.rules.hand_values(card)
    if not values and keeps_backing(position, card, ()):
        same = [loose for loose in position.loose if loose.rank == card.rank]
        for number in COURT_TAKES[position.rules.courts]:
            yield from combinations(same, number)
    for value in values:
        # A card that is needed for the mover's builds of its value can leave the hand only by taking them all.
        needed = () if keeps_backing(position, card, ()) else position.owned(position.table)
        due = tuple(build for build in needed if build.value == value)
        if keeps_backing(position, card, due):
            kinds = by_kind(position, (thing for thing in position.table if thing not in due), value)
            yield from filter(None, (due + things for things in _grouped_sets(kinds, value)))


def _builds_of(position: Position, card: Card, value: int) -> Iterator[Move]:
    rules = position.rules
    same = [build for build in position.builds if build.value == value]
    sizes = range(len(same) + 1) if rules.twin_builds else [len(same)]
    raisable: list[tuple[Build, ...]] = [
        (build,)
        for build in position.builds
        if not build.multiple
        and value - build.value in rules.values(card)
        and (rules.raise_own or build.owner != position.seat)
    ]
    kinds = by_kind(position, position.loose, value)
    for raised in [(), *raisable]:
        if not keeps_backing(position, card, raised, value):
            continue
        for loose in _grouped_sets(kinds, value, None if raised else rules.values(card)):
            for joined in chain.from_iterable(combinations(same, size) for size in sizes):
                if things := (*raised, *joined, *loose):
                    yield Move.build(value, card, things)


def _grouped_sets(kinds: dict[Values, list[Thing]], value: int, played: Values | None = None) -> Iterator[Table]:
    """Sets of things that fall into groups, the empty one included; with `played`, together with such a card."""
    counts = tuple(map(len, kinds.values()))
    first = [(0,) * len(counts)]
    if played:
        first = [used[:-1] for used in single_groups((*kinds, played), (*counts, 1), value) if used[-1]]
    for used in unions(single_groups(tuple(kinds), counts, value), counts, first):
        yield from _choices(list(kinds.values()), used)


def _choices(kinds: list[list[Thing]], used: Counts) -> Iterator[Table]:
    if not any(used):
        yield ()
        return
    for chosen in combinations(kinds[0], used[0]):
        for rest in _choices(kinds[1:], used[1:]):
            yield chosen + rest
