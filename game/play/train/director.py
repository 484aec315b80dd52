"""Runs a sitting for the table on the screen."""

from collections.abc import Callable

from game.engine import IllegalMoveError, Match, Move
from game.play.charms.bends import PLAYER
from game.play.director import Director, Play, Refused, Undo
from game.play.train.ride import Ride
from game.play.train.sitting import RIVAL_SEAT, Sitting, Swap


class SittingDirector(Director):
    """Every action is kept before any of it is shown, the answer to it included."""

    def __init__(self, ride: Ride, keep: Callable[[Ride], None]) -> None:
        self.sitting, opening = ride.sit()
        self.ride, self.fresh = ride, bool(opening)
        self._at_table, self._before, self._keep = ride, self.sitting, keep
        watched = (PLAYER, RIVAL_SEAT) if self.sitting.kit.bends.open_hand else (PLAYER,)
        super().__init__(Match.from_round(self.sitting.round), (PLAYER,), watched)
        self.publish(self.match, opening)

    def update(self) -> None:
        while self.commands:
            match self.commands.popleft():
                case Play(move, grace):
                    self.act(move, grace)
                case Undo() if self.in_grace:
                    self.rewind(self._commit(self._before))

    def act(self, action: Move | Swap, grace: bool = False) -> None:
        if self.holding or self.decided:
            return
        try:
            sitting, events = self.sitting.act(action)
        except IllegalMoveError as error:
            self.events.append(Refused(error.reason))
            return
        self._before = self.sitting
        self.publish_move(self._commit(sitting), events, grace and not sitting.over)

    def _commit(self, sitting: Sitting) -> Match:
        self.sitting, self.ride, self.decided = sitting, self._at_table.keeping(sitting), sitting.over
        self._keep(self.ride)
        return Match.from_round(sitting.round)
