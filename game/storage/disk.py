"""File operations that a kill or a power cut cannot leave half done."""

import errno
import itertools
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.storage.document import SIZE_LIMIT, DamagedError

if sys.platform != "win32":
    import fcntl

_T = TypeVar("_T")
_BRIEF = (0.01, 0.03, 0.1)  # seconds between tries, where a frame may be waiting
_LONG = (*_BRIEF, 0.2, 0.4, 0.6, 0.7)


def read(path: Path) -> bytes | None:
    """None if there is no such file. Stops one byte past the size limit."""

    def attempt() -> bytes:
        if not stat.S_ISREG(path.stat().st_mode):
            raise DamagedError("not a file")
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)

    try:
        return _patiently(attempt)
    except (FileNotFoundError, NotADirectoryError):
        return None


def write(path: Path, content: bytes, hurried: bool = False) -> None:
    """Afterwards the file holds all of the old content or all of the new."""
    if len(content) > SIZE_LIMIT:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))  # it could not be read back
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft(path)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            _to_the_disk(file.fileno())
        _patiently(lambda: draft.replace(path), _BRIEF if hurried else _LONG)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync(path.parent)


def remove(path: Path) -> None:
    for file in (_draft(path), path):
        with suppress(FileNotFoundError, NotADirectoryError):
            _patiently(file.unlink, _LONG)


def set_aside(path: Path) -> None:
    """Rename it to the first free NAME.damaged-N."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    free = next(name for name in names if not os.path.lexists(name))
    _patiently(lambda: path.rename(free))


def _draft(path: Path) -> Path:
    # Always the same name, so that kills do not pile drafts up.
    return path.with_name(path.name + ".tmp")


def _patiently(action: Callable[[], _T], waits: tuple[float, ...] = _BRIEF) -> _T:
    """Windows refuses to touch a file while a virus scanner or an indexer has it open."""
    for wait in waits:
        try:
            return action()
        except PermissionError:
            time.sleep(wait)
    return action()


def _to_the_disk(handle: int) -> None:
    """On macOS, fsync stops at the drive's cache. Not every drive there takes the stronger request."""
    if sys.platform != "win32" and (full_sync := getattr(fcntl, "F_FULLFSYNC", None)):
        with suppress(OSError):
            fcntl.fcntl(handle, full_sync)
            return
    os.fsync(handle)


def _sync(folder: Path) -> None:
    """Make a rename last. Windows and some network drives cannot do this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _to_the_disk(handle)
        finally:
            os.close(handle)
