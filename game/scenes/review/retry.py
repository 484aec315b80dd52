"""“Try again from here”: the rest of a round, played off the record."""

from collections.abc import Iterable

from game.engine import Match
from game.play.review import Replay
from game.scenes.common.app import GameApp
from game.scenes.table.modes import PracticeMode
from game.scenes.table.score_sheet import ScoreSheet, Way
from game.text import Message, Text, joined
from game.ui.actions import Action
from game.ui.widgets import Tag, Widget


class RetryMode(PracticeMode):
    way_back = Message("Back to the review")

    def __init__(self, app: GameApp, replay: Replay, step: int) -> None:
        super().__init__(app, replay.record_from(step))
        self._replay, self._step = replay, step

    def again(self) -> None:
        self.switch_to(RetryMode(self.app, self._replay, self._step))

    def corner(self) -> Iterable[Widget]:
        yield from super().corner()
        yield Tag(Message("Off the record").upper(), 15, min_width=176)

    def round_over(self) -> None:
        played = self._replay.matches[-1]
        now = Message("This time the round went {points}.", points=_points(self.director.match))
        if played.in_round:
            then = Message("The round itself was conceded.")
        else:
            then = Message("In the match it went {points}.", points=_points(played))
        ways = Way(self.way_back, self.table.close, Action.BACK), Way(Message("Try again"), self.again, Action.RESTART)
        self.table.open(ScoreSheet(self.table, Message("As it might have been"), joined(" ", (now, then)), ways))


def _points(match: Match) -> Text:
    return joined("–", match.results[-1].points)
