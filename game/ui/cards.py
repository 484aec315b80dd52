"""Pictures of cards."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine import Card, Rules
from game.paths import ASSETS
from game.ui import lettering, svg
from game.ui.canvas import Canvas, turned_size
from game.ui.lettering import Font
from game.ui.ornaments import shadow
from game.ui.svg import Point, paint
from game.ui.theme import FOUR_COLOURS, GOLD, INK, TWO_COLOURS

TALL = 1.4

_FOLDER = ASSETS / "cards"
_GRID = (0, 0, 200, 280)  # that of the files
_MARGIN = 15
_JOKER_INK = "#5B2A4E"
_BADGE = (33, 104)


class Face(NamedTuple):
    """A card as one game prints it."""

    card: Card
    gilded: bool = False
    badge: str = ""  # its value, where that is not on its face


def face_of(rules: Rules, card: Card) -> Face:
    gilded = rules.prize(card) is not None
    values = rules.values(card)
    if not values or card.rank.isdigit() or card.rank == "T" or values == (1,):
        return Face(card, gilded)
    return Face(card, gilded, f"{values[0]}–{values[-1]}" if len(values) > 2 else "/".join(map(str, values)))


def suit_colour(canvas: Canvas, card: Card) -> str:
    return (FOUR_COLOURS if canvas.options.four_colour else TWO_COLOURS).get(card.suit, _JOKER_INK)


def card_image(canvas: Canvas, side: Face | Path, width: float, angle: float = 0) -> Surface:
    """A face, or the back in this file, with its shadow."""
    return canvas.cache.get((side, width, angle), lambda: _render(canvas, side, width, angle))


def has_image(canvas: Canvas, side: Face | Path, width: float, angle: float) -> bool:
    return (side, width, angle) in canvas.cache


def draw_card(canvas: Canvas, side: Face | Path, centre: Point, width: float, angle: float = 0) -> None:
    canvas.stamp(card_image(canvas, side, width, angle), centre)


def glow_image(canvas: Canvas, width: float, angle: float, colour: str) -> Surface:
    """The halo of a picked card, to draw under it."""

    def make() -> Surface:
        unit = 200 / width
        halo = "".join(svg.rectangle(_GRID, 14, paint(None, colour, reach * unit, 0.1)) for reach in (30, 24, 19, 14))
        return _turned(canvas, halo + svg.rectangle(_GRID, 14, paint(None, colour, 10 * unit)), width, angle)

    return canvas.cache.get(("glow", width, angle, colour), make)


def _render(canvas: Canvas, side: Face | Path, width: float, angle: float) -> Surface:
    if isinstance(side, Path):
        return _turned(canvas, _shadow(width) + svg.load(side).placed((100, 140), 200), width, angle)
    card, colour = side.card, suit_colour(canvas, side.card)
    markup = svg.load(_FOLDER / f"{'joker' if card.is_joker else card}.svg").coloured(colour).markup
    reach = 16 + 12 * len(side.badge)
    if side.badge:
        markup += svg.rectangle((6, _BADGE[1] - 26, reach * 2, 52), 26, paint(INK, GOLD, 3))
    image = _blank(canvas, side.gilded, width, angle).copy()
    image.blit(_turned(canvas, markup, width, angle))
    write = _writer(image, width * canvas.scale / 200, angle)
    if card.is_joker:
        write("JOKER", (132, 44), 36, colour)
    else:
        write(card.index_text, ({"T": 52, "Q": 45, "A": 44, "J": 38}.get(card.rank, 41), 42), 72, colour)
    if side.badge:
        write(side.badge, (6 + reach, _BADGE[1]), 46, GOLD)
    return image


def _blank(canvas: Canvas, gilded: bool, width: float, angle: float) -> Surface:
    """The paper and its shadow, which are most of a face's cost and the same for many."""
    paper = svg.load(_FOLDER / ("gilded.svg" if gilded else "plain.svg")).markup
    return canvas.cache.get(
        ("blank", gilded, width, angle), lambda: _turned(canvas, _shadow(width) + paper, width, angle)
    )


def _shadow(width: float) -> str:
    return shadow(lambda box, style: svg.rectangle(box, 14, style), _GRID, min(9, width / 14) * 200 / width)


def _turned(canvas: Canvas, markup: str, width: float, angle: float) -> Surface:
    across, down = turned_size(width, width * TALL, angle)
    box = svg.grown((-across / 2, -down / 2, across, down), _MARGIN)
    return svg.render(svg.group(svg.group(markup, -100, -140), scale=width / 200, angle=angle), box, canvas.scale)


def _writer(image: Surface, unit: float, angle: float) -> Callable[[str, Point, float, str], None]:
    """Writes at a place on the card's grid."""

    def write(words: str, at: Point, size: float, colour: str) -> None:
        letters = lettering.render(words, Font.STRONG, size * unit * (2 if angle else 1), colour)
        if angle:
            letters = pygame.transform.rotozoom(letters, -angle, 1)
            letters = pygame.transform.smoothscale(letters, (max(1, letters.width // 2), max(1, letters.height // 2)))
        offset = (pygame.Vector2(at) - (100, 140)).rotate(angle) * unit
        image.blit(letters, letters.get_rect(center=offset + image.get_rect().center))

    return write
