"""Pictures of cards."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine import Card, Rules
from game.engine.cards import JOKERS, RANKS, Values
from game.engine.definition import Game
from game.paths import ASSETS
from game.text import with_latin_suits
from game.ui import lettering, pictures, svg
from game.ui.canvas import Canvas
from game.ui.images import turned_size
from game.ui.ornaments import shadow
from game.ui.renderer import Image, Renderer, recipe
from game.ui.svg import Point, paint
from game.ui.theme import FOUR_COLOURS, GOLD, INK, LATIN_COLOURS, TWO_COLOURS, Font
from game.venues.pictures.picture import Art

TALL = 1.4

_FOLDER = ASSETS / "cards"
_GRID = (0, 0, 200, 280)  # that of the files
_MARGIN = 15
_JOKER_INK = "#5B2A4E"
_JOKER_INKS = ("#14706A", _JOKER_INK, "#A3202F")  # for jokers that differ
_BADGE = (33, 104)


class Face(NamedTuple):
    """A card as one game prints it."""

    card: Card
    gilded: bool = False
    badge: str = ""  # its value, where that is not on its face
    game: Game | None = None  # only if it has a pack of its own, so that the others share their pictures
    mark: str = ""  # a picture in `marks/` to lay over it


def face_of(rules: Rules, card: Card, held: bool = False) -> Face:
    """A card that counts otherwise from the hand always wears its value: that one if it is `held`."""
    prize, game = rules.prize(card), rules.game if rules.game.latin_suits else None
    gilded, values = bool(prize and prize.points), rules.hand_values(card) if held else rules.values(card)
    printed = card.rank in RANKS[:10] and rules.values(card) == rules.hand_values(card) == (RANKS.index(card.rank) + 1,)
    return Face(card, gilded, "" if printed else badge_of(values), game)


def badge_of(values: Values) -> str:
    return f"{values[0]}–{values[-1]}" if len(values) > 2 else "/".join(map(str, values))


def card_image(canvas: Canvas, side: Face | Art, width: float, angle: float = 0) -> Image:
    """A face, or the back in this file, with its shadow."""
    if not isinstance(side, Face):
        return _back(side, width, angle)
    card = side.card
    if canvas.options.latin_suits(side.game):
        number = with_latin_suits(card.index_text).translated(canvas.options.language)
        face = Face(card, side.gilded, "" if side.badge == number else side.badge)
        return _face(face, _FOLDER / "latin", number, LATIN_COLOURS[card.suit], width, angle)
    colour = (FOUR_COLOURS if canvas.options.four_colour else TWO_COLOURS).get(card.suit, _JOKER_INK)
    if card.is_joker and side.badge.isdigit():  # its one value is its index
        ink = _JOKER_INKS[JOKERS.index(card) % len(_JOKER_INKS)]
        return _face(side._replace(badge=""), _FOLDER, side.badge, ink, width, angle)
    index = (card.name.upper() if card.is_joker else card.index_text).translated(canvas.options.language)
    return _face(side, _FOLDER, index, colour, width, angle)


def mark_file(mark: str) -> Path:
    return _FOLDER / "marks" / f"{mark}.svg"


def draw_card(canvas: Canvas, side: Face | Art, centre: Point, width: float, angle: float = 0) -> None:
    canvas.stamp(card_image(canvas, side, width, angle), centre)


@recipe()
def glow_image(renderer: Renderer, width: float, angle: float, colour: str) -> Surface:
    """The halo of a picked card, to draw under it."""
    unit = 200 / width
    halo = "".join(svg.rectangle(_GRID, 14, paint(None, colour, reach * unit, 0.1)) for reach in (30, 24, 19, 14))
    return _turned(renderer, halo + svg.rectangle(_GRID, 14, paint(None, colour, 10 * unit)), width, angle)


@recipe()
def _back(renderer: Renderer, file: Art, width: float, angle: float) -> Surface:
    drawing = svg.load(file)
    if not drawing.picture:
        return _turned(renderer, _shadow(width) + drawing.placed((100, 140), 200), width, angle)
    image = renderer.surface(_blank(False, width, angle)).copy()
    scale = renderer.scale * width / 200
    across, down = (side + 2 * _MARGIN for side in turned_size(width, width * TALL, angle))
    box = svg.centred((100, 140), across * 200 / width, down * 200 / width)
    image.blit(pictures.render(drawing.picture, box, scale, angle))
    return image


@recipe()
def _face(renderer: Renderer, face: Face, folder: Path, index: str, colour: str, width: float, angle: float) -> Surface:
    card = face.card
    markup = svg.load(folder / f"{'joker' if card.is_joker else card}.svg").coloured(colour).markup
    if face.mark:
        markup += svg.load(mark_file(face.mark)).markup
    reach = 16 + 12 * len(face.badge)
    if face.badge:
        markup += svg.rectangle((6, _BADGE[1] - 26, reach * 2, 52), 26, paint(INK, GOLD, 3))
    image = renderer.surface(_blank(face.gilded, width, angle)).copy()
    image.blit(_turned(renderer, markup, width, angle))
    write = _writer(image, width * renderer.scale / 200, angle)
    if card.is_joker and index.isdigit():
        write(index, (114, 42), 68, colour)
    elif card.is_joker:
        write(index, (132, 44), 36 * min(1, 5 / len(index)), colour)
    elif index.isdigit() and len(index) > 1 and card.rank in "JQ":  # their suit signs leave room for one digit
        write(index, (41, 42), 54, colour)
    elif index.isdigit():
        write(index, (52 if len(index) > 1 else 41, 42), 72, colour)
    else:  # a translated letter keeps to the same room
        write(index, ({"Q": 45, "A": 44, "J": 38}.get(card.rank, 41), 42), 46 if len(index) > 1 else 72, colour)
    if face.badge:
        write(face.badge, (6 + reach, _BADGE[1]), 46, GOLD)
    return image


@recipe()
def _blank(renderer: Renderer, gilded: bool, width: float, angle: float) -> Surface:
    """The paper and its shadow, which are most of a face's cost and the same for many."""
    paper = svg.load(_FOLDER / ("gilded.svg" if gilded else "plain.svg")).markup
    return _turned(renderer, _shadow(width) + paper, width, angle)


def _shadow(width: float) -> str:
    return shadow(lambda box, style: svg.rectangle(box, 14, style), _GRID, min(9, width / 14) * 200 / width)


def _turned(renderer: Renderer, markup: str, width: float, angle: float) -> Surface:
    across, down = turned_size(width, width * TALL, angle)
    box = svg.grown((-across / 2, -down / 2, across, down), _MARGIN)
    return renderer.rasterise(svg.group(svg.group(markup, -100, -140), scale=width / 200, angle=angle), box)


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
