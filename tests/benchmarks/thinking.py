"""How long Master and the aids think: `python -m tests.benchmarks.thinking`.

Times are processor time, which other work on the machine disturbs less than it does the clock.
"""

import time
from contextlib import closing
from itertools import islice
from statistics import fmean

from game.ai import appraise, choose, hint, solve
from game.ai.aids import warning
from game.ai.endgame import ENDING_BUDGET
from game.engine import Match, Rules, legal_moves, shuffled
from game.engine.games import GAMES
from game.host.worker_thinker import WorkerThinker
from tests.ai.new_games import SCOPA, SEAT_VALUES
from tests.ai.tables import crowded, mover

SEED = 404
MEAN, LONGEST, WARNING, FRAME = 0.25, 3.0, 0.005, 1 / 60  # seconds
ENDINGS = 8  # for each game
TABLES = {
    **{game: Rules.of(game) for game in GAMES},
    "classic, three seats": Rules.of("classic", players=3),
    "classic, partners": Rules.of("classic", players=4, partners=True),
    "royal, four seats, aces high": Rules.of("royal", players=4, ace_high=True, builds_in_sums=True),
    "zwicker, four seats": Rules.of("zwicker", players=4),
}
UNSHIPPED = {"one group a take": Rules.of(SCOPA), "values by seat": Rules.of(SEAT_VALUES)}  # searched without bitsets


def timed(function, *args):
    start = time.process_time()
    function(*args)
    return time.process_time() - start


def views(rules, number=1):
    """Every position of a round between Experts."""
    match, _ = Match.start(rules).deal(shuffled(rules, SEED, number))
    while match.in_round:
        yield mover(match)
        match, _ = match.play(choose(mover(match), 4, SEED))


def crowded_views():
    """Everyone has trailed: tables of 12 to 44 cards, the last of them an ending."""
    tables = [Rules.of("classic"), Rules.of("draw"), Rules.of("royal", ace_high=True), Rules.of("zwicker")]
    tables.append(Rules.of("royal", players=4))
    return [mover(crowded(rules, SEED, things)) for rules in tables for things in (12, 20, 40, 44)]


def warning_times(positions):
    return [timed(warning, view, move) for view in positions for move in islice(legal_moves(view.position), 4)]


def show(name, times, longest, mean=None):
    met = max(times) <= longest and fmean(times) <= (mean or longest)
    figures = f"mean {1000 * fmean(times):7.1f} ms, longest {1000 * max(times):7.1f} ms"
    print(f"{name:<40}{len(times):5} times, {figures}{'' if met else '  OVER THE TARGET'}", flush=True)


def main():
    print("Thinking, in processor time")
    usual = {name: list(views(rules)) for name, rules in TABLES.items()}
    crowds = crowded_views()
    positions = [view for each in usual.values() for view in each] + crowds
    show("Warning", warning_times(positions), WARNING)
    usual |= {name: list(views(rules)) for name, rules in UNSHIPPED.items()}
    show("Warning, without bitsets", warning_times(view for name in UNSHIPPED for view in usual[name]), FRAME)
    for name, positions in usual.items():
        show(f"Master, {name}", [timed(choose, view, 5, SEED) for view in positions], LONGEST, MEAN)
    show("Hint, tables of 12 to 44 cards", [timed(hint, view, SEED) for view in crowds], LONGEST)
    review = sum(timed(appraise, view, choose(view, 2, SEED), SEED) for view in usual["classic"] if view.seat == 0)
    print(f"Appraising Casual's moves in a round of Classic: {review:.1f} s")
    for game in (game for game in GAMES if TABLES[game].players == 2):
        rounds = (views(TABLES[game], number) for number in range(1, ENDINGS + 1))
        endings = [next(view for view in each if not view.stock_size) for each in rounds]
        solved = sum(solve(view, ENDING_BUDGET) is not None for view in endings)
        print(f"Endings of {game} solved from their first move within Master's budget: {solved} of {ENDINGS}")
    start = time.perf_counter()
    with closing(WorkerThinker()) as thinker:
        thinker.think(choose, crowds[0], 5, SEED).cancel()
        print(f"Starting the worker, asking and cancelling: {1000 * (time.perf_counter() - start):.1f} ms by the clock")


if __name__ == "__main__":
    main()
