import random
from contextlib import suppress

import pytest

from game.engine import NotationError, Rules, legal_moves, parse_cards, parse_move, parse_position, write_table
from tests.engine.samples import at, every_game
from tests.mangling import TIMES


def test_cards_may_be_spelled_several_ways():
    assert parse_cards("td 10H 10♣ T♠ a♥\ufe0f x6") == ("TD", "TH", "TC", "TS", "AH", "X6")


def test_the_order_of_table_cards_does_not_change_a_move():
    assert parse_move("Take 8h 3d  5c") == parse_move("take 8H 5C 3D") != parse_move("take 5C 8H 3D")


def test_a_star_marks_the_builds_of_the_seat_asked_for():
    table = at("5c[9 4H 5S]*{ 8 8C 6D 2H }", "8S").table
    assert write_table(table, 0) == "5C [9 4H 5S] *{8 8C 6D 2H}"
    assert write_table(table) == "5C [9 4H 5S] {8 8C 6D 2H}"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("", "must begin with"),
        ("trail", "exactly one card"),
        ("trail 2H 3H", "exactly one card"),
        ("take 8H 1S", "Unknown card '1S'"),
        ("take 8H 4C 4c", "4C appears twice"),
        ("build 4H 5S", "begins with its value"),
        ("build ² 4H 5S", "begins with its value"),
        (f"build {'9' * 5000} 4H 5S", "begins with its value"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unreadable_move(move, cause):
    with pytest.raises(NotationError, match=cause):
        parse_move(move)


@pytest.mark.parametrize(
    ("table", "rules", "cause"),
    [
        ("[9 4H 5S", {}, "stray"),
        ("[9 4H 5S}", {}, "stray"),
        ("*5C", {}, "stray"),
        ("[]", {}, "begins with its value"),
        ("[8 8C 6D 2H]", {}, "one group of 8"),
        ("{8 6D 2H}", {}, "two or more groups of 8"),
        ("{10 KD KH}", {}, "two or more groups of 10"),
        ("[11 6D 5H]", {}, "from 1 to 10"),
        ("[9 4H 5S] 4H", {}, "4H appears twice"),
        ("X1", {}, "not in this pack"),
        ("9H", {"game": "diamond"}, "not in this pack"),
        ("X1", {"game": "zwicker", "jokers": False}, "not in this pack"),
        ("*{1 AS AD} *[14 TC 4S]", {"game": "royal", "ace_high": True}, "each starred build"),
    ],
)
def test_an_impossible_table(table, rules, cause):
    with pytest.raises(NotationError, match=cause):
        at(table, "AH", **rules)


def test_fuzzed_text_is_read_soundly_or_refused():
    dice = random.Random(5)
    pieces = [
        *"[]{}*\0\t♦-",
        "take",
        "build",
        "trail",
        "0",
        "9",
        "14",
        "4H",
        "5s",
        "X2",
        "10♦",
        "[9 4D 5D]",
        "{7 7C 7D}",
    ]
    read = 0
    for _ in range(4000 * TIMES):
        rules = Rules.of(dice.choice(every_game))
        text = dice.choice(["", " "]).join(dice.choices(pieces, k=dice.randint(1, 4)))
        with suppress(NotationError):
            move = parse_move(text)
            assert parse_move(str(move)) == move
        with suppress(NotationError):
            position = parse_position(rules, text, "7S AH")
            assert parse_position(rules, write_table(position.table, 0), "7S AH") == position
            assert list(legal_moves(position))
            read += 1
    assert 100 * TIMES < read < 2000 * TIMES
