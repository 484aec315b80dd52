"""What is written on and around the cards: builds, piles, prizes, and the lines that join a selection to its sum."""

import math
import string
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise

from pygame import FRect

from game.engine import Build, Card, Outcome
from game.engine.moves import Group
from game.play.parties import Party
from game.play.shown_round import ShownRound
from game.scenes.table.card_layer import CardLayer
from game.scenes.table.layout import MIDDLE
from game.text import BLANK, Message, Text, in_context, joined, verbatim
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of
from game.ui.motion import clamp
from game.ui.ornaments import rounded, side_mark, tag
from game.ui.sprite import Pose
from game.ui.svg import Drawing, paint
from game.ui.theme import CREAM, INK, LIGHT_BRASS, PAPER, SIDES, Font

_SWEEPS_SHOWN = 3
_LONGEST_LABEL = 204  # under a pile; a longer name takes two lines
_MINUS = "\N{MINUS SIGN}"


def sum_y(layer: CardLayer) -> float:
    return layer.grid.frame.bottom + (14 if layer.grid.crowded else 18)


def draw_build_mats(canvas: Canvas, layer: CardLayer) -> None:
    for build, rect, colour in _builds(layer):
        picked = build in layer.highlights.things
        rounded(canvas, rect, 14, colour, opacity=0.22)
        rounded(canvas, rect, 14, None, layer.highlights.colour if picked else colour, 7 if picked else 3)
        for x in layer.grid.dividers[build]:
            canvas.fill((x - 1.5, rect.top + 2, 3, rect.height - 4), colour)


def draw_build_labels(canvas: Canvas, layer: CardLayer, seats: Sequence[Party]) -> None:
    size = clamp(layer.grid.card_width * 0.52, 38, 72)
    for build, rect, colour in _builds(layer):
        corner = rect.right - size * 0.42, rect.bottom - size * 0.5 - 12  # low down, where it hides no index
        canvas.picture(_rosette(colour), corner, size)
        canvas.text(
            build.value,
            corner,
            max(35, size * 0.6) if size > 50 else size * 0.56,
            INK,
            Font.BOLD,
            width=size * 0.66,
        )
        at, words = (rect.centerx, rect.bottom - 2 * layer.grid.crowded), _ownership(layer.shown_round, build, seats)
        if canvas.text_width(words, 13, tracking=1) > rect.width - 6 and build.owner is not None:
            words = _owner(seats[build.owner]).upper()  # a multiple build shows its groups apart
        tag(canvas, words, at, 13 if layer.grid.crowded else 14, INK, colour, None, rect.width + 12)


def _ownership(shown: ShownRound, build: Build, seats: Sequence[Party]) -> Text:
    """With its kind; or, where there is but one kind, with what its last card did."""
    if build.owner is None:
        return in_context("on the table", "Build").upper()
    kind: Text = in_context("of a build", "Multiple") if build.multiple else in_context("of a build", "Single")
    if not shown.rules.game.building.has_multiples:
        kind = _step(shown.working(build))
    return joined(" · ", (_owner(seats[build.owner]), kind)).upper()


def _step(groups: Sequence[Group]) -> Text:
    if len(groups) != 1:
        return in_context("of a build", "Paired") if groups else BLANK
    (_, under), *steps = groups[0]
    return verbatim(str(under) + "".join(f" {'+' if step > 0 else _MINUS} {abs(step)}" for _, step in steps))


def _owner(party: Party) -> Text:
    return in_context("of a build", "Yours") if party.you else party.name


def draw_prize_tags(canvas: Canvas, layer: CardLayer) -> None:
    """Each prize's points, after its name where there is room."""
    rules, hand = layer.shown_round.rules, layer.hand(layer.near)
    loose = [layer.table.get(thing) for thing in layer.shown_round.table if isinstance(thing, Card)]
    covered_from = {sprite: following.goal.rect.left for sprite, following in pairwise(hand)}
    for sprite in () if layer.ducking else filter(None, (*hand, *loose)):
        pose, card = sprite.pose, sprite.face.card if sprite.face and sprite.shows_face else None
        if not card or pose.width != sprite.goal.width or not (words := _worth(layer, card)):
            continue
        hidden = clamp(sprite.goal.rect.right - covered_from.get(sprite, math.inf), 0, pose.width * 0.3)
        size = 18 if pose.width > 100 else 14
        if (prize := rules.prize(card)) and rules.points(card):
            named = Message("{prize} +{points}", prize=prize.name, points=rules.points(card))
            if canvas.text_width(named, 15) < pose.width - hidden + (24 if sprite in hand else 0):
                words, size = named, 15
        tag(canvas, words, (pose.x - hidden / 2, min(pose.rect.bottom - (4 if pose.width > 100 else 12), 880)), size)


def _worth(layer: CardLayer, card: Card) -> Text:
    shown = layer.shown_round
    scores = card in shown.rules.prizes and shown.rules.points(card) and shown.pays(card)
    return verbatim(f"+{shown.rules.points(card)}") if scores else layer.scoring.tag(card)


def draw_links(canvas: Canvas, layer: CardLayer) -> None:
    """Under the cards: a line from each picked one to the sum."""
    points = _linked(layer)
    if not points:
        return
    y, colour = sum_y(layer), layer.highlights.colour
    for x, top in points:
        canvas.fill((x - 2, min(top, y), 4, abs(y - top) + 2), colour)
    left, right = min(x for x, _ in points), max(x for x, _ in points)
    canvas.fill((left - 2, y - 2, right - left + 4, 4), colour)


