"""The rules of Cassino: frozen values in, new values and events out. No display, files or clock.

Other programs may rely on the names exported here. The modules behind them are the game's own business.
"""

from game.engine import events
from game.engine.cards import Card
from game.engine.checking import check, is_legal
from game.engine.errors import EngineError, IllegalMoveError, NotationError, RulesError
from game.engine.listing import legal_moves
from game.engine.match import Match, shuffled
from game.engine.moves import Outcome, Turn
from game.engine.notation import parse_cards, parse_move, parse_position, write_table
from game.engine.position import Build, Kind, Move, Position
from game.engine.round import Round
from game.engine.rules import Rules
from game.engine.scoring import RoundScore
from game.engine.view import PlayerView

__all__ = [
    "Build",
    "Card",
    "EngineError",
    "IllegalMoveError",
    "Kind",
    "Match",
    "Move",
    "NotationError",
    "Outcome",
    "PlayerView",
    "Position",
    "Round",
    "RoundScore",
    "Rules",
    "RulesError",
    "Turn",
    "check",
    "events",
    "is_legal",
    "legal_moves",
    "parse_cards",
    "parse_move",
    "parse_position",
    "shuffled",
    "write_table",
]
