"""Showing what a press would do: the things in the take and in the build, and their sums."""

from collections.abc import Mapping

from game.engine.position import Build, Kind, Thing
from game.play import words
from game.play.rush import Offer, tuning
from game.scenes.rush.cabinet import ALARM, GLASS, SUMS_Y, cell, hand_pose
from game.scenes.rush.controls import Controls
from game.ui.actions import HAND_KEYS, Action, Device
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.motion import clamp
from game.ui.ornaments import focus_ring, key_cap, rounded, tag
from game.ui.theme import CREAM, GOLD, INK, NIGHT, PAPER, YOU

_COLOURS = {Kind.TAKE: GOLD, Kind.BUILD: YOU}
_SUM_SIZE, _SUM_WIDTH = 22, 480


def draw_under(canvas: Canvas, controls: Controls, places: Mapping[Thing, int]) -> None:
    """A lit mat under each thing, and lines down the gutters that join the leading move's to the card."""
    shown = _shown(controls)
    for kind, offer in reversed(shown.items()):
        for thing in offer.outcome.things:
            _mat(canvas, thing, places[thing], _COLOURS[kind])
    for thing in controls.things if not shown else ():
        _mat(canvas, thing, places[thing], CREAM)
    if shown and not controls.dragged_to:
        kind, offer = next(iter(shown.items()))
        colour, xs = _COLOURS[kind], [hand_pose(controls.pointed).x]
        canvas.fill((xs[0] - 2, SUMS_Y, 4, 50), colour)
        for thing in offer.outcome.things:
            rect = cell(places[thing])
            xs.append(x := rect.right + 8 if rect.centerx < GLASS.centerx else rect.left - 8)
            canvas.fill((min(x, rect.centerx), rect.centery - 2, abs(x - rect.centerx), 4), colour)
            canvas.fill((x - 2, rect.centery - 2, 4, SUMS_Y - rect.centery), colour)
        canvas.fill((min(xs) - 2, SUMS_Y - 3, max(xs) - min(xs) + 4, 6), colour)


def draw_labels(canvas: Canvas, controls: Controls, places: Mapping[Thing, int], inputs: Inputs) -> None:
    """Words on the things, since colour alone must not tell a take from a build."""
    shown = _shown(controls)
    for thing, place in places.items():
        rect = cell(place)
        labels = [(kind.upper(), _COLOURS[kind]) for kind, offer in shown.items() if thing in offer.outcome.things]
        if thing in controls.things:
            labels = [("PICKED", labels[0][1] if labels else CREAM)]
        elif not labels and isinstance(thing, Build) and thing.multiple:
            labels = [("MULTIPLE", CREAM)]
        for order, (label, colour) in enumerate(labels):
            at = (rect.centerx + (order - (len(labels) - 1) / 2) * 70, rect.bottom - 10)
            tag(canvas, label, at, 14, INK, colour, INK, 76 if len(labels) > 1 else 120)
        if thing == controls.cursor:
            focus_ring(canvas, rect.inflate(-10, -10))
    for place, key in enumerate(HAND_KEYS if inputs.device is Device.KEYBOARD else ()):
        key_cap(canvas, inputs.label(key), (hand_pose(place).x - 88, 622), CREAM, NIGHT)


def draw_sums(canvas: Canvas, controls: Controls, inputs: Inputs, note: str) -> None:
    """On the rail between table and hand. A note or a refusal takes their place."""
    if note := controls.refusal or note:
        tag(canvas, note, (GLASS.centerx, SUMS_Y), _SUM_SIZE, PAPER, "#8E1F33", ALARM, GLASS.width)
        return
    sums = [(_sum(offer, controls, inputs), _COLOURS[kind]) for kind, offer in reversed(_shown(controls).items())]
    if controls.dropping is Kind.TRAIL:
        sums = [(f"Trail: {controls.buttons()[Kind.TRAIL].caption}", CREAM)]
    elif controls.things and not sums:
        sums = [(words.plain_sum(tuning.RULES, controls.things), CREAM)]
    widths = [min(_SUM_WIDTH, canvas.text_width(text, _SUM_SIZE) + 32) + 10 for text, _ in sums]
    x = clamp(hand_pose(controls.pointed).x - sum(widths) / 2, GLASS.left, GLASS.right - sum(widths))
    for (text, colour), width in zip(sums, widths, strict=True):
        tag(canvas, text, (x + width / 2, SUMS_Y), _SUM_SIZE, colour, INK, colour, _SUM_WIDTH)
        x += width


def _mat(canvas: Canvas, thing: Thing, place: int, colour: str) -> None:
    rounded(canvas, cell(place).inflate((8, 6) if isinstance(thing, Build) else (-8, -2)), 14, colour)


def _shown(controls: Controls) -> dict[Kind, Offer]:
    """The take and the build; of a dragged card, only what letting go would do."""
    kinds = [kind for kind in _COLOURS if not controls.dragged_to or kind is controls.dropping]
    return {kind: controls.aim.offers[kind] for kind in kinds if kind in controls.aim.offers}


def _sum(offer: Offer, controls: Controls, inputs: Inputs) -> str:
    text = f"{offer.move.kind.capitalize()}: {words.sums(offer.outcome)}"
    if offer.move.kind is Kind.BUILD and len(controls.aim.build_values) > 1:
        return f"{text}  ({'Wheel' if inputs.device is Device.MOUSE else inputs.label(Action.HINT)}: other value)"
    return f"{text} · double" if offer.doubled else text
