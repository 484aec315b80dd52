"""The kinds of scoring line, and how the sides stand on one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum
from typing import ClassVar, Self

from game.engine.cards import Card, Cards, Piles, added_to
from game.engine.parts.situation import RulesInForce
from game.text import BLANK, Message, Text, counted

Scores = tuple[int, ...]  # by side

_MOST_CHIPS = 4


class Award(Enum):
    """A line's kind, for other programs. The game itself asks the line."""

    MOST = "most"
    AT_LEAST = "at least"
    EACH = "each"
    PRIZES = "prizes"
    SWEEPS = "sweeps"


@dataclass(frozen=True)
class Captures:
    """All that a round is scored from."""

    piles: Piles  # by side
    sweeps: Piles  # by side, the card that made each
    last_taker: int | None = None  # a side


def leader(scores: Sequence[int]) -> int | None:
    """The side that is alone in the lead."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


@dataclass(frozen=True)
class Line(ABC):
    """One line of a round's score."""

    award: ClassVar[Award]
    additive: ClassVar[bool] = False  # it pays its points for each thing counted
    contested: ClassVar[bool] = False  # what it pays a side depends on the others' counts
    prizes: ClassVar[bool] = False  # its cards are worth fighting over one by one

    id: str
    name: Text  # Cards
    points: int
    cards: Cards = field(default=(), repr=False)
    need: int = 0  # read by `AtLeast` alone
    _: KW_ONLY
    title: Text = BLANK  # Most cards; by default the name
    phrase: Text = BLANK  # most cards, as inside a sentence; by default the title
    by_face: bool = True  # whether it matters which cards they are
    nickname: bool = False  # players call its one card by the line's name

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", self.title or self.name)
        object.__setattr__(self, "phrase", self.phrase or self.title)

    def within(self, pack: Collection[Card]) -> Self | None:
        """The line as it is with this pack, unless nobody could score it."""
        cards = tuple(card for card in self.cards if card in pack)
        return self if cards == self.cards else replace(self, cards=cards) if cards else None

    def counted_cards(self, captures: Captures) -> Piles:
        """By side, the cards that count here."""
        return tuple(tuple(filter(set(pile).__contains__, self.cards)) for pile in captures.piles)

    def counts(self, cards: Piles) -> Scores:
        return tuple(map(len, cards))

    def pays(self, counts: Sequence[int]) -> Scores:
        return tuple(self.points * count for count in counts)

    def certain(self, counts: Sequence[int]) -> int | None:
        """The side that has this majority or set whatever happens next."""
        return None

    def secured(self, counts: Sequence[int]) -> Scores:
        """The points that no later move can take away."""
        if self.additive:
            return self.pays(counts)
        return tuple(points * (side == self.certain(counts)) for side, points in enumerate(self.pays(counts)))

    def card_points(self, card: Card) -> int:
        """What the card scores here whatever else is taken."""
        return self.points if self.additive and card in self.cards else 0

    def card_share(self, card: Card) -> float:
        """The card's share of a majority or set."""
        return 0

    @property
    def by_number(self) -> bool:
        """Whether a search may go by how many of its cards, or sweeps, each side has. No subclass inherits this."""
        return type(self) in (Most, AtLeast, Each, Prizes, Sweeps)

    @property
    def sweep_points(self) -> int:
        return 0

    @property
    def round_points(self) -> int:
        """What it pays in a usual round."""
        return self.points * (len(self.cards) if self.additive and self.cards else 1)

    @property
    def goal(self) -> int:
        """How many cards make a majority or set certain; 0 on other lines."""
        return self.threshold

    @property
    def threshold(self) -> int:
        """How many cards a set needs; 0 on other lines."""
        return 0

    @property
    def items(self) -> tuple[Cards, ...]:
        """Its cards, in the lots that are counted out one at a time."""
        return tuple((card,) for card in self.cards) if self.prizes else (self.cards,)

    @property
    def chips(self) -> Cards:
        """Its cards, if they are few enough to show one by one."""
        return self.cards if len(self.cards) <= _MOST_CHIPS else ()

    @property
    def suit(self) -> str:
        """The suit that it is about, if any."""
        suits = {card.suit for card in self.cards}
        return suits.pop() if len(suits) == 1 and not self.chips else ""

    @property
    def worth(self) -> Text:
        each = self.additive and len(self.cards) != 1
        return counted("{n} pt each", "{n} pts each", self.points) if each else points_text(self.points)

    @property
    def terms(self) -> Text:
        """Its worth, to stand beside its chips."""
        return self.worth

    def race_note(self, sides: int) -> Text:
        """Its worth, to stand beside the sides' counts while it is open."""
        return self.worth

    def chip_label(self, rules: RulesInForce) -> Text:
        """What its first chip stands for."""
        return points_text(rules.points(self.cards[0])) if self.additive else self.title

    @abstractmethod
    def explanation(self, rules: RulesInForce) -> Text: ...


