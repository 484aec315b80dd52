"""House rules kept under a name. The settings hold them as they were written, so a faulty one is never lost."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine import Rules
from game.play.names import clean_name
from game.play.rule_choices import apart_from_seating, in_effect
from game.storage.document import Json
from game.text import BLANK, Message, Text, verbatim

LONGEST_SET_NAME = 24


@dataclass(frozen=True)
class RuleSet:
    key: str  # its name as it is stored
    rules: Rules | None  # None if they cannot be played
    fault: Text = BLANK

    @property
    def name(self) -> Text:
        return verbatim(clean_name(self.key, LONGEST_SET_NAME)) or Message("Unnamed")

    def in_force(self, rules: Rules) -> bool:
        """Whoever sits at the table."""
        own = self.rules
        return own is not None and own.game == rules.game and apart_from_seating(own) == apart_from_seating(rules)


def one_in_force(sets: Iterable[RuleSet], rules: Rules, preferred: str | None = None) -> RuleSet | None:
    """Of several with the same rules, the one with the `preferred` key."""
    return max((each for each in sets if each.in_force(rules)), key=lambda each: each.key == preferred, default=None)


def is_taken(stored: Json, name: str, but_for: str | None = None) -> bool:
    return any(clean_name(key, LONGEST_SET_NAME).casefold() == name.casefold() for key in stored if key != but_for)


def with_set(stored: Json, key: str, rules: Rules) -> Json:
    return {**stored, key: in_effect(rules).to_dict()}


def with_name(stored: Json, key: str, name: str) -> Json:
    return {name if each == key else each: data for each, data in stored.items()}


def without_set(stored: Json, key: str) -> Json:
    return {each: data for each, data in stored.items() if each != key}
