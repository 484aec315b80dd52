"""Each opponent of the tour against a level 2 stand-in: `python -m tests.benchmarks.tour`. Prints a Markdown table."""

import argparse
import math
from statistics import mean

from game.paths import LEVELS
from game.play.record import Seat
from game.play.tour.library import route
from game.play.tour.progress import Difficulty
from game.play.tour.seating import setup_for
from game.play.tour.stars import FeatState, feat_progress
from game.venues.loading import load_venue
from tests.play.touring import play_out

STAND_IN = Seat("Stand-in", level=2)


def interval(wins, matches, z=1.96):
    """Wilson's, at 95%."""
    spread = z * math.sqrt(wins * (matches - wins) / matches + z * z / 4)
    return [(wins + z * z / 2 + sign * spread) / (matches + z * z) for sign in (-1, 1)]


def measure(venue, opponent, difficulty, matches, first_seed):
    setup = setup_for(venue, opponent, STAND_IN, difficulty)
    players = [(seat.level, seat.style) for seat in setup.seats]
    count = matches[max(level for level, _ in players) - 1]
    played = [play_out(setup, first_seed + number, players)[:2] for number in range(count)]
    wins = [feat_progress(opponent.challenge, record) for record, match in played if match.winner == 0]
    low, high = interval(len(wins), count)
    feats = [
        f"{feat.text}: {sum(win[place].state is FeatState.DONE for win in wins)}"
        for place, feat in enumerate(opponent.challenge.feats)
    ]
    return [
        opponent.name,
        difficulty,
        setup.seats[1].level,
        f"{len(wins)}/{count}",
        f"{len(wins) / count:.0%} ({low:.0%} to {high:.0%})",
        f"{mean(match.round_number for _, match in played):.1f}",
        *feats,
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", help="their ids, or their venues' (default: all)")
    parser.add_argument("--difficulty", type=Difficulty, nargs="+", default=[Difficulty.RELAXED, Difficulty.STANDARD])
    parser.add_argument(
        "--matches", type=int, nargs=5, default=[200, 200, 200, 100, 20], help="by the table's highest level, 1 to 5"
    )
    parser.add_argument("--seed", type=int, default=1, help="of the first match")
    given = parser.parse_args()
    print("| opponent | difficulty | level | wins | share (95%) | rounds | wins with feat 1 | wins with feat 2 |")
    print("|---" * 8 + "|")
    for stop in route():
        venue = load_venue(LEVELS / stop.id, thorough=False)
        for opponent in venue.opponents:
            if not given.opponents or {stop.id, opponent.id}.intersection(given.opponents):
                for difficulty in given.difficulty:
                    row = measure(venue, opponent, difficulty, given.matches, given.seed)
                    print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
