"""A room drawn plainly from its values, and the game's picture of a map against Tiled's."""

import os
import subprocess
from dataclasses import replace
from functools import cache

import pygame

from game.ui.room_painter import painted_now
from game.venues.room import WHITE


def paint(room):
    canvas = pygame.Surface(room.size)
    load = cache(pygame.image.load)
    for sprite in (*room.ground, *room.props, *room.overhead):
        picture, box = sprite.picture(), sprite.box
        source = load(picture.path).subsurface(picture.area)
        source.set_colorkey(picture.clear)
        if picture.transposed:
            source = pygame.transform.flip(pygame.transform.rotate(source, 90), False, True)
        source = pygame.transform.flip(source, picture.flip_x, picture.flip_y)
        image = pygame.transform.scale(source, (round(box.width), round(box.height)))
        image.fill(sprite.tint, special_flags=pygame.BLEND_RGB_MULT)
        image = pygame.transform.rotate(image, -sprite.degrees)
        image.set_alpha(round(255 * sprite.opacity))
        x, y = box.centre
        canvas.blit(image, (round(x - image.get_width() / 2), round(y - image.get_height() / 2)))
    return canvas


def share_unlike_tiled(venue, scratch, hidden):
    """The share of pixels in which the two differ by more than rounding."""
    drawn = scratch / "tiled.bmp"
    ours = painted_now(replace(venue.room, ambient=WHITE, background=(0, 0, 0)), 1).surface
    hiding = [word for name in hidden for word in ("--hide-layer", name)]
    subprocess.run(
        ["tmxrasterizer", "--no-smoothing", *hiding, venue.file, drawn],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        check=True,
        capture_output=True,
    )
    theirs = pygame.Surface(venue.room.size)
    theirs.blit(pygame.image.load(drawn), (0, 0))
    alike = pygame.mask.from_threshold(ours, (0, 0, 0), (6, 6, 6, 255), theirs).count()
    return 1 - alike / (theirs.get_width() * theirs.get_height())
