"""A league's table: a row for each entrant, with their score against each of the others."""

from pygame import FRect

from game.play.tournament.standings import LeagueRow
from game.play.tournament.tournament import Tournament
from game.scenes.common.illustrations import DONE, draw_verdict
from game.scenes.tournament.chart import Chart
from game.scenes.tournament.pieces import METALS
from game.text import Message, in_context, joined, verbatim
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.motion import between
from game.ui.ornaments import rounded, suit
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, MUTED, NIGHT, RIVAL, SLATE, Font, mix

_TIE_BREAKS = Message(
    "A tie for first place is played off. Other ties go by the matches among those tied, "
    "then by the difference in points, then by the draw."
)
_HEAD, _FOOT = 64, 52  # their heights
_TALLEST_ROW = 150
_FIGURES = 76  # the width of each of the last two columns
_CELLS = 520  # and of all the scores together
_WON, _LOST = mix(NIGHT, DONE, 0.3), mix(NIGHT, RIVAL, 0.16)


class LeagueChart(Chart):
    @property
    def radius(self) -> float:
        return min(46, self._step / 2 - 7)

    def first_place(self, entrant: int) -> Point:
        return self.rect.x + 52 + self.radius, self._y(self.now.draw.index(entrant))

    def draw(self, canvas: Canvas) -> None:
        rect, top = self.rect, self._y(-0.5) - _HEAD / 2
        for entrant in self.drawn:
            self.draw_face(canvas, entrant, (self._x(entrant), top), 24, "calm", BRASS)
        for words, column in ((in_context("head of a narrow column", "Won"), 1.5), (Message("+/−"), 0.5)):
            canvas.text(words.upper(), (rect.right - column * _FIGURES, top), 15, BRASS, width=_FIGURES - 6, tracking=2)
        for place in range(len(self.now.draw)):
            rounded(canvas, self._band(self._y(place)), 12, NIGHT, SLATE, 1)
        now, before = _order(self.now), _order(self.before)
        for row in reversed(self.now.table):
            if row.entrant in self.drawn:
                place = now.index(row.entrant)
                self._draw_row(canvas, row, place, self._y(between(before.index(row.entrant), place, self.share)))
        foot = rect.x, rect.bottom - _FOOT + 8, rect.width, _FOOT - 4
        canvas.paragraph(_TIE_BREAKS, foot, 16, MUTED, align="centre", middle=True)

    @property
    def _step(self) -> float:
        return min(_TALLEST_ROW, (self.rect.height - _HEAD - _FOOT) / len(self.now.draw))

    def _y(self, place: float) -> float:
        return self.rect.centery + (_HEAD - _FOOT) / 2 + (place + 0.5 - len(self.now.draw) / 2) * self._step

    def _x(self, entrant: int) -> float:
        """The columns stay in the order of the draw."""
        draw = self.now.draw
        return self.rect.right - 2 * _FIGURES - self._cell * (len(draw) - draw.index(entrant) - 0.5)

    @property
    def _cell(self) -> float:
        return min(110, _CELLS / len(self.now.draw))

    def _band(self, y: float) -> FRect:
        return FRect(svg.centred((self.rect.centerx, y), self.rect.width, self._step - 6))

    def _draw_row(self, canvas: Canvas, row: LeagueRow, place: int, y: float) -> None:
        now, rect, entrant = self.now, self.rect, row.entrant
        coming = now.up_next.known if self.settled and now.up_next else ()
        is_next, medal = entrant in coming, METALS[place] if now.over and place < len(METALS) else None
        rounded(
            canvas,
            self._band(y),
            12,
            SLATE if is_next else NIGHT,
            GOLD if is_next else medal or DARK_BRASS,
            2.5 if is_next else 1,
        )
        canvas.text(place + 1, (rect.x + 26, y), 28, medal or BRASS, Font.DISPLAY)
        x = self.first_place(entrant)[0]
        self.draw_face(canvas, entrant, (x, y), self.radius, "pleased" if medal else "calm", medal or BRASS)
        left, right = x + self.radius + 12, self._x(now.draw[0]) - self._cell / 2 - 6
        canvas.text(
            self.name(entrant),
            (left, y),
            11 + self.radius / 2.6,
            GOLD if is_next else CREAM,
            align="left",
            width=right - left,
        )
        for other in now.draw:
            self._draw_cell(canvas, entrant, other, y, is_next and other in coming)
        canvas.text(row.wins, (rect.right - 1.5 * _FIGURES, y), 30, GOLD, Font.BOLD)
        difference = verbatim(f"{row.difference:+}".replace("-", "−") if row.difference else 0)
        canvas.text(difference, (rect.right - 0.5 * _FIGURES, y), 20, MUTED, width=_FIGURES - 10)

    def _draw_cell(self, canvas: Canvas, entrant: int, other: int, y: float, is_next: bool) -> None:
        at = self._x(other), y
        box = svg.centred(at, self._cell - 6, min(64, self._step - 20))
        if other == entrant:
            suit(canvas, "D", at, 16, DARK_BRASS)
            return
        result = next((each for each in self.now.results if each.of(entrant) and each.of(other)), None)
        if not result:
            rounded(canvas, box, 8, GOLD if is_next else INK, SLATE, 1)
            if is_next:
                canvas.text(in_context("match to be played", "Next").upper(), at, 15, INK, Font.BOLD, width=box[2] - 2)
            return
        won = result.winner.entrant == entrant
        rounded(canvas, box, 8, _WON if won else _LOST, DONE if won else None, 1.5)
        if result.conceded:
            draw_verdict(canvas, at, "tick" if won else "cross", DONE if won else MUTED, 26)
        else:
            scores = [result.winner.points, result.loser.points][:: 1 if won else -1]
            canvas.text(joined("–", scores), at, 10 + self._cell / 8, CREAM if won else MUTED, width=box[2] - 6)


def _order(tournament: Tournament) -> list[int]:
    """A play-off changes the order only once it is over."""
    return tournament.ranking if tournament.over else [row.entrant for row in tournament.table]
