"""Images made from drawings, from text, and from other images."""

import math
from functools import partial

import pygame
from pygame import Surface

from game.ui import lettering, pictures, svg
from game.ui.draw_list import Colour
from game.ui.renderer import Image, Keep, Making, Pixel, Renderer, recipe
from game.ui.svg import Drawing, Point
from game.ui.theme import Font


@recipe()
def drawn(renderer: Renderer, drawing: Drawing, zoom: float = 1) -> Making:
    """A drawing in stage units."""
    return renderer.render(drawing, zoom)


@recipe()
def sized(renderer: Renderer, drawing: Drawing, width: float, angle: float = 0) -> Surface | Making:
    """A drawing at any size and angle, sharp."""
    across, down = turned_size(width, width * drawing.box[3] / drawing.box[2], angle)
    if drawing.picture:
        zoom = width / drawing.box[2]
        box = svg.centred(pygame.FRect(drawing.box).center, across / zoom, down / zoom)
        return pictures.render(drawing.picture, box, renderer.scale * zoom, angle)
    return renderer.render(Drawing(drawing.placed((across / 2, down / 2), width, angle), (0, 0, across, down)))


@recipe()
def lettered(_: Renderer, line: str, font: Font, pixels: float, colour: str, tracking: float) -> Surface:
    return lettering.render(line, font, pixels, colour, tracking)


@recipe()
def tilted(renderer: Renderer, image: Image, angle: float) -> Making:
    upright = (yield from renderer.steps(image)).copy()
    return (yield from renderer.in_background(partial(pygame.transform.rotozoom, upright, -angle, 1)))


@recipe(Keep.WHILE_DRAWN)
def turning(renderer: Renderer, image: Image, angle: float, zoom: float) -> Surface:
    """For something in motion, which will not be at this angle again."""
    return pygame.transform.rotozoom(renderer.surface(image), -angle, zoom)


@recipe(Keep.WHILE_DRAWN)
def squashed(renderer: Renderer, image: Image, share: float) -> Surface:
    surface = renderer.surface(image)
    return pygame.transform.scale(surface, (round(surface.width * share), surface.height))


@recipe(Keep.WHILE_DRAWN)
def stretched(renderer: Renderer, image: Image, size: Pixel) -> Making:
    return pygame.transform.scale((yield from renderer.steps(image)), size)


@recipe(Keep.WHILE_DRAWN)
def flat(_: Renderer, colour: Colour, size: Pixel) -> Surface:
    """To blend with: a blit does that several times faster than a fill."""
    surface = Surface(size)
    surface.fill(colour)
    return surface


@recipe()
def dimmed(renderer: Renderer, image: Image) -> Surface:
    surface = renderer.surface(image).copy()
    surface.blit(renderer.surface(flat((192, 203, 210), surface.size)), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def turned_size(width: float, height: float, angle: float) -> Point:
    """The size of the upright box round a turned one."""
    sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
    return width * cosine + height * sine, width * sine + height * cosine
