"""Ways of building."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, combinations
from typing import ClassVar

from game.engine.cards import Card, without
from game.engine.errors import IllegalMoveError
from game.engine.moves import Build, Group, Move, Table, Thing, cards_in
from game.engine.parts.grouping import by_kind, grouped, grouped_sets, no_groups
from game.engine.parts.situation import RulesInForce, Situation, Topic
from game.text import BLANK, Message, Text, joined

_SUMMED = ("[5 3C 2D] 2H 6H", "7D", "take 7D 3C 2D 2H")
_RAISED = ("[5 3C 2D] 6H", "2H 7D", "build 7 2H 3C 2D")
_STEALING = Topic(
    Message("Stealing"),
    Message("Anyone with the right card may take a build, whoever made it."),
    ("[5 3C 2D] 6H", "5H", "take 5H 3C 2D"),
)


@dataclass(frozen=True)
class Building(ABC):
    house_rules: ClassVar[tuple[str, ...]] = ()  # those that mean something with it
    has_owners: ClassVar[bool] = False  # a builder holds the value, and keeps it
    has_multiples: ClassVar[bool] = False

    @property
    def of_groups(self) -> bool:
        """A search has quicker ways for these two kinds, which would not know what a subclass changes."""
        return type(self) is OwnedBuilds

    @property
    def one_on_one(self) -> bool:
        return type(self) is Stacks

    @abstractmethod
    def check(self, position: Situation, card: Card, things: Table, value: int) -> tuple[Build, tuple[Group, ...]]:
        """The new build and its groups, or `IllegalMoveError`."""

    @abstractmethod
    def builds(self, position: Situation, card: Card) -> Iterator[Move]:
        """Each legal build once, lazily."""

    @abstractmethod
    def in_sums(self, rules: RulesInForce, build: Build) -> bool:
        """Whether it counts as one card of its value in a take."""

    @abstractmethod
    def summary(self, rules: RulesInForce) -> Text: ...

    @abstractmethod
    def topics(self, rules: RulesInForce) -> Iterator[Topic]: ...

    @abstractmethod
    def raising_topics(self, rules: RulesInForce) -> Iterator[Topic]: ...

    def trail_refusal(self, position: Situation, card: Card) -> IllegalMoveError | None:
        return position.backing_refusal(card, position.owed())

    def trail_summary(self, rules: RulesInForce) -> Text:
        return BLANK

    def trail_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield from ()

    def advice(self) -> Iterator[Topic]:
        words = Message(
            "A build makes one card win several, and uses up a card that you would otherwise have to trail."
        )
        yield Topic(Message("Prefer builds"), words, ("5C 6H", "2H 7D", "build 7 2H 5C"))


class OwnedBuilds(Building):
    """Groups of a value that the builder holds. The last to add to a build owns it."""

    house_rules = ("raise_own", "owner_may_trail", "builds_in_sums", "twin_builds")
    has_owners = has_multiples = True

    def check(self, position: Situation, card: Card, things: Table, value: int) -> tuple[Build, tuple[Group, ...]]:
        _check_values(position, (card, *things), value)
        builds = [thing for thing in things if isinstance(thing, Build)]
        groups: list[Group] = [((build, value),) for build in builds if build.value == value]
        loose = [thing for thing in things if isinstance(thing, Card)]
        if raised := [build for build in builds if build.value != value]:
            if refusal := self._raise_refusal(position, card, raised, value):
                raise refusal
            groups.append(((raised[0], raised[0].value), (card, value - raised[0].value)))
        else:
            loose.append(card)
        options = [position.values(each) for each in loose]
        loose_groups = grouped(loose, options, value)
        if loose_groups is None:
            raise no_groups(options, (value,))
        groups += loose_groups
        if not position.backs(card, [value]):
            raise IllegalMoveError(
                Message("You need another {value} in your hand to build {value}", value=value),
                Message("Needs another {value}", value=value),
            )
        if not set(self._must_join(position, value)).issubset(builds):
            raise IllegalMoveError(
                Message("There is already a build of {value}, and twin builds are off: join it instead", value=value),
                Message("Join the other {value}", value=value),
            )
        if refusal := position.backing_refusal(card, sorted({*position.owed(things), value})):
            raise refusal
        cards = without(cards_in(thing for group in groups for thing, _ in group), card)
        multiple = len(groups) > 1 or any(build.multiple for build in builds)
        return Build(value, (*cards, card), multiple, position.seat), tuple(groups)

    def builds(self, position: Situation, card: Card) -> Iterator[Move]:
        if position.values(card):
            held = {value for other in without(position.hand, card) for value in position.hand_values(other)}
            for value in sorted(held):
                yield from self._builds_of(position, card, value)

    def in_sums(self, rules: RulesInForce, build: Build) -> bool:
        return rules.builds_in_sums and not build.multiple

    def trail_refusal(self, position: Situation, card: Card) -> IllegalMoveError | None:
        if (owned := position.owned(position.table)) and not position.rules.owner_may_trail:
            return IllegalMoveError(
                Message("You cannot trail while you own the build of {value}", value=owned[0].value),
                Message("You own a build"),
            )
        return super().trail_refusal(position, card)

    def _builds_of(self, position: Situation, card: Card, value: int) -> Iterator[Move]:
        same = [build for build in position.builds if build.value == value]
        sizes = range(len(self._must_join(position, value)), len(same) + 1)
        lower = ([build] for build in position.builds if build.value < value)
        kinds = by_kind(position, position.loose, value)
        for raised in [[], *(each for each in lower if not self._raise_refusal(position, card, each, value))]:
            if position.backs(card, [*position.owed(raised), value]):
                for loose in grouped_sets(kinds, value, None if raised else position.values(card)):
                    for added in chain.from_iterable(combinations(same, size) for size in sizes):
                        if things := (*raised, *added, *loose):
                            yield Move.build(value, card, things)

    def _must_join(self, position: Situation, value: int) -> list[Build]:
        return [] if position.rules.twin_builds else [build for build in position.builds if build.value == value]

    def _raise_refusal(
        self, position: Situation, card: Card, raised: list[Build], value: int
    ) -> IllegalMoveError | None:
        if fixed := next((each for each in raised if each.multiple), None):
            reason = Message("A multiple build never changes value: it stays {value}", value=fixed.value)
            return IllegalMoveError(reason, Message("Its value is fixed"))
        if len(raised) > 1:
            return IllegalMoveError(Message("Only one build can be raised at a time"), Message("Raise one build only"))
        if position.owned(raised) and not position.rules.raise_own:
            reason = Message("By the house rules you may not raise your own build")
            return IllegalMoveError(reason, Message("Not your own build"))
        if value - (old := raised[0].value) not in position.values(card):
            reason = Message(
                "Only the played card raises a build, and {card} on {old} does not make {new}",
                card=card.name,
                old=old,
                new=value,
            )
            return IllegalMoveError(reason, Message("Only your card raises"))
        return None

    def summary(self, rules: RulesInForce) -> Text:
        return Message(
            "Add your card to table cards, to take them next turn. You must hold that value, and a rival may steal it."
        )

    def topics(self, rules: RulesInForce) -> Iterator[Topic]:
        single = Message("Name the value that the cards add up to. The last player to add to a build owns it.")
        yield Topic(Message("A single build"), single, ("5C 6H", "2H 7D", "build 7 2H 5C"))
        backing = (
            Message("You must hold a card of that value, and keep one for as long as you own the build."),
            Message("A partner’s does not count.") if rules.partners else BLANK,
            Message("One yet to be drawn does not count.") if rules.draw else BLANK,
        )
        yield Topic(Message("The card to take it"), joined(" ", backing), ("5C 6H", "2H 4D", "build 7 2H 5C"))
        multiple = (
            Message("Two or more groups of one value make a multiple build."),
            Message("They may also lie apart, as twin builds.")
            if rules.twin_builds
            else Message("Two builds of one value may not lie apart."),
        )
        example = ("*[7 5C 2H] 3D", "4H 7D", "build 7 4H 3D 5C 2H")
        yield Topic(Message("A multiple build"), joined(" ", multiple), example, "twin_builds")
        summed = Message("A build is taken whole, by a card of its own value. It is never part of a sum.")
        if rules.builds_in_sums:
            summed = Message("In a take, a single build counts as one card of its value.")
        yield Topic(Message("Builds in sums"), summed, _SUMMED, "builds_in_sums")

    def raising_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield _STEALING
        raising = Message(
            "Add your card to a single build, if you hold the new value. The build becomes yours. "
            "Loose cards cannot help."
        )
        yield Topic(Message("Raising"), raising, _RAISED)
        own = Message("You may not raise a build that you own.")
        if rules.raise_own:
            own = Message("You may raise your own single build too.")
        yield Topic(Message("Your own build"), own, ("*[5 3C 2D] 6H", "2H 5H 7D", "build 7 2H 3C 2D"), "raise_own")
        fixed = Message("A multiple build can be added to or stolen, but it never changes value.")
        yield Topic(Message("A multiple build"), fixed, ("{4 4C 4D} 6H", "3H 7D", "build 7 3H 4C 4D"))

    def trail_summary(self, rules: RulesInForce) -> Text:
        return BLANK if rules.owner_may_trail else Message("Not while you own a build.")

    def trail_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        words = Message("An owner may not trail, and must take or build instead.")
        if rules.owner_may_trail:
            words = Message("An owner may trail, but not the last card that can take the build.")
        yield Topic(Message("When you own a build"), words, ("*[7 5C 2H] 6H", "4D 7D", "trail 4D"), "owner_may_trail")


class Stacks(Building):
    """A card goes on one thing. The result counts as one card, and is nobody's."""

    def check(self, position: Situation, card: Card, things: Table, value: int) -> tuple[Build, tuple[Group, ...]]:
        if len(things) > 1 and position.values(card):
            reason = Message("In this game a card goes on just one card or one build")
            raise IllegalMoveError(reason, Message("Pick just one"))
        _check_values(position, (card,), value)
        under = self._totals(position, card, things[0]).get(value)
        if under is None:
            raise IllegalMoveError(
                Message("Those do not add up to {value}", value=value), Message("Does not make {value}", value=value)
            )
        return Build(value, cards_in((*things, card))), (((things[0], under), (card, value - under)),)

    def builds(self, position: Situation, card: Card) -> Iterator[Move]:
        for thing in position.table:
            yield from (Move.build(total, card, [thing]) for total in sorted(self._totals(position, card, thing)))

    def in_sums(self, rules: RulesInForce, build: Build) -> bool:
        return not build.multiple

    def _totals(self, position: Situation, card: Card, thing: Thing) -> dict[int, int]:
        """Each value that the card can make on the thing, and the least that the thing then counts as."""
        pairs = ((under, each) for under in reversed(position.counts_as(thing, 0)) for each in position.values(card))
        return {under + each: under for under, each in pairs if under + each <= position.rules.highest_value}

    def summary(self, rules: RulesInForce) -> Text:
        return Message(
            "Put your card on one card or build, up to {value}. It counts as one card, and is nobody’s.",
            value=rules.highest_value,
        )

    def topics(self, rules: RulesInForce) -> Iterator[Topic]:
        free = Message(
            "Its value is the sum, and you need not hold a card to take it. You may build even if you could take."
        )
        yield Topic(Message("A build"), free, ("5C 6H", "2H 4D", "build 7 2H 5C"))
        alone = Message("Your card goes on exactly one thing, so there are no multiple builds.")
        yield Topic(Message("One at a time"), alone, ("3C 2D", "2H 7D", "build 7 2H 3C 2D"))
        if joker := rules.wild_joker:
            named = Message("With a joker you name the build’s value, and the joker then keeps it.")
            yield Topic(Message("With a joker"), named, ("5C 6H", joker, f"build 12 {joker} 5C"))
        summed = Message("In a take, a build counts as one card of its value.")
        yield Topic(Message("Builds in sums"), summed, _SUMMED, "builds_in_sums")

    def raising_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield _STEALING
        yield Topic(Message("Raising"), Message("Anyone may put a card on a build, to change its value."), _RAISED)
        limit = Message("No build may be worth more than {value}.", value=rules.highest_value)
        example = ("[13 7C 6D]", "2H", "build 15 2H 7C 6D") if rules.highest_value < 15 else None
        yield Topic(Message("The limit"), limit, example)


def _check_values(position: Situation, things: Table, value: int) -> None:
    if court := position.valueless(things):
        raise IllegalMoveError(
            Message("{card} has no value in this game, so it cannot go in a build", card=court.name),
            Message("Courts have no value"),
        )
    if not 0 < value <= (highest := position.rules.highest_value):
        raise IllegalMoveError(
            Message("No card could take {value}: builds go up to {highest}", value=value, highest=highest),
            Message("Builds go up to {highest}", highest=highest),
        )
