"""Where a puzzle is played: at the tour's stop for its game."""

from functools import cache
from xml.etree.ElementTree import iterparse

from game.paths import LEVELS
from game.play.tour.library import route


@cache
def home_of(game: str) -> str:
    """A venue's id; empty if the tour does not play this game."""
    return next((stop.id for stop in route() if _game_at(stop.id) == game), "")


def _game_at(venue: str) -> str | None:
    """The map's own properties come first in its file, and the rest is not read."""
    with (LEVELS / venue / f"{venue}.tmx").open("rb") as file:
        return next((found.get("value") for _, found in iterparse(file) if found.get("name") == "game"), None)
