"""Whole matches, played without a screen."""

from dataclasses import replace

from game.ai import choose
from game.engine import shuffled
from game.play.record import Record, RoundRecord


def play_out(setup, seed, players):
    """The record, the match and all its events. `players` gives each seat's level and style."""
    record, match, events = Record.new(setup, seed), setup.start(), []
    while match.winner is None:
        if match.in_round:
            seat = match.round.turn
            level, style = players[seat]
            move = choose(match.view(seat), level, 10 * seed + seat, style)
            record, (match, happened) = record.with_move(move), match.play(move)
        else:
            deck = shuffled(setup.rules, seed, match.round_number + 1)
            record, (match, happened) = replace(record, rounds=(*record.rounds, RoundRecord(deck))), match.deal(deck)
        events += happened
    return record, match, events


def decided(setup, won):
    """A quick match that the traveller wins, or loses."""
    sides = map(setup.rules.side_of, range(setup.rules.players))
    players = [("greedy" if (side == 0) == won else "random", "") for side in sides]
    played = (play_out(setup, seed, players) for seed in range(50))
    return next((record, match) for record, match, _ in played if (match.winner == 0) == won)
