"""A run in play. Its clock is real time, whatever the speed setting, and stops whenever another scene is on top."""

import random
from collections.abc import Callable, Sequence
from datetime import date

from pygame import FRect

from game.play.charms.count import Count
from game.play.rush import CharmedRun, daily_seed
from game.play.rush.events import MoveMade, RunEvent
from game.play.rush.pay import CountedMove
from game.play.rush.record import RushRecord
from game.play.rush.result import Deck, RunResult, finish, worth_keeping
from game.play.rush.scores import RushScores
from game.play.rush.tuning import TICKS_A_SECOND
from game.scenes.cabinets.cards import back_in_use
from game.scenes.cabinets.fittings import paint_backdrop
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Prompt, Screen
from game.scenes.rush import preview
from game.scenes.rush.boss import boss_is_near, boss_plate
from game.scenes.rush.cabinet import CLOTH
from game.scenes.rush.cards import RunCards
from game.scenes.rush.chase import Chase
from game.scenes.rush.effects import RunEffects
from game.scenes.rush.game_over import GameOver
from game.scenes.rush.gauges import Gauges, paint_fixed_parts
from game.scenes.rush.offer import CharmOffer
from game.scenes.rush.pause import RESTART, RunPause
from game.scenes.rush.rack import CharmRack
from game.scenes.rush.run_input import SLIP, RunInput
from game.scenes.rush.welcome import welcome
from game.text import Message, Text
from game.ui.actions import Action, FocusLost, Input, PointerDown, PointerMove, PointerUp, Press
from game.ui.canvas import Canvas
from game.ui.ornaments import focus_ring
from game.ui.widgets import Anchor, Button, Column, Painted, Row, Stack, Widget

HOLD = 3.0  # real seconds in which to find one's place after an offer; a move ends them
_GAME_OVER_DELAY = 1.2  # real seconds at the overflowed table, so that presses meant for it do not sign the top ten


