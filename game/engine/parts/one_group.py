"""Ways of taking in which a card takes exactly one group."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from game.engine.cards import Card, Cards
from game.engine.errors import IllegalMoveError
from game.engine.groups import Counts, can_total
from game.engine.moves import Group, Table, Thing
from game.engine.parts.grouping import by_kind, choices, groups_among
from game.engine.parts.situation import RulesInForce, Situation, Topic
from game.engine.parts.taking import Taking
from game.text import BLANK, Message, Text, any_of, counted, joined


class OneGroup(Taking):
    """The table cards of a take add up to a goal, which depends on the card played."""

    @property
    def single_group(self) -> bool:
        return type(self) in (MatchOrSum, SumTo)

    def takes(self, position: Situation, card: Card) -> Iterator[Table]:
        found = (things for kinds, used in self._groups(position, card) for things in choices(kinds, used))
        return (things for things in found if position.backs(card, position.owed(things)))

    def rich_takes(self, position: Situation, card: Card, worth: Callable[[Thing], float]) -> Iterator[Table]:
        for kinds, used in self._groups(position, card):
            best = (sorted(things, key=worth, reverse=True)[:n] for things, n in zip(kinds, used, strict=True) if n)
            taken = tuple(thing for things in best for thing in things)
            if position.backs(card, position.owed(taken)):
                yield taken

    def takeable(self, position: Situation, card: Card) -> set[Thing]:
        if position.owed():
            return super().takeable(position, card)
        found = (
            things for kinds, used in self._groups(position, card) for things, n in zip(kinds, used, strict=True) if n
        )
        return {thing for things in found for thing in things}

    def _groups(self, position: Situation, card: Card) -> Iterator[tuple[list[list[Thing]], Counts]]:
        """Each way to make the goal: the table's things by kind, and how many of each kind it uses."""
        for goal in map(self.goal, position.hand_values(card)):
            if goal > 0:
                kinds = by_kind(position, self._matches(position, goal) or position.table, goal)
                listed = list(kinds.values())
                yield from ((listed, used) for used in sorted(groups_among(kinds, goal), key=sum))

    def _matches(self, position: Situation, goal: int) -> list[Thing]:
        return [thing for thing in position.table if self.match_first and goal in position.counts_as(thing, goal)]

    def _group(self, position: Situation, card: Card, things: Table) -> tuple[int, Group] | None:
        """The value that the card takes by, and what each thing counts as."""
        for value in position.hand_values(card):
            options = [position.counts_as(thing, self.goal(value)) for thing in things]
            if self.goal(value) > 0 and can_total(options, self.goal(value)):
                counts = next(each for each in product(*options) if sum(each) == self.goal(value))
                return value, tuple(zip(things, counts, strict=True))
        return None


class MatchOrSum(OneGroup):
    """A card takes one card of its value; or, only if there is none, one set that adds up to it."""

    @property
    def match_first(self) -> bool:
        return True

    def check(self, position: Situation, card: Card, things: Table) -> tuple[int, tuple[Group, ...]]:
        if (found := self._group(position, card, things)) is None:
            total, values = _total(position, things), position.hand_values(card)
            if any(total > value and not total % value for value in values):
                reason = Message(
                    "That makes {total}, not {value}: a take is one card or one sum, never more",
                    total=total,
                    value=any_of(values),
                )
                raise IllegalMoveError(reason, Message("One card or one sum"))
            raise IllegalMoveError(
                Message("That makes {total}, not {value}", total=total, value=any_of(values)),
                Message("Makes {total}, not {value}", total=total, value=any_of(values)),
            )
        value, group = found
        if len(things) > 1 and self._matches(position, value):
            raise IllegalMoveError(
                Message(
                    "A card worth {value} lies on the table, so {card} must take that and not a sum",
                    value=value,
                    card=card.name,
                ),
                Message("Take the {value} itself", value=value),
            )
        return value, (group,)

    def summary(self, rules: RulesInForce) -> Text:
        return Message("Capture one card of your card’s value or, if there is none, one set that adds up to it.")

    def topics(self, rules: RulesInForce) -> Iterator[Topic]:
        adding = Message("Take one card of your card’s value, or several that add up to it.")
        yield Topic(Message("Matching and adding"), adding, ("5C 2D 6H", "7H", "take 7H 5C 2D"))
        first = Message("If a card of your card’s value lies on the table, you may not take a sum instead.")
        yield Topic(Message("The match comes first"), first, ("7C 5C 2D", "7H", "take 7H 5C 2D"))
        one = Message("Where there are two ways to take, choose one. The other stays on the table.")
        yield Topic(Message("One take only"), one, ("5C 2D 4H 3D", "7H", "take 7H 5C 2D 4H 3D"))
        courts = Message("Courts take and are taken by their values.")
        yield Topic(Message("Courts"), courts, ("7C 3D 5H", "10S", "take 10S 7C 3D"))

    def advice(self, rules: RulesInForce) -> Iterator[Topic]:
        safe = Message("No card can clear a table that adds up to more than {value}.", value=rules.highest_value)
        yield Topic(Message("Leave a big table"), safe, ("4C 3D", "2H 6S", "trail 6S"))
        if rules.partners:
            twice = Message("Trail a rank that you hold two or three of. Your rivals are less likely to match it.")
            yield Topic(Message("Lead from pairs"), twice, ("10C", "6H 3S 3C", "trail 3C"))
            signal = Message("If a rival took your partner’s 5, lay another: your partner probably holds the fourth.")
            yield Topic(Message("Follow your partner"), signal, ("10C", "6H 2S 5C", "trail 5C"))
            paired = Message(
                "The dealer’s side takes by matching. While every rank stays in pairs, the dealer makes the last take."
            )
            yield Topic(Message("Dealer: keep pairs"), paired, ("6C 5D 2H 10S", "7H 6D", "take 6D 6C"))
            unpaired = Message("The other side takes sums. This one leaves an odd 7, an odd 5 and an odd 2 in play.")
            yield Topic(Message("Leader: unpair"), unpaired, ("6C 5D 2H 10S", "6D 7H", "take 7H 5D 2H"))


