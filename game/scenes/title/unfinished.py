"""Continue: the matches that are waiting."""

from functools import partial

from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.routes import ToMatch
from game.scenes.common.screen import BACK, Sheet
from game.scenes.common.start import occasion_name, summary
from game.text import Message, Text, joined
from game.ui.actions import Action
from game.ui.widgets import Button, Column, Row, Widget


class Unfinished(Sheet):
    heading = Message("Continue")
    width = 900

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._matches = [(record, _standing(record)) for record in app.saves.unfinished()]

    def content(self) -> Widget:
        buttons = (
            Button(standing, partial(self.app.go, ToMatch(record), self), caption=summary(record), height=84)
            for record, standing in self._matches
        )
        back = Button(BACK, self.back, shortcut=Action.BACK, min_width=200, height=54)
        return Column([Column(buttons, gap=16), Row([back], justify="centre")], gap=30, pad=(0, 6, 0, 0))


def _standing(record: Record) -> Text:
    return joined("  ·  ", [occasion_name(record.setup.occasion), joined(" – ", record.replay().scores)])
