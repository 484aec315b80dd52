"""The games, grouped as every list of them is."""

from collections.abc import Iterable

from game.engine.games import Game
from game.text import Message, Text


def by_family(games: Iterable[Game]) -> dict[Text, list[Game]]:
    families: dict[Text, list[Game]] = {}
    for game in games:
        families.setdefault(game.family or Message("Other games"), []).append(game)
    return families
