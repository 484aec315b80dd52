"""A match against the clock: the time runs only while the person can move, and water rises in a porthole."""

import math
from collections.abc import Iterable
from functools import lru_cache

from pygame import FRect

from game.play.director import Concede, MatchDirector
from game.play.words import minutes
from game.scenes.table.scene import Overlay
from game.text import Message
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.motion import swell
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, INK, LIGHT_BRASS, MUTED, PAPER, RED, RIVAL, Font
from game.ui.widgets import Anchor, Column, Label, Painted, Panel, Row, Tag, Widget

_URGENT = 20  # seconds left, from which it ticks
_KEPT_EVERY = 3  # seconds, so that a killed game gives little back
_DEPTHS = 60
_GLASS = 40  # the porthole's radius


class MatchClock(Overlay):
    def __init__(self, director: MatchDirector) -> None:
        self.running = False
        self._director = director

    @property
    def seconds_left(self) -> int:
        return math.ceil(self._director.record.time_left)

    @property
    def moving(self) -> bool:
        return self.running and self.seconds_left <= _URGENT

    @property
    def fills_corner(self) -> bool:
        """Several people across the table leave no room beside them."""
        return len(self.table.mode.layout.across) > 1

    def update(self, seconds: float) -> None:
        director, mode, before = self._director, self.table.mode, self.seconds_left
        app, window = mode.app, mode.app.window
        self.running = mode.choosing and not (window.in_background or window.minimised)
        if not self.running:
            return
        director.spend(app.elapsed)
        if not self.seconds_left:
            director.commands.append(Concede(director.match.rules.side_of(director.people[0])))
        elif self.seconds_left != before:
            if self.seconds_left <= _URGENT:
                app.audio.play("tick")
            if self.seconds_left % _KEPT_EVERY == 0:
                director.keep()

    def pause(self) -> None:
        self.running = False
        if not self._director.decided:
            self._director.keep()

    leave = pause

    def state(self) -> object:
        return self.seconds_left, self.running

    def widgets(self) -> Iterable[Widget]:
        urgent = self.seconds_left <= _URGENT

        def beat() -> float:
            return swell(-self._director.record.time_left % 1, 0.3, 0.16) if self.moving else 1

        colour = RIVAL if urgent else CREAM if self.running else MUTED
        heading = Label.capitals(Message("Time left") if self.running else Message("Stopped"), tracking=1)
        digits = Label(minutes(self.seconds_left), 42, colour, Font.BOLD, zoom=beat, height=52)
        parts = Painted(self._draw_porthole, width=100), Column([heading, digits], justify="centre", grow=1)
        line = RIVAL if urgent else BRASS
        gauge = Panel([Row(parts, gap=4, grow=1)], finish="plain", line=line, pad=(8, 0), width=232, height=114)
        if not self.fills_corner:
            yield Anchor("topright", (624, 22), gauge)
        elif self.table.tabletop.note:  # which covers the corner
            yield Anchor(
                "midbottom",
                self.table.mode.layout.corner.midtop,
                Tag(minutes(self.seconds_left), 24, colour, INK, line),
            )
        else:
            yield Anchor("midbottom", self.table.mode.layout.corner.midbottom, gauge)

    def _draw_porthole(self, canvas: Canvas, rect: FRect) -> None:
        record = self._director.record
        depth = round(_DEPTHS * (1 - record.time_left / record.setup.clock))
        canvas.picture(_porthole(depth, self.seconds_left % 2 if canvas.options.lively else 0), rect.center, 100)


@lru_cache(4)
def _porthole(depth: int, swing: int) -> Drawing:
    """A lighthouse across the sands, and the sea at this depth."""
    markup = svg.linear("sky", (0, -_GLASS), (0, 20), (0, "#35507F", 1), (1, "#F7B877", 1))
    markup += svg.circle((0, 0), _GLASS + 1, paint("url(#sky)"))
    markup += svg.polygon([(8, -20), (-36, -17), (-28, -30)], paint(LIGHT_BRASS, opacity=0.55))
    markup += _below(16, "#9A7448")
    markup += svg.polygon([(0, 19), (4, -15), (12, -15), (16, 19)], paint(PAPER))
    markup += svg.polygon([(1.5, 7), (2.6, -4), (13.4, -4), (14.5, 7)], paint(RED))
    markup += svg.rectangle((4.5, -23, 7, 8), 1, paint(LIGHT_BRASS))
    markup += svg.polygon([(2, -23), (8, -29), (14, -23)], paint(RED))
    markup += svg.rectangle((1.5, -16, 13, 2.5), 1, paint(INK))
    surface = 31 - 71 * depth / _DEPTHS
    markup += _below(surface - 2, "#BDEBF2", 2, swing + 1) + _below(surface + 1, "#1F86B4", 2, swing)
    markup += _below(surface + 16, "#17608F", 1.5, swing + 1)
    markup += svg.circle((0, 0), 44, paint(None, DARK_BRASS, 10)) + svg.circle((0, 0), 44.5, paint(None, BRASS, 7))
    markup += "".join(svg.circle(svg.polar((0, 0), 44.5, turn), 1.7, paint(INK)) for turn in range(0, 360, 45))
    return Drawing(markup, (-50, -50, 100, 100))


def _below(level: float, colour: str, waves: float = 0, swing: int = 0) -> str:
    """The part of the glass under a wavy line. The brass ring hides its edge."""
    rim = {x: math.sqrt((_GLASS + 2) ** 2 - x * x) for x in range(-_GLASS - 2, _GLASS + 3, 2)}
    top = [(x, max(-y, min(y, level + waves * math.sin(x / 4 + swing * math.pi)))) for x, y in rim.items()]
    return svg.polygon([*top, *reversed(rim.items())], paint(colour))
