"""The offer of a charm, with the clock stopped; and when every slot is full, the choice of one to give up."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.charms.charm import Charm
from game.play.rush import CharmedRun
from game.play.rush.events import RunEvent
from game.scenes.common.app import GameApp
from game.scenes.common.charms import CharmTile, charm_card
from game.scenes.common.screen import BACK, Prompt, Sheet
from game.scenes.rush.boss import boss_notice
from game.scenes.rush.rack import slots
from game.text import Message
from game.ui.actions import Action, Input, PointerDown, Press
from game.ui.theme import CREAM, GOLD, MUTED, Font
from game.ui.widgets import Button, Column, Divider, Label, PanelButton, Paragraph, Row, Widget

# Real seconds. The offer comes in the middle of quick play, so it is deaf at first, and until the presses have stopped.
DEAF, QUIET = 1.0, 0.5


class CharmOffer(Sheet):
    width = 1240

    def __init__(
        self, app: GameApp, run: CharmedRun, answered: Callable[[list[RunEvent]], None], pause: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._run, self._answered, self._pause = run, answered, pause
        self._wanted: Charm | None = None  # while a slot is being found for it
        self._deaf_for = DEAF
        app.audio.play("whistle")

    @property
    def listening(self) -> bool:
        return self._deaf_for <= 0

    def state(self) -> object:
        return self.listening

    def update(self, seconds: float) -> None:
        self._deaf_for -= self.app.elapsed

    def handle(self, given: Input) -> None:
        match given:
            case Press(Action.MENU):
                self._pause()
            case Press() | PointerDown() if not self.listening and given != Press(Action.BACK):
                self._deaf_for = max(self._deaf_for, QUIET)
            case _:
                super().handle(given)

    def back(self) -> None:
        """It never skips the offer."""
        if wanted := self._wanted:
            self._wanted = None
            self.focus.move_to(wanted.name)
        else:
            self._pause()

    def prompts(self) -> Sequence[Prompt]:
        *others, _ = super().prompts()
        return (*others, (Action.BACK, BACK if self._wanted else Message("Pause"))) if self.listening else ()

    def build(self) -> Widget:
        self.heading = Message("Give one up") if self._wanted else Message("Choose a charm")
        return super().build()

    def content(self) -> Widget:
        return Column(self._giving_up(self._wanted) if self._wanted else self._choosing(), gap=16)

    def _choosing(self) -> list[Widget]:
        run = self._run
        if not self.listening:
            words = Message("Hands off! The clock has stopped.")
        elif run.full:
            words = Message("Every slot is full, so a new charm takes the place of an old one.")
        else:
            words = Message("A take pays chips × mult × combo. The charm is yours for the rest of the run.")
        held = Row((CharmTile(charm, 64) for charm in slots(run.kit.charms)), gap=8)
        skip = Button(Message("Take none"), self._skip, font_size=22, width=200, height=60)
        return [
            Label(words, 22, MUTED if self.listening else GOLD, Font.BODY),
            Row((_card(charm, None, 150, partial(self._want, charm)) for charm in run.offered), gap=22, height=396),
            Divider(),
            Row([held, boss_notice(run, 1), skip], gap=30, align="centre", height=104),
        ]

    def _giving_up(self, wanted: Charm) -> list[Widget]:
        kit = self._run.kit
        cards = (_card(each, kit.grown.get(each.id, 0), 104, partial(self._take, wanted, each)) for each in kit.charms)
        name = Label.heading(Message("To make room for {charm}", charm=wanted.name), 26, align="left")
        words = Column([name, Paragraph(wanted.says, 19, CREAM)], justify="centre", grow=1)
        back = self.back_button(font_size=22, width=200, height=60, first=True)
        return [
            Row(cards, gap=12, height=440),
            Divider(),
            Row([CharmTile(wanted, 96), words, back], gap=22, align="centre", height=104),
        ]

    def _want(self, charm: Charm) -> None:
        if self._run.full:
            self._wanted, self._deaf_for = charm, QUIET
            self.focus.move_to(BACK)
        else:
            self._take(charm)

    def _take(self, charm: Charm, instead_of: Charm | None = None) -> None:
        self.app.audio.play("buy")
        self._go_on(self._run.choose(charm, instead_of))

    def _skip(self) -> None:
        self._go_on(self._run.skip())

    def _go_on(self, events: list[RunEvent]) -> None:
        self.close()
        self._answered(events)


def _card(charm: Charm, grown: int | None, across: float, action: Callable[[], None]) -> Widget:
    def face(_: bool) -> Widget:
        return Column([charm_card(charm, grown, across)], pad=(14, 22, 14, 14))

    return PanelButton(charm.name, action, build=face, grow=1)
