"""Among friends, a claimed pad acts for its owner and for nobody else, and nothing else acts for its owner."""

from collections.abc import Hashable, Iterable

from game.play.director import MatchDirector
from game.play.pad_claims import claimants
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import MenuItem, Pause
from game.scenes.common.pad_claiming import claim_pad, pad_badge
from game.scenes.table.pad_sheet import PADS, PadSheet
from game.scenes.table.scene import Overlay, TableScene
from game.text import Message
from game.ui.actions import Action, Input, PointerDown, PointerUp, Press
from game.ui.reservation import Reservation
from game.ui.svg import Point
from game.ui.theme import SIDES
from game.ui.widgets import Anchor, Control, Icon, Widget

_BADGE_AT = (282, 222)  # on a portrait: beside the shoulder


class OwnPads(Overlay):
    """The app's usher for as long as its table stands."""

    def __init__(self, app: GameApp, director: MatchDirector) -> None:
        self._app, self._director = app, director
        self._people = claimants(director.record.setup)
        self._pointer_on: Hashable = None  # where a pointer went down out of turn

    @property
    def spare(self) -> int | None:
        """A pad that nobody at this table has claimed."""
        return min(self._app.inputs.pads - self._claimed, default=None)

    @property
    def may_undo(self) -> bool:
        """Whether the press that is being handled is from whoever made the last move."""
        mover = self._director.last_mover
        return mover is None or self.reservation_for(mover).admits(self._app.inputs.pad)

    def pad_of(self, seat: int) -> int | None:
        return self._app.claims.pad_of(self._people[seat])

    def claim(self, seat: int, pad: int) -> None:
        claim_pad(self._app, self._people[seat], pad)

    def menu_items(self) -> list[MenuItem]:
        def open_sheet() -> None:
            self.table.open(PadSheet(self.table.tabletop, self._people))

        return [(PADS, open_sheet)] if self._app.inputs.pads else []

    def reservation_for(self, seat: int) -> Reservation:
        return Reservation(self.pad_of(seat), self._claimed)

    def reservation(self) -> Reservation:
        """It covers whatever the player opens in their turn, but for the pause menu."""
        seat, scenes = self._acting, self._app.stack.scenes
        away = any(isinstance(scene, Pause | TableScene) for scene in scenes[scenes.index(self.table) + 1 :])
        return Reservation() if seat is None or away else self.reservation_for(seat)

    def overhear(self, given: Input) -> None:
        """Out of turn, anybody may pause, and whoever moved last may take that back."""
        table, at_desk = self.table, self._app.inputs.pad is None
        match given:
            case Press(action) if action is Action.MENU or (action is Action.BACK and at_desk):
                self._close_sheets()
                table.back()
            case Press(Action.UNDO) if self.may_undo:
                self._press(next((each for each in table.focus.controls if each.shortcut is Action.UNDO), None))
            case PointerDown(at) if control := self._open_to_all(at):
                self._pointer_on = control.identity
            case PointerUp(at):
                control, began_on, self._pointer_on = self._open_to_all(at), self._pointer_on, None
                if control and control.identity == began_on:
                    self._press(control)
            case Press() | PointerDown() if at_desk and table.ready is not None:
                name = self._people[table.ready].name
                self._app.notices.tell(Message("{name} has claimed a pad. Pause to change that.", name=name))

    def unplugged(self, pad: int) -> None:
        if self.reservation().pad == pad:
            self._close_sheets()
            self.table.conceal()

    def enter(self) -> None:
        self._app.ushers.append(self)

    def leave(self) -> None:
        self._app.ushers.remove(self)

    def state(self) -> object:
        return [*map(self.pad_of, self._people)], self.spare

    def widgets(self) -> Iterable[Widget]:
        layout = self.table.mode.layout
        for seat in self._people:
            if self.pad_of(seat) is not None:
                badge = Icon(pad_badge(SIDES[layout.rules.side_of(seat)]), 56)
                yield Anchor("center", layout.figure(seat, _BADGE_AT), badge)

    @property
    def _claimed(self) -> frozenset[int]:
        """The pad of somebody who is not at this table is anybody's meanwhile."""
        return frozenset(pad for pad in map(self.pad_of, self._people) if pad is not None)

    @property
    def _acting(self) -> int | None:
        """The pause after a move is its maker's, and so is a computer's turn. Between rounds it is nobody's."""
        director = self._director
        if director.holding or (director.awaited is None and director.to_move is not None):
            return director.last_mover
        return director.awaited

    def _open_to_all(self, at: Point) -> Control | None:
        control = self.table.focus.under(at, self._app.inputs.fit.reach)
        wanted = control and (control.identity is Action.UNDO or control.shortcut in (Action.UNDO, Action.MENU))
        return control if wanted else None

    def _press(self, control: Control | None) -> None:
        """It is obeyed at once, so that the next press is judged by whose turn it has become."""
        if control and control.enabled and self._app.stack.top is self.table:
            control.press(None)
            self.table.listen()
            self.table.refresh()

    def _close_sheets(self) -> None:
        while self._app.stack.top is not self.table:
            self._app.stack.pop()
