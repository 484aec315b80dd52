"""Fit the weights to self-play, and rewrite game/ai/weights.py: `python -m tests.ai.tune [ROUNDS PASSES [GAME…]]`.

In each pass two players make the move that the evaluator prefers, with a few experiments. Least squares then finds the
weights that best foretell, over all passes so far, how the mover stands four turns later. The next pass plays by those.
If games are named, only their own rows are fitted.
"""

import random
import sys
from collections import defaultdict
from itertools import cycle, product
from math import log
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.ai import weights
from game.ai.evaluator import SURE, Evaluator, cards_against, phase
from game.ai.models import model_for
from game.ai.score_estimator import POINT, majority_chances
from game.engine import Match, Rules, shuffled
from game.engine.scoring import leader, tallies

SEED = 8  # never used for a published figure
GAMES = ("classic", "draw", "royal", "zwicker", "classic", "draw", "spade", "zwicker", "diamond", "classic")
GAMES += ("finnish", "swedish", "dithmarschen", "scopa", "escoba")
TURNS_AHEAD = 4
EXPERIMENTS = 0.12
MOMENTS = 12  # cards in hand, for the dealer and for the other: each gets a constant of its own
RIDGE = 20.0


def play(rules, number, chance, samples, races):
    match, _ = Match.start(rules).deal(shuffled(rules, SEED, number))
    stories, counts = ([], []), []
    while match.in_round:
        view = match.view(match.round.turn)
        model, against = model_for(view), cards_against(view)
        evaluator = Evaluator(model, view.unseen)
        rated = [
            (each, evaluator.evaluate(*each.step[2:], view.seat, against)) for each in model.candidates(view.position)
        ]
        rated.sort(key=lambda pair: -pair[0].step[0] - pair[1])
        chosen, prospect = chance.choice(rated[:4]) if chance.random() < EXPERIMENTS else rated[0]
        _, gain, table, hand = chosen.step
        lead = model.estimator.lead(model.estimator.tally + (gain << model.estimator.shifts[view.seat]))
        features = [each / SURE / POINT for each in evaluator.features(table, hand, view.seat, against)]
        moment = [place == 2 * len(hand.cards) + view.seat for place in range(MOMENTS)]
        row = phase(rules, not against) if view.stock_size else None
        stories[view.seat].append((row, features + moment, lead / POINT, prospect / POINT))
        if view.seat == 0 and len(view.history) % 8 == 0 and view.history:
            counts.append(tallies(rules, view.piles, view.sweeps))
        match, _ = match.play(chosen.move)
    score = match.results[-1]
    for seat, story in enumerate(stories):
        outlooks = [lead + prospect for _, _, lead, prospect in story[:-1]]
        outlooks += [score.points[seat] - score.points[1 - seat]] * (TURNS_AHEAD + 1)
        for turn, (row, features, lead, _) in enumerate(story):
            if row:
                samples[row].append((features, outlooks[turn + TURNS_AHEAD] - lead))
    for so_far in counts:
        for now, end in zip(so_far, score.tallies, strict=True):
            out, winner = len(now.line.cards) - sum(now.counts), leader(end.counts)
            if now.line.contested and now.line.by_number and now.clinched is None and out and winner is not None:
                races["cards" if now.line.cards == rules.pack else "suit"].append((now.counts, out, winner))


def fit_prospect(samples):
    features, outcomes = (np.array(column, dtype=float) for column in zip(*samples, strict=True))
    fitted = np.linalg.solve(features.T @ features + RIDGE * np.eye(features.shape[1]), features.T @ outcomes)
    return tuple(round(100 * weight) for weight in fitted[:-MOMENTS])


def fit_majority(races):
    def likelihood(guess):
        sharpness, edge = guess
        return sum(
            log(majority_chances([eldest, dealer + min(edge, out / 2)], out, sharpness)[winner])
            for (eldest, dealer), out, winner in races
        )

    return max(product([n / 10 for n in range(6, 22)], [n / 4 for n in range(13)]), key=likelihood)


def write():
    rows = "".join(f'    "{name}": {row},\n' for name, row in weights.FEATURES.items())
    Path(weights.__file__).write_text(
        '"""Written by `python -m tests.ai.tune`, from self-play."""\n\nfrom typing import Final\n\n'
        "# For each kind of majority: how sharply a lead in cards tells, and the dealer's edge in cards.\n"
        f"MAJORITIES: Final = {weights.MAJORITIES}\n\n".replace("{'", '{"')
        .replace("':", '":')
        .replace(", '", ', "')
        + f"# Hundredths, in the order of `evaluator.Features`.\nFEATURES: Final = {{\n{rows}}}\n",
        encoding="utf-8",
    )


def main(rounds=3000, passes=3, *games):
    chance, samples, races = random.Random(SEED), defaultdict(list), defaultdict(list)
    for done in range(passes):
        for number, game in zip(tqdm(range(done * rounds, (done + 1) * rounds), disable=None), cycle(games or GAMES)):
            play(Rules.of(game), number, chance, samples, races)
        if games:
            samples.pop("between deals", None)  # which other games share
        weights.FEATURES.update({name: fit_prospect(rows) for name, rows in samples.items()})
        print(*weights.FEATURES.items(), sep="\n", flush=True)
    weights.MAJORITIES.update({name: fit_majority(rows) for name, rows in races.items() if not games})
    write()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), *sys.argv[3:])
