"""The draw: each face rises out of a hat, is named, and flies to its place on the chart."""

import math

from pygame import FRect

from game.play.tournament.tournament import Tournament
from game.scenes.common.decor import portrait_of
from game.scenes.tournament.chart import Chart
from game.scenes.tournament.pieces import art
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import between, clamp, ease_in_out, ease_out
from game.ui.ornaments import sunburst
from game.ui.portrait import token_image
from game.ui.svg import Drawing
from game.ui.theme import GOLD, WINE, Font

_SHAKE = 1.1  # seconds before the first name
_RISE, _HOLD, _FLIGHT = 0.25, 0.35, 0.35
_EACH = _RISE + _HOLD + _FLIGHT
_RADIUS = 92
_DISC = Drawing(sunburst((0, 0), 160, WINE), (-166, -166, 332, 332))


class DrawCeremony:
    """It only shows a draw that has been made and saved."""

    def __init__(self, tournament: Tournament, audio: Audio) -> None:
        self._tournament, self._audio = tournament, audio
        self._age = -_SHAKE
        audio.play("shuffle")

    @property
    def drawn(self) -> tuple[int, ...]:
        """Those who have reached their places."""
        return self._tournament.draw[: max(0, int(self._age // _EACH))]

    @property
    def over(self) -> bool:
        return self.drawn == self._tournament.draw

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        if self._age // _EACH > before // _EACH >= -1:
            self._audio.play("clinch" if self.over else "take", 0 if self.over else len(self.drawn))

    def draw(self, canvas: Canvas, rect: FRect, chart: Chart) -> None:
        lively, stand, mouth = canvas.options.lively, (rect.centerx, rect.y + 176), (rect.centerx, rect.bottom - 150)
        canvas.picture(_DISC, stand, 332)
        shake = 9 * math.sin(self._age * 22) if lively and self._age < 0 else 0
        canvas.picture(art("hat"), (rect.centerx + shake, rect.bottom - 108), 250)
        if self._age < 0 or self.over:
            canvas.picture(art("cup"), stand, 210)
            return
        entrant, age = self._tournament.draw[len(self.drawn)], self._age % _EACH
        risen, flown = (ease_out(age / _RISE), ease_in_out((age - _RISE - _HOLD) / _FLIGHT)) if lively else (1, 0)
        goal = chart.first_place(entrant)
        x, y = (between(between(mouth[axis], stand[axis], risen), goal[axis], flown) for axis in (0, 1))
        zoom = between(between(0.2, 1, risen), chart.radius / _RADIUS, flown)
        image = token_image(portrait_of(self._tournament.plan.entrants[entrant].face), _RADIUS, "pleased", GOLD)
        shown = clamp(risen - 2 * flown)
        canvas.text(
            chart.name(entrant), (stand[0], stand[1] + 192), 34, GOLD, Font.DISPLAY, width=rect.width, opacity=shown
        )
        canvas.stamp(image, (x, y - 70 * math.sin(math.pi * flown)), zoom)
