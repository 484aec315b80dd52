"""The small TOML files that people write by hand: lessons and puzzles."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.engine.errors import EngineError, quoted

_MOST_BYTES = 8192  # tomllib's time grows with the square of a dotted key's length

TomlTable = dict[str, Any]
Expected = tuple[type, str]  # what a key holds, and how a fault says so

TEXT: Expected = (str, "text in quotes")
FLAG: Expected = (bool, "true or false")
RULES: Expected = (dict, 'a table, as in { game = "classic" }')


class BadFileError(ValueError):
    """Why a file is not a lesson or a puzzle."""


def read_bytes(file: Path) -> bytes:
    """Stops one byte past the limit."""
    try:
        with file.open("rb") as opened:
            return opened.read(_MOST_BYTES + 1)
    except OSError as cause:
        raise BadFileError(f"it cannot be read: {cause.strerror}") from None


def parse(content: bytes) -> TomlTable:
    if len(content) > _MOST_BYTES:
        raise BadFileError(f"it is longer than {_MOST_BYTES} bytes")
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadFileError("it is not UTF-8 text") from None
    except RecursionError:
        raise BadFileError("it is nested too deeply") from None
    except ValueError as cause:
        raise BadFileError(f"it is not readable TOML: {str(cause)[:120]}") from None


def checked(table: object, keys: Mapping[str, Expected]) -> TomlTable:
    """Every key is known and of its type. Any may be missing."""
    if not isinstance(table, dict):
        raise BadFileError(f"it must be a table, not {quoted(table)}")
    for key, value in table.items():
        if key not in keys:
            raise BadFileError(f"unknown key {quoted(key)}; choose from {', '.join(keys)}")
        kind, wanted = keys[key]
        if type(value) is not kind:
            raise BadFileError(f"{key} must be {wanted}, not {quoted(value)}")
    return table


@contextmanager
def faults_in(place: str) -> Iterator[None]:
    try:
        yield
    except (EngineError, BadFileError) as error:
        raise BadFileError(f"{place}: {error}") from None
