"""Bouts and matches among computers, played out at once."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from game.play.record import Seat
from game.play.scramble.bout import Bout, SeatPress
from game.play.scramble.computers import Scrambler, tempo_of
from game.play.scramble.results import BoutResult, bout_seed, match_winner


class Presser(Protocol):
    def tick(self) -> SeatPress | None: ...


def presses_of(players: Iterable[Presser]) -> list[SeatPress]:
    return [press for player in players if (press := player.tick())]


def play_bout(bout: Bout, players: Sequence[Presser]) -> BoutResult:
    while not bout.result:
        bout.tick(presses_of(players))
    return bout.result


def play_out(seats: Sequence[Seat], seed: int) -> tuple[BoutResult, ...]:
    """A whole match, with each seat played at the speed of its level. It takes under a second for two."""
    bouts: list[BoutResult] = []
    while match_winner(bouts) is None:
        bout = Bout(bout_seed(seed, len(bouts)), [1] * len(seats))
        bouts.append(play_bout(bout, [Scrambler(bout, at, tempo_of(seat.level)) for at, seat in enumerate(seats)]))
    return tuple(bouts)
