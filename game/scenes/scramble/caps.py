"""A player's own keys and buttons, as they are drawn on cards and seats."""

from collections.abc import Mapping
from functools import cache

from game.text import Message, Text
from game.ui import svg
from game.ui.actions import Action, Device
from game.ui.canvas import Canvas
from game.ui.devices import Devices, Gear, Handset, Intent, card_buttons
from game.ui.inputs import Inputs
from game.ui.legends import button_legend
from game.ui.ornaments import rounded
from game.ui.pads import Make
from game.ui.svg import Drawing, Point, paint
from game.ui.theme import INK, Font

GEAR_NAMES: Mapping[Gear, Text] = {
    Gear.LEFT_KEYS: Message("Left keys"),
    Gear.RIGHT_KEYS: Message("Right keys"),
    Gear.MOUSE: Message("Mouse"),
    Gear.FINGERS: Message("Fingers"),
    Gear.PAD: Message("Pad"),
}

_WITH_SHAPES = (Make.PLAYSTATION_3, Make.PLAYSTATION_4, Make.PLAYSTATION_5)


def has_caps(handset: Handset | None) -> bool:
    return handset is not None and handset.gear not in (Gear.MOUSE, Gear.FINGERS)


def start_shortcut(inputs: Inputs) -> Action | None:
    """A pad's Start button. The key that has its job is one of the right half's."""
    return Action.MENU if inputs.device is Device.PAD else None


def shoulder(handset: Handset) -> Text:
    """Any of the four would do."""
    return button_legend("rb", handset.make)


def draw_cap(
    canvas: Canvas, devices: Devices, handset: Handset, place: int, intent: Intent, left: Point, size: float, fill: str
) -> float:
    """Placed by the middle of its left edge. Returns its width, which is 0 for a pointer."""
    if not has_caps(handset):
        return 0
    (x, y), pad = left, handset.gear is Gear.PAD
    if pad and intent is Intent.BUILD:
        _plate(canvas, (x, y), size * 1.3, size, 6, fill)
        canvas.text(shoulder(handset), (x + size * 0.65, y), size * 0.6, INK, Font.BOLD, width=size * 1.2)
        x += size * 1.3
    _plate(canvas, (x, y), size, size, size if pad else size / 5, fill)
    centre, button = (x + size / 2, y), card_buttons(handset.make)[place]
    if pad and handset.make in _WITH_SHAPES:
        canvas.picture(_shape(button), centre, size * 0.62)
    else:
        words = button_legend(button, handset.make) if pad else devices.key(handset.gear, intent, place)
        canvas.text(words, centre, size * 0.66, INK, Font.BOLD, width=size - 4)
    return x + size - left[0]


def _plate(canvas: Canvas, left: Point, width: float, height: float, radius: float, fill: str) -> None:
    rounded(canvas, (left[0], left[1] - height / 2, width, height), radius, fill, INK, 2)


@cache
def _shape(button: str) -> Drawing:
    style = paint(None, INK, 3)
    cross = "".join(svg.polygon([(-6, -6 * way), (6, 6 * way)], style, closed=False) for way in (-1, 1))
    triangle = svg.polygon([(0, -8), (7.5, 5.5), (-7.5, 5.5)], style)
    shapes = {"a": cross, "b": svg.circle((0, 0), 7, style), "x": svg.rectangle((-6, -6, 12, 12), 0, style)}
    return Drawing(shapes.get(button, triangle), (-10, -10, 20, 20))
