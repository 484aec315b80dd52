"""Simulated players of human speed, for tuning Rush: `python -m tests.benchmarks.rush [RUNS] [--from SEED]`."""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import median, quantiles

from game.engine.position import Kind
from game.play.charms.charm import Kit
from game.play.charms.count import count
from game.play.rush import CharmedRun
from game.play.rush.aim import aim
from game.play.rush.events import MoveMade
from game.play.rush.targets import Medal, medal_for
from game.play.rush.tuning import RATES, RULES, TICKS_A_SECOND

FRESH_SEEDS = 1000  # tune on those below this
_REMEMBERED = 12  # takes, by which a charm is judged


def reading(overlooks, order):
    """Makes the previewed move that comes first in this order, and keeps a joker for a sweep or a tight spot."""

    def choose(run, dice):
        offers = _offers(run, [card for card in run.hand if dice.random() >= overlooks])
        thrifty = [offer for offer in offers if not offer.move.card.is_joker or offer.sweeps or run.danger > 0.5]
        if offers:
            best = min(thrifty or offers, key=lambda offer: order(run, offer))
            return best.move.card, best.move.kind
        return min((card for card in run.hand if run.preview(card).trail), key=RULES.values), Kind.TRAIL

    return choose


def building(run, offer):
    """Takes a build, or else makes one. Once the table is more than half full, it does whatever empties it most."""
    left, combo = len(offer.outcome.table), (not offer.raises_combo, offer.move.kind is Kind.TAKE)
    return (combo, left, -offer.points) if run.danger < 0.5 else (left, combo, -offer.points)


def taking(_, offer):
    """Builds only when it has no take."""
    return offer.move.kind is not Kind.TAKE, len(offer.outcome.table), -offer.points


def mashing(run, dice):
    """Plays any card: its take if it has one, and otherwise a trail."""
    card = dice.choice(run.hand)
    return card, Kind.TAKE if run.preview(card).take else Kind.TRAIL


def hammering(*kinds):
    """Presses each of these on each card in turn, and trails only when all have failed."""

    def choose(run, dice):
        presses = [(card, kind) for kind in kinds for card in run.hand]
        if not run.started:  # when a fumble is free, and leaves no trace
            return clicking(run, dice)
        failed = next(back for back, (_, text) in enumerate(reversed(run.inputs)) if text != "fumble")
        return presses[failed] if failed < len(presses) else (dice.choice(run.hand), Kind.TRAIL)

    return choose


def clicking(run, dice):
    """Clicks any card, which plays whatever is lit."""
    card = dice.choice(run.hand)
    return card, aim(run, card).lit


def following(run, dice):
    """Runs the pointer along the hand, and clicks the first card that lights Take or Build."""
    lit = [(card, aim(run, card).lit) for card in run.hand]
    return next((each for each in lit if each[1] is not Kind.TRAIL), lit[0])


def pick_charm(run, events):
    """Whichever would have paid most on the last few takes. Gives what `choose` needs, or None to skip."""
    counts = (event.offer.count for event in events if isinstance(event, MoveMade))
    hauls, held = [each.haul for each in counts if each][-_REMEMBERED:], run.kit.charms

    def pay(choice):
        charms = (*(each for each in held if each not in choice), *choice[:1])
        kit, total = Kit(charms, run.kit.grown), 0
        for haul in hauls:
            counted = count(replace(haul, bends=kit.bends), kit, RATES)
            kit, total = replace(kit, grown=counted.grown), total + counted.pay
        return total

    swaps = [(new, old) for new in run.offered for old in held]
    return max([(), *swaps] if run.full else [(new,) for new in run.offered], key=pay) or None


@dataclass(frozen=True)
class Player:
    name: str
    seconds: float  # between presses, on average; each is from half as long to half as long again
    choose: Callable

    def play(self, seed, kind=CharmedRun):
        """The finished run, and everything that happened in it."""
        run, dice, events = kind(seed), random.Random(f"{self.name} {seed}"), []
        while not run.over:
            if getattr(run, "offered", ()):
                events += run.choose(*choice) if (choice := pick_charm(run, events)) else run.skip()
            events += run.press(*self.choose(run, dice))
            for _ in range(round(self.seconds * dice.uniform(0.5, 1.5) * TICKS_A_SECOND)):
                events += run.tick()
        return run, events


SLOW = Player("slow builder", 3.5, reading(0.2, building))
BUILDER = Player("builder", 2, reading(0.05, building))
QUICK = Player("quick builder", 1.2, reading(0.05, building))
SLOW_TAKER = Player("slow taker", 3.5, reading(0.2, taking))
TAKER = Player("taker", 2, reading(0.05, taking))
QUICK_TAKER = Player("quick taker", 1.2, reading(0.05, taking))
MASHER = Player("masher", 0.25, mashing)
HAMMERER = Player("hammerer", 0.25, hammering(Kind.TAKE))
BUILD_HAMMERER = Player("build hammerer", 0.25, hammering(Kind.BUILD, Kind.TAKE))
CLICKER = Player("clicker", 0.25, clicking)
FOLLOWER = Player("follower", 1.2, following)

RIVALS = ((SLOW_TAKER, SLOW), (TAKER, BUILDER), (QUICK_TAKER, QUICK))
SCRIPTS = (MASHER, HAMMERER, BUILD_HAMMERER, CLICKER, FOLLOWER)


def main(argv=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=60, help="for each player")
    parser.add_argument("--from", dest="first", type=int, default=FRESH_SEEDS, help="the first seed")
    given = parser.parse_args(argv)
    seeds, scores = range(given.first, given.first + max(2, given.runs)), {}
    print(f"{'player':15} s/press {'seconds':>15} {'score':>36} {'best combo':>12}  most  medals: none,", *Medal)
    for player in (*(builder for _, builder in RIVALS), *(taker for taker, _ in RIVALS), *SCRIPTS):
        runs = [player.play(seed)[0] for seed in seeds]
        scores[player], combos = [run.score for run in runs], [run.best_combo for run in runs]
        medals = Counter(map(medal_for, scores[player]))
        print(
            f"{player.name:15} {player.seconds:7} {_spread([run.seconds for run in runs]):>15}"
            f" {_spread(scores[player]):>36} {_spread(combos):>12} {max(combos):5} ",
            *(medals[medal] for medal in (None, *Medal)),
        )
    for taker, builder in RIVALS:
        print(f"{taker.name} / {builder.name}: {median(scores[taker]) / median(scores[builder]):.0%}")


def _offers(run, cards):
    return [offer for card in cards for offer in (run.preview(card).take, run.preview(card).build) if offer]


def _spread(numbers):
    """The median, and the 10th and 90th percentiles."""
    low, *_, high = quantiles(numbers, n=10, method="inclusive")
    return f"{median(numbers):,.0f} ({low:,.0f}-{high:,.0f})"


if __name__ == "__main__":
    main(None)
