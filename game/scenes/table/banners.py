"""The table's big and small moments: banners, the sweep's rays and ribbon, and confetti."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.scenes.table.layout import MIDDLE
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import clamp, ease_out, spring
from game.ui.ornaments import headline, panel, star_drawing, tag
from game.ui.particles import Particles
from game.ui.sprite import curve
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import CREAM, GOLD, LIGHT_BRASS, PAPER

SWEEP_VIA = (700, 700)

_BANNER = (MIDDLE + 10, 420)
_BANNER_WIDTH = 1080
_TILT = -4
_SWEEP_SECONDS = 1.75
_RIBBON_START = (1280, 480)


@dataclass
class _Call:
    words: str
    detail: str
    colour: str
    weight: float  # from 0, a murmur, to 1
    age: float = 0.0

    @property
    def seconds(self) -> float:
        return 1.1 + 0.5 * self.weight


@dataclass
class _Sweep:
    detail: str
    colour: str
    pile: Point
    age: float = 0.0


class Banners:
    def __init__(self) -> None:
        self.particles = Particles()
        self._calls: list[_Call] = []
        self._sweep: _Sweep | None = None
        self._rehearsals = 0
        self.rehearsed = False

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

    def call(self, words: str, detail: str = "", colour: str = GOLD, weight: float = 0.3) -> None:
        """A banner, larger for what is worth more."""
        self._calls = [*self._calls[-1:], _Call(words, detail, colour, weight)]
        if weight >= 0.4:
            self.particles.burst((MIDDLE, 440), round(50 * weight), 500 + 500 * weight, (colour, GOLD, CREAM), False)

    def sweep(self, detail: str, colour: str, pile: Point) -> None:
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

    def rehearse(
        self, canvas: Canvas, background: Surface | None = None, piles: Sequence[tuple[str, Point]] = ()
    ) -> None:
        """Make one of the sweep's pictures, or keep it in the cache, so that a sweep costs no long frame."""
        steps: list[Callable[[Canvas], Surface]] = [_wings, _letters, _word, _banner]
        if background:
            steps += [_rays, lambda each: _lit(each, background)]
        steps += [partial(_ribbon_image, colour=colour, pile=pile) for colour, pile in piles]
        steps[self._rehearsals % len(steps)](canvas)
        self._rehearsals += 1
        self.rehearsed = self._rehearsals >= len(steps)

    def backdrop(self, canvas: Canvas, background: Surface) -> Surface | None:
        """What to draw in place of the room's background."""
        return _lit(canvas, background) if self._sweep and canvas.options.lively else None

    def draw_under(self, canvas: Canvas) -> None:
        if (sweep := self._sweep) and canvas.options.lively and 0.1 < sweep.age < _SWEEP_SECONDS - 0.25:
            image = _ribbon_image(canvas, sweep.colour, sweep.pile)
            # It runs in from the right, and out again into the pile.
            left = round(image.width * (1 - ease_out((sweep.age - 0.1) / 0.45)))
            right = round(image.width * (1 - clamp((sweep.age - _SWEEP_SECONDS + 0.6) / 0.35)))
            corner = canvas.to_pixel(_ribbon(sweep.colour, sweep.pile).box[:2])
            canvas.surface.blit(image, (corner[0] + left, corner[1]), (left, 0, max(0, right - left), image.height))
            if sweep.age > 0.45:
                for colour, size in ((sweep.colour, 200), ("#F0FCFF", 166)):
                    canvas.stamp(
                        canvas.image(star_drawing(colour, 14, 0.68), size), sweep.pile, spring((sweep.age - 0.45) * 4)
                    )

    def draw_over(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)
        if sweep := self._sweep:
            zoom = _pop(sweep.age, _SWEEP_SECONDS) if canvas.options.lively else 1
            shake = 7 * math.sin(sweep.age * 55) * clamp(1.6 - sweep.age * 3.5) * canvas.options.lively
            canvas.stamp(_banner(canvas), (_BANNER[0] + shake, _BANNER[1] - 12), zoom)
            if sweep.detail and zoom > 0.9:
                tag(canvas, sweep.detail.upper(), (_BANNER[0] + 10, _BANNER[1] + 98), 30)
        for place, call in enumerate(reversed(self._calls)):
            zoom = _pop(call.age, call.seconds) if canvas.options.lively else 1
            canvas.stamp(_call_image(canvas, call), (MIDDLE, 596 - 104 * place), zoom)


def _pop(age: float, seconds: float) -> float:
    return spring(age / 0.26) * ease_out((seconds - age) / 0.14)


def _call_image(canvas: Canvas, call: _Call) -> Surface:
    size = round(35 + 20 * call.weight)
    width = min(900, max(canvas.text_width(call.words, size, Font.DISPLAY, 2), canvas.text_width(call.detail, 19)) + 96)
    height = size + (52 if call.detail else 28)

    def painter(layer: Canvas) -> None:
        panel(layer, (0, 0, width, height), "framed", call.colour, 20)
        layer.text(call.words, (width / 2, size / 2 + 15), size, LIGHT_BRASS, Font.DISPLAY, tracking=2, width=840)
        layer.text(call.detail, (width / 2, height - 24), 19, call.colour, width=840)

    return canvas.painted((call.words, call.detail, call.colour), svg.grown((0, 0, width, height), 20), painter)


def _wings(canvas: Canvas) -> Surface:
    return canvas.image(svg.load(ASSETS / "table" / "banner.svg"), _BANNER_WIDTH, _TILT)


def _letters(canvas: Canvas) -> Surface:
    return headline(canvas, "SWEEP!", 190)


def _word(canvas: Canvas) -> Surface:
    return canvas.cache.get("sweep word", lambda: pygame.transform.rotozoom(_letters(canvas), -_TILT, 1))


def _banner(canvas: Canvas) -> Surface:
    def make() -> Surface:
        image, word = _wings(canvas).copy(), _word(canvas)
        image.blit(word, word.get_rect(center=image.get_rect().center))
        return image

    return canvas.cache.get("sweep banner", make)


def _rays(canvas: Canvas) -> Surface:
    """At half size: they are soft, and large."""
    stops = (0, "#FFF3C0", 0.95), (0.22, "#B8F5C8", 0.7), (0.5, "#2FD0B8", 0.34), (1, "#1FA8B0", 0)
    markup = svg.radial("rays", _BANNER, 760, *stops) + svg.rays(_BANNER, 780, 15, paint("url(#rays)"), -16, 196)
    return canvas.cache.get("sweep rays", lambda: svg.render(markup, (0, 220, 1540, 760), canvas.scale / 2))


def _lit(canvas: Canvas, background: Surface) -> Surface:
    def make() -> Surface:
        image = Surface(background.size).convert()
        image.fill((186, 180, 214))
        image.blit(background, special_flags=pygame.BLEND_RGB_MULT)
        rays = _rays(canvas)
        image.blit(pygame.transform.smoothscale_by(rays, 2), canvas.to_pixel((0, 220)))
        return image

    return canvas.cache.get(("lit", background), make)


def _ribbon_image(canvas: Canvas, colour: str, pile: Point) -> Surface:
    ribbon = _ribbon(colour, pile)
    return canvas.image(ribbon, ribbon.box[2])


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
