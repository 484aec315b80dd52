"""What a move pays with charms, and what it does to the combo. It needs a position and a kit, and no run."""

import math
from dataclasses import dataclass, replace

from game.engine import Kind, Move, Position, check
from game.play.charms.charm import Kit
from game.play.charms.count import Count, best_count
from game.play.charms.haul import Haul
from game.play.rush import tuning
from game.play.rush.offers import PricedMove, holds_a_take


@dataclass(frozen=True, kw_only=True)
class CountedMove(PricedMove):
    """A take's `base` is its count's chips × mult, in which any build or sweep has been paid for already."""

    count: Count | None = None  # of a take
    most: int = tuning.TOP_SCORE  # the points that the score still has room for

    @property
    def points(self) -> int:
        return min(super().points, self.most)

    @property
    def sweeps(self) -> bool:
        return self.count is not None and self.count.haul.sweep

    @property
    def combo_after(self) -> int:
        """A take with a build in it raises the combo, and any other take lowers it."""
        if self.count and not self.raises_combo:
            return max(1, self.combo - math.ceil(self.combo * tuning.PLAIN_TAKE_COST))
        return super().combo_after


def price(position: Position, move: Move, kit: Kit, combo: int, score: int = 0, asleep: bool = False) -> CountedMove:
    """Raises `IllegalMoveError` unless it is legal. Charms that are `asleep` add nothing, but still bend the rules."""
    outcome = check(position, move)
    if move.kind is not Kind.TAKE:
        return CountedMove(move, outcome, combo, wasted=move.kind is Kind.TRAIL and holds_a_take(position))
    haul = Haul(move.card, outcome, kit.bends)
    counted = best_count(position, haul, replace(kit, charms=()) if asleep else kit, tuning.RATES)
    most = tuning.TOP_SCORE - score
    outcome = counted.haul.outcome
    return CountedMove(move, outcome, combo, counted.pay, raises_combo=bool(haul.builds), count=counted, most=most)
