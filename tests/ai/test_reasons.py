"""Every claim is read back and checked by brute force: true of the better move, and false of the other."""

import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import islice, permutations

import pytest

from game.ai import appraise, choose, hint
from game.ai.endgame import ENDING_BUDGET, EndgameSolver, is_ending
from game.ai.prospect import Prospect
from game.ai.reasons import contrast
from game.engine import Kind, Move, Rules, is_legal, legal_moves, parse_move
from game.engine.games import GAMES
from game.paths import LEVELS
from game.play.puzzles.puzzle import read_puzzle
from game.play.record import Seat
from tests.ai.said import CLAIMS, LOSSES, After, verified
from tests.ai.tables import arranged, mixed_rules, mover, played

LONGEST = 170
FINISHES = (18, 0), (19, 20), (20, 20)
CLOSE_FINISH = 41, (18, 18)  # a seed whose ending decides most cards


def checkable(rules, seed, scores=None):
    """Positions that are small enough for brute force."""
    for match in played(rules, seed, scores):
        view = mover(match)
        if len(view.table) < 8 and (not is_ending(view) or sum(view.hand_sizes) < 5):
            yield match, view


def _can_sweep(view):
    return any(is_legal(view.position, Move.take(card, view.table)) for card in view.hand)


def _can_take_big_cassino(view):
    return any(move.kind is Kind.TAKE and "TD" in (move.card, *move.targets) for move in legal_moves(view.position))


def test_every_kind_of_claim_is_true_of_the_better_move_and_false_of_the_other():
    said, positions = Counter(), 0
    games = [*map(Rules.of, GAMES), *(mixed_rules(seed, target=200) for seed in range(len(GAMES)))]
    rounds = [(rules, seed, None) for seed, rules in enumerate(games)]
    rounds += [(Rules.of("dominican"), seed, scores) for seed, scores in enumerate(FINISHES)]
    rounds += [(Rules.of("finnish"), 3, (10, 0))]
    # Every third position, counted from the end.
    found = [each for round_ in rounds for n, each in enumerate([*checkable(*round_)][::-1]) if n % 3 == 1]
    for seed in range(28):
        rules = Rules.of(list(GAMES)[seed % len(GAMES)])
        scores = ((0, 0), (rules.target - 5, 0), (rules.target - 4,) * 2)[seed % 3]
        found += [each for each in checkable(rules, seed, scores) if is_ending(each[1])]
    found += [each for each in checkable(Rules.of("dominican"), *CLOSE_FINISH) if is_ending(each[1])]
    found += [
        each for round_ in rounds if round_[0].cancel_sweeps for each in checkable(*round_) if _can_sweep(each[1])
    ]
    for scores in ((19, 0), (0, 19)):
        found += [each for each in checkable(Rules.of("dominican"), 1, scores) if _can_take_big_cassino(each[1])]
    found += [*checkable(Rules.of("swedish", players=3), 3)][-6:]
    found += [each for each in checkable(Rules.of("zwicker"), 6) if any(card.is_joker for card in each[1].hand)][:3]
    stopping_a_sweep = read_puzzle(LEVELS / "puzzles" / "draw-1.toml").record(Seat("Ann")).replay()
    for match, view in (*found, (stopping_a_sweep, mover(stopping_a_sweep))):
        moves = list(islice(legal_moves(view.position), 40))
        shuffled = random.Random(len(view.history)).sample(moves, len(moves))
        # The obvious move is among them, as it is in a hint.
        picked = dict.fromkeys((choose(view, "greedy", 0), *shuffled))
        afters = [After(match, move) for move in islice(picked, 3)]
        solver = EndgameSolver(view, ENDING_BUDGET) if is_ending(view) else None
        positions += len(afters) > 1
        for better, other in permutations(afters, 2):
            for claim in contrast(view, better.move, other.move, solver=solver).claims:
                said[verified(claim.sentence, better, other)] += 1
                if claim.loss and solver:
                    said[verified(claim.loss, other, better, LOSSES)] += 1
    assert positions > 400
    assert set(said) == {*CLAIMS, *LOSSES}


