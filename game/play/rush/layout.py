"""Which place each thing lies in. Nothing shifts when its neighbours go, so a quick hand never misses."""

from game.engine import Card
from game.engine.position import Table, Thing, cards_in
from game.play.rush.run import Run
from game.play.rush.tuning import MOST_THINGS

COLUMNS = MOST_THINGS // 2
OVERFLOW = MOST_THINGS  # the place of the thing that ends a run

# The row by the hand fills first, from the middle outwards.
_FILLING = (*sorted(range(MOST_THINGS), key=lambda at: (at < COLUMNS, abs(at % COLUMNS - (COLUMNS - 1) / 2))), OVERFLOW)


class TablePlaces:
    def __init__(self, table: Table) -> None:
        self.places: dict[Thing, int] = {}
        self.arrange(table)

    @property
    def next_place(self) -> int:
        return next((place for place in _FILLING if place not in self.places.values()), OVERFLOW)

    def arrange(self, table: Table) -> None:
        """A build takes the place of one of its cards."""
        was = {card: place for thing, place in self.places.items() for card in cards_in([thing])}
        self.places = {thing: place for thing, place in self.places.items() if thing in table}
        for thing in table:
            if thing not in self.places:
                free = (
                    was[card] for card in cards_in([thing]) if card in was and was[card] not in self.places.values()
                )
                self.places[thing] = next(free, self.next_place)


class Layout(TablePlaces):
    """A run's table, and its hand."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.table)
        self.hand: list[Card] = list(run.hand)

    def follow(self, run: Run) -> None:
        """A drawn card takes the played one's place."""
        drawn = (card for card in run.hand if card not in self.hand)
        self.hand = [card if card in run.hand else next(drawn) for card in self.hand]
        self.arrange(run.table)
