"""A hand card being dragged, and the move that letting go would make."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.engine import Move
from game.engine.position import Kind, Thing
from game.play.selection import Selection
from game.play.sensible import full_builds, full_takes
from game.text import BLANK, Message, Text
from game.ui.widgets import DraggedCard

_READ_BEFORE_DROP = 0.18  # seconds that its move must have been named


@dataclass
class CardDrag:
    start: Selection  # its card, and the table cards that were picked before
    carried: DraggedCard
    preview: Callable[[Move], Text]
    moves: tuple[Move, ...] = ()  # more than one are offered as chips
    words: Text = BLANK
    refusal: Text = BLANK
    named_for: float = 0
    _aim: tuple[Selection, bool] | None = None

    @property
    def read(self) -> bool:
        return self.named_for >= _READ_BEFORE_DROP

    def aim(self, over: Thing | None, on_cloth: bool) -> None:
        """A take is always a full one: whatever else the card can have comes too."""
        aimed = self.start if over is None or over in self.start.things else self.start.toggling(over)
        if self._aim == (aimed, on_cloth):
            return
        self._aim, before = (aimed, on_cloth), self.moves
        self.moves, self.words, self.refusal = (), BLANK, BLANK
        if on_cloth and aimed.card:
            self._name(aimed, *self._moves(aimed))
        if self.moves != before:
            self.named_for = 0

    def follow(self, selection: Selection) -> None:
        """The table has changed under it."""
        self.start, self.moves, self.words, self._aim = replace(selection, card=self.start.card), (), BLANK, None

    def _moves(self, aimed: Selection) -> tuple[Move, ...]:
        assert aimed.card
        if not aimed.things:
            return aimed.offer(Kind.TRAIL).moves
        arguments = aimed.position, aimed.card, aimed.things
        return tuple(full_takes(*arguments)[:1] or full_builds(*arguments) or aimed.moves)

    def _name(self, aimed: Selection, *moves: Move) -> None:
        self.moves = moves
        if len(moves) == 1:
            self.words = self.preview(moves[0])
        elif moves:
            self.words = Message("Let go, then choose")
        else:
            offer = aimed.offer(Kind.TAKE if aimed.things else Kind.TRAIL)
            self.words, self.refusal = offer.brief, aimed.refusal if aimed.things else offer.reason
