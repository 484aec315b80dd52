"""How a game is played, in sentences drawn from the rules in force."""

from collections.abc import Mapping
from itertools import cycle

from game.engine import Card, Rules
from game.engine.cards import JOKER, RANKS, Cards
from game.engine.house_rules import HOUSE_RULES, RuleValue, choice_name, priced_lines
from game.engine.moves import Kind
from game.engine.parts.values import values_text
from game.play import words
from game.text import Message, Text, by_pack, counted, in_context, joined

_COURTS: Mapping[RuleValue, Text] = {
    "one": in_context("how many a court takes", "one"),
    "one-or-three": in_context("how many a court takes", "one or three"),
    "any": in_context("how many a court takes", "any"),
}


def moves(rules: Rules) -> list[tuple[Text, Text]]:
    """Each kind of move, and the sweep."""
    sweep = (
        Message("Take everything on the table.")
        if rules.sweep_points
        else Message("Clearing the table scores nothing here."),
        Message("A round’s leftovers go to the last side to take, and are no sweep."),
    )
    return [
        (words.verb(Kind.TAKE), rules.game.taking.summary(rules)),
        (words.verb(Kind.BUILD), rules.game.building.summary(rules)),
        (words.verb(Kind.TRAIL), trailing(rules)),
        (in_context("verb", "Sweep"), joined(" ", sweep)),
    ]


def trailing(rules: Rules) -> Text:
    limits = rules.game.building.trail_summary(rules), rules.game.taking.trail_summary(rules)
    return joined(" ", (Message("Lay your card on the table."), *limits))


def house_rules(rules: Rules) -> list[Text]:
    """Those that are not at their default, the seating and the target aside."""
    changed = (each for each in rules.house_rules.items() if each[0] not in ("players", "target", "points"))
    prices = dict(rules.line_points)
    priced = (line.paying(prices[line.id]) for line in priced_lines(rules.game) if line.id in prices)
    return [
        *(_setting(HOUSE_RULES[name].title, choice) for name, choice in changed),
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


def value(rules: Rules, card: Card) -> Text:
    table, hand = values_text(rules.values(card)), values_text(rules.hand_values(card))
    if rules.values(card) == rules.hand_values(card):
        return table or Message("Pairs only")
    return joined(", ", (table, Message("{value} in hand", value=hand)))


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


def _setting(rule: Text, choice: RuleValue) -> Text:
    if isinstance(choice, bool):
        return rule if choice else Message("{rule}: off", rule=rule)
    return Message("{rule}: {choice}", rule=rule, choice=_COURTS.get(choice) or choice_name(choice))
