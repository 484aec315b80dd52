"""A match's file."""

import re
from dataclasses import dataclass, replace

from game.engine import EngineError
from game.play.formats.values import decode, require
from game.play.names import clean_name
from game.play.record import Record, Setup
from game.storage.document import DamagedError, Json

MATCH_ID = re.compile(r"[0-9a-z-]{1,40}")  # it becomes part of a file's name
LONGEST_TITLE = 80  # a venue's cast is not held to the limit on a player's name
_LEVELS = range(6)


@dataclass(frozen=True)
class SavedMatch:
    saved: int  # milliseconds since 1970
    record: Record


def decode_match(data: Json) -> SavedMatch:
    """Plays it through, so that a match that loads can be resumed."""
    match = decode(SavedMatch, data, "match")
    record = replace(match.record, setup=checked_setup(match.record.setup))
    sides = record.setup.rules.sides
    require(MATCH_ID.fullmatch(record.id), "bad id")
    require(record.conceded in (None, *range(sides)), "conceded is not a side")
    require(len(record.series) in (0, sides), "series needs a number for each side")
    require(min(record.hints, record.undos, *record.series) >= 0, "a count is below 0")
    try:
        record.replay()
    except EngineError as error:
        raise DamagedError("it does not replay") from error
    return replace(match, record=record)


def checked_setup(setup: Setup) -> Setup:
    """One that a match can start from, with names fit to show."""
    require(len(setup.seats) == setup.rules.players, "seats do not match the players")
    require(all(seat.level in _LEVELS for seat in setup.seats), f"level must be from 0 to {_LEVELS[-1]}")
    try:
        setup.start()
    except EngineError as error:
        raise DamagedError("the match cannot start") from error
    seats = tuple(replace(seat, name=clean_name(seat.name, LONGEST_TITLE) or "Guest") for seat in setup.seats)
    return replace(setup, seats=seats)
