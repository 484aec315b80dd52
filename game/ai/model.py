"""The game as a search sees it. `SearchModel` plays any game, because it asks the engine for every move.

A set of values, of places on the table or of keys is an integer with a bit for each. A key stands for the cards that
take alike, so that one `&` tells whether a hand can take a thing.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from game.ai.capture_index import CaptureIndex, TooMuchWorkError
from game.ai.finish_estimator import estimator_for
from game.ai.score_estimator import NOBODY, POINT
from game.engine import Build, Card, Kind, Move, Outcome, PlayerView, Position, Rules, check, is_legal, legal_moves
from game.engine.advice import richest_take, takeable
from game.engine.cards import JOKER, RANKS, Cards, in_order, without
from game.engine.listing import builds, takes
from game.engine.parts.values import HIGHEST_VALUE
from game.engine.position import Table, Thing, cards_in

_FOR_SEARCH, _FOR_CHOICE = 4, 60  # takes listed for a card, and as many builds
_MOST_MOVES = 1000
_MOVE_WORK, _KEY_WORK = 30, 15  # for the engine to list and check a move, and to find what one card can take


class SearchThing(NamedTuple):
    """A card or a build."""

    code: int  # the same for things that are taken alike
    worth: int
    gain: int
    owner: int = NOBODY
    value: int = 0  # of a build that has an owner
    multiple: bool = False
    cards: Cards = ()  # left out by a model that treats cards which play and score alike as one


class SearchCard(NamedTuple):
    """A card in some seat's hand."""

    thing: SearchThing
    key: int
    values: int


class SearchTable:
    """A model makes only one of each, so they compare by identity."""

    __slots__ = ("builds", "owed", "things")

    def __init__(self, things: tuple[SearchThing, ...]) -> None:
        self.things = things
        self.builds = 0  # the places of owned builds
        self.owed: dict[int, int] = {}  # by seat, the values it must keep cards for
        for place, thing in enumerate(things):
            if thing.value:
                self.builds |= 1 << place
                self.owed[thing.owner] = self.owed.get(thing.owner, 0) | 1 << thing.value

    @property
    def gain(self) -> int:
        return sum([thing.gain for thing in self.things])


class SearchHand:
    """One of each as well. Cards are numbers given out by the model."""

    __slots__ = ("cards", "held", "keys", "values", "wild", "worth")

    def __init__(self, cards: tuple[int, ...], held: Iterable[SearchCard]) -> None:
        self.cards = cards
        self.held = []  # each card's key and worth
        self.keys = self.values = self.wild = self.worth = 0
        for thing, key, values in held:
            self.held.append((key, thing.worth))
            self.keys |= key
            self.worth += thing.worth
            if values.bit_count() > 2:
                self.wild += 1
            else:
                self.values |= values


SearchStep = tuple[int, int, SearchTable, SearchHand]
"""A move: the worth and the gain of what it takes (0 if nothing), and the table and hand that it leaves."""


class Candidate(NamedTuple):
    move: Move
    outcome: Outcome
    step: SearchStep


