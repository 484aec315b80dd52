"""Simulated passengers for the Night Train. Each choice depends only on what a person would see at that moment."""

import random
from dataclasses import dataclass

from game.play.charms.charm import Family
from game.play.train import tuning
from game.play.train.ride import Stage
from tests.benchmarks.train_judgement import COIN, Judge
from tests.benchmarks.train_tactics import at_random, grabbing, planning

RESERVE = 5  # coins that must be left after a restock, to buy with


@dataclass(frozen=True)
class Player:
    """Chooses everything at random."""

    name: str

    def action(self, sitting):
        """A move or a swap."""
        return at_random(sitting, self._dice(sitting.seed, len(sitting.actions)))

    def offer(self, ride):
        """A place in `ride.offers`."""
        return self._dice(ride.seed, ride.tables, "offer").randrange(len(ride.offers))

    def shop(self, ride):
        """The ride after its purchases, still in the dining car."""
        dice = self._dice(ride.seed, ride.tables, "shop")
        while True:
            choices = [ride.buying(place) for place, goods in enumerate(ride.shelf) if _can_buy(ride, goods)]
            if len(ride.charms) == tuning.SLOTS:
                choices.append(ride.selling(dice.choice(ride.charms)))
            if ride.coins >= ride.restock_price:
                choices.append(ride.restocking())
            if not (chosen := dice.choice([*choices, None])):
                return ride
            ride = chosen

    def play(self, ride):
        """The finished ride."""
        return self.journey(ride)[0]

    def journey(self, ride):
        """The finished ride, and each table as it ended, with the ride that sat down to it."""
        tables = []
        while not ride.over:
            if ride.stage is Stage.DINING:
                ride = self.shop(ride).leaving_dining_car()
            if ride.stage is Stage.CORRIDOR:
                ride = ride.choosing(self.offer(ride))
            sitting, _ = ride.sit()
            while not sitting.over:
                sitting, _ = sitting.act(self.action(sitting))
            tables.append((ride, sitting))
            ride = ride.keeping(sitting)
        return ride, tables

    def _dice(self, *moment):
        return random.Random(f"{self.name} {moment}")


class Grabber(Player):
    """Takes whenever it can at the quiet table, and buys whatever it has the coins and the room for."""

    def action(self, sitting):
        return grabbing(sitting, self._dice(sitting.seed, len(sitting.actions)))

    def offer(self, ride):
        return 0

    def shop(self, ride):
        for place in self._dice(ride.seed, ride.tables, "shop").sample(range(len(ride.shelf)), len(ride.shelf)):
            if _can_buy(ride, ride.shelf[place]):
                ride = ride.buying(place)
        return ride


@dataclass(frozen=True)
class Planner(Player):
    """Looks two moves ahead, and buys what would add most to its takes."""

    devotion: Family | None = None  # it buys only these charms and general ones
    caution: float = 1.4  # how many times the high table's fare it must expect to make

    def action(self, sitting):
        return planning(sitting)

    def offer(self, ride):
        """The high table if it looks safe enough."""
        if len(ride.offers) == 1:
            return 0
        high = ride.offers[1]
        return int(self._judge(ride).score(ride, high.rule) >= high.fare * self.caution)

    def shop(self, ride):
        judge = self._judge(ride)
        while True:
            if better := self._best_purchase(ride, judge):
                ride = better
            elif ride.coins >= ride.restock_price + RESERVE:
                ride = ride.restocking()
            else:
                return ride

    def _best_purchase(self, ride, judge):
        """The ride after it, if any is worth its price. With no slot free, the charm least missed is sold."""
        roomy = ride
        if len(ride.charms) == tuning.SLOTS and ride.coins > 1:
            roomy = max(map(ride.selling, ride.charms), key=judge.worth)
        buyers = ((ride if goods.rank else roomy, place, goods) for place, goods in enumerate(ride.shelf))
        bought = [buyer.buying(place) for buyer, place, goods in buyers if self._wants(buyer, goods)]
        coin = COIN * min(1, RESERVE / max(1, ride.coins - RESERVE))  # the rich are less careful
        best = max([ride, *bought], key=lambda each: judge.worth(each) + coin * each.coins) if bought else ride
        return None if best is ride else best

    def _wants(self, ride, goods):
        return _can_buy(ride, goods) and (not self.devotion or goods.charm.family in (self.devotion, Family.GENERAL))

    def _judge(self, ride):
        return Judge(ride, self._dice(ride.seed), self.devotion)


def _can_buy(ride, goods):
    return not goods.sold and ride.price(goods) <= ride.coins and (goods.rank or len(ride.charms) < tuning.SLOTS)


RANDOM, GRABBER, PLANNER = Player("random"), Grabber("grabber"), Planner("planner")
DEVOTED = tuple(Planner(family.value, family) for family in Family if family is not Family.GENERAL)
