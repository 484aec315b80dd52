"""Arithmetic on card values: which of them fall into groups of one sum. Knows nothing of cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product

from game.engine.games import Values

Counts = tuple[int, ...]
Split = list[list[tuple[int, int]]]
_Shapes = tuple[tuple[int, ...], ...]


def split(options: Sequence[Values], value: int) -> Split | None:
    """Put everything into groups worth `value`. A group lists each member's index and what it counts as."""
    places: dict[Values, list[int]] = {}
    for place, values in enumerate(options):
        places.setdefault(tuple(each for each in values if each <= value), []).append(place)
    if () in places:
        return None
    # A joker fills any gap from its least value up; trying its values one by one would be far too slow.
    wild = next((values for values in places if len(values) > 2 and values == tuple(range(values[0], value + 1))), ())
    jokers = places.pop(wild, [])
    for choice in product(*(combinations_with_replacement(values, len(found)) for values, found in places.items())):
        by_value: list[list[int]] = [[] for _ in range(value + 1)]
        for chosen, found in zip(choice, places.values(), strict=True):
            for each, place in zip(chosen, found, strict=True):
                by_value[each].append(place)
        shapes = _cover(tuple(map(len, by_value)), len(jokers), wild[0] if wild else 0)
        if shapes is not None:
            groups = [[(by_value[each].pop(0), each) for each in shape] for shape in shapes]
            for group in groups:
                if gap := value - sum(each for _, each in group):
                    group.append((jokers.pop(), gap))
            return groups + [[(place, value)] for place in jokers]
    return None


@lru_cache(maxsize=8192)
def _cover(counts: Counts, jokers: int, least: int) -> _Shapes | None:
    """Groups for `counts[n]` cards of each value n. Up to `jokers` groups may fall short, by `least` or more."""
    value = len(counts) - 1
    total = sum(each * count for each, count in enumerate(counts))
    if not total:
        return ()
    if not jokers and total % value:
        return None
    most_groups = (total + jokers * (value - 1)) // value
    if sum(counts[value // 2 + 1 :]) > most_groups:
        return None
    top = max(each for each, count in enumerate(counts) if count)
    left = list(counts)
    left[top] -= 1
    gap = value - top
    for rest in _fillings(left, gap, top, least if jokers else None):
        remaining = left.copy()
        for each in rest:
            remaining[each] -= 1
        shapes = _cover(tuple(remaining), jokers - (sum(rest) < gap), least)
        if shapes is not None:
            return ((top, *rest), *shapes)
    return None


def _fillings(left: list[int], gap: int, top: int, least: int | None) -> Iterator[tuple[int, ...]]:
    """Ways to fill the gap beside a group's highest card, leaving out those that cannot be better than another."""
    if gap and left[gap]:
        # Whatever else would fill the gap can change places with this card.
        yield (gap,)
        return
    yield from _sums(left, gap, top)
    if least is not None:
        for total in range(gap - least, -1, -1):
            yield from _sums(left, total, top)


def _sums(left: list[int], total: int, top: int) -> Iterator[tuple[int, ...]]:
    if not total:
        yield ()
    for each in range(min(top, total), 0, -1):
        for count in range(min(left[each], total // each), 0, -1):
            for rest in _sums(left, total - each * count, each - 1):
                yield (each,) * count + rest


def can_total(options: Sequence[Values], value: int) -> bool:
    """Whether all of them together can make one group."""
    totals = {0}
    for values in options:
        totals = {total + each for total in totals for each in values if total + each <= value}
    return value in totals


@lru_cache(maxsize=4096)
def single_groups(kinds: tuple[Values, ...], counts: Counts, value: int) -> tuple[Counts, ...]:
    """Every way to make one group, as how many it uses of each kind of card."""
    partial: list[tuple[Counts, frozenset[int]]] = [((), frozenset({0}))]
    for values, count in zip(kinds, counts, strict=True):
        longer = []
        for used, totals in partial:
            for number in range(count + 1):
                if not totals:
                    break
                longer.append(((*used, number), totals))
                totals = frozenset(total + each for total in totals for each in values if total + each <= value)
        partial = longer
    return tuple(used for used, totals in partial if value in totals)


def unions(groups: Sequence[Counts], counts: Counts, first: Sequence[Counts]) -> Iterator[Counts]:
    """Each distinct total of one of `first` and any number of `groups`, fewest groups first."""
    found = list(first)
    seen = set(found)
    for used in found:
        yield used
        for group in groups:
            more = tuple(map(int.__add__, used, group))
            if more not in seen and all(map(int.__le__, more, counts)):
                seen.add(more)
                found.append(more)
