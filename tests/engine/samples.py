"""Seeded rules, rounds and positions to try properties on."""

import random
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.engine import Match, Move, Position, Rules, check, legal_moves, parse_position, shuffled
from game.engine.cards import without
from game.engine.games import GAMES
from game.engine.house_rules import HOUSE_RULES, priced_lines
from game.engine.position import Kind, cards_in

every_game = list(GAMES)


class Step(NamedTuple):
    before: Match
    move: Move | None  # None for the deal
    after: Match
    events: list


def at(table, hand, game="classic", **house_rules):
    return parse_position(Rules.of(game, **house_rules), table, hand)


def any_rules(game, dice):
    rules = Rules.of(game)
    for rule in HOUSE_RULES.values():
        if rule.offered(rules) and rule.name in ("partners", "partner_builds"):
            rules = Rules.of(game, **{**rules.house_rules, rule.name: dice.random() < 0.7})  # seldom offered
        elif rule.offered(rules) and (rule.name != "target" or dice.random() < 0.5):
            rules = Rules.of(game, **{**rules.house_rules, rule.name: any_choice(rule, rules, dice)})
    return rules


def any_choice(rule, rules, dice):
    if rule.choices:
        return dice.choice(rule.choices_in(rules))
    return {line.id: dice.randint(0, 5) for line in dice.sample(priced_lines(rules.game), dice.choice([0, 0, 1, 3]))}


def any_move(position, dice, weights):
    moves = list(islice(legal_moves(position), 200))
    return dice.choices(moves, [weights[move.kind] for move in moves])[0]


@cache
def rounds(game, number=12):
    """Whole rounds of random play under mixed house rules, begun near the target."""
    dice = random.Random(f"rounds {game}")
    played = []
    for seed in range(number):
        rules = any_rules(game, dice)
        scores = [max(0, rules.target - dice.randint(1, 4 if rules.finish else 9)) for _ in range(rules.sides)]
        carried = {"cards": dice.randint(0, 2), "spades": dice.randint(0, 1)} if rules.carry_ties else None
        weights = {Kind.TAKE: dice.choice([1, 20]), Kind.BUILD: 4, Kind.TRAIL: 1}
        start = Match.start(rules, scores=scores, carried=carried)
        steps = [Step(start, None, *start.deal(shuffled(rules, seed)))]
        while (match := steps[-1].after).in_round:
            move = any_move(match.round.position, dice, weights)
            steps.append(Step(match, move, *match.play(move)))
        played.append(steps)
    return played


@cache
def positions(game, number=60):
    """Small tables thick with builds, twins, aces and jokers, which whole rounds seldom reach."""
    dice = random.Random(f"positions {game}")
    found = []
    while len(found) < number:
        rules = any_rules(game, dice)
        ranks = {*dice.sample("A23456789TJQKX", dice.randint(4, 8)), dice.choice("A2X"), dice.choice("A3K")}
        deck = [card for card in rules.pack if card.rank in ranks]
        dice.shuffle(deck)
        table, hands = tuple(deck[:4]), [tuple(deck[4:9]), tuple(deck[9:14])]
        apart = 2 if rules.partner_builds else 1  # partners take turns, so that each meets the other's builds
        for turn in range(8 if len(deck) >= 14 else 0):
            position = Position(rules, table, hands[turn % 2], turn % 2 * apart)
            if len(table) <= 6 and len(cards_in(table)) > 4 * rules.game.building.has_builds and turn % 3:
                found.append(position)
            move = any_move(position, dice, {Kind.TAKE: 1, Kind.BUILD: 30, Kind.TRAIL: 3})
            table = check(position, move).table
            hands[turn % 2] = without(position.hand, move.card)
    return found
