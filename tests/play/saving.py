"""Matches to save, and a game to kill: `python -m tests.play.saving FOLDER paced|flat-out`."""

import itertools
import random
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.engine import Rules, legal_moves, shuffled
from game.host.desktop_store import DesktopStore
from game.play.record import Occasion, Record, RoundRecord, Seat, Setup
from game.play.save_store import SaveStore

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"
ADA = Seat("Ada", profile="1")
BEA = Seat("Bea", profile="2")
PIP = Seat("Pip", 1, face="pip")
QUICK = Setup(Rules.of("classic"), (ADA, PIP), round_limit=1)
TOUR = replace(QUICK, occasion=Occasion.TOUR, venue="london", opponent="tilly")
LOCAL = replace(QUICK, occasion=Occasion.LOCAL, seats=(ADA, BEA))


@cache
def played(setup=QUICK, seed=1):
    """(record, match) after each deal and move of a whole match."""
    chance = random.Random(seed)
    record, match, steps = Record.new(setup, seed), setup.start(), []
    while match.winner is None:
        if match.in_round:
            move = chance.choice(list(itertools.islice(legal_moves(match.round.position), 50)))
            record, (match, _) = record.with_move(move), match.play(move)
        else:
            deck = shuffled(setup.rules, seed, match.round_number + 1)
            record, (match, _) = replace(record, rounds=(*record.rounds, RoundRecord(deck))), match.deal(deck)
        steps.append((record, match))
    return tuple(steps)


def conceded(setup=QUICK, side=1, **changes):
    """A new match each time, given up after the deal."""
    record, match = played(setup)[0]
    return replace(record, id=Record.new(setup).id, conceded=side, **changes), match


def ending():
    return played(LOCAL)[-4:]


def position(saves):
    """How many saves of `play_for_ever` the folder holds."""
    records = [record for record, _ in ending()]
    into = sum(1 + records.index(replace(record, id=records[0].id)) for record in saves.unfinished())
    return saves.statistics("1").overall.played * len(records) + into


def play_for_ever(saves, paced):
    """Carry on from the save, ending one match after another. Prints each save's number as it is made."""
    steps = ending()
    for count in itertools.count(position(saves)):
        number, step = divmod(count, len(steps))
        record, match = steps[step]
        stars = {"tour": {"stars": number + 1}} if record.decided(match) else None
        print(count + 1, flush=True)
        saves.save(replace(record, id=f"m{number}"), match, stars)
        if paced:
            saves.flush()


if __name__ == "__main__":
    play_for_ever(SaveStore(DesktopStore(Path(sys.argv[1]))), sys.argv[2] == "paced")
