"""Rush's lobby: a new run, the daily run, how to play, the top ten, and the way to the targets."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from game.engine import parse_cards
from game.play.rush import tuning
from game.play.rush.record import RushRecord
from game.play.rush.scores import RushScores
from game.play.rush.shelf import rush_charms
from game.play.rush.targets import LADDER, next_rung
from game.scenes.cabinets.fittings import ALARM, BACK, SIGN, border, draw_sign, lamps, paint_backdrop
from game.scenes.common.app import GameApp
from game.scenes.common.charms import tile_drawing
from game.scenes.common.dates import day_and_month
from game.scenes.common.screen import Page
from game.scenes.rush.cabinet import RUSH
from game.scenes.rush.scene import RunScene
from game.scenes.rush.targets import NEXT_TARGET, PASSED, TargetsPage, rung_line
from game.scenes.rush.top_ten import titled_panel, top_ten_panel
from game.text import Message, Text, in_context, joined, number, verbatim
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.ornaments import rounded, tag
from game.ui.theme import BRASS, GOLD, INK, YOU, Font
from game.ui.widgets import Button, Cached, Column, Label, Painted, PanelButton, Paragraph, Row, Widget

_SHOWN_CHARMS = 3


class RushLobby(Page):
    music = "rush"
    body = FRect(48, 224, 1504, 620)

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.resume()
        if self.scores.unreadable:
            app.notices.tell(Message("Part of the top ten could not be read. It has been left out, and not erased."))

    def resume(self) -> None:
        self.scores, self.record = RushScores(self.app.saves), RushRecord.of(self.app.saves)

    def content(self) -> Widget:
        today, top_ten = date.today(), self.scores.top_ten
        best = self.scores.best(today)
        about = Message("best {score}", score=number(best)) if best else Message("one deck for everyone")
        fresh, daily = Message("A fresh deck, against the clock"), joined(" · ", [day_and_month(today), about])
        buttons = [
            Button(RUSH, self._start, caption=fresh, primary=True, font_size=36, height=90),
            Button(Message("Daily run"), partial(self._start, daily=True), caption=daily),
        ]
        how = Cached("how to play Rush", _how_to_play, width=500)
        table = Cached(top_ten, partial(top_ten_panel, top_ten), width=500)
        return Row([how, Column(buttons, gap=20, justify="end", min_width=400), table], gap=20, justify="spread")

    def corner(self) -> Widget:
        ahead = next_rung(self.record.best)

        def face(_: bool) -> Widget:
            line = rung_line(ahead or LADDER[-1], NEXT_TARGET if ahead else PASSED, not ahead, 38)
            return Column([line], pad=(12, 6))

        return PanelButton(TargetsPage.heading, self._show_targets, build=face, aside=True, width=284, height=104)

    def paint(self, canvas: Canvas) -> None:
        canvas.background("arcade", _paint_page)

    def _show_targets(self) -> None:
        self.open(TargetsPage(self.app))

    def _start(self, daily: bool = False) -> None:
        self.open(RunScene(self.app, daily))


def _how_to_play() -> Widget:
    tips: tuple[tuple[Callable[[Canvas, FRect], None], Text, Text], ...] = (
        (
            partial(_paint_cards, "5C 3H 8S", verbatim("5 + 3 = 8"), GOLD),
            in_context("verb", "Take"),
            Message("Choose a card to take with. Jack is 11, queen 12, king 13."),
        ),
        (
            partial(_paint_cards, "4D 5S 9H", Message("COMBO UP"), YOU),
            in_context("verb", "Build"),
            Message("Taking a build raises the combo. Any other take lowers it."),
        ),
        (
            partial(_paint_cards, "7C", Message("COMBO LOST"), ALARM),
            Message("Look first"),
            Message("Waste a take or press a wrong move, and the house speeds up."),
        ),
        (
            _paint_charms,
            Message("Charms and bosses"),
            Message("Every third level brings a charm, and every fifth a boss."),
        ),
        (
            _paint_places,
            Message("Mind the room"),
            Message("Overfill the table and the run ends. A sweep stops the house."),
        ),
    )
    rows = []
    for painter, heading, words in tips:
        tip = [Label(heading, 24, GOLD, Font.DISPLAY, "left"), Paragraph(words, 17, middle=False, grow=1)]
        rows.append(Row([Painted(painter, width=164), Column(tip, pad=(0, 10, 0, 0), grow=1)], gap=16, grow=1))
    return titled_panel(Message("How to play"), Column(rows))


def _paint_page(canvas: Canvas) -> None:
    paint_backdrop(canvas, "rush-express")
    draw_sign(canvas, RUSH, SIGN.center, 1)
    lamps(canvas, border(SIGN), GOLD)


def _paint_cards(notation: str, label: Text, colour: str, canvas: Canvas, box: FRect) -> None:
    cards, (x, y) = parse_cards(notation), box.center
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        draw_card(canvas, face_of(tuning.RULES, card), (x + offset * 48, y - 2 + abs(offset) * 3), 56, offset * 7)
    tag(canvas, label, (x, y + 32), 14, INK, colour, INK, box.width)


def _paint_charms(canvas: Canvas, box: FRect) -> None:
    one_of_each = {charm.family: charm for charm in reversed(rush_charms())}
    for place, charm in enumerate(list(one_of_each.values())[-_SHOWN_CHARMS:], -1):
        canvas.picture(tile_drawing(charm), (box.centerx + 52 * place, box.centery + 4 * abs(place)), 58, 8 * place)


def _paint_places(canvas: Canvas, box: FRect) -> None:
    x, y = box.center
    for place in range(tuning.MOST_THINGS):
        row, column = divmod(place, 6)
        at = (x + (column - 2.5) * 27, y + (row - 0.5) * 38)
        if place < 10:
            draw_card(canvas, BACK, at, 23)
        else:
            rounded(canvas, (at[0] - 11, at[1] - 16, 22, 32), 3, None, ALARM)
    rounded(canvas, (x - 85, y - 42, 170, 84), 7, None, BRASS, 1.5)
