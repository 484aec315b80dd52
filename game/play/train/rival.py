"""The player across a table on the train. They are shown their own hand and the table, and nothing else."""

from dataclasses import replace
from enum import StrEnum
from itertools import islice

from game.ai.seeded_random import SeededRandom
from game.engine import Build, Card, Move, Position, is_legal
from game.engine.advice import richest_take
from game.engine.listing import builds
from game.engine.position import Thing, cards_in
from game.play.charms.bends import PLAYER, Bends
from game.play.train.tuning import RATES

_BUILDS_TRIED = 60  # for each card
_DOZES = 0.35  # the share of turns


class Temper(StrEnum):
    DOZY = "dozy"  # sometimes overlooks a take
    GRABBER = "grabber"  # takes whenever they can
    BUILDER = "builder"  # would rather build than take a little


def rival_move(position: Position, temper: Temper, bends: Bends, chance: SeededRandom) -> Move:
    """Their richest take or raise of the player's build; failing that, their poorest card."""

    def worth(move: Move) -> int:
        return sum(RATES.chips(card, bends) for card in move.targets)

    def without(*hidden: Thing) -> Position:
        return replace(position, table=tuple(thing for thing in position.table if thing not in hidden))

    players = [build for build in position.builds if build.owner == PLAYER]
    guarded = [thing for thing in position.table if bends.guarded_prizes and _has_prize(thing, position.seat, bends)]
    for_takes = without(*guarded, *players * bends.no_stealing)
    for_builds = without(*guarded, *players * (bends.no_raising or bends.no_stealing))
    takes = (richest_take(for_takes, card, lambda each: RATES.chips(each, bends)) for card in position.hand)
    take = max(filter(None, takes), key=worth, default=None)
    made = [move for card in position.hand for move in islice(builds(for_builds, card), _BUILDS_TRIED)]
    raising = [move for move in made if not set(move.targets).isdisjoint(cards_in(players))]
    build = max(made if temper is Temper.BUILDER else raising, key=worth, default=None)
    trails = [move for move in map(Move.trail, position.hand) if is_legal(position, move)]
    trail = min(trails, key=lambda move: RATES.chips(move.card, bends), default=None)
    if temper is Temper.DOZY and trail and chance.random() < _DOZES:
        return trail
    if take and build and worth(build) >= worth(take):
        return build
    move = take or build or trail
    assert move, "a card that may not be trailed can take its own build"
    return move


def _has_prize(thing: Card | Build, seat: int, bends: Bends) -> bool:
    return not (isinstance(thing, Build) and thing.owner == seat) and any(map(bends.is_prize, cards_in([thing])))
