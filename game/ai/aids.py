"""Help that is quick enough to work out within a frame."""

from collections.abc import Mapping

from game.ai.threats import Threats, prizes_among
from game.engine import Card, Move, PlayerView, check
from game.text import Message, Text, any_of

_CROWDED = 8  # things on the table, beyond which the other moves are not looked at
_ONE_OF_RANK: Mapping[str, Text] = {
    "A": Message("an ace"), "2": Message("a 2"), "3": Message("a 3"), "4": Message("a 4"), "5": Message("a 5"),
    "6": Message("a 6"), "7": Message("a 7"), "8": Message("an 8"), "9": Message("a 9"), "T": Message("a 10"),
    "J": Message("a jack"), "Q": Message("a queen"), "K": Message("a king"), "X": Message("a joker"),
}  # fmt: skip


def warning(view: PlayerView, move: Move) -> Text | None:
    """The sweep or prize that a legal move leaves open to an unseen card, if another move would do better."""
    table = check(view.position, move).table
    threats = Threats(view)
    model = threats.model
    left = model.table(table)
    sweepers, prizes = threats.sweepers(left), threats.open_prizes(table)
    if not sweepers and not prizes:
        return None
    if len(view.table) > _CROWDED:
        needless = move.card in prizes and len(prizes_among(view.rules, view.hand)) < len(view.hand)
        return _prize(view, move.card, prizes[move.card]) if needless else None
    others = [step[2] for step in model.steps(model.table(view.table), model.hand(view.hand, view.seat), view.seat)]
    if sweepers and not all(map(threats.sweepers, others)):
        return Message("This leaves a sweep for {cards}.", cards=_named(view, sweepers))
    if prizes and min(map(threats.open_points, others)) < threats.open_points(left):
        prize = move.card if move.card in prizes else next(iter(prizes))
        return _prize(view, prize, prizes[prize])
    return None


def _prize(view: PlayerView, prize: Card, takers: list[Card]) -> Text:
    title = view.rules.card_title(prize)
    return Message("This leaves {prize} open to {cards}.", prize=title, cards=_named(view, takers))


def _named(view: PlayerView, cards: list[Card]) -> Text:
    """Up to three of the next seat's cards: by rank, but for one that takes as no other of its rank does."""
    rules, seat = view.rules, (view.seat + 1) % view.rules.players
    kinds = {card: (card.rank, rules.hand_values(card, seat)) for card in rules.pack}
    alone = [card for card in cards[:3] if [*kinds.values()].count(kinds[card]) == 1]
    return any_of(rules.card_title(card) if card in alone else _ONE_OF_RANK[card.rank] for card in cards[:3])
