"""Work that is done outside a frame, as the rest of the game sees it."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Generic, Protocol, TypeAlias, TypeVar

_T = TypeVar("_T")

Slices: TypeAlias = Generator[None, None, _T]  # yields wherever it may be paused or cancelled, and returns its result
Work: TypeAlias = Callable[[], Slices[_T] | _T]  # a plain function is one slice


class BackgroundJob(Generic[_T]):
    """Work and, in time, its result. A host calls `run_slice`; the game asks `done` once a frame."""

    _value: _T

    def __init__(self, work: Work[_T]) -> None:
        self.cancelled = False
        self._error: Exception | None = None
        self._slices: Slices[None] | None = self._run(work)

    def done(self) -> bool:
        """Whether `result` is ready. A cancelled job is never done."""
        return self._slices is None and not self.cancelled

    def succeeded(self) -> bool:
        """Whether it is done, and raised nothing."""
        return self.done() and not self._error

    def result(self) -> _T:
        """What the work returned; or raises what it raised."""
        if not self.done():
            raise RuntimeError("This job was cancelled" if self.cancelled else "This job is not done yet")
        if self._error:
            raise self._error
        return self._value

    def cancel(self) -> None:
        """No further slice is begun. One that is under way may go on, until `wait` is over."""
        self.cancelled = True

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the work has ended, in at most this long. With no limit, one thread does the rest of it now."""
        while seconds is None and self.run_slice():
            pass
        return self.done() or self.cancelled

    def run_slice(self) -> bool:
        """Whether there is more to do."""
        if self._slices is None:
            return False
        if self.cancelled:
            self._slices.close()
        try:
            next(self._slices)
        except StopIteration:
            self._slices = None
        return self._slices is not None

    def _run(self, work: Work[_T]) -> Slices[None]:
        try:
            value = work()
            self._value = (yield from value) if isinstance(value, Generator) else value
        except Exception as error:
            self._error = error


def run_now(work: Work[_T]) -> BackgroundJob[_T]:
    job: BackgroundJob[_T] = BackgroundJob(work)
    job.wait()
    return job


class Thinker(Protocol):
    """Runs the opponents' and the coach's searches, in the order asked."""

    def think(self, function: Callable[..., _T], *args: object) -> BackgroundJob[_T]:
        """Queue `function(*args)`. All of it must pickle, and the function's module must need no pygame."""


class InlineThinker:
    """Answers at once, in this process."""

    def think(self, function: Callable[..., _T], *args: object) -> BackgroundJob[_T]:
        return run_now(partial(function, *args))
