"""Putting things from the table into groups of one value, for taking and for building."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.engine.cards import Values
from game.engine.errors import IllegalMoveError
from game.engine.groups import Counts, single_groups, split, unions
from game.engine.moves import Group, Table, Thing
from game.engine.parts.situation import Situation
from game.text import Message, any_of

Kinds = dict[Values, list[Thing]]


def grouped(things: Sequence[Thing], options: Sequence[Values], value: int) -> tuple[Group, ...] | None:
    """All the things in groups, if they fall into them. `options` is what each can count as."""
    found = split(options, value)
    if found is None:
        return None
    return tuple(tuple((things[place], each) for place, each in sorted(group)) for group in sorted(found, key=min))


def no_groups(options: Sequence[Values], values: Values) -> IllegalMoveError:
    if len(values) > 2:
        return IllegalMoveError(
            Message("Those cards do not fall into groups of any one value"), Message("No one value fits")
        )
    goal, total = any_of(values), sum(each[0] for each in options if each)
    one_group = len(options) == 1 or total < 2 * values[-1]
    if one_group and total not in values and all(len(each) == 1 for each in options):
        return IllegalMoveError(
            Message("That makes {total}, not {value}", total=total, value=goal),
            Message("Makes {total}, not {value}", total=total, value=goal),
        )
    return IllegalMoveError(
        Message("Those cards do not fall into groups of {value}", value=goal),
        Message("Not groups of {value}", value=goal),
    )


def by_kind(position: Situation, things: Iterable[Thing], value: int) -> Kinds:
    """The things that could be in a group of this value, sorted by what they count as, highest first."""
    kinds: Kinds = {}
    for thing in things:
        if values := tuple(each for each in position.counts_as(thing, value) if each <= value):
            kinds.setdefault(values, []).append(thing)
    return dict(sorted(kinds.items(), key=lambda item: (len(item[0]), -item[0][0])))


def groups_among(kinds: Kinds, value: int) -> tuple[Counts, ...]:
    """Every way to make one group, as how many it uses of each kind."""
    return single_groups(tuple(kinds), tuple(map(len, kinds.values())), value)


def grouped_sets(kinds: Kinds, value: int, along: Sequence[Values] = ()) -> Iterator[Table]:
    """Sets of things that fall into groups, the empty one included, together with cards of the values `along`."""
    counts, extra = tuple(map(len, kinds.values())), Counter(along)
    own, both = len(counts), (*counts, *extra.values())
    groups = [used for used in single_groups((*kinds, *extra), both, value) if any(used[own:])] if along else []
    first = (used[:own] for used in unions(groups, both, [(0,) * len(both)]) if used[own:] == both[own:])
    for used in unions(groups_among(kinds, value), counts, list(first)):
        yield from choices(list(kinds.values()), used)


def choices(kinds: list[list[Thing]], used: Counts) -> Iterator[Table]:
    """Every way to pick so many things of each kind."""
    if not any(used):
        yield ()
        return
    for chosen in combinations(kinds[0], used[0]):
        for rest in choices(kinds[1:], used[1:]):
            yield chosen + rest
