import random

import pytest

from game.engine import Card, Position, Rules, check, parse_move
from game.engine.advice import build_values, card_worth, richest_take, takeable
from game.engine.listing import takes
from game.engine.position import cards_in
from tests.engine.samples import any_rules, at, every_game, positions


def dealt(game, dice, size):
    rules = any_rules(game, dice)
    cards = dice.sample(rules.pack, min(size + 2, len(rules.pack)))
    return Position(rules, tuple(cards[2:]), tuple(cards[:2]))


@pytest.mark.parametrize("game", every_game)
def test_advice_agrees_with_the_list_of_takes(game):
    dice = random.Random(game)
    for position in [*positions(game), *(dealt(game, dice, 10) for _ in range(12))]:
        for card in position.hand:
            worths = {
                move: sum(card_worth(position.rules, each) for each in move.targets) for move in takes(position, card)
            }
            assert set(cards_in(takeable(position, card))) == {each for move in worths for each in move.targets}
            assert worths.get(richest_take(position, card), 0) == pytest.approx(max(worths.values(), default=0))


@pytest.mark.parametrize("game", every_game)
def test_on_a_crowded_table_the_richest_take_is_legal_and_leaves_nothing_to_take(game):
    dice = random.Random(game)
    for _ in range(10):
        position = dealt(game, dice, 40)
        card = position.hand[0]
        if len(position.rules.values(card)) == 1 and takeable(position, card):
            outcome = check(position, richest_take(position, card))
            more = takeable(Position(position.rules, outcome.table, position.hand), card)
            assert len(outcome.groups) == 1 if position.rules.game.taking.single_group else not more


def test_the_richest_take_prefers_prizes_unless_told_otherwise():
    position = at("7H AC 4H 3D 2H 2D KC", "8S")
    assert "AC" in richest_take(position, Card("8S")).targets
    only_two = richest_take(at("6H 2S 2D", "8S"), Card("8S"), lambda card: 5 if card == "2D" else 1)
    assert only_two == parse_move("take 8S 6H 2D")


def test_cards_are_worth_their_points_and_their_share_of_majorities():
    worths = [card_worth(Rules.of("classic"), Card(card)) for card in ("TD", "2S", "AH", "5S", "5H")]
    assert worths == sorted(set(worths), reverse=True)


def test_a_selection_may_build_several_values():
    position = at("AH 2C", "3S 3D 6H")
    assert build_values(position, Card("3S"), position.table) == [3, 6]
