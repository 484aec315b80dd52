"""Playing a round out with nothing kept: for trying again, and for puzzles."""

from game.engine import Match
from game.play.record import Record
from game.scenes.common.pause import MenuItem
from game.scenes.table.scene import TableScene
from game.ui.scene import Scene


class AsideTable(TableScene):
    """It touches no save and no statistics. A subclass's `score` must never lead on to another round."""

    way_back = ""

    def keep(self, record: Record, match: Match) -> None:
        pass

    def again(self) -> None:
        raise NotImplementedError

    def score(self) -> Scene:
        raise NotImplementedError

    def ways_out(self) -> list[MenuItem]:
        return [("Start again", self.again), (self.way_back, self.close), ("Quit", self.app.quit)]  # type: ignore[list-item, unused-ignore]

    def leave(self) -> None:
        waiting = self.app.record  # the real match, if one lies beneath
        super().leave()
        self.app.record = waiting
