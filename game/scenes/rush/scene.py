"""A run in play. Its clock is real time, whatever the speed setting, and stops whenever another scene is on top."""

import random
from collections.abc import Callable, Sequence
from datetime import date

from pygame import FRect

from game.play.rush import Run, TopTenEntry, daily_seed
from game.play.rush.events import RunEvent
from game.play.rush.scores import RushScores
from game.play.rush.tuning import TICKS_A_SECOND
from game.scenes.common.app import GameApp
from game.scenes.common.dates import day_and_month
from game.scenes.common.decor import decor_for
from game.scenes.common.dialogues import Pause
from game.scenes.common.screen import Prompt, Screen
from game.scenes.rush import preview
from game.scenes.rush.cabinet import BACK, TABLE_AREA, cell, paint_backdrop
from game.scenes.rush.cards import RunCards, paint_places
from game.scenes.rush.effects import RunEffects
from game.scenes.rush.game_over import GameOver
from game.scenes.rush.gauges import Gauges, paint_fixed_parts
from game.scenes.rush.run_input import SLIP, RunInput
from game.text import Message, Text, joined
from game.ui.actions import Action, Device, FocusLost, Input, PointerDown, PointerMove, PointerUp, Press
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.ornaments import focus_ring
from game.ui.widgets import Anchor, Button, Column, Label, Painted, Panel, Paragraph, Stack, Widget

_GAME_OVER_DELAY = 1.2  # real seconds at the overflowed table, so that presses meant for it do not sign the top ten
_RESTART = Message("Restart")


