"""What a table and a hand are worth to the player who has just moved, without looking further."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from operator import mul
from typing import NamedTuple

from game.ai import weights
from game.ai.model import SearchHand, SearchModel, SearchTable
from game.ai.score_estimator import NOBODY, POINT
from game.engine import Card, PlayerView, Rules

SURE = 256  # chances are whole 256ths


class Features(NamedTuple):
    """Amounts of worth, times `SURE`; or the weights that they are given, in hundredths."""

    lying: int = 0  # loose on the table
    exposed: int = 0  # the same, by the chance that a rival can take it
    worst: int = 0  # the most exposed thing
    any_take: int = 0  # the chance that a rival can take something
    sweep_risk: int = 0
    sweep_hope: int = 0  # a sweep for our own hand, if the table is left alone
    waiting: int = 0  # loose, and ours to take if no rival does
    build_safe: int = 0
    build_risk: int = 0
    raisable: int = 0
    rival_builds: int = 0
    stealable: int = 0
    held: int = 0
    held_takers: int = 0  # cards in hand that have something to take
    high_cards: int = 0  # the highest value in hand, which takes the most and backs builds
    pairs: int = 0
    wild: int = 0


class TakeOdds(dict[int, int]):
    """For a set of keys, the chance that a hand drawn from a pool of cards can take with one of them."""

    def __init__(self, pool: Counter[int], size: int) -> None:
        self._pool, self._total = pool, pool.total()
        self._size = min(size, self._total)

    def __missing__(self, keys: int) -> int:
        others = sum([count for each, count in self._pool.items() if not each & keys])
        self[keys] = SURE - SURE * comb(others, self._size) // comb(self._total, self._size)
        return self[keys]


def cards_against(view: PlayerView) -> int:
    """How many cards rivals will choose from after this seat's move; 0 if it ends the deal."""
    return sum(size for seat, size in enumerate(view.hand_sizes) if view.rules.side_of(seat) != view.side)


def phase(rules: Rules, between_deals: bool) -> str:
    """Which row of weights applies."""
    building = rules.game.building
    if not building.has_builds:
        kind = "one group" if rules.game.taking.single_group else "no builds"
        return f"{kind}, between deals" if between_deals else kind
    if between_deals:
        return "between deals"
    return (
        "up or down" if building.up_or_down else "stacks" if building.one_on_one else "draw" if rules.draw else "deals"
    )


class Evaluator:
    """`pool` is the cards that rivals are thought to draw from."""

    def __init__(self, model: SearchModel, pool: Sequence[Card]) -> None:
        rules = self._rules = model.rules
        self._model, self._pool = model, pool
        self._odds: dict[tuple[int, int], TakeOdds] = {}
        stocks = model.stock_size, max(0, model.stock_size - rules.players * rules.hand_size)  # now, and after a deal
        self._sweeps = [POINT * rules.sweep_points * rules.allows_sweep(stock, held=2) for stock in stocks]
        # With no build to guard for a whole turn, what counts is the next seat's reply.
        self._rivals = 1 if rules.game.building.has_builds else rules.players - len(rules.seats_of(0))
        self._sides = rules.sides
        self._highest = rules.highest_value
        self._numbered = (2 << rules.highest_value) - 1
        self._rows = [weights.FEATURES[phase(rules, between)] for between in (False, True)]

    def evaluate(self, table: SearchTable, hand: SearchHand, seat: int, against: int) -> int:
        """`against` is how many cards rivals hold; 0 at the end of a deal."""
        return sum(map(mul, self._rows[not against], self.features(table, hand, seat, against))) // (100 * SURE)

    def features(self, table: SearchTable, hand: SearchHand, seat: int, against: int) -> tuple[int, ...]:
        """In the order of `Features`, which is too slow to make here."""
        odds = self._odds.get((seat, against))
        if odds is None:
            keys = Counter(self._model.key(card, (seat + 1) % self._rules.players) for card in self._pool)
            odds = self._odds[seat, against] = TakeOdds(keys, -(-against // self._rivals) or self._rules.hand_size)
        index, mine = self._model.index(table), hand.keys
        lying = exposed = worst = waiting = safe = risked = raisable = rivals = stealable = 0
        for (_, worth, _, owner, value, multiple, _), takers in zip(table.things, index.takers, strict=False):
            risk = worth * odds[takers]
            if owner == NOBODY:
                lying += worth
                exposed += risk
                if risk > worst:
                    worst = risk
                if takers & mine:
                    waiting += worth * SURE - risk
            elif (owner - seat) % self._sides:
                rivals += worth
                if takers & mine:
                    stealable += worth
            else:
                safe += worth * SURE - risk
                risked += risk
                if not multiple:
                    raisable += worth * (self._highest - value)
        reach, takers = index.reach, 0
        for key, worth in hand.held:
            if key & reach:
                takers += worth
        any_take, sweep = odds[reach], self._sweeps[not against]
        return (
            lying * SURE,
            exposed,
            worst,
            any_take * POINT,
            odds[index.sweepers] * sweep,
            (SURE - any_take) * sweep if index.sweepers & mine else 0,
            waiting,
            safe,
            risked,
            raisable * SURE // self._highest,
            rivals * SURE,
            stealable * SURE,
            hand.worth * SURE,
            takers * SURE,
            (hand.values & self._numbered).bit_length() * SURE * POINT // 10,
            (len(hand.cards) - hand.wild - hand.values.bit_count()) * SURE * POINT,
            hand.wild * SURE * POINT,
        )
