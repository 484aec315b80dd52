"""Every hint for a round of each game, to read, and how many explain nothing: python -m tests.benchmarks.reasons"""

from collections import Counter
from time import process_time

from game.ai import choose, hint
from game.ai.reasons import GENERIC
from game.engine import Match, Rules, shuffled, write_table
from game.engine.games import GAMES


def main():
    kinds, choosing, hinting = Counter(), 0, 0
    for seed, game in enumerate(GAMES, 1926):
        rules = Rules.of(game)
        match, _ = Match.start(rules).deal(shuffled(rules, seed))
        while match.in_round:
            view = match.view(match.round.turn)
            choose(view, 5, seed)  # so that both timings find the same caches
            start = process_time()
            advice, middle = hint(view, seed), process_time()
            choose(view, 5, seed)
            hinting, choosing = hinting + middle - start, choosing + process_time() - middle
            unexplained = "generic" if GENERIC in advice.reason else "equal" if advice.other else "only move"
            kinds["claim" if advice.claims else unexplained] += 1
            print(f"{game}: {write_table(view.table)} | {' '.join(view.hand)}\n    {advice.reason}")
            match, _ = match.play(choose(view, 3, seed))
    each = 1000 / kinds.total()
    print(dict(kinds), f"a hint {hinting * each:.0f} ms, Master's move alone {choosing * each:.0f} ms")


if __name__ == "__main__":
    main()
