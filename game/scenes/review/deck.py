"""A round's deck from the top, where each card went, and the seed that shuffled it."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.engine import Card
from game.engine.definition import Game
from game.play.review import Replay
from game.scenes.common.app import GameApp
from game.scenes.common.screen import BACK, Page, Prompt
from game.text import Message, Text, in_context, verbatim
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.cards import TALL, card_image, draw_card, face_of
from game.ui.sprite import RenderBudget
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, SIDES, SLATE, Font
from game.ui.widgets import Column, Divider, Label, Painted, Panel, Paragraph, Rounded, Row, SideName, Stack, Widget

_ROWS, _FEWEST_COLUMNS = 4, 16
_GAP = 16  # between cards
_NEW_CARDS_A_FRAME = 4


class DeckPage(Page):
    body = FRect(80, 118, 1440, 730)

    def __init__(self, app: GameApp, replay: Replay, names: Sequence[Text]) -> None:
        super().__init__(app)
        self.heading = Message("The deck of round {number}", number=replay.number)
        self.dealt = replay.dealt()
        self.seed_words = _seed_words(replay)
        self._replay, self._names, self._rules = replay, names, replay.record.setup.rules
        self._columns = max(_FEWEST_COLUMNS, math.ceil(len(replay.deck) / _ROWS))
        self._card_width = self.body.width // self._columns - _GAP
        self._budget: RenderBudget | None = None  # that of the latest frame

    @property
    def game(self) -> Game:
        return self._rules.game

    @property
    def moving(self) -> bool:
        return not self._budget or self._budget.ran_out

    def prompts(self) -> Sequence[Prompt]:
        return ((Action.BACK, BACK),)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._budget = RenderBudget(_NEW_CARDS_A_FRAME)

    def corner(self) -> Widget:
        return Paragraph(Message("From the top, in the order dealt"), 17, MUTED, align="right", max_width=320)

    def content(self) -> Widget:
        seed, sentence = self.seed_words
        number = [Label.capitals(Message("Seed")), Label(seed, 36, GOLD, Font.BOLD)]
        rule = Painted(lambda canvas, box: canvas.fill(box, BRASS), width=1, height=56)
        about = [Column(number, width=270, justify="end"), rule, Paragraph(sentence, 21, grow=1)]
        rows = map(self._row, range(0, len(self._replay.deck), self._columns))
        return Column([Column(rows, gap=2, grow=1), Panel([Row(about, gap=25, height=72)], pad=(25, 10))])

    def _row(self, start: int) -> Widget:
        cards, dealt = self._replay.deck[start:][: self._columns], self.dealt[start:][: self._columns]
        deals = [*(each.deal for each in dealt), *[None] * (len(cards) - len(dealt))]
        faces = ((Painted(partial(self._paint_card, card)), 1) for card in cards)
        lines = [
            self._spans(_runs(deals, _deal_heading), 26),
            self._spans(faces, self._card_width * TALL),
            self._spans(_runs([each.seat for each in dealt], self._taker), 24),
        ]
        return Column(lines)

    def _spans(self, spans: Iterable[tuple[Widget, int]], height: float) -> Widget:
        """Each widget is as wide as so many columns."""
        cells = [Stack([widget], pad=(2, 0), grow=columns) for widget, columns in spans]
        return Row([*cells, Widget(grow=self._columns - sum(cell.grow for cell in cells))], height=height)

    def _taker(self, seat: int | None) -> Widget:
        name: Widget = Label(Message("Table"), 15, LIGHT_BRASS, height=22)
        colour = SLATE
        if seat is not None:
            side = self._rules.side_of(seat)
            name, colour = SideName(side, self._names[seat], 15, CREAM, mark=8, height=22), SIDES[side]
        return Stack([Rounded([name], pad=(2, 0), radius=11, line=colour, thickness=1.5)], pad=(0, 2, 0, 0))

    def _paint_card(self, card: Card, canvas: Canvas, box: FRect) -> None:
        face = face_of(self._rules, card)
        if canvas.has(card_image(canvas, face, self._card_width, 0)) or (self._budget and self._budget.spend()):
            draw_card(canvas, face, box.center, self._card_width)


def _runs(keys: Iterable[int | None], widget: Callable[[int | None], Widget]) -> list[tuple[Widget, int]]:
    """A widget for each run of equal keys, with the run's length."""
    return [(widget(key), len(list(run))) for key, run in groupby(keys)]


def _deal_heading(deal: int | None) -> Widget:
    if deal is None:
        return Divider(Message("Never dealt"))
    return Divider(Message("Deal {number}", number=deal) if deal else in_context("from the stock", "Drawn"))


def _seed_words(replay: Replay) -> tuple[Text, Text]:
    if replay.seed is None:
        why = Message("The seed shuffles every round of the match, so it stays sealed until the match is over.")
        return Message("Sealed"), why
    if not replay.follows_seed:
        return verbatim(replay.seed), Message("This deck was arranged: shuffling by the seed gives another order.")
    return verbatim(replay.seed), Message(
        "Shuffled again just now by this seed, the pack came out exactly like this. "
        "The seed was drawn before the first deal, and nothing else decides the order."
    )
