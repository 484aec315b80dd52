"""The current profile's finished matches, each of which opens its review."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine import Match, Rules, parse_cards
from game.play.record import Record
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.routes import ToReview
from game.scenes.common.screen import Page
from game.scenes.common.start import occasion_name, versus
from game.text import Message, Text, counted, in_context, joined
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.paging import Paging
from game.ui.theme import CREAM, GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Button, Column, Label, Painted, PanelButton, Paragraph, Portrait, Row, Tag, Widget, grid
from game.venues.pictures.picture import Art

_A_PAGE = 10


@dataclass(frozen=True)
class _FinishedMatch:
    record: Record
    match: Match
    seat: int  # the profile's, or else the first person's
    rival: Art  # a portrait

    @property
    def side(self) -> int:
        return self.record.setup.rules.side_of(self.seat)

    @property
    def title(self) -> Text:
        return versus(self.record.setup, self.side)

    def face(self, focused: bool) -> Widget:
        record, match, side = self.record, self.match, self.side
        won, rounds = record.winner(match) == side, counted("{n} round", "{n} rounds", len(record.rounds))
        about = joined(" · ", [record.setup.rules.game.title, occasion_name(record.setup.occasion), rounds])
        names = Paragraph(self.title, 28, GOLD if focused else CREAM, Font.DISPLAY, height=48)
        words = Column([names, Label(about, 18, MUTED, Font.BODY, "left", height=24)], pad=(0, 4), grow=1)
        scores = Label(joined("–", match.scores[side:] + match.scores[:side]), 36, LIGHT_BRASS, Font.BOLD, height=56)
        lost = in_context("one match", "Lost") if record.conceded is None else Message("Conceded")
        lost = Message("Out of time") if record.out_of_time else lost
        colours = (INK, GOLD, None) if won else (MUTED, NIGHT, SLATE)
        outcome = Tag((in_context("one match", "Won") if won else lost).upper(), 14, *colours)
        rival = Portrait(self.rival, 44, "glum" if won else "pleased")
        return Row([rival, words, Column([scores, outcome], width=164)], gap=18, pad=(18, 12, 16, 12), height=112)


class RecentMatches(Page):
    heading = Message("Recent matches")

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._matches: list[_FinishedMatch] = []
        self._reading = self._read()
        self._filling = True
        self._page = 0
        while self._filling and not self._matches:  # the focus starts on the latest
            self.update(0)

    @property
    def moving(self) -> bool:
        return self._filling

    def paging(self) -> Paging:
        return Paging(self._page, self._last_page, lambda page: self._turn(page - self._page))

    def update(self, seconds: float) -> None:
        self._filling = next(self._reading, False)

    def state(self) -> object:
        return len(self._matches)

    def content(self) -> Widget:
        if not self._matches:
            advice = Message("Finish a match, and you can go over it here move by move, with Master at your shoulder.")
            title = Label.heading(Message("No matches yet"), 40, height=80)
            parts = [Painted(_paint_cards, height=340), title, Paragraph(advice, 23, align="centre", max_width=700)]
            return Column(parts, pad=(0, 74), align="centre")
        newer = Button(Message("Newer"), partial(self._turn, -1), enabled=self._page > 0, min_width=224)
        older = Button(Message("Older"), partial(self._turn, 1), enabled=self._page < self._last_page, min_width=224)
        turners = Row([newer, older], gap=32, justify="centre", height=54) if self._last_page else None
        buttons = map(self._button, self._matches[self._page * _A_PAGE :][:_A_PAGE])
        return Column([grid(buttons, 2, (24, 16)), turners], pad=(28, 8, 28, 4), justify="spread")

    @property
    def _last_page(self) -> int:
        return max(0, len(self._matches) - 1) // _A_PAGE

    def _button(self, finished: _FinishedMatch) -> Widget:
        review = partial(self._review, finished.record, finished.seat)
        return PanelButton(finished.title, review, build=finished.face, key=finished.record.id)

    def _read(self) -> Iterator[bool]:
        """A match is played through to check it and again for its score, and either is work enough for a frame."""
        for record in self.app.saves.each_recent():
            yield True
            setup = record.setup
            own = (seat for seat in setup.people if setup.seats[seat].profile == self.app.saves.profile.id)
            seat = next(own, (setup.people or (0,))[0])
            rival = portrait_of(setup.seats[(seat + 1) % len(setup.seats)].face, self.app)
            self._matches.append(_FinishedMatch(record, record.replay(), seat, rival))
            yield True

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._last_page, self._page + by))

    def _review(self, record: Record, seat: int) -> None:
        if record.rounds:
            self.app.go(ToReview(record, seat=seat))
        else:
            self.app.notices.tell(Message("That match was conceded before a card was dealt"))


def _paint_cards(canvas: Canvas, box: FRect) -> None:
    for place, card in enumerate(parse_cards("2S AH TD"), -1):
        at = box.centerx + 120 * place, box.centery + 18 * abs(place)
        draw_card(canvas, face_of(Rules.of("classic"), card), at, 170, 12 * place)
