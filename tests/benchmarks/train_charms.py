"""What each charm is worth: the planner plays the same tables with it and without it, beside three of a family."""

import math
import random
from collections import defaultdict
from statistics import mean, stdev

from game.engine.cards import RANKS, cards_of
from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Family, Kit
from game.play.train.timetable import timetable
from tests.benchmarks.train_judgement import played_out, practice

WAYS = tuple(family for family in Family if family is not Family.GENERAL)
COMPANIONS, GENERALS_TRIED, MARKED_RANKS = 3, 3, 4
TAKES_GROWN = 20  # about four tables


def margins(seeds, mapping=map):
    """By charm, weakest first: what it multiplies a table's score by, and the low end of that figure's 95% interval."""
    gains = defaultdict(list)
    for trial in mapping(_trial, [(family, seed) for seed in seeds for family in WAYS]):
        for name, gain in trial.items():
            gains[name].append(gain)
    found = {
        name: (math.exp(mean(each)), math.exp(mean(each) - 2 * stdev(each) / math.sqrt(len(each))))
        for name, each in gains.items()
        if len(each) > 1
    }
    return dict(sorted(found.items(), key=lambda item: item[1]))


def _trial(job):
    """The logarithm of the gain from each charm that is tried at one table."""
    family, seed = job
    dice = random.Random(f"{family} {seed}")
    kin, general = ([each for each in all_charms().values() if each.family is one] for one in (family, Family.GENERAL))
    dice.shuffle(kin)
    held, tried = kin[:COMPANIONS], kin[COMPANIONS:] + dice.sample(general, GENERALS_TRIED)
    ranks = {rank: dice.choice(list(timetable().marks.values())) for rank in dice.sample(RANKS, MARKED_RANKS)}
    marks = {card: mark for rank, mark in ranks.items() for card in cards_of(rank)}
    remembered = dice.sample(practice(family), TAKES_GROWN)

    def score(*charms):
        growing = (charm for charm in charms if charm.growing)
        grown = {charm.id: sum(haul.measure(charm.growing.grows) for haul in remembered) for charm in growing}
        return math.log(played_out(Kit(charms, grown, None, marks), f"{family} {seed}").score + 1)

    without = score(*held)
    return {charm.id: score(*held, charm) - without for charm in tried}
