"""Opening the window and running the game, with a plain message for whatever stops it."""

import contextlib
import os
import signal
import sys

from game.ai.thinker import WorkerThinker
from game.engine import Rules
from game.paths import ASSETS
from game.play.record import Record
from game.play.report import write_report
from game.play.save_store import AlreadyRunningError, SaveStore
from game.play.seating import direct_setup

_TITLE = "Cassino: The Grand Tour"
_NEEDS_CE = (
    "Cassino needs pygame-ce, and {found}. To mend it, run:\n"
    "  python -m pip uninstall -y pygame pygame-ce\n"
    "  python -m pip install pygame-ce"
)


def launch(rules: Rules | None, level: int | None, seed: int | None, size: tuple[int, int] | None) -> int:
    """With rules, straight to a table. Returns the exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        return _fail(_NEEDS_CE.format(found="it is not installed"))
    if not getattr(pygame, "IS_CE", False):
        return _fail(_NEEDS_CE.format(found="plain pygame is installed in its place"))
    try:
        saves = SaveStore.open()
    except AlreadyRunningError as error:
        return _fail(str(error), box=True)
    with contextlib.closing(saves):
        record = Record.new(direct_setup(rules, level, saves.profile), seed) if rules else None
        return _play(saves, record, size)


def _play(saves: SaveStore, record: Record | None, size: tuple[int, int] | None) -> int:
    from game.scenes.common.app import GameApp
    from game.scenes.learn.lessons import offer_lessons
    from game.scenes.start import start_match
    from game.scenes.title import Title
    from game.ui.audio import Audio
    from game.ui.window import NoDisplayError, Window

    try:
        window = Window(_TITLE, size or saves.settings.window_size, shrink=size is None)
    except NoDisplayError as error:
        return _fail(f"Cassino cannot open a window: {error}. Run it on a desktop.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    app = None
    with contextlib.closing(Audio(ASSETS)) as audio, contextlib.closing(WorkerThinker()) as thinker:
        try:
            app = GameApp(window, audio, saves, thinker)
            app.stack.push(Title(app))
            if record:
                start_match(app, record)
            else:
                offer_lessons(app)
            app.run()
        except KeyboardInterrupt:
            return 130
        except Exception as error:
            saves.flush()
            report = write_report(saves.folder, error, app.record if app else None)
            window.close()
            where = f"A report is in {report}" if report else f"No report could be written ({error!r})"
            return _fail(f"Cassino has met a fault and must close. Your games are saved.\n{where}", box=True)
    return 0


def _fail(message: str, box: bool = False) -> int:
    """With `box`, on the desktop too, for a player who has no terminal to read."""
    print(message, file=sys.stderr, flush=True)
    if box and not (sys.stderr and sys.stderr.isatty()) and os.getenv("SDL_VIDEODRIVER") != "dummy":
        import pygame

        with contextlib.suppress(pygame.error):
            pygame.display.message_box(_TITLE, message, "error")
    return 1
