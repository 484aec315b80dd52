"""How people have fared against each other: guests as well as profiles, and pairs as well as individuals."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from game.play.record import Setup
from game.play.statistics import Statistics, StatisticsRow, person_keys, profile_key
from game.storage.document import Json

HEAD_TO_HEAD_TOPIC = "head_to_head"
MOST_RIVALRIES = 1000  # those longest unplayed make way, so that no number of guests can fill the file

Team = tuple[int, ...]
"""Some or all of the people on one side, by seat."""


@dataclass(frozen=True)
class Rivalry:
    teams: tuple[Team, Team]
    wins: tuple[int, int]
    played: int  # with those that a third side won


class Rivalries:
    """The record of the people at one table."""

    def __init__(self, setup: Setup, topic: Json, statistics: Mapping[str, Statistics]) -> None:
        """`statistics` is by profile id. It stands in for a rivalry until the topic has that."""
        self._rules, self._keys, self._topic = setup.rules, person_keys(setup), topic
        self._statistics = {profile_key(profile): each for profile, each in statistics.items()}
        kept = topic.get("rivalries")
        self._kept: list[Json] = [each for each in kept if _is_sound(each)] if isinstance(kept, list) else []

    def of_people(self) -> list[Rivalry]:
        """One for every two who are on different sides."""
        side_of = self._rules.side_of
        rivals = ((one, other) for one, other in combinations(self._keys, 2) if side_of(one) != side_of(other))
        return [self._between((one,), (other,)) for one, other in rivals]

    def of_sides(self) -> Rivalry | None:
        """If the people make up exactly two."""
        seated = (self._rules.seats_of(side) for side in range(self._rules.sides))
        teams = [team for seats in seated if (team := tuple(seat for seat in seats if seat in self._keys))]
        return self._between(*teams) if len(teams) == 2 else None

    def counting(self, winner: int) -> Json:
        """The topic, with one more match that this side won."""
        rivalries = dict.fromkeys(filter(None, (*self.of_people(), self.of_sides())))
        entries = [self._entry(rivalry, winner) for rivalry in rivalries]
        replaced = [sorted(entry["teams"]) for entry in entries]
        earlier = (entry for entry in self._kept if sorted(entry["teams"]) not in replaced)
        return {**self._topic, "rivalries": [*entries, *earlier][:MOST_RIVALRIES]}

    def _entry(self, rivalry: Rivalry, winner: int) -> Json:
        won = (self._rules.side_of(team[0]) == winner for team in rivalry.teams)
        wins = [before + now for before, now in zip(rivalry.wins, won, strict=True)]
        return {"teams": [*map(self._named, rivalry.teams)], "wins": wins, "played": rivalry.played + 1}

    def _named(self, team: Team) -> list[str]:
        return sorted(self._keys[seat] for seat in team)

    def _between(self, one: Team, other: Team) -> Rivalry:
        names = [self._named(one), self._named(other)]
        for entry in self._kept:
            if entry["teams"] in (names, names[::-1]):
                first, second = (entry["wins"][entry["teams"].index(name)] for name in names)
                return Rivalry((one, other), (first, second), entry["played"])
        if len(one) + len(other) > 2:
            return Rivalry((one, other), (0, 0), 0)
        (a,), (b,) = names
        wins = self._wins(a, b), self._wins(b, a)
        return Rivalry((one, other), wins, max(self._row(a, b).played, self._row(b, a).played, sum(wins)))

    def _row(self, person: str, rival: str) -> StatisticsRow:
        return self._statistics.get(person, Statistics()).by_opponent.get(rival, StatisticsRow(""))

    def _wins(self, person: str, rival: str) -> int:
        """A guest has no statistics, and gets those of the rival's losses that cannot have been to anybody else."""
        if person in self._statistics or rival not in self._statistics:
            return self._row(person, rival).wins
        theirs = self._statistics[rival]
        in_company = sum(map(_losses, theirs.by_opponent.values())) - _losses(theirs.overall)
        return max(0, _losses(self._row(rival, person)) - max(0, in_company))


def _losses(row: StatisticsRow) -> int:
    return row.played - row.wins


def _is_sound(entry: object) -> bool:
    match entry:
        case {"teams": [list(one), list(other)], "wins": [int(won), int(lost)], "played": int(played)}:
            return all(isinstance(key, str) for key in one + other) and 0 <= min(won, lost) <= won + lost <= played
    return False
