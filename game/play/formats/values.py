"""Dataclasses to and from JSON, led by their annotations: a field's name is its key."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from game.engine import Card, EngineError, Move, Rules, parse_cards, parse_move
from game.engine.cards import Cards
from game.engine.errors import quoted
from game.storage.document import DamagedError, Json
from game.text import Message, Text, verbatim

_T = TypeVar("_T")
_LARGEST = 2**63
_WRONG_TYPE: Mapping[type, Callable[[str], Text]] = {
    bool: lambda key: Message("{key} must be true or false", key=key),
    int: lambda key: Message("{key} must be a whole number", key=key),
    str: lambda key: Message("{key} must be text", key=key),
    list: lambda key: Message("{key} must be a list", key=key),
    dict: lambda key: Message("{key} must be an object", key=key),
}


def encode(value: object) -> Any:
    if isinstance(value, Rules):
        return value.to_dict()
    if isinstance(value, Move):
        return str(value)
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return " ".join(value) if value and isinstance(value[0], Card) else [encode(item) for item in value]
    return value


def decode(kind: type[_T], data: object, key: str) -> _T:
    """Raises `DamagedError`, naming the key or the value that is wrong."""
    try:
        return cast(_T, _decode(kind, data, key))
    except EngineError as error:
        cause = str(error).partition(";")[0]  # without the advice, which is too long for a notice
        raise DamagedError(verbatim(cause[:1].lower() + cause[1:])) from error


@cache
def annotations(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def require(holds: object, fault: Text) -> None:
    if not holds:
        raise DamagedError(fault)


def _decode(kind: Any, data: Any, key: str) -> object:
    origin, inner = get_origin(kind), get_args(kind)
    if kind is Any:
        return data
    if kind is Rules:
        return Rules.from_dict(data)
    if kind is Move:
        return parse_move(_plain(str, data, key))
    if kind == Cards:
        return () if data == [] else parse_cards(_plain(str, data, key))  # as `encode` writes no cards
    if origin is UnionType:  # X | None
        return None if data is None else decode(inner[0], data, key)
    if origin is dict:
        return {name: decode(inner[1], item, key) for name, item in _plain(dict, data, key).items()}
    if origin is tuple:
        items = _plain(list, data, key)
        kinds = inner[:1] * len(items) if inner[-1] is ... else inner
        require(len(items) == len(kinds), Message("{key} must be a list of {length}", key=key, length=len(kinds)))
        return tuple(decode(kinds[place], item, f"{key}[{place}]") for place, item in enumerate(items))
    if issubclass(kind, Enum):
        require(
            data in [member.value for member in kind], Message("{key} cannot be {value}", key=key, value=quoted(data))
        )
        return kind(data)
    if kind is float:
        require(type(data) in (int, float) and abs(data) < _LARGEST, Message("{key} must be a number", key=key))
        return float(data)
    return _instance(kind, _plain(dict, data, key)) if is_dataclass(kind) else _plain(kind, data, key)


def _plain(kind: Any, data: Any, key: str) -> Any:
    if type(data) is not kind:
        raise DamagedError(_WRONG_TYPE[kind](key))
    if kind is int and abs(data) >= _LARGEST:
        raise DamagedError(Message("{key} is too large", key=key))
    return data


def _instance(kind: Any, data: Json) -> object:
    kinds = annotations(kind)
    for key in data:
        require(key in kinds, Message("unknown key {key}", key=quoted(key)))
    for field in fields(kind):
        optional = field.default is not MISSING or field.default_factory is not MISSING
        require(optional or field.name in data, Message("{key} is missing", key=field.name))
    return kind(**{key: decode(kinds[key], item, key) for key, item in data.items()})
