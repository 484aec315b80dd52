"""The opponents and the coach in games that they know only through the parts."""

from dataclasses import replace

import pytest

from game.ai import LEVELS, STYLES, appraise, choose, hint, solve
from game.ai.aids import warning
from game.ai.arena import Contestant, play_deck
from game.ai.reasons import contrast
from game.engine import Kind, Rules, is_legal, legal_moves, parse_move
from game.engine.games import SEVEN_OF_DIAMONDS, SWEEPS
from tests.ai.new_games import (
    DOWNWARDS,
    ESCOBA,
    HAND_VALUES,
    HIGH_VALUES,
    LAST_TAKE,
    LONG_HANDS,
    NEW_GAMES,
    PRIMIERA,
    SCOPA,
    SEAT_VALUES,
)
from tests.ai.tables import arranged, crowded, mover, played
from tests.ai.test_endgame import outcomes
from tests.ai.test_model import agrees

every_game = pytest.mark.parametrize("game", NEW_GAMES, ids=lambda game: game.name)


def second_seat(view):
    return replace(view, seat=1, turn=1, dealer=0)


@every_game
def test_every_level_and_style_moves_legally(game):
    styles = ["", *STYLES]
    for players in (2, 4):
        for place, view in enumerate(map(mover, played(Rules.of(game, players=players), 1))):
            for level in (1 + place % 4, ("greedy", "random")[place % 2], *[5] * (place == 11 * players // 2)):
                assert is_legal(view.position, choose(view, level, 0, styles[place // 4 % len(styles)]))


@every_game
def test_the_search_lists_the_engines_moves(game):
    for match in played(Rules.of(game), 2)[::2]:
        agrees(mover(match))


@every_game
def test_an_ending_is_solved_exactly(game):
    for seed, count_out in enumerate((False, True)):
        rules = Rules.of(game, count_out=count_out, target=9)
        match = next(each for each in played(rules, seed, (4, 4))[-4:] if not each.round.stock)
        results = outcomes(match)
        assert solve(mover(match)) == {move: lead for move, (_, lead) in results.items()}
        assert results[choose(mover(match), 5, seed)] == max(results.values())


@pytest.mark.parametrize("game", [SCOPA, ESCOBA, DOWNWARDS], ids=lambda game: game.name)
def test_expert_beats_novice(game):
    assert sum(play_deck(Rules.of(game), Contestant(4), Contestant(1), 11, deck).lead for deck in range(4)) > 0


@pytest.mark.parametrize("level", [*LEVELS, "greedy"])
@pytest.mark.parametrize(
    ("view", "move"),
    [
        (arranged("7D 7S KH QH", "7C JS", SCOPA), "take 7C 7D"),
        (arranged("7D KH QH", "JS 7C", ESCOBA), "take JS 7D"),
        (arranged("KH QH", "X3 3C", HIGH_VALUES), "take X3 KH QH"),
        (arranged("9H 7C", "TD 3C", HAND_VALUES), "take TD 9H 7C"),
        (arranged("AS 9H", "7C 3C", SEAT_VALUES), "take 7C AS"),
        (second_seat(arranged("TD TH", "KC 3C", SEAT_VALUES)), "take KC TD TH"),
    ],
)
def test_every_level_finds_a_take_that_only_this_game_allows(view, move, level):
    # The lower levels overlook a sum now and then.
    seeds = range(1 if level == 5 else 9)
    assert sum(choose(view, level, seed) == parse_move(move) for seed in seeds) > len(seeds) / 4


@pytest.mark.parametrize("level", [3, 4, 5])
@pytest.mark.parametrize(
    ("game", "seat", "table", "hand", "safe"),
    [
        (SCOPA, 0, "6H", "4C JC", "trail JC"),
        (ESCOBA, 0, "JH", "6C JC", "trail JC"),
        (HIGH_VALUES, 0, "KH", "JC QC", "trail JC"),
        (replace(HIGH_VALUES, values={**HIGH_VALUES.values, "X3": (24,)}), 0, "KH", "JC QC", "trail QC"),
        (HAND_VALUES, 0, "KH", "3C 4C", "trail 4C"),
        (replace(HAND_VALUES, hand_values={"TD": (17,)}), 0, "KH", "3C 4C", "trail 3C"),
        (SEAT_VALUES, 0, "QH", "7C 8C", "trail 7C"),
        (SEAT_VALUES, 1, "QH", "7C 8C", "trail 8C"),
    ],
)
def test_the_better_levels_leave_no_sweep_for_the_rivals_cards(game, seat, table, hand, safe, level):
    view = arranged(table, hand, replace(game, lines=(game.lines[0], replace(SWEEPS, points=20))))
    view = second_seat(view) if seat else view
    assert {str(choose(view, level, seed)) for seed in range(2 if level == 5 else 9)} == {safe}


@pytest.mark.parametrize(
    ("view", "move", "expected"),
    [
        (arranged("5H", "4C KS", ESCOBA), "trail 4C", "This leaves a sweep for a 6."),
        (arranged("5H", "5C 2S KS", replace(SCOPA, defaults={})), "trail 5C", "This leaves a sweep for a king."),
        (arranged("KH", "QC 9D", HIGH_VALUES), "trail QC", "This leaves a sweep for a joker."),
        (arranged("KH", "3C 4C", HAND_VALUES), "trail 3C", "This leaves a sweep for Big Cassino."),
        (arranged("KH", "3C 4C", HAND_VALUES, gone="TD"), "trail 3C", None),
        (arranged("QH", "8C 9C", SEAT_VALUES), "trail 8C", "This leaves a sweep for a king."),
        (second_seat(arranged("QH", "8C 9C", SEAT_VALUES)), "trail 8C", None),
        (second_seat(arranged("QH", "7C 9C", SEAT_VALUES)), "trail 7C", "This leaves a sweep for a king."),
    ],
)
def test_a_warning_goes_by_the_games_takes_and_the_next_seats_values(view, move, expected):
    assert warning(view, parse_move(move)) == expected


@pytest.mark.parametrize(
    ("view", "move", "expected"),
    [
        (arranged("7D KH QH", "JS 7C", ESCOBA), "take JS 7D", "This wins 7♦, which would otherwise lie open"),
        (arranged("KH 9S", "QC X3", HIGH_VALUES), "build 25 QC KH", "No unseen card can take this build."),
        (arranged("KH 9S", "3C TD", HAND_VALUES), "build 16 3C KH", "No unseen card can take this build."),
        (second_seat(arranged("QH", "8C KC", SEAT_VALUES)), "build 20 8C QH", "No unseen card can take this build."),
        (arranged("TD KH", "4C 6S", DOWNWARDS), "build 6 4C TD", "6♠ could take two cards, including Big Cassino."),
    ],
)
def test_a_reason_goes_by_the_games_values(view, move, expected):
    move = parse_move(move)
    other = next(each for each in legal_moves(view.position) if each.kind is Kind.TRAIL)
    assert any(expected in claim.sentence for claim in contrast(view, move, other).claims)


def test_master_builds_down_and_up_to_25():
    assert hint(arranged("TD KH", "4C 6S", DOWNWARDS, gone="6H 6D 6C"), 0).move == parse_move("build 6 4C TD")
    assert hint(arranged("KH TD 9S", "2S X3 8D", HIGH_VALUES), 0).move == parse_move("build 25 2S KH TD")


def test_a_review_finds_the_mistake_and_the_better_move():
    appraisal = appraise(arranged("7D JH", "JS 7C 2C", ESCOBA), parse_move("take 7C JH"), 0)
    assert appraisal.mistake and appraisal.best == parse_move("take JS 7D")


@pytest.mark.parametrize("level", [*LEVELS, "greedy"])
def test_a_card_is_worth_what_a_new_line_says(level):
    game = replace(SCOPA, lines=(replace(PRIMIERA, points=9),))
    view = arranged("7H 5C KH QH", "7S 5S", game)
    assert {str(choose(view, level, seed)) for seed in range(1 if level == 5 else 9)} == {"take 7S 7H"}


def test_master_holds_a_card_back_for_the_last_take():
    def leads(*lines):
        early = arranged("KH 7S", "KD 3C", replace(SCOPA, lines=(SEVEN_OF_DIAMONDS, *lines)))
        won = tuple(card for card in early.unseen if card not in ("7H", "QS"))
        view = replace(early, piles=(won[::2], won[1::2]), stock_size=0)
        found = solve(view)
        return found[parse_move("trail 3C")] - found[parse_move("take KD KH")], str(choose(view, 5, 0))

    assert leads()[0] == 0
    assert leads(LAST_TAKE) == (2, "trail 3C")


def test_master_searches_with_ten_cards_in_hand():
    view = mover(played(Rules.of(LONG_HANDS, players=4, partners=True), 3)[3])
    assert len(view.hand) == 10
    assert appraise(view, choose(view, "random", 1), 0).noise < float("inf")


def test_a_crowded_table_is_played():
    view = mover(crowded(Rules.of(ESCOBA, must_capture=False), 2, 16))
    assert all(choose(view, level, 0).kind is Kind.TAKE for level in (1, 5, "greedy"))
