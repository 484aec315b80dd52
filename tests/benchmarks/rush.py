"""Simulated players of human speed, for tuning Rush: `python -m tests.benchmarks.rush [RUNS]`."""

import argparse
import random
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean, median, quantiles

from game.engine.position import Kind
from game.play.rush import Run
from game.play.rush.events import Drew, HouseStopped
from game.play.rush.tuning import RULES, TICKS_A_SECOND


def looking(overlooks):
    """Makes the previewed move that leaves the table emptiest, and keeps a joker for a sweep or a tight spot."""

    def choose(run, dice):
        seen = [run.preview(card) for card in run.hand if dice.random() >= overlooks]
        offers = [offer for each in seen for offer in (each.take, each.build) if offer]
        thrifty = [offer for offer in offers if not offer.move.card.is_joker or offer.sweep or run.danger > 0.5]
        if offers:
            best = min(
                thrifty or offers, key=lambda each: (len(each.outcome.table), not each.raises_combo, -each.points)
            )
            return best.move.card, best.move.kind
        return min((card for card in run.hand if run.preview(card).trail), key=RULES.values), Kind.TRAIL

    return choose


def mashing(run, dice):
    """Plays any card: its best take if it has one, and otherwise a trail."""
    card = dice.choice(run.hand)
    return card, Kind.TAKE if run.preview(card).take else Kind.TRAIL


def hammering(run, _):
    """Presses Take on each card in turn, and trails only when all four have failed, so it never loses its combo."""
    failed = next((back for back, (_, text) in enumerate(reversed(run.inputs)) if text != "fumble"), None)
    if failed is None:
        return next(((card, Kind.TAKE) for card in run.hand if run.preview(card).take), (run.hand[0], Kind.TRAIL))
    return (run.hand[failed], Kind.TAKE) if failed < len(run.hand) else (run.hand[0], Kind.TRAIL)


@dataclass(frozen=True)
class Player:
    name: str
    seconds: float  # between presses, on average; each is from half as long to half as long again
    choose: Callable

    def play(self, seed):
        """The finished run, and everything that happened in it."""
        run, dice, events = Run(seed), random.Random(f"{self.name} {seed}"), []
        while not run.over:
            events += run.press(*self.choose(run, dice))
            for _ in range(round(self.seconds * dice.uniform(0.5, 1.5) * TICKS_A_SECOND)):
                events += run.tick()
        return run, events


SLOW = Player("slow", 3.5, looking(overlooks=0.2))
THINKER = Player("thinker", 2, looking(overlooks=0.05))
QUICK = Player("quick", 1.2, looking(overlooks=0.05))
MASHER = Player("masher", 0.25, mashing)
HAMMERER = Player("hammerer", 0.25, hammering)


def main(argv=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=60, help="for each player, on seeds from 0")
    runs = max(2, parser.parse_args(argv).runs)
    print("player    s/press   seconds (10%-90%)      score (10%-90%)       level  sweeps  jokers")
    for player in (SLOW, THINKER, QUICK, MASHER, HAMMERER):
        figures = [_figures(*player.play(seed)) for seed in range(runs)]
        seconds, scores, levels, sweeps, jokers = zip(*figures, strict=True)
        print(
            f"{player.name:9} {player.seconds:7} {_spread(seconds):>19} {_spread(scores):>26} {median(levels):6.0f}"
            f" {mean(sweeps):7.1f} {mean(jokers):7.1f}"
        )


def _figures(run, events):
    sweeps = sum(isinstance(event, HouseStopped) for event in events)
    jokers = sum(isinstance(event, Drew) and event.card.is_joker for event in events)
    return run.seconds, run.score, run.level, sweeps, jokers


def _spread(numbers):
    low, *_, high = quantiles(numbers, n=10)
    return f"{median(numbers):,.0f} ({low:,.0f}-{high:,.0f})"


if __name__ == "__main__":
    main(None)
