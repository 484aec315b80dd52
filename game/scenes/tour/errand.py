"""Reading maps and painting large pictures without holding up a frame."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Errand(Generic[_T]):
    """Work on a thread of its own. It must leave the canvas and its cache alone."""

    def __init__(self, work: Callable[[], _T]) -> None:
        runner = ThreadPoolExecutor(1, "errand")
        self._future = runner.submit(work)
        runner.shutdown(wait=False)

    def result(self, patience: float | None = 0) -> _T | None:
        """None if it is not done within that many seconds, if there is a limit. Raises what the work raised."""
        return self._future.result() if self._future.done() or wait([self._future], patience).done else None

    def finish(self) -> None:
        """No thread may still be painting when the window closes."""
        wait([self._future])
