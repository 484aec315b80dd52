"""What the next player could do to a table with a card that we have not seen."""

from game.ai.model import SearchModel, SearchTable, SearchThing
from game.engine import Card, PlayerView
from game.engine.cards import Cards
from game.engine.games import Award
from game.engine.position import Table, cards_in


def prizes_among(view: PlayerView, cards: Cards) -> list[Card]:
    """The cards that have a scoring line to themselves or to their four, dearest first."""
    prizes = {card for line in view.rules.lines if line.award is Award.PRIZES for card in line.cards}
    return sorted(filter(prizes.__contains__, cards), key=view.rules.points, reverse=True)


def title(view: PlayerView, card: Card) -> str:
    """Big Cassino and Little Cassino go by name, other cards by their face."""
    line = view.rules.prize(card)
    return line.name if line and "Cassino" in line.name else card.name


class Threats:
    def __init__(self, view: PlayerView) -> None:
        self.model = SearchModel(view)
        self._view = view
        self._next = (view.seat + 1) % view.rules.players
        self._unseen = {self.model.values(card): card for card in view.unseen}

    def sweepers(self, table: SearchTable) -> list[Card]:
        """One unseen card of each rank that would sweep for points."""
        return self._holding(table, table.index.sweepers) if self._view.rules.sweep_points else []

    def takers(self, table: SearchTable, piece: SearchThing) -> list[Card]:
        return self._holding(table, table.index.takers[table.things.index(piece)])

    def open_points(self, table: SearchTable) -> int:
        points = ((piece, self.model.estimator.points(piece.gain)) for piece in table.things)
        return sum(each for piece, each in points if each and self.takers(table, piece))

    def open_prizes(self, table: Table) -> dict[Card, list[Card]]:
        """Each prize that could be taken, dearest first, and the cards that could take it."""
        table_of = self.model.table_of(table)
        holders = {card: thing for thing in table for card in cards_in([thing])}
        prizes = prizes_among(self._view, tuple(holders))
        return {card: takers for card in prizes if (takers := self.takers(table_of, self.model.piece(holders[card])))}

    def _holding(self, table: SearchTable, values: int) -> list[Card]:
        owed = table.owed.get(self._next, 0)
        if owed and owed.bit_count() >= self._view.hand_sizes[self._next]:
            # Every card in that hand is there for a build.
            values &= owed
        return [self._unseen[each] for each in sorted(self._unseen) if each & values]
