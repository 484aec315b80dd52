"""“Try again from here”: the rest of a round, played off the record."""

from collections.abc import Sequence

from game.engine import Match
from game.play.review import Replay
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter
from game.scenes.review.aside import AsideTable
from game.scenes.table.score_sheet import ScoreSheet
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.ornaments import tag
from game.ui.scene import Scene


class Retry(AsideTable):
    way_back = "Back to the review"

    def __init__(self, app: GameApp, replay: Replay, step: int, decor: Decor, sitters: Sequence[Sitter]) -> None:
        super().__init__(app, replay.record_from(step), decor, sitters)
        self.replay, self._step = replay, step

    def again(self) -> None:
        table = self.tabletop
        self.app.stack.replace(self, Retry(self.app, self.replay, self._step, table.room.decor, table.sitters))

    def score(self) -> Scene:
        return RetryScoreSheet(self)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        tag(canvas, "OFF THE RECORD", (112, 170), 15, width=176)


class RetryScoreSheet(ScoreSheet):
    heading = "As it might have been"

    def __init__(self, table: Retry) -> None:
        super().__init__(table.app, table.director.match, table.tabletop)
        self._retry = table
        self.offer((table.way_back, table.close, Action.BACK), ("Try again", table.again, Action.RESTART))

    def back(self) -> None:
        self._retry.close()

    def standing(self) -> str:
        played = self._retry.replay.matches[-1]
        before = "The round itself was conceded" if played.in_round else f"In the match it went {_points(played)}"
        return f"This time the round went {_points(self._retry.director.match)}. {before}."


def _points(match: Match) -> str:
    return "–".join(map(str, match.results[-1].points))
