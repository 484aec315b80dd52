"""The ways in which a charm or a boss can bend the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from game.engine import Card, Rules
from game.engine.parts.values import SeatValues, ValueTable

PLAYER = 0  # the seat that holds the charms

MoreValues = tuple[tuple[str, int], ...]  # a rank, and something else that it counts as


@dataclass(frozen=True)
class Bends:
    """By itself, no change. Numbers are added to the usual ones."""

    values: MoreValues = ()  # in the player's moves
    hand_values: MoreValues = ()  # the same, but only for the card that takes
    builds_in_sums: bool = False
    must_capture: bool = False
    hand: int = 0
    rival_hand: int = 0
    top_up: int = 0
    deals: int = 0
    swaps: int = 0
    no_raising: bool = False  # of the player's builds
    no_stealing: bool = False
    guarded_prizes: bool = False  # the opponent leaves those on the table alone
    open_hand: bool = False  # the opponent's
    spared: int = 0  # things that a sweep may leave
    spades: str = ""  # the suits that count as spades too
    prizes: str = ""  # the ranks that are prizes too
    asleep: int = 0  # charms, the dearest first

    @classmethod
    def together(cls, several: Iterable["Bends"]) -> "Bends":
        merged: dict[str, Any] = {each.name: each.default for each in fields(cls)}
        for bends in several:
            for name, value in vars(bends).items():
                merged[name] = merged[name] or value if isinstance(value, bool) else merged[name] + value
        return cls(**merged)

    def is_spade(self, card: Card) -> bool:
        return not card.is_joker and card.suit in "S" + self.spades

    def is_prize(self, card: Card) -> bool:
        return card in ("TD", "2S") or card.rank in "A" + self.prizes


@lru_cache(64)
def bent(rules: Rules, bends: Bends) -> Rules:
    """With those bends that decide which moves are legal."""
    table = _with_more(rules.game.values, bends.values)
    hand = _with_more({**rules.game.values, **table}, bends.hand_values)
    game = replace(rules.game, seat_values=(SeatValues(PLAYER, table, hand),)) if table or hand else rules.game
    return replace(rules, game=game, builds_in_sums=bends.builds_in_sums, must_capture=bends.must_capture)


def _with_more(usual: ValueTable, more: MoreValues) -> ValueTable:
    """Only the ranks that change."""
    return {rank: tuple(sorted({*usual[rank], *(value for each, value in more if each == rank)})) for rank, _ in more}
