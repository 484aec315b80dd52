"""Large pictures for backgrounds."""

import random

from pygame import FRect, Surface

from game.ui import images, svg
from game.ui.canvas import Canvas
from game.ui.draw_list import Bled, Blend, Stretched, Tiled
from game.ui.renderer import Keep, Making, Renderer, recipe
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import NIGHT

_GRAIN_TILE = 256


def scenery(canvas: Canvas, drawing: Drawing, corner: Point, bleed: bool = False, upward: bool = True) -> None:
    """As much of a large drawing as the window shows, with its top left at `corner`.

    With `bleed`, its edges run on to fill a window that is larger still; the top one only if `upward`.
    """
    if shown := canvas.bounds.inflate(4, 4).clip(FRect(corner, drawing.box[2:])):
        box = (drawing.box[0] + shown.x - corner[0], drawing.box[1] + shown.y - corner[1], shown.width, shown.height)
        if bleed and not shown.contains(canvas.bounds):
            canvas.commands.append(Bled(once(drawing.cut(box)), canvas.to_pixel(shown.topleft), upward))
        else:
            canvas.blit(once(drawing.cut(box)), shown.topleft)


def grain(canvas: Canvas) -> None:
    """The tooth of poster paper."""
    canvas.commands.append(Tiled(_grain(), Blend.DARKEN))


def vignette(canvas: Canvas) -> None:
    box = (0, 0, 80, 80)
    markup = svg.radial("shade", (40, 40), 58, (0.5, NIGHT, 0), (1, NIGHT, 0.5))
    shade = Drawing(markup + svg.rectangle(box, 0, paint("url(#shade)")), box)
    canvas.commands.append(Stretched(images.stretched(images.drawn(shade, 2 / canvas.scale), (canvas.size[0], 160))))


@recipe(Keep.WHILE_DRAWN)
def once(renderer: Renderer, drawing: Drawing, zoom: float = 1) -> Making:
    """For part of a layer or background, which is kept as a whole."""
    return renderer.render(drawing, zoom)


@recipe()
def _grain(_: Renderer) -> Surface:
    greys = Surface((_GRAIN_TILE, _GRAIN_TILE), depth=8)
    greys.set_palette([(255 - level * level // 5000,) * 3 for level in range(256)])
    greys.get_buffer().write(random.Random(3).randbytes(_GRAIN_TILE**2))
    return greys.convert()
