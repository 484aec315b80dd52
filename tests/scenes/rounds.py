"""Rounds that have reached a wanted state, for `Player.sit`."""

from game.engine import Match, Move, legal_moves, listing, shuffled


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
