"""How the planner judges goods and tables: by what they would pay on takes that it remembers from practice."""

import math
import random
from dataclasses import replace
from functools import cache
from statistics import mean

from game.play.charms.bends import Bends
from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Charm, Family, Kit
from game.play.charms.count import count
from game.play.train import tuning
from game.play.train.sitting import Sitting, Terms
from game.play.train.timetable import timetable
from game.text import BLANK
from tests.benchmarks.train_tactics import planning

PRACTICE_TABLES = 16  # for each family
REMEMBERED = 6  # takes, for each slot
TAKES_A_TABLE = 5
KEPT_SWAPS = tuning.SWAPS + 2  # with the one charm that pays for them
TABLES_AHEAD = 3  # at most, for which growth is allowed
COIN = 0.03  # the share of its pay that the planner would give for a coin
NO_RULE = Charm("", BLANK, BLANK)

PRACTISED_WITH = {
    Family.BUILDS: ("trowel", "brick", "keystone"),
    Family.SWEEPS: ("broom", "whistle", "dustpan"),
    Family.SUIT: ("coal-shovel", "inkwell", "mask"),
    Family.SUMS: ("abacus", "slide-rule", "thimble"),
    Family.PAIRS: ("cufflinks", "gloves", "lovebirds"),
    Family.PRIZES: ("rosette", "trophy", "piggy-bank"),
    Family.GENERAL: ("teacup", "hamper"),
}

# What a bent rule does to a table's score, which no single take shows. These are rules of thumb.
KNACKS = {
    "plumb-line": 1.05,
    "strongbox": 1.2,
    "ladder": 1.05,
    "duster": 0.95,
    "paper-crown": 1.5,
    "horseshoe": 1.1,
    "cake-stand": 1.4,
    "telescope": 1.05,
    "wings": 1.15,
    "mirror": 1.05,
    "jack-in-the-box": 1.25,
    "velvet-rope": 1.1,
    "fan": 1.35,
    "pocket-watch": 1.35,
    "white-rabbit": 0.9,
    "monocle": 1.1,
    "nightcap": 1.1,
}


def played_out(kit, seed, coins=5):
    """A table with no fare, which the planner plays to the last card."""
    terms = Terms(random.Random(seed).choice(timetable().passengers), NO_RULE, 10**12, 0)
    sitting, _ = Sitting.start(terms, kit, seed, tuning.SWAPS, coins)
    while not sitting.over:
        sitting, _ = sitting.act(planning(sitting))
    return sitting


@cache
def practice(family):
    kit = Kit(tuple(all_charms()[name] for name in PRACTISED_WITH[family]))
    return [paid.haul for table in range(PRACTICE_TABLES) for paid in played_out(kit, f"practice {table}").counts]


class Judge:
    """Remembers takes in the style of the charms held, or of the family that it is devoted to."""

    def __init__(self, ride, dice, devotion=None):
        families = [charm.family for charm in ride.kit.charms] + [Family.GENERAL] * tuning.SLOTS
        styles = [devotion or family for family in families[: tuning.SLOTS]]
        self._hauls = [haul for style in styles for haul in dice.sample(practice(style), REMEMBERED)]
        self._tables_left = 2 * (len(timetable().carriages) - ride.carriage) + (not ride.at_boss)
        self._seen, self._worths = {}, {}

    def score(self, ride, rule):
        """What it expects to make at a table with this rule."""
        return self._table(replace(ride.kit, rule=rule))[0]

    def worth(self, ride):
        """Of its charms and marks over the next few tables, as a logarithm."""
        key = frozenset(ride.charms), frozenset(ride.marks.items())
        if key not in self._worths:
            takes = TAKES_A_TABLE * min(TABLES_AHEAD, self._tables_left / 2 + 0.5)
            grown = {
                charm.id: ride.grown.get(charm.id, 0)
                + round(takes * mean(haul.measure(charm.growing.grows) for haul in self._hauls))
                for charm in ride.kit.charms
                if charm.growing
            }
            score, coins = self._table(replace(ride.kit, grown=grown))
            self._worths[key] = math.log(score) + COIN * coins * min(2, self._tables_left / 4)
        return self._worths[key]

    def _table(self, kit):
        """The score and the coins."""
        view = Bends(spared=kit.bends.spared, spades=kit.bends.spades, prizes=kit.bends.prizes)
        marks = frozenset(kit.marks if "gramophone" in (charm.id for charm in kit.charms) else ())
        if (view, marks) not in self._seen:
            self._seen[view, marks] = [replace(haul, bends=view, marks=marks, swaps=KEPT_SWAPS) for haul in self._hauls]
        counts = [count(haul, kit, tuning.RATES) for haul in self._seen[view, marks]]
        share, knack = TAKES_A_TABLE / len(counts), math.prod(KNACKS.get(charm.id, 1) for charm in kit.charms)
        return share * knack * sum(each.pay for each in counts), share * sum(each.coins for each in counts)
