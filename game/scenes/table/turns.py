"""Taking turns: a move can be taken back for a moment, and a forced one plays itself."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.engine import Move
from game.engine.events import Event
from game.play.director import Director, Undo
from game.play.sensible import forced_move
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter
from game.scenes.table.chips import MoveChip
from game.scenes.table.curtain import Curtain
from game.scenes.table.log import MoveLog
from game.scenes.table.scene import ONE_MOMENT, Mode
from game.text import BLANK, Message, Text
from game.ui.actions import Action, Device, Input, PointerDown, Press
from game.ui.app import DOUBLE_PRESS
from game.ui.canvas import Canvas
from game.ui.motion import FOREVER, clamp
from game.ui.theme import GOLD
from game.ui.widgets import Area, Button, Painted, Stack, Widget

_BESIDE_CURTAIN = FRect(198, 722, 146, 144)
_GRACE = 1.3  # seconds for which a move waits to be taken back
_BEFORE_FORCED = 0.6
_GOES_ON = frozenset(Action) - {Action.UNDO, Action.PEEK, Action.BACK, Action.MENU}


class TurnMode(Mode):
    """Its director obeys `Play` and `Undo`."""

    def __init__(
        self, app: GameApp, director: Director, decor: Decor, sitters: Sequence[Sitter], viewer: int | None
    ) -> None:
        super().__init__(app, director, decor, sitters, viewer)
        self.curtain: Curtain | None = None
        self._held_for = self._idle_for = 0.0
        self._undone = False  # so that a forced card does not play itself again

    @property
    def moving(self) -> bool:
        return self.director.holding or self.forced is not None

    @property
    def forced(self) -> Move | None:
        """The move that is about to play itself."""
        held_up = self.table.ready is None if self.curtain else self.waiting()
        if held_up or self._undone or self.app.settings.confirm_moves:
            return None
        return forced_move(self.director.match.round.position)

    @property
    def choosing(self) -> bool:
        return super().choosing and not self.forced

    @property
    def lingering(self) -> bool:
        """Whether the pause after a move is to outlast its usual time."""
        return self.curtain is not None and self.table.animator.busy  # the next player could not begin sooner anyway

    def undo(self) -> None:
        self._undone = True
        self.table.conceal()
        self.director.commands.append(Undo())

    def how_to_take_back(self) -> Text:
        inputs = self.app.inputs
        return (
            Message("Right-click") if inputs.device is Device.MOUSE and not self.curtain else inputs.label(Action.UNDO)
        )

    def open_log(self) -> None:
        self.table.open(MoveLog(self.app, self.table.tabletop.shown_round, self.table.tabletop.seats))

    def handle(self, given: Input) -> bool:
        """A press hurries the pause after a move, unless it is the rest of a double one or is after an undo."""
        if given == Press(Action.PEEK) and self.director.in_grace and not (self.curtain or self.table.picker.begun):
            self.undo()
            return True
        clicked = isinstance(given, PointerDown) and not isinstance(self.table.focus.current, Button)
        if (clicked or (isinstance(given, Press) and given.action in _GOES_ON)) and self._held_for > DOUBLE_PRESS:
            self._held_for = _GRACE
        return False

    def update(self, seconds: float) -> None:
        director, focus = self.director, self.table.focus
        if not director.holding:
            self._held_for = 0
        elif not (focus.by_pointer and focus.identity == Action.UNDO):  # it waits for a pointer on its button
            # Quicker animation shortens it only a little, since noticing a slip takes as long as ever.
            # Only someone alone, who still has Undo, goes without it at instant speed.
            skipped = seconds >= FOREVER and not self.curtain
            self._held_for += seconds if skipped else min(seconds, 1.3 * self.app.elapsed)
            if self._held_for >= _GRACE and not self.lingering:
                director.go_on()
        move = self.forced
        self._idle_for = self._idle_for + seconds if move else 0
        if move and self.curtain:  # nobody has seen the card, so it is held up as a computer's is
            self.table.animator.announced = director.awaited
        if move and (self.curtain or self._idle_for >= _BEFORE_FORCED):
            self.table.play(move, grace=False)

    def shown(self, event: Event) -> None:
        self._undone = False

    def state(self) -> object:
        return self.director.in_grace and self.how_to_take_back(), self.director.holding

    def widgets(self) -> Iterable[Widget]:
        if self.director.in_grace and (self.director.holding or self.table.picker.waiting):
            how = self.how_to_take_back()
            button = MoveChip(Message("Take back"), self.undo, caption=how, key=Action.UNDO, reachable=False, height=56)
            box = _BESIDE_CURTAIN if self.curtain and not self.layout.fit.beside else self.layout.beside_hand
            yield Area(box, Stack([button, Painted(self._draw_grace)], height=56))

    def waiting(self) -> Text:
        tabletop, ready = self.table.tabletop, self.table.ready
        if ready is not None:
            return BLANK if tabletop.cards.near == ready else Message("Lift the curtain")
        if tabletop.room.turn is None or tabletop.room.turn == self.layout.viewer:
            return ONE_MOMENT
        return Message("{name}’s turn", name=tabletop.seats[tabletop.room.turn].name)

    def _draw_grace(self, canvas: Canvas, rect: FRect) -> None:
        if self.director.holding:
            canvas.fill((rect.x + 10, rect.bottom + 5, (rect.width - 20) * clamp(1 - self._held_for / _GRACE), 4), GOLD)
