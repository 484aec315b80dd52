"""What a profile has done on the tour, by stable ids, and how it is kept."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar, cast

from game.play.formats.values import annotations, decode, encode
from game.storage.document import DamagedError, Json
from game.text import Text, in_context

_T = TypeVar("_T")


class Difficulty(StrEnum):
    RELAXED = "relaxed"
    STANDARD = "standard"
    HARD = "hard"

    def level(self, standard: int) -> int:
        return _LEVELS[self][standard - 1]


DIFFICULTY_NAMES: Mapping[Difficulty, Text] = {
    Difficulty.RELAXED: in_context("difficulty", "Relaxed"),
    Difficulty.STANDARD: in_context("difficulty", "Standard"),
    Difficulty.HARD: in_context("difficulty", "Hard"),
}
_LEVELS: Mapping[Difficulty, tuple[int, ...]] = {
    Difficulty.RELAXED: (1, 1, 1, 1, 2),
    Difficulty.STANDARD: (1, 2, 3, 4, 5),
    Difficulty.HARD: (2, 3, 4, 5, 5),
}


@dataclass(frozen=True)
class HeadToHead:
    """Against one opponent."""

    wins: int = 0
    losses: int = 0
    losing_run: int = 0
    feats: tuple[str, ...] = ()  # their kinds
    best_margin: int | None = None  # of a win, head starts aside
    best_level: int = 0  # the highest they have been beaten at
    timeouts: int = 0  # the losses that were on time
    last_match: str = ""  # its id, so that no match counts twice


@dataclass(frozen=True)
class TourProgress:
    difficulty: Difficulty = Difficulty.STANDARD
    at: str = ""  # the venue last entered
    visited: tuple[str, ...] = ()
    stamps: tuple[str, ...] = ()
    ending_seen: bool = False
    back: str = ""  # the venue whose card back is in use; empty for the house's
    cloth: str = ""
    done: tuple[str, ...] = ()  # "venue/id" of scenes seen and puzzles solved
    found: tuple[str, ...] = ()  # the venues whose hidden thing has been found
    knocked_out: tuple[str, ...] = ()  # the venues where a round of the knockout has to be won again
    bought: dict[str, int] = field(default_factory=dict)  # by ware, the stars paid
    standings: dict[str, HeadToHead] = field(default_factory=dict)  # by face; those of absent venues stay


def decode_progress(data: Json) -> TourProgress:
    """A damaged value falls back to its default and costs nothing else."""
    kept = data.get("standings")
    entries = kept.items() if isinstance(kept, dict) else ()
    standings = {face: _decode_with_defaults(HeadToHead, entry) for face, entry in entries if isinstance(entry, dict)}
    return _decode_with_defaults(TourProgress, {**data, "standings": None}, standings=standings)


def encode_progress(progress: TourProgress, over: Json) -> Json:
    """Keys in `over` that this version does not know are kept."""
    return {**over, **encode(progress)}


def _decode_with_defaults(kind: type[_T], data: Json, **values: Any) -> _T:
    for key, wanted in annotations(cast(type, kind)).items():
        try:
            values[key] = decode(wanted, data.get(key), key)
        except DamagedError:
            continue
        if wanted is int:
            values[key] = max(0, values[key])
    return kind(**values)
