"""Cards and packs."""

from collections.abc import Iterable

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
JOKER = "X"


class Card(str):
    """A card, which is also its own notation: `Card("TD")`. To read a user's spelling, use `parse_card`."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        """One of S, H, D and C; empty for a joker."""
        return "" if self.is_joker else self[1]

    @property
    def is_joker(self) -> bool:
        return self[0] == JOKER

    @property
    def index_text(self) -> str:
        """What is printed in the corner."""
        return "10" if self.rank == "T" else self.rank

    @property
    def name(self) -> str:
        """As players write it: 10♦."""
        return "Joker" if self.is_joker else self.index_text + SUIT_SIGNS[self.suit]


Cards = tuple[Card, ...]

STANDARD_PACK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
JOKERS: Cards = tuple(Card(f"{JOKER}{number}") for number in range(1, 7))

_ORDER = {card: place for place, card in enumerate(STANDARD_PACK + JOKERS)}


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted by suit and rank, so that nothing depends on the order of a set."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    return tuple(other for other in cards if other != card)
