"""The user's data folder: one game at a time, a spare copy of each file, and a word to the player when it matters."""

import atexit
import errno
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import filelock
import platformdirs

from game.storage import disk
from game.storage.document import LIMIT_MB, DamagedError, Json, NewerError, from_bytes, to_bytes
from game.storage.writer import Job, Writer

_T = TypeVar("_T")

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EFBIG: f"a file would be over {LIMIT_MB} MB",
    errno.EROFS: "the save folder is read-only",
    errno.EACCES: "the save folder is read-only",
    errno.EPERM: "the save folder is read-only",
}
# Python calls all of these EACCES. Replacing a file that is open gives 5, as replacing a read-only one does.
_WINDOWS_CAUSES = {
    5: "a file is in use or read-only",
    32: "a file is in use by another program",
    33: "a file is in use by another program",
}


class AlreadyRunningError(Exception):
    """Another copy of the game holds the folder. The message is for the player."""


@dataclass(frozen=True)
class Change:
    name: str
    content: Callable[[], Json] | None  # called later, on the writer's thread; None removes the file
    after: str = ""  # a file whose changes so far must be on the disk first


def default_folder() -> Path:
    if home := os.environ.get("CASSINO_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    return platformdirs.user_data_path("Cassino", appauthor=False)


class Folder:
    """Read a file before changing it: that is how a damaged or a newer one is kept from being overwritten."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._notices: deque[str] = deque()
        self._untouchable: set[str] = set()
        self._warned: set[str] = set()
        # The system's own lock, which ends with the process however that ends.
        self._lock = filelock.FileLock(self.path / "lock", timeout=0, thread_local=False)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except (OSError, ValueError, NotImplementedError) as error:
            # On Windows, a lock file that may not be made also times out.
            if isinstance(error, filelock.Timeout) and (self.path / "lock").exists():
                raise AlreadyRunningError("Cassino is already running. Close the other window first.") from None
            self._failed(error)
        self._writer = Writer(self._failed)
        atexit.register(self.close)

    def read(self, name: str, decode: Callable[[Json], _T], title: str) -> _T | None:
        """The file's value, or its last good copy's. `decode` raises `DamagedError`; `title` is for notices."""
        try:
            return self._recover(self.path / name, decode, title)
        except NewerError:
            self.tell(f"{title} is from a newer Cassino. It is left untouched, so changes to it are not kept.")
        except OSError:
            self.tell(f"{title} cannot be opened. It is left untouched, so changes to it are not kept.")
        self._untouchable.add(name)
        return None

    def change(self, *changes: Change) -> None:
        """Returns at once."""
        jobs = []
        for change in changes:
            if change.after in self._untouchable:
                self._cannot_save(f"{change.after} is left untouched")
            elif change.name not in self._untouchable:
                jobs.append(Job(change.name, partial(self._apply, change), change.after))
        if self._lock.is_locked:
            self._writer.submit(jobs)

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def notices(self) -> list[str]:
        """Those since the last call, each once."""
        return list(dict.fromkeys(self._notices.popleft() for _ in range(len(self._notices))))

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._writer.close()
        self._lock.release()

    def _recover(self, path: Path, decode: Callable[[Json], _T], title: str) -> _T | None:
        fault = ""
        for source, other in ((path, _spare(path)), (_spare(path), path)):
            try:
                if (content := disk.read(source)) is None:
                    continue
                value = decode(from_bytes(content))
            except DamagedError as error:
                fault = fault or f"was damaged ({error}) and is set aside"
                if self._lock.is_locked:
                    disk.set_aside(source)
                continue
            if source != path:
                self.tell(f"{title} {fault or 'was missing'}. The last good copy is in use.")
            self._match(other, content)
            return value
        if fault:
            self.tell(f"{title} {fault}. There was no good copy.")
        return None

    def _match(self, path: Path, content: bytes) -> None:
        """Bring the other copy into line. If that fails, so will the next save, which tells the player."""
        if not self._lock.is_locked:
            return
        with suppress(OSError):
            try:
                old = disk.read(path)
                if old == content:
                    return
                if old is not None:
                    from_bytes(old)
            except (DamagedError, NewerError):
                disk.set_aside(path)
            disk.write(path, content, hurried=True)

    def _apply(self, change: Change) -> None:
        path = self.path / change.name
        if change.content is None:
            disk.remove(_spare(path))  # first, or a kill could leave it to bring the file back
            disk.remove(path)
        else:
            content = to_bytes(change.content())
            disk.write(path, content)
            disk.write(_spare(path), content)

    def _failed(self, error: Exception) -> None:
        cause = _WINDOWS_CAUSES.get(getattr(error, "winerror", 0)) or _CAUSES.get(getattr(error, "errno", 0))
        self._cannot_save(cause or "the save folder cannot be used")

    def _cannot_save(self, cause: str) -> None:
        if cause not in self._warned:
            self._warned.add(cause)
            self.tell(f"Cannot save: {cause}. You can play on.")


def _spare(path: Path) -> Path:
    return path.with_name(path.name + ".bak")
