"""Judging one move, quickly even on a crowded table."""

from game.engine.cards import Card
from game.engine.errors import IllegalMoveError
from game.engine.moves import Outcome
from game.engine.position import Build, Kind, Move, Position, Table, Thing, cards_in
from game.text import Message


def check(position: Position, move: Move) -> Outcome:
    """Raises `IllegalMoveError`, with a reason in a player's words, unless the move is legal."""
    game, card = position.rules.game, move.card
    require_in_hand(position, card)
    if move.kind is Kind.TRAIL:
        if refusal := trail_refusal(position, card):
            raise refusal
        return Outcome((*position.table, card))
    things, rest = _pick(position, move)
    if move.kind is Kind.BUILD:
        build, groups = game.building.check(position, card, things, move.value)
        return Outcome((*rest, build), things, groups, move.value, build)
    value, groups = game.taking.check(position, card, things)
    if refusal := position.backing_refusal(card, position.owed(things)):
        raise refusal
    return Outcome(rest, things, groups, value, sweep=position.may_sweep and not rest)


def is_legal(position: Position, move: Move) -> bool:
    try:
        check(position, move)
    except IllegalMoveError:
        return False
    return True


def require_in_hand(position: Position, card: Card) -> None:
    if card not in position.hand:
        name = position.rules.card_name(card)
        raise IllegalMoveError(Message("{card} is not in your hand", card=name), Message("Not in your hand"))


def trail_refusal(position: Position, card: Card) -> IllegalMoveError | None:
    game = position.rules.game
    return game.building.trail_refusal(position, card) or game.taking.trail_refusal(position, card)


def _pick(position: Position, move: Move) -> tuple[Table, Table]:
    """The things that a move names, and the rest of the table."""
    if not move.targets:
        take, build = Message("Pick something on the table to take"), Message("Pick something on the table to build on")
        raise IllegalMoveError(take if move.kind is Kind.TAKE else build, Message("Pick table cards"))
    on_table, named = set(cards_in(position.table)), set(move.targets)
    for card in move.targets:
        if card not in on_table:
            name = position.rules.card_name(card)
            raise IllegalMoveError(Message("{card} is not on the table", card=name), Message("Not on the table"))
    if len(named) < len(move.targets):
        raise IllegalMoveError(Message("A card can be used only once"), Message("A card is named twice"))
    things: list[Thing] = []
    rest: list[Thing] = []
    for thing in position.table:
        cards = cards_in([thing])
        if isinstance(thing, Build) and 0 < len(named.intersection(cards)) < len(cards):
            reason = Message("The build of {value} stays whole: use all its cards", value=thing.value)
            raise IllegalMoveError(reason, Message("Builds stay whole"))
        (things if cards[0] in named else rest).append(thing)
    return tuple(things), tuple(rest)
