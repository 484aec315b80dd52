"""The rule book, drawn from the rules in force and from what the game's parts say of themselves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.engine import Card, Rules, shuffled
from game.engine.house_rules import HOUSE_RULES, choice_name
from game.engine.parts.situation import Topic
from game.play import rule_words
from game.play.lessons.examples import Display, Example
from game.text import BLANK, Message, Text, all_of, counted, joined


@dataclass(frozen=True)
class Passage:
    heading: Text
    words: Text
    picture: Example | Display = ()
    badge: Text = BLANK  # its points, or its setting
    house_rule: str = ""  # the one that decides it

    def changed(self, rules: Rules) -> bool:
        """Whether a house rule in force has a say in it."""
        return self.house_rule in rules.house_rules


@dataclass(frozen=True)
class Chapter:
    title: Text
    lead: Text
    passages: tuple[Passage, ...]


_Entries = Iterator[Passage | Topic]


def chapters(rules: Rules) -> list[Chapter]:
    def chapter(title: Text, lead: Text, entries: Iterable[Passage | Topic]) -> Chapter:
        return Chapter(title, lead, tuple(_passage(rules, entry) for entry in entries))

    taking, building = rules.game.taking, rules.game.building
    counting = Message("Each side’s pile is counted when the pack has been played out.")
    changed = Message("Those in force are marked.") if rules.house_rules else Message("None is in force.")
    choosing = joined(" ", (Message("Choose them as you set up a match."), changed))
    every = (
        chapter(Message("The game"), rules.game.blurb, _game(rules)),
        chapter(Message("Taking"), taking.summary(rules), (*taking.topics(rules), *_aces(rules))),
        chapter(Message("Building"), building.summary(rules), building.topics(rules)),
        chapter(
            Message("Raising"), Message("A build is never safe until it is taken."), building.raising_topics(rules)
        ),
        chapter(Message("Trailing"), rule_words.trailing(rules), _trailing(rules)),
        chapter(Message("Scoring"), counting, _scoring(rules)),
        chapter(Message("House rules"), choosing, _house_rules(rules)),
        chapter(Message("Advice"), Message("What the old hands say."), _advice(rules)),
    )
    return [each for each in every if each.passages]


def _passage(rules: Rules, entry: Passage | Topic) -> Passage:
    if isinstance(entry, Passage):
        return entry
    example = entry.example and Example.of(rules, *entry.example)
    return Passage(entry.heading, entry.words, example or (), house_rule=entry.house_rule)


def _game(rules: Rules) -> _Entries:
    yield Passage(Message("The aim"), rules.game.ending.aim(rules), _prizes(rules), house_rule="target")
    deck = dict.fromkeys(map(Card, ("5C", "KH", "3D", "7H", *shuffled(rules, 0))))
    laid = tuple((card, BLANK) for card in deck if card in rules.pack)[: rules.game.dealing.table_size(rules.players)]
    yield Passage(Message("The deal"), rule_words.deal_in_full(rules), laid, house_rule="draw")
    special = rule_words.special_cards(rules)
    words = Message("Number cards count their number. The others count as shown.")
    if any(card.rank in "23456789T" for card in special):
        words = Message("These cards count as shown. Any others count their number.")
    values = tuple((card, rule_words.value(rules, card)) for card in special)
    yield Passage(Message("Values"), words, values, house_rule="ace_high")
    turn = Message("Play one card: to take, to build or to trail. In these pictures your hand is left of the arrow.")
    yield Topic(Message("Your turn"), turn, ("7C 4D", "7H", "take 7H 7C"))


def _aces(rules: Rules) -> _Entries:
    if high := rules.game.high_ace:
        values = rule_words.value(rules, Card("AH"))
        words = Message("An ace is only {value}.", value=values)
        if rules.ace_high:
            words = Message("An ace is {values}, but one value for the whole move.", values=values)
        yield Topic(Message("Aces"), words, (f"7C {high - 7}D 3H", "AH", f"take AH 7C {high - 7}D"), "ace_high")


def _trailing(rules: Rules) -> _Entries:
    loose = Message("The card lies loose, for anyone to take or build on.")
    yield Topic(Message("Trailing"), loose, ("7C 6H", "4D", "trail 4D"))
    yield from rules.game.taking.trail_topics(rules)
    yield from rules.game.building.trail_topics(rules)
    sweep = Message("A take that empties the table is a sweep, and scores nothing here.")
    if rules.sweep_points:
        sweep = counted(
            "A take that empties the table is a sweep, and scores {n} point.",
            "A take that empties the table is a sweep, and scores {n} points.",
            rules.sweep_points,
        )
    yield Topic(Message("Sweeps"), sweep, ("4C 3D 7C", "7H", "take 7H 4C 3D 7C"), "sweeps")


def _scoring(rules: Rules) -> _Entries:
    for line in rules.lines:
        shown = line.chips or line.cards[2 :: len(line.cards) // 4 or 1][:4]
        yield Passage(line.title, line.explanation(rules), tuple((card, BLANK) for card in shown), line.worth)
    leftovers = Message("The last side to take gets what is left on the table. That is no sweep.")
    yield Passage(Message("Leftovers"), leftovers)
    yield Passage(Message("The match"), rules.game.ending.explanation(rules), house_rule="count_out")


def _house_rules(rules: Rules) -> _Entries:
    for name, rule in HOUSE_RULES.items():
        if rule.offered(rules):
            yield Passage(rule.title, rule.meaning(rules), (), choice_name(rule.chosen(rules)), name)


def _advice(rules: Rules) -> _Entries:
    aims = Message("Go for {aims}.", aims=all_of(line.phrase for line in rules.lines if not line.sweep_points))
    yield Passage(Message("Play for points"), aims, _prizes(rules))
    keep = Message("A card that scores is a gift to whoever takes it. Trail one that is worth nothing.")
    prize = (rules.prizes or [card for line in rules.lines for card in line.cards])[0]
    yield Topic(Message("Don’t trail those"), keep, ("KC", f"4H {prize.lower()}", "trail 4H"))
    yield from rules.game.building.advice()
    if rash := Example.of(rules, "KH 4C 3D", "KS", "take KS KH"):
        words = (
            Message("A court on the table makes a sweep hard.")
            if rules.values(Card("KS"))
            else Message("A court on the table bars any sum from sweeping."),
            Message("Take the last, and you may leave a sweep.")
            if rules.sweep_points
            else Message("Take the last, and you may leave a sweep, though it scores nothing."),
        )
        if rash.good:
            rash = replace(rash, verdict=Message("Allowed, but now any 7 sweeps"), unwise=True)
            yield Passage(Message("Mind the last court"), joined(" ", words), rash)


def _prizes(rules: Rules) -> Display:
    """A card from each line that is about a few cards."""
    return tuple((line.chips[0], line.chip_label(rules)) for line in rules.lines if line.chips)
