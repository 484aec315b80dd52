"""Arithmetic on card values: which of them fall into groups of one sum. Knows nothing of cards."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import accumulate, combinations_with_replacement, product
from math import inf, prod
from operator import and_, mul

from game.engine.cards import Values

Counts = tuple[int, ...]
Split = list[list[tuple[int, int]]]
_Shape = tuple[int, ...]  # the values in one group
_Shapes = tuple[_Shape, ...]

_BITS, _FIELD = 8, 0xFF  # a packed count is one byte
_MOST_REMAINDERS = 1 << 17  # beyond this, backtracking is the quicker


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
    left = [*counts[:value], 0]
    shapes: _Shapes = ((value,),) * counts[value]
    for low in range(1, value // 2 + 1):
        # Two cards that make the value can always go together: what they would leave behind makes it too.
        pairs = left[low] // 2 if 2 * low == value else min(left[low], left[value - low])
        shapes += ((value - low, low),) * pairs
        left[low] -= pairs
        left[value - low] -= pairs
    if not any(left):
        return shapes
    if not jokers and sum(each * count for each, count in enumerate(left)) % value:
        return None
    if prod(count + 1 for count in left) > _MOST_REMAINDERS:
        rest = _search(left, jokers, least, set())
    else:
        totals = range(value - least, 0, -1) if jokers else ()
        short = [shape for total in totals for shape in _sums(left, total, value)]
        rest = _use_up(left, list(_sums(left, value, value)), short, jokers)
    return None if rest is None else shapes + rest


def _search(left: list[int], jokers: int, least: int, failed: set[Counts]) -> _Shapes | None:
    """By backtracking, for high values, whose remainders are too many to hold. The highest card is placed first."""
    value, held = len(left) - 1, [each for each, count in enumerate(left) if count]
    if not held:
        return ()
    gap = -sum(each * left[each] for each in held) % value
    if (key := (*left, jokers)) in failed or (jokers == 1 and 0 < gap < least) or (gap and not jokers):
        return None
    top = held[-1]
    others = [count - (each == top) for each, count in enumerate(left)]
    for short in (0, *range(least, value - top + 1)) if jokers else (0,):
        for shape in _sums(others, value - top - short, top):
            after = [count - shape.count(each) for each, count in enumerate(others)]
            if (rest := _search(after, jokers - bool(short), least, failed)) is not None:
                return ((top, *shape), *rest)
    failed.add(key)
    return None


def _use_up(counts: list[int], whole: Sequence[_Shape], short: Sequence[_Shape], jokers: int) -> _Shapes | None:
    """Any number of `whole` groups and up to `jokers` of the `short` ones, such that no card is left.

    Backtracking has slow cases, and this has none. Each possible remainder of the cards is a number, with a digit for
    each value; a set of remainders has a bit for each number; so one shift takes a group from all of them at once.
    """
    *units, size = accumulate((count + 1 for count in counts), mul, initial=1)

    @cache
    def holding(each: int, number: int) -> int:
        width = units[each] * (counts[each] + 1)
        remainders = (1 << width) - (1 << units[each] * number)
        while width < size:
            remainders |= remainders << width
            width *= 2
        return remainders

    def removal(shape: _Shape) -> tuple[_Shape, int, int]:
        fits = reduce(and_, (holding(each, shape.count(each)) for each in set(shape)))
        return shape, fits, sum(units[each] for each in shape)

    reached, steps = 1 << size - 1, []
    choices = [([removal(shape)], sum(counts)) for shape in whole] + [(list(map(removal, short)), jokers)]
    for removals, times in choices:
        for _ in range(times):
            before = reached
            for _, fits, shift in removals:
                reached |= (before & fits) >> shift
            if reached == before:
                break
            steps.append((before, removals))
    if not reached & 1:
        return None
    left, shapes = 0, []
    for before, removals in reversed(steps):
        if not before >> left & 1:
            shape, _, shift = next(each for each in removals if (before & each[1]) >> left + each[2] & 1)
            shapes.append(shape)
            left += shift
    return tuple(shapes)


def _sums(left: list[int], total: int, top: int) -> Iterator[_Shape]:
    if not total:
        yield ()
    for each in range(min(top, total), 0, -1):
        for count in range(min(left[each], total // each), 0, -1):
            for rest in _sums(left, total - each * count, each - 1):
                yield (each,) * count + rest


def can_split_in_several(options: Sequence[Values], value: int) -> bool:
    """Whether all of them together can make two groups or more."""
    groups = split(options, value) or []
    if len(groups) != 1:
        return bool(groups)
    # They make one group. For more, some card must count as more than it does there.
    higher = ((place, tuple(each for each in options[place] if each > chosen)) for place, chosen in groups[0])
    return any(
        can_split_in_several([*options[:place], more, *options[place + 1 :]], value) for place, more in higher if more
    )


def can_total(options: Sequence[Values], value: int) -> bool:
    """Whether all of them together can make one group."""
    totals = 1
    for values in options:
        totals = _add(totals, values, value)
    return bool(totals >> value)


def _add(totals: int, values: Values, most: int) -> int:
    """The totals up to `most` after one more card. A set of totals is a number with a bit for each."""
    more = 0
    for each in values:
        more |= totals << each
    return more & ((2 << most) - 1)


@lru_cache(maxsize=4096)
def single_groups(kinds: tuple[Values, ...], counts: Counts, value: int) -> tuple[Counts, ...]:
    """Every way to make one group, as how many it uses of each kind of card."""
    partial: list[tuple[Counts, int]] = [((), 1)]
    for values, count in zip(kinds, counts, strict=True):
        longer = []
        for used, totals in partial:
            for number in range(count + 1):
                if not totals:
                    break
                longer.append(((*used, number), totals))
                totals = _add(totals, values, value)
        partial = longer
    return tuple(used for used, totals in partial if totals >> value)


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


def least_left(groups: Sequence[Counts], costs: Sequence[Sequence[float]], steps: int) -> Counts:
    """How many of each kind the best choice of groups leaves, where leaving n of a kind costs `costs[kind][n]`.

    After `steps` choices, the search settles for the first group that fits.
    """
    # Counts are packed into one number with a spare bit above each, so one subtraction shows whether a group fits.
    spare = _packed([1 << _BITS - 1] * len(costs))
    led_by: list[list[int]] = [[] for _ in costs]
    for packed in map(_packed, sorted(groups, key=sum)):
        led_by[_first_kind(packed)].append(packed)
    known: dict[int, tuple[float, int]] = {0: (0.0, 0)}

    def solve(cards: int) -> tuple[float, int]:
        nonlocal steps
        kind = _first_kind(cards)
        least, left = inf, 0
        for group in led_by[kind]:
            if (cards + spare - group) & spare == spare:
                steps -= 1
                cost, rest = known.get(cards - group) or solve(cards - group)
                if cost < least:
                    least, left = cost, rest
                if not least or steps <= 0:
                    break
        number = cards >> kind * _BITS & _FIELD
        if costs[kind][number] < least and (steps > 0 or least == inf):
            dropped = number << kind * _BITS
            cost, rest = known.get(cards - dropped) or solve(cards - dropped)
            if cost + costs[kind][number] < least:
                least, left = cost + costs[kind][number], rest + dropped
        known[cards] = least, left
        return least, left

    everything = _packed([len(each) - 1 for each in costs])
    _, left = known.get(everything) or solve(everything)
    return tuple(left >> kind * _BITS & _FIELD for kind in range(len(costs)))


def _packed(counts: Sequence[int]) -> int:
    return int.from_bytes(bytes(counts), "little")


def _first_kind(packed: int) -> int:
    return ((packed & -packed).bit_length() - 1) // _BITS
