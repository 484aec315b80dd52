"""Ways of taking."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, combinations, islice

from game.engine.cards import Card, Cards
from game.engine.errors import IllegalMoveError
from game.engine.groups import least_left
from game.engine.moves import Build, Group, Table, Thing
from game.engine.parts.grouping import by_kind, grouped, grouped_sets, groups_among, no_groups
from game.engine.parts.situation import RulesInForce, Situation, Topic
from game.engine.parts.values import values_text
from game.text import BLANK, Message, Text, joined

COURT_TAKES: Mapping[str, tuple[int, ...]] = {"one": (1,), "one-or-three": (1, 3), "any": (1, 2, 3)}

_MOST_LISTED = 2000  # takes that advice looks through, where it has no quicker way
_SEARCH_STEPS = 1500  # groups tried for one card before the search settles for the first that fits


@dataclass(frozen=True)
class Taking(ABC):
    @property
    def any_groups(self) -> bool:
        """A search has a quicker way for `Groups`, which would not know what a subclass changes."""
        return type(self) is Groups

    @property
    def single_group(self) -> bool:
        """And another for the shipped kinds of `OneGroup`."""
        return False

    @property
    def match_first(self) -> bool:
        """Whether a single card that makes the goal rules out every sum."""
        return False

    def goal(self, value: int) -> int:
        """What the table cards of a group must make, for a card of this value."""
        return value

    def still_wanted(self, total: int) -> Text:
        """For table cards that have been picked and make this total, where the game has a sum to aim at."""
        return BLANK

    @abstractmethod
    def check(self, position: Situation, card: Card, things: Table) -> tuple[int, tuple[Group, ...]]:
        """The value and the groups of a take, or `IllegalMoveError`. The caller sees to the mover's builds."""

    @abstractmethod
    def takes(self, position: Situation, card: Card) -> Iterator[Table]:
        """The things of each legal take, lazily. Some may come twice."""

    @abstractmethod
    def summary(self, rules: RulesInForce) -> Text: ...

    @abstractmethod
    def topics(self, rules: RulesInForce) -> Iterator[Topic]: ...

    def pair_sizes(self, rules: RulesInForce) -> tuple[int, ...]:
        """How many of its rank a card with no value may take."""
        return COURT_TAKES[rules.courts]

    def dealt_sweeps(self, rules: RulesInForce, laid: Cards) -> int:
        """If the dealer takes a round's first table cards at once, for how many sweeps; otherwise 0."""
        return 0

    def dealt_summary(self) -> Text:
        """When the dealer takes a round's first table cards."""
        return BLANK

    def trail_refusal(self, position: Situation, card: Card) -> IllegalMoveError | None:
        if position.rules.must_capture and any(self.takes(position, card)):
            return IllegalMoveError(
                Message("{card} can take something, so it may not be trailed", card=position.rules.card_name(card)),
                Message("This card must take"),
            )
        return None

    def trail_summary(self, rules: RulesInForce) -> Text:
        if rules.must_capture:
            return Message("Not with a card that could take.")
        return Message("Not beside a loose card of its rank.") if rules.must_pair else BLANK

    def trail_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        words = Message("Taking is optional: a card that could take may be trailed.")
        if rules.must_capture:
            words = Message("A card that can take may not be trailed.")
        elif rules.must_pair:
            words = Message("Taking a sum is optional: a card that could take only a sum may be trailed.")
        taken, card = self.sample
        yield Topic(Message("When it could take"), words, (f"{taken} 6H", card, f"trail {card}"), "must_capture")
        if rules.must_capture:
            free = Message("You choose which card to play, so you may keep a take for later and trail another.")
            yield Topic(Message("Another card"), free, (taken, f"{card} 5S", "trail 5S"))
        if rules.must_pair:
            pair = Message("A card may not be trailed beside a loose card of its rank. It may still build.")
            yield Topic(Message("When it pairs"), pair, ("7C 6H", "7D", "trail 7D"), "must_pair")

    @property
    def sample(self) -> tuple[str, str]:
        """For the rule book's examples: table cards, and a card that takes them."""
        return "4C 3D", "7H"

    def advice(self, rules: RulesInForce) -> Iterator[Topic]:
        yield from ()

    def takeable(self, position: Situation, card: Card) -> set[Thing]:
        """Everything that is in some legal take."""
        return {thing for things in islice(self.takes(position, card), _MOST_LISTED) for thing in things}

    def rich_takes(self, position: Situation, card: Card, worth: Callable[[Thing], float]) -> Iterator[Table]:
        """Legal takes among which the richest is likely to be."""
        return islice(self.takes(position, card), _MOST_LISTED)


