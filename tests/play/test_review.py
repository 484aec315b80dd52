from dataclasses import replace

from game.ai import choose
from game.engine import shuffled
from game.play import seating
from game.play.record import Record, RoundRecord, Seat


def played(keeper, rules, seed, people=1, rounds=99):
    """A match among greedy players, to its end or for so many rounds."""
    setup = seating.direct_setup(rules, 1, keeper.profile)
    for seat in range(1, people):
        setup = seating.with_seat(setup, seat, Seat(f"Guest {seat}"))
    record, match = Record.new(setup, seed), setup.start()
    while match.winner is None and match.round_number < rounds:
        deck = shuffled(rules, seed, match.round_number + 1)
        match, _ = match.deal(deck)
        while match.in_round:
            match, _ = match.play(choose(match.view(match.round.turn), "greedy", seed))
        moves = tuple(turn.move for turn in match.round.history)
        record = replace(record, rounds=(*record.rounds, RoundRecord(deck, moves)))
    return record


def finish(keeper, record):
    keeper.save(record, record.replay())
