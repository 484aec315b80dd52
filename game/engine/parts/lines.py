"""The kinds of scoring line that count cards and sweeps."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from enum import Enum
from typing import ClassVar, Self

from game.engine.cards import Card, Cards, Piles
from game.engine.moves import Move, Table, Turn
from game.engine.parts.situation import RulesInForce, Section, Topic
from game.engine.parts.values import values_text
from game.text import BLANK, Message, Text, counted, joined

Scores = tuple[int, ...]  # by side
Ties = tuple[tuple[str, int], ...]  # by line id, how many rounds in a row it has been tied

_MOST_CHIPS = 4


class Award(Enum):
    """A line's kind, for other programs. The game itself asks the line."""

    MOST = "most"
    AT_LEAST = "at least"
    EACH = "each"
    PRIZES = "prizes"
    SWEEPS = "sweeps"
    PRIMIERA = "primiera"
    LAST_TAKE = "last take"
    TAKES = "takes"


@dataclass(frozen=True)
class Captures:
    """All that a round is scored from."""

    piles: Piles  # by side
    sweeps: Piles  # by side, the card that made each
    last_taker: int | None = None  # a side
    history: Sequence[Turn] = ()
    rules: RulesInForce | None = None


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
    by_suit: ClassVar[bool] = False  # one card of each suit makes its count
    passing: ClassVar[bool] = False  # it has no cards, and one side at a time holds it
    for_takes: ClassVar[bool] = False  # it has no cards, and pays for the moves that it `rewards`

    id: str
    name: Text  # Cards
    points: int
    cards: Cards = field(default=(), repr=False)
    need: int = 0  # read by `AtLeast` and `Takes`
    _: KW_ONLY
    title: Text = BLANK  # Most cards; by default the name
    phrase: Text = BLANK  # most cards, as inside a sentence; by default the title
    by_face: bool = True  # whether it matters which cards they are
    nickname: bool = False  # players call its one card by the line's name
    carried: int = 0  # the ties whose points are in `points`
    featured: bool = False  # it is one table's own rule, which an opponent with a style plays for

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", self.title or self.name)
        object.__setattr__(self, "phrase", self.phrase or self.title)

    def within(self, pack: Collection[Card]) -> Self | None:
        """The line as it is with this pack, unless nobody could score it."""
        cards = tuple(card for card in self.cards if card in pack)
        return self if cards == self.cards else replace(self, cards=cards) if cards else None

    def paying(self, points: int, ties: int = 0) -> Self:
        """The line at another price, which each carried tie adds again."""
        return replace(self, points=points * (ties + 1), carried=ties)

    def cancelling(self) -> "Line":
        """The line under the house rule `cancel_sweeps`."""
        return self

    def counted_cards(self, captures: Captures) -> Piles:
        """By side, the cards that count here."""
        return tuple(tuple(filter(set(pile).__contains__, self.cards)) for pile in captures.piles)

    def rewards(self, rules: RulesInForce, table: Table, seat: int, move: Move) -> bool:
        """Whether it pays for this legal move itself, apart from the cards that it wins and any sweep."""
        return False

    def counts(self, cards: Piles) -> Scores:
        return tuple(map(len, cards))

    def pays(self, counts: Sequence[int]) -> Scores:
        return tuple(self.points * count for count in counts)

    def certain(self, counts: Sequence[int]) -> int | None:
        """The side that has this majority or set whatever happens next."""
        return None

    def clinched(self, cards: Piles) -> int | None:
        """As `certain`, for a line on which it matters which cards are still out."""
        return self.certain(self.counts(cards))

    def secured(self, cards: Piles) -> Scores:
        """The points that no later move can take away."""
        paid, winner = self.pays(self.counts(cards)), self.clinched(cards)
        return paid if self.additive else tuple(points * (side == winner) for side, points in enumerate(paid))

    def telling(self, cards: Cards) -> Cards:
        """Of a side's cards that count here, those that make its count."""
        return cards

    def figure(self, card: Card) -> int:
        """What one of those adds to the count."""
        return 1

    def cancelled(self, counts: Sequence[int]) -> int:
        """How much of every side's count pays nothing."""
        return 0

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
    def ranked_sets(self) -> tuple[tuple[tuple[Card, int], ...], ...]:
        """If it goes by the total of a side's best card in each of some sets: their cards and figures, best first."""
        return ()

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
    def sample(self) -> Cards:
        """A few of its cards, to picture it by."""
        telling = self.telling(self.cards)
        return telling if len(telling) <= _MOST_CHIPS else telling[2 :: len(telling) // _MOST_CHIPS][:_MOST_CHIPS]

    @property
    def suit(self) -> str:
        """The suit that it is about, if any."""
        suits = {card.suit for card in self.cards}
        return suits.pop() if len(suits) == 1 and not self.chips else ""

    @property
    def worth(self) -> Text:
        if self.carried:
            usual = self.points // (self.carried + 1)
            return counted("{usual} + {n} carried", "{usual} + {n} carried", self.points - usual, usual=usual)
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

    def section(self, rules: RulesInForce) -> Section | None:
        """For a line that takes more explaining."""
        return None

    def advice(self, rules: RulesInForce) -> Iterator[Topic]:
        yield from ()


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
        plain = sides == 2 or self.carried
        return self.worth if plain else counted("{n} pt for most", "{n} pts for most", self.points)

    def explanation(self, rules: RulesInForce) -> Text:
        if rules.carry_ties:
            return Message("More than every other side. After a tie, its points are added to the next round’s.")
        return Message("More than every other side. A tie scores nothing.")


class AtLeast(Line):
    """To any side with `need` of its cards."""

    award = Award.AT_LEAST

    def pays(self, counts: Sequence[int]) -> Scores:
        return tuple(self.points * (count >= self.threshold) for count in counts)

    def certain(self, counts: Sequence[int]) -> int | None:
        return leader(counts) if max(counts) >= self.threshold else None

    def secured(self, cards: Piles) -> Scores:
        return self.pays(self.counts(cards))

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
        if card.is_joker:
            return Message("For the joker that counts {value}.", value=values_text(rules.values(card)))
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

    def cancelling(self) -> Line:
        return CancellingSweeps(**{each.name: getattr(self, each.name) for each in fields(self)})

    def explanation(self, rules: RulesInForce) -> Text:
        return {
            "end": Message("For each take that empties the table."),
            "last-card": Message("For each take that empties the table, but not with the round’s last card."),
            "last-deal": Message("For each take that empties the table, but not once the stock is empty."),
        }[rules.sweeps_until]


class CancellingSweeps(Sweeps):
    """Each side's sweeps, less those of the side that has fewest."""

    def pays(self, counts: Sequence[int]) -> Scores:
        return super().pays([count - self.cancelled(counts) for count in counts])

    def cancelled(self, counts: Sequence[int]) -> int:
        return min(counts)

    def secured(self, cards: Piles) -> Scores:
        return (0,) * len(cards)

    def explanation(self, rules: RulesInForce) -> Text:
        cancelled = Message("Each side loses as many as the side with fewest has.")
        return joined(" ", (super().explanation(rules), cancelled))


def points_text(points: int) -> Text:
    return counted("{n} pt", "{n} pts", points)
