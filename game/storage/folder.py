"""The user's data folder: one game at a time, a spare copy of each file, and a notice when something goes wrong."""

import errno
import os
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import platformdirs

from game.host.store import Store, StoreFullError
from game.storage.document import LIMIT_MB, SIZE_LIMIT, DamagedError, Json, NewerError, from_bytes, to_bytes
from game.storage.write_queue import FileChange, WriteQueue
from game.text import BLANK, Message, Text, joined

_T = TypeVar("_T")

_UNUSABLE = Message("Cannot save: the save folder cannot be used.")
_CAUSES: Mapping[int, Text] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), Message("Cannot save: the disk is full.")),
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), Message("Cannot save: the save folder is read-only.")),
    errno.EFBIG: Message("Cannot save: a file would be over {size} MB.", size=LIMIT_MB),
}
# Python calls all of these EACCES. Replacing a file that is open gives 5, as replacing a read-only one does.
_WINDOWS_CAUSES: Mapping[int, Text] = {
    5: Message("Cannot save: a file is in use or read-only."),
    **dict.fromkeys((32, 33), Message("Cannot save: a file is in use by another program.")),
}


class AlreadyRunningError(Exception):
    """Another copy of the game holds the folder."""


@dataclass(frozen=True)
class FileNotices:
    """How the player is told what is wrong with one kind of file."""

    missing: Text
    newer: Text
    unreadable: Text
    damaged: Callable[[Text], Text]  # given the cause


def default_folder() -> Path:
    if home := os.environ.get("CASSINO_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    return platformdirs.user_data_path("Cassino", appauthor=False)


def cache_folder() -> Path:
    """With a home of its own, the game writes nowhere else."""
    if os.environ.get("CASSINO_HOME"):
        return default_folder() / "cache"
    return platformdirs.user_cache_path("Cassino", appauthor=False)


class SaveFolder:
    """Read a file before changing it: that is how a damaged or a newer one is kept from being overwritten."""

    def __init__(self, store: Store) -> None:
        self.path = store.path
        self._store = store
        self._queue = WriteQueue(store, self._apply, self._failed)
        self._notices: deque[Text] = deque()
        self._untouchable: set[str] = set()
        self._warned: set[Text] = set()
        self._writable = self._paused = False
        try:
            if not store.claim():
                raise AlreadyRunningError
            self._writable = True
        except (OSError, ValueError) as error:
            self._failed(error)

    def read(self, name: str, decode: Callable[[Json], _T], notices: FileNotices) -> _T | None:
        """The file's value, or its last good copy's. `decode` raises `DamagedError`."""
        try:
            return self._recover(name, decode, notices)
        except (NewerError, OSError) as error:
            fault = notices.newer if isinstance(error, NewerError) else notices.unreadable
        self.tell(fault, Message("It is left untouched, so changes to it are not kept."))
        self._untouchable.add(name)
        return None

    def change(self, *changes: FileChange) -> None:
        """Returns at once."""
        allowed = []
        for change in changes:
            if change.after in self._untouchable:
                self._cannot_save(Message("Cannot save: {file} is left untouched.", file=change.after))
            elif change.name not in self._untouchable:
                allowed.append(change)
        if self._writable:
            self._queue.add(allowed)

    @property
    def replaceable(self) -> bool:
        """Whether every file in it may be written."""
        return self._writable and not self._untouchable

    def pause(self) -> None:
        """Write nothing more, while something else has the files."""
        self.flush()
        self._paused, self._writable = self._writable, False

    def resume(self, replaced: bool) -> None:
        """If the files have been `replaced`, what could not be written before is no longer wanted."""
        self._paused, self._writable = False, self._paused
        if replaced:
            self._queue = WriteQueue(self._store, self._apply, self._failed)

    def tell(self, *sentences: Text) -> None:
        self._notices.append(joined(" ", sentences))

    def notices(self) -> list[Text]:
        """Those since the last call, each once."""
        return list(dict.fromkeys(self._notices.popleft() for _ in range(len(self._notices))))

    def flush(self) -> None:
        if self._writable:
            self._queue.flush()

    def close(self) -> None:
        self.flush()
        self._writable = False
        self._store.close()

    def _recover(self, name: str, decode: Callable[[Json], _T], notices: FileNotices) -> _T | None:
        damage = BLANK
        for source, other in ((name, spare_of(name)), (spare_of(name), name)):
            try:
                if (content := self._bytes(source)) is None:
                    continue
                value = decode(from_bytes(content))
            except DamagedError as error:
                damage = damage or notices.damaged(error.cause)
                if self._writable:
                    self._store.set_aside(source)
                continue
            if source != name:
                self.tell(damage or notices.missing, Message("The last good copy is in use."))
            self._copy_to(other, content)
            return value
        if damage:
            self.tell(damage, Message("There was no good copy."))
        return None

    def _bytes(self, name: str) -> bytes | None:
        try:
            return self._store.read(name, SIZE_LIMIT + 1)
        except IsADirectoryError:
            raise DamagedError(Message("not a file")) from None

    def _copy_to(self, name: str, content: bytes) -> None:
        """Make the other copy the same. If that fails, so will the next save, which tells the player."""
        if not self._writable:
            return
        with suppress(OSError):
            try:
                old = self._bytes(name)
                if old == content:
                    return
                if old is not None:
                    from_bytes(old)
            except (DamagedError, NewerError):
                self._store.set_aside(name)
            self._store.write(name, content, hurried=True)

    def _apply(self, change: FileChange) -> None:
        if change.content is None:
            self._store.remove(spare_of(change.name))  # first, or a kill could leave it to bring the file back
            self._store.remove(change.name)
            return
        content = to_bytes(change.content())
        if len(content) > SIZE_LIMIT:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))  # it could not be read back
        self._store.write(change.name, content)
        self._store.write(spare_of(change.name), content)

    def _failed(self, error: Exception) -> None:
        self._cannot_save(cause_of(error))

    def _cannot_save(self, cause: Text) -> None:
        if cause not in self._warned:
            self._warned.add(cause)
            self.tell(cause, Message("You can play on."))


def cause_of(error: Exception) -> Text:
    """Of a failure to save."""
    if isinstance(error, StoreFullError):
        return Message("Cannot save: this browser’s storage is full. Before you leave, export your saves in Settings.")
    cause = _WINDOWS_CAUSES.get(getattr(error, "winerror", 0)) or _CAUSES.get(getattr(error, "errno", 0))
    if not cause and isinstance(error, OSError) and error.strerror:
        cause = Message("Cannot save: the save folder cannot be used ({cause}).", cause=error.strerror)
    return cause or _UNUSABLE


def spare_of(name: str) -> str:
    return f"{name}.bak"
