"""The host for the tests, and for a platform with no threads, processes or locks. It never sleeps."""

from pathlib import Path
from typing import Any, TypeVar

import pygame

from game.host.files import Files, MemoryFiles
from game.host.interface import Frame, Rest
from game.host.jobs import BackgroundJob, InlineThinker, Work, run_now
from game.host.store import FileStore

_T = TypeVar("_T")


class SingleThreadedHost:
    """Whoever owns the loop calls `tick`. Slices are counted, not timed, so the same input plays out the same way."""

    cache = None
    windowed = True

    def __init__(self) -> None:
        self.thinker = InlineThinker()
        self.files: Files = MemoryFiles()
        self._jobs: list[BackgroundJob[Any]] = []
        self._frame: Frame | None = None

    def open_store(self, path: Path) -> FileStore:
        return FileStore(path, self.start)

    def fetch(self, path: Path) -> BackgroundJob[None]:
        return run_now(lambda: None)

    def start(self, work: Work[_T]) -> BackgroundJob[_T]:
        self._jobs.append(BackgroundJob(work))
        return self._jobs[-1]

    def run(self, frame: Frame) -> None:
        self._frame = frame

    def tick(self, seconds: float) -> Rest | None:
        """A frame, and then the jobs' turn. None once the game has ended."""
        rest = self._frame(seconds, pygame.event.get()) if self._frame else None
        self.run_slices()
        return rest

    def run_slices(self) -> None:
        """One of each job, so that a long job holds no other up."""
        for job in self._jobs.copy():
            if not job.run_slice():
                self._jobs.remove(job)

    def trim_memory(self) -> None:
        """That is left to the allocator."""

    def collect_garbage(self, thorough: bool) -> None:
        """Python's collector is left to choose its own moments."""

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self.run_slices()
