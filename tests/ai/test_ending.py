"""The solver, against plain minimax through the engine."""

from dataclasses import replace

import pytest

from game.ai import choose, solve
from game.engine import EngineError, Rules, legal_moves
from tests.ai.tables import crowded, mixed_rules, mover, played


def minimax(match, side):
    """Whether the side wins the match (1), loses it (-1) or neither, and then its lead."""
    if not match.in_round:
        points = match.results[-1].points
        return (0 if match.winner is None else 1 if match.winner == side else -1), points[side] - points[1 - side]
    best = max if match.round.turn == side else min
    return best(minimax(match.play(move)[0], side) for move in legal_moves(match.round.position))


def outcomes(match):
    return {move: minimax(match.play(move)[0], match.round.turn) for move in legal_moves(match.round.position)}


@pytest.mark.parametrize("seed", range(14))
def test_every_move_gets_its_true_lead_and_master_plays_the_best(seed):
    rules = mixed_rules(seed, players=2, target=200)
    match = played(rules, seed)[-3 if rules.game.name == "zwicker" else -5]
    leads = {move: lead for move, (_, lead) in outcomes(match).items()}
    assert solve(mover(match)) == leads
    assert leads[choose(mover(match), 5, seed)] == max(leads.values())


def test_master_gives_up_points_to_win_the_match():
    sacrifices = 0
    for seed in range(3):
        ending = played(Rules.of("classic", count_out=True), seed)[-4]
        for scores in [(20, 20), (18, 19), (19, 16), (16, 18)]:
            match = replace(ending, scores=scores)
            results = outcomes(match)
            assert results[choose(mover(match), 5, seed)] == max(results.values())
            sacrifices += max(results.values())[1] < max(lead for _, lead in results.values())
    assert sacrifices


def test_a_crowded_ending_is_past_the_budget_but_still_played():
    match = crowded(Rules.of("classic"), 1, 44)
    assert solve(mover(match), budget=50_000) is None
    assert len(choose(mover(match), 5, 0).targets) > 5


def test_only_an_ending_can_be_solved():
    with pytest.raises(EngineError, match="empty stock"):
        solve(mover(played(Rules.of("classic"), 0)[0]))