@dataclass(frozen=True)
class SumTo(OneGroup):
    """A card takes one set that makes `total` together with it."""

    total: int

    def goal(self, value: int) -> int:
        return self.total - value

    def still_wanted(self, total: int) -> Text:
        if total >= self.total:
            return Message("too many, as your card counts towards {total}", total=self.total)
        return counted("needs {n} more for {total}", "needs {n} more for {total}", self.total - total, total=self.total)

    def check(self, position: Situation, card: Card, things: Table) -> tuple[int, tuple[Group, ...]]:
        if (found := self._group(position, card, things)) is None:
            total = _total(position, things) + min(position.hand_values(card), default=0)
            raise IllegalMoveError(
                Message("With {card} that makes {total}, not {value}", card=card.name, total=total, value=self.total),
                Message("Makes {total}, not {value}", total=total, value=self.total),
            )
        value, group = found
        return self.total, (((card, value), *group),)

    def dealt_sweeps(self, rules: RulesInForce, laid: Cards) -> int:
        sweeps, over = divmod(sum(min(rules.values(card), default=0) for card in laid), self.total)
        return 0 if over else sweeps

    def dealt_summary(self) -> Text:
        return Message(
            "If the first table cards make {total} or {double}, the dealer takes them at once.",
            total=self.total,
            double=2 * self.total,
        )

    def summary(self, rules: RulesInForce) -> Text:
        return Message("Capture one set of cards that makes {total} together with your own.", total=self.total)

    def topics(self, rules: RulesInForce) -> Iterator[Topic]:
        total, other = self.total, self.total - 11
        adding = Message("Add your own card to those that you take. They must make exactly {total}.", total=total)
        yield Topic(Message("Making {total}", total=total), adding, (f"7C {other}D 6H", "4S", f"take 4S 7C {other}D"))
        pairs = Message("A card does not take another for being of its rank.")
        yield Topic(Message("No pairing"), pairs, ("6C 3D", "6H", "take 6H 6C"))
        one = Message("Where there are two ways to take, choose one. The other stays on the table.")
        yield Topic(Message("One take only"), one, ("6H 4C 2D", f"{total - 6}S", f"take {total - 6}S 6H 4C 2D"))
        dealt = joined(" ", (self.dealt_summary(), Message("That counts as clearing the table once, or twice.")))
        laid = tuple((card, BLANK) for card in ("5C", "2H", "7D", f"{total - 14}S"))
        yield Topic(Message("The dealer’s luck"), dealt, cards=laid)

    @property
    def sample(self) -> tuple[str, str]:
        return "4C 3D", f"{self.total - 7}H"

    def advice(self, rules: RulesInForce) -> Iterator[Topic]:
        safe = Message(
            "No card can clear a table that adds up to less than {least}, or to {total} or more.",
            least=self.total - rules.highest_value,
            total=self.total,
        )
        yield Topic(Message("Leave a safe table"), safe, ("6C 3D", "2H 10S", "trail 10S"))


def _total(position: Situation, things: Table) -> int:
    return sum(min(position.counts_as(thing, 0), default=0) for thing in things)
