"""The steward's tips at a newcomer's first tables."""

from collections.abc import Iterable

from game.play.train.coaching import Tip, next_tip
from game.play.train.director import SittingDirector
from game.play.train.logbook import Logbook
from game.scenes.table.scene import Overlay
from game.scenes.train.pieces import STEWARD
from game.ui.theme import GOLD, INK, PAPER
from game.ui.widgets import Area, Paragraph, Portrait, Rounded, Row, Widget

_ESSENTIAL = {Tip.PAY, Tip.BUILD}


class StewardTips(Overlay):
    """One tip a turn. It stays up until the next, and never holds up a move."""

    def __init__(self, director: SittingDirector, book: Logbook) -> None:
        self.tip: Tip | None = None
        self._director, self._book = director, book
        self._given: set[Tip] = set()
        self._turn = -1

    def update(self, seconds: float) -> None:
        sitting = self._director.sitting
        if self.table.ready is None or len(sitting.actions) <= self._turn:
            return
        self._turn, self.tip = len(sitting.actions), next_tip(sitting, self._given)
        if self.tip:
            self._given.add(self.tip)
            self.table.mode.app.audio.voice("steward")
            if self._given >= _ESSENTIAL:
                self._book.mark_taught()

    def state(self) -> object:
        return self.tip

    def widgets(self) -> Iterable[Widget]:
        if self.tip:
            words = Paragraph(self.tip.words(self._director.sitting.terms.fare), 22, INK, grow=1)
            row = Row([Portrait(STEWARD, 40, "pleased"), words], gap=12, grow=1)
            yield Area((900, 14, 394, 164), Rounded([row], pad=(10, 8), radius=18, fill=PAPER, line=GOLD, thickness=4))
