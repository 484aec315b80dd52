"""The small TOML files that people write by hand: lessons and puzzles."""

import tomllib
from pathlib import Path
from typing import Any

_MOST_BYTES = 8192  # tomllib's time grows with the square of a dotted key's length


class UnreadableError(ValueError):
    """The message goes on from a word for the file: "is not UTF-8 text"."""


def read_bytes(file: Path) -> bytes:
    """Stops one byte past the limit."""
    try:
        with file.open("rb") as opened:
            return opened.read(_MOST_BYTES + 1)
    except OSError as cause:
        raise UnreadableError(f"cannot be read: {cause.strerror}") from None


def parse(content: bytes) -> dict[str, Any]:
    if len(content) > _MOST_BYTES:
        raise UnreadableError(f"is longer than {_MOST_BYTES} bytes")
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise UnreadableError("is not UTF-8 text") from None
    except RecursionError:
        raise UnreadableError("is nested too deeply") from None
    except ValueError as cause:
        raise UnreadableError(f"is not readable TOML: {str(cause)[:120]}") from None
