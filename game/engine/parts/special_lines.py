"""Scoring lines that go by more than a number of cards."""

from collections.abc import Mapping, Sequence

from game.engine.cards import STANDARD_PACK, SUITS, Card, Cards, Piles
from game.engine.parts.lines import Award, Captures, Line, Most, Scores, leader
from game.engine.parts.situation import RulesInForce
from game.text import Message, Text

PRIMES: Mapping[str, int] = {"7": 21, "6": 18, "A": 16, "5": 15, "4": 14, "3": 13, "2": 12}
_OTHER_PRIME = 10


def prime(card: Card) -> int:
    """What a card counts towards the primiera."""
    return PRIMES.get(card.rank, _OTHER_PRIME)


class Primiera(Most):
    """To the one highest total of a side's best card in each suit. A side that lacks a suit has none."""

    award = Award.PRIMIERA
    by_suit = True

    def figure(self, card: Card) -> int:
        return prime(card)

    def telling(self, cards: Cards) -> Cards:
        suits = ([card for card in cards if card.suit == suit] for suit in SUITS)
        return tuple(max(held, key=prime) for held in suits if held)

    def counts(self, cards: Piles) -> Scores:
        return tuple(sum(map(prime, best)) * (len(best) == len(SUITS)) for best in map(self.telling, cards))

    def certain(self, counts: Sequence[int]) -> int | None:
        return None

    def clinched(self, cards: Piles) -> int | None:
        now, out = self.counts(cards), tuple(set(self.cards).difference(*cards))
        if (ahead := leader(now)) is None:
            return None
        at_best = self.counts(tuple(pile + out for side, pile in enumerate(cards) if side != ahead))
        return ahead if now[ahead] > max(at_best) else None

    def card_share(self, card: Card) -> float:
        return self.points * (prime(card) - _OTHER_PRIME) ** 2 / 400 if card in self.cards else 0

    @property
    def ranked_sets(self) -> tuple[tuple[tuple[Card, int], ...], ...]:
        ranked = sorted(self.cards, key=prime, reverse=True)
        suits = SUITS if type(self) is Primiera else ""  # a search would not know what a subclass changes
        return tuple(tuple((card, prime(card)) for card in ranked if card.suit == suit) for suit in suits)

    @property
    def goal(self) -> int:
        return 0

    def race_note(self, sides: int) -> Text:
        return self.worth

    def explanation(self, rules: RulesInForce) -> Text:
        return Message(
            "The highest total of your best card in each suit: a seven 21, a six 18, an ace 16, "
            "a five 15, a four 14, a three 13, a two 12, a court 10. You need all four suits."
        )


class LastTake(Line):
    """To the side that made the round's last take."""

    award = Award.LAST_TAKE
    passing = True

    def counted_cards(self, captures: Captures) -> Piles:
        """Any card stands for it."""
        return tuple(STANDARD_PACK[: side == captures.last_taker] for side in range(len(captures.piles)))

    def explanation(self, rules: RulesInForce) -> Text:
        return Message("For the round’s last take, whether or not anything is left over.")
