"""What is saved of tournaments, for all profiles: the one under way, its match in play, the last plan and the hall."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TypeVar

from game.engine import Match
from game.play.formats.topics import read_or_set_aside
from game.play.formats.values import encode
from game.play.record import Record
from game.play.save_store import SaveStore
from game.play.scramble.record import BoutRecord
from game.play.scramble.results import BoutResult, match_winner
from game.play.tournament import checks
from game.play.tournament.fixtures import Fixture
from game.play.tournament.hall import MOST_VICTORIES, Victory
from game.play.tournament.plan import Plan
from game.play.tournament.results import FixtureResult, result_of_bouts, result_of_record
from game.play.tournament.tournament import Tournament
from game.storage.document import Json
from game.text import Message, Text

TOPIC = "tournament"
HALL_TOPIC = "tournament_hall"  # apart, so that a move does not copy it

_T = TypeVar("_T")


class Ledger:
    """Each change is one write. Whatever cannot be read is set aside in the file, and `tell` says so."""

    def __init__(self, saves: SaveStore, tell: Callable[[Text], object]) -> None:
        self._saves, self._tell, self._data = saves, tell, saves.shared(TOPIC)
        self._last = self._read("last", Plan, checks.checked_plan)
        # A finished one stays until its podium has been left.
        self.tournament = now = self._read("current", Tournament, self._up_to_date)
        self.record = self._read("match", Record, partial(checks.checked_match, now))
        self.bouts = self._read("bouts", tuple[BoutResult, ...], partial(checks.checked_bouts, now)) or ()
        self.bout = self._read("bout", BoutRecord, partial(checks.checked_bout, now, len(self.bouts)))
        self._handicaps = self._read("handicaps", tuple[int, ...], partial(checks.checked_handicaps, now))

    @property
    def match_begun(self) -> bool:
        return bool(self.record or self.bouts or self.bout)

    @property
    def last_plan(self) -> Plan:
        profiles = self._saves.profiles
        return (self._last or Plan.first(profiles)).brought_up_to_date(profiles)

    def handicaps(self, fixture: Fixture) -> tuple[int, ...]:
        """For Scramble, by seat."""
        seated = self.tournament.seated(fixture) if self.tournament else ()
        return tuple(self._handicaps[entrant] if self._handicaps else 1 for entrant in seated)

    def hall(self) -> list[Victory]:
        """Latest first. One damaged entry costs no other."""
        data = self._saves.shared(HALL_TOPIC)
        kept = data.get("victories", [])
        entries = kept if isinstance(kept, list) else [kept]
        read = (
            read_or_set_aside(data, "victories", each, Victory, checks.checked_victory, self._damaged)
            for each in entries
        )
        victories = tuple(filter(None, read))
        if len(victories) < len(entries):
            self._saves.keep_shared(HALL_TOPIC, data | {"victories": encode(victories)})
        return [each.brought_up_to_date(self._saves.profiles) for each in victories]

    def begin(self, plan: Plan, seed: int | None = None) -> None:
        """In the place of any other, whose handicaps it has if the entrants are the same."""
        self._last = plan.brought_up_to_date(self._saves.profiles)
        if not self.tournament or self.tournament.plan.entrants != self._last.entrants:
            self._handicaps = None
        self.tournament, self.record, self.bouts, self.bout = Tournament.drawn(self._last, seed), None, (), None
        self._write()

    def put_away(self) -> None:
        self.tournament, self.record, self.bouts, self.bout, self._handicaps = None, None, (), None, None
        self._write()

    def keep_match(self, fixture: Fixture, record: Record, match: Match) -> None:
        """Once it is decided, its result and its players' statistics go in together; then it is kept no more."""
        if not (now := self._awaiting(fixture)):
            return
        if record.decided(match):
            self.record = None
            topics = self._take_in(now, result_of_record(fixture.number, now.seated(fixture), record))
            self._saves.count(record, match, topics)
        else:
            self.record = record
            self._write()

    def keep_handicaps(self, fixture: Fixture, by_seat: tuple[int, ...]) -> None:
        """They are the entrants' own from now on. They cannot be changed in the middle of a match."""
        if (now := self._awaiting(fixture)) and not self.match_begun:
            chosen, before = (
                dict(zip(now.seated(fixture), by_seat, strict=True)),
                self._handicaps or (1,) * len(now.draw),
            )
            self._handicaps = tuple(chosen.get(entrant, times) for entrant, times in enumerate(before))
            self._write()

    def keep_bout(self, fixture: Fixture, bout: BoutRecord) -> None:
        """The one in play."""
        if self._awaiting(fixture):
            self.bout = bout
            self._write()

    def keep_bouts(self, fixture: Fixture, bouts: tuple[BoutResult, ...], conceded: int | None = None) -> None:
        """Of a match of Scramble, which the seat `conceded` gives up."""
        if not (now := self._awaiting(fixture)):
            return
        self.bout = None
        if conceded is None and match_winner(bouts) is None:
            self.bouts = bouts
            self._write()
        else:
            self.bouts = ()
            self.keep_result(result_of_bouts(fixture.number, now.seated(fixture), bouts, conceded))

    def keep_result(self, result: FixtureResult) -> None:
        """Of a match that counts for no profile."""
        if self.tournament:
            self._saves.keep_all_shared(self._take_in(self.tournament, result))

    def _awaiting(self, fixture: Fixture) -> Tournament | None:
        return self.tournament if self.tournament and fixture in self.tournament.due else None

    def _take_in(self, tournament: Tournament, result: FixtureResult) -> dict[str, Json]:
        """The topics to write. A champion enters the hall with the last result."""
        self.tournament = now = tournament.with_result(result)
        if not now.over:
            return {TOPIC: self._encoded()}
        victories = (Victory.of(now, date.today()), *self.hall())[:MOST_VICTORIES]
        return {TOPIC: self._encoded(), HALL_TOPIC: self._saves.shared(HALL_TOPIC) | {"victories": encode(victories)}}

    def _write(self) -> None:
        self._saves.keep_shared(TOPIC, self._encoded())

    def _encoded(self) -> Json:
        parts = {
            "last": self._last,
            "current": self.tournament,
            "match": self.record,
            "bouts": self.bouts or None,
            "bout": self.bout,
            "handicaps": self._handicaps,
        }
        return self._data | {key: encode(part) for key, part in parts.items()}

    def _up_to_date(self, kept: Tournament) -> Tournament:
        tournament = checks.checked_tournament(kept)
        return replace(tournament, plan=tournament.plan.brought_up_to_date(self._saves.profiles))

    def _read(self, key: str, kind: type[_T], checked: Callable[[_T], _T]) -> _T | None:
        if (found := self._data.get(key)) is None:
            return None
        if (value := read_or_set_aside(self._data, key, found, kind, checked, self._damaged)) is None:
            del self._data[key]
            self._saves.keep_shared(TOPIC, self._data)
        return value

    def _damaged(self, cause: Text) -> None:
        self._tell(Message("Part of the tournament’s save was damaged ({cause}) and is set aside.", cause=cause))
