"""How long the review takes to analyse a round, against a target of 15 s: `python -m tests.benchmarks.review`."""

import argparse
import time
from statistics import median

from game.ai import choose
from game.engine import Rules, shuffled
from game.engine.games import GAMES
from game.host.jobs import InlineThinker
from game.play import seating
from game.play.profiles import Profile
from game.play.record import Record, RoundRecord
from game.play.review import Analysis, Replay

TARGET = 15  # seconds
TABLES = {**{game: Rules.of(game) for game in GAMES}, "classic for 4": Rules.of("classic", players=4)}


def seconds_for(rules, seed):
    """Processor time for all of seat 0's moves. Novice plays them, since a move that is Master's costs least."""
    setup, deck = seating.direct_setup(rules, 3, Profile("1", "Player")), shuffled(rules, seed)
    match, _ = setup.start().deal(deck)
    while match.in_round:
        seat = match.round.turn
        match, _ = match.play(choose(match.view(seat), setup.seats[seat].level or 1, seed))
    record = Record("benchmark", setup, seed, 0, (RoundRecord(deck, tuple(turn.move for turn in match.round.history)),))
    start = time.process_time()
    analysis = Analysis(Replay(record, 1), 0, InlineThinker())
    while not analysis.done:
        analysis.update()
    return time.process_time() - start


def main(argv=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=3, help="of each game, on seeds from 0")
    rounds = max(1, parser.parse_args(argv).rounds)
    print(f"analysis of a round, s   median  longest  (target {TARGET})")
    for name, rules in TABLES.items():
        times = [seconds_for(rules, seed) for seed in range(rounds)]
        print(f"{name:24} {median(times):6.1f} {max(times):8.1f}{'  MISSED' * (max(times) >= TARGET)}", flush=True)


if __name__ == "__main__":
    main(None)