class Most(Line):
    """To the side with more of its cards than every other."""

    award = Award.MOST
    contested = True

    def pays(self, counts: Sequence[int]) -> Scores:
        ahead = leader(counts)
        return tuple(self.points * (side == ahead) for side in range(len(counts)))

    def certain(self, counts: Sequence[int]) -> int | None:
        *_, second, first = sorted(counts)
        return leader(counts) if first > second + len(self.cards) - sum(counts) else None

    def card_share(self, card: Card) -> float:
        return self.points / (len(self.cards) / 2) if card in self.cards else 0

    @property
    def goal(self) -> int:
        return len(self.cards) // 2 + 1

    def race_note(self, sides: int) -> Text:
        # Among three or four, less than the goal can be the most.
        return counted("{n} pt for most", "{n} pts for most", self.points) if sides > 2 else self.worth

    def explanation(self, rules: RulesInForce) -> Text:
        return Message("More than every other side. A tie scores nothing.")


class AtLeast(Line):
    """To any side with `need` of its cards."""

    award = Award.AT_LEAST

    def pays(self, counts: Sequence[int]) -> Scores:
        return tuple(self.points * (count >= self.threshold) for count in counts)

    def certain(self, counts: Sequence[int]) -> int | None:
        return leader(counts) if max(counts) >= self.threshold else None

    def secured(self, counts: Sequence[int]) -> Scores:
        return self.pays(counts)

    def card_share(self, card: Card) -> float:
        return self.points / self.threshold if card in self.cards else 0

    @property
    def threshold(self) -> int:
        return self.need or len(self.cards) or 1

    @property
    def terms(self) -> Text:
        whole = self.threshold == len(self.cards)
        return counted("{n} pt for all", "{n} pts for all", self.points) if whole else self._at_goal()

    def race_note(self, sides: int) -> Text:
        return self._at_goal() if sides > 2 else self.worth

    def chip_label(self, rules: RulesInForce) -> Text:
        return Message("All four") if self.threshold == len(self.cards) == 4 else self.title

    def explanation(self, rules: RulesInForce) -> Text:
        return Message("For a side with {need} of the {total}.", need=self.threshold, total=len(self.cards))

    def _at_goal(self) -> Text:
        return counted("{n} pt at {goal}", "{n} pts at {goal}", self.points, goal=self.goal)


class Each(Line):
    """For each of its cards, counted out together."""

    award = Award.EACH
    additive = True

    def explanation(self, rules: RulesInForce) -> Text:
        if len(self.cards) != 1:
            return Message("For each of the {total}.", total=len(self.cards))
        card = self.cards[0]
        if (points := rules.points(card)) > self.points:
            return Message("For the {card}, which is worth {points} in all.", card=card.name, points=points)
        return Message("For the {card}.", card=card.name)


class Prizes(Each):
    """For each of its cards, counted out one by one."""

    award = Award.PRIZES
    prizes = True


class Sweeps(Line):
    award = Award.SWEEPS
    additive = True

    def counted_cards(self, captures: Captures) -> Piles:
        return captures.sweeps

    @property
    def sweep_points(self) -> int:
        return self.points

    def explanation(self, rules: RulesInForce) -> Text:
        return Message("For each take that empties the table.")


@dataclass(frozen=True)
class Tally:
    """How the sides stand on one scoring line, during a round or after it."""

    line: Line
    cards: Piles  # by side: the captured cards that count here; for sweeps, the card that made each

    @property
    def counts(self) -> Scores:
        return self.line.counts(self.cards)

    @property
    def points(self) -> Scores:
        """What each side would score if the round ended now."""
        return self.line.pays(self.counts)

    @property
    def goal(self) -> int:
        return self.line.goal

    @property
    def clinched(self) -> int | None:
        return self.line.certain(self.counts)

    @property
    def note(self) -> Text:
        if self.clinched is None:
            return self.line.race_note(len(self.cards))
        return counted("{n} pt won", "{n} pts won", self.line.points)

    @property
    def item_points(self) -> list[Scores]:
        """The points, in the lots that are counted out one at a time."""
        return [lot.points for lot in self._lots]

    @property
    def item_bounds(self) -> list[tuple[Scores, tuple[float, ...]]]:
        """For each of those lots, the least and the most that each side can end the round with."""
        return [
            (self.line.secured(lot.counts), tuple(lot._most(side, item) for side in range(len(self.cards))))
            for lot, item in zip(self._lots, self.line.items, strict=True)
        ]

    @property
    def _lots(self) -> list["Tally"]:
        if len(items := self.line.items) == 1:
            return [self]
        lots = (tuple(tuple(card for card in pile if card in item) for pile in self.cards) for item in items)
        return [replace(self, cards=lot) for lot in lots]

    def _most(self, side: int, item: Cards) -> float:
        """If the side took all of the item's cards that are left. Without cards, as for sweeps, there is no limit."""
        left = (card for card in item if not any(card in pile for pile in self.cards))
        return replace(self, cards=added_to(self.cards, side, *left)).points[side] if item else math.inf


def points_text(points: int) -> Text:
    return counted("{n} pt", "{n} pts", points)
