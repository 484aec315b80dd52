"""Ways of dealing."""

from dataclasses import dataclass

from game.engine.errors import RulesError
from game.engine.parts.situation import RulesInForce
from game.text import BLANK, Message, Text, counted, joined

Packet = tuple[int | None, int]
"""Who gets cards, counted from the eldest hand or None for the table, and how many."""


@dataclass(frozen=True)
class Passes:
    """In each pass, so many cards to every seat; and then, in a round's first deal, so many to the table."""

    to_hands: tuple[int, ...] = (2, 2)
    to_table: tuple[int, ...] = (2, 2)
    always_draw: bool = False

    def __post_init__(self) -> None:
        if len(self.to_hands) != len(self.to_table) or 0 in self.to_hands or not 0 < self.hand_size <= 10:
            raise RulesError("A deal needs as many passes to the table as to the hands, and hands of 1 to 10 cards")

    @property
    def hand_size(self) -> int:
        return sum(self.to_hands)

    @property
    def table_size(self) -> int:
        """How many cards start on the table."""
        return sum(self.to_table)

    def packets(self, players: int, stock: int, first: bool) -> list[Packet]:
        """One deal, from a stock of so many cards."""
        if stock < players * self.hand_size:
            return [(step % players, 1) for step in range(stock)]
        packets: list[Packet] = []
        for to_hand, to_table in zip(self.to_hands, self.to_table, strict=True):
            packets += [(step, to_hand) for step in range(players)]
            packets += [(None, to_table)] if first and to_table else []
        return packets

    def fits(self, rules: RulesInForce) -> bool:
        """Whether the pack is enough for a first deal."""
        return self._for_hands(rules) >= rules.players * self.hand_size

    def deals(self, rules: RulesInForce) -> int:
        return 1 if rules.draw else -(-self._for_hands(rules) // (rules.players * self.hand_size))

    def short_deal(self, rules: RulesInForce) -> int:
        return 0 if rules.draw else self._for_hands(rules) % (rules.players * self.hand_size)

    def summary(self, rules: RulesInForce) -> Text:
        deals = counted("{n} deal a round", "{n} deals a round", self.deals(rules))
        hands = Message("hands of {size}", size=self.hand_size)
        return joined(" · ", (hands, Message("a card drawn after each move") if rules.draw else deals))

    def details(self, rules: RulesInForce) -> Text:
        laid, short = self.table_size, self.short_deal(rules)
        start = counted("{n} card starts on the table.", "{n} cards start on the table.", laid)
        last = counted("The last card goes out alone.", "The last {n} cards go out one at a time.", short)
        leads = Message("The seat after the dealer leads.")
        return joined(
            " ", (Message("Four start on the table.") if laid == 4 else start, leads, last if short else BLANK)
        )

    def _for_hands(self, rules: RulesInForce) -> int:
        return len(rules.pack) - self.table_size
