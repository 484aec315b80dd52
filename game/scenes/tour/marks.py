"""What the tour's screens share: stars, ticks, padlocks, stamps, figures and the panel in which people speak."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from pygame import FRect

from game.paths import ASSETS
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.ornaments import panel, rounded, star_drawing
from game.ui.portrait import token
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, RED, YOU
from game.venues.venue import Speech, Venue

SPEAKER_RADIUS = 92
TROPHY = ASSETS / "tour" / "trophy.svg"

_UNEARNED = "#6C849A"


def star(earned: bool, colour: str = GOLD) -> Drawing:
    """Hollow until it is earned."""
    return star_drawing(colour) if earned else _hollow_star()


@cache
def _hollow_star() -> Drawing:
    return Drawing(svg.star((0, 0), 43, paint(None, _UNEARNED, 8)), (-50, -50, 100, 100))


def draw_stars(canvas: Canvas, stars: Sequence[bool], centre: Point, size: float) -> None:
    for place, earned in enumerate(stars):
        canvas.picture(star(earned), (centre[0] + (place - (len(stars) - 1) / 2) * size * 1.15, centre[1]), size)


def _badge(fill: str, markup: str) -> Drawing:
    return Drawing(svg.circle((0, 0), 13, paint(fill, INK)) + markup, (-15, -15, 30, 30))


TICK = _badge(YOU, svg.polygon([(-6, 0), (-2, 5), (6, -5)], paint(None, INK, 3), closed=False))
CROSS = _badge(MUTED, f'<path d="M-5-5L5 5M5-5L-5 5" {paint(None, INK, 3)}/>')
PADLOCK = _badge(
    CREAM, svg.rectangle((-4, -8, 8, 12), 4, paint(None, INK, 2.2)) + svg.rectangle((-7, -2, 14, 10), 2, paint(INK))
)


def traveller(pose: str = "down-0") -> Drawing:
    return svg.load(ASSETS / "people" / "traveller.svg", frozenset({pose}))


@lru_cache(32)
def mirrored(drawing: Drawing) -> Drawing:
    x, _, width, _ = drawing.box
    return Drawing(f'<g transform="translate({2 * x + width} 0) scale(-1 1)">{drawing.markup}</g>', drawing.box)


@lru_cache(32)
def framed(file: Path, width: float, height: float) -> Drawing:
    """A drawing of any shape, fitted inside this one."""
    drawing = svg.load(file)
    across = min(width, height * drawing.box[2] / drawing.box[3])
    return Drawing(drawing.placed((width / 2, height / 2), across), (0, 0, width, height))


def stamp_of(venue: Venue) -> Drawing:
    if venue.stamp:
        return framed(venue.stamp, 200, 200)
    rings = "".join(svg.circle((0, 0), radius, paint(None, RED, line)) for radius, line in ((92, 6), (80, 2)))
    return Drawing(rings + svg.star((0, 0), 62, paint(RED), 8), (-100, -100, 200, 200))


def draw_swatch(canvas: Canvas, cloth: Path, box: FRect) -> None:
    """The middle of a cloth, from its rail down."""
    whole = svg.load(cloth)
    x, y, width, height = whole.box
    across = height * 0.5 * box.width / box.height
    piece = Drawing(whole.markup, (x + (width - across) / 2, y + height * 0.02, across, height * 0.5))
    canvas.picture(piece, box.center, box.width)
    rounded(canvas, box, 3, None, BRASS, 3)


def draw_title(canvas: Canvas, title: str, subtitle: str) -> None:
    panel(canvas, (24, 14, 320, 68), "plain", cut=12)
    canvas.text(title, (42, 38), 27, CREAM, Font.DISPLAY, "left", width=284)
    canvas.text(subtitle.upper(), (42, 65), 14, BRASS, align="left", width=284, tracking=1)


def draw_speech(canvas: Canvas, box: FRect, speech: Speech, mood: str = "calm", stars: Sequence[bool] = ()) -> None:
    """The right-hand 290 of the box are left for buttons."""
    panel(canvas, box, cut=20)
    speaker, right = speech.speaker, box.right - 300
    if speaker is None:
        words = (box.x + 44, box.y + 16, right - box.x - 44, box.height - 32)
        canvas.paragraph(speech.words, words, 25, LIGHT_BRASS, middle=True)
        return
    token(canvas, speaker.portrait, (box.x + 118, box.bottom - 106), SPEAKER_RADIUS, mood)
    left = box.x + 234
    width = canvas.text(speaker.name, (left, box.y + 34), 30, GOLD, Font.DISPLAY, "left", width=right - left - 110)
    draw_stars(canvas, stars, (left + width + 56, box.y + 34), 22)
    canvas.paragraph(speech.words, (left, box.y + 56, right - left, box.height - 68), 23)