class Groups(Taking):
    """A card takes any number of groups of its value. One with no value takes cards of its rank."""

    def check(self, position: Situation, card: Card, things: Table) -> tuple[int, tuple[Group, ...]]:
        values = position.hand_values(card)
        if not values:
            return 0, self._pairs(position, card, things)
        if court := position.valueless(things):
            raise IllegalMoveError(
                Message("{card} has no value in this game, so it cannot be part of a sum", card=court.name),
                Message("Courts have no value"),
            )
        for value in values:
            if groups := grouped(things, [position.counts_as(thing, value) for thing in things], value):
                if left := [each for each in _to_pair(position, card) if each not in things]:
                    raise IllegalMoveError(
                        Message("{card} must take {pair} as well, which it pairs", card=card.name, pair=left[0].name),
                        Message("Must take {pair} too", pair=left[0].name),
                    )
                return value, groups
        for build in things:
            if isinstance(build, Build) and not any(position.counts_as(build, value) for value in values):
                raise _not_in_sums(build)
        refusal = no_groups([position.counts_as(thing, values[-1]) for thing in things], values)
        raise _with_other_values(position, card, things, refusal)

    def takes(self, position: Situation, card: Card) -> Iterator[Table]:
        values, free = position.hand_values(card), position.backs(card, position.owed())
        if free and not values:
            for number in self.pair_sizes(position.rules):
                yield from combinations(_of_rank(position, card), number)
        by_sum, paired = _freed_by_sum(position, card), _to_pair(position, card)
        for value in values:
            # A card that is needed for the mover's builds of its value can leave the hand only by taking them all.
            owned = [] if free or by_sum else position.owned(position.table)
            due: Table = tuple(each for each in owned if each.value == value)
            if by_sum or position.backs(card, position.owed(due)):
                due += paired
                kinds = by_kind(position, (thing for thing in position.table if thing not in due), value)
                sets = grouped_sets(kinds, value, [position.values(each) for each in paired])
                found = filter(None, (due + things for things in sets))
                yield from (things for things in found if not by_sum or position.backs(card, position.owed(things)))

    def trail_refusal(self, position: Situation, card: Card) -> IllegalMoveError | None:
        if paired := _to_pair(position, card):
            return IllegalMoveError(
                Message("{card} pairs with {pair}, so it may not be trailed", card=card.name, pair=paired[0].name),
                Message("This card must pair"),
            )
        return super().trail_refusal(position, card)

    def takeable(self, position: Situation, card: Card) -> set[Thing]:
        values = position.hand_values(card)
        if not values or _freed_by_sum(position, card):
            return super().takeable(position, card)
        found: set[Thing] = set()
        for value in values:
            kinds = by_kind(position, position.table, value)
            if position.backs(card, position.owed([thing for things in kinds.values() for thing in things])):
                groups = groups_among(kinds, value)
                for place, things in enumerate(kinds.values()):
                    if any(group[place] for group in groups):
                        found.update(things)
        return found

    def rich_takes(self, position: Situation, card: Card, worth: Callable[[Thing], float]) -> Iterator[Table]:
        values = position.hand_values(card)
        if not values or _freed_by_sum(position, card):
            yield from super().rich_takes(position, card, worth)
        for value in values:
            kinds = by_kind(position, position.table, value)
            ranked = [sorted(things, key=worth) for things in kinds.values()]  # what is left of a kind is its poorest
            costs = [list(accumulate(map(worth, things), initial=0.0)) for things in ranked]
            left = least_left(groups_among(kinds, value), costs, _SEARCH_STEPS // len(values))
            taken = tuple(thing for things, number in zip(ranked, left, strict=True) for thing in things[number:])
            if taken and position.backs(card, position.owed(taken)):
                yield taken

    def summary(self, rules: RulesInForce) -> Text:
        pairs = BLANK if all(map(rules.hand_values, rules.pack)) else _court_rule(rules)
        due = Message("You must include every loose card of its rank.") if rules.must_pair else BLANK
        groups = Message("Capture cards of your card’s value, and any groups that add up to it.")
        return joined(" ", (groups, pairs, due))

    def topics(self, rules: RulesInForce) -> Iterator[Topic]:
        adding = Message("Cards whose values add up to yours are a group, and so is a single card that matches.")
        yield Topic(Message("Matching and adding"), adding, ("5C 2D 6H", "7H", "take 7H 5C 2D"))
        several = Message(
            "Take as many groups as you like, with no card in two of them. You need not take all that you could."
        )
        yield Topic(Message("Several at once"), several, ("7C 5C 2D 4H 3D 6H", "7H", "take 7H 7C 5C 2D 4H 3D"))
        if rules.must_pair:
            due = Message("A take must include every loose card of your card’s own rank.")
            yield Topic(Message("Must pair"), due, ("7C 5C 2D", "7H", "take 7H 5C 2D"), "must_pair")
        if (king := Card("KS")) in rules.pack and (values := rules.hand_values(king)):
            words: Text = Message(
                "Courts take and are taken by their values. A king is {value}.", value=values_text(values)
            )
            if len(values) > 1:
                words = joined(" ", (words, Message("You choose for each, on the table too.")))
            other = f"{values[-1] - 7}D"
            yield Topic(Message("Courts"), words, (f"7C {other} QH", king, f"take KS 7C {other}"))
        elif king in rules.pack:
            words = Message("A court has no value, so it is in no sum and no build.")
            example = ("KH KD KC 4D", king, "take KS KH KD KC")
            yield Topic(Message("Courts"), joined(" ", (words, _court_rule(rules))), example, "courts")
        if joker := rules.wild_joker:
            values_of = values_text(rules.hand_values(joker))
            wild = Message("A joker is anything from {values}, but one value for the whole move.", values=values_of)
            yield Topic(Message("Jokers"), wild, ("7C 5D 6H 6C 3D", joker, f"take {joker} 7C 5D 6H 6C"))
        elif jokers := [card for card in rules.pack if card.is_joker and rules.hand_values(card)]:
            fixed = Message("Each joker has a value of its own, and is not wild. It takes and is taken like any card.")
            other = f"{rules.hand_values(jokers[0])[-1] - 7}D"
            yield Topic(Message("Jokers"), fixed, (f"7C {other} 6H", jokers[0], f"take {jokers[0]} 7C {other}"))

    def _pairs(self, position: Situation, court: Card, things: Table) -> tuple[Group, ...]:
        if not set(things).issubset(_of_rank(position, court)):
            rank = court.index_text
            raise IllegalMoveError(
                Message(
                    "{card} has no value in this game, so it takes only another {rank}", card=court.name, rank=rank
                ),
                Message("Takes only another {rank}", rank=rank),
            )
        if len(things) in (sizes := self.pair_sizes(position.rules)):
            return tuple(((thing, 0),) for thing in things)
        if sizes == (1,):
            reason = Message("A court takes one of its rank, not {picked}", picked=len(things))
            raise IllegalMoveError(reason, Message("Takes only one"))
        reason = Message("A court takes one or three of its rank, not {picked}", picked=len(things))
        raise IllegalMoveError(reason, Message("Takes only one or three"))


def _of_rank(position: Situation, card: Card) -> list[Card]:
    return [loose for loose in position.loose if loose.rank == card.rank]


def _to_pair(position: Situation, card: Card) -> Cards:
    """The loose cards that `must_pair` ties to this one."""
    if not position.rules.must_pair:
        return ()
    return tuple(each for each in _of_rank(position, card) if position.values(each) == position.hand_values(card))


def _freed_by_sum(position: Situation, card: Card) -> bool:
    """Whether the card is needed for a build that it could also take as part of a larger sum."""
    owned = position.owned(position.table)
    if not owned or position.backs(card, position.owed()):
        return False
    lower = {build.value for build in owned if position.rules.in_sums(build)}
    lower.intersection_update(range(max(position.hand_values(card), default=0)))
    return any(position.backs(card, [each for each in position.owed() if each != value]) for value in lower)


def _with_other_values(position: Situation, card: Card, things: Table, refusal: IllegalMoveError) -> IllegalMoveError:
    """A card that is worth one thing in the hand and another on the table is the likeliest cause of a wrong sum."""
    loose = (thing for thing in (card, *things) if isinstance(thing, Card))
    odd = next((each for each in loose if position.values(each) not in ((), position.hand_values(each))), None)
    if odd is None:
        return refusal
    reason = Message(
        "{reason}: {card} counts {held} from the hand, but {lying} on the table",
        reason=refusal.reason,
        card=odd.name,
        held=values_text(position.hand_values(odd)),
        lying=values_text(position.values(odd)),
    )
    return IllegalMoveError(reason, refusal.brief)


def _not_in_sums(build: Build) -> IllegalMoveError:
    value = build.value
    return IllegalMoveError(
        Message("A multiple build is not part of a sum: this one is taken only by a card worth {value}", value=value)
        if build.multiple
        else Message("A build is not part of a sum: this one is taken only by a card worth {value}", value=value),
        Message("Needs a card worth {value}", value=value),
    )


def _court_rule(rules: RulesInForce) -> Text:
    return {
        "one": Message("A court takes one of its own rank."),
        "one-or-three": Message("A court takes one or three of its own rank."),
        "any": Message("A court takes any number of its own rank."),
    }[rules.courts]
