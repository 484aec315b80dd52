"""Opening the window and running the game, with a plain message for whatever stops it."""

import contextlib
import os
import sys
from functools import partial
from typing import TYPE_CHECKING

from game.engine import Rules
from game.languages import chosen
from game.paths import ASSETS
from game.play.display_names import TITLE
from game.play.record import Record
from game.play.report import write_report
from game.play.save_store import SaveStore
from game.play.seating import direct_setup
from game.storage.folder import AlreadyRunningError, cache_folder, default_folder
from game.text import ENGLISH, Message, Text, joined, verbatim
from game.text.catalogues import CatalogueError

if TYPE_CHECKING:  # whatever needs pygame is imported only once that is known to be there
    from game.host.interface import Host
    from game.scenes.common.app import GameApp

_INSTALL_CE = verbatim("  python -m pip uninstall -y pygame pygame-ce\n  python -m pip install pygame-ce")


class _FatalError(Exception):
    """Its arguments are the lines to show."""


def launch(
    rules: Rules | None,
    level: int | None,
    seed: int | None,
    size: tuple[int, int] | None,
    mode: str | None = None,
    language: str | None = None,
) -> int:
    """With rules, straight to a table, and with a mode, straight into a run. Returns the exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        return _fail(Message("Cassino needs pygame-ce, and it is not installed. To mend it, run:"), _INSTALL_CE)
    if not getattr(pygame, "IS_CE", False):
        fault = Message("Cassino needs pygame-ce, and plain pygame is installed in its place. To mend it, run:")
        return _fail(fault, _INSTALL_CE)

    from game.host.desktop import DesktopHost

    try:
        with contextlib.closing(DesktopHost(cache_folder())) as host:
            try:
                saves = SaveStore(host.open_store(default_folder()))
            except AlreadyRunningError:
                raise _FatalError(Message("Cassino is already running. Close the other window first.")) from None
            with contextlib.closing(saves):
                record = Record.new(direct_setup(rules, level, saves.profile), seed) if rules else None
                try:
                    return _play(host, saves, record, size, mode, seed, language)
                finally:
                    language = language or saves.settings.language
    except KeyboardInterrupt:
        return 130
    except _FatalError as error:  # told only now, when everything is saved and the folder is free
        return _fail(*error.args, box=True, language=language)


def _play(
    host: "Host",
    saves: SaveStore,
    record: Record | None,
    size: tuple[int, int] | None,
    mode: str | None,
    seed: int | None,
    language: str | None,
) -> int:
    from game.host.work_area import work_area
    from game.scenes.common.app import GameApp
    from game.scenes.common.routes import To
    from game.scenes.common.start import start_match
    from game.scenes.router import scene_for, start_mode
    from game.ui.audio import Audio
    from game.ui.window import NoDisplayError, Window

    try:
        window = Window(TITLE, size or saves.settings.window_size, work_area, exact=size is not None)
    except NoDisplayError as error:
        return _fail(
            Message("Cassino cannot open a window: {cause}. Run it on a desktop.", cause=error.cause), language=language
        )
    if saves.settings.maximised and not size:
        window.maximise()
    app = None
    with contextlib.closing(Audio(ASSETS, host)) as audio:
        try:
            app = GameApp(host, window, audio, saves, scene_for, system_languages=system_languages(), language=language)
            app.go(To.TITLE)
            if record:
                start_match(app, record)
            elif mode:
                start_mode(app, mode, seed)
            else:
                greet(app)
            host.run(app.frame)
        except Exception as error:
            report = write_report(host.open_store, saves.folder, error, app.record if app else None)
            where = (
                Message("A report is in {path}", path=report)
                if report
                else Message("No report could be written ({error})", error=repr(error))
            )
            fault = Message("Cassino has met a fault and must close. Your games are saved.")
            raise _FatalError(fault, where) from error
        finally:
            if app:
                leave_scenes(app)
            host.close()  # no job may still be painting when the window closes
            window.close()
    return 0


def system_languages() -> list[str]:
    """Best liked first."""
    import pygame

    return [f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()]


def greet(app: "GameApp") -> None:
    """Over the title, whatever a new player has yet to be offered."""
    from game.scenes.common.face_picker import offer_face
    from game.scenes.learn.lessons import offer_lessons

    offer_face(app, then=partial(offer_lessons, app))


def leave_scenes(app: "GameApp") -> None:
    """The game is cut short. Each still keeps what it has, such as a score in Rush."""
    while app.stack.scenes:
        with contextlib.suppress(Exception):
            app.stack.scenes.pop().leave()


def _fail(*lines: Text, box: bool = False, language: str | None = None) -> int:
    """With `box`, on the desktop too, for a player who has no terminal to read."""
    catalogue = ENGLISH
    with contextlib.suppress(CatalogueError):
        catalogue = chosen(language, system_languages() if box else ()).catalogue()
    message = joined("\n", lines).translated(catalogue)
    print(message, file=sys.stderr, flush=True)
    if box and not (sys.stderr and sys.stderr.isatty()) and os.getenv("SDL_VIDEODRIVER") != "dummy":
        import pygame

        from game.host.signals import until_stopped

        with contextlib.suppress(pygame.error, OSError):
            until_stopped(lambda: pygame.display.message_box(TITLE, message, "error"))
    return 1
