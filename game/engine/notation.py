"""Reading and writing cards, tables and moves. A move's notation is its `str`."""

import re
from collections.abc import Iterable, Mapping

from game.engine.cards import EVERY_CARD, STANDARD_PACK, SUIT_SIGNS, Card, Cards
from game.engine.errors import NotationError, quoted
from game.engine.position import Build, Kind, Move, Position, Table, Thing, can_back, cards_in
from game.engine.rules import Rules

_SPELLINGS: Mapping[str, Card] = {
    **{str(card): card for card in EVERY_CARD},
    **{
        rank + suit: card
        for card in STANDARD_PACK
        for rank in (card.rank, card.index_text)
        for suit in (card.suit, SUIT_SIGNS[card.suit])
    },
}
_THING = re.compile(
    r"(?P<mark>[*+]?)(?:\[(?P<single>[^][{}]*)\]|\{(?P<multiple>[^][{}]*)\})|(?P<word>[^\s\][{}*+]+|\S)"
)
_NUMBER = re.compile(r"[0-9]{1,9}")


def parse_card(text: str) -> Card:
    # Emoji keyboards follow a suit sign with a variation selector.
    card = _SPELLINGS.get(text.upper().rstrip("\ufe0e\ufe0f"))
    if card is None:
        raise NotationError(f"Unknown card {quoted(text)}; write them like AS, 7H, TD or X1")
    return card


def parse_cards(text: str) -> Cards:
    """A hand or a deck."""
    return _once(map(parse_card, text.split()))


def parse_move(text: str) -> Move:
    verb, *words = text.split() or [""]
    try:
        kind = Kind(verb.lower())
    except ValueError:
        raise NotationError(f"Cannot read the move {quoted(text)}: it must begin with take, build or trail") from None
    value = _value(words, text) if kind is Kind.BUILD else 0
    cards = _once(map(parse_card, words))
    if not cards or (kind is Kind.TRAIL and len(cards) > 1):
        raise NotationError(f"Cannot read the move {quoted(text)}: it must play exactly one card")
    if kind is Kind.TRAIL:
        return Move.trail(cards[0])
    return Move.take(cards[0], cards[1:]) if kind is Kind.TAKE else Move.build(value, cards[0], cards[1:])


def parse_position(rules: Rules, table: str, hand: str) -> Position:
    """The mover is seat 0, and builds without a mark are seat 1's."""
    things = tuple(_thing(rules, found) for found in _THING.finditer(table))
    position = Position(rules, things, parse_cards(hand))
    for card in _once(cards_in(things) + position.hand):
        if card not in rules.pack:
            raise NotationError(f"The card {card} is not in this pack of {rules.game.name}")
    values = position.owed()
    if not can_back(rules, position.hand, values, position.seat):
        raise NotationError(f"The hand lacks a card for each starred build ({', '.join(map(str, values))})")
    return position


def write_table(table: Table, seat: int | None = None, partner: int | None = None) -> str:
    """With this seat's builds starred, and a plus before the partner's."""
    marks = {seat: "*", partner: "+", None: ""}
    return " ".join(
        marks.get(each.owner, "") + _write_build(each) if isinstance(each, Build) else each for each in table
    )


def _write_build(build: Build) -> str:
    inside = " ".join([str(build.value), *build.cards])
    return f"{{{inside}}}" if build.multiple else f"[{inside}]"


def _thing(rules: Rules, found: re.Match[str]) -> Thing:
    if word := found["word"]:
        if word in "[]{}*+":
            raise NotationError(f"The table has a stray {word}; write builds like [9 4H 5S] or *{{8 8C 6D 2H}}")
        return parse_card(word)
    text, multiple = found[0], found["multiple"] is not None
    building = rules.game.building
    if not building.has_builds:
        raise NotationError(f"There are no builds in {rules.game.name}: {quoted(text)}")
    if found["mark"] == "+" and not rules.partner_builds:
        raise NotationError(f"A + marks a partner's build, and needs the house rule partner_builds: {quoted(text)}")
    if (multiple and not building.has_multiples) or (found["mark"] and not building.has_owners):
        kind = "are never multiple" if building.has_owners else "have no owner and are never multiple"
        raise NotationError(f"Builds in {rules.game.name} {kind}: {quoted(text)}")
    words = found["multiple" if multiple else "single"].split()
    value = _value(words, text)
    cards = _once(map(parse_card, words))
    if len(cards) < 2:
        raise NotationError(f"A build needs at least two cards: {quoted(text)}")
    if not 0 < value <= rules.highest_value:
        raise NotationError(f"A build's value must be from 1 to {rules.highest_value}: {quoted(text)}")
    # Any seat may have added any of the cards.
    options = [
        tuple(sorted({each for seat in range(rules.players) for each in rules.values(card, seat)})) for card in cards
    ]
    if not building.could_make(options, value, multiple):
        wanted = f"two or more groups of {value}" if multiple else f"one group of {value}"
        raise NotationError(f"The cards of the build {quoted(text)} do not make its value, {wanted}")
    owner = {"*": 0, "+": rules.partner_of(0), "": 1}[found["mark"]] if building.has_owners else None
    return Build(value, cards, multiple, owner)


def _value(words: list[str], text: str) -> int:
    if not words or not _NUMBER.fullmatch(words[0]):
        raise NotationError(f"Cannot read {quoted(text)}: a build begins with its value, a whole number")
    return int(words.pop(0))


def _once(cards: Iterable[Card]) -> Cards:
    seen: dict[Card, None] = {}
    for card in cards:
        if card in seen:
            raise NotationError(f"The card {card} appears twice")
        seen[card] = None
    return tuple(seen)
