"""The recurring pieces of the look: brass panels, pills, key caps, diamonds, sunbursts and headlines."""

import random
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.ui import lettering, svg
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.svg import Box, Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, NIGHT, PAPER, SIDES, mix

Finish = Literal["plain", "framed", "gold", "dimmed"]

_SHADOW = "#040A12"
_GRAIN_TILE = 256


def shadow(outline: Callable[[Box, str], str], box: Box, depth: float) -> str:
    """A soft edge made of faint strokes, since blurring is slow."""
    below = svg.grown(box, -depth / 4, depth / 2)
    return "".join(outline(below, paint(None, _SHADOW, depth * step / 2, 0.075)) for step in range(1, 6))


def panel(canvas: Canvas, box: Box | FRect, finish: Finish = "framed", line: str = BRASS, cut: float = 14) -> None:
    x, y, width, height = box
    narrow = min(width, 2 * cut + 40)
    drawing = _panel(narrow, height, finish, line, cut)

    def make() -> Surface:
        # Every column between the corners is the same, and large SVG shapes are slow to fill.
        ends = svg.render(drawing.markup, drawing.box, canvas.scale)
        half, extra = ends.width // 2, round((width - narrow) * canvas.scale)
        image = Surface((ends.width + extra, ends.height), pygame.SRCALPHA)
        middle = pygame.transform.scale(ends.subsurface((half, 0, 1, ends.height)), (extra, ends.height))
        image.blit(ends, (0, 0), (0, 0, half, ends.height))
        image.blit(middle, (half, 0))
        image.blit(ends, (half + extra, 0), (half, 0, ends.width - half, ends.height))
        return image

    image = canvas.cache.get(("panel", width, height, finish, line, cut), make)
    canvas.surface.blit(image, canvas.to_pixel((x + drawing.box[0], y + drawing.box[1])))


@lru_cache(256)
def _panel(width: float, height: float, finish: Finish, line: str, cut: float) -> Drawing:
    box = (0, 0, width, height)
    if finish == "dimmed":
        faint = svg.chamfer(box, cut, paint(NIGHT, opacity=0.55)) + svg.chamfer(box, cut, paint(None, "#4C6A78", 1.5))
        return Drawing(faint, svg.grown(box, 2))
    top, bottom = ("#FFE58F", "#F2B33D") if finish == "gold" else (mix(INK, "#ffffff", 0.05), mix(INK, NIGHT, 0.5))
    markup = shadow(lambda each, style: svg.chamfer(each, cut, style), box, 11)
    markup += svg.linear("face", (0, 0), (0, height), (0, top, 1), (1, bottom, 1))
    if finish == "gold":
        markup += svg.chamfer(svg.grown(box, 0, 4), cut, paint(DARK_BRASS)) + svg.chamfer(box, cut, paint("url(#face)"))
        markup += svg.chamfer(svg.grown(box, -5), cut - 3, paint(None, INK, 1.2, 0.45))
    else:
        markup += svg.chamfer(box, cut, paint("url(#face)", line))
    if finish == "framed":
        markup += svg.chamfer(svg.grown(box, -6), cut - 3, paint(None, line, 1, 0.4))
    return Drawing(markup, svg.grown(box, 18, 4))


def rounded(
    canvas: Canvas,
    box: Box | FRect,
    radius: float,
    fill: str | None,
    line: str | None = None,
    thickness: float = 2,
    opacity: float = 1,
) -> None:
    x, y, width, height = box
    canvas.shape(_rounded(round(width), round(height), radius, paint(fill, line, thickness, opacity)), (x, y))


@lru_cache(512)
def _rounded(width: float, height: float, radius: float, style: str) -> Drawing:
    box = (0, 0, width, height)
    return Drawing(svg.rectangle(box, min(radius, width / 2, height / 2), style), svg.grown(box, 4))


