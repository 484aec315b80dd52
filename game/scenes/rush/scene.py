"""A run in play. Its clock is real time, whatever the speed setting, and stops whenever another scene is on top."""

import random
from datetime import date

from pygame import FRect

from game.play.rush import Entry, Run, daily_seed
from game.play.rush.events import Event
from game.play.rush.scores import Scores
from game.play.rush.tuning import TICKS_A_SECOND
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_for
from game.scenes.common.pause import Pause
from game.scenes.rush import preview
from game.scenes.rush.cabinet import BACK, GLASS, paint_backdrop
from game.scenes.rush.cheers import Cheers
from game.scenes.rush.controls import Controls
from game.scenes.rush.field import Field, paint_places
from game.scenes.rush.game_over import GameOver
from game.scenes.rush.gauges import Gauges, paint_fittings
from game.ui.actions import Action, Device, FocusLost, Input, PointerDown, PointerMove, Press
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.old_widgets import Button
from game.ui.ornaments import panel
from game.ui.scene import Scene
from game.ui.svg import Point
from game.ui.theme import LIGHT_BRASS

_LAST_LOOK = 1.2  # real seconds at the overflowed table, so that presses meant for it do not sign the top ten
_HOW = {
    Device.MOUSE: "Point at a card to see its moves. Click it to take, right-click to build, or use its buttons.",
    Device.KEYBOARD: "Point with the arrows or 1 to 4. To pick table cards yourself, go up and press Space.",
    Device.PAD: "Point with left and right. To pick table cards yourself, go up and press A.",
}


