import pytest

from game.ai import appraise, choose, hint, solve
from game.engine import IllegalMoveError, Rules, parse_move
from tests.ai.tables import arranged, mover, played


def test_a_hint_is_masters_move_with_its_reason():
    view = arranged("5C KH QH", "4H 9D JC", gone="9S 9H 9C")
    advice = hint(view, 3)
    assert advice.move == choose(view, 5, 3) == parse_move("build 9 4H 5C")
    assert advice.reason.startswith("Build 9 with 4♥ rather than ")
    assert "No unseen card can take this build." in advice.reason


def test_masters_own_move_costs_nothing_and_a_blunder_is_a_mistake():
    view = arranged("TD KH QH", "TS 4C 7H")
    blunder = appraise(view, parse_move("trail TS"), 0)
    assert blunder.mistake and blunder.cost > blunder.noise > 0
    same = appraise(view, blunder.best, 0)
    assert (same.cost, same.mistake) == (0, False)
    assert "Big Cassino" in same.reason and "Big Cassino" in blunder.reason


def test_a_move_that_is_just_as_good_is_no_mistake():
    view = arranged("KH QH", "7H 7C")
    assert [appraise(view, parse_move(move), 0).cost for move in ("trail 7H", "trail 7C")] == [0, 0]


def test_an_ending_is_appraised_exactly():
    view = mover(played(Rules.of("classic"), 3)[-6])
    leads = solve(view)
    assert len(set(leads.values())) > 1
    for move, lead in leads.items():
        appraisal = appraise(view, move, 0)
        assert (appraisal.cost, appraisal.noise) == (max(leads.values()) - lead, 0)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        appraise(arranged("KH", "7H"), parse_move("take 7H KH"), 0)
