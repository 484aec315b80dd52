"""Banners, the sweep's rays and ribbon, and confetti."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from game.paths import ASSETS
from game.scenes.table.layout import MIDDLE
from game.text import BLANK, Text
from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.motion import clamp, ease_out, spring
from game.ui.ornaments import headline, panel, star_drawing, tag
from game.ui.particles import Particles
from game.ui.renderer import Image
from game.ui.scenery import scenery
from game.ui.sprite import curve
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import CREAM, GOLD, LIGHT_BRASS, PAPER, Font

SWEEP_VIA = (700, 700)

_BANNER = (MIDDLE + 10, 420)
SWEEP_POINTS = (_BANNER[0] + 160, _BANNER[1] + 98)  # beside the tag that tells them
_BANNER_WIDTH = 1080
_TILT = -4
_RAYS = (0, 220, 1540, 760)
_SWEEP_SECONDS = 1.75
_READ_A_SECOND = 26  # letters
_RIBBON_START = (1280, 480)


@dataclass
class _Call:
    words: Text
    detail: Text
    colour: str
    weight: float  # from 0, a murmur, to 1
    age: float = 0.0

    @property
    def seconds(self) -> float:
        return max(1.1 + 0.5 * self.weight, len(self.detail) / _READ_A_SECOND)


@dataclass
class _Sweep:
    detail: Text
    colour: str
    pile: Point
    age: float = 0.0


class Banners:
    def __init__(self, cry: Text) -> None:
        """`cry` is the game's word on the sweep's banner."""
        self._cry = cry
        self.particles = Particles()
        self._calls: list[_Call] = []
        self._sweep: _Sweep | None = None

    @property
    def moving(self) -> bool:
        return bool(self._calls or self._sweep or self.particles.moving)

    @property
    def sweeping(self) -> bool:
        return self._sweep is not None

    def hush(self) -> None:
        """Send the banners on their way."""
        for call in self._calls:
            call.age = max(call.age, call.seconds - 0.15)

    def call(self, words: Text, detail: Text = BLANK, colour: str = GOLD, weight: float = 0.3) -> None:
        """A banner, larger for what is worth more."""
        self._calls = [*self._calls[-1:], _Call(words, detail, colour, weight)]
        if weight >= 0.4:
            self.particles.burst((MIDDLE, 440), round(50 * weight), 500 + 500 * weight, (colour, GOLD, CREAM), False)

    def sweep(self, detail: Text, colour: str, pile: Point) -> None:
        self._calls.clear()
        self._sweep = _Sweep(detail, colour, pile)
        for side in (-330, 0, 330):
            self.particles.burst((_BANNER[0] + side, _BANNER[1]), 45, 1250)

    def clear(self) -> None:
        self._calls, self._sweep = [], None

    def update(self, seconds: float) -> None:
        self.particles.update(seconds)
        for call in self._calls:
            call.age += seconds
        self._calls = [call for call in self._calls if call.age < call.seconds]
        if self._sweep:
            self._sweep.age += seconds
            if self._sweep.age > _SWEEP_SECONDS:
                self._sweep = None

    def preload(self, canvas: Canvas, background: Image | None = None, piles: Sequence[tuple[str, Point]] = ()) -> None:
        """The sweep's pictures."""
        if background and canvas.options.lively:
            canvas.preload(_lit(canvas, background))
        canvas.preload(_banner(canvas, self._cry), *(images.drawn(_ribbon(colour, pile)) for colour, pile in piles))

    def draw_backdrop(self, canvas: Canvas, background: Image) -> bool:
        """Whether it has drawn something in place of the room's background."""
        if not (self._sweep and canvas.options.lively and canvas.prepare(lit := _lit(canvas, background))):
            return False
        canvas.cover(lit)
        canvas.preload(background)  # so that it is still there afterwards
        return True

    def draw_under(self, canvas: Canvas) -> None:
        if (sweep := self._sweep) and canvas.options.lively and 0.1 < sweep.age < _SWEEP_SECONDS - 0.25:
            ribbon = _ribbon(sweep.colour, sweep.pile)
            # It runs in from the right, and out again into the pile.
            left, right = 1 - ease_out((sweep.age - 0.1) / 0.45), 1 - clamp((sweep.age - _SWEEP_SECONDS + 0.6) / 0.35)
            if canvas.prepare(image := images.drawn(ribbon)):
                canvas.blit(image, ribbon.box[:2], crop=(left, 0, max(0, right - left), 1))
            for colour, size in ((sweep.colour, 200), ("#F0FCFF", 166)):
                canvas.picture(star_drawing(colour, 14, 0.68), sweep.pile, size, zoom=spring((sweep.age - 0.45) * 4))

    def draw_over(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)
        if sweep := self._sweep:
            zoom = _pop(sweep.age, _SWEEP_SECONDS) if canvas.options.lively else 1
            shake = 7 * math.sin(sweep.age * 55) * clamp(1.6 - sweep.age * 3.5) * canvas.options.lively
            if canvas.prepare(banner := _banner(canvas, self._cry)):
                canvas.stamp(banner, (_BANNER[0] + shake, _BANNER[1] - 12), zoom)
            if sweep.detail and zoom > 0.9:
                tag(canvas, sweep.detail.upper(), (_BANNER[0] + 10, _BANNER[1] + 98), 30)
        for place, call in enumerate(reversed(self._calls)):
            zoom = _pop(call.age, call.seconds) if canvas.options.lively else 1
            canvas.stamp(_call_image(canvas, call), (MIDDLE, 610 - 104 * place), zoom)


