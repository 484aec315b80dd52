"""A champion's offer to teach their home game before it is played."""

from collections.abc import Callable
from functools import partial

from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.text import Message
from game.ui.theme import GOLD
from game.ui.widgets import Button, Column, Portrait, Row, SpeechBubble, Widget
from game.venues.home_game import HomeGame


class LessonOffer(Sheet):
    guarded = True
    width = 940

    def __init__(self, app: GameApp, home: HomeGame, teach: Callable[[], None], skip: Callable[[], None]) -> None:
        super().__init__(app)
        self._home, self._teach, self._skip = home, teach, skip
        self.heading = home.challenge.rules.game.title

    def enter(self) -> None:
        self.app.audio.voice(self._home.champion_id)

    def content(self) -> Widget:
        said = self._home.teach or Message("Shall I show you how we play it?")
        speech = SpeechBubble(said, 26, pad=(20, 10), min_height=170, grow=1)
        face = Portrait(self._home.portrait, 106, "pleased", GOLD)
        learn = Button(Message("Teach me"), partial(self._answer, self._teach), primary=True, grow=1)
        skip = Button(Message("Skip the lesson"), partial(self._answer, self._skip), grow=1)
        teacher = Row([face, speech], gap=66, pad=(4, 4, 0, 0), align="centre")
        return Column([teacher, Row([learn, skip], gap=20, height=66)], gap=32, pad=(0, 0, 0, 6))

    def _answer(self, action: Callable[[], None]) -> None:
        self.close()
        action()
