"""How Scramble treats simulated players: python -m tests.benchmarks.scramble [--bouts N] [--seed FIRST] [PART ...]"""

import argparse
import math
import random
import time
from collections import Counter
from functools import partial
from statistics import mean

from game.engine import Kind
from game.play import seating
from game.play.scramble import tuning
from game.play.scramble.bout import Bout, SeatPress
from game.play.scramble.computers import TEMPOS, Scrambler, Tempo, wary
from game.play.scramble.sight import CardKey
from game.play.scramble.simulation import play_bout, play_out
from game.text import verbatim
from tests.scenes.scrambling import lay

FIRST_SEED = 1_000_000  # the numbers were tuned on seeds below 10,000


class Masher:
    """Four presses a second, on any of the `keys` of the screen as it was a reaction time ago."""

    def __init__(self, keys, bout, seat):
        self._keys, self._bout, self._seat = keys, bout, seat
        self._dice = random.Random(f"masher {bout.seed} {seat}")
        self._phase = self._dice.randrange(15)

    def tick(self):
        if self._bout.ticks % 15 == self._phase and (keys := self._keys(self._bout.seen(self._seat))):
            return SeatPress(self._seat, self._dice.choice(keys))
        return None


def _card_keys(_):
    return [CardKey(place) for place in range(4)]


def _all_keys(_):
    return [CardKey(place, build) for place in range(4) for build in (False, True)]


def _lit_keys(sight):
    """Every card that is not dimmed."""
    return [key for key, offer in sight.offers().items() if not key.build and not offer.wasted]


def _brightest_keys(sight):
    """The takes if there are any, and otherwise whatever is lit."""
    lit = _lit_keys(sight)
    return [key for key in lit if sight.offer(key).move.kind is Kind.TAKE] or lit


def at(tempo):
    return partial(Scrambler, tempo=tempo)


def never_building(sight):
    """As `wary`, with every build that can be avoided left out."""
    offers = {key: offer for key, offer in sight.offers().items() if not offer.wasted}
    return max(offers, key=lambda key: (offers[key].points, offers[key].move.kind is Kind.TRAIL), default=None)


THINKER = at(Tempo(verbatim("thinker"), 0, 2.0, 0.8, wary))
TAKER = at(Tempo(verbatim("taker"), 0, 2.0, 0.8, never_building))
MASHERS = {
    "the four card keys at random": partial(Masher, _card_keys),
    "all eight keys at random": partial(Masher, _all_keys),
    "lit keys only": partial(Masher, _lit_keys),
    "lit keys, takes first": partial(Masher, _brightest_keys),
}


def bout_of(players, seed, handicaps=None):
    bout = Bout(seed, handicaps or [1] * len(players))
    return play_bout(bout, [player(bout, seat) for seat, player in enumerate(players)])


def wins(player, rival, seeds, handicap=1):
    """They change seats at each seed."""
    ways = [([player, rival], [handicap, 1]), ([rival, player], [1, handicap])]
    return sum(bout_of(ways[seed % 2][0], seed, ways[seed % 2][1]).winner == seed % 2 for seed in seeds)


def race(seats, seed):
    """Everybody presses for the same take in one tick. Returns who got it."""
    bout = lay(Bout(seed, [1] * seats), "KC QS 5D 3H", *("8S", "8D", "8C", "8H")[:seats])
    return bout.tick(SeatPress(seat, CardKey(0)) for seat in range(seats))[0].seat


def share(count, total):
    """With Wilson's 95% interval."""
    part, spread = count / total, 1.96**2 / total
    middle = (part + spread / 2) / (1 + spread)
    reach = math.sqrt(spread * (part * (1 - part) + spread / 4)) / (1 + spread)
    return f"{part:.1%} ({100 * max(0, middle - reach):.1f}-{100 * (middle + reach):.1f})"


def mashers(seeds):
    for name, masher in MASHERS.items():
        yield f"the thinker beats {name}: {share(wins(THINKER, masher, seeds), len(seeds))}"


def builds(seeds):
    for count in (2, 4):
        tables = ([THINKER if seat == seed % count else TAKER for seat in range(count)] for seed in seeds)
        won = sum(bout_of(players, seed).winner == seed % count for players, seed in zip(tables, seeds, strict=True))
        yield f"the thinker beats {count - 1} as quick who avoid building: {share(won, len(seeds))}"


def seats(seeds):
    for count in (2, 3, 4):
        results = [bout_of([THINKER] * count, seed) for seed in seeds]
        won, figures = Counter(each.winner for each in results), [one for each in results for one in each.figures]
        yield f"{count} thinkers, wins by seat: " + ", ".join(share(won[seat], len(seeds)) for seat in range(count))
        names = ("score", "builds", "steals", "sweeps")
        yield "    each, a bout: " + ", ".join(
            f"{name} {mean(getattr(one, name) for one in figures):.1f}" for name in names
        )


def ties(seeds):
    for count in (2, 3, 4):
        won = Counter(race(count, seed) for seed in range(seeds.start, seeds.start + 40 * len(seeds)))
        races = won.total()
        yield f"{races} races of {count} in one tick: " + ", ".join(share(won[seat], races) for seat in range(count))


def speeds(seeds):
    for slower, quicker in ((0, 1), (1, 2), (0, 2)):
        won = wins(at(TEMPOS[quicker]), at(TEMPOS[slower]), seeds)
        yield f"{TEMPOS[quicker].name} beats {TEMPOS[slower].name}: {share(won, len(seeds))}"


def handicaps(seeds):
    """The slow player never wastes a card, so a handicap changes only the score, and one bout serves for them all."""
    for quick in TEMPOS[1:]:
        scores = [[each.score for each in bout_of([at(TEMPOS[0]), at(quick)], seed).figures] for seed in seeds]
        won = {times: sum(slow * times > other for slow, other in scores) for times in tuning.HANDICAPS}
        yield f"Gentle beats {quick.name}: " + ", ".join(f"x{times} {share(won[times], len(seeds))}" for times in won)


def cost(seeds):
    for count in (2, 4):
        start = time.process_time()
        for seed in seeds[:10]:
            play_out([seating.computer(5)] * count, seed)
        yield f"play_out for {count} at Lightning: {(time.process_time() - start) / len(seeds[:10]):.2f} s of CPU"


PARTS = {part.__name__: part for part in (mashers, builds, seats, ties, speeds, handicaps, cost)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--bouts", type=int, default=120)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    for name in given.parts:
        for line in PARTS[name](range(given.seed, given.seed + given.bouts)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
