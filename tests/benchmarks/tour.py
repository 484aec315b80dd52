"""How often a computer wins each match of the tour: `python -m tests.benchmarks.tour`. Prints a Markdown table."""

import argparse
from statistics import mean

from game.paths import LEVELS
from game.play.record import Seat
from game.play.tour.library import route
from game.play.tour.progress import Difficulty
from game.play.tour.seating import setup_for
from game.play.tour.stars import FeatState, feat_progress
from game.venues.loading import load_venue
from tests.play.touring import play_out

STAND_INS = {Difficulty.RELAXED: 2, Difficulty.STANDARD: 3, Difficulty.HARD: 3}


def chosen_opponents(names, everyone=False):
    """In the tour's order, each with their venue. `everyone` adds the rival and the home games."""
    for stop in route():
        venue = load_venue(LEVELS / stop.id, thorough=False)
        for opponent in venue.matches if everyone else venue.opponents:
            if not names or {stop.id, opponent.id}.intersection(names):
                yield venue, opponent


def table_for(venue, opponent, difficulty, stand_in):
    """The match on its declared terms, and each seat's level and style."""
    setup = setup_for(venue, opponent, Seat("Stand-in"), difficulty)
    return setup, [(stand_in, ""), *((seat.level, seat.style) for seat in setup.seats[1:])]


def measure(venue, opponent, difficulty, stand_in, seeds):
    setup, players = table_for(venue, opponent, difficulty, stand_in)
    played = [play_out(setup, seed, players)[:2] for seed in seeds]
    wins = [feat_progress(opponent.challenge, record) for record, match in played if match.winner == 0]
    feats = [
        f"{feat.text}: {sum(win[place].state is FeatState.DONE for win in wins)}"
        for place, feat in enumerate(opponent.challenge.feats)
    ]
    rounds = f"{mean(match.round_number for _, match in played):.1f}"
    return [opponent.name, difficulty, setup.seats[1].level, stand_in, f"{len(wins)}/{len(seeds)}", rounds, *feats]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", help="their ids, or their venues' (default: all)")
    parser.add_argument("--everyone", action="store_true", help="the rival and the home games too")
    parser.add_argument("--difficulty", type=Difficulty, nargs="+", default=list(Difficulty))
    parser.add_argument(
        "--stand-in",
        type=lambda text: int(text) if text.isdigit() else text,
        help="a level, or greedy (default: 2 on Relaxed, otherwise 3)",
    )
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="of the first match")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.matches)
    print("| opponent | difficulty | level | stand-in | wins | rounds | wins with feat 1 | wins with feat 2 |")
    print("|---" * 8 + "|")
    for venue, opponent in chosen_opponents(given.opponents, given.everyone):
        for difficulty in given.difficulty:
            row = measure(venue, opponent, difficulty, given.stand_in or STAND_INS[difficulty], seeds)
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
