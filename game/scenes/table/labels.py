"""What is written on and around the cards: builds, piles, prizes, and the lines that join a selection to its sum."""

import string
from collections.abc import Callable, Sequence
from functools import cache, partial

from pygame import FRect

from game.engine import Build, Card
from game.engine.checking import Outcome
from game.scenes.table.card_layer import CardLayer
from game.scenes.table.layout import MIDDLE
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of
from game.ui.lettering import Font
from game.ui.motion import clamp
from game.ui.ornaments import rounded, side_mark, tag
from game.ui.sprite import Pose
from game.ui.svg import Drawing, paint
from game.ui.theme import CREAM, INK, LIGHT_BRASS, PAPER, SIDES

_SWEEPS_SHOWN = 3
_ROOM_FOR_A_TAG = 110


def sum_y(card_layer: CardLayer) -> float:
    return card_layer.grid.frame.bottom + (18 if card_layer.grid.crowded else 26)


def draw_build_mats(canvas: Canvas, card_layer: CardLayer) -> None:
    for build, rect, colour in _builds(card_layer):
        picked = build in card_layer.marks.things
        rounded(canvas, rect, 14, colour, opacity=0.22)
        rounded(canvas, rect, 14, None, card_layer.marks.colour if picked else colour, 7 if picked else 3)
        if build.multiple:
            rounded(canvas, rect.inflate(-10, -10), 10, None, colour, 1.5)


def draw_build_labels(canvas: Canvas, card_layer: CardLayer, names: Sequence[str]) -> None:
    size = clamp(card_layer.grid.card_width * 0.6, 38, 76)
    for build, rect, colour in _builds(card_layer):
        corner = (rect.right - size * 0.2, rect.top + size * 0.04 if len(build.cards) == 2 else rect.centery)
        if len(build.cards) > 2 or card_layer.grid.crowded:
            # Low down, where it hides no index.
            corner = (rect.right - size * 0.36, rect.bottom - size * 0.72)
        canvas.picture(_rosette(colour), corner, size)
        canvas.text(
            str(build.value),
            corner,
            max(35, size * 0.6) if size > 50 else size * 0.56,
            INK,
            Font.BOLD,
            width=size * 0.66,
        )
        kind = "MULTIPLE" if build.multiple else "SINGLE"
        if build.owner is None:
            words = "BUILD"
        else:
            name = "YOURS" if build.owner == card_layer.places.viewer else names[build.owner].upper()
            room = rect.width - canvas.text_width(f" · {kind}", 13, tracking=1) - 14
            while len(name) > 2 and canvas.text_width(name, 13, tracking=1) > room:
                name = name.removesuffix("…")[:-1] + "…"
            words = f"{name} · {kind}"
        tag(
            canvas,
            words,
            (rect.centerx, rect.bottom - 2 * card_layer.grid.crowded),
            13 if card_layer.grid.crowded else 14,
            INK,
            colour,
            None,
            rect.width + 12,
        )


def draw_prize_tags(canvas: Canvas, card_layer: CardLayer) -> None:
    hand = [] if card_layer.near is None else card_layer.hands[card_layer.near]
    loose = [card_layer.table.get(thing) for thing in card_layer.shown_round.table if isinstance(thing, Card)]
    for sprite in (*hand, *loose):
        prize = sprite and sprite.face and sprite.shows_face and card_layer.shown_round.rules.prize(sprite.face.card)
        if sprite and prize and sprite.pose.width == sprite.goal.width > _ROOM_FOR_A_TAG and not card_layer.ducking:
            at = (sprite.pose.x, min(sprite.pose.rect.bottom, 880))
            tag(canvas, prize.name.upper(), at, 14 if sprite.pose.width > 130 else 13, width=200)


def draw_links(canvas: Canvas, card_layer: CardLayer) -> None:
    """Under the cards: a line from each picked one to the sum."""
    points = _linked(card_layer)
    if not points:
        return
    y, colour = sum_y(card_layer), card_layer.marks.colour
    for x, top in points:
        canvas.fill((x - 2, min(top, y), 4, abs(y - top) + 2), colour)
    left, right = min(x for x, _ in points), max(x for x, _ in points)
    canvas.fill((left - 2, y - 2, right - left + 4, 4), colour)


