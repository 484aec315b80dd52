"""What `cassino engine` can be asked: a decoded request in, its answer out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

from game.engine import EngineError, IllegalMoveError, Match, Move, Position, Rules, check, legal_moves
from game.engine.errors import quoted
from game.engine.notation import parse_cards, parse_move, parse_position, write_table
from game.engine.position import cards_in

Request = Mapping[str, Any]
Reply = dict[str, object]

MOST_MOVES = 100_000

_T = TypeVar("_T")
_POSITION_FIELDS = ("table", "hand")
_ROUND_FIELDS = ("deck", "moves", "scores", "carried")
_FIELDS = ("rules", "ask", *_POSITION_FIELDS, *_ROUND_FIELDS, "move", "level", "seed")
_NOTES = ("why", "expect")  # ignored, so that a file of cases can be piped in as it is
_KINDS = {str: "text", list: "a list", dict: "an object", int: "a whole number"}


def answer(request: object) -> Reply:
    """Raises `EngineError`, naming the cause, if the request makes no sense."""
    if not isinstance(request, dict):
        raise EngineError(f"A request must be a JSON object, not {quoted(request)}")
    for name in request:
        if name not in _FIELDS + _NOTES:
            raise EngineError(f"Unknown field {quoted(name)}; choose from {', '.join(_FIELDS)}")
    rules = Rules.from_dict(_field(request, "rules", dict))
    ask = _field(request, "ask", str)
    if ask not in _QUESTIONS:
        raise EngineError(f"Unknown ask {quoted(ask)}; choose from {', '.join(_QUESTIONS)}")
    if _has(request, _POSITION_FIELDS) == _has(request, _ROUND_FIELDS):
        raise EngineError("Give either a position (table and hand) or a round (deck and moves)")
    return _QUESTIONS[ask](rules, request)


def _moves(rules: Rules, request: Request) -> Reply:
    position = _position(rules, request)
    moves = list(islice(legal_moves(position), MOST_MOVES + 1))
    if len(moves) > MOST_MOVES:
        raise EngineError(f"Too many to list: there are more than {MOST_MOVES:,} legal moves")
    return {"moves": _written(position, moves)}


def _check(rules: Rules, request: Request) -> Reply:
    position = _position(rules, request)
    try:
        outcome = check(position, parse_move(_field(request, "move", str)))
    except IllegalMoveError as refusal:
        return {"legal": False, "reason": refusal.reason}
    partner = rules.partner_of(position.seat) if rules.partner_builds else None
    return {"legal": True, "table": write_table(outcome.table, position.seat, partner)}


def _points(rules: Rules, request: Request) -> Reply:
    match = _replay(rules, request)
    if match.in_round:
        raise EngineError("Too early for points: the round is not finished")
    reply: Reply = {"points": list(match.results[-1].points), "winner": match.winner}
    return reply | {"carried": dict(match.carried)} if rules.carry_ties else reply


def _choose(rules: Rules, request: Request) -> Reply:
    from game.ai import LEVELS, YARDSTICKS, choose  # only this question pays for loading the players

    match = _replay(rules, request)
    level = request.get("level")
    if type(level) not in (int, str) or level not in (*LEVELS, *YARDSTICKS):
        given = f", not {quoted(level)}" if "level" in request else ""
        raise EngineError(f"The field level must be {min(LEVELS)} to {max(LEVELS)}, {' or '.join(YARDSTICKS)}{given}")
    seed = _field(request, "seed", int, 0)
    if not match.in_round:
        raise EngineError("Too late to choose a move: the round is over")
    view = match.view(match.round.turn)
    return {"move": _written(view.position, [choose(view, request["level"], seed)])[0]}


_QUESTIONS: Mapping[str, Callable[[Rules, Request], Reply]] = {
    "moves": _moves,
    "check": _check,
    "points": _points,
    "choose": _choose,
}


def _position(rules: Rules, request: Request) -> Position:
    if _has(request, _ROUND_FIELDS):
        return _replay(rules, request).round.position
    return parse_position(rules, _field(request, "table", str), _field(request, "hand", str))


def _replay(rules: Rules, request: Request) -> Match:
    if _has(request, _POSITION_FIELDS):
        raise EngineError(f"To ask for {request['ask']}, give a round (deck and moves), not a position")
    carried = _field(request, "carried", dict) if "carried" in request else None
    match = Match.start(rules, scores=_field(request, "scores", list, [0] * rules.sides), carried=carried)
    match, _ = match.deal(parse_cards(_field(request, "deck", str)))
    for number, text in enumerate(_field(request, "moves", list, []), 1):
        if not isinstance(text, str):
            raise EngineError(f"Move {number} in moves must be text, not {quoted(text)}")
        try:
            match, _ = match.play(parse_move(text))
        except EngineError as error:
            fault = "illegal" if isinstance(error, IllegalMoveError) else "unreadable"
            raise EngineError(f"Move {number} in moves, {quoted(text)}, is {fault}: {error}") from None
    return match


def _written(position: Position, moves: list[Move]) -> list[str]:
    """With the table's cards in the order in which they lie."""
    place = cards_in(position.table).index
    return [str(replace(move, targets=tuple(sorted(move.targets, key=place)))) for move in moves]


def _has(request: Request, names: tuple[str, ...]) -> bool:
    return any(name in request for name in names)


def _field(request: Request, name: str, kind: type[_T], default: _T | None = None) -> _T:
    if name not in request and default is None:
        raise EngineError(f"The field {name} is missing")
    value = request.get(name, default)
    if type(value) is not kind:
        raise EngineError(f"The field {name} must be {_KINDS[kind]}, not {quoted(value)}")
    return value
