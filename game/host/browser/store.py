"""Saved files in the browser's local storage, which answers at once and so has every move before the tab can close."""

import base64
import errno
import itertools
import zlib
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

from game.host.browser.page import PageStorage
from game.host.jobs import BackgroundJob
from game.host.store import StoreFullError


class MemoryStorage:
    """For a browser that allows none of its own."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def names(self) -> Iterable[str]:
        return self._texts

    def get(self, name: str) -> str | None:
        return self._texts.get(name)

    def put(self, name: str, text: str) -> bool:
        self._texts[name] = text
        return True

    def remove(self, name: str) -> None:
        self._texts.pop(name, None)


class PageStore:
    def __init__(self, path: Path, storage: PageStorage) -> None:
        self.path = path
        self.behind = False  # whether the last round of saving left anything out
        self._storage = storage
        self._jobs: deque[BackgroundJob[None]] = deque()
        self._fitted: list[bool] = []  # of each write in this round

    def claim(self) -> bool:
        """The page starts no game while another tab has one."""
        return True

    def names(self, folder: str) -> list[str]:
        return sorted(name for name in self._storage.names() if Path(name).parent.is_relative_to(folder))

    def read(self, name: str, limit: int) -> bytes | None:
        text = self._storage.get(name)
        return None if text is None else _unpacked(text, limit)

    def write(self, name: str, content: bytes, hurried: bool = False) -> None:
        self._put(name, _packed(content))

    def remove(self, name: str) -> None:
        self._storage.remove(name)

    def set_aside(self, name: str) -> None:
        names = (f"{name}.damaged-{number}" for number in itertools.count(1))
        self._put(next(free for free in names if self._storage.get(free) is None), self._storage.get(name) or "")
        self._storage.remove(name)

    def in_background(self, work: Callable[[], None]) -> BackgroundJob[None]:
        self._jobs.append(BackgroundJob(work))
        return self._jobs[-1]

    def finish_writing(self) -> None:
        """After every frame. Whoever saves in the background tries again, each time, whatever did not fit before."""
        self._fitted.clear()
        while self._jobs:
            self._jobs.popleft().wait()
        if self._fitted:
            self.behind = not all(self._fitted)

    def close(self) -> None:
        self.finish_writing()

    def _put(self, name: str, text: str) -> None:
        self._fitted.append(self._storage.put(name, text))
        if not self._fitted[-1]:
            raise StoreFullError(errno.ENOSPC, "The browser’s storage is full")


def _packed(content: bytes) -> str:
    """Local storage takes only text, and about 5 MB of it."""
    return base64.b64encode(zlib.compress(content, 1)).decode()


def _unpacked(text: str, limit: int) -> bytes:
    """What is not ours comes back as it is, for the reader to find damaged."""
    try:
        return zlib.decompressobj().decompress(base64.b64decode(text, validate=True), limit + 1)[:limit]
    except (ValueError, zlib.error):
        return text.encode(errors="replace")[:limit]
