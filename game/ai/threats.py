"""What the next player could do to a table with a card that we have not seen."""

from game.ai.bitset_model import model_for
from game.ai.model import SearchTable, SearchThing
from game.engine import Card, PlayerView, Rules
from game.engine.cards import Cards
from game.engine.position import Table, cards_in


def prizes_among(rules: Rules, cards: Cards) -> list[Card]:
    """Dearest first."""
    return sorted(filter(rules.prizes.__contains__, cards), key=rules.points, reverse=True)


class Threats:
    def __init__(self, view: PlayerView) -> None:
        self.model = model_for(view)
        self._view = view
        self._next = (view.seat + 1) % view.rules.players
        self._unseen = {self.model.key(card, self._next): card for card in view.unseen}

    def sweepers(self, table: SearchTable) -> list[Card]:
        """One unseen card of each kind that would sweep for points."""
        return self._holding(table, self.model.index(table).sweepers) if self._view.rules.sweep_points else []

    def takers(self, table: SearchTable, thing: SearchThing) -> list[Card]:
        return self._holding(table, self.model.index(table).takers[table.things.index(thing)])

    def open_points(self, table: SearchTable) -> int:
        points = ((thing, self.model.estimator.points(thing.gain)) for thing in table.things)
        return sum(each for thing, each in points if each and self.takers(table, thing))

    def open_prizes(self, table: Table) -> dict[Card, list[Card]]:
        """Each prize that could be taken, dearest first, and the cards that could take it."""
        things = {card: self.model.thing(thing) for thing in table for card in cards_in([thing])}
        prizes, searched = prizes_among(self._view.rules, tuple(things)), self.model.table(table)
        return {card: takers for card in prizes if (takers := self.takers(searched, things[card]))}

    def _holding(self, table: SearchTable, keys: int) -> list[Card]:
        cards = {card: self.model.values(card, self._next) for key, card in self._unseen.items() if key & keys}
        owed = table.owed.get(self._next, 0)
        all_owed = owed and owed.bit_count() >= self._view.hand_sizes[self._next]  # each card there is for a build
        return sorted((card for card in cards if not all_owed or cards[card] & owed), key=cards.__getitem__)
