"""The game as a search sees it: cards that play and score alike are one, and every move is worked out once."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ai.capture_index import add, filled, index_of, members, unions
from game.ai.score_estimator import POINT, ScoreEstimator
from game.engine import Card, PlayerView
from game.engine.cards import RANKS
from game.engine.position import Table, Thing, can_back
from game.engine.rules import COURT_TAKES

NOBODY = -1
_FIRST_COURT = 15  # a court that only pairs goes by a value that no sum reaches
_SENSIBLE_TAKES = 2


class SearchThing(NamedTuple):
    """A card or a build."""

    code: int  # as in `CaptureIndex`
    worth: int
    gain: int
    owner: int = NOBODY
    value: int = 0  # of a build that has an owner
    multiple: bool = False


class SearchTable:
    """A table. The model makes only one of each, so they compare by identity."""

    __slots__ = ("builds", "index", "made", "owed", "taken", "things", "trailed")

    def __init__(self, things: tuple[SearchThing, ...]) -> None:
        self.things = things
        self.index = index_of(tuple([piece[0] for piece in things]))
        self.builds = 0  # the places of owned builds
        self.owed: dict[int, int] = {}  # by seat, the values it must keep cards for
        for place, piece in enumerate(things):
            if piece[4]:
                self.builds |= 1 << place
                self.owed[piece.owner] = self.owed.get(piece.owner, 0) | 1 << piece.value
        self.taken: dict[int, list[tuple[int, int, SearchTable]]] = {}
        self.trailed: dict[int, SearchTable] = {}
        self.made: dict[tuple[int, int, int], list[SearchTable]] = {}


class SearchHand:
    """One of each as well. Cards are numbers given out by the model."""

    __slots__ = ("cards", "held", "plays", "values", "wild", "worth")

    def __init__(self, cards: tuple[int, ...], held: list[tuple[int, int]]) -> None:
        self.cards = cards
        self.held = held  # for each card, the values it takes and its worth
        self.values = self.wild = self.worth = 0
        for values, worth in held:
            self.worth += worth
            if values.bit_count() > 2:
                self.wild += 1
            else:
                self.values |= values
        self.plays: list[tuple[int, SearchHand]] = []  # each different card, and the hand without it


SearchStep = tuple[int, int, SearchTable, SearchHand]
"""A move: the worth and the gain of what it takes (0 if nothing), and the table and hand that it leaves."""


class SearchModel:
    """With `every`, lists all the legal moves or raises `TooMuchWorkError`; otherwise only sensible ones."""

    def __init__(self, view: PlayerView, every: bool = False, prize_bias: int = 0) -> None:
        self.rules = view.rules
        self.estimator = ScoreEstimator(view, prize_bias)
        self.every = every
        self.work = 0  # roughly in microseconds, but a count, and so the same on any machine
        self._sweep_worth = POINT * view.rules.sweep_points
        self._numbers: dict[Card, int] = {}
        self._alike: dict[tuple[SearchThing, int], int] = {}
        self._cards: list[tuple[SearchThing, int, Card]] = []  # by number: as a thing, its values, an example
        self._tables: dict[tuple[SearchThing, ...], SearchTable] = {}
        self._hands: dict[tuple[int, ...], SearchHand] = {}

    def values(self, card: Card) -> int:
        """The set of values that a card takes."""
        return sum(1 << value for value in self.rules.hand_values(card) or [_court(card)])

    def hand(self, cards: Iterable[Card]) -> SearchHand:
        return self._hand(tuple(sorted(map(self._number, cards))))

    def table_of(self, table: Table) -> SearchTable:
        return self._table(sorted(map(self.piece, table)))

    def best_take(self, table: SearchTable, card: Card) -> int:
        """The worth of a card's richest take; 0 if it has none."""
        return max((step[0] for step in self.steps(table, self.hand([card]), NOBODY)), default=0)

    def steps(self, table: SearchTable, hand: SearchHand, seat: int) -> list[SearchStep]:
        rules, steps = self.rules, []
        reach, owed = table.index.reach, table.owed.get(seat)
        may_trail = not owed or rules.owner_may_trail
        for card, rest in hand.plays:
            piece, values, _ = self._cards[card]
            takes = None
            if values & reach:
                takes = table.taken.get(card)
                if takes is None:
                    takes = table.taken[card] = self._takes(table, piece, values & reach)
                steps += [(worth, gain, after, rest) for worth, gain, after in takes]
            # With a last card, passing up a take is hardly ever right.
            if may_trail and not (takes and (rules.must_capture or not (rest.cards or self.every))):
                if card not in table.trailed:
                    table.trailed[card] = self._table(sorted((*table.things, piece)))
                steps.append((0, 0, table.trailed[card], rest))
            if piece.code > 0:
                steps += [(0, 0, after, rest) for after in self._all_builds(table, card, rest, seat)]
        if owed:
            steps = [step for step in steps if self._backs(step[3], step[2].owed.get(seat, 0))]
        self.work += 3 + 2 * len(steps)
        return steps

    def _number(self, card: Card) -> int:
        if card not in self._numbers:
            code = sum(1 << value for value in self.rules.values(card)) or -_court(card)
            kind = SearchThing(code, self.estimator.worth(card), self.estimator.gains[card]), self.values(card)
            if kind not in self._alike:
                self._alike[kind] = len(self._cards)
                self._cards.append((*kind, card))
            self._numbers[card] = self._alike[kind]
        return self._numbers[card]

    def piece(self, thing: Thing) -> SearchThing:
        if isinstance(thing, Card):
            return self._cards[self._number(thing)][0]
        worth, gain = sum(map(self.estimator.worth, thing.cards)), self.estimator.gain(thing.cards)
        if thing.owner is None:
            return SearchThing(1 << thing.value, worth, gain)
        return self._build(thing.value, worth, gain, thing.owner, thing.multiple)

    def _build(self, value: int, worth: int, gain: int, owner: int, multiple: bool) -> SearchThing:
        in_sums = self.rules.builds_in_sums and not multiple
        return SearchThing(1 << value if in_sums else -value, worth, gain, owner, value, multiple)

    def _table(self, things: list[SearchThing]) -> SearchTable:
        key = tuple(things)
        table_of = self._tables.get(key)
        if table_of is None:
            table_of = self._tables[key] = SearchTable(key)
            self.work += 3 + len(key) ** 2 // 6
        return table_of

    def _hand(self, cards: tuple[int, ...]) -> SearchHand:
        hand = self._hands.get(cards)
        if hand is None:
            held = [(self._cards[card][1], self._cards[card][0].worth) for card in cards]
            hand = self._hands[cards] = SearchHand(cards, held)
            for place, card in enumerate(cards):
                if card not in cards[:place]:
                    hand.plays.append((card, self._hand(cards[:place] + cards[place + 1 :])))
        return hand

    def _backs(self, hand: SearchHand, values: int) -> bool:
        if values & ~hand.values:
            return False
        if not values & (values - 1):
            return True
        cards = tuple(self._cards[card][2] for card in hand.cards)
        return can_back(self.rules, cards, members(values))

    def _takes(self, table: SearchTable, piece: SearchThing, values: int) -> list[tuple[int, int, SearchTable]]:
        found = []
        for value in members(values):
            if value >= _FIRST_COURT:
                sizes = COURT_TAKES[self.rules.courts]
                sets = [each for each in unions([0], table.index.groups(value)) if each.bit_count() in sizes]
            elif self.every:
                groups = table.index.groups(value, every=True)
                sets = unions([0], groups)[1:]
                self.work += len(sets) * len(groups) // 20
            else:
                sets = table.index.fullest(value)
            for places in sets:
                worth, gain, left = _lift(table, places, piece)
                if not left:
                    worth, gain = worth + self._sweep_worth, gain + self.estimator.sweep
                found.append((worth, gain, left))
            self.work += (1 + len(sets)) * (1 + len(table.things) ** 2 // 20)
        if len(found) > 1:
            found.sort(reverse=True)
        # An ace that is both 1 and 14 may be owed to a build of the poorer value.
        kept = found if self.every or (table.builds and values & (values - 1)) else found[:_SENSIBLE_TAKES]
        return list(dict.fromkeys([(worth, gain, self._table(left)) for worth, gain, left in kept]))

    def _all_builds(self, table: SearchTable, card: int, rest: SearchHand, seat: int) -> list[SearchTable]:
        """To any value that the rest of the hand holds."""
        owned, code = self.rules.game.owned_builds, self._cards[card][0].code
        values = add(table.index.reach, code) | (code & table.index.reach)
        if owned or not self.every:
            values &= rest.values
        found = []
        for value in members(values & (2 << self.rules.highest_value) - 1):
            key = card, value, seat
            if key not in table.made:
                piece = self._cards[card][0]
                made = self._builds(table, piece, value, seat) if owned else self._stacks(table, piece, value)
                table.made[key] = list(dict.fromkeys(made))
            found += table.made[key]
        return found

    def _stacks(self, table: SearchTable, piece: SearchThing, value: int) -> Iterable[SearchTable]:
        for place, under in enumerate(table.things):
            if add(under.code, piece.code) >> value & 1:
                worth, gain, left = _lift(table, 1 << place, piece)
                yield self._table(sorted([*left, SearchThing(1 << value, worth, gain)]))

    def _builds(self, table: SearchTable, piece: SearchThing, value: int, seat: int) -> Iterable[SearchTable]:
        rules, index = self.rules, table.index
        gaps = [value - each for each in members(piece.code) if each < value]
        singles = [group for gap in gaps for group in index.groups(gap, self.every) if not group & table.builds]
        same = 0
        for place in members(table.builds):
            build = table.things[place]
            if build.value == value:
                same |= 1 << place
            elif build.value in gaps and not build.multiple and (rules.raise_own or build.owner != seat):
                singles.append(1 << place)
        first = singles + [0] * (piece.code >> value & 1)
        groups = [group for group in index.groups(value, self.every) if not group & table.builds & ~same]
        sets = unions(first, groups) if self.every else [filled(each, groups) for each in first[:2]]
        self.work += 4 + len(sets) * (2 + len(groups) // 20) + len(table.things) ** 2 // 10
        for places in sets:
            if places and (rules.twin_builds or places & same == same):
                worth, gain, left = _lift(table, places, piece)
                yield self._table(sorted([*left, self._build(value, worth, gain, seat, places not in singles)]))


def _court(card: Card) -> int:
    return _FIRST_COURT + RANKS[::-1].index(card.rank)


def _lift(table: SearchTable, places: int, played: SearchThing) -> tuple[int, int, list[SearchThing]]:
    """The worth and gain of these places with the played card, and what is left."""
    worth, gain, left = played.worth, played.gain, []
    for piece in table.things:
        if places & 1:
            worth += piece[1]
            gain += piece[2]
        else:
            left.append(piece)
        places >>= 1
    return worth, gain, left