def tag(
    canvas: Canvas,
    words: str,
    centre: Point,
    size: float = 14,
    colour: str = GOLD,
    fill: str = INK,
    line: str | None = GOLD,
    width: float = 1000,
) -> None:
    """A few words in a pill."""
    tracking = 1 if words.isupper() else 0
    image = canvas.lettered(words, size, colour, Font.STRONG, width - size * 1.4, tracking)
    across, down = image.width / canvas.scale + size * 1.4, size * 1.8
    rounded(canvas, (centre[0] - across / 2, centre[1] - down / 2, across, down), down, fill, line, 1.5)
    canvas.stamp(image, centre)


def key_cap(canvas: Canvas, label: str, right: Point, colour: str = CREAM, fill: str | None = None) -> float:
    """A key or pad button, placed by the middle of its right edge. Returns its width."""
    width = key_cap_width(canvas, label)
    rounded(canvas, (right[0] - width, right[1] - 13, width, 26), 6, fill, fill or colour, 1.5)
    canvas.text(label, (right[0] - width / 2, right[1]), 15, colour)
    return width


def key_cap_width(canvas: Canvas, label: str) -> float:
    return max(26, canvas.text_width(label, 15) + 16)


def focus_ring(canvas: Canvas, box: Box | FRect) -> None:
    """Four corners round whatever a key would press."""
    x, y, width, height = box
    for right in (False, True):
        for low in (False, True):
            canvas.shape(_corner(right, low), (x - 7 + right * (width + 14), y - 7 + low * (height + 14)))


@cache
def _corner(right: bool, low: bool) -> Drawing:
    across, down = -1 if right else 1, -1 if low else 1
    points = [(x * across, y * down) for x, y in ((0, 22), (0, 9), (9, 0), (22, 0))]
    lines = (svg.polygon(points, paint(None, colour, width), closed=False) for colour, width in ((INK, 8), (PAPER, 4)))
    return Drawing("".join(lines), (-27, -27, 54, 54))


def suit(canvas: Canvas, which: str, centre: Point, size: float, colour: str) -> None:
    canvas.picture(_suit(which, colour), centre, size)


_suit = lru_cache(128)(lettering.suit_drawing)


@lru_cache(128)
def star_drawing(colour: str, points: int = 5, waist: float = 0.46) -> Drawing:
    return Drawing(svg.star((0, 0), 49, paint(colour), points, waist), (-50, -50, 100, 100))


def side_mark(canvas: Canvas, side: int, centre: Point, size: float = 14, colour: str | None = None) -> None:
    """Each side has a shape as well as a colour."""
    canvas.picture(_side_mark(side, colour or SIDES[side]), centre, size)


@cache
def _side_mark(side: int, colour: str) -> Drawing:
    style = paint(colour)
    shapes = (
        svg.circle((0, 0), 9, style),
        svg.polygon([(0, -9), (10, 9), (-10, 9)], style),
        svg.rectangle((-8, -8, 16, 16), 1, style),
        svg.star((0, 1), 10.5, style, 5, 0.55),
    )
    return Drawing(shapes[side], (-10, -10, 20, 20))


def arrow(canvas: Canvas, centre: Point, angle: float, colour: str, size: float = 18) -> None:
    """Pointing right, at an angle of 0."""
    canvas.picture(_arrow(colour), centre, size, angle)


@cache
def _arrow(colour: str) -> Drawing:
    return Drawing(svg.polygon([(-6, -9), (8, 0), (-6, 9)], paint(colour)), (-10, -10, 20, 20))


def divider(canvas: Canvas, centre: Point, width: float, words: str = "") -> None:
    """A brass rule, broken by a diamond or by a small heading."""
    x, y = centre
    gap = canvas.text(words.upper(), centre, 14, BRASS, tracking=2, width=width - 20) / 2 + 12 if words else 12
    if not words:
        suit(canvas, "D", centre, 9, BRASS)
    if (reach := width / 2 - gap) > 0:
        for left in (x - width / 2, x + gap):
            canvas.fill((left, y, reach, 1), DARK_BRASS)


