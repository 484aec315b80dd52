"""What the rule book is made of."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine import Rules
from game.engine.parts.situation import Topic
from game.play.lessons.examples import Display, Example, display
from game.text import BLANK, Text


@dataclass(frozen=True)
class Passage:
    heading: Text
    words: Text
    picture: Example | Display = ()
    badge: Text = BLANK  # its points, or its setting
    house_rule: str = ""  # the one that decides it

    @classmethod
    def of(cls, rules: Rules, topic: Topic) -> "Passage":
        example = topic.example and Example.of(rules, *topic.example)
        return cls(topic.heading, topic.words, example or display(rules, topic.cards), house_rule=topic.house_rule)

    def changed(self, rules: Rules) -> bool:
        """Whether a house rule in force has a say in it."""
        return self.house_rule in rules.house_rules


@dataclass(frozen=True)
class Chapter:
    """One page. A subject that needs more has a chapter for each part."""

    subject: Text
    title: Text
    lead: Text
    passages: tuple[Passage, ...]


Entries = Iterator[Passage | Topic]


def prizes(rules: Rules) -> Display:
    """A card from each line that is about a few cards. If that is only one, the other lines join it."""
    shown = {line.chips[0]: line.chip_label(rules) for line in rules.lines if line.chips}
    for line in rules.lines if len(shown) == 1 else ():
        if not line.chips and (card := next((each for each in line.sample if each not in shown), None)):
            shown[card] = line.title
    return tuple(shown.items())
