"""How a build's cards lie on its mat: each group in a cascade of its own."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.engine import Build, Card, Rules
from game.engine.cards import Piles
from game.engine.parts.grouping import grouped
from game.engine.position import cards_in
from game.ui.cards import TALL
from game.ui.sprite import Pose

INDEX_ACROSS = 0.72  # of a card's width, and of its height: enough to show its index
_INDEX_DOWN = 0.285
_STAGGER = 0.1  # of a card's width, from one row to the next
_GAP = 0.24  # of a card's width, between groups


@dataclass(frozen=True)
class BuildShape:
    """Measured from the middle of the mat."""

    poses: tuple[tuple[Card, Pose], ...]  # in the order of drawing
    dividers: tuple[float, ...]  # the x between each group and the next
    width: float
    height: float


def groups_of(rules: Rules, build: Build) -> Piles:
    """The sets of its cards that each make its value."""
    if not build.multiple:
        return (build.cards,)
    groups = grouped(build.cards, [rules.values(card, build.owner) for card in build.cards], build.value)
    return tuple(cards_in(card for card, _ in group) for group in groups) if groups else (build.cards,)


@lru_cache(256)
def shape_of(groups: Piles, card_width: float, most_rows: int, most_height: float) -> BuildShape:
    rows = min(most_rows, max(map(len, groups)))
    depth = TALL * (1 + _INDEX_DOWN * (rows - 1))
    width = int(min(card_width, most_height / depth))
    poses: list[tuple[Card, Pose]] = []
    dividers, left = [], 0.0
    for group in groups:
        columns = math.ceil(len(group) / rows)
        last_row = (len(group) - 1) // columns
        for place, card in enumerate(group):
            row, column = divmod(place, columns)
            x = left + width * (0.5 + column * INDEX_ACROSS + row * _STAGGER)
            poses.append((card, Pose(x, (row - last_row / 2) * width * TALL * _INDEX_DOWN, width)))
        left = max(pose.x for _, pose in poses) + width * (0.5 + _GAP)
        dividers.append(left - width * _GAP / 2)
    across = left - width * _GAP
    centred = tuple((card, pose._replace(x=pose.x - across / 2)) for card, pose in poses)
    return BuildShape(centred, tuple(x - across / 2 for x in dividers[:-1]), across, width * depth)
