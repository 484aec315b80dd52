"""What holds after every move, in every game, under any house rules."""

import pickle
import random
from dataclasses import replace
from operator import le

import pytest

from game.engine import Rules, legal_moves, parse_cards, parse_move, parse_position, write_table
from game.engine import events as happened
from game.engine.house_rules import HOUSE_RULES
from game.engine.position import cards_in
from game.engine.scoring import tallies
from tests.engine.samples import every_game, positions, rounds

each_game = pytest.mark.parametrize("game", every_game)
ROUND_POINTS = {"spade": 24, "royal-spade": 24, "zwicker": 20, "diamond": 9, "finnish": 10, "dithmarschen": 30}
ROUND_POINTS |= dict.fromkeys(("scopa", "scopone", "escoba"), 4)


def steps_of(game):
    return [step for steps in rounds(game) for step in steps]


@each_game
def test_the_samples_try_each_house_rule_both_ways(game):
    tried = {steps[0].before.rules for steps in rounds(game)} | {position.rules for position in positions(game)}
    for rule in HOUSE_RULES.values():
        if any(map(rule.offered, tried)):
            assert len({getattr(rules, rule.field) for rules in tried}) > 1, rule.name


@each_game
def test_cards_are_conserved(game):
    for step in steps_of(game):
        now = step.after.round
        everywhere = now.stock + cards_in(now.table) + sum(now.hands, ()) + sum(now.piles, ())
        assert sorted(everywhere) == sorted(now.rules.pack)


@each_game
def test_there_is_always_a_move_and_no_owned_build_outlasts_the_hands(game):
    for step in steps_of(game):
        if step.after.in_round:
            assert next(legal_moves(step.after.round.position), None)
        if step.move and sum(map(len, step.before.round.hands)) == 1:
            assert not [build for build in step.after.round.position.builds if build.owner is not None]


@each_game
def test_points_add_up(game):
    for steps in rounds(game):
        end = steps[-1].after
        rules, score = end.rules, end.results[-1]
        swept = [0] * rules.sides
        for event in (event for step in steps for event in step.events if isinstance(event, happened.Swept)):
            swept[rules.side_of(event.seat)] += event.points
        cancelled = rules.cancel_sweeps * min(swept) * rules.sides
        unclaimed = sum(tally.line.points for tally in score.tallies if not (tally.line.additive or any(tally.points)))
        whole = sum(line.round_points for line in end.round.rules.lines if not line.sweep_points)
        assert rules.line_points or steps[0].before.carried or whole == ROUND_POINTS.get(game, 11)
        if not any(rules.game.ending.needs(rules, score.before)):
            assert sum(score.points) == whole - unclaimed + sum(swept) - cancelled
        assert score.after == end.scores == tuple(map(sum, zip(score.before, *score.counted, strict=True)))
        if not (rules.count_out and end.winner is not None):
            assert score.after == tuple(map(sum, zip(score.before, score.points, strict=True)))


@each_game
def test_notation_round_trips(game):
    for step in steps_of(game):
        if step.move:
            position = step.before.round.position
            rules = step.before.rules
            table = write_table(position.table, position.seat)
            read = parse_position(Rules.from_dict(rules.to_dict()), table, " ".join(position.hand))
            assert (read.rules, read.hand, write_table(read.table, read.seat)) == (rules, position.hand, table)
            assert parse_move(str(step.move)) == step.move
            assert parse_cards(" ".join(step.before.round.stock)) == step.before.round.stock


@each_game
def test_a_view_is_the_same_wherever_the_hidden_cards_are(game):
    dice = random.Random(game)
    for step in steps_of(game)[::3]:
        match, now = step.after, step.after.round
        seat = dice.randrange(match.rules.players)
        hidden = [*now.stock, *(card for other, hand in enumerate(now.hands) if other != seat for card in hand)]
        view = match.view(seat)
        assert sorted(view.unseen) == sorted(hidden)
        dice.shuffle(hidden)
        hands = [hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(now.hands)]
        other_world = replace(match, _round=replace(now, hands=tuple(hands), stock=tuple(hidden)))
        assert other_world.view(seat) == view
        seen = repr([happened.seen_by([seat], event) for event in step.events if not now.over])
        assert not [card for card in view.unseen if repr(card) in seen]


@each_game
def test_a_view_survives_the_trip_to_another_process(game):
    view = rounds(game)[0][9].after.view(0)
    assert pickle.loads(pickle.dumps(view)) == view


@each_game
def test_events_replay_to_the_state(game):
    for steps in rounds(game):
        rules = steps[0].before.rules
        hands, table = [[] for _ in range(rules.players)], ()
        piles, sweeps = ([[] for _ in range(rules.sides)] for _ in range(2))
        for step in steps:
            for event in step.events:
                if isinstance(event, happened.Played):
                    hands[event.seat].remove(event.move.card)
                    table = event.outcome.table
                match event:
                    case happened.Dealt(seat, cards):
                        hands[seat] += cards
                    case happened.Laid(cards):
                        table += cards
                    case happened.DealerTook(seat, cards):
                        piles[rules.side_of(seat)] += cards
                        table = ()
                    case happened.Taken(seat, move):
                        piles[rules.side_of(seat)] += [move.card, *move.targets]
                    case happened.Swept(seat, card):
                        sweeps[rules.side_of(seat)].append(card)
                    case happened.Leftovers(int(side), cards):
                        piles[side] += cards
                        table = ()
            now = step.after.round
            assert table == now.table
            assert list(map(sorted, hands + piles + sweeps)) == list(map(sorted, now.hands + now.piles + now.sweeps))


@each_game
def test_announcements_come_once_and_come_true(game):
    for steps in rounds(game):
        events = [event for step in steps for event in step.events]
        (last_deal,) = [step for step in steps if happened.LastDeal() in step.events]
        assert last_deal is next(step for step in steps if not step.after.round.stock)
        score = events[-1].score
        clinched = [event for event in events if isinstance(event, happened.Clinched)]
        assert len(clinched) == len({event.line for event in clinched})
        for event in clinched:
            won = next(tally for tally in score.tallies if tally.line == event.line)
            assert won.line.paying(1).pays(won.counts)[event.side]
        assert steps[-1].after.round.deal == steps[-1].after.rules.deals


@each_game
def test_the_score_that_is_called_secure_is_reached(game):
    for steps in rounds(game):
        for now in (step.after.round for step in steps[:-1:3]):
            lines = tallies(now.rules, now.piles, now.sweeps, now.last_taker)
            secured = now.rules.game.ending.secured(now.rules, lines, now.scores, now.finisher)
            assert all(map(le, secured, steps[-1].after.scores))
