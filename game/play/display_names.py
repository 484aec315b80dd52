"""The names to show for what a save holds in English. A name that somebody typed stays as it was typed."""

import re
from collections.abc import Callable, Mapping

from game.ai import LEVELS
from game.data_text import shipped_text
from game.play.record import Seat
from game.play.tour.library import SIDE_TRIP
from game.text import Message, Text, verbatim
from game.venues.venue import Opponent

TITLE = Message("Cassino: The Grand Tour")
STAND_INS: Mapping[str, Text] = {"winnie": Message("Winnie"), "bertie": Message("Bertie")}  # by face

_HOUSE_PLAYERS: Mapping[str, Text] = {**{level.face: level.person for level in LEVELS.values()}, **STAND_INS}


def seat_name(seat: Seat) -> Text:
    return person_name(seat.name) if seat.is_person else computer_name(seat.face, seat.name)


def short_name(seat: Seat, opponent_of: Callable[[str], Opponent | None]) -> Text:
    opponent = opponent_of(seat.face)
    return opponent.short_name if opponent else seat_name(seat)


def opponent_name(key: str, title: str) -> Text:
    """For a row of `Statistics.by_opponent`."""
    return person_name(title) if key.startswith(("profile:", "guest:")) else computer_name(key, title)


def person_name(saved: str) -> Text:
    """Of a profile or a guest. Until they choose one, the saved name is the id of a default."""
    if found := re.fullmatch(r"(Player|Guest) ([0-9]+)", saved):
        return Message("Player {n}", n=found[2]) if found[1] == "Player" else Message("Guest {n}", n=found[2])
    return {"Player": Message("Player"), "Guest": Message("Guest")}.get(saved, verbatim(saved))


def computer_name(face: str, saved: str) -> Text:
    """A shipped person's face is the context of their words, so no venue need be read."""
    if "/" in face and not face.startswith(SIDE_TRIP):
        return shipped_text(face, saved)
    return _HOUSE_PLAYERS.get(face, verbatim(saved))
