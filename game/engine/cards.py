"""Cards and packs."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.text import Message, Text, by_pack, in_context, joined, verbatim
from game.text.latin_suits import LATIN_SIGNS

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SIGNS: Mapping[str, Text] = {
    suit: by_pack(verbatim(sign), verbatim(LATIN_SIGNS[sign])) for suit, sign in zip(SUITS, "♠♥♦♣", strict=True)
}
JOKER = "X"

_LETTERS: Mapping[str, Text] = {
    "A": in_context("the letter on an ace", "A"),
    "J": in_context("the letter on a jack", "J"),
    "Q": in_context("the letter on a queen", "Q"),
    "K": in_context("the letter on a king", "K"),
}
# A Spanish pack numbers its courts 10, 11 and 12, whatever they count as.
_LATIN_INDEXES: Mapping[str, Text] = {
    "A": verbatim(1),
    "J": in_context("the number on a knave", "8"),
    "Q": in_context("the number on a knight", "9"),
    "K": in_context("the number on a king", "10"),
}
_INDEXES: Mapping[str, Text] = {
    "T": verbatim(10),
    **{rank: by_pack(letter, _LATIN_INDEXES[rank]) for rank, letter in _LETTERS.items()},
}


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
    def index_text(self) -> Text:
        """What is printed in the corner."""
        return _INDEXES.get(self.rank) or verbatim(self.rank)

    @property
    def name(self) -> Text:
        """As players write it: 10♦."""
        return _name(self)


@cache
def _name(card: Card) -> Text:
    return Message("Joker") if card.is_joker else joined("", (card.index_text, SUIT_SIGNS[card.suit]))


Cards = tuple[Card, ...]
Piles = tuple[Cards, ...]
Values = tuple[int, ...]  # all that a card can count as, lowest first

STANDARD_PACK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
JOKERS: Cards = tuple(Card(f"{JOKER}{number}") for number in range(1, 7))
EVERY_CARD = STANDARD_PACK + JOKERS

_ORDER: Mapping[Card, int] = {card: place for place, card in enumerate(EVERY_CARD)}


def cards_of(ranks: str = RANKS, suits: str = SUITS) -> Cards:
    """Suit by suit: `cards_of("A")` is the aces, and `cards_of(suits="S")` the spades."""
    return tuple(Card(rank + suit) for suit in suits for rank in ranks)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted by suit and rank, so that nothing depends on the order of a set."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    return tuple(other for other in cards if other != card)


def added_to(piles: Piles, place: int, *cards: Card) -> Piles:
    return (*piles[:place], piles[place] + cards, *piles[place + 1 :])
