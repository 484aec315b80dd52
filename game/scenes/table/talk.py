"""Table talk: the computer's players have something to say."""

from collections.abc import Iterable
from functools import partial

from game.engine.events import Event, RoundScored
from game.play.record import Record
from game.play.tour.talk import Remark, Talk
from game.scenes.common.app import GameApp
from game.scenes.table.scene import Overlay

_DAWDLE = 25  # seconds


class TableTalk(Overlay):
    def __init__(self, app: GameApp, record: Record, met_before: bool) -> None:
        self.last_word: Remark | None = None  # on the match, once it is over
        self._app, self._seats, self._met_before = app, record.setup.seats, met_before
        self._talk = Talk(record, partial(app.tour.speaker, record.setup))
        self._waited = 0.0

    def enter(self) -> None:
        self._voice(self._talk.greet(self._app.settings.talk, self._met_before))

    def shown(self, event: Event) -> None:
        remarks = self._talk.hear(event, self._app.settings.talk)
        if isinstance(event, RoundScored):
            self.last_word = next((remark for remark in remarks if remark.words), None)
        self._voice(remarks)

    def update(self, seconds: float) -> None:
        before = self._waited
        self._waited = 0 if self.table.ready is None else before + self._app.elapsed
        if before < _DAWDLE <= self._waited:
            self._voice(self._talk.dawdle(self._app.settings.talk))

    def _voice(self, remarks: Iterable[Remark]) -> None:
        room = self.table.tabletop.room
        for remark in remarks:
            room.react(remark.seat, remark.mood)
            if remark.words:
                room.say(remark.seat, remark.words)
                self._app.audio.voice(self._seats[remark.seat].face.rpartition("/")[2])
