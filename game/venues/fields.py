"""Single values as Tiled and people write them."""

import math
import re
import unicodedata
from collections.abc import Mapping

from game.engine.errors import quoted
from game.venues.faults import VenueError
from game.venues.room import Rgb

Properties = Mapping[str, str]

_JOINERS = "\u200c\u200d"
FAR = 100_000  # no position or length on a map has reason to be larger


def number(fields: Properties, name: str, default: float | None = None, low: float = -FAR, high: float = FAR) -> float:
    return _bounded(fields, name, default, low, high, "number")


def whole(fields: Properties, name: str, default: int | None = None, low: int = 0, high: int = FAR) -> int:
    return int(_bounded(fields, name, default, low, high, "whole number"))


def _bounded(fields: Properties, name: str, default: float | None, low: float, high: float, kind: str) -> float:
    text = fields.get(name, "").strip()
    if not text:
        if default is None:
            raise VenueError(f"{name} is missing; it is a {kind} from {low} to {high}")
        return default
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not low <= value <= high or (kind != "number" and not value.is_integer()):
        raise VenueError(f"{name} must be a {kind} from {low} to {high}, not {quoted(text)}")
    return value


def flag(fields: Properties, name: str, default: bool = False) -> bool:
    text = fields.get(name, "").strip().lower()
    if text not in ("", "true", "false", "1", "0"):
        raise VenueError(f"{name} must be true or false, not {quoted(text)}")
    return text in ("true", "1") if text else default


def colour(fields: Properties, name: str) -> Rgb | None:
    """Tiled writes #rrggbb or #aarrggbb."""
    text = fields.get(name, "").strip()
    if not text:
        return None
    found = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.lower())
    if not found:
        raise VenueError(f"{name} must be a colour such as #ffcc88, not {quoted(text)}")
    red, green, blue = bytes.fromhex(found[1])
    return red, green, blue


def opacity_of(fields: Properties, name: str) -> float:
    """Of a colour."""
    digits = fields.get(name, "").strip().removeprefix("#")
    return int(digits[:2], 16) / 255 if colour(fields, name) and len(digits) == 8 else 1


def words(text: object, name: str, limit: int) -> str:
    """Text fit to be drawn: one line, with nothing invisible in it."""
    if not isinstance(text, str):
        mend = "; give one, with no square brackets" if isinstance(text, list) else ""
        raise VenueError(f"{name} must be text in quotes, not {quoted(text)}{mend}")
    visible = "".join(letter for letter in text if letter.isspace() or unicodedata.category(letter)[0] != "C")
    line = unicodedata.normalize("NFC", " ".join(visible.split()))
    # Marks, such as the vowels of Hindi and Thai, take little room of their own.
    length = max(sum(unicodedata.category(letter)[0] != "M" for letter in line), math.ceil(len(line) / 2))
    if length > limit:
        raise VenueError(f"{name} has {length} characters, and {limit} fit: {quoted(line)}; shorten it")
    return line


def prose(text: object, name: str, limit: int) -> str:
    """As `words`, but with the joiners that Persian, the scripts of India and emoji are spelt with. An id has none."""
    if not words(text, name, limit):
        return ""
    kept = (c for c in str(text) if c.isspace() or c in _JOINERS or unicodedata.category(c)[0] != "C")
    spelt = re.sub(f"([{_JOINERS}]{{2}})[{_JOINERS}]+", r"\1", "".join(kept))
    return unicodedata.normalize("NFC", " ".join(word for word in spelt.split() if word.strip(_JOINERS)))
