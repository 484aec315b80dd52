"""The profiles file."""

import re
from dataclasses import astuple, replace

from game.play.formats.records import LONGEST_TITLE, MATCH_ID
from game.play.formats.values import decode, require
from game.play.names import clean_name
from game.play.profiles import Career, Roster
from game.play.statistics import StatisticsRow
from game.storage.document import DamagedError, Json, storable
from game.text import Message

_PROFILE_ID = re.compile(r"[1-9][0-9]{0,8}")  # it becomes part of a file's name


def decode_roster(data: Json) -> Roster:
    roster = decode(Roster, data, "profiles")
    require(roster.current in roster.profiles, Message("current is not a profile"))
    require(
        all(_PROFILE_ID.fullmatch(key) and int(key) <= roster.last_id for key in roster.profiles), Message("bad id")
    )
    require(all(map(MATCH_ID.fullmatch, roster.recent)), Message("bad id in recent"))
    for topics in (roster.shared, *(career.progress for career in roster.profiles.values())):
        for data in topics.values():
            _check_topic(data)
    return replace(roster, profiles={key: _career(key, career) for key, career in roster.profiles.items()})


def _check_topic(data: Json) -> None:
    """A screen writes back what it does not know, so all of it must be fit to keep."""
    try:
        storable(data)
    except ValueError:
        raise DamagedError(Message("progress is nested too deep, or has a number that is not finite")) from None


def _career(key: str, career: Career) -> Career:
    was = career.statistics
    statistics = replace(
        was,
        overall=_figures(was.overall),
        by_game={game: _figures(row) for game, row in was.by_game.items()},
        by_opponent={opponent: _figures(row) for opponent, row in was.by_opponent.items()},
    )
    return replace(career, name=clean_name(career.name) or f"Player {key}", statistics=statistics)


def _figures(row: StatisticsRow) -> StatisticsRow:
    require(
        min(astuple(row)[1:]) >= 0 and row.clean_wins <= row.wins <= row.played, Message("statistics do not add up")
    )
    return replace(row, title=clean_name(row.title, LONGEST_TITLE))
