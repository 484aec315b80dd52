import pytest

from game.engine import Card, IllegalMoveError, Move, Rules, check, is_legal, legal_moves, parse_move, parse_position
from game.engine.position import Kind
from tests.engine.samples import at

HIGH = {"game": "royal", "ace_high": True}
ZWICKER = {"game": "zwicker"}

REFUSALS = [
    ("5C", "8H", {}, "trail 9H", "9♥ is not in your hand"),
    ("5C", "8H", {}, "take 8H", "Pick something on the table to take"),
    ("5C", "8H", {}, "build 8 8H", "Pick something on the table to build on"),
    ("5C", "8H", {}, "take 8H 8D", "8♦ is not on the table"),
    ("[9 4S 5H]", "5C", {}, "take 5C 5H", "The build of 9 stays whole: use all its cards"),
    ("*[8 5S 3H]", "8D 4C", {}, "trail 4C", "You cannot trail while you own the build of 8"),
    ("8C", "8D", {"must_capture": True}, "trail 8D", "8♦ can take something, so it may not be trailed"),
    ("5H 6C", "JS", {}, "take JS 5H 6C", "J♠ has no value in this game, so it takes only another J"),
    ("QH QC", "QS", {}, "take QS QH QC", "A court takes one of its rank, not 2"),
    ("QH QC", "QS", {"courts": "one-or-three"}, "take QS QH QC", "A court takes one or three of its rank, not 2"),
    ("KH 5C", "5S", {}, "take 5S KH 5C", "K♥ has no value in this game, so it cannot be part of a sum"),
    ("KH", "KS KC", {}, "build 10 KS KH", "K♠ has no value in this game, so it cannot go in a build"),
    ("5H 2C", "8S", {}, "take 8S 5H 2C", "That makes 7, not 8"),
    ("6H 6C 6D", "9S", {}, "take 9S 6H 6C 6D", "Those cards do not fall into groups of 9"),
    ("9H KC", "X1", ZWICKER, "take X1 9H KC", "Those cards do not fall into groups of any one value"),
    ("[7 4S 3H] 2C", "9H", {}, "take 9H 4S 3H 2C", "A build is not part of a sum: this one is taken only by a card"),
    ("{3 3S 3H}", "6C", {}, "take 6C 3S 3H", "A multiple build is not part of a sum"),
    ("5H", "4S 8D", {}, "build 9 4S 5H", "You need another 9 in your hand to build 9"),
    ("5H", "4S 8D", {}, "build 8 4S 5H", "That makes 9, not 8"),
    ("5H", "6S JD", {}, "build 11 6S 5H", "No card could take 11: builds go up to 10"),
    ("[8 5S 3H] 6C", "2D 8H", {"twin_builds": False}, "build 8 2D 6C", "There is already a build of 8"),
    ("{7 7S 7H}", "2D 9C", {}, "build 9 2D 7S 7H", "A multiple build never changes value: it stays 7"),
    ("[3 AS 2S] [4 AH 3H]", "2D 9C", {}, "build 9 2D AS 2S AH 3H", "Only one build can be raised at a time"),
    ("*[9 4S 5H]", "AC 9D TD", {"raise_own": False}, "build 10 AC 4S 5H", "you may not raise your own build"),
    ("[5 AS 4H] 2C", "3H TC", {}, "build 10 3H AS 4H 2C", "Only the played card raises a build"),
    ("*[8 5S 3H] 8C", "8D 4C", {}, "take 8D 8C", "You must keep 8♦ to take your build of 8"),
    ("*{1 AS AD} TC", "AH 4S", HIGH, "build 14 4S TC", "Builds of 1 and 14 each need a card of their own"),
    ("4H 3C", "5S", ZWICKER, "build 12 5S 4H 3C", "a card goes on just one card or one build"),
    ("4H", "5S", ZWICKER, "build 12 5S 4H", "Those do not add up to 12"),
]


@pytest.mark.parametrize(("table", "hand", "rules", "move", "reason"), REFUSALS)
def test_each_refusal_has_its_own_reason(table, hand, rules, move, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        check(at(table, hand, **rules), parse_move(move))
    assert reason in refusal.value.reason
    assert len(refusal.value.brief) <= 24


def test_a_move_made_by_hand_cannot_name_a_card_twice():
    with pytest.raises(IllegalMoveError, match="only once"):
        check(at("4C", "8H"), Move(Kind.TAKE, Card("8H"), (Card("4C"), Card("4C"))))


def test_the_outcome_shows_the_groups_and_what_each_card_counts_as():
    outcome = check(at("KH AC AD 2S", "AS", **HIGH), parse_move("take AS KH AC AD"))
    assert outcome.value == 14
    assert outcome.groups == ((("KH", 13), ("AC", 1)), (("AD", 14),))
    assert (outcome.table, outcome.sweep) == (("2S",), False)


def test_a_long_take_is_judged_on_a_crowded_table():
    table = " ".join(rank + suit for rank in "23456789T" for suit in "SHDC")
    assert is_legal(at(table, "JS", **ZWICKER), parse_move(f"take JS {table}"))
    assert not is_legal(at(table, "QS", **ZWICKER), parse_move(f"take QS {table}"))
    assert is_legal(at(f"{table} X1", "QS", **ZWICKER), parse_move(f"take QS {table} X1"))


def test_the_last_card_for_several_builds_takes_them_all():
    loose = " ".join(rank + suit for rank in "A2345" for suit in "SHDC")
    position = at(f"*[13 6S 7S] *[13 6H 7H] *[13 6D 7D] *[13 6C 7C] {loose}", "KS", "royal")
    assert str(next(legal_moves(position))) == "take KS 6S 7S 6H 7H 6D 7D 6C 7C"


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        ("AH", "take AS AH", "That makes 1, not 14: A♠ counts 14 from the hand, but 1 on the table"),
        ("2S 9H 3C", "take KC 2S 9H", "That makes 11, not 13: 2♠ counts 15 from the hand, but 2 on the table"),
        ("9H 3C", "take KC 9H 3C", "That makes 12, not 13"),
    ],
)
def test_a_wrong_sum_explains_a_card_that_counts_otherwise_from_the_hand(table, move, reason):
    with pytest.raises(IllegalMoveError) as refused:
        check(parse_position(Rules.of("finnish"), table, "AS KC"), parse_move(move))
    assert refused.value.reason == reason
