"""A bout that is under way, as it is saved."""

import re
from dataclasses import dataclass
from typing import Self

from game.play.rush.tuning import HAND
from game.play.scramble.bout import Bout, SeatPress
from game.play.scramble.sight import CardKey
from game.play.scramble.tuning import BOUT_TICKS, OVERTIME_TICKS

_PRESS = re.compile(r"([0-9]{1,5}):([0-9]):([0-9])(b?)")


@dataclass(frozen=True)
class BoutRecord:
    """What `Bout.replay` needs. The presses are one string, which is cheap to save while the clock runs."""

    seed: int
    handicaps: tuple[int, ...]
    ticks: int
    presses: str  # each is tick:seat:place, with a b for a build

    @classmethod
    def of(cls, bout: Bout) -> Self:
        presses = (f"{tick}:{seat}:{key.place}{'b' * key.build}" for tick, (seat, key) in bout.inputs)
        return cls(bout.seed, tuple(seat.handicap for seat in bout.seats), bout.ticks, " ".join(presses))

    @property
    def inputs(self) -> list[tuple[int, SeatPress]]:
        return [
            (int(tick), SeatPress(int(seat), CardKey(int(place), bool(build))))
            for tick, seat, place, build in _PRESS.findall(self.presses)
        ]

    @property
    def playable(self) -> bool:
        seats = len(self.handicaps)
        return (
            0 < self.ticks < BOUT_TICKS + OVERTIME_TICKS
            and all(map(_PRESS.fullmatch, self.presses.split()))
            and all(tick < self.ticks and seat < seats and key.place < HAND for tick, (seat, key) in self.inputs)
        )
