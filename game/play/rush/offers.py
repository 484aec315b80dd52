"""What a move would be worth, and the best moves of a card."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from game.engine import Build, Card, Move, Outcome, Position, check, is_legal
from game.engine.advice import richest_take
from game.engine.listing import builds, takes
from game.engine.position import Kind, cards_in
from game.play.rush.tuning import CARD_POINTS, GROUP_POINTS, PRIZE_POINTS, RULES, SWEEP_POINTS, TOP_COMBO

_BUILDS_TRIED = 400  # a preview has to fit in a frame


@dataclass(frozen=True)
class PricedMove:
    """A legal move and what it does. Its points are `base`, doubled for a build, plus `sweep`, times `combo`."""

    move: Move
    outcome: Outcome
    combo: int  # before the move
    base: int = 0  # for cards, prizes and groups
    doubled: bool = False
    sweep: int = 0
    raises_combo: bool = False
    wasted: bool = False  # a trail while the hand holds a take

    @property
    def points(self) -> int:
        return (self.base * (2 if self.doubled else 1) + self.sweep) * self.combo

    @property
    def sweeps(self) -> bool:
        return bool(self.sweep)

    @property
    def combo_after(self) -> int:
        return 1 if self.wasted else min(self.combo + self.raises_combo, TOP_COMBO)


@dataclass(frozen=True)
class Preview:
    """A hand card's best move of each kind, where it has one."""

    take: PricedMove | None
    build: PricedMove | None
    trail: PricedMove | None


def offer(position: Position, move: Move, combo: int) -> PricedMove:
    """Raises `IllegalMoveError` unless the move is legal."""
    outcome = check(position, move)
    if move.kind is Kind.TRAIL:
        return PricedMove(move, outcome, combo, wasted=holds_a_take(position))
    if move.kind is Kind.BUILD:
        return PricedMove(move, outcome, combo, raises_combo=True)
    base = sum(map(_worth, (move.card, *move.targets))) + GROUP_POINTS * (len(outcome.groups) - 1)
    doubled = any(isinstance(thing, Build) for thing in outcome.things)
    has_sum = any(len(group) > 1 for group in outcome.groups)
    return PricedMove(move, outcome, combo, base, doubled, SWEEP_POINTS * outcome.sweep, doubled or has_sum)


def preview(position: Position, card: Card, price: Callable[[Move], PricedMove]) -> Preview:
    moves = best_take(position, card), biggest_build(position, card), trail_of(position, card)
    return Preview(*(price(move) if move else None for move in moves))


def best_take(position: Position, card: Card) -> Move | None:
    built = cards_in(position.builds)
    return richest_take(position, card, lambda each: _worth(each) * (2 if each in built else 1))


def biggest_build(position: Position, card: Card) -> Move | None:
    candidates = islice(builds(position, card), _BUILDS_TRIED)
    return max(candidates, key=lambda move: sum(map(_worth, move.targets)), default=None)


def trail_of(position: Position, card: Card) -> Move | None:
    return Move.trail(card) if is_legal(position, Move.trail(card)) else None


def holds_a_take(position: Position) -> bool:
    return any(next(takes(position, card), None) for card in position.hand)


def _worth(card: Card) -> int:
    return CARD_POINTS + PRIZE_POINTS * RULES.points(card)
