"""The scoring line that pays for a take of a certain shape, and the shapes."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import RANKS, SUITS, Cards, Piles
from game.engine.errors import RulesError, quoted
from game.engine.moves import Build, Kind, Move, Table
from game.engine.parts.lines import Award, Captures, Line
from game.engine.parts.situation import RulesInForce
from game.text import Message, Text, counted, in_context

_RED, _BLACK = frozenset("HD"), frozenset("SC")


class _Take(NamedTuple):
    rules: RulesInForce
    table: Table
    seat: int
    move: Move

    @property
    def cards(self) -> Cards:
        return self.move.card, *self.move.targets

    @property
    def suits(self) -> set[str]:
        return {card.suit for card in self.cards}

    @property
    def builds(self) -> list[Build]:
        return [each for each in self.table if isinstance(each, Build) and each.cards[0] in self.move.targets]

    def ours(self, build: Build) -> bool:
        return build.owner is not None and build.owner in (self.seat, self.rules.partner_of(self.seat))


def _twin(take: _Take, _: int) -> bool:
    played = take.move.card
    return any(card.rank == played.rank and {card.suit, played.suit} in (_RED, _BLACK) for card in take.move.targets)


def _triple(take: _Take, _: int) -> bool:
    return max(Counter(card.rank for card in take.cards).values()) >= 3


def _small_sum(take: _Take, highest: int) -> bool:
    played = take.move.card
    low = 0 < max(take.rules.hand_values(played, take.seat), default=0) <= highest
    return low and sum(card.rank != played.rank for card in take.move.targets) > 1


def _halves(take: _Take, _: int) -> bool:
    values = Counter(value for card in take.move.targets for value in take.rules.values(card, take.seat)[:1])
    return any(values[value // 2] > 1 for value in take.rules.hand_values(take.move.card, take.seat) if not value % 2)


def _run(take: _Take, _: int) -> bool:
    pack, ranks = {card.rank for card in take.rules.pack}, {card.rank for card in take.cards}
    return "111" in "".join(str(int(rank in ranks)) for rank in RANKS if rank in pack)


def _leave_one(take: _Take, _: int) -> bool:
    left = [each for each in take.table if each not in (*take.move.targets, *take.builds)]
    return len(left) == 1 and not isinstance(left[0], Build)


@dataclass(frozen=True)
class TakeShape:
    name: Text
    phrase: Text
    rule: Callable[[int, Text], Text]  # given its need and what it pays
    fits: Callable[[_Take, int], bool]
    need: int = 0  # its usual number, if it has one


SHAPES: Mapping[str, TakeShape] = {
    "haul": TakeShape(
        Message("Big hauls"),
        Message("big hauls"),
        lambda n, points: Message("Taking {n} or more table cards at once pays {points}.", n=n, points=points),
        lambda take, need: len(take.move.targets) >= need,
        need=4,
    ),
    "build": TakeShape(
        Message("Builds home"),
        Message("builds brought home"),
        lambda _, points: Message("Taking your own side’s build pays {points}.", points=points),
        lambda take, _: any(map(take.ours, take.builds)),
    ),
    "steal": TakeShape(
        Message("Steals"),
        Message("stolen builds"),
        lambda _, points: Message("Taking a rival’s build pays {points}.", points=points),
        lambda take, _: any(build.owner is not None and not take.ours(build) for build in take.builds),
    ),
    "multiple": TakeShape(
        Message("Multiples"),
        Message("multiple builds"),
        lambda _, points: Message("Taking a multiple build pays {points}.", points=points),
        lambda take, _: any(build.multiple for build in take.builds),
    ),
    "tower": TakeShape(
        Message("Towers"),
        Message("tall builds"),
        lambda n, points: Message("Taking a build of {n} or more cards pays {points}.", n=n, points=points),
        lambda take, need: any(len(build.cards) >= need for build in take.builds),
        need=3,
    ),
    "red": TakeShape(
        Message("Red takes"),
        Message("red takes"),
        lambda n, points: Message(
            "Taking {n} or more cards, all red, with a red card pays {points}.", n=n, points=points
        ),
        lambda take, need: len(take.move.targets) >= need and take.suits <= _RED,
        need=2,
    ),
    "black": TakeShape(
        Message("Black takes"),
        Message("black takes"),
        lambda n, points: Message(
            "Taking {n} or more cards, all black, with a black card pays {points}.", n=n, points=points
        ),
        lambda take, need: len(take.move.targets) >= need and take.suits <= _BLACK,
        need=2,
    ),
    "four-suits": TakeShape(
        Message("Four suits"),
        Message("takes of all four suits"),
        lambda _, points: Message(
            "A take with all four suits in it, counting your card, pays {points}.", points=points
        ),
        lambda take, _: take.suits >= set(SUITS),
    ),
    "twin": TakeShape(
        Message("Twins"),
        Message("twins"),
        lambda _, points: Message(
            "Taking your card’s twin, of the same rank and colour, pays {points}.", points=points
        ),
        _twin,
    ),
    "triple": TakeShape(
        Message("Triples"),
        Message("triples"),
        lambda _, points: Message(
            "A take with three of a rank in it, counting your card, pays {points}.", points=points
        ),
        _triple,
    ),
    "run": TakeShape(
        in_context("of cards in sequence", "Runs"),
        Message("runs"),
        lambda _, points: Message(
            "A take with three ranks in a row in it, counting your card, pays {points}.", points=points
        ),
        _run,
    ),
    "halves": TakeShape(
        Message("Halves"),
        Message("takes by halves"),
        lambda _, points: Message(
            "Taking two halves of your card, as a 6 takes 3 and 3, pays {points}.", points=points
        ),
        _halves,
    ),
    "small-sum": TakeShape(
        Message("Small sums"),
        Message("small sums"),
        lambda n, points: Message("Taking a sum with a card of {n} or less pays {points}.", n=n, points=points),
        _small_sum,
        need=6,
    ),
    "leave-one": TakeShape(
        Message("One left"),
        Message("takes that leave one card"),
        lambda _, points: Message("A take that leaves just one card on the table pays {points}.", points=points),
        _leave_one,
    ),
}


@dataclass(frozen=True)
class Takes(Line):
    """For each take of its shape."""

    award = Award.TAKES
    additive = True
    for_takes = True

    shape: str = "haul"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.shape not in SHAPES:
            raise RulesError(f"Unknown shape {quoted(self.shape)} of take; choose from {', '.join(SHAPES)}")
        if self.cards:
            raise RulesError(f"The line {quoted(self.id)} pays for takes, and so can have no cards")

    def rewards(self, rules: RulesInForce, table: Table, seat: int, move: Move) -> bool:
        return move.kind is Kind.TAKE and SHAPES[self.shape].fits(_Take(rules, table, seat, move), self.need)

    def counted_cards(self, captures: Captures) -> Piles:
        """The card that made each."""
        rules, sides = captures.rules, len(captures.piles)
        paid = [turn for turn in captures.history if rules and self.rewards(rules, turn.table, turn.seat, turn.move)]
        return tuple(tuple(turn.move.card for turn in paid if turn.seat % sides == side) for side in range(sides))

    @property
    def by_number(self) -> bool:
        return True

    def explanation(self, rules: RulesInForce) -> Text:
        points = counted("{n} point", "{n} points", self.points)
        return SHAPES[self.shape].rule(self.need, points)