def _pop(age: float, seconds: float) -> float:
    return spring(age / 0.26) * ease_out((seconds - age) / 0.14)


def _call_image(canvas: Canvas, call: _Call) -> Image:
    size = round(35 + 20 * call.weight)
    width = min(900, max(canvas.text_width(call.words, size, Font.DISPLAY, 2), canvas.text_width(call.detail, 19)) + 96)
    height = size + (52 if call.detail else 28)

    def painter(layer: Canvas) -> None:
        panel(layer, (0, 0, width, height), "framed", call.colour, 20)
        layer.text(call.words, (width / 2, size / 2 + 15), size, LIGHT_BRASS, Font.DISPLAY, tracking=2, width=840)
        layer.text(call.detail, (width / 2, height - 24), 19, call.colour, width=840)

    return canvas.layer_image((call.words, call.detail, call.colour), svg.grown((0, 0, width, height), 20), painter)


def _banner(canvas: Canvas, cry: Text) -> Image:
    def painter(layer: Canvas) -> None:
        layer.picture(svg.load(ASSETS / "table" / "banner.svg"), (0, 0), _BANNER_WIDTH, _TILT)
        layer.stamp(images.tilted(headline(layer, cry, 190, 760), _TILT), (0, 0))

    return canvas.layer_image(("sweep banner", cry), (-560, -190, 1120, 380), painter)


@cache
def _rays() -> Drawing:
    stops = (0, "#FFF3C0", 0.95), (0.22, "#B8F5C8", 0.7), (0.5, "#2FD0B8", 0.34), (1, "#1FA8B0", 0)
    markup = svg.radial("rays", _BANNER, 760, *stops) + svg.rays(_BANNER, 780, 15, paint("url(#rays)"), -16, 196)
    return Drawing(markup, _RAYS)


def _lit(canvas: Canvas, background: Image) -> Image:
    def painter(layer: Canvas) -> None:
        layer.cover(background)
        layer.darken((186, 180, 214))
        scenery(layer, _rays(), _RAYS[:2])

    return canvas.background_image(("lit", background.key), painter)


@lru_cache(8)
def _ribbon(colour: str, pile: Point) -> Drawing:
    markup, lowest, highest = "", pile[1], min(pile[1], _RIBBON_START[1])
    for offset, width, shade in (
        (0, 40, colour),
        (-64, 6, GOLD),
        (68, 8, GOLD),
        (-84, 2, PAPER),
        (20, 4, PAPER),
        (-16, 2, PAPER),
    ):
        edges = []
        for way in (-1, 1):
            shares = [step / 30 for step in range(31)][::way]
            for share in shares:
                x, y = curve(_RIBBON_START, SWEEP_VIA, pile, share)
                edges.append((x, y + offset * (1 - 0.8 * share**3) + way * width * math.sin(share * 2.9)))
        lowest = max(lowest, *(y for _, y in edges))
        name = f"fade{offset}"
        markup += svg.linear(name, _RIBBON_START, pile, (0, shade, 0), (0.35, shade, 0.8), (1, shade, 1))
        markup += svg.polygon(edges, paint(f"url(#{name})"))
    return Drawing(markup, (pile[0], highest - 90, _RIBBON_START[0] - pile[0], lowest - highest + 92))
