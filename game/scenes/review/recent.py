"""The current profile's finished matches, each of which opens its review."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from game.engine import Match, Rules, parse_cards
from game.play import words
from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.old_screen import Page
from game.scenes.common.start import occasion_name
from game.scenes.review.scene import Review
from game.ui.actions import Device, Input, Wheel
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.inputs import Inputs
from game.ui.lettering import Font
from game.ui.old_widgets import Button, Widget
from game.ui.ornaments import focus_ring, panel, tag
from game.ui.portrait import token
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, WIDTH

_A_PAGE = 10


@dataclass(eq=False)
class _Ticket(Button):
    record: Record
    match: Match
    seat: int  # the profile's, or else the first person's
    rival: Path  # a portrait

    def draw(self, canvas: Canvas, focused: bool, inputs: Inputs) -> None:
        rect, record, setup = self.rect, self.record, self.record.setup
        side, winner = setup.rules.side_of(self.seat), record.winner(self.match)
        panel(canvas, rect, "plain", GOLD if focused else BRASS)
        token(canvas, self.rival, (rect.x + 62, rect.centery), 44, "glum" if winner == side else "pleased")
        left, colour = rect.x + 124, GOLD if focused else CREAM
        canvas.text(self.label, (left, rect.y + 40), 28, colour, Font.DISPLAY, "left", width=390)
        about = setup.rules.game.title, occasion_name(record.setup.occasion), words.counted(len(record.rounds), "round")
        canvas.text(" · ".join(about), (left, rect.y + 76), 18, MUTED, Font.BODY, "left", width=390)
        scores = self.match.scores[side:] + self.match.scores[:side]
        at = (rect.right - 98, rect.y + 40)
        canvas.text("–".join(map(str, scores)), at, 36, LIGHT_BRASS, Font.BOLD, width=164)
        outcome = "WON" if winner == side else "CONCEDED" if record.conceded is not None else "LOST"
        tag(
            canvas, outcome, (at[0], rect.y + 82), 14, *((INK, GOLD, None) if winner == side else (MUTED, NIGHT, SLATE))
        )
        if focused and inputs.device is not Device.MOUSE:
            focus_ring(canvas, rect)


class RecentMatches(Page):
    heading = "Recent matches"

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.tickets: list[Button] = []
        self._reading = self._read()
        self._filling = True
        self._page = 0
        self._back = self.back_button()
        self._newer = Button(FRect(560, 788, 224, 54), "Newer", partial(self._turn, -1))
        self._older = Button(FRect(816, 788, 224, 54), "Older", partial(self._turn, 1))
        while self._filling and not self.tickets:  # the focus starts on the latest
            self.update(0)

    @property
    def moving(self) -> bool:
        return self._filling

    def handle(self, given: Input) -> None:
        if isinstance(given, Wheel):
            self._turn(given.steps)
        else:
            super().handle(given)

    def update(self, seconds: float) -> None:
        self._filling = next(self._reading, False)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.tickets:
            for place, card in enumerate(parse_cards("2S AH TD"), -1):
                face = face_of(Rules.of("classic"), card)
                draw_card(canvas, face, (WIDTH / 2 + 120 * place, 370 + 18 * abs(place)), 170, 12 * place)
            canvas.text("No matches yet", (WIDTH / 2, 580), 40, LIGHT_BRASS, Font.DISPLAY, width=1000)
            advice = "Finish a match, and you can go over it here move by move, with Master at your shoulder."
            canvas.paragraph(advice, (450, 620, 700, 80), 23, align="centre")

    def _read(self) -> Iterator[bool]:
        """A match is played through to check it and again for its score, and either is work enough for a frame."""
        for record in self.app.saves.each_recent():
            yield True
            setup, place = record.setup, len(self.tickets) % _A_PAGE
            own = (seat for seat in setup.people if setup.seats[seat].profile == self.app.saves.profile.id)
            seat = next(own, (setup.people or (0,))[0])
            sides = [(setup.rules.side_of(seat) + step) % setup.rules.sides for step in range(setup.rules.sides)]
            rect = FRect(88 + 724 * (place % 2), 134 + 128 * (place // 2), 700, 112)
            label = " v ".join(map(setup.side_name, sides))
            rival = portrait_of(setup.seats[(seat + 1) % len(setup.seats)].face, self.app)
            review = partial(self._review, record, seat)
            self.tickets.append(_Ticket(rect, label, review, record, record.replay(), seat, rival))
            self._turn(0)
            yield True
        self._turn(0)

    def _turn(self, by: int) -> None:
        last = max(0, len(self.tickets) - 1) // _A_PAGE
        self._page = max(0, min(last, self._page + by))
        self._newer.enabled, self._older.enabled = self._page > 0, self._page < last
        shown: list[Widget] = [*self.tickets[self._page * _A_PAGE :][:_A_PAGE]]
        self.focus.set([*shown, *([self._newer, self._older] if last else []), self._back])

    def _review(self, record: Record, seat: int) -> None:
        if record.rounds:
            self.open(Review(self.app, record, seat=seat))
        else:
            self.app.notices.tell("That match was conceded before a card was dealt")  # type: ignore[arg-type, unused-ignore]
