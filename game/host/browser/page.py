"""What the page's scripts offer the game, and how the game waits for them without blocking."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from game.host.jobs import BackgroundJob, Slices

_T = TypeVar("_T")


class Errand(Protocol):
    """Something that the page is doing. It can end only between two frames."""

    done: bool
    value: Any
    error: str  # empty unless it failed

    def cancel(self) -> None: ...


class PageStorage(Protocol):
    """Text that outlasts the tab."""

    def names(self) -> Iterable[str]: ...

    def get(self, name: str) -> str | None: ...

    def put(self, name: str, text: str) -> bool:
        """False, with nothing changed, if there is no room."""

    def remove(self, name: str) -> None: ...


class WebPage(Protocol):
    @property
    def storage(self) -> PageStorage | None:
        """None if the browser allows none."""

    @property
    def languages(self) -> str:
        """The browser's, best liked first, with commas between."""

    def fetch(self, path: str) -> Errand:
        """Download the shipped files at or under this path that the game started without."""

    def think(self, question: bytes) -> Errand:
        """Have a Web Worker call `thinker.answer`, after every earlier question."""

    def download(self, name: str, content: bytes) -> None: ...

    def choose_file(self, suffix: str, limit: int) -> Errand:
        """Its value is a name and at most `limit` bytes, or None."""

    def set_full_screen(self, wanted: bool) -> None: ...

    def set_typing(self, typing: bool) -> None:
        """Whether a text field has the focus, so that accents can be composed and text pasted."""

    def set_unsaved(self, unsaved: bool) -> None:
        """Whether the browser should ask before it closes the tab."""

    def show_fault(self, words: str, report: bytes) -> None:
        """In place of the game."""


class ErrandJob(BackgroundJob[_T]):
    """Needs no slices: it looks at its errand whenever it is asked. `outcome` makes the result, once that is over."""

    def __init__(self, errand: Errand, outcome: Callable[[Errand], _T]) -> None:
        def work() -> Slices[_T]:
            while not errand.done:
                yield
            return outcome(errand)

        super().__init__(work)
        self._errand = errand

    def done(self) -> bool:
        self.run_slice()
        return super().done()

    def cancel(self) -> None:
        super().cancel()
        self._errand.cancel()

    def wait(self, seconds: float | None = None) -> bool:
        """At once, even with no limit: the page can do nothing while the game waits."""
        return self.done() or self.cancelled


def value_of(errand: Errand) -> Any:
    if errand.error:
        raise OSError(errand.error)
    return errand.value
