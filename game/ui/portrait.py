"""Faces. A portrait file has a group for each mood, for the eyes, and for the hands that hold the cards."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import BRASS

SIZE = (320, 360)
TABLE_EDGE = 268  # the table hides the body from here down
CARDS = (160, 302)

_HEAD = (160, 140)
_HEAD_RADIUS = 130


def body(file: Path, mood: str = "calm", blinking: bool = False) -> Drawing:
    return svg.load(file, frozenset({f"mood-{mood}", f"eyes-{'shut' if blinking else mood}"}))


def hands(file: Path) -> Drawing:
    return svg.load(file, frozenset({"hands"}), common=False)


def token(canvas: Canvas, file: Path, centre: Point, radius: float, mood: str = "calm", ring: str = BRASS) -> None:
    """Head and shoulders in a medallion."""
    canvas.stamp(token_image(canvas, file, radius, mood, ring), centre)


def token_image(canvas: Canvas, file: Path, radius: float, mood: str = "calm", ring: str = BRASS) -> pygame.Surface:
    def make() -> pygame.Surface:
        box = svg.grown((*_HEAD, 0, 0), _HEAD_RADIUS + 8)
        scale = canvas.scale * radius / _HEAD_RADIUS

        def part(markup: str) -> pygame.Surface:
            return canvas.cache.get((markup, radius), lambda: svg.render(markup, box, scale))

        image = part(_ground()).copy()
        image.blit(svg.render(body(file, mood).placed((160, 180), SIZE[0]), box, scale))
        image.blit(part(svg.circle(_HEAD, _HEAD_RADIUS, paint("#ffffff"))), special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(part(svg.circle(_HEAD, _HEAD_RADIUS, paint(None, ring, 4 + 200 / radius))))
        return image

    return canvas.cache.get(("token", file, radius, mood, ring), make)


@lru_cache(1)
def _ground() -> str:
    return svg.circle(_HEAD, _HEAD_RADIUS + 4, paint("#17505A")) + svg.rays(
        _HEAD, _HEAD_RADIUS + 4, 24, paint("#1F6E70")
    )
