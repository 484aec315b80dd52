"""What a profile keeps of the Night Train: its history, and the runs under way."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from game.engine import EngineError
from game.engine.cards import RANKS
from game.play.charms.catalogue import all_charms
from game.play.daily import daily_seed
from game.play.formats.topics import read_or_set_aside
from game.play.formats.values import encode, require
from game.play.save_store import SaveStore
from game.play.train import tuning
from game.play.train.history import TrainHistory
from game.play.train.ride import Ride, Stage
from game.play.train.timetable import timetable
from game.text import Message, Text

_TOPIC = "train"
_SLOTS = {False: "ride", True: "daily"}

_T = TypeVar("_T")


@dataclass(frozen=True)
class KeptRide:
    """A finished run stays until its summary has been seen."""

    ride: Ride
    before: TrainHistory | None = None  # as it was until this run was counted, to tell what is newly unlocked


class Logbook:
    """The daily run has a place of its own. Whatever cannot be read is set aside in the file, and `tell` says so."""

    def __init__(self, saves: SaveStore, tell: Callable[[Text], object]) -> None:
        self._saves, self._tell, self._data = saves, tell, saves.progress(_TOPIC)
        self.history = self._read("history", TrainHistory, lambda history: history) or TrainHistory()
        self._kept = {daily: self._read(key, KeptRide, _checked) for daily, key in _SLOTS.items()}

    @property
    def taught(self) -> bool:
        return self._data.get("taught") is True

    @property
    def last_choice(self) -> tuple[int, str]:
        """The ticket and trunk of the last run that was not a daily one."""
        match self._data.get("last"):
            case [int(ticket), str(trunk)] if 0 < ticket <= self.history.tickets and trunk in timetable().trunks:
                return ticket, trunk
        return 1, next(iter(timetable().trunks))

    @property
    def rides(self) -> list[Ride]:
        return [kept.ride for kept in self._kept.values() if kept]

    def kept(self, daily: bool) -> KeptRide | None:
        return self._kept[daily]

    def begin(self, ticket: int, trunk: str, stars: int, seed: int | None = None) -> None:
        self._data["last"] = [ticket, trunk]
        seed = secrets.randbelow(10**9) if seed is None else seed
        self.put_away(daily=False)
        self.keep(Ride.begin(seed, ticket, trunk, self.history.charms(stars)))

    def begin_daily(self, day: date) -> None:
        """The same for everyone: the first ticket, the day's trunk, and every charm."""
        trunks = list(timetable().trunks)
        self.put_away(daily=True)
        trunk = trunks[day.toordinal() % len(trunks)]
        self.keep(Ride.begin(daily_seed(day), 1, trunk, tuple(all_charms()), day.isoformat()))

    def keep(self, ride: Ride) -> None:
        """A run is counted in the same write that ends it."""
        self._hold(ride)
        self._write()

    def put_away(self, daily: bool) -> None:
        """One that is not over counts as given up."""
        if kept := self._kept[daily]:
            self._hold(kept.ride if kept.ride.over else kept.ride.giving_up())
            self._kept[daily] = None
            self._write()

    def mark_taught(self) -> None:
        self._data["taught"] = True
        self._write()

    def ready_to_sit(self, ride: Ride) -> Ride:
        """A table that does not replay, as after a change to a charm, is dealt again."""
        try:
            if ride.stage is Stage.TABLE and ride.sit()[0].over:
                raise EngineError("It would have been settled")
        except EngineError:
            self._tell(Message("The table in play could not be restored, so it is dealt again."))
            self.keep(ride := replace(ride, actions=()))
        return ride

    def _hold(self, ride: Ride) -> None:
        daily, was = bool(ride.day), self._kept[bool(ride.day)]
        if not ride.over:
            self._kept[daily] = KeptRide(ride)
        elif was and not was.ride.over:
            self._kept[daily], self.history = KeptRide(ride, self.history), self.history.counting(ride)

    def _write(self) -> None:
        self._data |= {
            "history": encode(self.history),
            **{key: encode(self._kept[each]) for each, key in _SLOTS.items()},
        }
        self._saves.keep_progress(_TOPIC, self._data)

    def _read(self, key: str, kind: type[_T], checked: Callable[[_T], _T]) -> _T | None:
        if (found := self._data.get(key)) is None:
            return None
        if (value := read_or_set_aside(self._data, key, found, kind, checked, self._damaged)) is None:
            del self._data[key]
            self._saves.keep_progress(_TOPIC, self._data)
        return value

    def _damaged(self, cause: Text) -> None:
        self._tell(Message("Part of the Night Train’s save was damaged ({cause}) and is set aside.", cause=cause))


def _checked(kept: KeptRide) -> KeptRide:
    ride, known, charms = kept.ride, timetable(), all_charms()
    marks = [*ride.marks.items(), *((goods.rank, goods.id) for goods in ride.shelf if goods.rank)]
    holds = {
        "ticket": 0 < ride.ticket <= len(known.tickets),
        "trunk": ride.trunk in known.trunks,
        "day": not ride.day or _is_date(ride.day),
        "carriage": 0 < ride.carriage <= len(known.carriages),
        "lives": (not ride.over) <= ride.lives <= tuning.LIVES,
        "choice": 0 <= ride.choice < (1 if ride.at_boss else len(tuning.TABLE_FARES)),
        "charms": len(charms.keys() & ride.charms) == len(ride.charms) <= tuning.SLOTS,
        "marks": all(rank in list(RANKS) and mark in known.marks for rank, mark in marks),
        "shelf": len(ride.shelf) <= tuning.CHARMS_ON_SALE + 1 and all(g.rank or g.id in charms for g in ride.shelf),
        "coins": 0 <= ride.coins < 10**6 and 0 <= ride.restocks < 10**6,
        "grown": all(0 <= count < 10**6 for count in ride.grown.values()),
    }
    for key, sound in holds.items():
        require(sound, Message("{key} makes no sense", key=key))
    return kept


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
