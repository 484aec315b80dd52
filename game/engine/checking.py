"""Judging one move. This never lists moves, so it stays quick on a crowded table."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cards import Card, without
from game.engine.errors import IllegalMoveError
from game.engine.games import Values
from game.engine.groups import can_total, split
from game.engine.position import Build, Kind, Move, Position, Table, Thing, can_back, cards_in
from game.engine.rules import COURT_TAKES

Group = tuple[tuple[Thing, int], ...]
"""Things that belong together, each with what it counts as: 0 for a court that only pairs."""


@dataclass(frozen=True)
class Outcome:
    """What a legal move does."""

    table: Table
    things: Table = ()  # what was taken, or went into the build
    groups: tuple[Group, ...] = ()
    value: int = 0
    build: Build | None = None
    sweep: bool = False


def check(position: Position, move: Move) -> Outcome:
    """Raises `IllegalMoveError`, with a reason in a player's words, unless the move is legal."""
    if move.card not in position.hand:
        raise IllegalMoveError(f"{move.card.name} is not in your hand", "Not in your hand")
    if move.kind is Kind.TRAIL:
        return _trail(position, move.card)
    things, rest = _pick(position, move)
    if move.kind is Kind.TAKE:
        return _take(position, move.card, things, rest)
    if not position.rules.values(move.card):
        raise _no_value(move.card, "go in a build")
    if position.rules.game.owned_builds:
        return _build(position, move, things, rest)
    return _stack(position, move, things, rest)


def is_legal(position: Position, move: Move) -> bool:
    try:
        check(position, move)
    except IllegalMoveError:
        return False
    return True


def _pick(position: Position, move: Move) -> tuple[Table, Table]:
    """The things that a move names, and the rest of the table."""
    if not move.targets:
        verb = "take" if move.kind is Kind.TAKE else "build on"
        raise IllegalMoveError(f"Pick something on the table to {verb}", "Pick table cards")
    on_table, named = set(cards_in(position.table)), set(move.targets)
    for card in move.targets:
        if card not in on_table:
            raise IllegalMoveError(f"{card.name} is not on the table", "Not on the table")
    if len(named) < len(move.targets):
        raise IllegalMoveError("A card can be used only once", "A card is named twice")
    things: list[Thing] = []
    rest: list[Thing] = []
    for thing in position.table:
        cards = cards_in([thing])
        if isinstance(thing, Build) and 0 < len(named.intersection(cards)) < len(cards):
            raise IllegalMoveError(f"The build of {thing.value} stays whole: use all its cards", "Builds stay whole")
        (things if cards[0] in named else rest).append(thing)
    return tuple(things), tuple(rest)


def _trail(position: Position, card: Card) -> Outcome:
    if (owned := position.owned(position.table)) and not position.rules.owner_may_trail:
        raise IllegalMoveError(f"You cannot trail while you own the build of {owned[0].value}", "You own a build")
    _keep_backing(position, card, position.table)
    if position.rules.must_capture and _can_take(position, card):
        raise IllegalMoveError(f"{card.name} can take something, so it may not be trailed", "This card must take")
    return Outcome((*position.table, card))


def _can_take(position: Position, card: Card) -> bool:
    values = position.rules.hand_values(card)
    for value in values:
        totals = {0}
        for thing in position.table:
            counts = position.counts_as(thing, value)
            totals |= {total + each for total in totals for each in counts if total + each <= value}
        if value in totals:
            return True
    return not values and any(loose.rank == card.rank for loose in position.loose)


def _take(position: Position, card: Card, things: Table, rest: Table) -> Outcome:
    values = position.rules.hand_values(card)
    value, groups = _take_groups(position, values, things) if values else (0, _pairs(position, card, things))
    _keep_backing(position, card, rest)
    return Outcome(rest, things, groups, value, sweep=not rest)


def _pairs(position: Position, court: Card, things: Table) -> tuple[Group, ...]:
    if not all(isinstance(thing, Card) and thing.rank == court.rank for thing in things):
        raise IllegalMoveError(
            f"{court.name} has no value in this game, so it takes only another {court.rank}",
            f"Takes only another {court.rank}",
        )
    if len(things) not in COURT_TAKES[position.rules.courts]:
        number = position.rules.courts.replace("-", " ")
        raise IllegalMoveError(f"A court takes {number} of its rank, not {len(things)}", f"Takes only {number}")
    return tuple(((thing, 0),) for thing in things)


def _take_groups(position: Position, values: Values, things: Table) -> tuple[int, tuple[Group, ...]]:
    _need_values(position, things, "be part of a sum")
    for value in values:
        if groups := _grouped(things, [position.counts_as(thing, value) for thing in things], value):
            return value, groups
    for build in things:
        if isinstance(build, Build) and not any(position.counts_as(build, value) for value in values):
            kind = "multiple build" if build.multiple else "build"
            raise IllegalMoveError(
                f"A {kind} is not part of a sum: this one is taken only by a card worth {build.value}",
                f"That build needs {_a(build.value)}",
            )
    raise _no_groups([position.counts_as(thing, values[-1]) for thing in things], values)


