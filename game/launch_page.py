"""Running the game in a web page. The page's scripts make a `PageGame`, and call it whenever something happens."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pygame

from game.host.browser.host import BrowserHost
from game.host.browser.page import WebPage
from game.host.store import FileStore
from game.launch import greet, leave_scenes
from game.paths import ASSETS
from game.play.display_names import TITLE
from game.play.report import write_report
from game.play.save_store import SaveStore
from game.scenes.common.app import GameApp
from game.scenes.common.routes import To
from game.scenes.router import scene_for
from game.text import Message, joined
from game.ui.audio import Audio, Outlet
from game.ui.page_window import PageWindow

# A page mixes sound between frames, so it needs enough in hand to outlast a slow one. No device ever comes later.
_OUTLET = Outlet(buffer=2048, any_device=lambda: False)

_EXPORT = Message("To keep a copy, export your saves in Settings.")
# No browser admits to a private window. But every one starts with empty storage, so this reaches them all.
_NEW_STORE = Message("Games are saved in this browser. A private window forgets them when it closes.")
_NO_STORE = Message("This browser allows no saving, so your games last only while this tab is open.")


class PageGame:
    def __init__(self, page: WebPage, host: BrowserHost | None = None) -> None:
        self._page = page
        self._host = host = host or BrowserHost(page)
        self._store = host.open_store(Path("/saves"))
        self._over = False
        self._told: tuple[bool, bool] | None = None
        new = not self._store.names("")
        saves = SaveStore(self._store)
        if saves.settings.full_screen:  # only a press can bring it back
            saves.change_settings(replace(saves.settings, full_screen=False))
        self.app = app = GameApp(
            host,
            PageWindow(TITLE, page),
            Audio(ASSETS, host, _OUTLET),
            saves,
            scene_for,
            system_languages=page.languages.split(","),
        )
        app.go(To.TITLE)
        greet(app)
        if new:
            app.notices.tell(joined(" ", [_NEW_STORE if page.storage else _NO_STORE, _EXPORT]))
        host.run(app.frame)

    def settle_in(self) -> None:
        """Before the page shows the game: make the first picture whole, and read what would later stall a screen."""
        with self._reporting_faults():
            tour = self.app.tour
            for stop in tour.library.stops:
                if tour.is_open(stop.id):
                    tour.library.venue(stop.id)
            self.app.step(0, [])
        self._host.put_frames_first()

    def tick(self) -> bool:
        """False once the game has ended."""
        with self._reporting_faults():
            if not self._over and not self._host.tick():
                self.close()
            self._tell_page()
        return not self._over

    def set_hidden(self, hidden: bool) -> None:
        with self._reporting_faults():
            self._host.set_hidden(hidden)

    def full_screen_is(self, full: bool) -> None:
        """The browser has the last word: it leaves full screen at Esc, and may refuse to enter it."""
        if not self._over and self.app.settings.full_screen != full:
            self.app.change_settings(full_screen=full)

    def canvas_wiped(self) -> None:
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))

    def compose(self, text: str) -> None:
        """What an input method has made so far."""
        pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))

    def insert(self, text: str) -> None:
        """What came by no single key."""
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))

    def close(self) -> None:
        """As the tab goes."""
        if not self._over:
            self._over = True
            leave_scenes(self.app)
            self.app.saves.close()
            self._host.close()

    @property
    def _unsaved(self) -> bool:
        return self._store.behind or not self._page.storage

    def _tell_page(self) -> None:
        """Only of changes, since this is every frame and a call to the page is slow."""
        state = self.app.inputs.typing, self._store.behind
        if state != self._told:
            self._told = state
            self._page.set_typing(self.app.inputs.typing)
            self._page.set_unsaved(self._unsaved)

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            with tempfile.TemporaryDirectory() as folder:
                written = write_report(FileStore, Path(folder), error, self.app.record)
                report = written.read_bytes() if written else b""
            self.close()
            saved = Message("Cassino has met a fault and must close. Your games are saved.")
            told = Message("Cassino has met a fault and must close.") if self._unsaved else saved
            self._page.show_fault(told.translated(self.app.options.language), report)
