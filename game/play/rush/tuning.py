"""Every number that decides how Rush plays. After a change, run `python -m tests.benchmarks.rush`."""

from dataclasses import replace

from game.engine import Rules
from game.engine.cards import JOKER, JOKERS
from game.engine.games import GAMES
from game.play.charms.count import Rates
from game.text import Message

_ROYAL = GAMES["royal"]
_RUSH = replace(
    _ROYAL,
    name="rush",
    title=Message("Rush"),
    values={**_ROYAL.values, JOKER: tuple(range(1, 14))},
    pack=_ROYAL.pack + JOKERS,
    high_ace=None,
)
RULES = Rules.of(_RUSH, owner_may_trail=True)

HAND = 4
FEWEST_THINGS, MOST_THINGS = 4, 12
MOST_CARDS = 40  # on the table, builds included; any more and the stock could run dry

TICKS_A_SECOND = 60
LEVEL_TICKS = 20 * TICKS_A_SECOND
WASTE_TICKS = 5 * TICKS_A_SECOND  # how much nearer a wasted card or a fumble brings the next level
SWEEP_TICKS = 8 * TICKS_A_SECOND  # how long a sweep stops the house
FIRST_DROPS, MORE_DROPS = 21, 4  # cards a minute at level 1, and more at each level after it

TOP_COMBO = 20
TOP_SCORE = 10**9 - 1  # the most that the top ten can hold

# The game's own run, with charms and bosses.
RATES = Rates(card_chips=10, prize_chips=20, table_card_mult=1, build_mult=2, sweep_times=2)
PLAIN_TAKE_COST = 1 / 4  # the share of the combo, rounded up, that is lost by a take with no build in it
BUILDS_A_JOKER = 5  # takes with a build in them
SLEEP_TICKS = 5 * TICKS_A_SECOND  # how long a wasted card or a fumble stops the charms paying
OFFER_EVERY, BOSS_EVERY = 3, 5  # levels
OFFERED, SLOTS = 3, 5  # charms

# The plain run. Other programs replay it, so neither these nor the table, clock and pace above may change.
CARD_POINTS = 10
PRIZE_POINTS = 30  # for each point that a card scores in Royal
GROUP_POINTS = 25  # for each group after the first
SWEEP_POINTS = 500
JOKER_EVERY = 10  # sums and builds


def drop_interval(level: int) -> int:
    """Ticks between the house's cards."""
    return max(1, 60 * TICKS_A_SECOND // (FIRST_DROPS + MORE_DROPS * (level - 1)))