@pytest.mark.parametrize("game", GAMES)
def test_hints_and_reviews_say_only_their_claims_about_the_right_two_moves(game):
    for match, view in list(checkable(Rules.of(game), 40))[::30]:
        advice, obvious = hint(view, 1), choose(view, "greedy", 0)
        assert advice == pickle.loads(pickle.dumps(advice))
        assert (advice.other is None) == (len(list(legal_moves(view.position))) == 1)
        appraisal = appraise(view, obvious, 1)
        for told, other in ((advice, advice.other), (appraisal, advice.other if obvious == advice.move else obvious)):
            assert len(told.reason) <= LONGEST
            for claim in told.claims:
                assert claim.sentence in told.reason
                verified(claim.sentence, After(match, advice.move), After(match, other))


def test_a_hint_is_compared_with_the_obvious_move():
    view = arranged("5C 8H", "TH KC KS 8D", gone="8S 8C")
    advice = hint(view, 0)
    assert advice.other == parse_move("take 8D 8H")
    assert "rather than take 8♥ with 8♦." in advice.reason
    assert "This avoids leaving a sweep for a 5 (three are unseen)." in advice.reason
    for claim in advice.claims:
        assert claim.holds(Prospect(view, advice.move)) and not claim.holds(Prospect(view, advice.other))


def test_an_obvious_move_that_is_best_is_compared_with_the_runner_up():
    advice = hint(arranged("TD 3C KH QH", "TS 3H"), 0)
    assert (advice.move, advice.other) == (parse_move("take TS TD"), parse_move("take 3H 3C"))
    assert "This wins Big Cassino, which would otherwise lie open to a 10 (two are unseen)." in advice.reason


def test_saving_a_card_is_no_reason_when_the_other_move_saves_its_like():
    view = arranged("KH 5C JC", "5H 7D JH QS")
    five, jack = parse_move("take 5H 5C"), parse_move("take JH JC")
    assert not any("lie open" in claim.sentence for claim in contrast(view, five, jack).claims)
    assert any("lie open" in claim.sentence for claim in contrast(view, five, parse_move("trail 7D")).claims)


def test_moves_that_are_about_equal_are_called_so():
    view = arranged("KH QH", "7H 7C")
    advice = hint(view, 0)
    assert advice.reason.endswith("The two moves are about equal.")
    assert appraise(view, advice.other, 0).reason == "The two moves are about equal."


def test_a_card_that_both_moves_keep_is_not_a_reason():
    view = arranged("KH QH", "AH 7C 3D")
    assert all("A♥" not in each.sentence for each in contrast(view, *map(parse_move, ("trail 3D", "trail 7C"))).claims)
    assert "holds back A♥" in contrast(view, *map(parse_move, ("trail 3D", "trail AH"))).told()[0]


def sentences(view, better, other):
    return [claim.sentence for claim in contrast(view, parse_move(better), parse_move(other)).claims]


def test_no_sweep_is_feared_or_prized_once_it_cannot_score():
    view = arranged("5C 8H", "8D KC", "finnish")
    assert "This avoids leaving a mökki for a 5 (three are unseen)." in sentences(
        arranged("5C QH", "QD KC", "finnish"), "trail KC", "take QD QH"
    )
    stopped = replace(view, rules=view.rules.for_round((10, 0)))
    last_deal = replace(view, stock_size=0)
    # The next deal empties the stock before the rival plays again.
    before_it = replace(view, stock_size=8, hand_sizes=(1, 0), seat=0, dealer=0, turn=0)
    assert Prospect(view, parse_move("take 8D 8H")).sweepers()
    for late in (stopped, last_deal, before_it):
        assert not Prospect(late, parse_move("take 8D 8H")).sweepers()


def test_a_side_in_the_finish_hears_only_of_what_it_needs():
    view = arranged("AH TD 4S KC", "AC TH 4D", "dominican")
    assert any("A♥" in each and "pile" in each for each in sentences(view, "take AC AH", "take 4D 4S"))
    one_short, two_short = replace(view, scores=(20, 0)), replace(view, scores=(19, 0))
    assert not any("pile" in each or "point" in each for each in sentences(one_short, "take AC AH", "take 4D 4S"))
    assert sentences(two_short, "take TH TD", "take 4D 4S")[0] == "This makes sure of Big Cassino, and so of the match."
    wanted = "You reach 1 instead of 0 for most spades, which you need to finish."
    assert sentences(one_short, "take 4D 4S", "take AC AH")[0] == wanted


def test_jokers_of_different_values_are_told_apart():
    view = arranged("KH", "X1 X3", "dithmarschen")
    assert hint(view, 0).reason.startswith("Trail Joker 15 rather than Joker 25.")
