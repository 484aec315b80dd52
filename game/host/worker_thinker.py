"""Thinking in another process, so that a search takes no time from the frames."""

import itertools
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from queue import SimpleQueue
from typing import IO, TypeVar, cast

from game.host.jobs import BackgroundJob, Slices
from game.host.threads import ThreadPool
from game.host.worker import SERVE, WorkerReply, messages

_T = TypeVar("_T")
_Item = TypeVar("_Item")
_SCRIPT = "from game.host.worker import serve; serve()"
_TRIES = 2  # workers that one question may cost before it is answered without one
_WINDOWS_FLAGS = ("CREATE_NO_WINDOW", "BELOW_NORMAL_PRIORITY_CLASS")  # elsewhere a worker lowers its own priority
PATIENCE = 0.1  # seconds between chances to be cancelled
_QUEUED = 4  # questions for each worker of a map, so that none waits for its next


class WorkerThinker:
    """Answers in order, in one long-lived process. A thread does all the starting, sending and waiting."""

    def __init__(self) -> None:
        self._wakeups: SimpleQueue[None] = SimpleQueue()  # one for each reply, cancellation and death of a worker
        self._wake = partial(self._wakeups.put, None)
        self._worker: _WorkerProcess | None = None
        self._closed = False
        self._thread = ThreadPool("thinker", 1, on_cancel=self._wake)
        self._thread.start(self._running_worker)

    def think(self, function: Callable[..., _T], *args: object) -> BackgroundJob[_T]:
        if self._closed:
            raise RuntimeError("This thinker is closed")
        return self._thread.start(partial(self._ask, function, args))

    def close(self) -> None:
        """Cancel everything and end the worker."""
        self._closed = True
        self._thread.close()
        self._end_worker()

    def _ask(self, function: Callable[..., _T], args: tuple[object, ...]) -> Slices[_T]:
        question = pickle.dumps((function, args))
        for _ in range(_TRIES):
            if not (worker := self._running_worker()):
                break
            tag = worker.ask(question)
            try:
                while worker.alive and worker.reply.tag != tag:
                    self._wakeups.get()
                    yield
            except GeneratorExit:  # the job was cancelled
                worker.withdraw(tag)
                raise
            if worker.reply.tag == tag:
                return cast(_T, worker.reply.result())
        return function(*args)

    def _running_worker(self) -> "_WorkerProcess | None":
        if not (self._worker and self._worker.alive):
            self._end_worker()
            with suppress(OSError):
                self._worker = _WorkerProcess(self._wake)
        return self._worker

    def _end_worker(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker = None


def map_in_workers(function: Callable[[_Item], _T], items: Iterable[_Item], count: int) -> Iterator[_T]:
    """As `map`, shared among `count` processes. It blocks, so it is for commands with no window."""
    with ExitStack() as stack:
        thinkers = [stack.enter_context(closing(WorkerThinker())) for _ in range(count)]
        unasked = (thinker.think(function, item) for thinker, item in zip(itertools.cycle(thinkers), items))
        jobs = deque(itertools.islice(unasked, count * _QUEUED))
        while jobs:
            if jobs[0].wait(0.5):  # on Windows, Ctrl-C cannot end a wait
                jobs.extend(itertools.islice(unasked, 1))
                yield jobs.popleft().result()


def in_own_process(function: Callable[..., _T], *args: object) -> Slices[_T]:
    """Work for a thread, and never done in this process. Raises `OSError` if the other cannot start, or dies."""
    changed = threading.Event()
    worker = _WorkerProcess(changed.set)
    try:
        tag = worker.ask(pickle.dumps((function, args)))
        while not changed.wait(PATIENCE):
            yield
    finally:
        worker.end()
    if worker.reply.tag != tag:
        raise ChildProcessError("The process ended without an answer")
    return cast(_T, worker.reply.result())


class _WorkerProcess:
    """A fresh interpreter on two pipes. Unlike `multiprocessing`, this never imports the main script again."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, *([SERVE] if getattr(sys, "frozen", False) else ["-P", "-c", _SCRIPT])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=sum(getattr(subprocess, flag, 0) for flag in _WINDOWS_FLAGS),
        )
        self.alive = True
        self.reply = WorkerReply(0)  # the latest
        self._tag = 0
        threading.Thread(target=self._listen, args=(self._process.stdout, on_change), daemon=True).start()

    def ask(self, question: bytes) -> int:
        self._tag += 1
        self._send(self._tag, question)
        return self._tag

    def withdraw(self, tag: int) -> None:
        self._send(tag, None)

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        if self._process.stdin:
            with suppress(OSError):
                self._process.stdin.close()

    def _send(self, tag: int, question: bytes | None) -> None:
        # A broken pipe means that the worker is dead, which the listener reports.
        if pipe := self._process.stdin:
            with suppress(OSError):
                pipe.write(pickle.dumps((tag, question)))
                pipe.flush()

    def _listen(self, pipe: IO[bytes], on_change: Callable[[], None]) -> None:
        try:
            with pipe:
                for reply in messages(pipe):
                    self.reply = reply
                    on_change()
        finally:
            self.alive = False
            on_change()