class SearchModel:
    """With `every`, lists all the legal moves or raises `TooMuchWorkError`; otherwise only sensible ones."""

    longest_hand = 3  # that a search has time to play to the end of the deal

    def __init__(self, view: PlayerView, every: bool = False, prize_bias: int = 0) -> None:
        self.rules = view.rules
        self.estimator = estimator_for(view, prize_bias)
        self.every = every
        self.work = 0  # roughly in microseconds, but a count, and so the same on any machine
        self.stock_size = view.stock_size
        # A move does not know whether it is the round's last: `scored` takes that sweep back.
        sweeping = self.rules.allows_sweep(view.stock_size, held=2)
        self.sweep_worth, self._sweep_gain = (
            sweeping * POINT * self.rules.sweep_points,
            sweeping * self.estimator.sweep,
        )
        self._late_gain = self._sweep_gain * (not self.rules.allows_sweep(0, held=1))
        self._numbers: dict[tuple[Card, int], int] = {}
        self._alike: dict[SearchCard, int] = {}
        self._cards: list[SearchCard] = []  # by number
        self._examples: list[Card] = []  # likewise
        self._tables: dict[tuple[SearchThing, ...], SearchTable] = {}
        self._hands: dict[tuple[int, ...], SearchHand] = {}
        self._originals: dict[SearchThing, Thing] = {}
        self._codes: dict[object, int] = {}
        self._indexes: dict[tuple[int, ...], CaptureIndex] = {}

    def candidates(self, position: Position) -> list[Candidate]:
        """The legal moves worth a look; one of each set that come to the same."""
        found = (self.candidate(position, move) for move in self._likely_moves(position, _FOR_CHOICE))
        return list({each.step: each for each in found}.values())

    def candidate(self, position: Position, move: Move) -> Candidate:
        """Raises `IllegalMoveError` unless the move is legal."""
        outcome, estimator = check(position, move), self.estimator
        taken = (move.card, *move.targets) if move.kind is Kind.TAKE else ()
        worth = sum(map(estimator.worth, taken)) + (not outcome.table) * self.sweep_worth
        gain = estimator.gain(taken) + (not outcome.table) * self._sweep_gain
        for line, reward in estimator.rewards.items():
            if line.rewards(self.rules, position.table, position.seat, move):
                worth, gain = worth + POINT * line.points, gain + reward
        table, rest = self.table(outcome.table), self.hand(without(position.hand, move.card), position.seat)
        return Candidate(move, outcome, (worth, gain, table, rest))

    def steps(self, table: SearchTable, hand: SearchHand, seat: int) -> list[SearchStep]:
        position = Position(self.rules, self._original(table), self._cards_of(hand), seat)
        listing = legal_moves(position) if self.every else self._likely_moves(position, _FOR_SEARCH)
        moves = list(islice(listing, _MOST_MOVES))
        self.work += len(moves) * (_MOVE_WORK + len(table.things) ** 2 // 4)
        if len(moves) == _MOST_MOVES:
            raise TooMuchWorkError
        return [self.candidate(position, move).step for move in moves]

    def scored(self, tally: int, table: SearchTable, last: int) -> tuple[int, int, int]:
        """What the estimator needs to score a round that ends on this table."""
        if self._late_gain and not table.things:
            tally -= self._late_gain << self.estimator.shifts[last]
        return tally, table.gain, last

    def best_take(self, table: SearchTable, card: Card, seat: int) -> int:
        """The worth of a card's richest take, whatever its holder owes; 0 if it has none."""
        steps = self.steps(table, self.hand([card], seat), NOBODY if seat in table.owed else seat)
        return max((step[0] for step in steps), default=0)

    def index(self, table: SearchTable) -> CaptureIndex:
        codes = tuple([thing.code for thing in table.things])
        if codes not in self._indexes:
            self._indexes[codes] = self._new_index(self._original(table))
        return self._indexes[codes]

    def key(self, card: Card, seat: int) -> int:
        return self._keys[card, seat]

    def values(self, card: Card, seat: int) -> int:
        """The set of values that a card takes."""
        return sum(1 << value for value in self.rules.hand_values(card, seat) or [pairing_value(card)])

    def hand(self, cards: Iterable[Card], seat: int) -> SearchHand:
        return self._hand(tuple(sorted([self._number(card, seat) for card in cards])))

    def table(self, table: Table) -> SearchTable:
        return self._table(sorted(map(self.thing, table)))

    def thing(self, thing: Thing) -> SearchThing:
        return self._cards[self._number(thing, 0)].thing if isinstance(thing, Card) else self._new_thing(thing)

    def _new_thing(self, thing: Thing) -> SearchThing:
        cards = in_order(cards_in([thing]))
        worth, gain = sum(map(self.estimator.worth, cards)), self.estimator.gain(cards)
        kind = self._kind(thing) if isinstance(thing, Card) else replace(thing, cards=())
        made = SearchThing(self._codes.setdefault(kind, len(self._codes)), worth, gain, cards=cards)
        if isinstance(thing, Build) and thing.owner is not None:
            made = made._replace(owner=thing.owner, value=thing.value, multiple=thing.multiple)
        self._originals[made] = thing
        return made

    def _kind(self, card: Card) -> object:
        """The index assumes that cards of one rank with the same values take, and are taken, alike."""
        rules = self.rules
        return card.rank, *((rules.values(card, seat), rules.hand_values(card, seat)) for seat in range(rules.players))

    @cached_property
    def _keys(self) -> dict[tuple[Card, int], int]:
        keys: dict[tuple[Card, int], int] = {}
        bits: dict[object, int] = {}
        for card in self.rules.pack:
            kind = self._kind(card)
            for seat in range(self.rules.players):
                keys[card, seat] = bits.setdefault((kind, self.rules.game.seat_values and seat), 1 << len(bits))
        return keys

    def _new_index(self, table: Table) -> CaptureIndex:
        takers, sweepers = [0] * len(table), 0
        on_table = set(cards_in(table))
        for key, (card, seat) in {key: held for held, key in self._keys.items() if held[0] not in on_table}.items():
            self.work += _KEY_WORK + len(table) ** 2 // 4
            position = holding(self.rules, table, card, seat)
            found = takeable(position, card)
            for place, thing in enumerate(position.table):
                takers[place] |= key * (thing in found)
            sweepers |= key * (len(found) == len(table) and is_legal(position, Move.take(card, table)))
        return CaptureIndex(tuple(takers), sweepers)

    def _likely_moves(self, position: Position, most: int) -> Iterator[Move]:
        for card in position.hand:
            listed = list(islice(takes(position, card), most))
            yield from listed
            if len(listed) == most and (richest := richest_take(position, card, self.estimator.worth)):
                yield richest
            if is_legal(position, trail := Move.trail(card)):
                yield trail
            yield from islice(builds(position, card), most)

    def _number(self, card: Card, seat: int) -> int:
        if (card, seat) not in self._numbers:
            held = SearchCard(self._new_thing(card), self.key(card, seat), self.values(card, seat))
            if held not in self._alike:
                self._alike[held] = len(self._cards)
                self._cards.append(held)
                self._examples.append(card)
            self._numbers[card, seat] = self._alike[held]
        return self._numbers[card, seat]

    def _table(self, things: list[SearchThing]) -> SearchTable:
        key = tuple(things)
        table = self._tables.get(key)
        if table is None:
            table = self._tables[key] = SearchTable(key)
            self.work += 3 + len(key) ** 2 // 6
        return table

    def _hand(self, cards: tuple[int, ...]) -> SearchHand:
        if cards not in self._hands:
            self._hands[cards] = SearchHand(cards, map(self._cards.__getitem__, cards))
        return self._hands[cards]

    def _original(self, table: SearchTable) -> Table:
        return tuple(map(self._originals.__getitem__, table.things))

    def _cards_of(self, hand: SearchHand) -> Cards:
        return tuple(map(self._examples.__getitem__, hand.cards))


def pairing_value(card: Card) -> int:
    """A card with no value goes by one that no sum reaches."""
    return HIGHEST_VALUE + 1 + (RANKS[::-1] + JOKER).index(card.rank)


def holding(rules: Rules, table: Table, card: Card, seat: int) -> Position:
    """The position of a seat that holds this card and need keep it for no build."""
    freed = (replace(each, owner=NOBODY) if isinstance(each, Build) and each.owner == seat else each for each in table)
    return Position(rules, tuple(freed), (card,), seat)
