"""The side of the pedlar's caravan, let down for business."""

from functools import cache

from pygame import FRect

from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.scenery import grain, scenery
from game.ui.svg import Box, Drawing, Point, paint
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, LIGHT_BRASS, NIGHT, RED, mix

HATCH = FRect(70, 128, 430, 640)
SHELVES = FRect(530, 172, 1000, 660)
COUNTER = 686  # its far edge, in the hatch
SHELF = SHELVES.height / 4
PLANK = 34  # at the foot of each shelf

_PAINT, _ROOF, _SKIRT = "#B5303A", "#24785C", "#1F5E69"
_WOOD, _DARK_WOOD = "#8A5530", "#3A2018"
_STRIPE = 50


def draw_caravan(canvas: Canvas) -> None:
    canvas.background("caravan", _paint)


def _paint(canvas: Canvas) -> None:
    canvas.clear("#101B30")
    scenery(canvas, _caravan(), (0, 0), bleed=True)
    grain(canvas)


@cache
def _caravan() -> Drawing:
    whole = (0, 0, 1600, 900)
    markup = svg.linear("dusk", (0, 0), (0, 900), (0, "#101B30", 1), (1, "#1B4A58", 1))
    markup += svg.rectangle(whole, 0, paint("url(#dusk)"))
    markup += svg.rectangle((44, 100, 1512, 750), 0, paint(_PAINT))
    markup += svg.rectangle((44, 840, 1512, 48), 6, paint(_SKIRT)) + svg.rectangle((34, 836, 1532, 9), 4, paint(BRASS))
    markup += "".join(svg.star((x, 866), 9, paint(LIGHT_BRASS), 4, 0.4) for x in range(100, 1540, 70))
    return Drawing(markup + _hatch() + _shelves() + _awning() + _roof(), whole)


def _hatch() -> str:
    x, y, width, height = HATCH
    glow = (HATCH.centerx, 520)
    markup = svg.radial("lamp", glow, 420, (0, "#FFE49A", 1), (0.45, "#E9A23F", 1), (1, "#6B2A24", 1))
    markup += svg.rectangle((x, y, width, height), 0, paint("url(#lamp)"))
    markup += svg.rays(glow, width / 2, 28, paint(CREAM, opacity=0.16))
    markup += svg.rectangle((x, y, width, height), 0, paint(None, BRASS, 6))
    top = [(x, COUNTER), (x + width, COUNTER), (x + width + 16, HATCH.bottom), (x - 16, HATCH.bottom)]
    markup += svg.polygon(top, paint(_WOOD))
    markup += "".join(
        svg.rectangle((x, COUNTER + down, width, 1.5), 0, paint(_DARK_WOOD, opacity=0.3)) for down in (22, 50)
    )
    return markup + svg.rectangle((x - 18, HATCH.bottom - 2, width + 36, 14), 3, paint(mix(_WOOD, NIGHT, 0.4)))


def _shelves() -> str:
    x, y, width, _ = SHELVES
    box = (x, HATCH.y, width, SHELVES.bottom - HATCH.y)
    markup = svg.rectangle(box, 0, paint(_DARK_WOOD))
    for shelf in range(4):
        top, name = y + shelf * SHELF, f"shelf{shelf}"
        markup += svg.linear(name, (0, top), (0, top + SHELF), (0, "#24120F", 1), (0.8, "#6E3D24", 1))
        markup += svg.rectangle((x, top, width, SHELF), 0, paint(f"url(#{name})"))
        markup += "".join(
            svg.rectangle((x + across, top, 2, SHELF), 0, paint(NIGHT, opacity=0.22)) for across in range(62, 1000, 63)
        )
        markup += _plank((x, top + SHELF - PLANK, width, PLANK))
    return markup + svg.rectangle(box, 0, paint(None, BRASS, 6))


def _plank(box: Box) -> str:
    x, y, width, height = box
    return (
        svg.rectangle((x, y - 10, width, 10), 0, paint(mix(_WOOD, CREAM, 0.22)))
        + svg.rectangle(box, 0, paint(_WOOD))
        + svg.rectangle((x, y, width, 2), 0, paint(BRASS))
        + svg.rectangle((x, y + height - 4, width, 4), 0, paint(mix(_WOOD, NIGHT, 0.45)))
    )


def _awning() -> str:
    def scallop(x: float, drop: float, style: str) -> str:
        return f'<path d="M{x} 110h{_STRIPE}v{30 + drop}a{_STRIPE / 2} 22 0 0 1 {-_STRIPE} 0z" {style}/>'

    lefts = range(50, 1550, _STRIPE)
    shade = "".join(scallop(x, 9, paint(NIGHT, opacity=0.35)) for x in lefts)
    return shade + "".join(scallop(x, 0, paint(CREAM if x % 100 else "#E5B04A")) for x in lefts)


def _roof() -> str:
    markup = f'<path d="M14 116C20 30 150 12 800 12S1580 30 1586 116z" {paint(_ROOF)}/>'
    markup += f'<path d="M14 116L18 100H1582L1586 116z" {paint(mix(_ROOF, NIGHT, 0.3))}/>'
    markup += svg.rectangle((6, 112, 1588, 11), 5, paint(BRASS))
    return markup + _lantern((24, 190)) + _lantern((1576, 190))


def _lantern(at: Point) -> str:
    markup = "".join(svg.circle((0, 0), radius, paint(GOLD, opacity=0.14)) for radius in (22, 30))
    markup += svg.rectangle((-1.5, -68, 3, 46), 0, paint(DARK_BRASS))
    markup += svg.polygon([(-13, -15), (0, -29), (13, -15)], paint(DARK_BRASS))
    markup += svg.rectangle((-11, -15, 22, 32), 4, paint(LIGHT_BRASS, DARK_BRASS, 4))
    return svg.group(markup + svg.circle((0, 3), 4, paint(mix(RED, GOLD, 0.5))), *at)
