"""Which place each thing lies in. Nothing shifts when its neighbours go, so a quick hand never misses."""

from game.engine import Card
from game.engine.position import Thing, cards_in
from game.play.rush.run import Run
from game.play.rush.tuning import MOST_THINGS

COLUMNS = MOST_THINGS // 2
OVERFLOW = MOST_THINGS  # the place of the thing that ends a run

# The row by the hand fills first, from the middle outwards.
_FILLING = (*sorted(range(MOST_THINGS), key=lambda at: (at < COLUMNS, abs(at % COLUMNS - (COLUMNS - 1) / 2))), OVERFLOW)


class Layout:
    def __init__(self, run: Run) -> None:
        self.hand: list[Card] = list(run.hand)
        self.places: dict[Thing, int] = {}
        self.follow(run)

    @property
    def next_place(self) -> int:
        return next((place for place in _FILLING if place not in self.places.values()), OVERFLOW)

    def follow(self, run: Run) -> None:
        """A drawn card takes the played one's place, and a build that of one of its cards."""
        drawn = (card for card in run.hand if card not in self.hand)
        self.hand = [card if card in run.hand else next(drawn) for card in self.hand]
        was = {card: place for thing, place in self.places.items() for card in cards_in([thing])}
        self.places = {thing: place for thing, place in self.places.items() if thing in run.table}
        for thing in run.table:
            if thing not in self.places:
                self.places[thing] = next((was[card] for card in cards_in([thing]) if card in was), self.next_place)
