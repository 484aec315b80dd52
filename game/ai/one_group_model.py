"""The quick model for games in which a card takes exactly one group, and nothing is built."""

from functools import lru_cache

from game.ai.bitset_model import BitsetModel
from game.ai.capture_index import SumIndex
from game.ai.model import SearchTable
from game.engine import Card, PlayerView


class OneGroupIndex(SumIndex):
    """For cards of one value each."""

    __slots__ = ("_matched",)

    def __init__(self, codes: tuple[int, ...], reachable: int, match_first: bool) -> None:
        self._matched = sum(set(codes)) * match_first
        super().__init__(codes, reachable, ())

    def takes(self, goal: int, every: bool) -> list[int]:
        if self._matched >> goal & 1:
            return [1 << place for place, code in enumerate(self.codes) if code >> goal & 1]
        return self.groups(goal, every)

    def _takers(self, place: int) -> int:
        return super()._takers(place) & (~self._matched | self.codes[place])

    def _sweepers(self, common: int) -> int:
        return common & 1 << sum(code.bit_length() - 1 for code in self.codes)


_index = lru_cache(maxsize=4096)(OneGroupIndex)


class OneGroupModel(BitsetModel):
    """A card's key is what the table cards must add up to."""

    sensible_takes = 3  # what is left matters more than in other games

    def __init__(self, view: PlayerView, every: bool = False, prize_bias: int = 0) -> None:
        super().__init__(view, every, prize_bias)
        self._taking = self.rules.game.taking
        goals = (self._taking.goal(value) for card in self.rules.pack for value in self.rules.hand_values(card))
        self._reachable = (2 << max(goals)) - 1
        self._groups: dict[SearchTable, OneGroupIndex] = {}

    def index(self, table: SearchTable) -> OneGroupIndex:
        index = self._groups.get(table)
        if index is None:
            codes = tuple([thing[0] for thing in table.things])
            index = self._groups[table] = _index(codes, self._reachable, self._taking.match_first)
        return index

    def key(self, card: Card, seat: int) -> int:
        return 1 << max(0, self._taking.goal(self.rules.hand_values(card)[0]))

    def _take_sets(self, table: SearchTable, played: int, value: int) -> list[int]:
        return self.index(table).takes(value, self.every)