def sunburst(centre: Point, radius: float, colour: str) -> str:
    """The disc behind a face."""
    return (
        svg.circle(centre, radius, paint(mix(colour, NIGHT, 0.3)))
        + svg.rays(centre, radius, 28, paint(colour))
        + svg.circle(centre, radius, paint(None, BRASS, radius / 36))
        + svg.circle(centre, radius * 0.93, paint(None, BRASS, 1.2))
    )


def scenery(canvas: Canvas, drawing: Drawing, corner: Point, bleed: bool = False) -> None:
    """As much of a large drawing as the window shows, with its top left at `corner`. For painting backgrounds.

    With `bleed`, its edges run on to fill a window that is larger still.
    """
    shown = canvas.bounds.inflate(4, 4).clip(FRect(corner, drawing.box[2:]))
    if not shown:
        return
    box = (drawing.box[0] + shown.x - corner[0], drawing.box[1] + shown.y - corner[1], shown.width, shown.height)
    image = svg.render(drawing.markup, box, canvas.scale)
    # The last row and column may be only partly covered.
    rect = Rect(canvas.to_pixel(shown.topleft), (max(1, image.width - bleed), max(1, image.height - bleed)))
    columns = _stretches(rect.left, rect.width, canvas.surface.width)
    rows = _stretches(rect.top, rect.height, canvas.surface.height)
    canvas.surface.blit(image, rect)
    for (x, across, left, wide), (y, down, top, high) in product(columns, rows) if bleed else ():
        if across > 0 and down > 0 and (x, y) != rect.topleft:
            canvas.surface.blit(pygame.transform.scale(image.subsurface(left, top, wide, high), (across, down)), (x, y))


def _stretches(start: int, length: int, window: int) -> list[tuple[int, int, int, int]]:
    """Before, along and after a picture: where and how long in the window, then where and how long in the picture."""
    end = start + length
    return [(0, start, 0, 1), (start, length, 0, length), (end, window - end, length - 1, 1)]


def grain(canvas: Canvas) -> None:
    """The tooth of poster paper."""
    for x in range(0, canvas.surface.width, _GRAIN_TILE):
        for y in range(0, canvas.surface.height, _GRAIN_TILE):
            canvas.surface.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_MULT)


@cache
def _grain() -> Surface:
    greys = Surface((_GRAIN_TILE, _GRAIN_TILE), depth=8)
    greys.set_palette([(255 - level * level // 5000,) * 3 for level in range(256)])
    greys.get_buffer().write(random.Random(3).randbytes(_GRAIN_TILE**2))
    return greys.convert()


def headline(canvas: Canvas, words: str, size: float, width: float = 1200) -> Surface:
    """Big gilded letters with an outline and depth."""

    def make() -> Surface:
        text, pixels = lettering.fit(words, Font.DISPLAY, size * canvas.scale, 12, 0, width * canvas.scale)
        face, ink, red = (lettering.render(text, Font.DISPLAY, pixels, each) for each in (PAPER, INK, "#8E1F33"))
        crop = face.get_bounding_rect()
        face, ink, red = (each.subsurface(crop) for each in (face, ink, red))
        edge = pixels * 0.04
        margin = round(edge * 3.5)
        image = Surface((crop.width + 2 * margin, crop.height + 2 * margin), pygame.SRCALPHA)
        for layer, depths, reach in (
            (ink, (0, 1, 2), edge),
            (red, [step / 6 for step in range(13)], 0),
            (face, (0,), edge / 4),
        ):
            for depth in depths:
                for angle in range(0, 360, 30 if reach else 360):
                    image.blit(layer, svg.polar((margin + depth * edge * 0.6, margin + depth * edge), reach, angle))
        shades = (0, "#FFFBE6", 1), (0.5, "#FFDF73", 1), (0.51, "#FFC23E", 1), (1, "#F28A2E", 1)
        strip = (0, 0, 4, crop.height)
        gold = svg.linear("gold", (0, 0), (0, crop.height), *shades) + svg.rectangle(strip, 0, paint("url(#gold)"))
        face.blit(pygame.transform.scale(svg.render(gold, strip, 1), crop.size), special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(face, (margin, margin))
        return image

    return canvas.cache.get(("headline", words, size, width), make)
