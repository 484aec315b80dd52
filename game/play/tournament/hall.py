"""The winners of past tournaments."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from game.play.profiles import Profile
from game.play.record import Seat
from game.play.statistics import opponent_key
from game.play.tournament.plan import Format
from game.play.tournament.tournament import Tournament

MOST_VICTORIES = 500


@dataclass(frozen=True)
class Victory:
    day: str  # as 2026-12-31
    format: Format
    entrants: int
    champion: Seat
    runner_up: Seat

    @classmethod
    def of(cls, tournament: Tournament, day: date) -> "Victory":
        plan, (first, second, *_) = tournament.plan, tournament.ranking
        return cls(day.isoformat(), plan.format, len(plan.entrants), plan.entrants[first], plan.entrants[second])

    def brought_up_to_date(self, profiles: Sequence[Profile]) -> "Victory":
        """A profile that still exists has its name and face of today."""
        known = {each.id: Seat(each.name, face=each.face, profile=each.id) for each in profiles}
        champion, runner_up = (known.get(seat.profile, seat) for seat in (self.champion, self.runner_up))
        return replace(self, champion=champion, runner_up=runner_up)


def titles(victories: Sequence[Victory]) -> list[tuple[Seat, int]]:
    """Each champion and how often they won, most first. Of those level, the first in `victories` leads."""
    seats = {opponent_key(each.champion): each.champion for each in reversed(victories)}
    return [(seats[key], n) for key, n in Counter(opponent_key(each.champion) for each in victories).most_common()]
