"""Showing what a press would do: the things in the take and in the build, and their sums."""

from collections.abc import Iterator, Mapping

from game.engine import Position
from game.engine.position import Build, Kind, Thing
from game.play import words
from game.play.rush import PricedMove, tuning
from game.scenes.cabinets.fittings import ALARM
from game.scenes.rush.boss import SKIPPED
from game.scenes.rush.cabinet import CLOTH, SUMS_Y, TABLE_AREA, hand_pose
from game.scenes.rush.run_input import RunInput
from game.text import BLANK, Message, Text, in_context, joined
from game.ui.actions import HAND_KEYS, Action, Device
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.ornaments import rounded
from game.ui.theme import CREAM, GOLD, INK, NIGHT, PAPER, WIDTH, WINE, YOU
from game.ui.widgets import Anchor, Column, KeyCap, Row, Tag, Widget

_COLOURS: Mapping[Kind, str] = {Kind.TAKE: GOLD, Kind.BUILD: YOU}
_RAIL = TABLE_AREA.move_to(centery=SUMS_Y)


def draw_under(canvas: Canvas, run_input: RunInput, places: Mapping[Thing, int]) -> None:
    """A coloured mat under each thing, and lines that join the leading move's to the card."""
    shown = _shown(run_input)
    for kind, offer in reversed(shown.items()):
        for thing in offer.outcome.things:
            _mat(canvas, thing, places[thing], _COLOURS[kind])
    for thing in run_input.things if not shown else ():
        _mat(canvas, thing, places[thing], CREAM)
    if shown and not run_input.dragged:
        kind, offer = next(iter(shown.items()))
        colour, xs = _COLOURS[kind], [hand_pose(run_input.pointed).x]
        canvas.fill((xs[0] - 2, SUMS_Y, 4, 50), colour)
        for thing in offer.outcome.things:
            rect = CLOTH.cell(places[thing])
            xs.append(x := rect.right + 8 if rect.centerx < TABLE_AREA.centerx else rect.left - 8)
            canvas.fill((min(x, rect.centerx), rect.centery - 2, abs(x - rect.centerx), 4), colour)
            canvas.fill((x - 2, rect.centery - 2, 4, SUMS_Y - rect.centery), colour)
        canvas.fill((min(xs) - 2, SUMS_Y - 3, max(xs) - min(xs) + 4, 6), colour)


def labels(canvas: Canvas, run_input: RunInput, places: Mapping[Thing, int]) -> Iterator[Widget]:
    """Words on the things, since colour alone must not tell a take from a build; and the keys of the hand."""
    shown = _shown(run_input)
    for thing, place in places.items():
        found = [(words.verb(kind).upper(), _COLOURS[kind]) for kind in shown if thing in shown[kind].outcome.things]
        if thing in run_input.things:
            found = [(Message("PICKED"), found[0][1] if found else CREAM)]
        elif not found and isinstance(thing, Build) and thing.multiple:
            found = [(Message("MULTIPLE"), CREAM)]
        if run_input.is_skipped(thing):
            found.append((SKIPPED, ALARM))
        if found:
            rect, tags = CLOTH.cell(place), [Tag(label, 14, INK, colour, INK) for label, colour in found]
            row = Row(tags, gap=8)
            fits = row.size(canvas, WIDTH)[0] <= rect.width + 14
            yield Anchor("midbottom", (rect.centerx, rect.bottom + 2.6), row if fits else Column(tags, align="centre"))
    for place, key in enumerate(HAND_KEYS[: tuning.HAND] if canvas.inputs.device is Device.KEYBOARD else ()):
        yield Anchor("midright", (hand_pose(place).x - 88, 622), KeyCap(canvas.inputs.label(key), CREAM, NIGHT))


def sums(run_input: RunInput, inputs: Inputs, note: Text) -> Widget:
    """On the rail between table and hand. A note or a refusal takes their place."""
    if note := run_input.refusal or note:
        return Anchor("center", (TABLE_AREA.centerx, SUMS_Y), Tag(note, 22, PAPER, WINE, ALARM), max_width=_RAIL.w)
    found = [(_sum(offer, run_input, inputs), _COLOURS[kind]) for kind, offer in reversed(_shown(run_input).items())]
    if run_input.dropping is Kind.TRAIL:
        found = [(Message("Trail: {result}", result=run_input.caption(Kind.TRAIL)), CREAM)]
    elif run_input.things and not found:
        found = [(words.plain_sum(Position(tuning.RULES, (), ()), run_input.things), CREAM)]
    tags = Row((Tag(text, 22, colour, INK, colour) for text, colour in found), gap=11, pad=(5, 0))
    return Anchor("center", (hand_pose(run_input.pointed).x, SUMS_Y), tags, _RAIL, max_width=_RAIL.w)


def _mat(canvas: Canvas, thing: Thing, place: int, colour: str) -> None:
    rounded(canvas, CLOTH.cell(place).inflate((8, 6) if isinstance(thing, Build) else (-8, -2)), 14, colour)


def _shown(run_input: RunInput) -> dict[Kind, PricedMove]:
    """The take and the build; of a dragged card, only what letting go would do."""
    kinds = [kind for kind in _COLOURS if not run_input.dragged or kind is run_input.dropping]
    return {kind: run_input.aim.offers[kind] for kind in kinds if kind in run_input.aim.offers}


def _combo(offer: PricedMove) -> Text:
    change = offer.combo_after - offer.combo
    if change < 0:
        return Message("combo −{change}", change=-change)
    return Message("combo +{change}", change=change) if change else BLANK


def _sum(offer: PricedMove, run_input: RunInput, inputs: Inputs) -> Text:
    made = words.sums(offer.outcome)
    if offer.move.kind is Kind.TAKE:
        return joined(" · ", [Message("Take: {sums}", sums=made), _combo(offer)])
    if len(run_input.aim.build_values) > 1 and not inputs.by_finger:
        key = in_context("key or button", "Wheel") if inputs.device is Device.MOUSE else inputs.label(Action.HINT)
        return Message("Build: {sums}  ({key}: other value)", sums=made, key=key)
    return Message("Build: {sums}", sums=made)
