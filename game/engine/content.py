"""A game's definition to and from JSON, led by the annotations of its parts. Nothing that is read is trusted."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from game.data_text import shipped_text
from game.engine.cards import EVERY_CARD, Card
from game.engine.errors import RulesError, quoted
from game.engine.parts.building import NoBuilds
from game.engine.parts.dealing import EndingInFives, Passes
from game.engine.parts.ending import FirstTo, FirstToWithFinish
from game.engine.parts.lines import AtLeast, Each, Most, Prizes, Sweeps
from game.engine.parts.one_group import MatchOrSum, SumTo
from game.engine.parts.owned_builds import OwnedBuilds
from game.engine.parts.special_lines import LastTake, Primiera
from game.engine.parts.stacks import Stacks, UpOrDown
from game.engine.parts.take_lines import Takes
from game.engine.parts.taking import Groups
from game.engine.parts.values import SeatValues, Worths
from game.engine.parts.vocabulary import SweepWords
from game.text import Text

PARTS = (
    *(SeatValues, Worths, SweepWords, Passes, EndingInFives, FirstTo, FirstToWithFinish),
    *(Groups, MatchOrSum, SumTo, OwnedBuilds, Stacks, UpOrDown, NoBuilds),
    *(Most, AtLeast, Each, Prizes, Sweeps, Primiera, LastTake, Takes),
)
"""All that a save may hold. It names them by class, so a class here keeps its name."""

_MOST_ITEMS = 80
_LARGEST = 200
_LONGEST = 300


def to_data(value: object) -> Any:
    if is_dataclass(value):
        return {"part": type(value).__name__} | {
            each.name: to_data(getattr(value, each.name)) for each in fields(value)
        }
    if isinstance(value, Mapping):
        return {str(key): to_data(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [to_data(item) for item in value]
    return str(value) if isinstance(value, str) else value


def from_data(kind: Any, data: Any, key: str) -> Any:
    """Raises `RulesError`, naming the key. It goes no deeper than the annotations do."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return from_data(type(data) if type(data) in inner else inner[0], data, key)
    if origin is tuple and type(data) is list and len(data) <= _MOST_ITEMS:
        return tuple(from_data(inner[0], item, key) for item in data)
    if origin is Mapping and type(data) is dict and len(data) <= _MOST_ITEMS:
        return {from_data(str, name, key): from_data(inner[1], item, key) for name, item in data.items()}
    if is_dataclass(kind) and type(data) is dict:
        return _part(kind, data, key)
    if kind is Card and data in EVERY_CARD:
        return Card(data)
    if kind in (str, Text) and type(data) is str and len(data) <= _LONGEST and data.isprintable():
        return shipped_text("", data) if kind is Text else data  # translated, if the catalogue has it
    if kind is float and type(data) in (int, float) and abs(data) <= _LARGEST:
        return data
    if type(data) is kind and (kind in (bool, NoneType) or (kind is int and 0 <= data <= _LARGEST)):
        return data
    raise RulesError(f"The game's {key} cannot be {quoted(data)}")


def _part(kind: Any, data: dict[str, Any], key: str) -> object:
    choices = [each for each in PARTS if issubclass(each, kind)] or [kind]
    part = next((each for each in choices if each.__name__ == data.get("part")), None)
    if part is None:
        names = ", ".join(each.__name__ for each in choices)
        raise RulesError(f"Unknown part {quoted(data.get('part'))} in the game's {key}; choose from {names}")
    kinds, known = get_type_hints(part), {each.name: each for each in fields(part)}
    if strange := [name for name in data if name not in (*known, "part")]:
        raise RulesError(f"Unknown key {quoted(strange[0])} in the game's {key}")
    for name, each in known.items():
        if name not in data and each.default is MISSING and each.default_factory is MISSING:
            raise RulesError(f"The game's {key} lacks its {name}")
    return part(**{name: from_data(kinds[name], data[name], name) for name in known if name in data})
