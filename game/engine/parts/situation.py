"""What a part is shown of the rules and the position, which hold the parts and so cannot be imported by them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.engine.cards import Card, Cards, Values, without
from game.engine.errors import IllegalMoveError
from game.engine.moves import Build, Table, Thing
from game.text import Message, Text, all_of


@dataclass(frozen=True, match_args=False)
class RulesInForce(Protocol):
    """See `Rules`. It is frozen so that its fields are read-only."""

    target: int
    draw: bool
    players: int
    partners: bool
    count_out: bool
    must_capture: bool
    courts: str
    raise_own: bool
    owner_may_trail: bool
    builds_in_sums: bool
    twin_builds: bool
    must_pair: bool
    loose_in_raise: bool
    partner_builds: bool
    sweeps_until: str
    carry_ties: bool
    finish: bool

    @property
    def pack(self) -> Cards: ...
    @property
    def highest_value(self) -> int: ...
    @property
    def wild_joker(self) -> Card | None: ...
    def values(self, card: Card, seat: int | None = None) -> Values: ...
    def hand_values(self, card: Card, seat: int | None = None) -> Values: ...
    def in_sums(self, build: Build) -> bool: ...
    def points(self, card: Card) -> int: ...
    def card_name(self, card: Card) -> Text: ...
    def partner_of(self, seat: int) -> int | None: ...


@dataclass(frozen=True)
class Topic:
    """A part's entry in the rule book. Its example is written as if cards were worth the numbers on them."""

    heading: Text
    words: Text
    example: tuple[str, str, str] | None = None  # table, hand and move
    house_rule: str = ""  # the one that decides it
    cards: tuple[tuple[str, Text], ...] = ()  # instead of an example, cards in a row, each over its label


@dataclass(frozen=True)
class Section:
    """A chapter of the rule book that a part has to itself. Its lead is on the rules card too."""

    title: Text
    lead: Text
    topics: tuple[Topic, ...]
    key: tuple[tuple[str, Text], ...] = ()  # cards and their figures, to look up on the rules card


@dataclass(frozen=True)
class Situation:
    """See `Position`."""

    rules: RulesInForce
    table: Table
    hand: Cards
    seat: int = 0
    may_sweep: bool = True  # false when it is too late in the round

    @property
    def builds(self) -> list[Build]:
        return [thing for thing in self.table if isinstance(thing, Build)]

    @property
    def loose(self) -> list[Card]:
        return [thing for thing in self.table if isinstance(thing, Card)]

    def values(self, card: Card) -> Values:
        return self.rules.values(card, self.seat)

    def hand_values(self, card: Card) -> Values:
        return self.rules.hand_values(card, self.seat)

    def owned(self, things: Iterable[Thing]) -> list[Build]:
        """The mover's builds among these things."""
        return [thing for thing in things if isinstance(thing, Build) and thing.owner == self.seat]

    def counts_as(self, thing: Thing, value: int) -> Values:
        """What a thing can count as in a take by a card of this value."""
        if isinstance(thing, Card):
            return self.rules.values(thing, self.seat)
        return (thing.value,) if thing.value == value or self.rules.in_sums(thing) else ()

    def valueless(self, things: Iterable[Thing]) -> Card | None:
        """The first card that can be in no sum."""
        return next((thing for thing in things if isinstance(thing, Card) and not self.values(thing)), None)

    def owed(self, gone: Sequence[Thing] = ()) -> list[int]:
        """The values of the builds that the mover owns, once `gone` has left the table."""
        return sorted({build.value for build in self.owned(self.table) if build not in gone})

    def backs(self, card: Card, values: Sequence[int]) -> bool:
        """Whether the hand, with this card played, can still take builds of these values."""
        return not values or can_back(self.rules, without(self.hand, card), values, self.seat)

    def backing_refusal(self, card: Card, values: Sequence[int]) -> IllegalMoveError | None:
        if self.backs(card, values):
            return None
        if value := next((value for value in values if not self.backs(card, [value])), None):
            name = self.rules.card_name(card)
            return IllegalMoveError(
                Message("You must keep {card} to take your build of {value}", card=name, value=value),
                Message("Keep it for your {value}", value=value),
            )
        return IllegalMoveError(
            Message("Builds of {values} each need a card of their own in your hand", values=all_of(values)),
            Message("One card, two builds"),
        )


def can_back(rules: RulesInForce, hand: Cards, values: Iterable[int], seat: int | None = None) -> bool:
    """Whether the hand has a different card for each different build value."""

    def match(wanted: Sequence[int], cards: list[Values]) -> bool:
        if not wanted:
            return True
        # Cards that take the same values can stand in for each other, so only one of them is tried.
        places = (cards.index(each) for each in set(cards) if wanted[0] in each)
        return any(match(wanted[1:], cards[:place] + cards[place + 1 :]) for place in places)

    return match(sorted(set(values)), [rules.hand_values(card, seat) for card in hand])
