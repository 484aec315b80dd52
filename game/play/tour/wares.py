"""The pedlar's catalogue and patter, and the champions' gifts."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

from game.data_text import shipped_text
from game.paths import ASSETS
from game.play.faces import FACES
from game.text import BLANK, Text

WARES = ASSETS / "tour" / "wares.toml"


class WareKind(StrEnum):
    FACE = "face"
    BACK = "back"
    CLOTH = "cloth"
    HOME = "home"


@dataclass(frozen=True)
class Ware:
    kind: WareKind
    name: str  # of its picture; or for a home game, of its stop
    title: Text  # blank for a home game, which goes by its game's
    price: int = 0
    pitch: Text = BLANK
    sold: Text = BLANK

    @property
    def id(self) -> str:
        return f"{self.kind}/{self.name}"

    @property
    def picture(self) -> Path:
        """A home game has none."""
        folder = "people" if self.kind is WareKind.FACE else f"wares/{self.kind}s"
        return ASSETS / folder / f"{self.name}.svg"


@dataclass(frozen=True)
class Patter:
    greetings: tuple[Text, ...]  # by the number of stamps
    penniless: Text
    sold_out: Text
    owned: Text
    too_dear: Text
    not_yet: Text


@dataclass(frozen=True)
class WareList:
    wares: tuple[Ware, ...]
    gifts: Mapping[str, Ware]  # by stop
    patter: Patter


@cache
def catalogue() -> WareList:
    data, text = tomllib.loads(WARES.read_text(encoding="utf-8")), partial(shipped_text, "pedlar")
    wares = []
    for ware_id, entry in data["wares"].items():
        kind, name = ware_id.split("/")
        title = FACES[name] if kind == WareKind.FACE else text(entry.get("title", ""))
        wares.append(Ware(WareKind(kind), name, title, entry["price"], text(entry["pitch"]), text(entry["sold"])))
    gifts = {stop: Ware(WareKind.BACK, gift["back"], text(gift["title"])) for stop, gift in data["gifts"].items()}
    greetings = tuple(map(text, data["patter"].pop("greetings")))
    patter = Patter(greetings, **{when: text(line) for when, line in data["patter"].items()})
    return WareList(tuple(wares), gifts, patter)
