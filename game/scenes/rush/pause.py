"""A run's pause menu, beside which its charms and its next boss can be read."""

from collections.abc import Callable

from game.play.charms.charm import Charm
from game.play.rush import CharmedRun
from game.scenes.common.app import GameApp
from game.scenes.common.charms import CharmTile, growth_tag
from game.scenes.common.dialogues import Pause
from game.scenes.rush.boss import boss_notice
from game.text import Message
from game.ui.actions import Action, Input, Press
from game.ui.theme import CREAM, HEIGHT, MUTED, WIDTH
from game.ui.widgets import Anchor, Column, Divider, Label, Panel, Paragraph, Row, Widget

RESTART = Message("Restart")


class RunPause(Pause):
    def __init__(self, app: GameApp, run: CharmedRun, restart: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(app, [(RESTART, restart)], [(Message("Leave"), leave)])
        self._run, self._restart = run, restart

    def handle(self, given: Input) -> None:
        if given == Press(Action.RESTART):
            self._restart()
        else:
            super().handle(given)

    def build(self) -> Widget:
        super().build()
        return Anchor("center", (WIDTH / 2, HEIGHT / 2 - 12), Row([self.panel, self._kit()], gap=56, align="centre"))

    def _kit(self) -> Widget:
        run = self._run
        held = [_line(charm, run.kit.grown.get(charm.id, 0)) for charm in run.kit.charms]
        words = Message("The next charm is offered at level {level}.", level=run.offer_level)
        items = [*held, Paragraph(words, 19, MUTED, align="centre"), Divider(), boss_notice(run)]
        return Panel(items, heading=Message("Charms"), gap=12, pad=(32, 22, 32, 28), cut=22, width=700)


def _line(charm: Charm, grown: int) -> Widget:
    name = Row([Label.heading(charm.name, 24, align="left"), growth_tag(charm, grown)], gap=14, align="centre")
    words = Column([name, Paragraph(charm.says, 18, CREAM, max_height=54)], justify="centre", grow=1)
    return Row([CharmTile(charm, 80), words], gap=18)
