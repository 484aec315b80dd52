"""The hall of winners: who has won most often, and every tournament's champion."""

from collections.abc import Sequence
from datetime import date

from game.play.display_names import seat_name
from game.play.record import Seat
from game.play.tournament.hall import Victory, titles
from game.scenes.common.app import GameApp
from game.scenes.common.dates import short_date
from game.scenes.common.screen import Page
from game.scenes.common.tournaments import format_name
from game.scenes.tournament.pieces import HALL, METALS, art, face
from game.text import Message, counted, joined
from game.ui.paging import Paging
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Chooser, Column, Icon, Label, Panel, Paragraph, Rounded, Row, Widget

_ON_A_PAGE = 6
_LEADERS = 5


class HallOfWinners(Page):
    heading = HALL

    def __init__(self, app: GameApp, victories: Sequence[Victory]) -> None:
        super().__init__(app)
        self.victories, self._page = victories, 0

    def paging(self) -> Paging:
        return Paging(self._page, max(0, len(self.victories) - 1) // _ON_A_PAGE, self._turn_to)

    def content(self) -> Widget:
        if not self.victories:
            words = Paragraph(Message("The cup is waiting for its first name."), 28, align="centre")
            return Panel([Icon(art("cup"), 300), words], gap=30, justify="centre", cut=16, width=900)
        return Row([self._leaders(), self._roll()], gap=18)

    def _leaders(self) -> Widget:
        (first, most), *rest = titles(self.victories)[:_LEADERS]
        items = (
            Row([face(first, 96, "pleased", GOLD), Icon(art("cup"), 150)], gap=10, justify="centre", height=210),
            Label(seat_name(first), 40, GOLD, Font.DISPLAY, height=50),
            Label(counted("{n} title", "{n} titles", most), 22, BRASS, height=44),
            *(_leader(seat, n) for seat, n in rest),
        )
        body = Column(items, gap=6, justify="centre", grow=1)
        return Panel([body], heading=Message("Most titles"), pad=(28, 16, 28, 24), cut=16, width=500)

    def _roll(self) -> Widget:
        pages = -(-len(self.victories) // _ON_A_PAGE)
        numbers = [(page, Message("{number} of {total}", number=page + 1, total=pages)) for page in range(pages)]
        rows = Column(map(_entry, self.victories[self._page * _ON_A_PAGE :][:_ON_A_PAGE]), gap=8, grow=1)
        turn = Chooser(Message("Page"), numbers, self._page, self._turn_to, field=None, width=240, height=46)
        items = rows, turn if pages > 1 else None
        return Panel(items, heading=Message("Champions"), gap=10, pad=(28, 16, 28, 22), cut=16, grow=1)

    def _turn_to(self, page: int) -> None:
        self._page = page


def _leader(seat: Seat, n: int) -> Widget:
    name = Label(seat_name(seat), 24, CREAM, Font.DISPLAY, "left", grow=1)
    return _plate([face(seat, 28), name, Label(counted("{n} title", "{n} titles", n), 19, BRASS)], 72)


def _entry(victory: Victory) -> Widget:
    second = Message("Runner-up: {name}", name=seat_name(victory.runner_up))
    who = (
        Label(seat_name(victory.champion), 28, GOLD, Font.DISPLAY, "left"),
        Label(second, 18, MUTED, Font.BODY, "left"),
    )
    kind = joined(" · ", [format_name(victory.format), counted("{n} player", "{n} players", victory.entrants)])
    when = (
        Label(short_date(date.fromisoformat(victory.day)), 21, align="right"),
        Label(kind, 18, MUTED, Font.BODY, "right"),
    )
    columns = (Column(each, gap=2, justify="centre", grow=1) for each in (who, when))
    return _plate([face(victory.champion, 37, "pleased", METALS[0]), *columns], 90)


def _plate(items: Sequence[Widget], height: float) -> Widget:
    row = Row(items, gap=16, grow=1)
    return Rounded([row], pad=(12, 0, 20, 0), radius=12, fill=NIGHT, line=SLATE, thickness=1, height=height)
