"""The draw of a knockout: who has met whom, and who is next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ai import LEVELS
from game.play.display_names import STAND_INS
from game.play.tour.seating import round_name
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.screen import Screen
from game.scenes.tour import marks
from game.text import Message, Text, joined
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.motion import between, ease_in_out
from game.ui.ornaments import rounded
from game.ui.portrait import token
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, NIGHT, SLATE, WIDTH, YOU, Font
from game.ui.widgets import Anchor, Button, Column, Divider, Label, Painted, Panel, Paragraph, Row, Widget
from game.venues.pictures.picture import Art
from game.venues.venue import Venue

_MOST_ROUNDS = 3  # on show at once
_PLATE = (236, 52)
_WINNER = 190  # the width of the last column
_WAIT, _ADVANCE = 0.4, 0.8  # seconds


@dataclass(frozen=True)
class _Entrant:
    name: Text
    portrait: Art


class Bracket(Screen):
    """The entrants are so ordered that, in each match that has been played, the upper of the pair has won."""

    opaque = False
    guarded = True

    def __init__(self, app: GameApp, venue: Venue, leave: Callable[[], None] | None = None) -> None:
        """With `leave`, it comes before the next round's terms, and that is the way out of both."""
        super().__init__(app)
        self._venue, self._leave, self._due = venue, leave, app.tour.due(venue)
        opponents = venue.opponents
        won = opponents.index(self._due) if self._due else len(opponents)
        self._rounds = min(_MOST_ROUNDS, len(opponents))
        skipped = min(won, len(opponents) - self._rounds)
        self._opponents, self.played = opponents[skipped:][: self._rounds], won - skipped
        house = {**STAND_INS, **{level.face: level.person for level in LEVELS.values()}}
        others = (_Entrant(name, portrait_of(face)) for face, name in house.items())
        self.entrants = [_Entrant(Message("You"), portrait_of(app.saves.profile.face))]
        for opponent in self._opponents:
            self.entrants += [_Entrant(opponent.name, opponent.portrait), *(next(others) for _ in self.entrants[1:])]

    @property
    def moving(self) -> bool:
        return self.age < _WAIT + _ADVANCE

    def back(self) -> None:
        (self._leave or self.close)()

    def build(self) -> Widget:
        heading = Label.heading(joined(" · ", [self._venue.title, Message("Knockout")]), 40, height=56)
        names = (Divider(round_name(self._venue, each), width=_PLATE[0]) for each in self._opponents)
        columns = Row([*names, Divider(Message("Winner"), width=_WINNER)], justify="spread", height=36)
        if due := self._due:
            told = Message("{round}: you play {name}.", round=round_name(self._venue, due), name=due.name)
            note = Message("Lose, and you are out. You may enter again one round back, with all your stars.")
            if due == self._venue.opponents[0] or self._venue.id in self.app.tour.progress.knocked_out:
                note = Message("Lose, and you are out. You may enter again at this round, with all your stars.")
        else:
            told, note = Message("You have won the knockout."), Message("Now you may play anybody here.")
        words = Column([Label(told, 24, LIGHT_BRASS, align="left"), Paragraph(note, 17, MUTED, grow=1)], grow=1)
        main = partial(Button, primary=True, first=True, font_size=26, width=260)
        buttons = [main(Message("Close"), self.close)]
        if self._leave:
            buttons = [main(Message("To the table"), self.close), self.back_button(Message("Not yet"), width=200)]
        parts = heading, columns, Painted(self._draw, grow=1), Row([words, *buttons], gap=20, height=66)
        panel = Panel(parts, gap=10, cut=24, pad=(50, 20, 50, 32), width=1280, height=800)
        return Anchor("center", (WIDTH / 2, 438), panel)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        share = ease_in_out((self.age - _WAIT) / _ADVANCE) if canvas.options.lively else 1
        step = (rect.width - _WINNER) / self._rounds

        def centre(column: int, slot: int) -> Point:
            half = (_WINNER if column == self._rounds else _PLATE[0]) / 2
            return rect.x + step * column + half, rect.y + rect.height * (slot + 0.5) / 2 ** (self._rounds - column)

        slots = [(column, slot) for column in range(self._rounds + 1) for slot in range(2 ** (self._rounds - column))]
        for column, slot in slots[:-1]:
            (x, y), (far, to) = centre(column, slot), centre(column + 1, slot // 2)
            colour = (BRASS if slot else YOU) if column < self.played and not slot % 2 else SLATE
            bend, end = x + step / 2, far - (60 if column + 1 == self._rounds else 0)
            for line in ((x, y - 1.5, bend - x, 3), (bend - 1.5, min(y, to), 3, abs(y - to))):
                canvas.fill(line, colour)
            if not slot % 2:
                canvas.fill((bend, to - 1.5, end - bend, 3), colour)
        for column, slot in slots:
            at = centre(column, slot)
            if column == self._rounds:
                self._draw_winner(canvas, at, won=column == self.played and share == 1)
                continue
            rounded(canvas, svg.centred(at, *_PLATE), 26, NIGHT, SLATE)
            if column <= self.played:
                if column == self.played > 0:
                    start = centre(column - 1, slot * 2)
                    at = between(start[0], at[0], share), between(start[1], at[1], share)
                self._draw_entrant(canvas, at, column, slot)

    def _draw_entrant(self, canvas: Canvas, at: Point, column: int, slot: int) -> None:
        entrant, (x, y), decided = self.entrants[slot << column], at, column < self.played
        out, up_next = decided and slot % 2, not decided and slot < 2
        line = SLATE if out else GOLD if up_next else BRASS if slot else YOU
        rounded(canvas, svg.centred(at, *_PLATE), 26, NIGHT if out else SLATE, line, 3 if up_next else 1.5)
        token(canvas, entrant.portrait, (x - 90, y), 31, "glum" if out else "pleased" if decided else "calm", line)
        colour = MUTED if out else CREAM if slot else YOU
        canvas.text(entrant.name, (x - 50, y), 20, colour, align="left", width=156)
        if decided:
            canvas.picture(marks.CROSS if out else marks.TICK, (x + _PLATE[0] / 2 - 6, y - 20), 24)

    def _draw_winner(self, canvas: Canvas, at: Point, won: bool) -> None:
        x, y = at
        if won:
            token(canvas, self.entrants[0].portrait, at, 76, "pleased", GOLD)
            canvas.text(self.entrants[0].name, (x, y + 104), 30, GOLD, Font.DISPLAY, width=_WINNER)
        prize = x, y - 170 * won
        rounded(canvas, svg.centred(prize, 150, 150), 10, CREAM, BRASS)
        canvas.picture(marks.stamp_of(self._venue), prize, 132, -8)
