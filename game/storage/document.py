"""The bytes of a saved file: one JSON object with a version, within a size limit."""

import json
from typing import Any

from game.text import Message, Text

Json = dict[str, Any]

VERSION = 1
LIMIT_MB = 2
SIZE_LIMIT = LIMIT_MB * 1024 * 1024
DEEPEST = 32


class DamagedError(ValueError):
    """A file, or a value in one, that cannot be used."""

    def __init__(self, cause: Text) -> None:
        super().__init__(cause)
        self.cause = cause


class NewerError(Exception):
    """A file from a later version of the game."""


def to_bytes(data: Json) -> bytes:
    text = json.dumps({"version": VERSION, **data}, ensure_ascii=False, indent=2) + "\n"
    # Half a surrogate pair has no UTF-8, and Python's escape for it is also JSON's.
    return text.encode("utf-8", "backslashreplace")


def from_bytes(content: bytes) -> Json:
    """The object, less its version. One that is no version at all stays in, for the caller to judge."""
    if len(content) > SIZE_LIMIT:
        raise DamagedError(Message("over {size} MB", size=LIMIT_MB))
    try:
        data = json.loads(content)  # given bytes, it knows a BOM and UTF-16
    except json.JSONDecodeError as error:
        raise DamagedError(Message("not JSON at line {line}", line=error.lineno)) from None
    except UnicodeDecodeError:
        raise DamagedError(Message("not UTF-8")) from None
    except (ValueError, RecursionError):
        raise DamagedError(Message("not JSON")) from None
    if not isinstance(data, dict):
        raise DamagedError(Message("not a JSON object"))
    version = data.get("version")
    if type(version) in (int, float):
        if data["version"] > VERSION:
            raise NewerError
        if version == VERSION:
            del data["version"]
    if _deeper(data, DEEPEST):
        raise DamagedError(Message("nested too deep"))
    return data


def storable(data: Json) -> Json:
    """A copy, as it will read back. Raises `TypeError` or `ValueError` if it never could."""
    if not isinstance(data, dict):
        raise TypeError(f"Only a dict can be kept, not {type(data).__name__}")
    copy: Json = json.loads(json.dumps(data, allow_nan=False))
    if _deeper(copy, DEEPEST // 2):  # the other half is for the file around it
        raise ValueError(f"Data to keep may be nested at most {DEEPEST // 2} deep")
    return copy


def _deeper(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper(item, depth - 1) for item in inside)
