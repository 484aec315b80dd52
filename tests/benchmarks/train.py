"""The balance of the Night Train, as simulated players find it: `python -m tests.benchmarks.train [PART ...]`."""

import argparse
from collections import Counter
from dataclasses import dataclass, replace
from math import inf
from multiprocessing import Pool
from statistics import mean, median, quantiles

from game.play.charms.catalogue import all_charms
from game.play.train.ride import Ride, Stage
from game.play.train.timetable import timetable
from tests.benchmarks.train_charms import margins
from tests.benchmarks.train_players import DEVOTED, GRABBER, PLANNER, RANDOM

THINKING, ANSWER, COUNT, DINING_CAR, CORRIDOR = 6, 3, 2.5, 35, 10  # seconds
USUAL_TRUNK = "carpet-bag"


@dataclass(frozen=True)
class Table:
    boss: str  # the name of the rule, if it is a boss's
    high: bool
    won: bool
    deal: int
    moves: int  # with swaps
    takes: int
    built: int  # takes with a build in them

    @classmethod
    def of(cls, ride, sitting):
        boss, built = sitting.terms.rule.id * sitting.terms.boss, sum(bool(each.haul.builds) for each in sitting.counts)
        return cls(
            boss, ride.choice > 0, sitting.won, sitting.round.deal, len(sitting.actions), len(sitting.counts), built
        )


@dataclass(frozen=True)
class Run:
    won: bool
    carriage: int
    charms: tuple[str, ...]  # at the end
    best: int  # take
    tables: tuple[Table, ...]

    @property
    def minutes(self):
        play = sum(table.moves * (THINKING + ANSWER) + table.takes * COUNT for table in self.tables)
        return (play + len(self.tables) * (CORRIDOR + DINING_CAR) - DINING_CAR) / 60


def run(job):
    player, seed, ticket, trunk, unlocked = job
    pool = tuple(name for name, charm in all_charms().items() if unlocked or not charm.needs)
    ride, tables = player.journey(Ride.begin(seed, ticket, trunk, pool))
    return Run(
        ride.stage is Stage.WON, ride.carriage, ride.charms, ride.best.pay, tuple(Table.of(*each) for each in tables)
    )


class Benchmark:
    def __init__(self, seeds, mapping):
        self._seeds, self._map = seeds, mapping

    def players(self):
        """On the first ticket, with a new player's charms and with all of them."""
        planned = []
        for unlocked, pool in ((False, "starting charms"), (True, "all charms")):
            for player in (RANDOM, GRABBER, PLANNER):
                runs = self._runs(player, unlocked=unlocked)
                _print_row(f"{player.name}, {pool}", runs)
                if player is GRABBER:
                    _print_first_table(runs)
                if player is PLANNER:
                    _print_commonest(runs)
                    planned += runs
        _print_play(planned)

    def tickets(self):
        for ticket in range(2, len(timetable().tickets) + 1):
            _print_row(f"planner, ticket {ticket}", self._runs(PLANNER, ticket))

    def families(self):
        for player in DEVOTED:
            _print_row(f"devoted to {player.name}", self._runs(player))

    def gambles(self):
        """On a fifth of the seeds."""
        for title, caution in (("never", inf), ("when it looks safe", PLANNER.caution), ("always", 0)):
            _print_row(f"high {title}", self._runs(replace(PLANNER, caution=caution), every=5))

    def trunks(self):
        """On a tenth of the seeds."""
        for trunk in timetable().trunks:
            _print_row(f"planner, {trunk}", self._runs(PLANNER, trunk=trunk, every=10))

    def charms(self):
        found = list(margins(self._seeds[::3], self._map).items())
        print(f"{sum(low > 1 for _, (_, low) in found)} of {len(all_charms())} charms measurably raise a table's score")
        for title, some in (("weakest", found[:6]), ("strongest", found[-3:])):
            print(f"  {title}:", ", ".join(f"{name} ×{gain:.2f} (at least {low:.2f})" for name, (gain, low) in some))

    def _runs(self, player, ticket=1, trunk=USUAL_TRUNK, unlocked=True, every=1):
        return list(self._map(run, [(player, seed, ticket, trunk, unlocked) for seed in self._seeds[::every]]))


PARTS = ("players", "tickets", "families", "gambles", "trunks", "charms")


def main(argv=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--runs", type=int, default=200, help="how many seeds")
    parser.add_argument("--seed", type=int, default=0, help="the first; tune below 100000, and report above it")
    options = parser.parse_args(argv)
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {min(unknown)!r}")
    print(f"{'':26} runs    won  moves  a table  lost in each carriage")
    with Pool() as pool:
        benchmark = Benchmark(range(options.seed, options.seed + max(8, options.runs)), pool.imap)
        for part in options.parts or PARTS:
            getattr(benchmark, part)()


def _print_row(title, runs):
    moves, ends = [table.moves for table in _tables(runs)], Counter(run.carriage for run in runs if not run.won)
    by_carriage = "".join(f"{ends[place + 1]:4}" for place in range(len(timetable().carriages)))
    figures = f"{len(runs):4} {_share(run.won for run in runs):>6} {sum(moves) / len(runs):6.0f} {mean(moves):8.1f}"
    print(f"{title:26} {figures} {by_carriage}", flush=True)


def _print_first_table(runs):
    first = [run.tables[0] for run in runs]
    print(
        f"  first table: won {_share(each.won for each in first)}, median {median(each.moves for each in first)} moves"
    )


def _print_commonest(runs):
    winners = [run for run in runs if run.won]
    held = Counter(name for run in winners for name in run.charms).most_common(5)
    print("  held by most winners:", ", ".join(f"{name} {number / len(winners):.0%}" for name, number in held))


def _print_play(runs):
    tables, winners = _tables(runs), [run for run in runs if run.won]
    high = [table for table in tables if table.high]
    quiet = [table for table in tables if not table.high and not table.boss]
    deals = ", ".join(_share(min(table.deal, 3) == deal for table in tables) for deal in (1, 2, 3))
    print("The planner, over both:")
    if len(winners) > 1:
        print(f"  a winning run: {_spread(run.minutes for run in winners)} minutes (median, 10% to 90%)")
        print(f"  its best take: {_spread(run.best for run in winners)}")
    print(f"  tables that end in the first, second and a later deal: {deals}")
    print(f"  takes with a build: {sum(table.built for table in tables) / sum(table.takes for table in tables):.0%}")
    print(f"  quiet tables: {_losses(quiet)}; high tables: {_losses(high)}")
    for boss in timetable().bosses:
        print(f"  {boss.rule.id:20} {_losses([table for table in tables if table.boss == boss.rule.id])}")


def _tables(runs):
    return [table for run in runs for table in run.tables]


def _losses(tables):
    return f"lost {_share(not table.won for table in tables)} of {len(tables)}"


def _share(facts):
    return f"{mean(list(facts) or [0]):.1%}"


def _spread(numbers):
    low, *_, middle, _, _, _, high = quantiles(numbers, n=10)
    return f"{middle:,.0f} ({low:,.0f} to {high:,.0f})"


if __name__ == "__main__":
    main(None)
