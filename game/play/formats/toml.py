"""The small TOML files that people write by hand: lessons and puzzles."""

import tomllib
from pathlib import Path
from typing import Any

_MOST_BYTES = 8192  # tomllib's time grows with the square of a dotted key's length


def read_bytes(file: Path, error: type[Exception]) -> bytes:
    """Stops one byte past the limit."""
    try:
        with file.open("rb") as opened:
            return opened.read(_MOST_BYTES + 1)
    except OSError as cause:
        raise error(f"it cannot be read: {cause.strerror}") from None


def parse(content: bytes, error: type[Exception]) -> dict[str, Any]:
    if len(content) > _MOST_BYTES:
        raise error(f"it is longer than {_MOST_BYTES} bytes")
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise error("it is not UTF-8 text") from None
    except RecursionError:
        raise error("it is nested too deeply") from None
    except ValueError as cause:
        raise error(f"it is not readable TOML: {str(cause)[:120]}") from None
