"""What other programs can see of `game.engine` and `game.ai`. Run on the first release, it printed released.json."""

import inspect
import json
import zlib
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path

from game import ai, engine
from game.engine import Match, Rules, legal_moves, parse_position, shuffled

GAMES = ("classic", "draw", "royal", "spade", "royal-spade", "diamond", "zwicker")


def arguments(function):
    """Each by name, with `=` if it may be left out."""
    listed = inspect.signature(function).parameters.values()
    return [each.name + "=" * (each.default is not each.empty or each.kind is each.VAR_KEYWORD) for each in listed]


def members(value):
    """Public attributes, less those of built-in types, and the arguments of the methods among them."""
    kind = value if isinstance(value, type) else type(value)
    names = {*dir(value), *(field.name for field in (fields(value) if is_dataclass(value) else ()))}
    names -= {name for base in kind.__mro__ if base.__module__ in ("builtins", "enum") for name in dir(base)}
    found = {name: getattr(value, name, None) for name in sorted(names) if not name.startswith("_")}
    return {
        name: arguments(each) if inspect.isfunction(each) or inspect.ismethod(each) else None
        for name, each in found.items()
    }


def interface():
    """By dotted name: the arguments of whatever can be called, or else None."""
    found = {}
    for module in (engine, engine.events, ai):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            made = is_dataclass(value) or inspect.isfunction(value) or name == "IllegalMoveError"
            found[path] = arguments(value) if made else None
            if isinstance(value, type):
                found |= {f"{path}.{member}": each for member, each in members(value).items()}
    match = _played(Rules.of("classic"))
    reached = {"game": match.rules.game, "line": match.rules.lines[0], "tally": match.results[0].tallies[0]}
    return found | {f"{path}.{name}": each for path, value in reached.items() for name, each in members(value).items()}


def facts(name):
    rules = Rules.of(name)
    game, score = rules.game, _played(rules).results[0]
    return _plain(
        {
            "game": [game.name, game.title, game.blurb, game.target, game.passes, game.always_draw, game.owned_builds],
            "values": [game.values, game.hand_values, game.high_ace, game.pack],
            "rules": [rules.deals, rules.short_deal, rules.hand_size, rules.highest_value, rules.sweep_points],
            "points": {card.name: rules.points(card) for card in rules.pack if rules.points(card)},
            "lines": [[line.name, line.award, line.points, line.cards, line.need] for line in rules.lines],
            "tallies": [[tally.counts, tally.points, tally.goal, tally.clinched] for tally in score.tallies],
        }
    )


def order_of_moves():
    """A checksum of the legal moves, in their order, in every position among the cases."""
    lines = (Path(__file__).parent / "cases" / "positions.jsonl").read_text("utf-8").splitlines()
    cases = (
        parse_position(Rules.from_dict(case["rules"]), case["table"], case["hand"]) for case in map(json.loads, lines)
    )
    return zlib.crc32(",".join(str(move) for position in cases for move in legal_moves(position)).encode())


def _played(rules):
    match, _ = Match.start(rules).deal(shuffled(rules, 7))
    while match.in_round:
        match, _ = match.play(next(legal_moves(match.round.position)))
    return match


def _plain(value):
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return list(map(_plain, value)) if isinstance(value, list) else str(value) if isinstance(value, Enum) else value


if __name__ == "__main__":
    everything = {**interface(), **{name: facts(name) for name in GAMES}, "order of moves": order_of_moves()}
    rows = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in everything.items())
    print("{\n" + ",\n".join(rows) + "\n}")
