"""The player's files on a desktop: out to the Downloads folder, as a browser does it, and in by a file dialog."""

import itertools
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import platformdirs

from game.host.file_dialog import choose_file
from game.host.files import NamedFile, read_file
from game.host.jobs import BackgroundJob, Slices
from game.host.threads import ThreadPool


class DesktopFiles:
    def __init__(self, pool: ThreadPool) -> None:
        self._pool = pool

    def offer(self, file: NamedFile) -> BackgroundJob[Path | None]:
        return self._pool.start(partial(_download, file))

    def ask(self, title: str, suffix: str, limit: int) -> BackgroundJob[NamedFile | None]:
        return self._pool.start(partial(_pick, str(title), suffix, limit))


def _downloads() -> Path:
    folder = platformdirs.user_downloads_path()
    return folder if folder.is_dir() else Path.home()


def _download(file: NamedFile) -> Path:
    """It replaces nothing, and leaves nothing behind if it fails."""
    path = next(path for path in _numbered(_downloads() / file.name) if not os.path.lexists(path))
    written = path.open("xb")
    try:
        with written:
            written.write(file.content)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem} ({number})") for number in itertools.count(2))


def _pick(title: str, suffix: str, limit: int) -> Slices[NamedFile | None]:
    path = yield from choose_file(title, suffix, _downloads())
    return read_file(path, limit) if path else None
