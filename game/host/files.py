"""Files that pass between the game and the player: one handed over, or one asked for."""

import errno
import os
import stat
from pathlib import Path
from typing import NamedTuple, Protocol

from game.host.jobs import BackgroundJob, run_now


class NamedFile(NamedTuple):
    name: str  # with no folder
    content: bytes


class NoPickerError(Exception):
    """This machine cannot show a way to choose a file."""


class Files(Protocol):
    """A job's trouble is raised by its `result`, as `OSError`."""

    def offer(self, file: NamedFile) -> BackgroundJob[Path | None]:
        """Put it among the player's downloads. The result is where it lies, if the platform tells."""

    def ask(self, title: str, suffix: str, limit: int) -> BackgroundJob[NamedFile | None]:
        """At most `limit` bytes of a file that the player chooses, or None if they think better of it.

        The job may never end, so cancel it when it is no longer wanted. It may raise `NoPickerError`.
        """


def read_file(path: Path, limit: int) -> NamedFile:
    """At most `limit` bytes."""
    if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    with path.open("rb") as file:
        return NamedFile(path.name, file.read(limit))


class MemoryFiles:
    """For a host with nobody to ask. Whoever owns it finds what was `offered`, and sets what will be `chosen`."""

    def __init__(self) -> None:
        self.offered: list[NamedFile] = []
        self.chosen: NamedFile | None = None

    def offer(self, file: NamedFile) -> BackgroundJob[Path | None]:
        self.offered.append(file)
        return run_now(lambda: None)

    def ask(self, title: str, suffix: str, limit: int) -> BackgroundJob[NamedFile | None]:
        chosen = self.chosen and self.chosen._replace(content=self.chosen.content[:limit])
        return run_now(lambda: chosen)