class RunScene(Screen):
    music = "rush"
    numbered = guarded = True

    def __init__(self, app: GameApp, daily: bool = False, seed: int | None = None) -> None:
        """With a `seed`, every run of this scene has it, and none is ranked or counts as a daily run."""
        super().__init__(app, menu=False)
        self.deck = Deck.CHOSEN if seed is not None else Deck.DAILY if daily else Deck.FRESH
        self._seed, self.focus.slip = seed, SLIP
        self._abandoned: tuple[CharmedRun, date] | None = None
        self._deal()

    @property
    def playing(self) -> bool:
        return self.app.stack.top is self and not self.run.over

    @property
    def moving(self) -> bool:
        return self.run.started or any(
            part.moving for part in (self.cards, self.effects, self.gauges, self.rack, self.chase)
        )

    def restart(self) -> None:
        """Its key lies next to Trail's, so until the next move Undo brings the old run back."""
        self._come_to_top()
        if self.run.started:
            self._abandoned = None if self._result else (self.run, self.day)
        self._deal()

    def give_up(self) -> None:
        """Leave in the middle of a run. One that is worth keeping is signed first."""
        if worth_keeping(self.run.score, self.deck, self.scores):
            self._come_to_top()
            self._show_game_over()
        else:
            self.close()

    def handle(self, given: Input) -> None:
        match given:
            case Press(Action.RESTART | Action.UNDO):
                self.focus.handle(given)
            case PointerMove() | PointerDown() | PointerUp() if self.run.over:
                self.focus.handle(given)
            case _ if self.run.over or self.run.offered or self.input.handle(given):
                pass
            case FocusLost() | Press(Action.MENU | Action.BACK):
                self._open_pause()

    def update(self, seconds: float) -> None:
        run = self.run
        self._run_clock()
        self.cards.update(seconds, self.input.pointed, self.input.dragged, self.app.options.lively)
        self.gauges.update(seconds)
        self.effects.update(seconds)
        self.rack.update(self.app.elapsed)
        self.chase.update(seconds, self.app.elapsed)
        self.app.audio.set_danger(0 if run.over else run.danger)
        self._over_for += self.app.elapsed * run.over
        if self._over_for >= _GAME_OVER_DELAY:
            self._show_game_over()
        elif run.offered:
            self.open(CharmOffer(self.app, run, self._answered, self._open_pause))

    def pause(self) -> None:
        self.focus.release()
        self.app.audio.set_danger(0)

    def leave(self) -> None:
        if self.run.score:
            self._finish()
        self.app.audio.set_danger(0)

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def state(self) -> object:
        run, now = self.run, self.input
        pointing = now.pointed, now.things, now.dropping, bool(now.dragged)
        return self.playing, run.table, run.level, bool(run.asleep_for), boss_is_near(run), self.effects.note, pointing

    def build(self) -> Widget:
        pause = _button(Message("Pause"), self._open_pause, Action.MENU)
        flow = Row if self.app.inputs.fit.phone else Column
        ways = flow([pause, _button(RESTART, self.restart, Action.RESTART)], gap=8)
        corner = Anchor("bottomright", (1576, 114), ways, outward=True)
        fittings = Stack([self.rack.widget(), boss_plate(self.run) if boss_is_near(self.run) else None, corner])
        table, hand = Painted(self._paint_table), Painted(self._paint_hand)
        if self.run.over:
            return Stack([fittings, table, hand])
        cards = self.input.card_controls()
        if not self.playing:
            return Stack([*cards, fittings, Painted(self._paint_backs)])
        greeting = None if self.run.started else self._welcome()
        labels = preview.labels(self.app.canvas, self.input, self.cards.layout.places)
        sums = preview.sums(self.input, self.app.inputs, self.effects.note)
        return Stack([*cards, fittings, self.input.buttons(), greeting, table, *labels, hand, sums])

    def paint(self, canvas: Canvas) -> None:
        canvas.background("rush cabinet", _paint_cabinet)
        self.gauges.draw(canvas)
        self.chase.draw(canvas, self.gauges.score.shown)
        self.cards.draw_cloth(canvas, bool(self._held_for))
        self.effects.draw(canvas, self.app.stack.top is self)
        if self.playing:
            self.effects.preload(canvas)
            preview.draw_under(canvas, self.input, self.cards.layout.places)

    def _paint_table(self, canvas: Canvas, _: FRect) -> None:
        self.cards.draw_table(canvas)
        self.gauges.draw_timer(canvas, self._held_for)

    def _paint_hand(self, canvas: Canvas, _: FRect) -> None:
        if self.input.cursor:
            focus_ring(canvas, CLOTH.cell(self.cards.layout.places[self.input.cursor]).inflate(-10, -10))
        self.cards.draw_hand(canvas, self.input.pointed)

    def _paint_backs(self, canvas: Canvas, _: FRect) -> None:
        self.cards.draw_backs(canvas)
        self.gauges.draw_timer(canvas)

    def _deal(self) -> None:
        day, seed = date.today(), self._seed
        if seed is None:
            seed = daily_seed(day) if self.deck is Deck.DAILY else random.getrandbits(48)
        self._begin(CharmedRun(seed), day)
        self.app.audio.play("shuffle")

    def _begin(self, run: CharmedRun, day: date) -> None:
        app = self.app
        self.run, self.day = run, day
        self.scores = RushScores(app.saves)
        self.cards = RunCards(run, back_in_use(app))
        if self.deck is Deck.DAILY:
            best, title = self.scores.best(day), Message("DAILY BEST")
        else:
            best, title = max(self.scores.best(), RushRecord.of(app.saves).best), Message("BEST")
        self.gauges, self.rack, self.chase = Gauges(run), CharmRack(run), Chase(run, best, title, app.audio)
        self.effects = RunEffects(app, run)
        self.input = RunInput(app, self.focus, run, self.cards.layout, self._show)
        self._ticks_due = self._over_for = self._held_for = 0.0
        self._result: RunResult | None = None
        self.refresh()

    def _run_clock(self) -> None:
        self._held_for = max(0.0, self._held_for - self.app.elapsed)
        self._ticks_due += self.app.elapsed * TICKS_A_SECOND * (self.run.running and not self._held_for)
        while self._ticks_due >= 0.5:
            self._ticks_due -= 1
            if events := self.run.tick():
                self._show(events)

    def _show(self, events: list[RunEvent]) -> None:
        self._held_for = 0.0
        self.cards.follow(events)
        for event in events:
            self.effects.show(event)
            match event:
                case MoveMade(CountedMove(count=Count() as count)):
                    self.rack.show(count)
        if self.run.over:
            self._finish()

    def _answered(self, events: list[RunEvent]) -> None:
        self._show(events)
        self.input.clear()
        self._held_for = HOLD

    def _finish(self) -> RunResult:
        """Count the run, once."""
        self._result = self._result or finish(self.run, self.deck, self.day, self.scores, self.app.saves)
        return self._result

    def _show_game_over(self) -> None:
        self.open(GameOver(self.app, self.run, self.scores, self._finish(), self.restart, self.close))

    def _go_back(self) -> None:
        if self._abandoned:
            self._begin(*self._abandoned)
            self._abandoned = None
            self._open_pause()

    def _welcome(self) -> Widget:
        undo = _button(Message("Back to the last run"), self._go_back, Action.UNDO) if self._abandoned else None
        return welcome(self.deck, self.day, self.app.inputs, undo)

    def _open_pause(self) -> None:
        if not self.run.over:
            self.open(RunPause(self.app, self.run, self.restart, self.give_up))

    def _come_to_top(self) -> None:
        while self.app.stack.top is not self:
            self.app.stack.pop()


def _button(label: Text, action: Callable[[], object], shortcut: Action) -> Button:
    return Button(label, action, shortcut=shortcut, font_size=20, reachable=False, min_width=176, height=46)


def _paint_cabinet(canvas: Canvas) -> None:
    paint_backdrop(canvas, "rush-cabinet")
    paint_fixed_parts(canvas)
    CLOTH.paint_places(canvas)
