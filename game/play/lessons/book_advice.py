"""The rule book's last chapter: how to play these rules well."""

from dataclasses import replace

from game.engine import Card, Move, Position, Rules, is_legal
from game.engine.parts.situation import Topic
from game.play import rule_words
from game.play.lessons.examples import Example
from game.play.lessons.passages import Entries, Passage, prizes
from game.text import Message, all_of, joined


def advice(rules: Rules) -> Entries:
    aims = Message("Go for {aims}.", aims=all_of(line.phrase for line in rules.lines if not line.sweep_points))
    yield Passage(Message("Play for points"), aims, prizes(rules))
    keep = Message("A card that scores is a gift to whoever takes it. Trail one that is worth nothing.")
    prize = (rules.prizes or [card for line in rules.lines for card in line.cards])[0]
    yield Topic(Message("Don’t trail those"), keep, ("9C 6S", f"4H {prize.lower()}", "trail 4H"))
    yield from rules.game.building.advice()
    yield from (taking := list(rules.game.taking.advice(rules)))
    for line in rules.lines:
        yield from line.advice(rules)
    yield from _high_in_hand(rules)
    yield from () if taking else _last_court(rules)


def _high_in_hand(rules: Rules) -> Entries:
    for card in rule_words.higher_in_hand(rules)[:1]:
        value = rules.hand_values(card)[-1]
        words = Message("A card that is high in the hand is easily lost on the table. Trail another, to make its sum.")
        yield Topic(Message("Lay a trap"), words, ("9C", f"{card.lower()} {value - 9}D", f"trail {value - 9}D"))


def _last_court(rules: Rules) -> Entries:
    rash = Example.of(rules, "KH 4C 3D", "KS", "take KS KH")
    if not (rash and rash.good) or any(_clears(rash.position, card) for card in rules.pack):
        return
    sweep = rules.game.sweep
    words = (
        Message("A court on the table makes {sweep} hard.", sweep=sweep.one)
        if rules.values(Card("KS"))
        else Message("A court on the table bars any sum from sweeping."),
        Message("Take the last, and you may leave {sweep}.", sweep=sweep.one)
        if rules.sweep_points
        else Message("Take the last, and you may leave {sweep}, though it scores nothing.", sweep=sweep.one),
    )
    rash = replace(rash, verdict=Message("Allowed, but now any 7 clears the table"), unwise=True)
    yield Passage(Message("Mind the last court"), joined(" ", words), rash)


def _clears(position: Position, card: Card) -> bool:
    return card not in position.table and is_legal(replace(position, hand=(card,)), Move.take(card, position.table))