class RunScene(Scene):
    music = "rush"

    def __init__(self, app: GameApp, daily: bool = False, seed: int | None = None) -> None:
        self.app, self.daily = app, daily
        self._always = (
            Button(FRect(1400, 14, 176, 46), "Pause", self._open_pause, shortcut=Action.MENU, size=20),
            Button(FRect(1400, 68, 176, 46), "Restart", self.restart, shortcut=Action.RESTART, size=20),
        )
        self._undo = Button(
            FRect(GLASS.centerx - 170, GLASS.y + 122, 340, 46),
            "Back to the last run",
            self._go_back,
            shortcut=Action.UNDO,
            size=20,
        )
        self._hovered: Button | None = None
        self._abandoned: tuple[Run, date] | None = None
        self._deal(seed)

    @property
    def buttons(self) -> tuple[Button, ...]:
        return (*self._always, self._undo) if self._abandoned and not self.run.started else self._always

    @property
    def moving(self) -> bool:
        return self.run.started or self.field.moving or self.cheers.moving or self.gauges.moving

    def restart(self) -> None:
        """Its key lies next to Trail's, so until the next move Undo brings the old run back."""
        self._come_to_top()
        if self.run.started:
            self._abandoned = None if self._ending else (self.run, self.day)
        self._deal()

    def retire(self) -> None:
        """Leave in the middle of a run. One that has earned a place is signed first."""
        if self.scores.top_ten.place(self.run.score):
            self._come_to_top()
            self._sum_up(self._count())
        else:
            self._quit()

    def handle(self, given: Input) -> None:
        match given:
            case Press(Action.RESTART):
                self.restart()
            case PointerDown(at) if button := self._button_at(at):
                button.action()
            case _ if self.run.over:
                pass
            case Press(Action.UNDO) if self._undo in self.buttons:
                self._go_back()
            case PointerMove(at):
                self._hovered = self._button_at(at)
                self.controls.handle(given)
            case _ if self.controls.handle(given):
                pass
            case FocusLost() | Press(Action.MENU | Action.BACK):
                self._open_pause()

    def update(self, seconds: float) -> None:
        run = self.run
        self._owed += self.app.elapsed * TICKS_A_SECOND * run.started
        while self._owed >= 0.5:
            self._owed -= 1
            if events := run.tick():
                self._show(events)
        self.controls.update()
        self.field.update(seconds, self.controls.pointed, self.controls.dragged_to)
        self.gauges.update(seconds)
        self.cheers.update(seconds)
        self.app.audio.set_danger(0 if run.over else run.danger)
        self._over_for += self.app.elapsed * run.over
        if self._ending and self._over_for >= _LAST_LOOK:
            self._sum_up(self._ending)

    def pause(self) -> None:
        self.controls.let_go()
        self.app.audio.set_danger(0)

    def leave(self) -> None:
        if self.run.score:
            self._count()
        self.app.audio.set_danger(0)

    def draw(self, canvas: Canvas) -> None:
        field, controls, inputs = self.field, self.controls, self.app.inputs
        on_top = self.app.stack.top is self
        playing = on_top and not self.run.over
        canvas.background("rush cabinet", _paint_cabinet)
        self.gauges.draw(canvas)
        field.draw_glass(canvas)
        self.cheers.draw(canvas, on_top)
        if playing:
            if not self.run.started:
                self._draw_welcome(canvas)
            self.cheers.preload(canvas)
            preview.draw_under(canvas, controls, field.layout.places)
            for button in controls.buttons().values():
                button.draw(canvas, False, inputs)
        if on_top or self.run.over:
            budget = field.draw_table(canvas)
            if playing:
                preview.draw_labels(canvas, controls, field.layout.places, inputs)
            field.draw_hand(canvas, budget, controls.pointed)
        else:
            field.draw_backs(canvas)
        self.gauges.draw_timer(canvas)
        for button in self.buttons if on_top else self._always:
            button.draw(canvas, on_top and button is self._hovered, inputs)
        if playing:
            preview.draw_sums(canvas, controls, inputs, self.cheers.note)

    def _deal(self, seed: int | None = None) -> None:
        day = date.today()
        if seed is None:
            seed = daily_seed(day) if self.daily else random.getrandbits(48)
        self._begin(Run(seed), day)
        self.app.audio.play("shuffle")

    def _begin(self, run: Run, day: date) -> None:
        self.run, self.day = run, day
        self.scores = Scores(self.app.saves)
        self.field = Field(run, decor_for(self.app).back if self.app.tour.progress.back else BACK)
        self.gauges = Gauges(run, self.scores.best(day if self.daily else None), "DAILY BEST" if self.daily else "BEST")
        self.cheers = Cheers(self.app)
        self.controls = Controls(self.app, run, self.field.layout, self._show)
        self._owed = self._over_for = 0.0
        self._ending: tuple[Entry, int | None] | None = None

    def _show(self, events: list[Event]) -> None:
        run = self.run
        self.field.follow(events)
        for event in events:
            self.cheers.greet(event, run.started)
        if run.over:
            self.controls.let_go()
            self._count()

    def _count(self) -> tuple[Entry, int | None]:
        """Enter the run in the scores, once."""
        if not self._ending:
            run = self.run
            entry = Entry(self.scores.initials, run.score, run.level, run.seconds, self.day, self.daily)
            self._ending = entry, self.scores.enter(entry)
        return self._ending

    def _sum_up(self, ending: tuple[Entry, int | None]) -> None:
        self.app.stack.push(GameOver(self.app, self.run, self.scores, *ending, self.restart, self._quit))

    def _go_back(self) -> None:
        if self._abandoned:
            self._begin(*self._abandoned)
            self._abandoned = None
            self._open_pause()

    def _draw_welcome(self, canvas: Canvas) -> None:
        """Over the far row, which is empty until the first move."""
        box, inputs = FRect(GLASS.x + 150, GLASS.y + 24, GLASS.width - 300, 152), self.app.inputs
        panel(canvas, box, cut=18)
        heading = f"Daily run, {self.day.day} {self.day:%B}" if self.daily else "Ready when you are"
        canvas.text(heading, (box.centerx, box.y + 36), 36, LIGHT_BRASS, Font.DISPLAY, width=box.width - 60)
        words = "Restarted by mistake?" if self._abandoned else _HOW[inputs.device]
        place = (box.x + 30, box.y + 62, box.width - 60, 32 if self._abandoned else 80)
        canvas.paragraph(f"The clock starts with your first move. {words}", place, 19, align="centre", middle=True)

    def _button_at(self, at: Point) -> Button | None:
        return next((button for button in self.buttons if button.rect.collidepoint(at)), None)

    def _open_pause(self) -> None:
        if not self.run.over:
            self.app.stack.push(_Pause(self))

    def _come_to_top(self) -> None:
        while self.app.stack.top is not self:
            self.app.stack.pop()

    def _quit(self) -> None:
        self.app.stack.pop(self)


def _paint_cabinet(canvas: Canvas) -> None:
    paint_backdrop(canvas, "cabinet")
    paint_fittings(canvas)
    paint_places(canvas)


class _Pause(Pause):
    def __init__(self, scene: RunScene) -> None:
        super().__init__(scene.app, [("Restart", scene.restart)], [("Leave", scene.retire)])  # type: ignore[list-item, unused-ignore]
        self._restart = scene.restart

    def handle(self, given: Input) -> None:
        if given == Press(Action.RESTART):
            self._restart()
        else:
            super().handle(given)
