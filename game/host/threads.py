"""Background jobs on real threads."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from game.host.jobs import BackgroundJob, Work

_T = TypeVar("_T")


class _ThreadJob(BackgroundJob[_T]):
    def __init__(self, work: Work[_T], on_cancel: Callable[[], None]) -> None:
        super().__init__(work)
        self.ended = threading.Event()
        self._on_cancel = on_cancel

    def cancel(self) -> None:
        super().cancel()
        self._on_cancel()

    def wait(self, seconds: float | None = None) -> bool:
        return self.ended.wait(seconds)


class ThreadPool:
    """With one thread, jobs run in the order given. `on_cancel` is for waking a job that is blocked."""

    def __init__(self, name: str, threads: int, on_cancel: Callable[[], None] = lambda: None) -> None:
        self._executor = ThreadPoolExecutor(threads, name)
        self._on_cancel = on_cancel
        self._jobs: set[_ThreadJob[Any]] = set()

    def start(self, work: Work[_T]) -> BackgroundJob[_T]:
        job: _ThreadJob[_T] = _ThreadJob(work, self._on_cancel)
        self._jobs.add(job)
        self._executor.submit(self._run, job)
        return job

    def close(self) -> None:
        for job in self._jobs.copy():
            job.cancel()
        self._executor.shutdown()

    def _run(self, job: _ThreadJob[Any]) -> None:
        try:
            while job.run_slice():
                pass
        finally:
            self._jobs.discard(job)
            job.ended.set()
