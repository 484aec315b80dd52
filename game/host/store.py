"""Where saved files are kept: named bytes, which a kill cannot leave half written."""

import itertools
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from game.host.jobs import BackgroundJob, run_now

_T = TypeVar("_T")


class StoreFullError(OSError):
    """A browser's share for this site is used up, whatever room the disk has."""


class Store(Protocol):
    """A name is a relative path with forward slashes. Trouble is raised as `OSError`."""

    path: Path

    def claim(self) -> bool:
        """Become the only writer until `close`. False if another copy of the game is."""

    def names(self, folder: str) -> list[str]:
        """Of every plain file in this folder or deeper, in order."""

    def read(self, name: str, limit: int) -> bytes | None:
        """At most `limit` bytes; None if it is missing. Raises `IsADirectoryError` for anything but a plain file."""

    def write(self, name: str, content: bytes, hurried: bool = False) -> None:
        """Afterwards the file holds all of the old content or all of the new. If `hurried`, a frame is waiting."""

    def remove(self, name: str) -> None: ...

    def set_aside(self, name: str) -> None:
        """Rename it to the first free NAME.damaged-N."""

    def in_background(self, work: Callable[[], None]) -> BackgroundJob[None]:
        """For writing. No two of these run at the same time."""

    def close(self) -> None: ...


class FileStore:
    """Plain files in a folder, with no lock and no waiting. Unless it is given a way to `start` jobs, they run now."""

    def __init__(self, path: Path, start: Callable[[Callable[[], None]], BackgroundJob[None]] = run_now) -> None:
        self.path = path.absolute()
        self._start = start

    def claim(self) -> bool:
        self.path.mkdir(parents=True, exist_ok=True)
        return True

    def names(self, folder: str) -> list[str]:
        return sorted(path.relative_to(self.path).as_posix() for path in _files_under(self.path / folder))

    def read(self, name: str, limit: int) -> bytes | None:
        path = self.path / name

        def attempt() -> bytes:
            if not stat.S_ISREG(path.stat().st_mode):
                raise IsADirectoryError(path)
            with path.open("rb") as file:
                return file.read(limit)

        try:
            return self._retrying(attempt, hurried=True)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes, hurried: bool = False) -> None:
        path, draft = self.path / name, self._draft(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                self._sync(file.fileno())
            self._retrying(lambda: draft.replace(path), hurried)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise

    def remove(self, name: str) -> None:
        for file in (self._draft(name), self.path / name):
            with suppress(FileNotFoundError, NotADirectoryError):
                self._retrying(file.unlink, hurried=False)
        with suppress(OSError):  # a folder goes with its last file
            for folder in Path(name).parents[:-1]:
                (self.path / folder).rmdir()

    def set_aside(self, name: str) -> None:
        paths = (self.path / f"{name}.damaged-{number}" for number in itertools.count(1))
        free = next(path for path in paths if not os.path.lexists(path))
        self._retrying(lambda: (self.path / name).rename(free), hurried=True)

    def in_background(self, work: Callable[[], None]) -> BackgroundJob[None]:
        return self._start(work)

    def close(self) -> None:
        pass

    def _draft(self, name: str) -> Path:
        # Always the same name, so that kills do not pile drafts up.
        return self.path / f"{name}.tmp"

    def _retrying(self, action: Callable[[], _T], hurried: bool) -> _T:
        return action()

    def _sync(self, handle: int) -> None:
        pass


def _files_under(folder: Path) -> Iterator[Path]:
    """Links are passed over: they may lead anywhere, or round in a circle."""
    for path in folder.iterdir() if folder.is_dir() else ():
        if not path.is_symlink():
            yield from [path] if path.is_file() else _files_under(path)
