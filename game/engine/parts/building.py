"""What every way of building answers, and the way that has no builds."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from game.engine.cards import Card, Values
from game.engine.errors import IllegalMoveError
from game.engine.groups import can_split_in_several, can_total
from game.engine.moves import Build, Group, Move, Table
from game.engine.parts.situation import RulesInForce, Situation, Topic
from game.text import BLANK, Message, Text

SUMMED = ("[5 3C 2D] 2H 6H", "7D", "take 7D 3C 2D 2H")
RAISED = ("[5 3C 2D] 6H", "2H 7D", "build 7 2H 3C 2D")
STEALING = Topic(
    Message("Stealing"),
    Message("Anyone with the right card may take a build, whoever made it."),
    ("[5 3C 2D] 6H", "5H", "take 5H 3C 2D"),
)


@dataclass(frozen=True)
class Building(ABC):
    house_rules: ClassVar[tuple[str, ...]] = ()  # those that mean something with it
    has_builds: ClassVar[bool] = True
    has_owners: ClassVar[bool] = False  # a builder holds the value, and keeps it
    has_multiples: ClassVar[bool] = False
    raising_title: ClassVar[Text] = Message("Raising")  # of that chapter of the rule book

    @property
    def of_groups(self) -> bool:
        """A search has quicker ways for the shipped kinds, which would not know what a subclass changes."""
        return False

    @property
    def one_on_one(self) -> bool:
        return False

    @property
    def up_or_down(self) -> bool:
        return False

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

    def could_make(self, options: Sequence[Values], value: int, multiple: bool) -> bool:
        """Whether cards with these values could be such a build."""
        return (can_split_in_several if multiple else can_total)(options, value)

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


class NoBuilds(Building):
    has_builds = False

    def check(self, position: Situation, card: Card, things: Table, value: int) -> tuple[Build, tuple[Group, ...]]:
        raise IllegalMoveError(Message("There is no building in this game: take or trail"), Message("No builds here"))

    def builds(self, position: Situation, card: Card) -> Iterator[Move]:
        yield from ()

    def in_sums(self, rules: RulesInForce, build: Build) -> bool:
        return False

    def summary(self, rules: RulesInForce) -> Text:
        return Message("There is no building in this game.")

    def topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield from ()

    def raising_topics(self, rules: RulesInForce) -> Iterator[Topic]:
        yield from ()

    def advice(self) -> Iterator[Topic]:
        yield from ()


def check_values(position: Situation, things: Table, value: int) -> None:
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


def needs_another(value: int) -> IllegalMoveError:
    return IllegalMoveError(
        Message("You need another {value} in your hand to build {value}", value=value),
        Message("Needs another {value}", value=value),
    )
