"""A profile's record, in figures and charts."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.play.display_names import opponent_name, person_name
from game.play.statistics import FORM_LENGTH, StatisticsRow
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Page, corner_button
from game.scenes.statistics.modes import mode_records
from game.text import BLANK, Message, Text, counted, verbatim
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded
from game.ui.paging import Paging
from game.ui.theme import CREAM, DARK_BRASS, GOLD, MUTED, RIVAL, SLATE, YOU, Font
from game.ui.widgets import (
    Button,
    Cached,
    Column,
    Divider,
    Label,
    Option,
    Painted,
    Panel,
    Paragraph,
    Row,
    Stack,
    Widget,
)

_ROWS = 14
_ROOM, _TALLEST_ROW = 406, 58  # for all the rows, and for one
_TABS = Message("By game"), Message("By opponent")
_COLUMNS = Message("Won"), Message("Clean"), Message("Streak"), Message("Sweeps"), Message("Round")
_KEY = Message("Bars: played, won, and (the thin line) won with no hint or undo. Streak and round: the best so far.")


class StatisticsPage(Page):
    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        profile = app.saves.profile
        self.heading = Message("{name}’s record", name=person_name(profile.name))
        self.statistics = statistics = app.saves.statistics(profile.id)
        opponents = sorted(statistics.by_opponent.items(), key=lambda item: -item[1].played)
        self._tables = (
            [(game.title, statistics.by_game.get(game.name, StatisticsRow(""))) for game in app.games.values()],
            [(opponent_name(key, figures.title), figures) for key, figures in opponents],
        )
        self._tab = self._page = 0
        self._other_modes, self._visit = False, object()  # no picture of an earlier visit's figures will do

    def paging(self) -> Paging:
        last = max(0, len(self._tables[self._tab]) - 1) // _ROWS
        return Paging(self._page, last, partial(self._show, self._tab))

    def corner(self) -> Widget:
        label = Message("Matches") if self._other_modes else Message("Arcade and more")
        return corner_button(label, self._turn_over, key="modes", shortcut=Action.LOG, max_width=290)

    def content(self) -> Widget:
        if self._other_modes:
            return Cached(("records", self._visit), partial(mode_records, self.app))
        overall = self.statistics.overall
        tiles = (
            _tile(Message("Played"), overall.played),
            _tile(Message("Won"), overall.wins),
            _tile(Message("Clean wins"), overall.clean_wins),
            _tile(Message("Streak now"), overall.streak),
            _tile(Message("Best streak"), overall.best_streak),
            _tile(Message("Sweeps"), overall.sweeps),
            _tile(Message("Best round"), overall.best_round),
        )
        below = Row([self._table_panel(), self._form_panel()], gap=18, grow=1)
        return Column([Row(tiles, gap=16), below], gap=18, pad=(0, 2, 0, 0))

    def _turn_over(self) -> None:
        self._other_modes = not self._other_modes

    def _show(self, tab: int, page: int) -> None:
        self._tab, self._page = tab, page

    def _table_panel(self) -> Widget:
        rows, page = self._tables[self._tab], self._page
        tabs = (
            Option(title, partial(self._show, tab, 0), chosen=tab == self._tab, font_size=21, min_width=215)
            for tab, title in enumerate(_TABS)
        )
        controls = [*tabs, Widget(grow=1)]
        if (pages := -(-len(rows) // _ROWS)) > 1:
            label = Message("Page {page} of {pages}", page=page + 1, pages=pages)
            turn = partial(self._show, self._tab, (page + 1) % pages)
            controls.append(Button(label, turn, key="page", font_size=20, min_width=200))
        empty = Label(Message("Finish a match, and your opponents appear here."), 22, MUTED, Font.BODY)
        table = Stack([_table(rows[page * _ROWS :][:_ROWS]), None if rows else empty], grow=1)
        key = Paragraph(_KEY, 16, MUTED, align="centre", height=40)
        return Panel([Row(controls, gap=10, height=48), table, key], pad=(26, 24, 26, 10), cut=16, grow=1)

    def _form_panel(self) -> Widget:
        form = self.statistics.form
        most = max([1, *(abs(result.lead) for result in form)])
        empty = Stack([Label(Message("No matches finished yet."), 22, MUTED, Font.BODY)], pad=(0, 0, 0, 60))
        items = (
            Divider(counted("The last {n} match", "The last {n} matches", FORM_LENGTH), height=52),
            Label(Message("Won, by up to {lead}", lead=most) if form else BLANK, 18, YOU, align="left", height=48),
            Stack([Painted(partial(self._paint_form, most)), None if form else empty], grow=1),
            Label(Message("Lost") if form else BLANK, 18, RIVAL, align="left", height=56),
        )
        return Panel(items, pad=(30, 10, 30, 18), cut=16, width=452)

    def _paint_form(self, most: int, canvas: Canvas, chart: FRect) -> None:
        canvas.fill((chart.x, chart.centery - 1, chart.width, 2), DARK_BRASS)
        step = chart.width / max(10, len(self.statistics.form))
        for place, result in enumerate(self.statistics.form):
            height = max(6, chart.height / 2 * abs(result.lead) / most)
            top = chart.centery - height - 2 if result.won else chart.centery + 2
            rounded(canvas, (chart.x + place * step + 1, top, step - 3, height), 3, YOU if result.won else RIVAL)


def _tile(title: Text, number: int) -> Widget:
    lines = Label(number, 52, GOLD, Font.BOLD), Label.capitals(title, 15, height=24)
    return Panel(lines, finish="plain", cut=12, pad=(8, 12), grow=1)


def _table(rows: Sequence[tuple[Text, StatisticsRow]]) -> Widget:
    """Built column by column, so that each is as wide as its widest cell."""
    most = max((figures.played for _, figures in rows), default=0)
    height = min(_TALLEST_ROW, _ROOM / max(1, len(rows)))
    headings = (Label.capitals(title, tracking=1, min_width=75, height=34) for title in _COLUMNS)
    top = Widget(min_width=192, height=34), Widget(height=34), *headings
    columns = zip(top, *(_cells(title, figures, most, height) for title, figures in rows), strict=True)
    names, bars, *numbers = map(Column, columns)
    return Row([names, Stack([bars], grow=1), *numbers], gap=10, pad=(4, 11, 2, 0))


def _cells(title: Text, figures: StatisticsRow, most: int, height: float) -> Sequence[Widget]:
    size = min(22, height * 0.64)
    colour = CREAM if figures.played else MUTED
    won = Message("{wins} of {played}", wins=figures.wins, played=figures.played)
    values: Sequence[Text | int] = won, figures.clean_wins, figures.best_streak, figures.sweeps, figures.best_round
    shown = (value if figures.played else verbatim("–") for value in values)
    return (
        Label(title, size, colour, align="left", height=height),
        Painted(partial(_paint_bars, figures, most), height=height),
        *(Label(value, size - 1, colour, Font.BODY, height=height) for value in shown),
    )


def _paint_bars(figures: StatisticsRow, most: int, canvas: Canvas, area: FRect) -> None:
    (x, y), length = area.midleft, area.width - 30
    rounded(canvas, (x, y - 1, length, 2), 1, SLATE)
    bar = min(24, round(area.height * 0.6))
    bars = (figures.played, SLATE, bar), (figures.wins, YOU, bar), (figures.clean_wins, GOLD, bar / 3)
    for number, shade, height in bars:
        if number:
            rounded(canvas, (x, y - height / 2, max(8, length * number / most), height), 4, shade)
