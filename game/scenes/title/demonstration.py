"""A round that two of the house's players play when the title is left alone."""

from collections.abc import Iterable, Sequence

from game.engine import Rules
from game.play import seating, words
from game.play.director import Deal, MatchDirector
from game.play.record import Record, Setup
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_for, sitters_of
from game.scenes.common.screen import Prompt
from game.scenes.table.scene import Mode
from game.text import Message
from game.ui.actions import AnyKey, Input, PointerDown, Press
from game.ui.widgets import Area, Divider, Label, Panel, Paragraph, Widget

_A_MOVE = 1.2  # real seconds at least, so that there is something to watch at any speed

_BY_FINGER, _BY_ANYTHING = Message("Tap to play."), Message("Click, or press any key or button, to play.")


class Demonstration(Mode):
    def __init__(self, app: GameApp) -> None:
        setup = Setup(Rules.of("classic"), (seating.computer(3), seating.computer(4)), round_limit=1, open_hands=True)
        director = MatchDirector(Record.new(setup), app.thinker, lambda record, match: None)
        director.commands.append(Deal())
        super().__init__(app, director, decor_for(app), sitters_of(app, setup), viewer=0)
        self.heading = words.length(setup.rules, setup.round_limit)
        self._next_move = 0.0

    def direct(self) -> None:
        if not self.table.animator.busy and self.app.clock >= self._next_move:
            self.director.update()
        if self.director.events:
            self._next_move = self.app.clock + _A_MOVE

    def handle(self, given: Input) -> bool:
        if isinstance(given, PointerDown | Press | AnyKey):
            self.table.close()
        return True

    def round_over(self) -> None:
        self.table.close()

    def prompts(self, usual: Sequence[Prompt]) -> Sequence[Prompt]:
        return ()

    @property
    def fills_corner(self) -> bool:
        return True

    def widgets(self) -> Iterable[Widget]:
        items = (
            Label.heading(Message("Demonstration"), 33, height=46),
            Divider(width=200),
            Paragraph(_BY_FINGER if self.app.inputs.by_finger else _BY_ANYTHING, 20, align="centre", grow=1),
        )
        yield Area(self.layout.corner, Panel(items, pad=(16, 14)))
