"""The moves of this round, latest last."""

from collections.abc import Sequence
from functools import partial

from game.play.narration import told
from game.play.parties import Party
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.text import BLANK, Message, in_context
from game.ui.actions import Action, Input, Press
from game.ui.ornaments import side_drawing
from game.ui.paging import Paging
from game.ui.theme import CREAM, MUTED, Font
from game.ui.widgets import Button, Column, Icon, Label, Row, Widget

_LINES, _PITCH = 12, 43


class MoveLog(Sheet):
    heading = Message("Moves this round")
    width, height = 860, 740

    def __init__(self, app: GameApp, shown: ShownRound, seats: Sequence[Party]) -> None:
        super().__init__(app)
        self.lines = [(shown.rules.side_of(seat), words) for seat, words in told(shown, seats)]
        self._numbered_from = 0 if shown.opening else 1  # the dealer's take is no move
        self._dealer = seats[shown.dealer]
        self._first = self._last = max(0, len(self.lines) - _LINES)

    def paging(self) -> Paging:
        return Paging(self._first, self._last, lambda line: self._scroll(line - self._first), _LINES, _PITCH)

    def handle(self, given: Input) -> None:
        match given:
            case Press(Action.UP | Action.DOWN as way):
                self._scroll(1 if way is Action.DOWN else -1)
            case Press(Action.LOG):
                self.close()
            case _:
                super().handle(given)

    def content(self) -> Widget:
        rows: list[Widget] = [
            Row(
                [
                    Label(number or BLANK, 18, MUTED, Font.BODY, "right", width=34),
                    Icon(side_drawing(side), 14),
                    Label(words, 23, CREAM, Font.BODY, "left", grow=1),
                ],
                gap=16,
                height=_PITCH,
            )
            for number, (side, words) in enumerate(
                self.lines[self._first :][:_LINES], self._first + self._numbered_from
            )
        ]
        if not rows:
            dealt = Message("{name} dealt. No moves yet.", name=self._dealer.name)
            rows = [
                Label(Message("You dealt. No moves yet.") if self._dealer.you else dealt, 23, MUTED, Font.BODY, grow=1)
            ]
        buttons = (
            Button(Message("Earlier"), partial(self._scroll, -_LINES), enabled=self._first > 0, grow=1),
            Button(
                in_context("moves", "Later"), partial(self._scroll, _LINES), enabled=self._first < self._last, grow=1
            ),
            self.back_button(Message("Close"), first=True, grow=1),
        )
        return Column([Column(rows, grow=1), Row(buttons, gap=16)])

    def _scroll(self, by: int) -> None:
        self._first = max(0, min(self._last, self._first + by))
