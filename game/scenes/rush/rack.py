"""The charms on the cabinet. Each swells as it pays, and says what it gave."""

import math
from functools import partial

from pygame import FRect

from game.play.charms.charm import Charm, amount
from game.play.charms.count import Count
from game.play.rush import CharmedRun, tuning
from game.scenes.cabinets.fittings import ALARM, legend
from game.scenes.common.charms import CharmTile
from game.scenes.rush.cabinet import RACK
from game.text import Message, Text, number
from game.ui.canvas import Canvas
from game.ui.motion import swell
from game.ui.ornaments import tag
from game.ui.theme import BRASS, GOLD, INK
from game.ui.widgets import Area, Column, Painted, Row, Stack, Widget

_TILE, _ACROSS = 68, 3
_APART, _SHOWN = 0.1, 1.3  # real seconds from one charm to the next, and for which each says what it gave


def slots(charms: tuple[Charm, ...]) -> list[Charm | None]:
    return [*charms, *[None] * (tuning.SLOTS - len(charms))]


class CharmRack:
    def __init__(self, run: CharmedRun) -> None:
        self._run = run
        self._gave: dict[Charm, Text] = {}  # in the last take, in the order of its count
        self._age = 0.0

    @property
    def moving(self) -> bool:
        return bool(self._gave)

    def show(self, count: Count) -> None:
        paying = dict.fromkeys(step.cause for step in count.steps)
        self._gave, self._age = {cause: _given(count, cause) for cause in paying if isinstance(cause, Charm)}, 0.0

    def update(self, real_seconds: float) -> None:
        self._age += real_seconds
        if self._age > _SHOWN + _APART * len(self._gave):
            self._gave = {}

    def widget(self) -> Widget:
        tiles = [self._slot(charm) for charm in slots(self._run.kit.charms)]
        rows = (Row(row, gap=9, justify="centre") for row in (tiles[:_ACROSS], tiles[_ACROSS:]))
        return Area(RACK, Column([Painted(self._paint_legend, height=24), *rows], gap=6, justify="centre"))

    def _slot(self, charm: Charm | None) -> Widget:
        tile = CharmTile(charm, _TILE, dim=bool(self._run.asleep_for), zoom=lambda: swell(self._since(charm)))
        return Stack([tile, Painted(partial(self._paint_gift, charm)) if charm else None])

    def _since(self, charm: Charm | None) -> float:
        """Below 0 until its turn to pay."""
        return self._age - _APART * list(self._gave).index(charm) if charm and charm in self._gave else -1

    def _paint_gift(self, charm: Charm, canvas: Canvas, box: FRect) -> None:
        if 0 <= self._since(charm) < _SHOWN:
            tag(canvas, self._gave[charm], (box.centerx, box.bottom - 8), 14, INK, GOLD, INK, 130)

    def _paint_legend(self, canvas: Canvas, box: FRect) -> None:
        run = self._run
        if run.asleep_for:
            words = Message("ASLEEP {seconds}", seconds=math.ceil(run.asleep_for / tuning.TICKS_A_SECOND))
        else:
            words = Message("CHARM AT LEVEL {level}", level=run.offer_level)
        legend(canvas, words, box.center, colour=ALARM if run.asleep_for else BRASS)


def _given(count: Count, charm: Charm) -> Text:
    """In a few figures: what multiplies, or else the mult, or else the chips."""
    steps = [step for step in count.steps if step.cause is charm]
    times = round(math.prod(step.times for step in steps), 2)
    gift = sum(step.mult for step in steps) or sum(step.chips for step in steps)
    return amount(times=times) if times != 1 else Message("+{points}", points=number(gift))
