"""The recurring pieces of the look: brass panels, pills, key caps, diamonds, sunbursts and headlines."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame import FRect, Surface

from game.text import BLANK, Text
from game.ui import lettering, svg
from game.ui.canvas import Canvas
from game.ui.renderer import Image, Making, Renderer, recipe
from game.ui.svg import Box, Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, NIGHT, PAPER, SIDES, WINE, Font, mix

Finish = Literal["plain", "framed", "gold", "dimmed"]

_SHADOW = "#040A12"


def shadow(outline: Callable[[Box, str], str], box: Box, depth: float) -> str:
    """A soft edge made of faint strokes, since blurring is slow."""
    below = svg.grown(box, -depth / 4, depth / 2)
    return "".join(outline(below, paint(None, _SHADOW, depth * step / 2, 0.075)) for step in range(1, 6))


def panel(canvas: Canvas, box: Box | FRect, finish: Finish = "framed", line: str = BRASS, cut: float = 14) -> None:
    x, y, width, height = box
    narrow = min(round(width), 2 * cut + 40)
    canvas.widened(_panel(narrow, round(height), finish, line, cut), (x, y), round(width) - narrow)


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
    narrow = min(round(width), round(min(2 * radius, height) + 2 * thickness) + 8)
    ends = _rounded(narrow, round(height), radius, paint(fill, line, thickness, opacity))
    canvas.widened(ends, (x, y), round(width) - narrow)


@lru_cache(512)
def _rounded(width: float, height: float, radius: float, style: str) -> Drawing:
    box = (0, 0, width, height)
    return Drawing(svg.rectangle(box, min(radius, width / 2, height / 2), style), svg.grown(box, 4))


def tag(
    canvas: Canvas,
    words: Text,
    centre: Point,
    size: float = 14,
    colour: str = GOLD,
    fill: str = INK,
    line: str | None = GOLD,
    width: float = 1000,
) -> None:
    """A few words in a pill."""
    tracking = 1 if words.isupper() else 0
    across, down = tag_size(canvas, words, size, width)
    rounded(canvas, (centre[0] - across / 2, centre[1] - down / 2, across, down), down, fill, line, 1.5)
    canvas.text(words, centre, size, colour, width=width - size * 1.4, tracking=tracking)


def tag_size(canvas: Canvas, words: Text, size: float, width: float) -> Point:
    inside = canvas.text_width(words, size, tracking=1 if words.isupper() else 0, width=width - size * 1.4)
    return inside + size * 1.4, size * 1.8


def key_cap(canvas: Canvas, label: Text, right: Point, colour: str = CREAM, fill: str | None = None) -> float:
    """A key or pad button, placed by the middle of its right edge. Returns its width."""
    width = key_cap_width(canvas, label)
    rounded(canvas, (right[0] - width, right[1] - 13, width, 26), 6, fill, fill or colour, 1.5)
    canvas.text(label, (right[0] - width / 2, right[1]), 15, colour)
    return width


def key_cap_width(canvas: Canvas, label: Text) -> float:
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
    """As an ornament."""
    canvas.picture(lettering.suit_drawing(which, colour), centre, size)


def suit_in_play(canvas: Canvas, which: str, centre: Point, size: float, colour: str) -> None:
    """As the pack in use has it."""
    canvas.picture(lettering.suit_drawing(which, colour, canvas.latin_suits), centre, size)


@lru_cache(128)
def star_drawing(colour: str, points: int = 5, waist: float = 0.46) -> Drawing:
    return Drawing(svg.star((0, 0), 49, paint(colour), points, waist), (-50, -50, 100, 100))


@lru_cache(16)
def cap_drawing(colour: str) -> Drawing:
    """A jester's cap, which stands for a joker."""
    cap = "M-24 36Q-24 0-43 4Q-38-26-13-6Q-14-24 0-32Q14-24 13-6Q38-26 43 4Q24 0 24 36Z"
    bells = "".join(svg.circle(tip, 9, paint(colour)) for tip in ((-43, 13), (0, -35), (43, 13)))
    return Drawing(f'<path d="{cap}" {paint(colour)}/>{bells}', (-53, -45, 106, 84))


def side_mark(canvas: Canvas, side: int, centre: Point, size: float = 14, colour: str | None = None) -> None:
    """Each side has a shape as well as a colour."""
    canvas.picture(side_drawing(side, colour), centre, size)


@cache
def side_drawing(side: int, colour: str | None = None) -> Drawing:
    style = paint(colour or SIDES[side])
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


def divider(canvas: Canvas, centre: Point, width: float, words: Text = BLANK) -> None:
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


def headline(canvas: Canvas, words: Text, size: float, width: float = 1200) -> Image:
    """Big gilded letters with an outline and depth."""
    return _headline(canvas.read(words), size, width)


@recipe()
def _headline(renderer: Renderer, words: str, size: float, width: float) -> Making:
    text, pixels, _ = lettering.fit(words, Font.DISPLAY, size * renderer.scale, 12, 0, width * renderer.scale)
    face, ink, red = (lettering.render(text, Font.DISPLAY, pixels, each) for each in (PAPER, INK, WINE))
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
                yield None
    shades = (0, "#FFFBE6", 1), (0.5, "#FFDF73", 1), (0.51, "#FFC23E", 1), (1, "#F28A2E", 1)
    strip = (0, 0, 4, crop.height)
    gold = svg.linear("gold", (0, 0), (0, crop.height), *shades) + svg.rectangle(strip, 0, paint("url(#gold)"))
    face.blit(pygame.transform.scale(svg.render(gold, strip, 1), crop.size), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(face, (margin, margin))
    return image
