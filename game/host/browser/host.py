"""One thread, and a loop that belongs to the browser: a frame when one is due, and then slices of the jobs."""

import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import pygame

from game.host.browser.files import PageFiles
from game.host.browser.page import ErrandJob, WebPage, value_of
from game.host.browser.store import MemoryStorage, PageStore
from game.host.browser.thinker import PageThinker
from game.host.interface import Frame, Rest
from game.host.jobs import BackgroundJob, Work
from game.host.memory import GarbageCollector

_T = TypeVar("_T")
_BUSY_UNTIL = 0.011  # seconds into a tick, after which no further slice begins; the browser needs the rest
_EARLY = 0.004  # a frame that is due this soon is not kept for the display's next beat


class BrowserHost:
    cache = None
    windowed = False

    def __init__(self, page: WebPage, clock: Callable[[], float] = time.perf_counter) -> None:
        self.thinker = PageThinker(page)
        self.files = PageFiles(page)
        self._page, self._clock = page, clock
        self._stores: list[PageStore] = []
        self._jobs: deque[BackgroundJob[Any]] = deque()
        self._collector: GarbageCollector | None = None
        self._frame: Frame | None = None
        self._rest = Rest(0, 0)
        self._last = clock()

    def open_store(self, path: Path) -> PageStore:
        """A browser has one store, whatever the path."""
        self._stores.append(PageStore(path, self._page.storage or MemoryStorage()))
        return self._stores[-1]

    def fetch(self, path: Path) -> BackgroundJob[None]:
        return ErrandJob(self._page.fetch(path.as_posix()), value_of)

    def start(self, work: Work[_T]) -> BackgroundJob[_T]:
        self._jobs.append(BackgroundJob(work))
        return self._jobs[-1]

    def run(self, frame: Frame) -> None:
        self._frame, self._last = frame, self._clock()

    def put_frames_first(self) -> None:
        """Once start-up is over."""
        self._collector = self._collector or GarbageCollector()

    def tick(self) -> bool:
        """On each of the display's beats. False once the game has ended."""
        began = self._clock()
        waited = began - self._last + _EARLY
        if waited >= self._rest.longest or (waited >= self._rest.shortest and pygame.event.peek()):
            self._step(began)
        self._work_until(began + _BUSY_UNTIL)
        return self._frame is not None

    def set_hidden(self, hidden: bool) -> None:
        """A hidden tab gets no beats. The game takes it for a minimised window, and has one frame to pause in."""
        going, coming = (
            (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED),
            (pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED),
        )
        for kind in going if hidden else coming:
            pygame.event.post(pygame.Event(kind))
        self._last = self._clock()
        self._step(self._last)

    def run_slices(self) -> None:
        self._work_until(self._clock() + _BUSY_UNTIL)

    def trim_memory(self) -> None:
        """A page's memory never shrinks."""

    def collect_garbage(self, thorough: bool) -> None:
        if self._collector:
            self._collector.collect(thorough)

    def close(self) -> None:
        self._frame = None
        while self._jobs:
            job = self._jobs.popleft()
            job.cancel()
            job.wait()

    def _step(self, now: float) -> None:
        if self._frame:
            seconds, self._last = now - self._last, now
            if rest := self._frame(seconds, pygame.event.get()):
                self._rest = rest
            else:
                self._frame = None
        for store in self._stores:
            store.finish_writing()

    def _work_until(self, deadline: float) -> None:
        """The jobs take turns. One slice is run however late it is, so that slow frames starve nothing."""
        while self._jobs:
            job = self._jobs.popleft()
            if job.run_slice():
                self._jobs.append(job)
            if self._clock() >= deadline:
                break
