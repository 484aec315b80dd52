"""The wait while an import replaces the saves. It is the only scene, and gives way to the title."""

from game.play.moving.save_set import SaveSet
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.routes import To
from game.scenes.common.screen import Page, Prompt
from game.scenes.moving.pictures import paint_arrival
from game.storage.archive import ArchiveError
from game.storage.folder import cause_of
from game.text import Message, Text, joined
from game.ui.theme import HEIGHT, WIDTH
from game.ui.widgets import Anchor, Label, Painted, Panel, Widget


class Unpacking(Page):
    def __init__(self, app: GameApp, incoming: SaveSet) -> None:
        super().__init__(app)
        self._incoming = incoming

    @property
    def moving(self) -> bool:
        return True

    def enter(self) -> None:
        self._job = self.app.host.start(self.app.saves.begin_import(self._incoming))

    def leave(self) -> None:
        """If the window is closed, the next start finishes the work."""
        self._job.cancel()
        self._job.wait()

    def update(self, seconds: float) -> None:
        if not self._job.done():
            return
        try:
            self._job.result()
        except (ArchiveError, OSError) as error:
            cause = error.cause if isinstance(error, ArchiveError) else cause_of(error)
            self._end(False, Message("Nothing was imported"), joined(" ", [cause, Message("Your own saves are kept.")]))
        else:
            self._end(
                True, Message("Welcome home"), Message("Everything is unpacked, and the old saves are backed up.")
            )

    def back(self) -> None:
        """There is no stopping halfway."""

    def prompts(self) -> list[Prompt]:
        return []

    def build(self) -> Widget:
        items = [Painted(paint_arrival, width=704, height=360), Label.heading(Message("Unpacking…"), 46, height=100)]
        return Anchor("center", (WIDTH / 2, HEIGHT / 2), Panel(items, finish="plain", pad=(8, 8, 8, 0)))

    def _end(self, succeeded: bool, heading: Text, words: Text) -> None:
        self.app.end_import(succeeded)
        self.app.go(To.TITLE, instead_of=self)
        self.open(Question(self.app, heading, words, [(Message("Carry on"), None)]))
