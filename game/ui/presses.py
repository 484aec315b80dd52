"""What is held down, what repeats, and which presses are only echoes of another device's."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.ui.actions import DIRECTIONS, Action
from game.ui.reservation import Reservation

_FIRST_REPEAT, _REPEAT = 0.38, 0.09
_REPEATING = (*DIRECTIONS, Action.ERASE, Action.DELETE, Action.PAGE_UP, Action.PAGE_DOWN)
_ECHO = 0.12  # seconds


@dataclass(frozen=True)
class Stroke:
    device: Hashable
    part: Hashable
    action: Action | None
    stand_in: bool = False  # a key that a pad's driver may send for any of its buttons


class Presses:
    """Steam and other drivers send a key, or a second pad's button, along with each of a pad's own."""

    def __init__(self) -> None:
        self.reservation = Reservation()  # the devices that it does not admit hold nothing, and get in nobody's way
        self._down: dict[tuple[Hashable, Hashable], Action | None] = {}  # by device and part
        self._last: Stroke | None = None  # until it has had its echo
        self._last_admitted = True
        self._frames_since, self._seconds_since = 0, 0.0
        self._repeat_in = 0.0

    @property
    def held(self) -> set[Action]:
        return {stroke.action for stroke in self._held() if stroke.action}

    def is_down(self, device: Hashable, part: Hashable) -> bool:
        return (device, part) in self._down

    def press(self, stroke: Stroke) -> bool:
        """Whether it is a press of its own, and no echo."""
        echo = self._echoes(stroke)
        self._down[stroke.device, stroke.part] = None if echo else stroke.action
        self._last, self._frames_since, self._seconds_since = None if echo else stroke, 0, 0.0
        self._last_admitted = self.reservation.admits(stroke.device)
        if self._last_admitted and not echo:
            self._repeat_in = _FIRST_REPEAT
        return not echo

    def hold(self, device: Hashable, part: Hashable, action: Action | None) -> None:
        """Without a press. It acts only if it stays down for long enough to repeat."""
        self._down[device, part] = action
        if self.reservation.admits(device):
            self._repeat_in = _FIRST_REPEAT

    def disarm(self) -> None:
        """What is down does nothing more until it is pressed again."""
        self._down = dict.fromkeys(self._down)

    def release(self, device: Hashable, part: Hashable) -> None:
        self._down.pop((device, part), None)

    def release_all(self, device: Hashable = None) -> None:
        self._down = {key: action for key, action in self._down.items() if device not in (None, key[0])}

    def advance(self, seconds: float) -> Stroke | None:
        """Ends a frame, and gives whatever is due to repeat."""
        self._frames_since += 1
        self._seconds_since += seconds
        self._repeat_in -= seconds
        held = [stroke for stroke in self._held() if stroke.action in _REPEATING]
        if not held or self._repeat_in > 0:
            return None
        self._repeat_in = _REPEAT
        return held[-1]

    def _held(self) -> list[Stroke]:
        down = self._down.items()
        return [Stroke(device, part, action) for (device, part), action in down if self.reservation.admits(device)]

    def _echoes(self, stroke: Stroke) -> bool:
        elsewhere = (held.action for held in self._held() if held.device != stroke.device)
        if stroke.action in DIRECTIONS and stroke.action in elsewhere:
            return True
        if not (last := self._last) or last.device == stroke.device:
            return False
        claimed = self.reservation.claimed
        if stroke.device in claimed and (last.device in claimed or not self._last_admitted):
            return False  # they are in different hands
        lingers = self._last_admitted and self._seconds_since < _ECHO and self.is_down(last.device, last.part)
        close = self._frames_since <= 1 or lingers
        either = (last.stand_in or stroke.stand_in) and not {last.action, stroke.action} & DIRECTIONS.keys()
        return close and (either or (last.action is stroke.action is not None))
