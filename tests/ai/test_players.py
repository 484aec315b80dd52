"""Every level: legal, repeatable and fair."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from game.ai import LEVELS, STYLES, choose
from game.ai.arena import Contestant, play_deck
from game.ai.model import SearchModel
from game.ai.sampling import HandSampler
from game.ai.seeded_random import SeededRandom
from game.engine import EngineError, Match, Rules, is_legal, parse_cards, parse_move, shuffled
from game.engine.position import Kind
from tests.ai.tables import arranged, crowded, mixed_rules, mover, played, with_unseen_rearranged

EVERYONE = [*LEVELS, "greedy", "random"]


def choices(view, level, seeds=20, style=""):
    return {str(choose(view, level, seed, style)) for seed in range(seeds)}


@pytest.mark.parametrize("seed", range(7, 14))
def test_every_level_and_style_moves_legally_under_mixed_rules(seed):
    styles = ["", *STYLES]
    for place, match in enumerate(played(mixed_rules(seed), seed)):
        view = mover(match)
        levels = [1 + place % 4, "random", *[5] * (place % 16 == 13 and len(view.hand) < 4)]
        for level in levels:
            assert is_legal(view.position, choose(view, level, seed, styles[(place // 4 + seed) % len(styles)]))


@pytest.mark.parametrize("game", ["classic", "zwicker"])
def test_a_table_of_forty_cards_is_played(game):
    view = mover(crowded(Rules.of(game, draw=True), 2))
    for level in (1, 4, "greedy"):
        assert choose(view, level, 0).kind is not Kind.TRAIL
    assert is_legal(view.position, choose(view, "random", 0))


@pytest.mark.parametrize("seed", range(7))
def test_rearranging_the_unseen_cards_changes_no_choice(seed):
    match = played(mixed_rules(seed), seed)[20]
    other = with_unseen_rearranged(match, seed)
    assert other.round.hands != match.round.hands
    for level in EVERYONE:
        assert choose(mover(other), level, seed) == choose(mover(match), level, seed)


def test_choices_do_not_depend_on_the_hash_seed_or_on_earlier_thinking():
    script = (
        "from tests.ai.tables import *\n"
        "for match in played(mixed_rules(2, players=2), 2)[3::8]:\n"
        "    print(*(choose(mover(match), level, 9) for level in (1, 2, 3, 4, 5, 'greedy', 'random')))"
    )
    views = map(mover, played(mixed_rules(2, players=2), 2)[3::8])
    here = [" ".join(str(choose(view, level, 9)) for level in EVERYONE) for view in views]
    for hash_seed in "12":
        env = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        assert subprocess.check_output([sys.executable, "-c", script], env=env, text=True).splitlines() == here


@pytest.mark.parametrize(
    ("view", "moves"),
    [
        (arranged("5C 3D KH", "8H KS"), {"take 8H 3D 5C"}),
        (arranged("5C 5S KH", "5D 9H"), {"take 5D 5S 5C"}),
        (arranged("KH", "AS 4S 9H QD"), {"trail 9H", "trail QD"}),
        (arranged("KH QH 4D", "KD QD 4S"), {"take 4S 4D"}),
        (arranged("5C KH", "4H 9D"), {"trail 4H", "trail 9D"}),
        (arranged("QH", "7C 5D 4C", "diamond"), {"trail 4C"}),
        (arranged("KH QH", "X1 KD", "zwicker"), {"take KD KH"}),
        (arranged("", "X1 TD", "zwicker"), {"trail TD"}),
    ],
)
def test_greedy_keeps_to_its_definition(view, moves):
    assert choices(view, "greedy") == moves


def test_random_plays_every_legal_move():
    assert choices(arranged("5C 3D KH", "8H KS"), "random", 40) == {
        "take 8H 3D 5C",
        "trail 8H",
        "take KS KH",
        "trail KS",
    }


def test_novice_overlooks_a_long_sum_but_is_never_senseless():
    view = arranged("2C 3D 4H KD", "9H TD AS QC")
    assert choices(view, 1, 60) <= {"take 9H 4H 3D 2C", "trail 9H", "trail QC"}
    assert len(choices(view, 1, 60)) > 1


@pytest.mark.parametrize("level", [3, 4, 5])
def test_the_better_levels_do_not_trail_a_prize(level):
    assert choices(arranged("KH QD 6C", "TD 9C JC"), level, 3 if level == 5 else 30) <= {"trail 9C", "trail JC"}


def test_guesses_give_an_owner_its_card_and_seldom_a_take_that_was_passed_up():
    rules = Rules.of("classic")
    first = parse_cards("4H 9D KS KH 5S 7C 2C 3C QS QH JD JC")
    match, _ = Match.start(rules).deal(first + tuple(card for card in rules.pack if card not in first))

    def share(move, rank):
        view = mover(match.play(parse_move(move))[0])
        sampler, rng = HandSampler(SearchModel(view), view, view.unseen), SeededRandom("guesses")
        return sum(any(card.rank == rank for card in sampler.deal(rng)[0]) for _ in range(300)) / 300

    assert share("build 9 4H 5S", "9") == 1
    assert share("trail 4H", "7") < share("trail 4H", "6") / 2


def test_a_quick_seeded_check_that_strength_shows():
    rules = Rules.of("classic")
    leads = {
        level: sum(play_deck(rules, Contestant(level), Contestant("greedy"), 11, deck).lead for deck in range(6))
        for level in (1, 4)
    }
    assert leads[1] < 0 < leads[4]


@pytest.mark.parametrize(
    ("style", "view", "move"),
    [
        ("builder", arranged("5C 4D KH", "3H 8D 4S"), "build 8 3H 5C"),
        ("build-thief", arranged("[6 4H 2D] AS KH", "2C 8D AH"), "build 8 2C 4H 2D"),
        ("sweeper", arranged("JS", "AS 9H AH"), "trail AH"),
        ("prize-hunter", arranged("AH 4S 5S KH", "KC 7C 8D"), "build 8 7C AH"),
        ("cautious", arranged("KS 4D 5H", "KD JC 7C QH"), "trail QH"),
        ("reckless", arranged("KH 4D", "KD 9C 7C"), "take KD KH"),
        ("forgetful", arranged("KH 4D QC", "KD 9C"), "trail 9C"),
    ],
)
def test_a_style_changes_the_choice(style, view, move):
    def times(style):
        return sum(str(choose(view, 3, seed, style)) == move for seed in range(20))

    assert times(style) > times("")


@pytest.mark.parametrize(
    ("level", "style", "cause"),
    [(6, "", "level 6"), (True, "", "level True"), ("3", "", "level '3'"), (3, "sly", "style 'sly'")],
)
def test_an_unknown_player_is_refused(level, style, cause):
    with pytest.raises(EngineError, match=cause):
        choose(arranged("5C", "8H"), level, 0, style)


def test_only_the_seat_to_move_chooses():
    with pytest.raises(EngineError, match="turn"):
        choose(played(Rules.of("classic"), 0)[0].view(1), 3, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_rounds_last_card_takes_the_leftovers(level):
    early = arranged("KH 4D", "KD")
    view = replace(early, piles=(early.unseen[::2], early.unseen[1::2]), stock_size=0, hand_sizes=(1, 0), last_taker=1)
    assert choices(view, level, 5) == {"take KD KH"}


def test_master_leaves_its_partners_build_and_takes_a_rivals():
    def answer(owner):
        view = arranged("[9 4H 5S] 7C KH QH", "9D 7D JC", gone="9S 9H", players=4, partners=True)
        return str(choose(replace(view, table=(replace(view.table[0], owner=owner), *view.table[1:])), 5, 0))

    assert answer(owner=1) == "take 9D 5S 4H"
    assert answer(owner=2) in ("take 7D 7C", "trail 9D")


def scopone(hands, *moves):
    """The view of the seat to move, with these first cards in each hand and the rest as they come."""
    rules, given = Rules.of("scopone"), [list(parse_cards(hand)) for hand in hands]
    rest = [card for card in shuffled(rules, 1) if not any(card in hand for hand in given)]
    hands = [hand + [rest.pop() for _ in range(10 - len(hand))] for hand in given]
    match, _ = Match.start(rules).deal([card for half in (0, 5) for hand in hands for card in hand[half : half + 5]])
    for move in moves:
        match, _ = match.play(parse_move(move))
    return mover(match)


def test_in_scopone_a_partners_lead_is_read_and_so_is_a_sweep_that_a_rival_missed():
    view = scopone(["4C 4H", "KS", "4S", "4D"], "trail 4C", "trail KS")
    sampler, rng = HandSampler(SearchModel(view), view, view.unseen), SeededRandom("guesses")
    deals = (zip((3, 0, 1), sampler.deal(rng), strict=True) for _ in range(600))
    holders = Counter(seat for deal in deals for seat, hand in deal if "4D" in hand)
    assert holders[0] > holders[3] > 5 * holders[1]


@pytest.mark.parametrize("level", [3, 4, 5])
def test_in_scopone_the_better_levels_lead_from_their_longest_rank(level):
    view = scopone(["4C 4H 4S AC 2H 3S 6H JC QH KS", "", "", ""])
    assert {move[:7] for move in choices(view, level, 2 if level == 5 else 9)} == {"trail 4"}


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_a_take_is_chosen_for_what_the_pair_still_lacks(level):
    def choice(ours, theirs):
        early = arranged("5D 2S KH", "5C 2C", "scopone")
        return choices(replace(early, piles=(parse_cards(ours), parse_cards(theirs))), level, 2)

    # With the coins won and no sword yet, any sword is worth the primiera; with four sevens, a coin matters more.
    assert choice("7D 7H 7C AD 2D 3D 4D 6D", "7S 6S AS 5S 4S 3S JS QS KS") == {"take 2C 2S"}
    assert choice("7D 7H 7C 7S AD 2D 3D 4D", "6D JD QD KD") == {"take 5C 5D"}
