"""Rush: solo Cassino against the clock. It is stepped by ticks, so a seed and the inputs replay a run exactly."""

from game.play.rush.offers import Offer, Preview
from game.play.rush.run import Run, daily_seed
from game.play.rush.top_ten import Entry, TopTen

__all__ = ["Entry", "Offer", "Preview", "Run", "TopTen", "daily_seed"]
