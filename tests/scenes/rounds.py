"""Rounds that have reached a wanted state, for `Player.sit`."""

from dataclasses import replace

from game.ai import choose
from game.engine import Match, Move, Rules, legal_moves, listing, shuffled
from game.engine.games import GAMES
from game.engine.parts.dealing import Passes
from game.play.sensible import sensible_moves


def trailed(rules, cards, seed=5, builds=0):
    """Nobody takes until this many cards lie on the table and seat 0 is to move. The last few moves build."""
    deck = shuffled(rules, seed)
    match, _ = Match.start(rules).deal(deck)
    moves = []
    while len(moves) + 4 < cards or match.round.turn:
        position = match.round.position
        move = Move.trail(position.hand[0])
        if len(moves) + 4 >= cards - builds:
            small = (each for card in position.hand for each in listing.builds(position, card))
            move = next(small, None) or next(legal_moves(position))
        match, _ = match.play(move)
        moves.append(str(move))
    return {"rules": rules, "deck": " ".join(deck), "moves": moves}


def played(rules, turns, seed=5, level=2):
    """Computers make this many moves, and then as many as bring the turn to seat 0."""
    deck = shuffled(rules, seed)
    match, _ = Match.start(rules).deal(deck)
    while len(match.round.history) < turns or match.round.turn:
        match, _ = match.play(choose(match.view(match.round.turn), level, seed))
    return {"rules": rules, "deck": " ".join(deck), "moves": [str(turn.move) for turn in match.round.history]}


def first_time(rules, wanted, scores=()):
    """The first moment, over seed after seed, at which `wanted(match)` holds with seat 0 to move or the round over."""
    for seed in range(200):
        deck = shuffled(rules, seed)
        match, _ = Match.start(rules, scores=scores or None).deal(deck)
        while True:
            if not (match.in_round and match.round.turn) and wanted(match):
                moves = [str(turn.move) for turn in match.round.history]
                return {"rules": rules, "deck": " ".join(deck), "moves": moves, "head_starts": scores}
            if not match.in_round:
                break
            match, _ = match.play(eager(match.round.position))
    raise AssertionError("It never happens")


def eager(position):
    """The move that uses most table cards. It owes nothing to the opponents, so tuning them changes no round."""
    moves = (move for card in position.hand for move in sensible_moves(position, card))
    return max(moves, key=lambda move: len(move.targets))


def over(match):
    return not match.in_round


def with_hands_of(size, game="classic", **house_rules):
    return Rules.of(replace(GAMES[game], name="long-hands", dealing=Passes((size,), (4,))), **house_rules)
