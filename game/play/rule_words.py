"""How a game is played, in sentences drawn from the rules in force."""

from collections.abc import Mapping
from itertools import cycle

from game.engine import Card, Rules
from game.engine.cards import JOKER, RANKS, Cards
from game.engine.house_rules import HOUSE_RULES, SWEEPS_STOP_AT, RuleValue, choice_name, priced_lines
from game.engine.moves import Kind
from game.engine.parts.lines import Line, points_text
from game.engine.parts.situation import Section, Topic
from game.engine.parts.values import values_text
from game.play import words
from game.text import BLANK, Message, Text, by_pack, counted, in_context, joined

_COURTS: Mapping[RuleValue, Text] = {
    "one": in_context("how many a court takes", "one"),
    "one-or-three": in_context("how many a court takes", "one or three"),
    "any": in_context("how many a court takes", "any"),
}


def moves(rules: Rules) -> list[tuple[Text, Text]]:
    """Each kind of move that the game has, and the sweep."""
    game = rules.game
    sweep: list[Text] = [Message("Clearing the table scores nothing here.")]
    if rules.sweep_points:
        stopped = Message("None scores if a side began the round on {n} or more.", n=SWEEPS_STOP_AT)
        sweep = [
            Message("Take everything on the table."),
            BLANK if rules.sweeps_until == "end" else sweeps_until(rules),
            Message("Rival {sweeps} cancel.", sweeps=game.sweep.many) if rules.cancel_sweeps else BLANK,
            stopped if rules.ten_stops_sweeps else BLANK,
        ]
    return [
        (words.verb(Kind.TAKE), game.taking.summary(rules)),
        *([(words.verb(Kind.BUILD), game.building.summary(rules))] if game.building.has_builds else []),
        (words.verb(Kind.TRAIL), trailing(rules)),
        (game.sweep.name, joined(" ", (*sweep, game.taking.dealt_summary(), leftovers(rules)))),
    ]


def sweeps_until(rules: Rules) -> Text:
    sweep = rules.game.sweep
    return {
        "end": Message("Even the round’s last card can make {sweep}, if it takes all that is there.", sweep=sweep.one),
        "last-card": Message("The round’s last card makes no {sweep}.", sweep=sweep.word),
        "last-deal": Message("There is no {sweep} once the stock is empty.", sweep=sweep.word),
    }[rules.sweeps_until]


def leftovers(rules: Rules) -> Text:
    return Message("A round’s leftovers go to the last side to take, and are no {sweep}.", sweep=rules.game.sweep.word)


def sections(rules: Rules) -> list[Section]:
    """The ways of scoring that take more explaining than a line."""
    found = (
        *(line.section(rules) for line in rules.lines),
        _ties(rules),
        rules.game.ending.section(rules, rules.lines),
    )
    return [section for section in found if section]


def _ties(rules: Rules) -> Section | None:
    def topic(line: Line) -> Topic:
        first, second, third = worths = [points_text(line.paying(line.points, ties).points) for ties in range(3)]
        words = Message(
            "After a tie it is worth {second} in the next round, and {third} after two. Once won, it is {first} again.",
            first=first,
            second=second,
            third=third,
        )
        return Topic(line.title, words, cards=tuple(zip((card.lower() for card in line.sample), worths, strict=False)))

    if not rules.carry_ties:
        return None
    lead = Message("Nobody scores a tied majority. Its points are added to the next round’s, until somebody wins it.")
    return Section(Message("Ties"), lead, tuple(topic(line) for line in rules.lines if line.contested))


def trailing(rules: Rules) -> Text:
    limits = rules.game.building.trail_summary(rules), rules.game.taking.trail_summary(rules)
    return joined(" ", (Message("Lay your card on the table."), *limits))


