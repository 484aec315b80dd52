"""Values that no shipped game has: up to 25, different in the hand, and different by seat."""

import random
from dataclasses import replace

import pytest

from game.engine import Build, Card, Move, NotationError, Position, Rules, is_legal, parse_position, write_table
from game.engine.advice import card_worth, richest_take, takeable
from game.engine.cards import JOKERS, STANDARD_PACK
from game.engine.games import GAMES
from game.engine.groups import split
from game.engine.listing import takes
from game.engine.parts.values import SeatValues
from game.engine.position import cards_in
from tests.engine import oracle
from tests.engine.samples import at, positions
from tests.engine.test_oracle import compare_checking, compare_moves

HIGH = {"A": (1, 11), "J": (2, 12), "Q": (3, 13), "K": (4, 14), "X": (25,), "X1": (15,), "X2": (20,)}
IN_HAND = {"A": (14,), "2S": (15,), "TD": (16,), "3": (3, 6)}
CHARM = SeatValues(1, values={"7": (1, 7), "K": (2, 13)}, hand_values={"2": (2, 22)})


def changed(base, **parts):
    game = GAMES[base]
    return replace(game, **{"high_ace": None, **parts, "values": {**game.values, **parts.get("values", {})}})


CASES = {
    "high builds": ("royal", {"values": HIGH, "pack": STANDARD_PACK + JOKERS[:3]}, 25),
    "high stacks": ("zwicker", {"values": HIGH}, 25),
    "in hand": ("royal", {"hand_values": IN_HAND}, 16),
    "in hand, stacks": ("zwicker", {"hand_values": IN_HAND, "pack": STANDARD_PACK}, 16),
    "by seat": ("classic", {"seat_values": (CHARM,)}, 22),
    "by seat, stacks": ("zwicker", {"seat_values": (CHARM,), "pack": STANDARD_PACK}, 22),
}
each_case = pytest.mark.parametrize(("base", "parts", "highest"), CASES.values(), ids=CASES)


@each_case
def test_listing_checking_and_the_oracle_agree(base, parts, highest):
    dice = random.Random(base)
    for position in positions(changed(base, **parts)):
        own = vars(CHARM) if "seat_values" in parts and position.seat == CHARM.seat else parts
        told = {**own, **position.rules.house_rules, "game": base, "highest": highest if position.rules.jokers else 14}
        compare_checking(position, compare_moves(position, told), dice)


@each_case
def test_advice_agrees_with_the_list_of_takes(base, parts, highest):
    for position in positions(changed(base, **parts)):
        for card in position.hand:
            worths = {
                move: sum(card_worth(position.rules, each) for each in move.targets) for move in takes(position, card)
            }
            assert set(cards_in(takeable(position, card))) == {each for move in worths for each in move.targets}
            assert worths.get(richest_take(position, card), 0) == pytest.approx(max(worths.values(), default=0))


@each_case
def test_every_table_reads_back(base, parts, highest):
    for position in positions(changed(base, **parts)):
        written = write_table(position.table)
        assert write_table(parse_position(position.rules, written, "").table) == written


def test_a_card_kept_for_a_build_may_take_it_within_a_larger_sum():
    position = at("*[2 AS AH] TC QD", "JH 5S", changed("royal", values={"J": (2, 12)}), builds_in_sums=True)
    assert {str(move) for move in takes(position, Card("JH"))} == {
        "take JH AS AH",
        "take JH AS AH TC",
        "take JH AS AH QD TC",
    }
    assert takeable(position, Card("JH")) == set(position.table)


def test_one_seats_values_are_not_anothers():
    rules = Rules.of(changed("classic", seat_values=(CHARM,)))
    table, hand = (Card("7C"), Card("4D")), (Card("5H"),)
    assert [is_legal(Position(rules, table, hand, seat), Move.take(hand[0], table)) for seat in (0, 1)] == [False, True]
    assert parse_position(rules, "[5 7C 4D]", "").table == (Build(5, table, owner=1),)
    with pytest.raises(NotationError, match="lacks a card"):
        parse_position(rules, "*[13 9C 4D]", "KH")


def test_a_crowded_table_is_split_into_groups_of_25():
    counts = [(value,) for value in range(1, 14) for _ in range(4)]  # 364 in all
    assert split(counts, 25) is None
    for options in ([*counts[:-1], (24,)], [*counts, tuple(range(2, 26))]):
        groups = split(options, 25)
        assert sorted(place for group in groups for place, _ in group) == list(range(len(options)))
        assert all(each in options[place] for group in groups for place, each in group)
        assert {sum(each for _, each in group) for group in groups} == {25}


def test_backtracking_finds_a_split_whenever_there_is_one(monkeypatch):
    monkeypatch.setattr("game.engine.groups._MOST_REMAINDERS", 0)
    dice, verdicts = random.Random(4), []
    for _ in range(600):
        value = dice.randint(15, 25)
        kinds = [(dice.randint(1, value),) for _ in range(4)] + [dice.choice([(1, 11), tuple(range(2, 26))])]
        options = tuple(sorted(dice.choices(kinds, k=dice.randint(1, 7))))
        verdicts.append(split(options, value) is not None)
        assert verdicts[-1] == bool(oracle.group_counts(options, value)), (options, value)
    assert 100 < sum(verdicts) < 500
