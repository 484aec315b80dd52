"""The end of a match: who won, round by round, and the offer of a rematch."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.engine import Match
from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Screen, row
from game.scenes.table.tabletop import Tabletop
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import spring
from game.ui.old_widgets import Button
from game.ui.ornaments import divider, headline, panel, side_mark, star_drawing, tag
from game.ui.particles import Particles
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, INK, MUTED, SIDES, WIDTH

_BOX = FRect(220, 170, 1160, 660)
_ROUNDS_SHOWN = 6


class MatchResult(Screen):
    opaque = False
    guarded = True

    def __init__(
        self,
        app: GameApp,
        record: Record,
        match: Match,
        table: Tabletop,
        rematch: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.record, self.match, self.winner = record, match, record.winner(match)
        self._table, self._leave = table, leave
        self._confetti = Particles()
        sides = {match.rules.side_of(seat) for seat in record.setup.people}
        app.audio.play("win" if self.winner in sides else "lose")
        if self.winner in sides:
            for x in (400, 1200):
                self._confetti.burst((x, 200), 80, 1100)
        again, away = row((_BOX.centerx - 340, _BOX.bottom - 96, 680, 64), 2, 24)
        self.focus.set(
            [
                Button(again, "Rematch", rematch, primary=True, shortcut=Action.RESTART, size=26),
                Button(away, "Leave the table", leave, shortcut=Action.BACK),
            ]
        )

    @property
    def moving(self) -> bool:
        return self._confetti.moving or self.age < 0.5

    @property
    def verdict(self) -> str:
        if self.winner is None:
            return "Match conceded"
        name = self._table.side_names[self.winner]
        plural = self.match.rules.partners or (
            self.match.rules.side_of(self._table.places.viewer or 0) == self.winner and name == "You"
        )
        return f"{name} {'win' if plural else 'wins'}!"

    def back(self) -> None:
        self._leave()

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds * 0.6)

    def paint(self, canvas: Canvas) -> None:
        panel(canvas, _BOX, cut=24)
        rules = self.match.rules
        width = min(_BOX.width - 80, 440 * rules.sides)
        for side, box in enumerate(row((_BOX.centerx - width / 2, _BOX.y + 80, width, 440), rules.sides)):
            self._side(canvas, side, box)
        series = self.record.series_after(self.match)
        words = f"Matches won: {' – '.join(map(str, series))}" if self.record.series else rules.game.title
        divider(canvas, (_BOX.centerx, _BOX.bottom - 122), 900, "" if self.record.series else words)
        if self.record.series:
            tag(canvas, words, (_BOX.centerx, _BOX.bottom - 124), 22)
        zoom = spring(self.age / 0.4) if canvas.options.lively else 1
        canvas.stamp(headline(canvas, self.verdict.upper(), 124), (WIDTH / 2, _BOX.y - 12), zoom)
        self._confetti.draw(canvas)

    def _side(self, canvas: Canvas, side: int, box: FRect) -> None:
        table, won = self._table, side == self.winner
        seats: Sequence[int] = self.match.rules.seats_of(side)
        for place, seat in enumerate(seats):
            at = (box.centerx + (place - (len(seats) - 1) / 2) * 196, box.y + 116)
            if won:
                canvas.picture(star_drawing(GOLD, 20, 0.84), at, 244)
            token(canvas, table.sitters[seat].portrait, at, 94, "pleased" if won else "glum", SIDES[side])
        if won or side == self.record.conceded:
            tag(
                canvas,
                "WINNER" if won else "CONCEDED",
                (box.centerx, box.y + 214),
                17,
                INK,
                GOLD if won else MUTED,
                INK,
            )
        width = canvas.text(
            table.side_names[side], (box.centerx + 12, box.y + 264), 34, CREAM, Font.DISPLAY, width=box.width - 40
        )
        side_mark(canvas, side, (box.centerx - width / 2 - 6, box.y + 264), 18)
        canvas.text(str(self.match.scores[side]), (box.centerx, box.y + 332), 92, SIDES[side], Font.BOLD)
        gains = [str(result.after[side] - result.before[side]) for result in self.match.results]
        start = self.record.setup.head_starts[side] if self.record.setup.head_starts else 0
        terms = [f"{start} head start"] * bool(start) + gains
        if len(terms) > 1:
            listed = " + ".join(terms if len(terms) <= _ROUNDS_SHOWN else ["…", *terms[-_ROUNDS_SHOWN:]])
            canvas.text(listed, (box.centerx, box.y + 392), 21, BRASS, width=box.width)
