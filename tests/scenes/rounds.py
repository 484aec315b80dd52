"""Rounds that have reached a wanted state, for `Player.sit`."""

from dataclasses import replace

from game.ai import choose
from game.engine import Match, Move, Rules, legal_moves, listing, shuffled
from game.engine.games import GAMES
from game.engine.parts.dealing import Passes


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


def with_hands_of(size, game="classic", **house_rules):
    return Rules.of(replace(GAMES[game], name="long-hands", dealing=Passes((size,), (4,))), **house_rules)
