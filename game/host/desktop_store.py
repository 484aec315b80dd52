"""Saved files on a desktop: locked against a second copy, written by a thread, and safe from a power cut."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import filelock

from game.host.store import FileStore
from game.host.threads import ThreadPool

if sys.platform != "win32":
    import fcntl

_T = TypeVar("_T")
_SHORT_WAITS = (0.01, 0.03, 0.1)  # seconds between tries, where a frame may be waiting
_LONG_WAITS = (*_SHORT_WAITS, 0.2, 0.4, 0.6, 0.7)
# How network drives, shared folders and the like say that they cannot lock or sync a file. They still keep it.
_UNSUPPORTED = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


class DesktopStore(FileStore):
    def __init__(self, path: Path) -> None:
        self._thread = ThreadPool("saving", 1)
        super().__init__(path, self._thread.start)
        # The system's own lock, which ends with the process however that ends.
        self._lock = filelock.FileLock(self.path / "lock", timeout=0, thread_local=False, fallback_to_soft=False)

    def claim(self) -> bool:
        super().claim()
        try:
            self._lock.acquire()
        except filelock.Timeout:
            if (self.path / "lock").exists():
                return False
            raise  # on Windows, a lock file that may not be made also times out
        except OSError as error:
            if error.errno not in _UNSUPPORTED:  # saving matters more than keeping a second copy out
                raise
        return True

    def write(self, name: str, content: bytes, hurried: bool = False) -> None:
        super().write(name, content, hurried)
        with suppress(OSError):  # makes the rename last, which Windows and some network drives cannot do
            handle = os.open((self.path / name).parent, os.O_RDONLY)
            try:
                self._sync(handle)
            finally:
                os.close(handle)

    def close(self) -> None:
        self._thread.close()
        self._lock.release()

    def _retrying(self, action: Callable[[], _T], hurried: bool) -> _T:
        """Windows refuses to touch a file while a virus scanner or an indexer has it open."""
        for seconds in _SHORT_WAITS if hurried else _LONG_WAITS:
            try:
                return action()
            except PermissionError:
                time.sleep(seconds)
        return action()

    def _sync(self, handle: int) -> None:
        """On macOS, fsync stops at the drive's cache. Not every drive there takes the stronger request."""
        if sys.platform != "win32" and (full_sync := getattr(fcntl, "F_FULLFSYNC", None)):
            with suppress(OSError):
                fcntl.fcntl(handle, full_sync)
                return
        try:
            os.fsync(handle)
        except OSError as error:
            if error.errno not in _UNSUPPORTED:
                raise
