"""The pictures that the tour's screens share: stars, ticks, padlocks, stamps and the traveller."""

from functools import lru_cache

from pygame import FRect

from game.paths import ASSETS
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded, star_drawing
from game.ui.svg import Drawing, paint
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, RED, YOU
from game.venues.pictures.picture import Art
from game.venues.venue import Venue

TROPHY = ASSETS / "tour" / "trophy.svg"

_LIMBS = ASSETS / "tour" / "limbs.svg"
_FIGURES = {file.stem: file for file in (ASSETS / "people" / "figures").glob("*.svg")}

_HOLLOW_STAR = Drawing(svg.star((0, 0), 43, paint(None, "#6C849A", 8)), (-50, -50, 100, 100))


def star(earned: bool, colour: str = GOLD) -> Drawing:
    return star_drawing(colour) if earned else _HOLLOW_STAR


def _badge(fill: str, markup: str) -> Drawing:
    return Drawing(svg.circle((0, 0), 13, paint(fill, INK)) + markup, (-15, -15, 30, 30))


TICK = _badge(YOU, svg.polygon([(-6, 0), (-2, 5), (6, -5)], paint(None, INK, 3), closed=False))
CROSS = _badge(MUTED, f'<path d="M-5-5L5 5M5-5L-5 5" {paint(None, INK, 3)}/>')
PADLOCK = _badge(
    CREAM, svg.rectangle((-4, -8, 8, 12), 4, paint(None, INK, 2.2)) + svg.rectangle((-7, -2, 14, 10), 2, paint(INK))
)


@lru_cache(64)
def traveller(face: str = "guest", pose: str = "down-0") -> Drawing:
    """A face on foot. Its file has a head and trunk for each direction, and the colours of the limbs that all share."""
    file = _FIGURES.get(face, _FIGURES["guest"])
    direction, _, step = pose.partition("-")
    colours, trunk = svg.load(file, frozenset()), svg.load(file, frozenset({direction}))
    far, near = (svg.load(_LIMBS, frozenset({part})).markup for part in (pose, f"{pose}-near"))
    dip = 1.2 if int(step) % 2 else 0  # in mid stride
    return Drawing(colours.markup + far + svg.group(trunk.markup, y=dip) + near, trunk.box)


def stamp_of(venue: Venue) -> Drawing:
    if venue.stamp:
        return svg.framed(venue.stamp, 200, 200)
    rings = "".join(svg.circle((0, 0), radius, paint(None, RED, line)) for radius, line in ((92, 6), (80, 2)))
    return Drawing(rings + svg.star((0, 0), 62, paint(RED), 8), (-100, -100, 200, 200))


def draw_swatch(cloth: Art, canvas: Canvas, box: FRect) -> None:
    """The middle of a cloth, from its rail down."""
    whole = svg.load(cloth)
    x, y, width, height = whole.box
    across = height * 0.5 * box.width / box.height
    piece = whole.cut((x + (width - across) / 2, y + height * 0.02, across, height * 0.5))
    canvas.picture(piece, box.center, box.width)
    rounded(canvas, box, 3, None, BRASS, 3)
