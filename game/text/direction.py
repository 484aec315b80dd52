"""Text that runs from right to left, by itself or inside a sentence that does not.

Such text is set between Unicode's isolate marks, so that it neither turns the sentence round nor takes the figures
and stops beside it.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _END = "\u2066", "\u2067", "\u2069"
_STAND_IN = "\ufffc"  # for a whole isolate: it has no direction
_RIGHT_TO_LEFT_BLOCKS = re.compile(
    "[\u2067\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_INNERMOST = re.compile("[\u2066\u2067][^\u2066\u2067\u2069]*\u2069")
_RESOLVED = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS"}  # any other class counts as neutral


class Stretch(NamedTuple):
    """Clusters that run one way, in the order in which they are read."""

    clusters: tuple[str, ...]
    right_to_left: bool


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT_BLOCKS.search(text) is not None


def reads_right_to_left(text: str) -> bool:
    """As its first letter does, leaving out names and blanks that are set into it."""
    if not has_right_to_left(text):
        return False
    if (outer := _outermost(text)) == _STAND_IN:
        return text[0] == _RIGHT_TO_LEFT
    classes = map(unicodedata.bidirectional, re.sub(r"\{[a-z]+\}", "", outer))
    return next((kind != "L" for kind in classes if kind in ("L", "R", "AL")), False)


def isolated(text: str) -> str:
    if not has_right_to_left(text) or _outermost(text) == _STAND_IN:
        return text
    return (_RIGHT_TO_LEFT if reads_right_to_left(text) else _LEFT_TO_RIGHT) + text + _END


def balanced(lines: Iterable[str]) -> Iterator[str]:
    """Each line of a paragraph with its own marks, so that it keeps its direction when drawn alone."""
    unclosed = ""
    for line in lines:
        line = unclosed + line
        unclosed = re.sub("[^\u2066\u2067]", "", _outermost(line))
        yield line + _END * len(unclosed)


def from_the_left(clusters: Sequence[str]) -> list[Stretch]:
    """One line's stretches, in the order in which they are seen."""
    if not has_right_to_left(text := "".join(clusters)):
        return [Stretch(tuple(clusters), False)]
    open_isolates: list[tuple[bool, list[str | list[Stretch]]]] = [(reads_right_to_left(text), [])]

    def close() -> None:
        inner = _ordered(*open_isolates.pop())
        open_isolates[-1][1].append(inner)

    for cluster in clusters:
        if cluster in (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT):
            open_isolates.append((cluster == _RIGHT_TO_LEFT, []))
        elif cluster != _END:
            open_isolates[-1][1].append(cluster)
        elif len(open_isolates) > 1:
            close()
    while len(open_isolates) > 1:
        close()
    return _ordered(*open_isolates[0])


def _outermost(text: str) -> str:
    found = 1
    while found:
        text, found = _INNERMOST.subn(_STAND_IN, text)
    return text


def _ordered(right_to_left: bool, items: Sequence[str | list[Stretch]]) -> list[Stretch]:
    """The library's steps are called one by one, since its whole would reverse letters that are yet to be shaped."""
    from bidi import algorithm

    level = int(right_to_left)
    kinds = (unicodedata.bidirectional(item[0]) if isinstance(item, str) else "" for item in items)
    marked = [
        {"item": item, "level": level, **dict.fromkeys(("type", "orig"), kind if kind in _RESOLVED else "ON")}
        for item, kind in zip(items, kinds, strict=True)
    ]
    line = {"base_level": level, "base_dir": "LR"[level], "chars": marked, "runs": []}
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(line, False)
    return _stretches(line["chars"])


def _stretches(marked: Any) -> list[Stretch]:
    stretches: list[Stretch] = []
    for (level, is_isolate), group in groupby(marked, lambda each: (each["level"], isinstance(each["item"], list))):
        items = [each["item"] for each in group]
        if is_isolate:
            stretches += [stretch for isolate in items for stretch in isolate]
        else:
            stretches.append(Stretch(tuple(items[::-1] if level % 2 else items), bool(level % 2)))
    return stretches
