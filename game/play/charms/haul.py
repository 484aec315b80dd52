"""A take as the charms see it: the kinds of card in it, and what can be counted in it."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import cached_property

from game.engine import Build, Card, Outcome
from game.engine.cards import Cards
from game.engine.position import cards_in
from game.play.charms.bends import Bends

LONG_SUM = 3  # cards


@dataclass(frozen=True)
class Haul:
    card: Card  # the one played
    outcome: Outcome
    bends: Bends
    marks: Container[str] = ()  # the cards that have one
    stolen: int = 0  # builds
    held: int = 0  # cards still in the hand
    earlier: int = 0  # takes in this deal
    coins: int = 0
    swaps: int = 0  # still to be had

    @cached_property
    def cards(self) -> Cards:
        """In the order of counting: group by group, and then the card played."""
        return (*cards_in(thing for group in self.outcome.groups for thing, _ in group), self.card)

    @cached_property
    def builds(self) -> list[Build]:
        return [thing for thing in self.outcome.things if isinstance(thing, Build)]

    @cached_property
    def built(self) -> Cards:
        return cards_in(self.builds)

    @cached_property
    def pairs(self) -> list[Card]:
        """The loose cards that match the played one by themselves."""
        return [group[0][0] for group in self.outcome.groups if len(group) == 1 and isinstance(group[0][0], Card)]

    @cached_property
    def sums(self) -> list[int]:
        """How many cards each has."""
        return [len(cards_in(thing for thing, _ in group)) for group in self.outcome.groups if len(group) > 1]

    @property
    def sweep(self) -> bool:
        return len(self.outcome.table) <= self.bends.spared

    def measure(self, name: str) -> int:
        """One of `MEASURES`, or the number of cards of one of `CARD_KINDS`."""
        if name in MEASURES:
            return MEASURES[name](self)
        return sum(CARD_KINDS[name](self, card) for card in self.cards)


CARD_KINDS: Mapping[str, Callable[[Haul, Card], bool]] = {
    "card": lambda haul, card: True,
    "played": lambda haul, card: card == haul.card,
    "spade": lambda haul, card: haul.bends.is_spade(card),
    "heart": lambda haul, card: card.suit == "H",
    "diamond": lambda haul, card: card.suit == "D",
    "club": lambda haul, card: card.suit == "C",
    "prize": lambda haul, card: haul.bends.is_prize(card),
    "court": lambda haul, card: card.rank in "JQK",
    "low": lambda haul, card: card.rank in "A234",
    "built": lambda haul, card: card in haul.built,
    "paired": lambda haul, card: card in haul.pairs or (card == haul.card and bool(haul.pairs)),
    "marked": lambda haul, card: card in haul.marks,
}

MEASURES: Mapping[str, Callable[[Haul], int]] = {
    "takes": lambda haul: 1,
    "builds": lambda haul: len(haul.builds),
    "stolen": lambda haul: haul.stolen,
    "sweeps": lambda haul: int(haul.sweep),
    "left": lambda haul: len(haul.outcome.table),
    "pairs": lambda haul: len(haul.pairs),
    "unpaired": lambda haul: len(haul.outcome.groups) - len(haul.pairs),  # sums and builds
    "sums": lambda haul: len(haul.sums),
    "long-sums": lambda haul: sum(things >= LONG_SUM for things in haul.sums),
    "longest-sum": lambda haul: max(haul.sums, default=0),
    "value": lambda haul: haul.outcome.value,
    "suits": lambda haul: len({"S" if haul.bends.is_spade(card) else card.suit for card in haul.cards} - {""}),
    "colours": lambda haul: len({card.suit in "HD" for card in haul.cards if card.suit}),
    "odd": lambda haul: len(haul.cards) % 2,
    "held": lambda haul: haul.held,
    "earlier": lambda haul: haul.earlier,
    "coins": lambda haul: haul.coins,
    "swaps": lambda haul: haul.swaps,
}
