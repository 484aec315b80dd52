"""The search's models, against the engine."""

from itertools import islice

import pytest

from game.ai.bitset_model import BitsetModel
from game.ai.finish_estimator import estimator_for
from game.ai.model import SearchModel
from game.ai.models import model_for
from game.ai.score_estimator import POINT, WIN
from game.engine import legal_moves
from game.engine.games import GAMES
from tests.ai.tables import arranged, mixed_rules, mover, played


def agrees(view):
    moves = list(islice(legal_moves(view.position), 150))
    if len(moves) == 150:
        return
    for every in (True, False):
        model = model_for(view, every)
        legal = {model.candidate(view.position, move).step for move in moves}
        steps = set(model.steps(model.table(view.table), model.hand(view.hand, view.seat), view.seat))
        assert steps == legal if every else steps and steps <= legal, (view.rules, view.table, view.hand)
    if len(view.table) <= 8:
        assert captures(model_for(view), view) == captures(SearchModel(view), view), (view.rules, view.table)


def captures(model, view):
    """What each unseen card could take, and whether all of it at once."""
    table = model.table(view.table)
    index, places = model.index(table), [table.things.index(model.thing(thing)) for thing in view.table]
    keys = {card: model.key(card, 1) for card in view.unseen}
    return {
        card: ([bool(index.takers[place] & key) for place in places], bool(index.sweepers & key))
        for card, key in keys.items()
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_games_get_the_quick_model(game):
    assert isinstance(model_for(arranged("", "2C", game)), BitsetModel)


@pytest.mark.parametrize("seed", range(14))
def test_the_model_lists_the_engines_moves(seed):
    for match in played(mixed_rules(seed), seed):
        agrees(mover(match))


@pytest.mark.parametrize(
    "view",
    [
        arranged("*[14 9C 5D] *{1 AS AD} 3C", "AH AC 3D", "royal", ace_high=True),
        arranged("*[14 9C 5D] AD", "AH AC 3D", "royal", ace_high=True),
        arranged("KS KH KD 4C", "KC 4D", courts="one-or-three"),
        arranged("KS KH KD", "KC 4D", courts="any"),
        arranged("[5 2C 3D] [9 4H 5S] 4C 9C", "4D 9D 9H", builds_in_sums=True, twin_builds=False),
        arranged("X1 [9 4H 5S] 3C", "X2 2D", "zwicker"),
    ],
)
def test_the_model_knows_the_rare_corners(view):
    agrees(view)


@pytest.mark.parametrize("seed", range(14))
def test_the_estimator_scores_a_finished_round_and_names_the_winner(seed):
    rules = mixed_rules(seed, count_out=bool(seed % 2), target=20)
    last = played(rules, seed)[-1]
    for first in range(10, 20):
        scores = (first, *[17] * (rules.sides - 1))
        before = type(last)(rules, last.first_dealer, scores, None, 1, (), last.round)
        after, _ = before.play(next(legal_moves(before.round.position)))
        estimator, points = estimator_for(after.view(0)), after.results[-1].points
        lead = POINT * (points[0] - sum(points[1:]) / (rules.sides - 1))
        verdict = 0 if after.winner is None else WIN if after.winner == 0 else -WIN
        assert estimator.final_lead(estimator.tally, 0, after.round.last_taker, for_match=True) == pytest.approx(
            lead + verdict, abs=15
        )
