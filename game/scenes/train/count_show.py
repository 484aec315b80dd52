"""The count, as a show: each card and charm jumps in its turn, and the chips and the mult climb."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.engine import Card
from game.play.charms.charm import Charm, amount
from game.play.charms.count import Cause, Count, CountStep
from game.scenes.table.layout import MIDDLE
from game.scenes.table.scoring import Sounder
from game.scenes.train.pieces import CHIPS, MULT, chips_by_mult
from game.text import Message, Text, counted, joined, large_number, verbatim
from game.ui.canvas import Canvas
from game.ui.motion import FOREVER, Steps, clamp, ease_in_out, ease_out, spring, swell
from game.ui.ornaments import headline, rounded
from game.ui.particles import Particles
from game.ui.sprite import CardSprite, Pose, curve
from game.ui.svg import Point
from game.ui.theme import CREAM, DARK_BRASS, GOLD, PAPER, SLATE, Font
from game.ui.widgets import Area, Panel, Widget

_PLATE = FRect(MIDDLE - 220, 622, 440, 106)
_PLAYED = Pose(MIDDLE - 310, 684, 110, -6)
_POPUP = 0.85  # seconds
_TOTAL, _FLYING = 0.75, 0.4
_FIRST_BEAT, _QUICKENING, _QUICKEST = 0.3, 0.93, 0.07
_HIGHEST_NOTE = 23


@dataclass
class _Popup:
    words: Text
    colour: str
    at: Point
    large: bool
    age: float = 0.0


class CountShow:
    def __init__(self) -> None:
        self.count: Count | None = None  # the one under way
        self.last: Count | None = None  # that has been shown to its end
        self.done = 0  # how many of its steps have been shown
        self.places: dict[Charm, Point] = {}  # where the charms and the table's rule speak from
        self.score_at: Point = (0, 0)
        self._popups: list[_Popup] = []
        self._ages: dict[Charm | str, float] = {}  # since each charm acted, or each colour's number changed
        self._total: tuple[int, float] | None = None  # with its size
        self._total_age = 0.0
        self._sparks = Particles()

    @property
    def moving(self) -> bool:
        return bool(self.count or self._popups or self._total) or self._sparks.moving

    @property
    def on_stage(self) -> bool:
        return bool(self.count or self._total)

    def zoom(self, what: Charm | str) -> float:
        return swell(self._ages.get(what, FOREVER), 0.26, 0.34)

    def clear(self) -> None:
        self.count, self.last, self._popups, self._total = None, None, [], None

    def steps(
        self,
        count: Count,
        sprites: Sequence[CardSprite],
        share: float,
        sound: Sounder,
        to_front: Callable[[CardSprite], None],
    ) -> Steps:
        """`share` is that of the fare which it pays."""
        self.count, self.done = count, 0
        sprites[0].aim(_PLAYED, 0.22)
        rests = {sprite.face.card: (sprite, sprite.goal) for sprite in sprites if sprite.face}
        for sprite in sprites:  # so that a build lies as it did
            to_front(sprite)
        yield 0.28
        for place, step in enumerate(count.steps):
            self.done = place + 1
            if step.card:
                sprite, rest = rests[step.card]
                to_front(sprite)
                sprite.aim(rest._replace(y=rest.y - 22 - place % 2), 0.16, spring)
            self._show(step, {card: rest for card, (_, rest) in rests.items()})
            # A long count climbs by smaller steps, so that it is still rising at its end.
            sound("count", place * _HIGHEST_NOTE // max(_HIGHEST_NOTE // 2, len(count.steps) - 1))
            if step.times != 1 or step.coins:
                sound("coin" if step.coins else "times", 0)
            yield max(_QUICKEST, _FIRST_BEAT * _QUICKENING**place) * (1.7 if step.times != 1 else 1)
        yield 0.2
        sound("pay", 0)
        self.count, self.last, self._popups = None, count, self._popups[-1:]
        self._total, self._total_age = (count.pay, 84 + 24 * round(2 * clamp(share))), 0.0
        self._sparks.burst(_PLATE.center, round(110 * clamp(share)), 500 + 800 * clamp(share))
        yield _TOTAL + _FLYING

    def update(self, seconds: float) -> None:
        self._sparks.update(seconds)
        for popup in self._popups:
            popup.age += seconds
        self._popups = [popup for popup in self._popups if popup.age < _POPUP]
        self._ages = {what: age + seconds for what, age in self._ages.items() if age < 1}
        self._total_age += seconds
        if self._total_age >= _TOTAL + _FLYING:
            self._total = None

    def plate(self) -> Widget | None:
        if not self.count:
            return None
        last = self.count.steps[self.done - 1] if self.done else None
        figures = chips_by_mult(last.chips_now if last else 0, last.mult_now if last else 0, 50, self.zoom)
        return Area(_PLATE, Panel([figures], pad=(16, 13), line=GOLD, cut=16))

    def draw(self, canvas: Canvas, _: FRect) -> None:
        lively = canvas.options.lively
        self._sparks.draw(canvas)
        for popup in self._popups:
            size = 34 if popup.large else 29
            width = canvas.text_width(popup.words, size, Font.BOLD) + 26
            x, y = popup.at[0], popup.at[1] - 16 * ease_out(popup.age / _POPUP) * lively
            rounded(canvas, (x - width / 2, y - size * 0.75, width, size * 1.5), 12, popup.colour, PAPER, 2.5)
            canvas.text(popup.words, (x, y), size, PAPER, Font.BOLD, zoom=swell(popup.age, 0.2, 0.3))
        if self._total:
            pay, height = self._total
            share = ease_in_out((self._total_age - _TOTAL) / _FLYING) * lively
            at = curve(_PLATE.center, (1150, 520), self.score_at, share)
            zoom = spring(self._total_age / 0.25) * (1 - 0.6 * share) if lively else 1
            canvas.stamp(headline(canvas, Message("+{points}", points=large_number(pay)), height, 900), at, zoom)

    def _show(self, step: CountStep, cards: dict[Card, Pose]) -> None:
        cause = step.cause
        changed = (CHIPS,) * bool(step.chips) + (MULT,) * (bool(step.mult) or step.times != 1)
        self._ages |= dict.fromkeys(changed, 0.0)
        at: Point = cards[step.card].centre if step.card else (_PLATE.centerx, _PLATE.top - 10)

        if isinstance(cause, Charm):
            self._ages[cause] = 0.0
            at = self.places.get(cause, at)
        x, y = at
        if step.times > 1:
            self._sparks.burst((x, y), 12, 420, (GOLD, CREAM), suits=False)
        self._popups = [each for each in self._popups if abs(each.at[0] - x) > 120 or abs(each.at[1] - y) > 110]
        for line, (words, colour) in enumerate(_said(step)):
            self._popups.append(_Popup(words, colour, (x, y + 46 * line - 16), step.times != 1))


def cause_name(cause: Cause | Charm) -> Text:
    if isinstance(cause, Charm):
        return cause.name
    return {Cause.CARD: Message("Cards"), Cause.BUILD: Message("Builds"), Cause.SWEEP: Message("Sweep")}[cause]


def _said(step: CountStep) -> list[tuple[Text, str]]:
    if step.cause is Cause.BUILD:
        return [(Message("Build +{mult}", mult=step.mult), MULT)]
    if step.times != 1:
        return [
            (joined(" ", [cause_name(step.cause)] * (step.cause is Cause.SWEEP) + [amount(times=step.times)]), MULT)
        ]
    said = [(verbatim(f"+{number}"), colour) for number, colour in ((step.chips, CHIPS), (step.mult, MULT)) if number]
    if step.coins:
        said.append((counted("{signed} coin", "{signed} coins", abs(step.coins), signed=f"{step.coins:+}"), DARK_BRASS))
    return said or [(Message("Nothing"), SLATE)]
