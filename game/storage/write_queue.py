"""Writing in the background, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.host.store import Store
from game.storage.document import Json


@dataclass(frozen=True)
class FileChange:
    name: str  # a later change to the same file takes this one's place
    content: Callable[[], Json] | None  # called later, perhaps on another thread; None removes the file
    after: str = ""  # a file whose changes so far must be on the disk first


class WriteQueue:
    """Applies changes in the order given. One that fails is tried again along with whatever comes next."""

    def __init__(
        self, store: Store, apply: Callable[[FileChange], None], on_failure: Callable[[Exception], None]
    ) -> None:
        self._store, self._apply, self._on_failure = store, apply, on_failure
        self._batches: deque[tuple[FileChange, ...]] = deque()  # all that the frames and the background share
        self._unwritten: dict[str, FileChange] = {}

    def add(self, changes: Iterable[FileChange]) -> None:
        self._batches.append(tuple(changes))
        self._store.in_background(self._write)

    def flush(self) -> None:
        """Returns when every change has been tried."""
        self._batches.append(())
        self._store.in_background(self._write).wait()

    def _write(self) -> None:
        if not self._batches:  # an earlier job took them
            return
        while self._batches:
            for change in self._batches.popleft():
                self._unwritten.pop(change.name, None)
                self._unwritten[change.name] = change
        for change in sorted(self._unwritten.values(), key=lambda change: bool(change.after)):
            if change.after not in self._unwritten:
                try:
                    self._apply(change)
                    del self._unwritten[change.name]
                except Exception as error:  # whatever it is, the player must learn that nothing was saved
                    self._on_failure(error)
