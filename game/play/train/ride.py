"""A run, from the platform to the last carriage or the last life. It is also what is saved."""

import math
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from game.ai.seeded_random import SeededRandom
from game.engine import EngineError, IllegalMoveError
from game.engine.cards import RANKS, Cards, cards_of
from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Charm, Kit
from game.play.train import tuning
from game.play.train.sitting import Sitting, SittingEvents, Terms, parse_action
from game.play.train.timetable import Boss, Ticket, timetable
from game.text import Message, counted

COUNTED = {  # by the name of a deed, the measure of a take that adds to it
    "builds": "builds",
    "sweeps": "sweeps",
    "spades": "spade",
    "long-sums": "long-sums",
    "pairs": "pairs",
    "prizes": "prize",
}

_MOST_KEPT = 10**18  # a save holds no larger number


class Stage(StrEnum):
    CORRIDOR = "corridor"
    TABLE = "table"
    DINING = "dining"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class BestTake:
    cards: Cards = ()  # the played one last
    chips: int = 0
    mult: int = 0

    @property
    def pay(self) -> int:
        return self.chips * self.mult


@dataclass(frozen=True)
class Goods:
    """A charm; or a mark, for the four cards of a rank."""

    id: str
    rank: str = ""
    sold: bool = False

    @property
    def charm(self) -> Charm:
        return (timetable().marks if self.rank else all_charms())[self.id]

    @property
    def cards(self) -> Cards:
        return cards_of(self.rank)


