"""The train's carriages, tickets, trunks, marks and people, from its data file."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from game.data_text import shipped_text
from game.paths import ASSETS
from game.play.charms.catalogue import read_charm
from game.play.charms.charm import Charm
from game.play.display_names import computer_name
from game.play.train.rival import Temper
from game.text import Text

TRAIN_FOLDER = ASSETS / "train"
TRAIN_FILE = TRAIN_FOLDER / "train.toml"

_text = partial(shipped_text, "train")


@dataclass(frozen=True)
class Carriage:
    name: Text
    fare: int


@dataclass(frozen=True)
class Ticket:
    """With the changes of those before it."""

    name: Text
    says: Text
    steeper: float  # the share that fares gain from each carriage to the next
    swaps: int
    dearer: int


@dataclass(frozen=True)
class Trunk:
    id: str
    name: Text
    coins: int
    charm: str
    needs: tuple[str, int] | None


@dataclass(frozen=True)
class Passenger:
    face: str
    name: Text
    greeting: Text
    temper: Temper = Temper.GRABBER


@dataclass(frozen=True)
class Boss:
    who: Passenger
    rule: Charm
    earliest: int  # carriage
    fare: float  # less than 1 under a hard rule


@dataclass(frozen=True)
class Timetable:
    carriages: tuple[Carriage, ...]
    tickets: tuple[Ticket, ...]
    trunks: Mapping[str, Trunk]
    marks: Mapping[str, Charm]
    passengers: tuple[Passenger, ...]
    customs: tuple[Charm, ...]
    bosses: tuple[Boss, ...]


@cache
def timetable() -> Timetable:
    data = tomllib.loads(TRAIN_FILE.read_text(encoding="utf-8"))
    return Timetable(
        tuple(Carriage(_text(each["name"]), each["fare"]) for each in data["carriages"]),
        tuple(_ticket(data["tickets"][: place + 1]) for place in range(len(data["tickets"]))),
        {name: _trunk(name, each) for name, each in data["trunks"].items()},
        {name: read_charm(name, each, "train") for name, each in data["marks"].items()},
        tuple(_passenger(face, each) for face, each in data["passengers"].items()),
        tuple(read_charm(name, each, "train") for name, each in data["customs"].items()),
        tuple(
            Boss(_passenger(face, each), read_charm(face, each, "train"), each["from"], each["fare"])
            for face, each in data["bosses"].items()
        ),
    )


def _ticket(so_far: list[dict[str, Any]]) -> Ticket:
    changes = (sum(each.get(key, 0) for each in so_far) for key in ("steeper", "swaps", "dearer"))
    return Ticket(_text(so_far[-1]["name"]), _text(so_far[-1]["says"]), *changes)


def _trunk(name: str, entry: dict[str, Any]) -> Trunk:
    needs = tuple(entry["needs"]) if "needs" in entry else None
    return Trunk(name, _text(entry["name"]), entry["coins"], entry.get("charm", ""), needs)


def _passenger(face: str, entry: dict[str, Any]) -> Passenger:
    name = computer_name(face, entry.get("who", ""))
    return Passenger(face, name, _text(entry["greeting"]), Temper(entry.get("temper", Temper.GRABBER)))
