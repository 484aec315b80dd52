"""The house rules as setup offers them: in groups, and only those that can make a difference."""

from collections.abc import Mapping

from game.engine import Rules
from game.engine.house_rules import HOUSE_RULES, HouseRule, RuleValue, priced_lines
from game.engine.parts.lines import Line
from game.text import Text, in_context

SEATING = ("players", "partners")  # chosen with the seats

_OF_SWEEPS = ("cancel_sweeps", "sweeps_until", "ten_stops_sweeps")
_GROUPS = (
    (in_context("house rules", "The play"), ("must_capture", "must_pair", "courts", "ace_high", "jokers", "draw")),
    (
        in_context("house rules", "Building"),
        ("raise_own", "loose_in_raise", "owner_may_trail", "builds_in_sums", "twin_builds", "partner_builds"),
    ),
    (in_context("house rules", "Winning"), ("target", "count_out", "carry_ties", "finish")),
)


def groups(rules: Rules) -> list[tuple[Text, list[HouseRule]]]:
    """All but the seating and the points, under headings."""
    every = (*_GROUPS, (rules.game.sweep.names, ("sweeps", *_OF_SWEEPS)))
    found = ((title, [HOUSE_RULES[name] for name in names if _matters(rules, name)]) for title, names in every)
    return [(title, members) for title, members in found if members]


def lines_to_price(rules: Rules) -> list[Line]:
    """At their usual prices."""
    return [line for line in priced_lines(rules.game) if rules.sweeps or not line.sweep_points]


def in_effect(rules: Rules) -> Rules:
    """Without the choices that other choices have made pointless."""
    kept = {name: choice for name, choice in rules.house_rules.items() if _matters(rules, name)}
    prices = dict(rules.line_points)
    kept["points"] = {line.id: prices[line.id] for line in lines_to_price(rules) if line.id in prices}
    return Rules.of(rules.game, **kept)


def apart_from_seating(rules: Rules) -> Mapping[str, RuleValue]:
    return {name: choice for name, choice in in_effect(rules).house_rules.items() if name not in SEATING}


def _matters(rules: Rules, name: str) -> bool:
    return HOUSE_RULES[name].offered(rules) and (rules.sweep_points > 0 or name not in _OF_SWEEPS)