def rule_title(name: str, rules: Rules) -> Text:
    """Of a house rule, with the game's own word for a sweep."""
    sweep = rules.game.sweep
    return {
        "sweeps": Message("{sweeps} score", sweeps=sweep.names),
        "cancel_sweeps": Message("{sweeps} cancel", sweeps=sweep.names),
        "sweeps_until": Message("{sweeps} count until", sweeps=sweep.names),
        "ten_stops_sweeps": Message("Ten stops {sweeps}", sweeps=sweep.many),
    }.get(name, HOUSE_RULES[name].title)


def house_rules(rules: Rules) -> list[Text]:
    """Those that are not at their default, the seating and the target aside."""
    changed = (each for each in rules.house_rules.items() if each[0] not in ("players", "target", "points"))
    prices = dict(rules.line_points)
    priced = (line.paying(prices[line.id]) for line in priced_lines(rules.game) if line.id in prices)
    return [
        *(setting(rule_title(name, rules), choice) for name, choice in changed),
        *(Message("{rule}: {choice}", rule=line.title, choice=line.worth) for line in priced),
    ]


def departures(rules: Rules) -> list[Text]:
    """Every house rule in force, the seating and the target too."""
    named = {
        "players": counted("{n} player", "{n} players", rules.players),
        "target": Message("Match to {target}", target=rules.target),
    }
    return [*(said for name, said in named.items() if name in rules.house_rules), *house_rules(rules)]


def special_cards(rules: Rules) -> Cards:
    """One card of each rank whose value is not printed on it, and any card that differs from its rank."""
    suits = cycle("SHCD")
    found: dict[object, Card] = {}
    for rank in RANKS + JOKER:
        if cards := [card for card in rules.pack if card.rank == rank and not _at_face_value(rules, card)]:
            suit = next(suits)
            for card in sorted(cards, key=lambda card: card.suit != suit):
                found.setdefault((rank, rules.values(card), rules.hand_values(card)), card)
    return tuple(found.values())


def higher_in_hand(rules: Rules) -> Cards:
    """One of each kind of card that takes by more than it lies at, the lowest first."""
    return tuple(card for card in special_cards(rules) if rules.hand_values(card) > rules.values(card) > ())


def value(rules: Rules, card: Card) -> Text:
    table, hand = values_text(rules.values(card)), values_text(rules.hand_values(card))
    if rules.values(card) == rules.hand_values(card):
        return table or Message("Pairs only")
    return joined(", ", (table, Message("{value} in hand", value=hand)))


def values_by_place(rules: Rules, card: Card) -> list[Text]:
    """In the hand and then on the table; or just one, if the place makes no difference."""
    table, hand = rules.values(card), rules.hand_values(card)
    if table == hand or not table:
        return [value(rules, card)]
    return [Message("{value} in hand", value=values_text(hand)), Message("{value} on table", value=values_text(table))]


def dealing(rules: Rules) -> Text:
    missing = [Card(f"{rank}S").index_text for rank in RANKS if all(card.rank != rank for card in rules.pack)]
    pack: Text = counted("{n} card", "{n} cards", len(rules.pack))
    if missing:
        cut = counted("{n} card (no {ranks})", "{n} cards (no {ranks})", len(rules.pack), ranks=joined(", ", missing))
        pack = by_pack(cut, pack)  # the Latin pack is whole at forty
    return joined(" · ", (pack, rules.game.dealing.summary(rules)))


def deal_in_full(rules: Rules) -> Text:
    return joined(". ", (dealing(rules), rules.game.dealing.details(rules)))


def _at_face_value(rules: Rules, card: Card) -> bool:
    return card.rank in RANKS[1:10] and rules.values(card) == rules.hand_values(card) == (RANKS.index(card.rank) + 1,)


def setting(rule: Text, choice: RuleValue) -> Text:
    if isinstance(choice, bool):
        return rule if choice else Message("{rule}: off", rule=rule)
    return Message("{rule}: {choice}", rule=rule, choice=_COURTS.get(choice) or choice_name(choice))
