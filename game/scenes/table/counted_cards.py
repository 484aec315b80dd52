"""A side's cell on the score sheet: its count on one line, and the cards that make it."""

from pygame import FRect

from game.engine.cards import SUITS
from game.engine.scoring import Tally
from game.scenes.table.card_layer import CardLayer
from game.text import Message, verbatim
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card, face_of
from game.ui.ornaments import rounded, suit_in_play
from game.ui.sprite import Pose
from game.ui.theme import CREAM, MUTED, SIDES, SLATE, Font

_COUNT_WIDTH = 46
_FIGURE_WIDTH = 36


def draw_count(canvas: Canvas, box: FRect, layer: CardLayer, tally: Tally, side: int, share: float) -> None:
    """`share` of the cards have been laid so far. Cancelled ones lie face down."""
    line, count, width = tally.line, tally.counts[side] - tally.cancelled, min(50, round(box.height / TALL) - 5)
    if line.passing:
        if count:
            canvas.text(Message("Took last"), box.move(6, 0).midleft, 21, SIDES[side], align="left", width=box.width)
        return
    if not line.chips:
        shown = verbatim("–") if line.by_suit and not count else round(count * share)
        canvas.text(shown, (box.x + 20, box.centery), 25, SIDES[side], width=42)
        box = FRect(box.x + _COUNT_WIDTH, box.y, box.width - _COUNT_WIDTH, box.height)
    if line.by_suit:
        _draw_best(canvas, box, layer, tally, side, share, width)
        return
    cards = tally.cards[side]
    step = min(width + 4, (box.width - width) / max(1, max(map(len, tally.cards)) - 1))
    for order, card in enumerate(cards[: round(len(cards) * share)]):
        face = face_of(layer.shown_round.rules, card) if line.by_face and order >= tally.cancelled else layer.back
        draw_card(canvas, face, (box.x + width / 2 + order * step, box.centery - 1), width)


def _draw_best(canvas: Canvas, box: FRect, layer: CardLayer, tally: Tally, side: int, share: float, most: int) -> None:
    """Each suit's card with its figure: beside it where there is room, and otherwise under it."""
    best, step = {card.suit: card for card in tally.line.telling(tally.cards[side])}, box.width / len(SUITS)
    beside = step >= most + _FIGURE_WIDTH
    width = most if beside else int(min(step - 2, (box.height - 26) / TALL))
    for order, suit in enumerate(SUITS[: round(len(SUITS) * share)]):
        pose = Pose(box.x + order * step + width / 2, box.centery - (1 if beside else 9), width)
        if card := best.get(suit):
            draw_card(canvas, face_of(layer.shown_round.rules, card), pose.centre, width)
            at = (pose.rect.right + 19, pose.y) if beside else (pose.x, pose.rect.bottom + 10)
            canvas.text(tally.line.figure(card), at, 20 if beside else 15, CREAM, Font.BODY, width=step)
        else:
            rounded(canvas, pose.rect, 4, None, SLATE, 1.5)
            suit_in_play(canvas, suit, pose.centre, width * 0.55, MUTED)
