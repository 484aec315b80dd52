"""A profile's record, in figures and charts."""

from functools import partial

from pygame import FRect

from game.engine.games import GAMES
from game.play.statistics import FORM_LENGTH, StatisticsRow
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Page, row
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import Button, Option, Widget
from game.ui.ornaments import divider, panel, rounded
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, MUTED, RIVAL, SLATE, YOU

_TABLE = FRect(60, 262, 1010, 584)
_FORM = FRect(1088, 262, 452, 584)
_ROWS = 7
_COLUMNS = {"Won": 590, "Clean": 690, "Streak": 775, "Sweeps": 860, "Round": 945}


class StatisticsPage(Page):
    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        profile = app.saves.profile
        self.heading = f"{profile.name}’s record"
        self.statistics = statistics = app.saves.statistics(profile.id)
        self._tables = {
            "By game": [statistics.by_game.get(game.name, StatisticsRow(game.title)) for game in GAMES.values()],
            "By opponent": sorted(statistics.by_opponent.values(), key=lambda figures: -figures.played),
        }
        self._show("By game", 0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        overall = self.statistics.overall
        tiles = {
            "Played": overall.played,
            "Won": overall.wins,
            "Clean wins": overall.clean_wins,
            "Streak now": overall.streak,
            "Best streak": overall.best_streak,
            "Sweeps": overall.sweeps,
            "Best round": overall.best_round,
        }
        for box, (title, number) in zip(row((60, 128, 1480, 116), len(tiles)), tiles.items(), strict=True):
            panel(canvas, box, "plain", cut=12)
            canvas.text(str(number), (box.centerx, box.y + 46), 52, GOLD, Font.BOLD, width=box.width - 20)
            canvas.text(title.upper(), (box.centerx, box.y + 92), 15, BRASS, tracking=2, width=box.width - 16)
        self._table(canvas)
        self._form(canvas)

    def _show(self, table: str, page: int) -> None:
        rows = self._tables[table]
        pages = max(1, -(-len(rows) // _ROWS))
        self.rows = rows[page * _ROWS : (page + 1) * _ROWS]
        widgets: list[Widget] = [
            Option(rect, title, partial(self._show, title, 0), chosen=title == table, size=21)
            for rect, title in zip(row((_TABLE.x + 26, _TABLE.y + 24, 440, 48), 2, 10), self._tables, strict=True)
        ]
        if pages > 1:
            rect = FRect(_TABLE.right - 226, _TABLE.y + 24, 200, 48)
            widgets.append(
                Button(rect, f"Page {page + 1} of {pages}", partial(self._show, table, (page + 1) % pages), size=20)
            )
        self.focus.set([*widgets, self.back_button()])

    def _table(self, canvas: Canvas) -> None:
        panel(canvas, _TABLE, cut=16)
        for title, x in _COLUMNS.items():
            canvas.text(title.upper(), (_TABLE.x + x, _TABLE.y + 100), 14, BRASS, tracking=1, width=82)
        if not self.rows:
            canvas.text("Finish a match, and your opponents appear here.", _TABLE.center, 22, MUTED, Font.BODY)
        most = max((figures.played for figures in self.rows), default=0)
        for place, figures in enumerate(self.rows):
            y, colour = _TABLE.y + 146 + place * 58, CREAM if figures.played else MUTED
            canvas.text(figures.title, (_TABLE.x + 30, y), 22, colour, align="left", width=190)
            rounded(canvas, (_TABLE.x + 232, y - 1, 290, 2), 1, SLATE)
            for number, shade, height in (
                (figures.played, SLATE, 24),
                (figures.wins, YOU, 24),
                (figures.clean_wins, GOLD, 8),
            ):
                if number:
                    rounded(canvas, (_TABLE.x + 232, y - height / 2, max(8, 290 * number / most), height), 4, shade)
            values = (
                f"{figures.wins} of {figures.played}",
                figures.clean_wins,
                figures.best_streak,
                figures.sweeps,
                figures.best_round,
            )
            for value, x in zip(values, _COLUMNS.values(), strict=True):
                canvas.text(str(value) if figures.played else "–", (_TABLE.x + x, y), 21, colour, Font.BODY, width=116)
        key = "Bars: played, won, and (the thin line) won with no hint or undo. Streak and round: the best so far."
        canvas.text(key, (_TABLE.centerx, _TABLE.bottom - 34), 16, MUTED, Font.BODY, width=_TABLE.width - 50)

    def _form(self, canvas: Canvas) -> None:
        panel(canvas, _FORM, cut=16)
        divider(canvas, (_FORM.centerx, _FORM.y + 36), 400, f"The last {FORM_LENGTH} matches")
        form, chart = self.statistics.form, FRect(_FORM.x + 30, _FORM.y + 110, _FORM.width - 60, 400)
        canvas.fill((chart.x, chart.centery - 1, chart.width, 2), DARK_BRASS)
        if not form:
            canvas.text(
                "No matches finished yet.", (chart.centerx, chart.centery - 30), 22, MUTED, Font.BODY, width=380
            )
            return
        most = max(1, *(abs(result.lead) for result in form))
        canvas.text(f"Won, by up to {most}", (chart.x, chart.y - 24), 18, YOU, align="left")
        canvas.text("Lost", (chart.x, chart.bottom + 28), 18, RIVAL, align="left")
        step = chart.width / max(10, len(form))
        for place, result in enumerate(form):
            height = max(6, chart.height / 2 * abs(result.lead) / most)
            top = chart.centery - height - 2 if result.won else chart.centery + 2
            rounded(canvas, (chart.x + place * step + 1, top, step - 3, height), 3, YOU if result.won else RIVAL)
