"""How the sides stand on a scoring line."""

import math
from dataclasses import dataclass, replace

from game.engine.cards import Cards, Piles, added_to
from game.engine.parts.lines import Line, Scores
from game.text import Text, counted


@dataclass(frozen=True)
class Tally:
    """How the sides stand on one scoring line, during a round or after it."""

    line: Line
    cards: Piles  # by side: the captured cards that count here; for sweeps, the card that made each

    @property
    def counts(self) -> Scores:
        return self.line.counts(self.cards)

    @property
    def points(self) -> Scores:
        """What each side would score if the round ended now."""
        return self.line.pays(self.counts)

    @property
    def goal(self) -> int:
        return self.line.goal

    @property
    def clinched(self) -> int | None:
        return self.line.clinched(self.cards)

    @property
    def holder(self) -> int | None:
        """The side that has all of this line whatever happens next: by a sure majority, or by holding its cards."""
        whole = (side for side, cards in enumerate(self.cards) if 0 < len(self.line.cards) == len(cards))
        return next(whole, self.clinched)

    def open_to(self, side: int) -> bool:
        """Whether the side would be its holder by taking every card that is left."""
        left = set(self.line.cards).difference(*self.cards)
        return replace(self, cards=added_to(self.cards, side, *left)).holder == side

    @property
    def cancelled(self) -> int:
        """How much of every side's count pays nothing."""
        return self.line.cancelled(self.counts)

    @property
    def note(self) -> Text:
        if self.clinched is None:
            return self.line.race_note(len(self.cards))
        return counted("{n} pt won", "{n} pts won", self.line.points)

    @property
    def item_points(self) -> list[Scores]:
        """The points, in the lots that are counted out one at a time."""
        return [lot.points for lot in self._lots]

    @property
    def item_bounds(self) -> list[tuple[Scores, tuple[float, ...]]]:
        """For each of those lots, the least and the most that each side can end the round with."""
        return [
            (self.line.secured(lot.cards), tuple(lot._most(side, item) for side in range(len(self.cards))))
            for lot, item in zip(self._lots, self.line.items, strict=True)
        ]

    @property
    def _lots(self) -> list["Tally"]:
        if len(items := self.line.items) == 1:
            return [self]
        lots = (tuple(tuple(card for card in pile if card in item) for pile in self.cards) for item in items)
        return [replace(self, cards=lot) for lot in lots]

    def _most(self, side: int, item: Cards) -> float:
        """If the side took all of the item's cards that are left. Without cards, as for sweeps, there is no limit."""
        left = (card for card in item if not any(card in pile for pile in self.cards))
        return replace(self, cards=added_to(self.cards, side, *left)).points[side] if item else math.inf
