"""The two corners beside the hand: how to play with the device in use, and the tracker of unseen cards."""

from collections import Counter
from functools import partial

from game.engine import Card, Rules
from game.engine.cards import JOKER, RANKS, SUIT_SIGNS, Cards
from game.engine.parts.values import values_text
from game.play.shown_round import ShownRound
from game.scenes.table.layout import TableLayout
from game.text import Message, Text, in_context, verbatim
from game.ui.actions import Action, Device
from game.ui.fit import Fit
from game.ui.inputs import Inputs
from game.ui.ornaments import cap_drawing
from game.ui.svg import Drawing
from game.ui.theme import CREAM, GOLD, LIGHT_BRASS, NIGHT, Font
from game.ui.widgets import Area, Cached, Column, Icon, KeyCap, Label, Panel, Paragraph, Row, Widget

_ROWS = 7
_GONE = "#5D7386"


def advice(inputs: Inputs, layout: TableLayout, begun: bool, chips: bool, refused: bool) -> Widget:
    if inputs.pointing:
        words = (_by_finger if inputs.by_finger else _by_mouse)(layout.rules, begun, chips, refused)
        told = Paragraph(words, 19 if layout.fit.phone else 18, LIGHT_BRASS, align="centre")
        return Area(layout.beside_hand, Column([told], pad=(0, 0, 16, 0)))
    prompts = [
        (inputs.arrows, in_context("the focus", "Move")),
        (inputs.label(Action.PICK if inputs.device is Device.PAD else Action.CONFIRM), in_context("a card", "Play")),
        (inputs.label(Action.UP), Message("Other moves") if chips else Message("Table cards")),
        *[(inputs.label(Action.BACK), Message("Put back"))] * begun,
    ]
    rows = (Row([KeyCap(key, CREAM, NIGHT), Paragraph(words, 17, grow=1)], gap=6, height=36) for key, words in prompts)
    return Area(layout.beside_hand, Column(rows))


def tracker(shown: ShownRound, seat: int, fit: Fit) -> Widget:
    rules, unseen = shown.rules, shown.unseen(seat)
    return Area(
        (1128 + fit.beside, 664, 160, 212), Cached(("tracker", rules, unseen), partial(_tracker, rules, unseen))
    )


def _by_mouse(rules: Rules, begun: bool, chips: bool, refused: bool) -> Text:
    if refused:
        return Message("Pick other cards, or click the cloth to start again")
    if begun:
        return Message("Click a move, or pick table cards") if chips else Message("Now click a hand card")
    if rules.must_capture:
        return Message("Click a card to play it. If it can take, it must")
    return Message("Click a card to play it. Drag it to the cloth to trail")


def _by_finger(rules: Rules, begun: bool, chips: bool, refused: bool) -> Text:
    if refused:
        return Message("Pick other cards, or tap the cloth to start again")
    if begun:
        return Message("Tap the card again, or tap a move") if chips else Message("Now tap a hand card")
    if rules.must_capture:
        return Message("Tap a card to see its move. If it can take, it must")
    return Message("Tap a card to see its move. Drag it to trail")


def _tracker(rules: Rules, unseen: Cards) -> Widget:
    apart = [card for card in rules.prizes if _unlike_its_rank(rules, card)]
    ranks = {
        card.rank: in_context("joker, in short", "Jo") if card.is_joker else card.index_text
        for card in rules.pack
        if card not in apart
    }
    left = Counter(card.rank for card in unseen if card not in apart)
    cells = [_cell(ranks[rank], left[rank]) for rank in RANKS + JOKER if rank in ranks]
    for card in sorted(apart, key=rules.hand_values):
        if card.is_joker:
            cells.append(_cell(values_text(rules.values(card)), card in unseen, cap_drawing(GOLD)))
        else:
            cells.append(_cell(card.name, card in unseen))
    for suit in sorted({line.suit for line in rules.lines} - {""}):
        cells.append(_cell(SUIT_SIGNS[suit], sum(card.suit == suit for card in unseen)))
    rows = max(_ROWS, -(-len(cells) // 2))
    columns = (Column(part, height=25 * _ROWS, grow=1) for part in (cells[:rows], cells[rows:]))
    heading = Label.capitals(Message("Unseen"), height=26)
    return Panel([heading, Row(columns)], pad=(6, 4, 10, 0), finish="plain", cut=10)


def _unlike_its_rank(rules: Rules, card: Card) -> bool:
    alike = [rules.hand_values(other) == rules.hand_values(card) for other in rules.pack if other.rank == card.rank]
    return sum(alike) == 1 < len(alike)


def _cell(name: Text, number: int, sign: Drawing | None = None) -> Widget:
    """A sign stands for the one card of its kind."""
    count = Label(verbatim(f"×{number:d}" if number else "–"), 17, GOLD if number else _GONE, Font.BODY, "left", grow=1)
    label = Label(name, 18, CREAM if number else _GONE, align="right", width=32)
    return Row([label, Icon(sign, 20) if sign and number else count], gap=5, min_height=25)
