"""The rule book's illustrations."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final

from pygame import FRect

from game.engine import Build, Card, Rules
from game.engine.cards import without
from game.engine.position import Thing, cards_in
from game.play import words
from game.play.lessons.examples import Display, Example
from game.scenes.common.illustrations import DONE, draw_cloth, draw_verdict
from game.text import Message, Text
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of, glow_image
from game.ui.ornaments import arrow, rounded, tag, tag_size
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, NIGHT, RIVAL, YOU, Font
from game.ui.widgets import Painted, Stack, Widget

_AMBER = "#FFB02E"
_CARD = 62
_GAP = 10
_IN_BUILD = 0.74  # of a card's width, between the cards of a build
_HAND = 216  # the width of the hand's part
_STRIP = 30  # the height of the verdict's
_PARTNER = 2
_COLOURS: Final = {None: LIGHT_BRASS, 0: YOU, 1: RIVAL, _PARTNER: YOU}  # of a build, by its owner


def card_picture(rules: Rules, card: Card, width: float, held: bool = False) -> Widget:
    """Smaller, if there is no room."""

    def paint(canvas: Canvas, box: FRect) -> None:
        draw_card(canvas, face_of(rules, card, held), box.center, round(min(box.width, box.height / TALL)))

    return Painted(paint, min_width=width, max_width=width, min_height=width * TALL)


def figure(rules: Rules, picture: Example | Display, wide: bool) -> Widget | None:
    """The picture on a cloth. An example needs a wide one."""
    if not picture or (isinstance(picture, Example) and not wide):
        return None

    def paint(canvas: Canvas, box: FRect) -> None:
        draw_cloth(canvas, box, rays=False)
        if isinstance(picture, Example):
            _draw_example(canvas, picture, box)
        else:
            _draw_display(
                canvas, rules, picture, box.inflate(-24, 0), 72 if wide else min(58, int((box.height - 14) / TALL))
            )

    return Stack([Painted(paint)], pad=(0, 5) if wide else (0, 7, 0, 8), width=760 if wide else 190)


def _draw_display(canvas: Canvas, rules: Rules, display: Display, box: FRect, width: float) -> None:
    """Each card has as much room as its label needs, and cards without labels may overlap."""
    labelled = any(label for _, label in display)
    slots = [max(width * 1.14, tag_size(canvas, label, 16, box.width)[0] + 6 if label else 0) for _, label in display]
    roomy = max(width * 1.6, *slots)
    if labelled and roomy * len(slots) <= box.width:
        slots = [roomy] * len(slots)
    squeeze = min(1, box.width / sum(slots) if labelled else (box.width - width) / (sum(slots[1:]) or 1))
    left, y = box.centerx - sum(slots) * squeeze / 2, box.centery - 12 * labelled
    for (card, label), slot, end in zip(display, slots, accumulate(slots), strict=True):
        x = left + (end - slot / 2) * squeeze
        draw_card(canvas, face_of(rules, card), (x, y), width)
        if label:
            tag(canvas, label, (x, y + width * TALL / 2 + 12), 16, width=slot * squeeze - 4)


def _draw_example(canvas: Canvas, example: Example, box: FRect) -> None:
    """The hand, an arrow and the table, over the engine's verdict. The move's cards are raised and lit."""
    position, move = example.position, example.move
    height = _STRIP if canvas.text_width(example.verdict, 13, Font.BODY) <= box.width - 72 else 42  # for two lines
    y = box.y + (box.height - height) / 2 - (height - _STRIP) / 3
    hand = (*without(position.hand, move.card), move.card)
    colour = GOLD if example.good else RIVAL
    _row(canvas, example, hand, box.x + _HAND / 2 + 16, y, colour)
    left = box.x + _HAND + 34
    arrow(canvas, (left + 28, y + 10), 0, colour, 30)
    canvas.text(words.verb(move.kind).upper(), (left + 28, y - 20), 15, CREAM, Font.BOLD, width=96, tracking=1)
    _row(canvas, example, position.table, (left + 60 + box.right) / 2, y, colour)
    strip = FRect(box.x + 10, box.bottom - height - 10, box.width - 20, height)
    rounded(canvas, strip, 15, NIGHT, opacity=0.8)
    mark = ("tick", DONE) if example.good else ("caution", _AMBER) if example.outcome else ("cross", RIVAL)
    draw_verdict(canvas, (strip.x + 15, strip.centery), *mark, 32)
    canvas.paragraph(example.verdict, (strip.x + 40, strip.y, strip.width - 52, height), 18, middle=True)


def _row(canvas: Canvas, example: Example, things: Sequence[Thing], middle: float, y: float, colour: str) -> None:
    rules, used = example.position.rules, (example.move.card, *example.move.targets)
    widths = [
        _CARD * (1 + _IN_BUILD * (len(cards_in([thing])) - 1)) + 18 * isinstance(thing, Build) for thing in things
    ]
    x = middle - (sum(widths) + _GAP * (len(things) - 1)) / 2
    for thing, width in zip(things, widths, strict=True):
        cards = cards_in([thing])
        lit = cards[0] in used
        box = FRect(x, y - _CARD * TALL / 2 + (-3 if lit else 4), width, _CARD * TALL)
        if isinstance(thing, Build):
            rounded(canvas, box.inflate(0, 12), 9, NIGHT, colour if lit else _COLOURS[thing.owner], 3, 0.9)
        elif lit:
            canvas.stamp(glow_image(_CARD, 0, colour), box.center)
        for place, card in enumerate(cards):
            at = (box.centerx + (place - (len(cards) - 1) / 2) * _CARD * _IN_BUILD, box.centery)
            draw_card(canvas, face_of(rules, card), at, _CARD)
        if isinstance(thing, Build):
            tag(canvas, _name(thing), (box.centerx, box.bottom - 10), 15, INK, _COLOURS[thing.owner], INK, width + 10)
        x += width + _GAP


def _name(build: Build) -> Text:
    value = Message("{value}s", value=build.value) if build.multiple else build.value
    if build.owner is None:
        return Message("Build of {value}", value=value)
    if build.owner == _PARTNER:
        return Message("Partner’s {value}", value=value)
    return Message("Rival’s {value}", value=value) if build.owner else Message("Your {value}", value=value)
