"""A position, and the things and moves that belong with one."""

from dataclasses import dataclass

from game.engine.moves import Build, Kind, Move, Table, Thing, cards_in
from game.engine.parts.situation import Situation, can_back
from game.engine.rules import Rules

__all__ = ["Build", "Kind", "Move", "Position", "Table", "Thing", "can_back", "cards_in"]


@dataclass(frozen=True)
class Position(Situation):
    """All that decides what a move does: `rules`, `table`, `hand`, `seat` and `may_sweep`. It needs no round."""

    rules: Rules