class RunScene(Screen):
    music = "rush"
    numbered = True

    def __init__(self, app: GameApp, daily: bool = False, seed: int | None = None) -> None:
        super().__init__(app, menu=False)
        self.daily, self.focus.slip = daily, SLIP
        self._abandoned: tuple[Run, date] | None = None
        self._deal(seed)

    @property
    def playing(self) -> bool:
        return self.app.stack.top is self and not self.run.over

    @property
    def moving(self) -> bool:
        return self.run.started or self.cards.moving or self.effects.moving or self.gauges.moving

    def restart(self) -> None:
        """Its key lies next to Trail's, so until the next move Undo brings the old run back."""
        self._come_to_top()
        if self.run.started:
            self._abandoned = None if self._ending else (self.run, self.day)
        self._deal()

    def give_up(self) -> None:
        """Leave in the middle of a run. One that has earned a place is signed first."""
        if self.scores.top_ten.place(self.run.score):
            self._come_to_top()
            self._show_game_over(self._enter_score())
        else:
            self.close()

    def handle(self, given: Input) -> None:
        match given:
            case Press(Action.RESTART | Action.UNDO):
                self.focus.handle(given)
            case PointerMove() | PointerDown() | PointerUp() if self.run.over:
                self.focus.handle(given)
            case _ if self.run.over or self.input.handle(given):
                pass
            case FocusLost() | Press(Action.MENU | Action.BACK):
                self._open_pause()

    def update(self, seconds: float) -> None:
        run = self.run
        self._ticks_due += self.app.elapsed * TICKS_A_SECOND * run.started
        while self._ticks_due >= 0.5:
            self._ticks_due -= 1
            if events := run.tick():
                self._show(events)
        self.cards.update(seconds, self.input.pointed, self.input.dragged, self.app.options.lively)
        self.gauges.update(seconds)
        self.effects.update(seconds)
        self.app.audio.set_danger(0 if run.over else run.danger)
        self._over_for += self.app.elapsed * run.over
        if self._ending and self._over_for >= _GAME_OVER_DELAY:
            self._show_game_over(self._ending)

    def pause(self) -> None:
        self.focus.release()
        self.app.audio.set_danger(0)

    def leave(self) -> None:
        if self.run.score:
            self._enter_score()
        self.app.audio.set_danger(0)

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def state(self) -> object:
        run, now = self.run, self.input
        return self.playing, run.table, self.effects.note, now.pointed, now.things, now.dropping, bool(now.dragged)

    def build(self) -> Widget:
        pause = _button(Message("Pause"), self._open_pause, Action.MENU)
        corner = Anchor("topright", (1576, 14), Column([pause, _button(_RESTART, self.restart, Action.RESTART)], gap=8))
        table, hand = Painted(self._paint_table), Painted(self._paint_hand)
        if self.run.over:
            return Stack([table, hand, corner])
        cards = self.input.card_controls()
        if not self.playing:
            return Stack([*cards, Painted(self._paint_backs), corner])
        welcome = None if self.run.started else self._welcome()
        labels = preview.labels(self.app.canvas, self.input, self.cards.layout.places)
        sums = preview.sums(self.input, self.app.inputs, self.effects.note)
        return Stack([*cards, self.input.buttons(), welcome, table, *labels, hand, corner, sums])

    def paint(self, canvas: Canvas) -> None:
        canvas.background("rush cabinet", _paint_cabinet)
        self.gauges.draw(canvas)
        self.cards.draw_cloth(canvas)
        self.effects.draw(canvas, self.app.stack.top is self)
        if self.playing:
            self.effects.preload(canvas)
            preview.draw_under(canvas, self.input, self.cards.layout.places)

    def _paint_table(self, canvas: Canvas, _: FRect) -> None:
        self.cards.draw_table(canvas)
        self.gauges.draw_timer(canvas)

    def _paint_hand(self, canvas: Canvas, _: FRect) -> None:
        if self.input.cursor:
            focus_ring(canvas, cell(self.cards.layout.places[self.input.cursor]).inflate(-10, -10))
        self.cards.draw_hand(canvas, self.input.pointed)

    def _paint_backs(self, canvas: Canvas, _: FRect) -> None:
        self.cards.draw_backs(canvas)
        self.gauges.draw_timer(canvas)

    def _deal(self, seed: int | None = None) -> None:
        day = date.today()
        if seed is None:
            seed = daily_seed(day) if self.daily else random.getrandbits(48)
        self._begin(Run(seed), day)
        self.app.audio.play("shuffle")

    def _begin(self, run: Run, day: date) -> None:
        self.run, self.day = run, day
        self.scores = RushScores(self.app.saves)
        self.cards = RunCards(run, decor_for(self.app).back if self.app.tour.progress.back else BACK)
        title = Message("DAILY BEST") if self.daily else Message("BEST")
        self.gauges = Gauges(run, self.scores.best(day if self.daily else None), title)
        self.effects = RunEffects(self.app)
        self.input = RunInput(self.app, self.focus, run, self.cards.layout, self._show)
        self._ticks_due = self._over_for = 0.0
        self._ending: tuple[TopTenEntry, int | None] | None = None
        self.refresh()

    def _show(self, events: list[RunEvent]) -> None:
        run = self.run
        self.cards.follow(events)
        for event in events:
            self.effects.show(event, run.started)
        if run.over:
            self._enter_score()

    def _enter_score(self) -> tuple[TopTenEntry, int | None]:
        """Enter the run in the scores, once."""
        if not self._ending:
            run = self.run
            entry = TopTenEntry(self.scores.initials, run.score, run.level, run.seconds, self.day, self.daily)
            self._ending = entry, self.scores.enter(entry)
        return self._ending

    def _show_game_over(self, ending: tuple[TopTenEntry, int | None]) -> None:
        self.open(GameOver(self.app, self.run, self.scores, *ending, self.restart, self.close))

    def _go_back(self) -> None:
        if self._abandoned:
            self._begin(*self._abandoned)
            self._abandoned = None
            self._open_pause()

    def _welcome(self) -> Widget:
        """Over the far row, which is empty until the first move."""
        day = Message("Daily run, {date}", date=day_and_month(self.day))
        heading = Label.heading(day if self.daily else Message("Ready when you are"), 36, height=52)
        advice = Message("Restarted by mistake?") if self._abandoned else _how(self.app.inputs)
        words = joined(" ", [Message("The clock starts with your first move."), advice])
        undo = Stack([_button(Message("Back to the last run"), self._go_back, Action.UNDO)], min_width=340)
        items = [heading, Paragraph(words, 19, align="centre", grow=1), undo if self._abandoned else None]
        panel = Panel(items, pad=(30, 10, 30, 8), cut=18, align="centre", width=670, min_height=152, max_height=176)
        return Anchor("midtop", (TABLE_AREA.centerx, TABLE_AREA.y + 24), panel)

    def _open_pause(self) -> None:
        if not self.run.over:
            self.open(_RunPause(self))

    def _come_to_top(self) -> None:
        while self.app.stack.top is not self:
            self.app.stack.pop()


def _how(inputs: Inputs) -> Text:
    if inputs.device is Device.MOUSE:
        return Message("Point at a card to see its moves. Click it to take, right-click to build, or use its buttons.")
    key = inputs.label(Action.PICK)
    if inputs.device is Device.PAD:
        return Message("Point with left and right. To pick table cards yourself, go up and press {key}.", key=key)
    return Message("Point with the arrows or 1 to 4. To pick table cards yourself, go up and press {key}.", key=key)


def _button(label: Text, action: Callable[[], object], shortcut: Action) -> Button:
    return Button(label, action, shortcut=shortcut, font_size=20, reachable=False, min_width=176, height=46)


def _paint_cabinet(canvas: Canvas) -> None:
    paint_backdrop(canvas, "cabinet")
    paint_fixed_parts(canvas)
    paint_places(canvas)


class _RunPause(Pause):
    def __init__(self, scene: RunScene) -> None:
        super().__init__(scene.app, [(_RESTART, scene.restart)], [(Message("Leave"), scene.give_up)])
        self._restart = scene.restart

    def handle(self, given: Input) -> None:
        if given == Press(Action.RESTART):
            self._restart()
        else:
            super().handle(given)
