"""The rule book's pictures. An example never says whether its move is allowed: the engine does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine import Card, IllegalMoveError, Move, NotationError, Outcome, Position, Rules, check
from game.engine.notation import parse_move, parse_position
from game.play import words
from game.text import Message, Text

Display = tuple[tuple[Card, Text], ...]
"""Cards in a row, each over its label."""

_NUMBERED = re.compile(r"(?<![\w-])([0-9]+)([SHDC])")


@dataclass(frozen=True)
class Example:
    position: Position
    move: Move
    outcome: Outcome | None  # None if the move is refused
    verdict: Text
    unwise: bool = False

    @classmethod
    def of(cls, rules: Rules, table: str, hand: str, move: str, may_sweep: bool = True) -> "Example | None":
        """From the engine's notation, or None if this game's cards cannot show it.

        `5C` stands for any card worth 5, that one if possible. Other cards, and `5c`, stand for themselves.
        """
        table, hand, move = _with_cards_of(rules, f"{table} | {hand} | {move}").split("|")
        try:
            position, made = replace(parse_position(rules, table, hand), may_sweep=may_sweep), parse_move(move)
        except NotationError:
            return None
        try:
            outcome = check(position, made)
        except IllegalMoveError as error:
            return cls(position, made, None, Message("Not allowed. {reason}", reason=error.reason))
        return cls(position, made, outcome, _verdict(rules, made, outcome))

    @property
    def good(self) -> bool:
        return self.outcome is not None and not self.unwise


def display(rules: Rules, cards: Sequence[tuple[str, Text]]) -> Display:
    """Cards written as in an example. It is empty if this game's cards cannot show them."""
    found = _with_cards_of(rules, " ".join(card for card, _ in cards)).upper().split()
    shown = tuple((Card(card), label) for card, (_, label) in zip(found, cards, strict=True))
    return shown if all(card in rules.pack for card, _ in shown) else ()


def _with_cards_of(rules: Rules, text: str) -> str:
    themselves = _NUMBERED.sub("", text).upper()
    free = [card for card in rules.pack if card not in themselves]
    chosen = {}
    for value, suit in dict.fromkeys(_NUMBERED.findall(text)):
        fit = [card for card in free if rules.values(card, 0) == rules.hand_values(card, 0) == (int(value),)]
        chosen[value + suit] = card = min(fit, key=lambda card: card.suit != suit, default=Card("?"))
        free = [other for other in free if other != card]
    return _NUMBERED.sub(lambda found: chosen[found[0]], text)


def _verdict(rules: Rules, move: Move, outcome: Outcome) -> Text:
    if not outcome.things:
        return words.promise(rules, move, outcome)
    sums = words.sums(outcome)
    if outcome.build is None:
        return Message("{sums}  ·  takes {gain}", sums=sums, gain=words.promise(rules, move, outcome))
    if outcome.build.multiple:
        return Message("{sums}  ·  multiple build of {value}", sums=sums, value=move.value)
    return Message("{sums}  ·  build of {value}", sums=sums, value=move.value)
