"""Building as in Classic: groups of one value, which belong to their builder."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from game.engine.cards import Card, Values, without
from game.engine.errors import IllegalMoveError
from game.engine.moves import Build, Group, Move, Table, cards_in
from game.engine.parts.building import RAISED, STEALING, SUMMED, Building, check_values, needs_another
from game.engine.parts.grouping import by_kind, grouped, grouped_sets, no_groups
from game.engine.parts.situation import RulesInForce, Situation, Topic
from game.text import BLANK, Message, Text, joined


class OwnedBuilds(Building):
    """Groups of a value that the builder holds. The last to add to a build owns it."""

    house_rules = (
        "raise_own",
        "owner_may_trail",
        "builds_in_sums",
        "twin_builds",
        "must_pair",
        "loose_in_raise",
        "partner_builds",
    )
    has_owners = has_multiples = True

    @property
    def of_groups(self) -> bool:
        return type(self) is OwnedBuilds

    def check(self, position: Situation, card: Card, things: Table, value: int) -> tuple[Build, tuple[Group, ...]]:
        check_values(position, (card, *things), value)
        builds = [thing for thing in things if isinstance(thing, Build)]
        groups: list[Group] = [((build, value),) for build in builds if build.value == value]
        loose = [thing for thing in things if isinstance(thing, Card)]
        raised = [build for build in builds if build.value != value]
        if raised and (refusal := self._raise_refusal(position, card, raised, value)):
            raise refusal
        options = [*map(position.values, loose), self._played_values(position, card, raised, value)]
        loose_groups = grouped([*loose, card], options, value)
        if loose_groups is None:
            raise no_groups(options, (value,))
        if raised:
            # The raised build and the card were grouped as one.
            under = raised[0]
            *others, (_, total) = ours = next(group for group in loose_groups if group[-1][0] == card)
            groups.append(((under, under.value), *others, (card, total - under.value)))
            loose_groups = tuple(group for group in loose_groups if group is not ours)
        groups += loose_groups
        owner = self._owner(position, card, things, value)
        if owner == position.seat and not position.backs(card, [value]):
            raise needs_another(value)
        if not set(self._must_join(position, value)).issubset(builds):
            raise IllegalMoveError(
                Message("There is already a build of {value}, and twin builds are off: join it instead", value=value),
                Message("Join the other {value}", value=value),
            )
        owed = {*position.owed(things), value} if owner == position.seat else position.owed(things)
        if refusal := position.backing_refusal(card, sorted(owed)):
            raise refusal
        cards = without(cards_in(thing for group in groups for thing, _ in group), card)
        multiple = len(groups) > 1 or any(build.multiple for build in builds)
        return Build(value, (*cards, card), multiple, owner), tuple(groups)

    def builds(self, position: Situation, card: Card) -> Iterator[Move]:
        if position.values(card):
            held = {value for other in without(position.hand, card) for value in position.hand_values(other)}
            for value in sorted(held.union(build.value for build in self._partners(position, position.table))):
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
            joinable = chain.from_iterable(combinations(same, size) for size in sizes)
            if backed := [each for each in joinable if self._backed(position, card, (*raised, *each), value)]:
                for loose in grouped_sets(kinds, value, [self._played_values(position, card, raised, value)]):
                    for added in backed:
                        if things := (*raised, *added, *loose):
                            yield Move.build(value, card, things)

    def _played_values(self, position: Situation, card: Card, raised: Sequence[Build], value: int) -> Values:
        """What the card counts as in its group, together with any build that it raises."""
        if not raised:
            return position.values(card)
        totals = (raised[0].value + each for each in position.values(card))
        return tuple(total for total in totals if total == value or (total < value and position.rules.loose_in_raise))

    def _partners(self, position: Situation, things: Table) -> list[Build]:
        """The builds among these that the mover may add to without holding their value."""
        partner = position.rules.partner_of(position.seat)
        builds = (thing for thing in things if isinstance(thing, Build))
        return [build for build in builds if position.rules.partner_builds and build.owner == partner]

    def _owner(self, position: Situation, card: Card, things: Table, value: int) -> int | None:
        theirs = [build for build in self._partners(position, things) if build.value == value]
        return (
            theirs[0].owner if theirs and not position.backs(card, [*position.owed(things), value]) else position.seat
        )

    def _backed(self, position: Situation, card: Card, things: Table, value: int) -> bool:
        mine = self._owner(position, card, things, value) == position.seat
        return position.backs(card, position.owed(things) + [value] * mine)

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
            reason = Message("Under these rules you may not raise your own build")
            return IllegalMoveError(reason, Message("Not your own build"))
        if not self._played_values(position, card, raised, value):
            old = raised[0].value
            if position.rules.loose_in_raise:
                reason = Message("{card} on {old} is more than {new}", card=card.name, old=old, new=value)
                return IllegalMoveError(reason, Message("More than {value}", value=value))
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
            Message("A partner’s does not count.") if rules.partners and not rules.partner_builds else BLANK,
            Message("You need none to add to your partner’s build.") if rules.partner_builds else BLANK,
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
        yield Topic(Message("Builds in sums"), summed, SUMMED, "builds_in_sums")
        if rules.partner_builds:
            lent = Message("You may add a group to your partner’s build without holding its value. It stays theirs.")
            example = ("+[7 5C 2H] 3D", "4H 6D", "build 7 4H 3D 5C 2H")
            yield Topic(Message("For your partner"), lent, example, "partner_builds")

    def raising_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield STEALING
        raising = (
            Message("Add your card to a single build, if you hold the new value. The build becomes yours."),
            Message("Loose cards may help.") if rules.loose_in_raise else Message("Loose cards cannot help."),
        )
        helped = ("[5 3C 2D] 2S", "3H 10D", "build 10 3H 2S 3C 2D")
        yield Topic(
            Message("Raising"), joined(" ", raising), helped if rules.loose_in_raise else RAISED, "loose_in_raise"
        )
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
