"""The house's part in Rush and in Scramble: the stock, the cards that it drops, and topping the table up."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from game.engine import Card, Rules, shuffled
from game.engine.position import Table
from game.play.rush import tuning
from game.play.rush.events import Dropped

_E = TypeVar("_E")  # the events of the game that is played at this table

_UNDISTURBED = 6  # cards at the top of the stock; a card just captured should not come straight back


class House(ABC, Generic[_E]):
    """A game deals its hands and then opens the table. It sets the pace, and says what an overfull table does."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.ticks = 0
        self.over = False
        self.stopped_for = 0  # ticks until the house goes on after a sweep
        self._dice = random.Random(f"rush {seed}")
        self._stock = list(shuffled(Rules.of("royal"), seed))

    @abstractmethod
    def _pace(self) -> int:
        """Ticks between the house's cards."""

    @abstractmethod
    def _lay(self, table: Table, events: list[_E | Dropped]) -> None:
        """Make this the table."""

    def _deal(self, cards: int) -> tuple[Card, ...]:
        return tuple(self._stock.pop() for _ in range(cards))

    def _open_table(self) -> None:
        self.table: Table = self._deal(tuning.FEWEST_THINGS)
        self.next_card = self._stock.pop()
        self.drop_in = self.drop_interval = self._pace()  # ticks until the next card, and out of how many

    def _step_house(self, events: list[_E | Dropped]) -> None:
        if self.stopped_for:
            self.stopped_for -= 1
            return
        self.drop_in -= 1
        if not self.drop_in:
            self.drop_in = self.drop_interval = self._pace()
            self._drop(events, top_up=False)

    def _top_up(self, events: list[_E | Dropped]) -> None:
        while len(self.table) < tuning.FEWEST_THINGS and not self.over:
            self._drop(events, top_up=True)

    def _drop(self, events: list[_E | Dropped], top_up: bool) -> None:
        card, self.next_card = self.next_card, self._stock.pop()
        events.append(Dropped(card, top_up))
        self._lay((*self.table, card), events)

    def _shuffle_back(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if not card.is_joker:
                # Only random() is promised to stay the same across Python versions.
                places = max(1, len(self._stock) + 1 - _UNDISTURBED)
                self._stock.insert(int(self._dice.random() * places), card)
