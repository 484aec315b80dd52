"""The host for Windows, macOS and Linux: jobs on threads, thinking in a process, and a loop that sleeps."""

import sys
import time
from pathlib import Path
from typing import TypeVar

import pygame

from game.host.desktop_files import DesktopFiles
from game.host.desktop_store import DesktopStore
from game.host.disk_cache import DiskCache
from game.host.interface import Frame, Rest
from game.host.jobs import BackgroundJob, Work, run_now
from game.host.memory import GarbageCollector
from game.host.signals import StopRequest
from game.host.threads import ThreadPool
from game.host.worker_thinker import WorkerThinker

_T = TypeVar("_T")
_THREADS = 8  # more than there are ever jobs, so that none waits for another; each is started only when needed
_SWITCH_INTERVAL = 0.0005  # seconds that a thread saving or painting may keep the interpreter from a frame


class DesktopHost:
    windowed = True

    def __init__(self, cache_folder: Path | None = None) -> None:
        self.cache = DiskCache(cache_folder) if cache_folder else None
        self._pool = ThreadPool("job", _THREADS)
        self.files = DesktopFiles(self._pool)
        self._thinker: WorkerThinker | None = None
        self._collector: GarbageCollector | None = None

    @property
    def thinker(self) -> WorkerThinker:
        """Its process starts when it is first asked for."""
        self._thinker = self._thinker or WorkerThinker()
        return self._thinker

    def open_store(self, path: Path) -> DesktopStore:
        return DesktopStore(path)

    def fetch(self, path: Path) -> BackgroundJob[None]:
        return run_now(lambda: None)

    def start(self, work: Work[_T]) -> BackgroundJob[_T]:
        return self._pool.start(work)

    def run(self, frame: Frame) -> None:
        """Blocks. A signal to stop ends the game as closing its window does, and then raises `KeyboardInterrupt`."""
        stop = StopRequest()
        self.put_frames_first()
        last = time.perf_counter()
        rest: Rest | None = Rest(0, 0)
        while rest:
            events = _events_after(rest, last)
            if stop.made:
                events.append(pygame.Event(pygame.QUIT))
            now = time.perf_counter()
            rest = frame(now - last, events)
            last = now
        if stop.made:
            raise KeyboardInterrupt

    def put_frames_first(self) -> None:
        """Tune the whole interpreter for short frames, once start-up is over."""
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._collector = self._collector or GarbageCollector()

    def run_slices(self) -> None:
        """The threads need no turn."""

    def trim_memory(self) -> None:
        if self._collector:
            self._collector.trim()

    def collect_garbage(self, thorough: bool) -> None:
        if self._collector:
            self._collector.collect(thorough)

    def close(self) -> None:
        self._pool.close()
        if self.cache:
            self.cache.close()
            self.cache = None
        if self._thinker:
            self._thinker.close()


def _events_after(rest: Rest, start: float) -> list[pygame.Event]:
    """Looks once in each shortest rest. pygame's own wait looks a thousand times a second, at 3% of a core."""
    due, end = start + rest.shortest, start + rest.longest
    while True:
        time.sleep(max(0, min(due, end) - time.perf_counter()))
        if (events := pygame.event.get()) or due >= end:
            return events
        due += rest.shortest