@dataclass(frozen=True)
class Ride:
    """Immutable. All chance comes from the seed and from how far it has come, so reloading changes nothing."""

    seed: int
    ticket: int  # from 1
    trunk: str
    pool: tuple[str, ...]  # the charms that were unlocked when it began
    day: str = ""  # of a daily run
    stage: Stage = Stage.CORRIDOR
    carriage: int = 1
    at_boss: bool = False
    tables: int = 0  # finished, won or lost
    lives: int = tuning.LIVES
    coins: int = 0
    charms: tuple[str, ...] = ()
    grown: dict[str, int] = field(default_factory=dict)
    marks: dict[str, str] = field(default_factory=dict)  # by rank
    choice: int = 0  # among `offers`
    actions: tuple[str, ...] = ()  # at the table in play
    shelf: tuple[Goods, ...] = ()
    restocks: int = 0  # in this visit to the dining car
    total: int = 0
    best: BestTake = field(default=BestTake())
    deeds: dict[str, int] = field(default_factory=dict)

    @classmethod
    def begin(cls, seed: int, ticket: int, trunk: str, pool: tuple[str, ...], day: str = "") -> "Ride":
        packed = timetable().trunks[trunk]
        return cls(seed, ticket, trunk, pool, day, coins=packed.coins, charms=(packed.charm,) * bool(packed.charm))

    @property
    def over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @property
    def conditions(self) -> Ticket:
        return timetable().tickets[self.ticket - 1]

    @cached_property
    def kit(self) -> Kit:
        marks = {str(card): timetable().marks[mark] for rank, mark in self.marks.items() for card in cards_of(rank)}
        return Kit(tuple(all_charms()[name] for name in self.charms), self.grown, None, marks)

    @cached_property
    def bosses(self) -> tuple[Boss, ...]:
        """By carriage. The last carriage has one of its own."""
        waiting, last = self._chance("bosses").shuffled(timetable().bosses), len(timetable().carriages)
        chosen: list[Boss] = []
        for carriage in range(1, last):
            chosen.append(next(boss for boss in waiting if boss.earliest <= carriage and boss not in chosen))
        return (*chosen, next(boss for boss in waiting if boss.earliest == last))

    def boss_terms(self, carriage: int) -> Terms:
        boss = self.bosses[carriage - 1]
        return Terms(boss.who, boss.rule, self._fare(carriage, tuning.BOSS_FARE * boss.fare), tuning.BOSS_COINS, True)

    @cached_property
    def tables_here(self) -> tuple[Terms, ...]:
        chance = self._chance(f"tables {self.carriage}")
        drawn = chance.shuffled(timetable().passengers), chance.shuffled(timetable().customs)
        each_table = zip(*drawn, tuning.TABLE_FARES, tuning.TABLE_COINS, strict=False)
        return tuple(Terms(who, rule, self._fare(self.carriage, fare), coins) for who, rule, fare, coins in each_table)

    @property
    def offers(self) -> tuple[Terms, ...]:
        return (self.boss_terms(self.carriage),) if self.at_boss else self.tables_here

    def choosing(self, offer: int) -> "Ride":
        return replace(self, stage=Stage.TABLE, choice=offer)

    def sit(self) -> tuple[Sitting, SittingEvents]:
        """The table as it stands, and its first deal if nothing has been played."""
        terms, swaps = self.offers[self.choice], tuning.SWAPS + self.conditions.swaps
        kit = replace(self.kit, rule=terms.rule)
        sitting, events = Sitting.start(terms, kit, f"{self.seed} {self.tables}", swaps, self.coins)
        for action in self.actions:
            sitting, events = sitting.act(parse_action(action))[0], []
        return sitting, events

    def keeping(self, sitting: Sitting) -> "Ride":
        """With the table as it now stands, and settled if it is over."""
        if not sitting.over:
            return replace(self, actions=tuple(map(str, sitting.actions)))
        settled = replace(
            self._tallying(sitting),
            actions=(),
            choice=0,
            tables=self.tables + 1,
            lives=self.lives - (not sitting.won),
            coins=sitting.coins + sum(winnings(sitting)),
            grown=dict(sitting.kit.grown),
        )
        return settled._moving_on(sitting.won)

    def giving_up(self) -> "Ride":
        """The takes at the table in play still count, unless it cannot be replayed."""
        ride = self
        with suppress(EngineError):
            ride = self._tallying(self.sit()[0]) if self.actions else self
        return replace(ride, stage=Stage.LOST, actions=(), shelf=())

    def price(self, goods: Goods) -> int:
        return goods.charm.price + self.conditions.dearer

    @property
    def restock_price(self) -> int:
        return tuning.RESTOCK_PRICE + self.conditions.dearer + self.restocks

    def buying(self, place: int) -> "Ride":
        """Raises `IllegalMoveError`, as do `restocking` and `selling`."""
        goods = self.shelf[place]
        if goods.sold:
            raise IllegalMoveError(Message("That has been sold"))
        if not goods.rank and len(self.charms) >= tuning.SLOTS:
            raise IllegalMoveError(Message("Your five slots are full. Sell a charm first."))
        paid = replace(
            self._paying(self.price(goods)),
            shelf=(*self.shelf[:place], replace(goods, sold=True), *self.shelf[place + 1 :]),
        )
        if goods.rank:
            return replace(paid, marks={**self.marks, goods.rank: goods.id})
        return replace(paid, charms=(*self.charms, goods.id))

    def selling(self, name: str) -> "Ride":
        if name not in self.charms:
            raise IllegalMoveError(Message("You do not have that charm"))
        return replace(
            self,
            coins=self.coins + all_charms()[name].resale,
            charms=tuple(each for each in self.charms if each != name),
            grown={each: count for each, count in self.grown.items() if each != name},
        )

    def restocking(self) -> "Ride":
        return replace(self._paying(self.restock_price), restocks=self.restocks + 1)._stocked()

    def leaving_dining_car(self) -> "Ride":
        return replace(self, stage=Stage.CORRIDOR, shelf=(), restocks=0)

    def _tallying(self, sitting: Sitting) -> "Ride":
        deeds, best = Counter(self.deeds), self.best
        for paid in sitting.counts:
            deeds.update({deed: paid.haul.measure(measure) for deed, measure in COUNTED.items()})
            if paid.pay > best.pay:
                best = BestTake(paid.haul.cards, paid.chips, min(paid.mult, _MOST_KEPT))
        return replace(self, total=min(self.total + sitting.score, _MOST_KEPT), best=best, deeds=dict(deeds))

    def _moving_on(self, won: bool) -> "Ride":
        """A lost table is left behind, but a boss has to be beaten."""
        if not self.lives:
            return replace(self, stage=Stage.LOST)
        if not (self.at_boss and won):
            return replace(self, stage=Stage.DINING, at_boss=True)._stocked()
        if self.carriage == len(timetable().carriages):
            return replace(self, stage=Stage.WON)
        return replace(self, stage=Stage.DINING, carriage=self.carriage + 1, at_boss=False)._stocked()

    def _stocked(self) -> "Ride":
        chance, had = self._chance(f"shelf {self.tables} {self.restocks}"), {each.id for each in self.shelf}
        # The whole catalogue is shuffled, so that a seed offers much the same whatever is unlocked.
        charms = [name for name in chance.shuffled(all_charms()) if name in self.pool and name not in self.charms]
        goods = [Goods(name) for name in charms if name not in had][: tuning.CHARMS_ON_SALE]
        rank = min(chance.shuffled(RANKS), key=self.marks.__contains__)
        return replace(self, shelf=(*goods, Goods(chance.pick(list(timetable().marks)), rank)))

    def _paying(self, price: int) -> "Ride":
        if price > self.coins:
            raise IllegalMoveError(counted("You need {n} more coin.", "You need {n} more coins.", price - self.coins))
        return replace(self, coins=self.coins - price)

    def _fare(self, carriage: int, share: float) -> int:
        """To two figures."""
        fare = timetable().carriages[carriage - 1].fare * share * math.prod([1 + self.conditions.steeper] * carriage)
        return round(round(fare), 2 - len(str(round(fare))))

    def _chance(self, purpose: str) -> SeededRandom:
        return SeededRandom(f"train {self.seed} {purpose}")


def winnings(sitting: Sitting) -> tuple[int, int]:
    """The coins for a finished table, and the tip for the cards that were not needed."""
    if not sitting.won:
        return tuning.CONSOLATION, 0
    return sitting.terms.coins, min(tuning.MOST_TIPS, sitting.cards_to_play // tuning.CARDS_A_TIP)
