"""Positions for the opponents' tests: from seeded play, or arranged in notation."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from game.ai import choose
from game.engine import Match, Move, PlayerView, Rules, RulesError, legal_moves, parse_cards, parse_position, shuffled
from game.engine.games import GAMES
from game.engine.house_rules import HOUSE_RULES
from game.engine.position import Kind, cards_in
from tests.engine.samples import any_choice


def mixed_rules(seed, **fixed):
    """The games that allow the fixed rules in turn, each under some house rules."""
    chance = random.Random(seed)
    games = [name for name, game in GAMES.items() if not set(fixed).intersection(game.fixed)]
    given = {"game": games[seed % len(games)], **fixed}
    for rule in HOUSE_RULES.values():
        if rule.name not in given and chance.random() < 0.6:
            try:
                trial = {**given, rule.name: any_choice(rule, Rules.from_dict(given), chance)}
                Rules.from_dict(trial)
            except RulesError:
                continue
            given = trial
    return Rules.from_dict(given)


@cache
def played(rules, seed, scores=None):
    """The match before each move of a round that is played loosely, with many builds."""
    chance, matches = random.Random(seed), []
    match, _ = Match.start(rules, scores=scores).deal(shuffled(rules, seed))
    while match.in_round:
        matches.append(match)
        moves = list(islice(legal_moves(match.round.position), 40))
        builds = [move for move in moves if move.kind is Kind.BUILD]
        move = chance.choice(builds or moves) if chance.random() < 0.5 else choose(mover(match), "greedy", seed)
        match, _ = match.play(move)
    return matches


def mover(match):
    return match.view(match.round.turn)


def arranged(table, hand, game="classic", gone="", **house_rules):
    """Seat 0's view early in a round. `gone` has been captured, and all other cards are unseen."""
    rules = Rules.of(game, **house_rules)
    position, captured = parse_position(rules, table, hand), parse_cards(gone)
    sizes, empty = (len(position.hand),) * rules.players, ((),) * rules.sides
    stock = len(rules.pack) - len(cards_in(position.table)) - len(captured) - sum(sizes)
    piles = (captured[::2], captured[1::2], *empty[2:])
    dealer, scores = rules.players - 1, (0,) * rules.sides
    return PlayerView(
        rules, 0, position.hand, position.table, sizes, stock, piles, empty, None, dealer, 0, 1, (), scores, False
    )


def crowded(rules, seed, things=40):
    """The match once everyone has trailed until the table holds this many cards."""
    match, _ = Match.start(rules).deal(shuffled(rules, seed))
    while len(match.round.table) < things:
        match, _ = match.play(Move.trail(match.round.position.hand[0]))
    return match


def with_unseen_rearranged(match, seed):
    """Another true state that looks the same to the seat to move."""
    now = match.round
    unseen = list(mover(match).unseen)
    random.Random(seed).shuffle(unseen)
    hands = tuple(
        hand if seat == now.turn else tuple(unseen.pop() for _ in hand) for seat, hand in enumerate(now.hands)
    )
    return replace(match, _round=replace(now, hands=hands, stock=tuple(unseen)))
