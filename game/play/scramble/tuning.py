"""The numbers that Scramble adds to Rush's. After a change, run `python -m tests.benchmarks.scramble`."""

from game.play.rush.tuning import TICKS_A_SECOND


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


FEWEST_SEATS, MOST_SEATS = 2, 4
MOST_CARDS = 30  # on the table; with four hands out, any more and the stock could run dry

BOUT_TICKS = ticks(90)
OVERTIME_TICKS = ticks(15)  # at most, while the lead is shared
REACTION_TICKS = ticks(0.3)  # a press answers the screen of so long ago
DRAW_TICKS = ticks(1.3)  # the least between two cards to one hand, so that haste empties it
SETTING_TICKS = ticks(2)  # in which a new build is open to everyone but its owner
TOP_UP_TICKS = ticks(2.5)  # for which the table may have fewer than four things
FREEZE_TICKS = ticks(2)  # for a wasted card

HOUSE_SLOWER = 2  # times than in Rush, since every player's trails and builds feed the table too
TOP_COMBO = 5  # with Rush's, an early lead would run away

HANDICAPS = (1, 2, 4, 8, 16)  # what a player's points may be multiplied by
SHELTERED = 4  # the handicap from which a card cannot be wasted
