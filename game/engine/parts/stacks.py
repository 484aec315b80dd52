"""Ways of building in which a card goes on exactly one thing."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.engine.cards import Card, Values
from game.engine.errors import IllegalMoveError
from game.engine.moves import Build, Group, Move, Table, Thing, cards_in
from game.engine.parts.building import RAISED, STEALING, SUMMED, Building, check_values, needs_another
from game.engine.parts.situation import RulesInForce, Situation, Topic
from game.text import Message, Text


class Stacks(Building):
    """A card goes on one thing. The result counts as one card, and is nobody's."""

    @property
    def one_on_one(self) -> bool:
        return type(self) is Stacks

    def check(self, position: Situation, card: Card, things: Table, value: int) -> tuple[Build, tuple[Group, ...]]:
        _check_one(position, card, things, value)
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
        yield Topic(Message("Builds in sums"), summed, SUMMED, "builds_in_sums")

    def raising_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield STEALING
        yield Topic(Message("Raising"), Message("Anyone may put a card on a build, to change its value."), RAISED)
        limit = Message("No build may be worth more than {value}.", value=rules.highest_value)
        example = ("[13 7C 6D]", "2H", "build 15 2H 7C 6D") if rules.highest_value < 15 else None
        yield Topic(Message("The limit"), limit, example)


class UpOrDown(Building):
    """A card goes on one thing, and raises, lowers or pairs it, to a value that the builder holds and then owns."""

    has_owners = True
    raising_title = Message("Changing builds")

    @property
    def up_or_down(self) -> bool:
        return type(self) is UpOrDown

    def check(self, position: Situation, card: Card, things: Table, value: int) -> tuple[Build, tuple[Group, ...]]:
        _check_one(position, card, things, value)
        groups = self._results(position, card, things[0]).get(value)
        if groups is None:
            name = position.rules.card_name(card)
            raise IllegalMoveError(
                Message("{card} cannot make that {value}, added or taken away", card=name, value=value),
                Message("Does not make {value}", value=value),
            )
        if not position.backs(card, [value]):
            raise needs_another(value)
        if refusal := position.backing_refusal(card, sorted({*position.owed(things), value})):
            raise refusal
        return Build(value, cards_in((*things, card)), owner=position.seat), groups

    def builds(self, position: Situation, card: Card) -> Iterator[Move]:
        for thing in position.table:
            for value in sorted(self._results(position, card, thing)):
                if position.backs(card, [*position.owed([thing]), value]):
                    yield Move.build(value, card, [thing])

    def in_sums(self, rules: RulesInForce, build: Build) -> bool:
        return True

    def could_make(self, options: Sequence[Values], value: int, multiple: bool) -> bool:
        """Its cards are not listed in the order in which they went on, so their values say nothing."""
        return all(options)

    def _results(self, position: Situation, card: Card, thing: Thing) -> dict[int, tuple[Group, ...]]:
        """Each value that the card can give the thing, and how. A card that lowers it counts as less than 0."""
        found: dict[int, tuple[Group, ...]] = {}
        for under, each in product(position.counts_as(thing, 0), position.values(card)):
            if under == each:
                found.setdefault(under, (((thing, under),), ((card, each),)))
            for step in (each, -each):
                if 0 < under + step <= position.rules.highest_value:
                    found.setdefault(under + step, (((thing, under), (card, step)),))
        return found

    def summary(self, rules: RulesInForce) -> Text:
        return Message(
            "Put your card on one card or build, to raise it, lower it or pair it. You must hold the new value."
        )

    def topics(self, rules: RulesInForce) -> Iterator[Topic]:
        up = Message("Add your card’s value to one card or build. You must hold a card for the new value, and keep it.")
        yield Topic(Message("Building up"), up, ("5C 6H", "2H 7D", "build 7 2H 5C"))
        down = Message("Or take your card’s value away from it. It is always your card that is taken away.")
        yield Topic(Message("Building down"), down, ("9C 6H", "2H 7D", "build 7 2H 9C"))
        same = Message("A card of equal value may leave the value as it is.")
        yield Topic(Message("Pairing"), same, ("7C 6H", "7H 7D", "build 7 7H 7C"))
        yield Topic(Message("Builds in sums"), Message("In a take, a build counts as one card of its value."), SUMMED)

    def raising_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield STEALING
        changing = Message("Anyone who holds the new value may change a build, up or down, and then owns it.")
        yield Topic(Message("Changing a build"), changing, ("[9 5C 4D] 6H", "2H 7D", "build 7 2H 5C 4D"))
        alone = Message("Your card goes on exactly one card or build. Two builds may share a value, but never join.")
        yield Topic(Message("One at a time"), alone, ("3C 2D", "2H 7D", "build 7 2H 3C 2D"))
        backing = Message("You must hold the new value, and keep a different card for each value that you own.")
        yield Topic(Message("The card to take it"), backing, ("9C 6H", "2H 4D", "build 7 2H 9C"))

    def advice(self) -> Iterator[Topic]:
        yield from super().advice()
        words = Message(
            "A high card seldom finds its sum by chance, and is safe only once it has taken. Build up to it."
        )
        yield Topic(Message("Feed your jokers"), words, ("9C 4H", "6D X1", "build 15 6D 9C"))

    def trail_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        words = Message("An owner may trail, but not the last card that can take the build.")
        yield Topic(Message("When you own a build"), words, ("*[7 5C 2H] 6H", "4D 7D", "trail 4D"))


def _check_one(position: Situation, card: Card, things: Table, value: int) -> None:
    if len(things) > 1 and position.values(card):
        reason = Message("In this game a card goes on just one card or one build")
        raise IllegalMoveError(reason, Message("Pick just one"))
    check_values(position, (card,), value)
