"""A round that two of the house's players play when the title is left alone."""

from game.engine import Rules
from game.engine.events import Event, RoundScored
from game.play import seating
from game.play.director import Deal, Director
from game.play.record import Record, Setup
from game.play.shown_round import ShownRound
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, sitters_of
from game.scenes.table.animator import EventAnimator
from game.scenes.table.layout import BUTTONS
from game.scenes.table.tabletop import Tabletop
from game.ui.actions import AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.ornaments import divider, panel
from game.ui.scene import Scene
from game.ui.theme import LIGHT_BRASS

_SIGN = BUTTONS[0].union(BUTTONS[-1])
_A_MOVE = 1.2  # real seconds at least, so that there is something to watch at any speed


class Demonstration(Scene):
    def __init__(self, app: GameApp) -> None:
        self.app = app
        setup = Setup(Rules.of("classic"), (seating.computer(3), seating.computer(4)), round_limit=1, open_hands=True)
        self.director = Director(Record.new(setup), app.thinker, lambda record, match: None)
        self.director.commands.append(Deal())
        self.tabletop = Tabletop(app, ShownRound.of(self.director.match, ()), sitters_of(setup), Decor(), viewer=0)
        self.tabletop.heading = "One round"
        self._animator = EventAnimator(self.tabletop, (), self._shown)
        self._next_move = 0.0

    @property
    def moving(self) -> bool:
        return self._animator.busy or self.tabletop.moving

    def handle(self, given: Input) -> None:
        if isinstance(given, PointerDown | Press | AnyKey):
            self.app.stack.pop(self)

    def leave(self) -> None:
        self.director.stop_thinking()

    def update(self, seconds: float) -> None:
        if not self._animator.busy and self.app.clock >= self._next_move:
            self.director.update()
        while self.director.events:
            self._next_move = self.app.clock + _A_MOVE
            if isinstance(event := self.director.events.popleft(), Event):
                self._animator.add(event)
        self._animator.update(seconds)
        self.tabletop.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.tabletop.draw(canvas)
        panel(canvas, _SIGN)
        canvas.text("Demonstration", (_SIGN.centerx, _SIGN.y + 76), 35, LIGHT_BRASS, Font.DISPLAY, width=236)
        divider(canvas, (_SIGN.centerx, _SIGN.y + 118), 200)
        words = "Click, or press any key or button, to play."
        canvas.paragraph(words, (_SIGN.x + 26, _SIGN.y + 140, _SIGN.width - 52, 90), 22, align="centre", middle=True)
        self.tabletop.draw_over(canvas)

    def _shown(self, event: Event) -> None:
        if isinstance(event, RoundScored):
            self.app.stack.pop(self)
