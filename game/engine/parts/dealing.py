"""Ways of dealing."""

from dataclasses import dataclass

from game.engine.cards import Cards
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
    draw_seats: int = 2  # the most that can play with the house rule `draw`
    most_kings: int = 4  # with more on the table, the pack is shuffled again

    def __post_init__(self) -> None:
        if len(self.to_hands) != len(self.to_table) or 0 in self.to_hands or not 0 < self.hand_size <= 10:
            raise RulesError("A deal needs as many passes to the table as to the hands, and hands of 1 to 10 cards")

    @property
    def hand_size(self) -> int:
        return sum(self.to_hands)

    def table_size(self, players: int) -> int:
        """How many cards start on the table."""
        return sum(self._to_table(players))

    def packets(self, players: int, stock: int, first: bool) -> list[Packet]:
        """One deal, from a stock of so many cards."""
        if stock < players * self.hand_size:
            return [(step % players, 1) for step in range(stock)]
        packets: list[Packet] = []
        for to_hand, to_table in zip(self._to_hands(players, stock), self._to_table(players), strict=True):
            packets += [(step, to_hand) for step in range(players)]
            packets += [(None, to_table)] if first and to_table else []
        return packets

    def misdealt(self, players: int, deck: Cards) -> bool:
        """Whether the pack is to be shuffled again rather than dealt in this order."""
        steps = (step for step, number in self.packets(players, len(deck), first=True) for _ in range(number))
        return sum(step is None and card.rank == "K" for step, card in zip(steps, deck, strict=False)) > self.most_kings

    def fits(self, rules: RulesInForce) -> bool:
        """Whether the pack is enough for a first deal."""
        return self._for_hands(rules) >= rules.players * self.hand_size

    def deals(self, rules: RulesInForce) -> int:
        return 1 if rules.draw else len(self._sizes(rules))

    def short_deal(self, rules: RulesInForce) -> int:
        last = self._sizes(rules)[-1]
        return last if last < rules.players * self.hand_size and not rules.draw else 0

    def summary(self, rules: RulesInForce) -> Text:
        deals = counted("{n} deal a round", "{n} deals a round", self.deals(rules))
        first, *later = (size // rules.players for size in self._sizes(rules))
        hands = Message("hands of {size}", size=first)
        if not rules.draw and max(later, default=first) > first:
            hands = Message("hands of {size}, then {longer}", size=first, longer=max(later))
        return joined(" · ", (hands, Message("a card drawn after each move") if rules.draw else deals))

    def details(self, rules: RulesInForce) -> Text:
        laid, short = self.table_size(rules.players), self.short_deal(rules)
        start = counted("{n} card starts on the table.", "{n} cards start on the table.", laid)
        last = counted("The last card goes out alone.", "The last {n} cards go out one at a time.", short)
        leads = Message("The seat after the dealer leads.")
        start = {0: Message("Nothing starts on the table."), 4: Message("Four start on the table.")}.get(laid, start)
        kings = Message("With over {n} kings on the table, the pack is shuffled again.", n=self.most_kings)
        return joined(" ", (start, leads, last if short else BLANK, kings if self.most_kings < min(4, laid) else BLANK))

    def _to_hands(self, players: int, stock: int) -> tuple[int, ...]:
        return self.to_hands

    def _to_table(self, players: int) -> tuple[int, ...]:
        return self.to_table

    def _sizes(self, rules: RulesInForce) -> list[int]:
        """How many cards go to the hands in each deal."""
        stock, sizes = len(rules.pack), list[int]()
        while stock:
            packets = self.packets(rules.players, stock, first=not sizes)
            sizes.append(sum(number for step, number in packets if step is not None))
            stock -= sum(number for _, number in packets)
        return sizes

    def _for_hands(self, rules: RulesInForce) -> int:
        return len(rules.pack) - self.table_size(rules.players)


class EndingInFives(Passes):
    """For a pack that fours do not divide: the last deals are of five, and three players lay one more card."""

    def details(self, rules: RulesInForce) -> Text:
        fives = self._sizes(rules).count(5 * rules.players) * (not rules.draw)
        longer = counted("The last deal is of five cards.", "The last {n} deals are of five cards.", fives)
        return joined(" ", (super().details(rules), longer if fives else BLANK))

    def _to_hands(self, players: int, stock: int) -> tuple[int, ...]:
        return (*self.to_hands[:-1], self.to_hands[-1] + (stock in (5 * players, 10 * players)))

    def _to_table(self, players: int) -> tuple[int, ...]:
        return (*self.to_table[:-1], self.to_table[-1] + (players == 3))
