"""The engine against the rules written a second time."""

import random

import pytest

from game.engine import Build, Move, check, is_legal, legal_moves, shuffled
from game.engine.advice import build_values
from game.engine.groups import split
from tests.engine import oracle, round_oracle
from tests.engine.samples import every_game, positions, rounds


def plain_table(table, position):
    seat, partner = position.seat, (position.seat + 2) % 4 if position.rules.partners else -1
    return [
        oracle.Pile(thing.value, frozenset(thing.cards), thing.multiple, thing.owner == seat, thing.owner == partner)
        if isinstance(thing, Build)
        else thing
        for thing in table
    ]


def plain_move(move):
    return move.kind, move.value, move.card, frozenset(move.targets)


def compare_moves(position, rules=None):
    right = oracle.moves(rules or position.rules.to_dict(), plain_table(position.table, position), position.hand)
    listed = list(legal_moves(position))
    assert len(listed) == len(right), position
    after = {plain_move(move): set(plain_table(check(position, move).table, position)) for move in listed}
    assert after == right, position
    return set(listed)


def compare_round(seed, steps):
    rules, played = steps[0].before.rules, steps[1:]
    moves = [plain_move(step.move) for step in played]
    held, story, sweeps, last = round_oracle.play_round(rules.to_dict(), shuffled(rules, seed), moves)
    assert held == [(step.before.round.turn, set(step.before.round.position.hand)) for step in played]
    end = steps[-1].after
    assert story[-1] == list(map(set, end.round.piles))
    start = steps[0].before
    right = round_oracle.score(rules.to_dict(), story, sweeps, last, start.scores, dict(start.carried))
    assert (list(end.results[-1].points), end.winner, dict(end.carried)) == right, (rules, seed)


def compare_checking(position, listed, dice):
    """Whatever a player might pick is accepted exactly when it is listed."""
    selections = oracle.subsets(position.table)
    for card in position.hand:
        tries = [Move.trail(card), *(Move.take(card, things) for things in selections)]
        assert [move for move in tries if is_legal(position, move) != (move in listed)] == [], position
        for things in dice.sample(selections, min(2, len(selections))):
            values = [value for value in range(27) if Move.build(value, card, things) in listed]
            assert build_values(position, card, things) == values, position


@pytest.mark.parametrize("game", every_game)
def test_listing_checking_and_the_oracle_agree(game):
    dice = random.Random(game)
    for position in positions(game):
        compare_checking(position, compare_moves(position), dice)


@pytest.mark.parametrize("game", every_game)
def test_dealing_turns_captures_and_scores_are_the_oracles(game):
    for seed, steps in enumerate(rounds(game)):
        compare_round(seed, steps)


def test_grouping_finds_a_split_whenever_there_is_one():
    dice = random.Random(3)
    verdicts = []
    for _ in range(600):
        value = dice.randint(2, 14)
        kinds = [(dice.randint(1, value),) for _ in range(4)] + [dice.choice([(1, 14), tuple(range(2, 15))])]
        options = tuple(sorted(dice.choices(kinds, k=dice.randint(1, 8))))
        groups = split(options, value)
        verdicts.append(groups is not None)
        assert verdicts[-1] == bool(oracle.group_counts(options, value)), (options, value)
        if groups:
            assert sorted(place for group in groups for place, _ in group) == list(range(len(options)))
            assert all(sum(each for _, each in group) == value for group in groups)
            assert all(each in options[place] for group in groups for place, each in group)
    assert 100 < sum(verdicts) < 500
