"""Reading charms from the game's own data."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from game.data_text import shipped_text
from game.paths import ASSETS
from game.play.charms.bends import Bends
from game.play.charms.charm import Charm, Effect, Family
from game.play.formats.values import decode

CHARMS_FILE = ASSETS / "charms" / "charms.toml"


@cache
def all_charms() -> Mapping[str, Charm]:
    """By id, family by family."""
    families = tomllib.loads(CHARMS_FILE.read_text(encoding="utf-8"))
    return {
        name: read_charm(name, entry, "charm", Family(family))
        for family, entries in families.items()
        for name, entry in entries.items()
    }


def read_charm(name: str, entry: Mapping[str, Any], context: str, family: Family = Family.GENERAL) -> Charm:
    return Charm(
        name,
        shipped_text(context, entry["name"]),
        shipped_text(context, entry["says"]),
        tuple(decode(Effect, each, name) for each in entry.get("effects", ())),
        decode(Bends, entry.get("bends", {}), name),
        family,
        entry.get("price", 0),
        tuple(entry["needs"]) if "needs" in entry else None,
    )


def picture_of(charm: Charm) -> Path:
    return CHARMS_FILE.with_name(f"{charm.id}.svg")
