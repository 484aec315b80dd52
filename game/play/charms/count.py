"""What a take pays, step by step. The preview, the count on the screen and the score all come from here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.engine import Card, Position
from game.engine.parts.grouping import grouped
from game.play.charms.bends import Bends
from game.play.charms.charm import Charm, Effect, Kit
from game.play.charms.haul import CARD_KINDS, Haul


@dataclass(frozen=True)
class Rates:
    """What a take pays with no charm."""

    card_chips: int
    prize_chips: int  # more for a prize; twice that for 10♦
    table_card_mult: int
    build_mult: int
    sweep_times: float

    def chips(self, card: Card, bends: Bends) -> int:
        return self.card_chips + self.prize_chips * bends.is_prize(card) * (2 if card == "TD" else 1)


class Cause(Enum):
    CARD = auto()
    BUILD = auto()
    SWEEP = auto()


class CountStep(NamedTuple):
    cause: Cause | Charm
    card: Card | None  # that it is about
    chips: int
    mult: int
    times: float
    coins: int
    chips_now: int
    mult_now: int


@dataclass(frozen=True)
class Count:
    haul: Haul
    steps: tuple[CountStep, ...]
    chips: int
    mult: int
    grown: Mapping[str, int]  # the kit's, after this take

    @property
    def pay(self) -> int:
        return self.chips * self.mult

    @property
    def coins(self) -> int:
        return sum(step.coins for step in self.steps)


def count(haul: Haul, kit: Kit, rates: Rates) -> Count:
    """Cards first, then builds, then the charms that add. Whatever multiplies comes last, so no order is better."""
    till = _Till(haul, kit)
    for card in haul.cards:
        till.count_card(card, rates.chips(card, haul.bends), rates.table_card_mult * (card != haul.card))
    for build in haul.builds:
        till.give(Cause.BUILD, build.cards[-1], mult=rates.build_mult)
    for charm, effect in kit.on_takes:
        till.act(charm, effect)
    if haul.sweep:
        till.multiply(Cause.SWEEP, None, rates.sweep_times)
    for later in till.multiplying:
        till.multiply(*later)
    return Count(haul, tuple(till.steps), till.chips, till.mult, till.grown)


def best_count(position: Position, haul: Haul, kit: Kit, rates: Rates) -> Count:
    """A card with several values may take the same things in several ways. It counts as the one that pays best."""
    outcome, readings = haul.outcome, [haul]
    for value in (each for each in position.hand_values(haul.card) if each != outcome.value):
        if groups := grouped(outcome.things, [position.counts_as(thing, value) for thing in outcome.things], value):
            readings.append(replace(haul, outcome=replace(outcome, value=value, groups=groups)))
    return max((count(each, kit, rates) for each in reversed(readings)), key=lambda each: each.pay)


class _Till:
    def __init__(self, haul: Haul, kit: Kit) -> None:
        self.chips = self.mult = 0
        self.steps: list[CountStep] = []
        self.multiplying: list[tuple[Charm, Card | None, float]] = []
        self.grown = dict(kit.grown)
        self._haul, self._kit = haul, kit
        self._exact: tuple[int, int] | None = None  # the multiplier as a fraction, once it has been multiplied

    def count_card(self, card: Card, chips: int, mult: int) -> None:
        acting = [each for each in self._kit.on_cards if CARD_KINDS[each[1].each](self._haul, card)]
        if mark := self._kit.marks.get(card):
            acting[:0] = [(mark, effect) for effect in mark.effects]
        if voiding := next((charm for charm, effect in acting if effect.void), None):
            self.steps.append(CountStep(voiding, card, 0, 0, 1, 0, self.chips, self.mult))
            return
        causes: list[Cause | Charm] = [Cause.CARD, *(charm for charm, effect in acting if effect.again)]
        for cause in causes:
            self.give(cause, card, chips, mult)
            for charm, effect in acting:
                self.act(charm, effect, card)

    def act(self, charm: Charm, effect: Effect, card: Card | None = None) -> None:
        measure = self._haul.measure
        if effect.when:
            found = measure(effect.when)
            if found < effect.least or (effect.most is not None and found > effect.most):
                return
        number = measure(effect.per) if effect.per else 1
        if effect.grows:
            number = self.grown[charm.id] = self.grown.get(charm.id, 0) + measure(effect.grows)
        self.give(charm, card, effect.chips * number, effect.mult * number, effect.coins * number)
        if (times := effect.times_for(number)) != 1:
            self.multiplying.append((charm, card, times))

    def give(self, cause: Cause | Charm, card: Card | None, chips: int = 0, mult: int = 0, coins: int = 0) -> None:
        if chips or mult or coins:
            self.chips, self.mult = self.chips + chips, self.mult + mult
            self.steps.append(CountStep(cause, card, chips, mult, 1, coins, self.chips, self.mult))

    def multiply(self, cause: Cause | Charm, card: Card | None, times: float) -> None:
        """The multiplier is always shown rounded up, but the next one acts on it as it truly is."""
        above, below = self._exact or (self.mult, 1)
        self._exact = above, below = above * round(times * 100), below * 100
        self.mult = -(-above // below)
        self.steps.append(CountStep(cause, card, 0, 0, times, 0, self.chips, self.mult))
