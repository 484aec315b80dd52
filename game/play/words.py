"""Moves, sums and scoring lines in a player's words."""

from collections.abc import Iterable, Sequence

from game.engine import Build, Card, Match, Move, Rules
from game.engine.checking import Group, Outcome
from game.engine.games import Award, Line
from game.engine.position import Kind, Table, Thing, cards_in
from game.engine.round import Turn
from game.engine.rules import HOUSE_RULES, RuleValue
from game.engine.scoring import leader

_MOST_GROUPS = 4
_MOST_NAMED = 6


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def sums(outcome: Outcome) -> str:
    """How the groups make their value: `5 + 3 = 8  and  8`."""
    if not outcome.value:
        return "A pair" if len(outcome.groups) == 1 else "Of one rank"
    if len(outcome.groups) > _MOST_GROUPS:
        return f"{len(outcome.groups)} groups, each making {outcome.value}"
    if len(outcome.groups) == 1 and len(outcome.groups[0]) == 1:
        return f"Matches {outcome.value}"
    return "  and  ".join(_sum(group, outcome.value) for group in outcome.groups)


def plain_sum(rules: Rules, things: Table) -> str:
    """What table cards add up to before they are known to make a move."""
    values = [(thing.value,) if isinstance(thing, Build) else rules.values(thing) for thing in things]
    if not all(0 < len(each) <= 2 for each in values) or len(things) > _MOST_NAMED:
        return f"{len(things)} picked"
    terms = [each[0] for each in values]
    return " + ".join(map(str, terms)) + (f" = {sum(terms)}" if len(terms) > 1 else "")


def promise(rules: Rules, move: Move, outcome: Outcome) -> str:
    """What a move will do, short enough for a button."""
    if move.kind is Kind.TRAIL:
        return f"Lay {move.card.name} on the table"
    if outcome.build:
        return f"{'Multiple build' if outcome.build.multiple else 'Build'} of {move.value}"
    cards = (move.card, *move.targets)
    prizes = [prize.name for card in cards if (prize := rules.prize(card))]
    points = sum(map(rules.points, cards))
    if outcome.sweep:
        extra = "a sweep!"
    elif len(prizes) == 1:
        extra = prizes[0]
    else:
        extra = counted(points, "point") if points else ""
    return ", ".join(filter(None, (counted(len(cards), "card"), extra)))


def told(name: str, turn: Turn) -> str:
    """A move that has been made."""
    move = turn.move
    if move.kind is Kind.TRAIL:
        return f"{name} trailed {move.card.name}"
    if move.kind is Kind.BUILD:
        return f"{name} built {move.value} with {move.card.name} on {named(move.targets)}"
    verb = "swept" if len(move.targets) == len(cards_in(turn.table)) else "took"
    return f"{name} {verb} {named(move.targets)} with {move.card.name}"


def named(things: Iterable[Thing]) -> str:
    cards = cards_in(things)
    return " ".join(card.name for card in cards) if len(cards) <= _MOST_NAMED else counted(len(cards), "card")


def standing(match: Match, side_names: Sequence[str]) -> str:
    """Where a round's score leaves the match."""
    if match.winner is not None:
        return f"The match goes to {_object(side_names[match.winner])}."
    best, ahead = max(match.scores), leader(match.scores)
    if ahead is None:
        return f"Level at {best}: another round."
    to_go = f"{counted(match.rules.target - best, 'point')} to go for {_object(side_names[ahead])}"
    if match.round_limit is None:
        return f"{to_go}."
    return f"{to_go}, or the lead after {counted(match.round_limit - match.round_number, 'more round')}."


def length(rules: Rules, round_limit: int | None) -> str:
    if round_limit == 1:
        return "one round"
    return f"to {rules.target} or {round_limit} rounds" if round_limit else f"match to {rules.target}"


def line_worth(line: Line) -> str:
    """`3 pts`, or `1 pt each`."""
    each = line.award in (Award.EACH, Award.SWEEPS) or (line.award is Award.PRIZES and len(line.cards) > 1)
    return counted(line.points, "pt") + " each" * each


def line_title(line: Line) -> str:
    """What it takes to score a line."""
    if line.award is Award.MOST:
        return f"Most {line.name.lower()}"
    if line.award is Award.AT_LEAST:
        return (
            f"All four {line.name.lower()}"
            if line.need == len(line.cards)
            else f"{line.need} or more {line.name.lower()}"
        )
    return line.name


def choice_name(choice: RuleValue) -> str:
    if isinstance(choice, bool):
        return "On" if choice else "Off"
    return str(choice).replace("-", " ").capitalize()


def house_rules(rules: Rules) -> list[str]:
    """Those that are not at their default, the seating and the target aside."""
    changed = {name: value for name, value in rules.to_dict().items() if name not in ("game", "players", "target")}
    return [
        HOUSE_RULES[name].title + ("" if value is True else f": {choice_name(value).lower()}")
        for name, value in changed.items()
    ]


def rank_name(card: Card) -> str:
    return "Joker" if card.is_joker else card.index_text


def _sum(group: Group, value: int) -> str:
    return " + ".join(str(each) for _, each in group) + (f" = {value}" if len(group) > 1 else "")


def _object(name: str) -> str:
    return "you" + name[3:] if name == "You" or name.startswith("You & ") else name
