"""How far each opponent's play differs from that of its level with no style: `python -m tests.benchmarks.signatures`.

Both play the same decks under the table's own rules, with level 3 in the traveller's seat. Prints a Markdown table.
"""

import argparse
from collections import Counter

from game.ai import choose
from game.engine import Kind, Position, check, shuffled
from game.engine.cards import without
from game.engine.listing import takes
from game.play.tour.progress import Difficulty
from tests.benchmarks.tour import chosen_opponents, table_for

SEAT = 1
# What to watch each for, fixed before measuring.
WATCHED = {
    "signature takes": "tilly okafor lucia ilsabet",
    "builds for the signature": "dupree odette nino dowager mae silke jasper hinnerk mei",
    "builds instead of a take": "contessa",
    "takes passed up": "hollis assunta fitz gus june zanni",
    "takes passed up in the last deal": "pym",
}


def move_counts(view, move):
    """What a player would notice about one move."""
    rules, line = view.rules, next(line for line in view.rules.lines if line.featured)
    building, kept = move.kind is Kind.BUILD, without(view.hand, move.card)
    after = Position(rules, check(view.position, move).table, kept, view.seat)
    to_come = (take for card in kept for take in takes(after, card))
    backers = (card for card in kept if building and move.value in view.position.hand_values(card))
    can_take = any(next(takes(view.position, card), None) for card in view.hand)
    passed = move.kind is Kind.TRAIL and can_take
    return {
        "builds for the signature": building
        and (
            any(card in line.cards for card in (move.card, *move.targets, *backers))
            or any(line.rewards(rules, after.table, view.seat, take) for take in to_come)
        ),
        "builds instead of a take": building and can_take,
        "signature takes": line.rewards(rules, view.table, view.seat, move),
        "takes passed up": passed,
        "takes passed up in the last deal": passed and not view.stock_size,
    }


def counts(setup, players, seeds):
    found = Counter()
    for seed in seeds:
        match, _ = setup.start().deal(shuffled(setup.rules, seed))
        while match.in_round:
            view = match.view(match.round.turn)
            level, style = players[view.seat]
            move = choose(view, level, 10 * seed + view.seat, style)
            if view.seat == SEAT:
                found.update(move_counts(view, move))
            match, _ = match.play(move)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", help="their ids, or their venues' (default: all)")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="of the first deck")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.rounds)
    print("| opponent | count | no style | theirs | times |\n|---|---|--:|--:|--:|")
    for venue, opponent in chosen_opponents(given.opponents):
        setup, players = table_for(venue, opponent, Difficulty.STANDARD, 3)
        plain = [(level, "" if seat == SEAT else style) for seat, (level, style) in enumerate(players)]
        watched = next(count for count, whose in WATCHED.items() if opponent.id in whose.split())
        usual, theirs = (counts(setup, each, seeds)[watched] for each in (plain, players))
        times = f"{theirs / usual:.1f}" if usual else ""
        print(f"| {opponent.name} | {watched} | {usual} | {theirs} | {times} |", flush=True)


if __name__ == "__main__":
    main()
