"""What one move gains or avoids that another does not, as claims that can be checked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from game.ai.aids import named_by_rank
from game.ai.prospect import PlayedOut, Prospect
from game.engine import Rules
from game.engine.cards import Cards
from game.engine.parts.lines import Line
from game.engine.scoring import tallies
from game.text import BLANK, Message, Text, all_of, counted, verbatim

_MOST_NAMED = 4  # cards; more are only counted
_MOST_RANKS = 3
_NUMBERS = (
    Message("one"), Message("two"), Message("three"), Message("four"), Message("five"),
    Message("six"), Message("seven"), Message("eight"), Message("nine"), Message("ten"),
)  # fmt: skip

Facts = TypeVar("Facts", Prospect, PlayedOut)


@dataclass(frozen=True)
class Claim:
    """A fact has one value after the better move, and another after the move that it is compared with."""

    fact: Callable[..., object]  # a method of `Prospect` or `PlayedOut`
    subject: tuple[object, ...]  # its arguments
    value: object
    otherwise: object
    sentence: Text  # of the better move
    weight: float  # roughly the points at stake
    topic: object  # a second claim on the same topic would add nothing
    loss: Text = BLANK  # in an ending, the same thing said of the other move

    def holds(self, after: Prospect | PlayedOut) -> bool:
        return self.fact(after, *self.subject) == self.value


class Comparison(Generic[Facts]):
    def __init__(self, better: Facts, other: Facts) -> None:
        self.better: Facts = better
        self.other: Facts = other
        self.view, self.rules, self.stakes = better.view, better.view.rules, better.stakes

    def claim(
        self,
        weight: float,
        topic: object,
        sentence: Text,
        fact: Callable[..., Any],
        *subject: object,
        loss: Text = BLANK,
    ) -> Iterator[Claim]:
        """Nothing, if the fact is the same after both moves."""
        value, otherwise = fact(self.better, *subject), fact(self.other, *subject)
        if value != otherwise:
            yield Claim(fact, subject, value, otherwise, sentence, weight, topic, loss)

    def titles(self, cards: Cards) -> Text:
        return all_of(map(self.rules.card_phrase, cards))


class HiddenComparison(Comparison[Prospect]):
    """While cards are hidden, claims go no further than the table that each move leaves."""

    @cached_property
    def races(self) -> list[Line]:
        """The majorities and sets that the mover's side may still win or lose, to some purpose."""
        side, standings = self.view.side, tallies(self.rules, self.view.piles, self.view.sweeps)
        return [
            each.line
            for each in standings
            if (each.goal or each.line.contested)
            and self.stakes.counts(each.line, side)
            and each.clinched is None
            and len(each.line.cards) - sum(each.counts) + each.counts[side] >= each.line.threshold
        ]

    def worth(self, cards: Cards) -> float:
        shares = sum(line.card_share(card) for line in self.races for card in cards)
        return shares + sum(0.01 + self.stakes.points(card) for card in cards)

    def chance(self, cards: Cards) -> float:
        """Roughly, that a rival holds one of these."""
        view, rules = self.view, self.rules
        held = sum(size for seat, size in enumerate(view.hand_sizes) if rules.side_of(seat) != view.side)
        return 1 - (1 - len(cards) / max(1, len(view.unseen))) ** (held or rules.hand_size)

    def unseen(self, cards: Cards) -> Text:
        seat, n = (self.view.seat + 1) % self.rules.players, len(cards)
        kinds = {(card.is_joker, self.rules.hand_values(card, seat), card.rank): card for card in cards}
        if len(kinds) > _MOST_RANKS:
            return counted("{number} unseen card", "any of {number} unseen cards", n, number=spelled(n))
        ranks = named_by_rank(self.view, [kinds[kind] for kind in sorted(kinds)])
        return counted(
            "{ranks} ({number} is unseen)", "{ranks} ({number} are unseen)", n, ranks=ranks, number=spelled(n)
        )


def named(rules: Rules, cards: Cards) -> Text:
    if len(cards) > _MOST_NAMED:
        return counted("{number} card", "{number} cards", len(cards), number=spelled(len(cards)))
    return all_of(map(rules.card_name, cards))


def spelled(number: int) -> Text:
    """In words, so that a count is not taken for a rank."""
    return _NUMBERS[number - 1] if 0 < number <= len(_NUMBERS) else verbatim(number)
