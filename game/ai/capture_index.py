"""What can be taken from a table. Sets of values, places and keys are integers, as in the model."""

from functools import lru_cache, reduce
from operator import and_, or_

from game.engine.groups import split
from game.engine.parts.values import HIGHEST_VALUE

_MOST_PARTIAL_SUMS = 600
_MOST_SETS = 1000
_FEW_GROUPS = 6
_BIGGEST_SWEEP = 8


class TooMuchWorkError(Exception):
    """The position cannot be worked out in full within the budget."""


@lru_cache(maxsize=4096)
def members(bits: int) -> tuple[int, ...]:
    return tuple(place for place in range(bits.bit_length()) if bits >> place & 1)


def add(totals: int, values: int) -> int:
    """Every one of the totals plus every one of the values."""
    if not values & (values - 1):
        return totals * values
    sums = 0
    for value in members(values):
        sums |= totals << value
    return sums


class CaptureIndex:
    __slots__ = ("_sweeping", "reach", "takers")

    def __init__(self, takers: tuple[int, ...], sweepers: int | None) -> None:
        self.takers = takers  # for each thing, the keys that can take it
        self._sweeping = sweepers
        self.reach = reduce(or_, takers, 0)  # the keys that can take something

    @property
    def sweepers(self) -> int:
        """The keys that can take everything. A solver never asks, and with cards of two values it is dear."""
        if self._sweeping is None:
            self._sweeping = self._sweepers(reduce(and_, self.takers))
        return self._sweeping

    def _sweepers(self, common: int) -> int:
        """Among the keys that can take each thing."""
        return common


class SumIndex(CaptureIndex):
    """For `BitsetModel`. It is worked out from values alone, so that it is shared by every search.

    A thing's code is the set of values it has in sums, or minus its value if it is only ever taken whole. `reachable`
    is the set of values up to the game's highest.
    """

    __slots__ = ("_fullest", "_groups", "_reachable", "codes")

    def __init__(self, codes: tuple[int, ...], reachable: int, pair_sizes: tuple[int, ...]) -> None:
        self.codes, self._reachable = codes, reachable
        takers = tuple(map(self._takers, range(len(codes))))
        common = reduce(and_, takers) if 0 < len(codes) <= _BIGGEST_SWEEP else 0
        all_pair = common >> HIGHEST_VALUE + 1 and len(codes) in pair_sizes
        super().__init__(takers, common if all_pair or not common else None)
        self._groups: dict[int, tuple[list[int], bool]] = {}
        self._fullest: dict[int, list[int]] = {}

    def groups(self, value: int, every: bool = False) -> list[int]:
        """The single groups of this value. On a crowded table only some, unless `every` one is wanted."""
        if value not in self._groups:
            self._groups[value] = self._find_groups(value)
        found, complete = self._groups[value]
        if every and not complete:
            raise TooMuchWorkError
        return found

    def fullest(self, value: int) -> list[int]:
        """A few takes of this value to which nothing more can be added."""
        if value not in self._fullest:
            groups = self.groups(value)
            self._fullest[value] = list(dict.fromkeys(filled(first, groups) for first in groups[:_FEW_GROUPS]))
        return self._fullest[value]

    def _takers(self, place: int) -> int:
        totals = self.codes[place]
        if totals < 0:
            return 1 << -totals
        for other, code in enumerate(self.codes):
            if code > 0 and other != place:
                totals |= add(totals, code) & self._reachable
        return totals

    def _sweepers(self, common: int) -> int:
        if len(self.codes) == 1:
            return common
        options = [members(code) if code > 0 else (-code,) for code in self.codes]
        totals = members(reduce(add, (code if code > 0 else 1 << -code for code in self.codes), 1))
        likely = (value for value in members(common & self._reachable) if any(not total % value for total in totals))
        return sum(1 << value for value in likely if value in totals or split(options, value))

    def _find_groups(self, value: int) -> tuple[list[int], bool]:
        goal = 1 << value
        found, partial, complete = [], [(0, 1)], True
        for place in reversed(range(len(self.codes))):
            code = self.codes[place]
            if code == -value:
                found.append(1 << place)
            elif code > 0 and self.takers[place] & goal:
                complete = complete and len(partial) <= _MOST_PARTIAL_SUMS
                for places, totals in partial[:_MOST_PARTIAL_SUMS]:
                    more = add(totals, code)
                    if more & goal:
                        found.append(places | 1 << place)
                    if short := more & (goal - 1):
                        partial.append((places | 1 << place, short))
        return sorted(found, key=int.bit_count), complete


sum_index = lru_cache(maxsize=4096)(SumIndex)


def filled(places: int, groups: list[int]) -> int:
    """These places, and one group after another for as long as any fits."""
    for group in groups:
        if not places & group:
            places |= group
    return places


def unions(first: list[int], groups: list[int]) -> list[int]:
    """Every way to add any number of the groups to one of `first`."""
    found = dict.fromkeys(first)
    for group in groups:
        found.update({places | group: None for places in found if not places & group})
        if len(found) > _MOST_SETS:
            raise TooMuchWorkError
    return list(found)
