"""Scoring lines that go by more than a number of cards."""

from collections.abc import Iterator, Mapping, Sequence

from game.engine.cards import STANDARD_PACK, SUITS, Card, Cards, Piles
from game.engine.parts.lines import Award, Captures, Line, Most, Scores, leader
from game.engine.parts.situation import RulesInForce, Section, Topic
from game.text import BLANK, Message, Text, verbatim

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

    def section(self, rules: RulesInForce) -> Section:
        def figured(cards: str) -> tuple[tuple[str, Text], ...]:
            return tuple((card.lower(), verbatim(prime(Card(card)))) for card in cards.split())

        ranks = Message("These figures count here only, and never in a take. Every court is 10.")
        best = "7D 6H 7S AC"
        total = Message(
            "Add up your best card in each suit. These make {total}. The one highest total scores, and a tie does not.",
            total=self.counts((tuple(map(Card, best.split())),))[0],
        )
        lacking = Message("A side with no card of some suit has no total, however good the rest.")
        topics = (
            Topic(Message("What each card counts"), ranks, cards=figured("7D 6H AS 5C 4D 3H 2S KC")),
            Topic(Message("A side’s total"), total, cards=figured(best)),
            Topic(Message("All four suits"), lacking, cards=tuple((card, BLANK) for card in ("7d", "7h", "7s"))),
        )
        lead = Message("The best set of one card from each suit. Sevens count most, then sixes, then aces.")
        return Section(self.name, lead, topics, key=topics[0].cards)

    def advice(self, rules: RulesInForce) -> Iterator[Topic]:
        words = Message("Three sevens usually win {primiera}. At two each, the sixes decide it.", primiera=self.phrase)
        yield Topic(Message("Fight for the sevens"), words, cards=tuple((f"7{suit}", BLANK) for suit in "dhsc"))


class LastTake(Line):
    """To the side that made the round's last take."""

    award = Award.LAST_TAKE
    passing = True

    def counted_cards(self, captures: Captures) -> Piles:
        """Any card stands for it."""
        return tuple(STANDARD_PACK[: side == captures.last_taker] for side in range(len(captures.piles)))

    def explanation(self, rules: RulesInForce) -> Text:
        return Message("For the round’s last take, whether or not anything is left over.")

    def advice(self, rules: RulesInForce) -> Iterator[Topic]:
        words = Message("In the last deal, hold back a card that is sure to take. It wins the leftovers as well.")
        yield Topic(Message("Keep a take for last"), words, ("6C 7H", "6D 4S", "trail 4S"))
