"""The numbers that are not in train.toml or charms.toml. After a change, run `python -m tests.benchmarks.train`."""

from dataclasses import replace

from game.engine import Rules
from game.engine.games import ACES, BIG_CASSINO, GAMES, LITTLE_CASSINO
from game.play.charms.count import Rates
from game.text import Message

TITLE = Message("The Night Train")

# Royal's prizes are known by name here, but nothing scores a point.
_PRIZES = tuple(line.paying(0) for line in (BIG_CASSINO, LITTLE_CASSINO, ACES))
RULES = Rules.of(replace(GAMES["royal"], name="train", title=TITLE, lines=_PRIZES, high_ace=None), owner_may_trail=True)
RATES = Rates(card_chips=10, prize_chips=20, table_card_mult=1, build_mult=2, sweep_times=2)

DEALS, HAND, TOP_UP, SWAPS = 3, 4, 5, 3
FEWEST_THINGS = 2  # that the house tops up to, however the rules are bent
LIVES, SLOTS = 3, 5

TABLE_FARES, TABLE_COINS = (1.0, 2.7), (3, 6)  # of the quiet table and the high one
BOSS_FARE, BOSS_COINS = 1.45, 4
CONSOLATION = 3  # coins for a table that is lost
CARDS_A_TIP, MOST_TIPS = 4, 2  # a coin for so many cards that were not needed

CHARMS_ON_SALE = 4
RESTOCK_PRICE = 5  # and a coin more each time in one visit