def _build(position: Position, move: Move, things: Table, rest: Table) -> Outcome:
    rules, card, value = position.rules, move.card, move.value
    _need_values(position, things, "go in a build")
    _within_reach(position, value)
    builds = [thing for thing in things if isinstance(thing, Build)]
    groups: list[Group] = [((build, value),) for build in builds if build.value == value]
    loose = [thing for thing in things if isinstance(thing, Card)]
    if raised := [build for build in builds if build.value != value]:
        groups.append(_raise(position, move, raised))
    else:
        loose.append(card)
    options = [rules.values(each) for each in loose]
    loose_groups = _grouped(loose, options, value)
    if loose_groups is None:
        raise _no_groups(options, (value,))
    groups += loose_groups
    if not can_back(rules, without(position.hand, card), [value]):
        raise IllegalMoveError(f"You need another {value} in your hand to build {value}", f"Needs another {value}")
    if not rules.twin_builds and any(isinstance(thing, Build) and thing.value == value for thing in rest):
        raise IllegalMoveError(
            f"There is already a build of {value}, and twin builds are off: join it instead", f"Join the other {value}"
        )
    cards = without(cards_in(thing for group in groups for thing, _ in group), card)
    multiple = len(groups) > 1 or any(build.multiple for build in builds)
    build = Build(value, (*cards, card), multiple, position.seat)
    _keep_backing(position, card, (*rest, build))
    return Outcome((*rest, build), things, tuple(groups), value, build)


def _raise(position: Position, move: Move, raised: list[Build]) -> Group:
    build = raised[0]
    if fixed := next((each for each in raised if each.multiple), None):
        raise IllegalMoveError(f"A multiple build never changes value: it stays {fixed.value}", "Its value is fixed")
    if len(raised) > 1:
        raise IllegalMoveError("Only one build can be raised at a time", "Raise one build only")
    if build.owner == position.seat and not position.rules.raise_own:
        raise IllegalMoveError("By the house rules you may not raise your own build", "Not your own build")
    if move.value - build.value not in position.rules.values(move.card):
        raise IllegalMoveError(
            f"Only the played card raises a build, and {move.card.name} on {build.value} does not make {move.value}",
            "Only your card raises",
        )
    return (build, build.value), (move.card, move.value - build.value)


def _stack(position: Position, move: Move, things: Table, rest: Table) -> Outcome:
    if len(things) > 1:
        raise IllegalMoveError("In this game a card goes on just one card or one build", "Pick just one")
    _within_reach(position, move.value)
    stacked = (things[0], move.card)
    options = [position.counts_as(thing, move.value) for thing in stacked]
    if not can_total(options, move.value):
        raise IllegalMoveError(f"Those do not add up to {move.value}", f"Does not make {move.value}")
    under = next(each for each in options[0] if move.value - each in options[1])
    build = Build(move.value, cards_in(stacked))
    return Outcome((*rest, build), things, (((things[0], under), (move.card, move.value - under)),), move.value, build)


def _grouped(things: Sequence[Thing], options: Sequence[Values], value: int) -> tuple[Group, ...] | None:
    found = split(options, value)
    if found is None:
        return None
    return tuple(tuple((things[place], each) for place, each in sorted(group)) for group in sorted(found, key=min))


def _keep_backing(position: Position, card: Card, table: Table) -> None:
    values = sorted({build.value for build in position.owned(table)})
    hand = without(position.hand, card)
    for value in values:
        if not can_back(position.rules, hand, [value]):
            raise IllegalMoveError(
                f"You must keep {card.name} to take your build of {value}", f"Keep it for your {value}"
            )
    if not can_back(position.rules, hand, values):
        listed = " and ".join(map(str, values))
        raise IllegalMoveError(f"Builds of {listed} each need a card of their own in your hand", "One card, two builds")


def _within_reach(position: Position, value: int) -> None:
    highest = position.rules.highest_value
    if not 0 < value <= highest:
        raise IllegalMoveError(f"No card could take {value}: builds go up to {highest}", f"Builds go up to {highest}")


def _need_values(position: Position, things: Table, doing: str) -> None:
    for thing in things:
        if isinstance(thing, Card) and not position.rules.values(thing):
            raise _no_value(thing, doing)


def _no_value(court: Card, doing: str) -> IllegalMoveError:
    return IllegalMoveError(f"{court.name} has no value in this game, so it cannot {doing}", "Courts have no value")


def _no_groups(options: Sequence[Values], values: Values) -> IllegalMoveError:
    if len(values) > 2:
        return IllegalMoveError("Those cards do not fall into groups of any one value", "No one value fits")
    goal = " or ".join(map(str, values))
    total = sum(each[0] for each in options if each)
    if total < 2 * values[-1] and total not in values and all(len(each) == 1 for each in options):
        return IllegalMoveError(f"That makes {total}, not {goal}", f"Makes {total}, not {goal}")
    return IllegalMoveError(f"Those cards do not fall into groups of {goal}", f"Not groups of {goal}")


def _a(value: int) -> str:
    return f"an {value}" if value in (8, 11) else f"a {value}"
