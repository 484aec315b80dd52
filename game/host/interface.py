"""What the game asks of the platform that it runs on."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar, overload

from pygame.event import Event

from game.host.files import Files
from game.host.jobs import BackgroundJob, Slices, Thinker
from game.host.store import Store

_T = TypeVar("_T")


class Rest(NamedTuple):
    """Seconds from the start of one frame to the next. After the shortest, any input brings the next frame on."""

    shortest: float
    longest: float


Frame = Callable[[float, list[Event]], Rest | None]  # given the seconds and events since the last; None ends the game


class Cache(Protocol):
    """For what can be made again. Any thread may call it, and it never raises."""

    def get(self, key: str) -> bytearray | None: ...

    def put(self, key: str, data: bytes) -> None: ...


class Host(Protocol):
    @property
    def windowed(self) -> bool:
        """Whether the game has a window of its own to size and to close. In a browser it has not."""

    @property
    def files(self) -> Files: ...

    @property
    def cache(self) -> Cache | None: ...

    @property
    def thinker(self) -> Thinker: ...

    def open_store(self, path: Path) -> Store: ...

    def fetch(self, path: Path) -> BackgroundJob[None]:
        """Make sure of shipped music, or of a venue's room. In a browser they come only when asked for, and may not."""

    @overload
    def start(self, work: Callable[[], Slices[_T]]) -> BackgroundJob[_T]: ...

    @overload
    def start(self, work: Callable[[], _T]) -> BackgroundJob[_T]:
        """The work may run on another thread, so it must leave alone whatever a frame uses."""

    def run(self, frame: Frame) -> None:
        """Have `frame` called until it returns None. A host that does not own the loop returns at once."""

    def run_slices(self) -> None:
        """Give the jobs their turn between two frames. Only for code that calls the frames itself."""

    def trim_memory(self) -> None:
        """Give back to the system what has been freed. It is quick."""

    def collect_garbage(self, thorough: bool) -> None:
        """Now is a good moment for a short pause, or if `thorough` for one of several frames."""

    def close(self) -> None:
        """Cancel every job, and return when none is running. A store is closed by whoever opened it."""
