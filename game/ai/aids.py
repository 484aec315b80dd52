"""Warnings, which are quick enough to work out within a frame."""

from collections.abc import Iterable, Mapping

from game.ai.model import SearchTable, SearchThing
from game.ai.models import model_for
from game.ai.stakes import Stakes
from game.engine import Card, Move, PlayerView, check
from game.engine.position import Table, cards_in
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
    threats = _Threats(view)
    model = threats.model
    left = model.table(table)
    sweepers, prizes = threats.sweepers(left), threats.open_prizes(table)
    if not sweepers and not prizes:
        return None
    if len(view.table) > _CROWDED:
        needless = move.card in prizes and len(threats.prizes(view.hand)) < len(view.hand)
        return _prize(view, move.card, prizes[move.card]) if needless else None
    others = [step[2] for step in model.steps(model.table(view.table), model.hand(view.hand, view.seat), view.seat)]
    if sweepers and not all(map(threats.sweepers, others)):
        return Message(
            "This leaves {sweep} for {cards}.", sweep=view.rules.game.sweep.one, cards=named_by_rank(view, sweepers)
        )
    open_points = threats.open_points(left)
    if prizes and any(threats.open_points(other) < open_points for other in others):
        prize = move.card if move.card in prizes else next(iter(prizes))
        return _prize(view, prize, prizes[prize])
    return None


class _Threats:
    """What the next player could do to a table with a card that we have not seen."""

    def __init__(self, view: PlayerView) -> None:
        self.model = model_for(view)
        self._view, self._stakes = view, Stakes(view)
        self._next = (view.seat + 1) % view.rules.players
        self._unseen = {self.model.key(card, self._next): card for card in view.unseen}

    def prizes(self, cards: Iterable[Card]) -> list[Card]:
        return self._stakes.prizes(cards, [self._view.rules.side_of(self._next)])

    def sweepers(self, table: SearchTable) -> list[Card]:
        """One unseen card of each kind that would sweep for points."""
        return self._holding(table, self.model.index(table).sweepers) if self._stakes.sweep_scores(self._next) else []

    def takers(self, table: SearchTable, thing: SearchThing) -> list[Card]:
        return self._holding(table, self.model.index(table).takers[table.things.index(thing)])

    def open_points(self, table: SearchTable) -> int:
        points = ((thing, self.model.estimator.points(thing.gain)) for thing in table.things)
        return sum(each for thing, each in points if each and self.takers(table, thing))

    def open_prizes(self, table: Table) -> dict[Card, list[Card]]:
        """Each prize that could be taken, dearest first, and the cards that could take it."""
        things = {card: self.model.thing(thing) for thing in table for card in cards_in([thing])}
        prizes, searched = self.prizes(things), self.model.table(table)
        return {card: takers for card in prizes if (takers := self.takers(searched, things[card]))}

    def _holding(self, table: SearchTable, keys: int) -> list[Card]:
        cards = {card: self.model.values(card, self._next) for key, card in self._unseen.items() if key & keys}
        owed = table.owed.get(self._next, 0)
        all_owed = owed and owed.bit_count() >= self._view.hand_sizes[self._next]  # each card there is for a build
        return sorted((card for card in cards if not all_owed or cards[card] & owed), key=cards.__getitem__)


def _prize(view: PlayerView, prize: Card, takers: list[Card]) -> Text:
    title = view.rules.card_phrase(prize)
    return Message("This leaves {prize} open to {cards}.", prize=title, cards=named_by_rank(view, takers))


def named_by_rank(view: PlayerView, cards: list[Card]) -> Text:
    """Up to three of the next seat's cards: by rank, but for one that takes as no other of its rank does."""
    rules, seat = view.rules, (view.seat + 1) % view.rules.players
    kinds = {card: (card.rank, rules.hand_values(card, seat)) for card in rules.pack}
    alone = [
        card
        for card in cards[:3]
        if (rules.prize(card) or not card.is_joker) and [*kinds.values()].count(kinds[card]) == 1
    ]
    return any_of(rules.card_phrase(card) if card in alone else _ONE_OF_RANK[card.rank] for card in cards[:3])