def draw_sum(canvas: Canvas, layer: CardLayer, words: Text, outcome: Outcome | None) -> None:
    """The sum in its pill, and a letter on each card that says which group it is in."""
    xs = [layer.grid.rects[thing].centerx for thing in layer.highlights.things if thing in layer.grid.rects]
    size, height = (24, 34) if layer.grid.crowded else (30, 44)
    width = min(1000, canvas.text_width(words, size) + 52)
    x = clamp(sum(xs) / len(xs) if xs else MIDDLE, 240 + width / 2, 1280 - width / 2)
    rounded(canvas, (x - width / 2, sum_y(layer) - height / 2, width, height), 24, INK, layer.highlights.colour, 3)
    canvas.text(words, (x, sum_y(layer)), size, LIGHT_BRASS if outcome else CREAM, width=960)
    if outcome and len(outcome.groups) > 1:
        for letter, group in zip(string.ascii_lowercase, outcome.groups, strict=False):
            for thing, _ in group:
                if rect := layer.grid.rects.get(thing):
                    at = (rect.left + 20, rect.bottom - 30)
                    tag(canvas, verbatim(letter), at, 16, INK, layer.highlights.colour, INK)


def draw_piles(canvas: Canvas, layer: CardLayer, sides: Sequence[Party], zoom: Callable[[int], float]) -> None:
    picture = layer.shown_round
    cancelled = picture.cancelled_sweeps
    rules = picture.rules
    if not layer.loose and (picture.stock or rules.draw or rules.game.dealing.deals(rules) > 1):
        _draw_pile(canvas, layer, None, Message("Stock"), picture.stock, (), 1)
    for side, party in enumerate(sides):
        arriving = sum(side == each for each in layer.leaving.values())
        in_air = {sprite.face.card for sprite in layer.leaving if sprite.face}
        made = () if picture.rules.sweeps_stopped else picture.sweeps[side]
        faces = (None if place < cancelled else card for place, card in enumerate(made) if card not in in_air)
        sweeps = tuple(faces)[-_SWEEPS_SHOWN:]
        _draw_pile(canvas, layer, side, party.name, len(picture.piles[side]) - arriving, sweeps, zoom(side))


def _draw_pile(
    canvas: Canvas,
    layer: CardLayer,
    side: int | None,
    name: Text,
    cards: int,
    sweeps: tuple[Card | None, ...],
    zoom: float,
) -> None:
    """A sweep that is cancelled lies face down, and is None."""
    pose = layer.layout.pile(side)
    layers = min(4, -(-cards // (8 if side is None else 3)))
    box = (pose.x - 106, pose.y - 76, 216, 170)
    key = ("pile", side, name, layers, sweeps, layer.back, layer.shown_round.rules)
    canvas.layer(key, box, partial(_paint_pile, layer, side, name, layers, sweeps))
    label = _label(canvas, pose, name)
    canvas.text(cards, (label.right - 21, label.centery), 21, INK, Font.BOLD, width=36, zoom=zoom)


def _paint_pile(
    layer: CardLayer, side: int | None, name: Text, layers: int, sweeps: tuple[Card | None, ...], canvas: Canvas
) -> None:
    pose = layer.layout.pile(side)
    if not layers:
        rounded(canvas, pose.rect, 7, None, CREAM, 1.5, 0.3)
    for place, card in enumerate(sweeps):
        out = pose.width * (0.24 + 0.2 * (len(sweeps) - 1 - place))
        face = face_of(layer.shown_round.rules, card) if card else layer.back
        draw_card(canvas, face, (pose.x + out, pose.y - 4), pose.width, 90)
    for depth in range(layers):
        angle = 0 if side is None else (4, -12, 9, -2)[depth]
        draw_card(canvas, layer.back, (pose.x + angle * 0.6, pose.y + 3 - depth * 3), pose.width, angle)
    label, colour = _label(canvas, pose, name), CREAM if side is None else SIDES[side]
    rounded(canvas, label, 16, INK, colour)
    rounded(canvas, (label.right - 42, label.y, 42, label.height), 16, colour)
    if side is not None:
        side_mark(canvas, side, (label.x + 17, label.centery), 13)
    room = FRect(label.x + (16 if side is None else 28), label.centery - 17, label.width - 72, 34)
    if canvas.text_width(name.upper(), 14) > room.width:
        canvas.paragraph(name, room, 13, font=Font.STRONG, align="centre", middle=True)
    else:
        canvas.text(name.upper(), room.center, 16, width=room.width, tracking=float(canvas.text_width(name, 16) < 64))


def _label(canvas: Canvas, pose: Pose, name: Text) -> FRect:
    length = canvas.text_width(name, 13)
    one_line = length + 76 <= _LONGEST_LABEL
    width = clamp(length + 76 if one_line else length / 2 + 110, 164, _LONGEST_LABEL)
    return FRect(pose.x - width / 2, pose.y + pose.width * TALL / 2 - 8, width, 30 if one_line else 38)


def _linked(layer: CardLayer) -> list[tuple[float, float]]:
    rects, marks = layer.rects(), layer.highlights
    points = [rects[thing].center for thing in marks.things if thing in rects]
    if points and marks.card in rects and not marks.dragged_to:
        points.append(rects[marks.card].center)
    return points


def _builds(layer: CardLayer) -> list[tuple[Build, FRect, str]]:
    rules = layer.shown_round.rules
    return [
        (thing, rect, LIGHT_BRASS if thing.owner is None else SIDES[rules.side_of(thing.owner)])
        for thing, rect in layer.grid.rects.items()
        if isinstance(thing, Build)
    ]


@cache
def _rosette(colour: str) -> Drawing:
    markup = svg.star((0, 2), 49, paint(INK, opacity=0.4), 16, 0.88) + svg.star((0, 0), 48, paint(colour), 16, 0.88)
    return Drawing(markup + svg.circle((0, 0), 37, paint(None, PAPER, 2.5)), (-52, -52, 104, 104))
