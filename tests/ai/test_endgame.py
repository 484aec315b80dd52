"""The solver, against plain minimax through the engine."""

from dataclasses import replace

import pytest

from game.ai import appraise, choose, solve
from game.engine import EngineError, Rules, legal_moves, parse_cards, parse_move
from tests.ai.tables import arranged, crowded, mixed_rules, mover, played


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


@pytest.mark.parametrize(
    ("game", "scores"),
    [("dominican", (18, 20)), ("dominican", (19, 18)), ("dominican", (15, 19)), ("finnish", (3, 9)), ("scopa", (9, 9))],
)
def test_an_ending_is_solved_for_the_finish_and_for_sweeps_that_come_too_late(game, scores):
    for seed in range(4):
        match = played(Rules.of(game), seed, scores)[-5]
        results = outcomes(match)
        assert solve(mover(match)) == {move: lead for move, (_, lead) in results.items()}
        assert results[choose(mover(match), 5, seed)] == max(results.values())


def test_master_gives_up_points_to_win_the_match():
    # Most cards is counted out first, so a fourth card outweighs the seven of diamonds.
    early = arranged("7D 3C 2C 5H QC", "KH", "diamond", count_out=True)
    theirs = parse_cards("AD 2D 3D 4D 5D 6D 7S 7H AS 2S 3S 4S 5S JS QS KS")
    ours = tuple(card for card in early.unseen if card not in (*theirs, "QH"))
    view = replace(early, piles=(ours, theirs), stock_size=0)
    leads, for_points, for_match = solve(view), parse_move("take KH 7D 3C"), parse_move("take KH 3C 2C 5H")
    assert leads[for_points] > leads[for_match]
    assert choose(view, 5, 0) == for_points
    assert choose(replace(view, scores=(10, 10)), 5, 0) == for_match
    assert appraise(replace(view, scores=(10, 10)), for_points, 0).decisive


def test_a_crowded_ending_is_past_the_budget_but_still_played():
    match = crowded(Rules.of("classic"), 1, 44)
    assert solve(mover(match), budget=50_000) is None
    assert len(choose(mover(match), 5, 0).targets) > 5


def test_only_an_ending_can_be_solved():
    with pytest.raises(EngineError, match="empty stock"):
        solve(mover(played(Rules.of("classic"), 0)[0]))
