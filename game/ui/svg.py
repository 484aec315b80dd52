"""SVG: reading the game's pictures, writing simple shapes, and turning either into pixels."""

import io
import logging
import math
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.venues.images import svg_size
from game.venues.pictures.painting import PictureView
from game.venues.pictures.picture import Art, Picture

Point = tuple[float, float]
Box = tuple[float, float, float, float]

_log = logging.getLogger(__name__)

_FARTHEST = 1e6
_FRAMING = ("width", "height", "viewBox", "version", "x", "y")


class Drawing(NamedTuple):
    """Markup, and the part of its plane that it covers. A maker's picture has no markup, as SDL could not draw it."""

    markup: str
    box: Box
    picture: PictureView | None = None

    def cut(self, box: Box) -> "Drawing":
        return self._replace(box=box)

    def coloured(self, colour: str) -> "Drawing":
        return self._replace(markup=self.markup.replace("currentColor", colour))

    def placed(self, centre: Point, width: float, angle: float = 0) -> str:
        """As markup for use inside another drawing."""
        x, y, across, down = self.box
        return group(group(self.markup, -x - across / 2, -y - down / 2), *centre, width / across, angle)


def load(art: Art, keep: frozenset[str] | None = None, common: bool = True) -> Drawing:
    """`keep` chooses among the top-level groups that have an id, and `common` is whether the rest come too."""
    if isinstance(art, Picture):
        return Drawing("", (0, 0, art.frame.width, art.frame.height), PictureView(art, keep or frozenset(), common))
    return _read(art, keep, common)


@lru_cache(256)
def _read(path: Path, keep: frozenset[str] | None, common: bool) -> Drawing:
    try:
        root = ElementTree.parse(path).getroot()
        box = _frame(root)
    except (OSError, ValueError, LookupError, ElementTree.ParseError) as error:
        _log.warning("Cannot draw %s: %s", path, error)
        return Drawing("", (0, 0, 1, 1))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name: value for name, value in element.attrib.items() if "}" not in name}

    def wanted(part: ElementTree.Element) -> bool:
        return keep is None or part.tag == "defs" or (part.get("id") in keep if "id" in part.attrib else common)

    parts = ElementTree.Element("g", {name: value for name, value in root.items() if name not in _FRAMING})
    parts.extend(filter(wanted, root))
    return Drawing(ElementTree.tostring(parts, "unicode"), box)


@lru_cache(32)
def mirrored(drawing: Drawing) -> Drawing:
    x, _, width, _ = drawing.box
    return Drawing(f'<g transform="translate({2 * x + width} 0) scale(-1 1)">{drawing.markup}</g>', drawing.box)


@lru_cache(32)
def framed(file: Art, width: float, height: float) -> Drawing:
    """A drawing of any shape, fitted inside this one. A maker's picture is in its frame already."""
    drawing = load(file)
    if drawing.picture:
        return drawing
    across = min(width, height * drawing.box[2] / drawing.box[3])
    return Drawing(drawing.placed((width / 2, height / 2), across), (0, 0, width, height))


def _frame(root: ElementTree.Element) -> Box:
    with suppress(ValueError):
        x, y, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
        if all(abs(each) < _FARTHEST for each in (x, y, width, height)) and min(width, height) >= 1:
            return x, y, width, height
    return (0, 0, *svg_size(root))


def render(markup: str, box: Box, scale: float) -> pygame.Surface:
    return render_rows(markup, box, scale, 0, max(1, math.ceil(box[3] * scale))).convert_alpha()


def render_rows(markup: str, box: Box, scale: float, top: int, rows: int) -> pygame.Surface:
    x, y, across = box[0], box[1], max(1, math.ceil(box[2] * scale))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{rows}">'
        f'<g transform="translate(0 {-top}) scale({scale}) translate({-x} {-y})">{markup}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), (across, rows))


def paint(fill: str | None = None, stroke: str | None = None, width: float = 2, opacity: float = 1) -> str:
    """A shape's attributes."""
    line = f' stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"' if stroke else ""
    return f'fill="{fill or "none"}"{line} opacity="{opacity}"'


def group(markup: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle}) scale({scale})">{markup}</g>'


def rectangle(box: Box, radius: float, style: str) -> str:
    x, y, width, height = box
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>'


def circle(centre: Point, radius: float, style: str) -> str:
    return f'<circle cx="{centre[0]}" cy="{centre[1]}" r="{radius}" {style}/>'


def polygon(points: Iterable[Point], style: str, closed: bool = True) -> str:
    return f'<path d="M{"L".join(f"{x:.2f} {y:.2f}" for x, y in points)}{"Z" * closed}" {style}/>'


def chamfer(box: Box, cut: float, style: str) -> str:
    left, top, width, height = box
    right, bottom = left + width, top + height
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    lower = [(right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]
    return polygon(upper + lower, style)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * math.cos(math.radians(degrees)), centre[1] + radius * math.sin(math.radians(degrees))


def star(centre: Point, radius: float, style: str, points: int = 5, waist: float = 0.46) -> str:
    reach = (radius, radius * waist)
    return polygon((polar(centre, reach[step % 2], step * 180 / points - 90) for step in range(2 * points)), style)


def rays(centre: Point, radius: float, number: int, style: str, start: float = 0, end: float = 360) -> str:
    step = (end - start) / number
    edges = ([polar(centre, radius, start + step * (ray + edge)) for edge in (0.25, 0.75)] for ray in range(number))
    return "".join(polygon([centre, *ends], style) for ends in edges)


def linear(name: str, start: Point, end: Point, *stops: tuple[float, str, float]) -> str:
    """A gradient, for use as `url(#name)`. A stop is its offset, colour and opacity."""
    where = f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
    return _gradient("linearGradient", name, where, stops)


def radial(name: str, centre: Point, radius: float, *stops: tuple[float, str, float]) -> str:
    return _gradient("radialGradient", name, f'cx="{centre[0]}" cy="{centre[1]}" r="{radius}"', stops)


def centred(centre: Point, width: float, height: float) -> Box:
    return centre[0] - width / 2, centre[1] - height / 2, width, height


def grown(box: Box, by: float, down: float = 0) -> Box:
    return box[0] - by, box[1] - by + down, box[2] + 2 * by, box[3] + 2 * by


def _gradient(tag: str, name: str, where: str, stops: Iterable[tuple[float, str, float]]) -> str:
    inside = "".join('<stop offset="{}" stop-color="{}" stop-opacity="{}"/>'.format(*stop) for stop in stops)
    return f'<defs><{tag} id="{name}" gradientUnits="userSpaceOnUse" {where}>{inside}</{tag}></defs>'
