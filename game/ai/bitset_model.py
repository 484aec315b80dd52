"""A quicker model for the ways of taking and building that only need sums. Tests compare it with the engine."""

from collections.abc import Iterable

from game.ai.capture_index import SumIndex, add, filled, members, sum_index, unions
from game.ai.model import SearchHand, SearchModel, SearchStep, SearchTable, SearchThing, pairing_value
from game.engine import Build, Card, PlayerView
from game.engine.parts.values import HIGHEST_VALUE
from game.engine.position import Thing, can_back


class BitsetModel(SearchModel):
    """A card's key is its set of values, cards that play and score alike are one, and a move is worked out once."""

    longest_hand = 4
    sensible_takes = 2

    def __init__(self, view: PlayerView, every: bool = False, prize_bias: int = 0) -> None:
        super().__init__(view, every, prize_bias)
        self._reachable = (2 << self.rules.highest_value) - 1
        self._pair_sizes = self.rules.game.taking.pair_sizes(self.rules)
        building = self.rules.game.building
        self._building, self._stacking, self._up_or_down = building.has_builds, building.one_on_one, building.up_or_down
        self._owner_may_trail = self.rules.owner_may_trail or self._up_or_down
        self._in_sums = [self.rules.in_sums(Build(0, (), multiple)) for multiple in (False, True)]
        self._sums: dict[SearchTable, SumIndex] = {}
        self._plays: dict[SearchHand, list[tuple[int, SearchHand]]] = {}
        self._taken: dict[tuple[SearchTable, int], list[tuple[int, int, SearchTable]]] = {}
        self._backing: dict[tuple[SearchHand, int], bool] = {}
        self._trailed: dict[tuple[SearchTable, int], SearchTable] = {}
        self._built: dict[tuple[SearchTable, int, int, int], list[SearchTable]] = {}

    def steps(self, table: SearchTable, hand: SearchHand, seat: int) -> list[SearchStep]:
        rules, steps = self.rules, []
        reach, owed = self.index(table).reach, table.owed.get(seat)
        may_trail = not owed or self._owner_may_trail
        for card, rest in self._plays.get(hand) or self._split(hand):
            thing, values, _ = self._cards[card]
            takes, played = None, (table, card)
            if values & reach:
                takes = self._taken.get(played)
                if takes is None:
                    takes = self._taken[played] = self._takes(table, thing, values & reach)
                steps += [(worth, gain, after, rest) for worth, gain, after in takes]
            # With a last card, passing up a take is hardly ever right.
            must_take = takes and (
                rules.must_capture or not (rest.cards or self.every) or (rules.must_pair and _equals(table, thing.code))
            )
            if may_trail and not must_take:
                if played not in self._trailed:
                    self._trailed[played] = self._table(sorted((*table.things, thing)))
                steps.append((0, 0, self._trailed[played], rest))
            if self._building and thing.code > 0:
                steps += [(0, 0, after, rest) for after in self._all_builds(table, reach, card, rest, seat)]
        if owed:
            steps = [step for step in steps if self._backs(step[3], step[2].owed.get(seat, 0))]
        self.work += 3 + 2 * len(steps)
        return steps

    def index(self, table: SearchTable) -> SumIndex:
        index = self._sums.get(table)
        if index is None:
            codes = tuple([thing[0] for thing in table.things])
            index = self._sums[table] = sum_index(codes, self._reachable, self._pair_sizes)
        return index

    def key(self, card: Card, seat: int) -> int:
        return self.values(card, seat)

    def _new_thing(self, thing: Thing) -> SearchThing:
        estimator = self.estimator
        if isinstance(thing, Build):
            worth, gain = sum(map(estimator.worth, thing.cards)), estimator.gain(thing.cards)
            return self._build(thing.value, worth, gain, thing.owner, thing.multiple)
        code = sum(1 << value for value in self.rules.values(thing)) or -pairing_value(thing)
        return SearchThing(code, estimator.worth(thing), estimator.gains[thing])

    def _build(self, value: int, worth: int, gain: int, owner: int | None, multiple: bool) -> SearchThing:
        if owner is None:
            return SearchThing(1 << value, worth, gain)
        return SearchThing(1 << value if self._in_sums[multiple] else -value, worth, gain, owner, value, multiple)

    def _split(self, hand: SearchHand) -> list[tuple[int, SearchHand]]:
        """Each different card, and the hand without it."""
        cards = hand.cards
        rests = {card: self._hand(cards[:place] + cards[place + 1 :]) for place, card in enumerate(cards)}
        return self._plays.setdefault(hand, list(rests.items()))

    def _backs(self, hand: SearchHand, values: int) -> bool:
        if values & ~hand.keys:
            return False
        if values & (values - 1) and (hand, values) not in self._backing:
            self._backing[hand, values] = can_back(self.rules, self._cards_of(hand), members(values))
        return self._backing.get((hand, values), True)

    def _takes(self, table: SearchTable, thing: SearchThing, values: int) -> list[tuple[int, int, SearchTable]]:
        found = []
        for value in members(values):
            sets = self._take_sets(table, thing.code, value)
            for places in sets:
                worth, gain, left = _remove(table, places, thing)
                if not left:
                    worth, gain = worth + self.sweep_worth, gain + self._sweep_gain
                found.append((worth, gain, left))
            self.work += (1 + len(sets)) * (1 + len(table.things) ** 2 // 20)
        if len(found) > 1:
            found.sort(reverse=True)
        # An ace that is both 1 and 14 may be owed to a build of the poorer value.
        kept = found if self.every or (table.builds and values & (values - 1)) else found[: self.sensible_takes]
        return list(dict.fromkeys([(worth, gain, self._table(left)) for worth, gain, left in kept]))

    def _take_sets(self, table: SearchTable, played: int, value: int) -> list[int]:
        """The places that a card with this code could take by this value."""
        index = self.index(table)
        if value > HIGHEST_VALUE:
            return [each for each in unions([0], index.groups(value)) if each.bit_count() in self._pair_sizes]
        if not self.every:
            return index.fullest(value)
        groups = index.groups(value, every=True)
        sets = unions([0], groups)[1:]
        self.work += len(sets) * len(groups) // 20
        paired = _equals(table, played) if self.rules.must_pair else 0
        return [places for places in sets if places & paired == paired]

    def _all_builds(self, table: SearchTable, reach: int, card: int, rest: SearchHand, seat: int) -> list[SearchTable]:
        """To any value that the rest of the hand holds."""
        thing, found = self._cards[card].thing, []
        values = add(reach, thing.code) | (thing.code & reach)
        if self._up_or_down or (table.builds and self.rules.loose_in_raise):
            values = self._reachable  # these make values that no sum on the table leads to
        if not self._stacking:
            values &= rest.keys
        elif not self.every:
            values &= rest.values  # a wild card is not worth building for
        for value in members(values & self._reachable):
            key = table, card, value, seat
            if key not in self._built:
                make = self._stacks if self._stacking or self._up_or_down else self._builds
                self._built[key] = list(dict.fromkeys(make(table, thing, value, seat)))
            found += self._built[key]
        return found

    def _stacks(self, table: SearchTable, thing: SearchThing, value: int, seat: int) -> Iterable[SearchTable]:
        unders = sum(1 << value - each for each in members(thing.code) if each < value)
        if self._up_or_down:
            unders |= thing.code << value | thing.code & 1 << value
            self.work += 18  # with cards of two values, each table that this makes is dear to search
        owner = seat if self._up_or_down else None
        for place, under in enumerate(table.things):
            if under.code > 0 and under.code & unders:
                worth, gain, left = _remove(table, 1 << place, thing)
                yield self._table(sorted([*left, self._build(value, worth, gain, owner, False)]))

    def _builds(self, table: SearchTable, thing: SearchThing, value: int, seat: int) -> Iterable[SearchTable]:
        rules, index = self.rules, self.index(table)
        gaps = [value - each for each in members(thing.code) if each < value]
        singles = [group for gap in gaps for group in index.groups(gap, self.every) if not group & table.builds]
        same = 0
        for place in members(table.builds):
            build = table.things[place]
            if build.value == value:
                same |= 1 << place
            elif not build.multiple and (rules.raise_own or build.owner != seat):
                for short in (gap - build.value for gap in gaps):
                    helpers = (
                        index.groups(short, self.every) if short > 0 and rules.loose_in_raise else [0] * (not short)
                    )
                    singles += [1 << place | group for group in helpers if not group & table.builds]
        first = singles + [0] * (thing.code >> value & 1)
        groups = [group for group in index.groups(value, self.every) if not group & table.builds & ~same]
        sets = unions(first, groups) if self.every else [filled(each, groups) for each in first[:2]]
        self.work += 4 + len(sets) * (2 + len(groups) // 20) + len(table.things) ** 2 // 10
        for places in sets:
            if places and (rules.twin_builds or places & same == same):
                worth, gain, left = _remove(table, places, thing)
                yield self._table(sorted([*left, self._build(value, worth, gain, seat, places not in singles)]))


def _equals(table: SearchTable, code: int) -> int:
    """The places of the loose cards with this code."""
    return sum(1 << place for place, thing in enumerate(table.things) if thing.code == code and not thing.value)


def _remove(table: SearchTable, places: int, played: SearchThing) -> tuple[int, int, list[SearchThing]]:
    """The worth and gain of these places with the played card, and what is left."""
    worth, gain, left = played.worth, played.gain, []
    for thing in table.things:
        if places & 1:
            worth += thing[1]
            gain += thing[2]
        else:
            left.append(thing)
        places >>= 1
    return worth, gain, left
