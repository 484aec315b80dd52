"""A match's file."""

import re
from dataclasses import dataclass, replace

from game.ai import LEVELS, STYLES
from game.engine import EngineError
from game.engine.errors import quoted
from game.play.formats.values import decode, require
from game.play.names import clean_name
from game.play.record import Occasion, Record, Seat, Setup
from game.storage.document import DamagedError, Json
from game.text import Message

MATCH_ID = re.compile(r"[0-9a-z-]{1,40}")  # it becomes part of a file's name
LONGEST_TITLE = 80  # a venue's cast is not held to the limit on a player's name
_LONGEST_ID = 260  # a side trip's is the name of its folder, with a prefix
_MOST_ROUNDS = 200


@dataclass(frozen=True)
class SavedMatch:
    saved: int  # milliseconds since 1970
    record: Record


def decode_match(data: Json) -> SavedMatch:
    match = decode(SavedMatch, data, "match")
    return replace(match, record=checked_record(match.record))


def checked_record(kept: Record) -> Record:
    """Plays it through, so that a match that loads can be resumed."""
    record = replace(kept, setup=checked_setup(kept.setup))
    sides = record.setup.rules.sides
    require(MATCH_ID.fullmatch(record.id), Message("bad id"))
    require(record.conceded in (None, *range(sides)), Message("conceded is not a side"))
    require(len(record.series) in (0, sides), Message("series needs a number for each side"))
    require(min(record.hints, record.undos, *record.series) >= 0, Message("a count is below 0"))
    try:
        record.replay()
    except EngineError as error:
        raise DamagedError(Message("it does not replay")) from error
    return record


def checked_setup(setup: Setup) -> Setup:
    """One that a match can start from, with names fit to show."""
    require(len(setup.seats) == setup.rules.players, Message("seats do not match the players"))
    seats = tuple(map(checked_seat, setup.seats))
    require(setup.people, Message("no seat has a person"))
    require(
        setup.occasion is not Occasion.TOUR or setup.people == (0,), Message("the traveller must be in the first seat")
    )
    require(
        all(points < setup.rules.target for points in setup.head_starts), Message("a head start reaches the target")
    )
    require((setup.round_limit or 0) <= _MOST_ROUNDS, Message("round_limit is over {most}", most=_MOST_ROUNDS))
    _check_id("venue", setup.venue)
    _check_id("opponent", setup.opponent)
    try:
        setup.start()
    except EngineError as error:
        raise DamagedError(Message("the match cannot start")) from error
    return replace(setup, seats=seats)


def checked_seat(seat: Seat) -> Seat:
    require(seat.is_person or seat.level in LEVELS, Message("level must be from 0 to {most}", most=max(LEVELS)))
    require(not seat.style or seat.style in STYLES, Message("unknown style {style}", style=quoted(seat.style)))
    for part in seat.face.rpartition("/"):
        _check_id("face", part)
    _check_id("profile", seat.profile)
    require(seat.is_person or not seat.profile, Message("a computer's seat has a profile"))
    return replace(seat, name=clean_name(seat.name, LONGEST_TITLE) or "Guest")


def _check_id(key: str, text: str) -> None:
    """It need not name anything: a side trip may have been removed since."""
    require(len(text) <= _LONGEST_ID and text.isprintable(), Message("{key} is too long, or not printable", key=key))
