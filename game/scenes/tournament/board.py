"""The board that a tournament comes back to between matches: its chart, and who plays next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.play.display_names import seat_name
from game.play.tournament.fixtures import Fixture
from game.play.tournament.ledger import Ledger
from game.play.tournament.plan import SCRAMBLE, Format
from game.play.tournament.unwatched import UnwatchedMatches
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.illustrations import draw_pips
from game.scenes.common.routes import To, ToRulesCard, ToScrambleMatch
from game.scenes.common.screen import Page, corner_button
from game.scenes.common.tournaments import format_name, open_ledger
from game.scenes.table.scene import TableScene
from game.scenes.tournament.billboard import champion_bill, fixture_bill
from game.scenes.tournament.bracket import BracketChart
from game.scenes.tournament.ceremony import DrawCeremony
from game.scenes.tournament.chart import Chart
from game.scenes.tournament.league import LeagueChart
from game.scenes.tournament.mode import TournamentMode
from game.scenes.tournament.podium import Podium
from game.scenes.tournament.setup import TournamentSetup
from game.text import Message, Text, in_context
from game.ui.canvas import Canvas
from game.ui.motion import ease_in_out
from game.ui.scene import Scene
from game.ui.widgets import Button, Painted, Panel, Row, Widget

_GLIDE = 0.7  # seconds for a result to move the chart
_AFTER_A_MATCH = 0.5  # and before it does, while the table is still going
_PIPS = 12
_MAIN = "main"  # the key of the one button that leads on


def tournament_scene(app: GameApp) -> Scene:
    ledger = open_ledger(app)
    if ledger.tournament:
        return TournamentBoard(app, ledger)
    return TournamentSetup(app, ledger, partial(_show_the_draw, app, ledger))


class TournamentBoard(Page):
    guarded = True
    music = "palace"

    def __init__(self, app: GameApp, ledger: Ledger, with_draw: bool = False) -> None:
        super().__init__(app)
        self.ledger, self.unwatched = ledger, UnwatchedMatches(ledger, app.thinker)
        if not ledger.tournament:
            raise ValueError("No tournament is under way")
        self.tournament = self._before = ledger.tournament  # as they are shown
        self.heading = format_name(self.tournament.plan.format)
        self.ceremony = DrawCeremony(self.tournament, app.audio) if with_draw else None
        self._since_result = _GLIDE
        self._chart_area = Widget()

    @property
    def moving(self) -> bool:
        return bool(self.ceremony or self.unwatched.fixture) or self._since_result < _GLIDE

    def state(self) -> object:
        return self.tournament, self.ceremony, self.ledger.match_begun, self.ledger.bouts

    def update(self, seconds: float) -> None:
        self._since_result += seconds
        if self.ceremony:
            self.ceremony.update(seconds)
            if self.ceremony.over:
                self._end_the_draw()
            return
        self.unwatched.update()
        if self._since_result >= _GLIDE or not self.app.options.lively:
            self._catch_up(0)

    def resume(self) -> None:
        self._catch_up(_AFTER_A_MATCH)
        self.focus.move_to(_MAIN)

    def leave(self) -> None:
        self.unwatched.stop()

    def corner(self) -> Widget:
        setup = partial(TournamentSetup, self.app, self.ledger, lambda _: self._start_afresh())
        return corner_button(Message("New tournament"), lambda: self.open(setup()))

    def content(self) -> Widget:
        self._chart_area = Painted(lambda canvas, rect: self._chart(canvas).draw(canvas), grow=1)
        chart = Panel([self._chart_area], pad=(28, 22, 28, 26), cut=16, grow=1)
        heading, items = self._beside()
        return Row([chart, Panel(items, heading=heading, gap=6, pad=(24, 16, 24, 24), cut=16, width=420)], gap=18)

    def _beside(self) -> tuple[Text, list[Widget]]:
        now, main = self.tournament, partial(Button, key=_MAIN, primary=True, first=True, font_size=28, height=72)
        if ceremony := self.ceremony:
            show = Painted(lambda canvas, rect: ceremony.draw(canvas, rect, self._chart(canvas)), grow=1)
            return Message("The draw"), [show, Button(Message("Skip"), self._end_the_draw, key=_MAIN, first=True)]
        if now.over:
            return in_context("of a tournament", "The champion"), [
                *champion_bill(now),
                main(Message("To the podium"), self._open_podium),
            ]
        if not (fixture := now.up_next):
            waiting = main(Message("The computers are playing…"), lambda: None, enabled=False, font_size=22)
            pips = Painted(self._draw_progress, height=40)
            return Message("Now playing"), [*fixture_bill(now, now.due[0], self.app.options), pips, waiting]
        label = Message("Continue the match") if self.ledger.match_begun else Message("Play the match")
        buttons = *self._asides(fixture), main(label, partial(self._play, fixture))
        return Message("Up next"), [*fixture_bill(now, fixture, self.app.options, self.ledger.bouts), *buttons]

    def _asides(self, fixture: Fixture) -> Iterator[Widget]:
        """A match at the table is conceded from its own menu."""
        button = partial(Button, font_size=20, height=48)
        if self.tournament.game_of(fixture) == SCRAMBLE:
            rules = button(Message("How to play"), partial(self.app.go, To.SCRAMBLE_RULES), grow=1)
            yield Row([rules, button(Message("Concede"), partial(self._ask_to_concede, fixture), grow=1)], gap=8)
        else:
            setup = self.tournament.record_for(fixture).setup
            yield button(Message("How to play"), partial(self.app.go, ToRulesCard(setup.rules, setup.round_limit)))
        yield Widget(height=2)

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        draw_pips(canvas, rect.center, round(self.unwatched.share * _PIPS), _PIPS, rect.width)

    def _chart(self, canvas: Canvas) -> Chart:
        now, kind = self.tournament, BracketChart if self.tournament.plan.format is Format.KNOCKOUT else LeagueChart
        share = ease_in_out(self._since_result / _GLIDE) if canvas.options.lively else 1
        return kind(
            FRect(self._chart_area.rect), now, self._before, share, self.ceremony.drawn if self.ceremony else now.draw
        )

    def _catch_up(self, delay: float) -> None:
        """With whatever results have come in."""
        latest = self.ledger.tournament
        if latest and latest is not self.tournament:
            self._before, self.tournament, self._since_result = self.tournament, latest, -delay
            self.app.audio.play("clinch" if latest.over else "drop")

    def _end_the_draw(self) -> None:
        self.ceremony = None

    def _play(self, fixture: Fixture) -> None:
        now, ledger = self.tournament, self.ledger
        if now.game_of(fixture) == SCRAMBLE:
            match = ToScrambleMatch(
                now.seats(fixture),
                now.seed_for(fixture, "decks"),
                bouts=ledger.bouts,
                keep=partial(ledger.keep_bouts, fixture),
                bout=ledger.bout,
                keep_bout=partial(ledger.keep_bout, fixture),
                handicaps=ledger.handicaps(fixture),
                keep_handicaps=partial(ledger.keep_handicaps, fixture),
            )
            self.app.go(match)
        else:
            self.open(TableScene(TournamentMode(self.app, ledger, now, fixture, self.unwatched)))

    def _ask_to_concede(self, fixture: Fixture) -> None:
        def concede(seat: int) -> None:
            self.ledger.keep_bouts(fixture, self.ledger.bouts, seat)
            self._catch_up(0)

        people = {number: seat for number, seat in enumerate(self.tournament.seats(fixture)) if seat.is_person}
        several = len(people) > 1
        answers = [
            (seat_name(seat) if several else Message("Concede"), partial(concede, number))
            for number, seat in people.items()
        ]
        heading = Message("Who concedes?") if several else Message("Concede the match?")
        words = Message("It counts as a loss in the tournament.")
        self.open(Question(self.app, heading, words, [(Message("Play on"), None), *answers]))

    def _open_podium(self) -> None:
        self.open(Podium(self.app, self.ledger, self.tournament, self._start_afresh, self.close))

    def _start_afresh(self) -> None:
        _show_the_draw(self.app, self.ledger, self)


def _show_the_draw(app: GameApp, ledger: Ledger, instead_of: Scene) -> None:
    app.stack.replace(instead_of, TournamentBoard(app, ledger, with_draw=True))
