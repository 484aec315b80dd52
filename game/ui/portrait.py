"""Faces. A portrait file has a group for each mood, for the eyes, and for the hands that hold the cards."""

from functools import lru_cache

import pygame

from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.renderer import Making, Renderer, recipe
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS
from game.venues.pictures.picture import Art

SIZE = (320, 360)
TABLE_EDGE = 268  # the table hides the body from here down
CARDS = (160, 302)

_HEAD = (160, 140)
_HEAD_RADIUS = 130


def body(file: Art, mood: str = "calm", blinking: bool = False) -> Drawing:
    return svg.load(file, frozenset({f"mood-{mood}", f"eyes-{'shut' if blinking else mood}"}))


def hands(file: Art) -> Drawing:
    return svg.load(file, frozenset({"hands"}), common=False)


def token(canvas: Canvas, file: Art, centre: Point, radius: float, mood: str = "calm", ring: str = BRASS) -> None:
    """Head and shoulders in a medallion."""
    canvas.stamp(token_image(file, radius, mood, ring), centre)


@recipe()
def token_image(renderer: Renderer, file: Art, radius: float, mood: str = "calm", ring: str = BRASS) -> Making:
    box, zoom = svg.grown((*_HEAD, 0, 0), _HEAD_RADIUS + 8), radius / _HEAD_RADIUS

    def part(markup: str) -> Making:
        return renderer.steps(images.drawn(Drawing(markup, box), zoom))

    image = (yield from part(_ground())).copy()
    image.blit((yield from renderer.render(body(file, mood).cut(box), zoom)))
    disc = yield from part(svg.circle(_HEAD, _HEAD_RADIUS, paint("#ffffff")))
    image.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    image.blit((yield from part(svg.circle(_HEAD, _HEAD_RADIUS, paint(None, ring, 4 + 200 / radius)))))
    return image


@lru_cache(1)
def _ground() -> str:
    return svg.circle(_HEAD, _HEAD_RADIUS + 4, paint("#17505A")) + svg.rays(
        _HEAD, _HEAD_RADIUS + 4, 24, paint("#1F6E70")
    )
