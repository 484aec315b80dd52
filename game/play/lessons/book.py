"""The rule book, drawn from the rules in force and from what the game's parts say of themselves."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.engine import Card, Rules, shuffled
from game.engine.house_rules import HOUSE_RULES, SWEEPS_STOP_AT, choice_name
from game.engine.parts.situation import Topic
from game.play import rule_words
from game.play.lessons.book_advice import advice
from game.play.lessons.examples import Example
from game.play.lessons.passages import Chapter, Entries, Passage, prizes
from game.text import BLANK, Message, Text, counted, joined

MOST_ROWS = 4  # of passages as wide as a page
_MOST_LISTED = 12  # of the short entries of a list, in two columns


@lru_cache(16)
def chapters(rules: Rules) -> list[Chapter]:
    def pages(subject: Text, lead: Text, entries: Iterable[Passage | Topic], listed: bool = False) -> Iterator[Chapter]:
        passages = [Passage.of(rules, each) if isinstance(each, Topic) else each for each in entries]
        parts = math.ceil(len(passages) / (_MOST_LISTED if listed else MOST_ROWS))
        for part in range(parts):
            title = Message("{chapter}, part {n}", chapter=subject, n=part + 1) if part else subject
            each = math.ceil(len(passages) / parts)
            yield Chapter(subject, title, lead, tuple(passages[part * each : (part + 1) * each]))

    game = rules.game
    taking, building = game.taking, game.building
    counting = Message("Each side’s pile is counted when the pack has been played out.")
    changed = Message("Those in force are marked.") if rules.house_rules else Message("These are the usual settings.")
    choosing = joined(" ", (Message("Choose them as you set up a match."), changed))
    unsafe = Message("A build is never safe until it is taken.")
    return [
        *pages(Message("The game"), game.blurb, _game(rules)),
        *pages(Message("Taking"), taking.summary(rules), (*taking.topics(rules), *_values(rules))),
        *pages(Message("Building"), building.summary(rules), building.topics(rules)),
        *pages(building.raising_title, unsafe, building.raising_topics(rules)),
        *pages(Message("Trailing"), rule_words.trailing(rules), _trailing(rules)),
        *pages(game.sweep.names, Message("Take everything on the table."), _sweeps(rules)),
        *pages(Message("Scoring"), counting, _scoring(rules), listed=True),
        *(page for each in rule_words.sections(rules) for page in pages(each.title, each.lead, each.topics)),
        *pages(Message("House rules"), choosing, _house_rules(rules), listed=True),
        *pages(Message("Advice"), Message("What the old hands say."), advice(rules)),
    ]


def _game(rules: Rules) -> Entries:
    pairs = Message("Partners sit opposite each other, and score together.") if rules.partners else BLANK
    aim = joined(" ", (rules.game.ending.aim(rules), pairs))
    yield Passage(Message("The aim"), aim, prizes(rules), house_rule="target")
    deck = dict.fromkeys(map(Card, ("5C", "KH", "3D", "7H", *shuffled(rules, 0))))
    shown = rules.game.dealing.table_size(rules.players) or rules.hand_size
    laid = tuple((card, BLANK) for card in deck if card in rules.pack)[:shown]
    yield Passage(Message("The deal"), rule_words.deal_in_full(rules), laid, house_rule="draw")
    special = rule_words.special_cards(rules)
    words = Message("Number cards count their number. The others count as shown.")
    if any(card.rank in "23456789T" for card in special):
        words = Message("These cards count as shown. Any others count their number.")
    values = tuple((card, rule_words.value(rules, card)) for card in special)
    yield Passage(Message("Values"), words, values, house_rule="ace_high")
    turn = Message("Play one card: to take or to trail. In these pictures your hand is left of the arrow.")
    if rules.game.building.has_builds:
        turn = Message(
            "Play one card: to take, to build or to trail. In these pictures your hand is left of the arrow."
        )
    taken, card = rules.game.taking.sample
    yield Topic(Message("Your turn"), turn, (f"{taken} 6H", card, f"take {card} {taken}"))


def _values(rules: Rules) -> Entries:
    """The cards that may take by a value that is not the plain one."""

    def taking(card: Card, value: int) -> tuple[str, str, str]:
        return f"7C {value - 7}D 3H", card.lower(), f"take {card.lower()} 7C {value - 7}D"

    ace = Card("AH")
    values = rule_words.value(rules, ace)
    either = Message(
        "An ace is {values}, in the hand or on the table, but one value for the whole move.", values=values
    )
    if high := rules.game.high_ace:
        words = either if rules.ace_high else Message("An ace is only {value}.", value=values)
        yield Topic(Message("Aces"), words, taking(ace, high), "ace_high")
    elif ace in rules.pack and len(rules.values(ace)) > 1:
        yield Topic(Message("Aces"), either, taking(ace, rules.values(ace)[-1]))
    if higher := rule_words.higher_in_hand(rules):
        card, low = higher[-1], higher[0]
        worths = (_in_hand(rules, each) for each in higher)
        words = Message("Some cards are worth more when you play them: {worths}.", worths=joined(", ", worths))
        yield Topic(Message("From the hand"), words, taking(card, rules.hand_values(card)[-1]))
        lying = Message("Once they lie on the table, those cards count only their usual number.")
        total = rules.values(low)[0] + 6
        example = f"6C {low.lower()} 3H", f"{total}H", f"take {total}H 6C {low.lower()}"
        yield Topic(Message("On the table"), lying, example)


def _in_hand(rules: Rules, card: Card) -> Text:
    value = rules.hand_values(card)[-1]
    if card.rank == "A" and card.rank in rules.game.hand_values:
        return Message("an ace is {value}", value=value)
    return Message("{card} is {value}", card=card.name, value=value)


def _trailing(rules: Rules) -> Entries:
    loose = Message("The card lies loose, for anyone to take.")
    if rules.game.building.has_builds:
        loose = Message("The card lies loose, for anyone to take or build on.")
    yield Topic(Message("Trailing"), loose, ("7C 6H", "4D", "trail 4D"))
    yield from rules.game.taking.trail_topics(rules)
    yield from rules.game.building.trail_topics(rules)


def _sweeps(rules: Rules) -> Entries:
    sweep, (taken, card) = rules.game.sweep, rules.game.taking.sample
    clearing = taken, card, f"take {card} {taken}"
    words = Message("A take that empties the table is {sweep}, and scores nothing here.", sweep=sweep.one)
    if rules.sweep_points:
        words = counted(
            "A take that empties the table is {sweep}, and scores {n} point.",
            "A take that empties the table is {sweep}, and scores {n} points.",
            rules.sweep_points,
            sweep=sweep.one,
        )
    yield Topic(sweep.name, words, clearing, "sweeps")
    if not rules.sweep_points:
        return
    late = Example.of(rules, *clearing, may_sweep=rules.allows_sweep(stock=0, held=1))
    yield Passage(Message("At the round’s end"), rule_words.sweeps_until(rules), late or (), house_rule="sweeps_until")
    owners = (Message("Yours"),) * 3 + (Message("Rival’s"),)
    made = tuple(zip(("7H", "5C", "6S", "4D"), owners, strict=True))
    words = Message("Each side keeps all that it makes: here, three and one.")
    if rules.cancel_sweeps:
        words = Message("Each side loses as many as the side with fewest has. Here you keep two, and your rival none.")
    yield Topic(Message("Counting them"), words, house_rule="cancel_sweeps", cards=made)
    if rules.ten_stops_sweeps:
        stopped = Message(
            "In a round that any side begins on {score} or more, no {sweep} scores, for anybody.",
            score=SWEEPS_STOP_AT,
            sweep=sweep.word,
        )
        yield Topic(Message("From {score} points", score=SWEEPS_STOP_AT), stopped, house_rule="ten_stops_sweeps")


def _scoring(rules: Rules) -> Entries:
    for line in rules.lines:
        shown = tuple((card, BLANK) for card in line.sample)
        priced = "points" if line.id in dict(rules.line_points) else ""
        yield Passage(line.title, line.explanation(rules), shown, line.worth, priced)
    yield Passage(Message("Leftovers"), rule_words.leftovers(rules))
    yield Passage(Message("The match"), rules.game.ending.explanation(rules), house_rule="count_out")


def _house_rules(rules: Rules) -> Entries:
    for name, rule in HOUSE_RULES.items():
        if rule.offered(rules):
            yield Passage(rule.title, rule.meaning(rules), (), choice_name(rule.chosen(rules)), name)