def draw_sum(canvas: Canvas, card_layer: CardLayer, words: str, outcome: Outcome | None) -> None:
    """The sum in its pill, and a letter on each card that says which group it is in."""
    xs = [card_layer.grid.rects[thing].centerx for thing in card_layer.marks.things if thing in card_layer.grid.rects]
    size, height = (24, 36) if card_layer.grid.crowded else (30, 48)
    width = min(1000, canvas.text_width(words, size) + 52)
    x = clamp(sum(xs) / len(xs) if xs else MIDDLE, 240 + width / 2, 1280 - width / 2)
    rounded(canvas, (x - width / 2, sum_y(card_layer) - height / 2, width, height), 24, INK, card_layer.marks.colour, 3)
    canvas.text(words, (x, sum_y(card_layer)), size, LIGHT_BRASS if outcome else CREAM, width=960)
    if outcome and len(outcome.groups) > 1:
        for letter, group in zip(string.ascii_lowercase, outcome.groups, strict=False):
            for thing, _ in group:
                if rect := card_layer.grid.rects.get(thing):
                    at = (rect.left + 20, rect.bottom - 30)
                    tag(canvas, letter, at, 16, INK, card_layer.marks.colour, INK)


def draw_piles(canvas: Canvas, card_layer: CardLayer, side_names: Sequence[str], zoom: Callable[[int], float]) -> None:
    picture = card_layer.shown_round
    if not card_layer.loose:
        _draw_pile(canvas, card_layer, None, "Stock", picture.stock, (), 1)
    for side, name in enumerate(side_names):
        arriving = sum(side == each for each in card_layer.leaving.values())
        in_air = {sprite.face.card for sprite in card_layer.leaving if sprite.face}
        sweeps = tuple(card for card in picture.sweeps[side] if card not in in_air)[-_SWEEPS_SHOWN:]
        _draw_pile(canvas, card_layer, side, name, len(picture.piles[side]) - arriving, sweeps, zoom(side))


def _draw_pile(
    canvas: Canvas,
    card_layer: CardLayer,
    side: int | None,
    name: str,
    cards: int,
    sweeps: tuple[Card, ...],
    zoom: float,
) -> None:
    pose = card_layer.places.pile(side)
    layers = min(4, -(-cards // (8 if side is None else 3)))
    box = (pose.x - 90, pose.y - 76, 200, 170)
    key = ("pile", side, name, layers, sweeps, card_layer.back, card_layer.shown_round.rules)
    canvas.layer(key, box, partial(_paint_pile, card_layer, side, name, layers, sweeps))
    canvas.text(str(cards), (pose.x + 61, _label(pose).centery), 21, INK, Font.BOLD, zoom=zoom)


def _paint_pile(
    card_layer: CardLayer, side: int | None, name: str, layers: int, sweeps: tuple[Card, ...], canvas: Canvas
) -> None:
    pose = card_layer.places.pile(side)
    if not layers:
        rounded(canvas, pose.rect, 7, None, CREAM, 1.5, 0.3)
    for place, card in enumerate(sweeps):
        out = pose.width * (0.24 + 0.2 * (len(sweeps) - 1 - place))
        draw_card(canvas, face_of(card_layer.shown_round.rules, card), (pose.x + out, pose.y - 4), pose.width, 90)
    for layer in range(layers):
        angle = 0 if side is None else (4, -12, 9, -2)[layer]
        draw_card(canvas, card_layer.back, (pose.x + angle * 0.6, pose.y + 3 - layer * 3), pose.width, angle)
    label, colour = _label(pose), CREAM if side is None else SIDES[side]
    rounded(canvas, label, 16, INK, colour)
    rounded(canvas, (label.right - 42, label.y, 42, label.height), 16, colour)
    if side is not None:
        side_mark(canvas, side, (label.x + 17, label.centery), 13)
    x = label.x + (62 if side is None else 74)
    if canvas.text_width(name.upper(), 14) > 92 and " " in name:
        for line, y in zip(name.rsplit(" ", 1), (label.centery - 7, label.centery + 7), strict=True):
            canvas.text(line, (x, y), 13, width=92)
    else:
        canvas.text(name.upper(), (x, label.centery), 16, width=92, tracking=1 if len(name) < 8 else 0)


def _label(pose: Pose) -> FRect:
    return FRect(pose.x - 82, pose.y + pose.width * TALL / 2 - 8, 164, 30)


def _linked(card_layer: CardLayer) -> list[tuple[float, float]]:
    rects, marks = card_layer.rects(), card_layer.marks
    points = [rects[thing].center for thing in marks.things if thing in rects]
    if points and marks.card in rects and not marks.dragged_to:
        points.append(rects[marks.card].center)
    return points


def _builds(card_layer: CardLayer) -> list[tuple[Build, FRect, str]]:
    rules = card_layer.shown_round.rules
    return [
        (thing, rect, LIGHT_BRASS if thing.owner is None else SIDES[rules.side_of(thing.owner)])
        for thing, rect in card_layer.grid.rects.items()
        if isinstance(thing, Build)
    ]


@cache
def _rosette(colour: str) -> Drawing:
    markup = svg.star((0, 2), 49, paint(INK, opacity=0.4), 16, 0.88) + svg.star((0, 0), 48, paint(colour), 16, 0.88)
    return Drawing(markup + svg.circle((0, 0), 37, paint(None, PAPER, 2.5)), (-52, -52, 104, 104))
