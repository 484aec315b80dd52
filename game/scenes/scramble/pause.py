"""The pause menu, which stays up for as long as somebody has no device."""

from collections.abc import Callable

from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Pause
from game.scenes.scramble.briefing import HOW_TO_PLAY, Briefing
from game.scenes.scramble.lineup import Lineup
from game.text import Message
from game.ui.devices import CardPress, Signal
from game.ui.widgets import Button, Column, MenuEntry, Paragraph, Portrait, Widget

_LEAVE = Message("Leave")
_DEAF = 0.6  # real seconds in which a card's button is still meant for the card, and not for the menu


class BoutPause(Pause):
    guarded = True

    def __init__(self, app: GameApp, lineup: Lineup, leave: Callable[[], None]) -> None:
        super().__init__(app, [(HOW_TO_PLAY, self._brief)], [(_LEAVE, leave)])
        self._leave = leave
        self._lineup, self._deaf_until = lineup, app.clock + _DEAF

    def state(self) -> object:
        return self._lineup.stranded

    def hear(self, signal: Signal) -> bool:
        if not isinstance(signal, CardPress):
            return False
        if not signal.echo and self._lineup.claim(signal.handset):
            self._claimed()
            return True
        return self.app.clock < self._deaf_until

    def close(self) -> None:
        if not self._lineup.stranded:
            super().close()

    def content(self) -> Widget:
        if not (stranded := self._lineup.stranded):
            return super().content()
        seat = stranded[0]
        words = Message(
            "{name} has no pad. Plug one in and press a button on it, or press a key on a free half of the keyboard.",
            name=seat.name,
        )
        label = Message("Use the mouse or a finger")
        notice = [
            Portrait(seat.portrait, 56, "glum", seat.colour),
            Paragraph(words, 21, align="centre"),
            Button(label, self._claim_pointer, font_size=20, height=50),
        ]
        leave = MenuEntry(_LEAVE, self._leave, font_size=25, width=self.width + 40)
        return Column([*notice, leave], gap=14)

    def _brief(self) -> None:
        self.open(Briefing(self.app, self._lineup, start=self.close))

    def _claim_pointer(self) -> None:
        """Only for a click, so that a rival's pad cannot give the seat away."""
        if (pointer := self.app.devices.pointer) and self._lineup.claim(pointer):
            self._claimed()

    def _claimed(self) -> None:
        self.app.audio.play("menu-choose")
        self.close()
