"""Rush: solo Cassino against the clock. It is stepped by ticks, so a seed and the inputs replay a run exactly."""

from game.play.daily import daily_seed
from game.play.rush.charmed import CharmedRun
from game.play.rush.offers import Preview, PricedMove
from game.play.rush.run import Run
from game.play.rush.top_ten import TopTen, TopTenEntry

__all__ = ["CharmedRun", "Preview", "PricedMove", "Run", "TopTen", "TopTenEntry", "daily_seed"]
