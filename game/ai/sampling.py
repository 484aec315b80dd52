"""Dealing the unseen cards in ways that agree with what the other seats have done."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from game.ai.model import SearchHand, SearchModel
from game.ai.seeded_random import SeededRandom
from game.engine import Build, Card, PlayerView
from game.engine.moves import Turn
from game.engine.position import Kind, cards_in

Sample = tuple[SearchHand, ...]
"""The other seats' hands, in the order in which they play next."""

_LIKELY = 1000
_REMEMBERED_DRAWS = 2  # with drawing, older turns say little about the hand as it is now
_READABLE = 12  # things on a table
# How likely, in hundredths, a card still is after its holder passed up a take with it.
_AFTER_TRAIL, _AFTER_BUILD, _AFTER_POORER_TAKE = 12, 60, 30
# Without builds, as counted in Expert's own play: a take is often left for later, a sweep never is, and a player lays
# down a card of which they hold another. That is how a partner's lead is read.
_AFTER_WAITING, _AFTER_MISSED_SWEEP, _LIKE_THE_TRAIL, _LIKE_THE_TAKE = 55, 3, 140, 55


class HandSampler:
    """`pool` is the cards believed to be unseen. A take that was passed up counts against its card."""

    def __init__(self, model: SearchModel, view: PlayerView, pool: Sequence[Card]) -> None:
        self._model, self._view, self._pool = model, view, pool
        players = view.rules.players
        self._seats = [(view.seat + step) % players for step in range(1, players)]
        self._likelihoods = {seat: self._read(seat) for seat in self._seats}
        by_card = list(zip(*self._likelihoods.values(), strict=True))
        self._telling_first = sorted(range(len(pool)), key=lambda place: min(by_card[place]) / max(by_card[place]))
        owed = sorted(
            {(seat, build.value) for seat in self._seats for build in view.position.builds if build.owner == seat}
        )
        shown = [(seat, value) for seat in self._seats for value in self._shown(seat) if (seat, value) not in owed]
        self._required = [
            (seat, [place for place, card in enumerate(pool) if model.values(card, seat) >> value & 1])
            for seat, value in owed + shown
        ]

    def samples(self, number: int, rng: SeededRandom) -> dict[Sample, int]:
        """Each with how often it came up."""
        return Counter(tuple(map(self._model.hand, self.deal(rng), self._seats)) for _ in range(number))

    def deal(self, rng: SeededRandom) -> list[list[Card]]:
        hands: dict[int, list[Card]] = {seat: [] for seat in self._seats}
        free = list(range(len(self._pool)))

        def give(seat: int, places: list[int]) -> None:
            totals = list(accumulate(map(self._likelihoods[seat].__getitem__, places)))
            place = places[bisect(totals, rng.random() * totals[-1])]
            free.remove(place)
            hands[seat].append(self._pool[place])

        for seat, places in self._required:
            left = [place for place in places if place in free]
            if left and len(hands[seat]) < self._view.hand_sizes[seat]:
                give(seat, left)
        if len(hands) > 1 and len(self._pool) == sum(self._view.hand_sizes[seat] for seat in hands):
            # Dealt hand by hand, the last seat would get what is left, whatever it has shown. So cards find seats.
            for place in (place for place in self._telling_first if place in free):
                odds = (
                    self._likelihoods[seat][place] * (self._view.hand_sizes[seat] - len(hand))
                    for seat, hand in hands.items()
                )
                totals = list(accumulate(odds))
                hands[self._seats[bisect(totals, rng.random() * totals[-1])]].append(self._pool[place])
        for seat, hand in hands.items():
            for _ in range(self._view.hand_sizes[seat] - len(hand)):
                give(seat, free)
        return list(hands.values())

    def _shown(self, seat: int) -> list[int]:
        """The values that a seat must hold: it built them, and has not played such a card since."""
        view = self._view
        values: set[int] = set()
        for turn in view.history:
            if turn.seat == seat and view.rules.game.building.has_owners:
                values -= set(view.rules.hand_values(turn.move.card, seat))
                if turn.move.kind is Kind.BUILD and not self._for_partner(turn):
                    values.add(turn.move.value)
        return sorted(values)

    def _for_partner(self, turn: Turn) -> bool:
        """Whether the build may have been made without the card for it."""
        rules, move = self._view.rules, turn.move
        joined = (each for each in turn.table if isinstance(each, Build) and each.cards[0] in move.targets)
        partner = rules.partner_of(turn.seat)
        return rules.partner_builds and any((each.owner, each.value) == (partner, move.value) for each in joined)

    def _read(self, seat: int) -> list[int]:
        view = self._view
        turns = [turn for turn in view.history if turn.seat == seat and turn.deal == view.deal]
        likelihoods = [_LIKELY] * len(self._pool)
        for turn in turns[-_REMEMBERED_DRAWS:] if view.rules.draw else turns:
            if len(turn.table) <= _READABLE:
                shares = (
                    self._shares(turn) if view.rules.game.building.has_builds else self._shares_without_builds(turn)
                )
                likelihoods = [max(1, old * share // 100) for old, share in zip(likelihoods, shares, strict=True)]
        return likelihoods

    def _shares(self, turn: Turn) -> list[int]:
        model, move = self._model, turn.move
        table = model.table(turn.table)
        taken = sum(map(model.estimator.worth, (move.card, *move.targets)))
        swept = len(move.targets) == len(cards_in(turn.table))
        shares = []
        for card in self._pool:
            offered = model.best_take(table, card, turn.seat)
            if not offered:
                shares.append(100)
            elif move.kind is Kind.TRAIL:
                shares.append(_AFTER_TRAIL)
            elif move.kind is Kind.BUILD:
                shares.append(100 if move.value in model.rules.hand_values(card, turn.seat) else _AFTER_BUILD)
            else:
                shares.append(_AFTER_POORER_TAKE if 5 * offered > 6 * taken and not swept else 100)
        return shares

    def _shares_without_builds(self, turn: Turn) -> list[int]:
        model, move = self._model, turn.move
        index, trailed = model.index(model.table(turn.table)), move.kind is Kind.TRAIL
        missed = index.sweepers if model.sweep_worth and len(move.targets) < len(turn.table) else 0

        def share(key: int) -> int:
            if key & missed:
                return _AFTER_MISSED_SWEEP
            if key == model.key(move.card, turn.seat):
                return _LIKE_THE_TRAIL if trailed else _LIKE_THE_TAKE
            return _AFTER_WAITING if trailed and key & index.reach else 100

        return [share(model.key(card, turn.seat)) for card in self._pool]
