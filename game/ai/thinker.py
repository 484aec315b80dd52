"""Thinking without holding up a frame."""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, Generic, Protocol, TypeVar

from game.ai.worker import Answer, attempt, messages

_T = TypeVar("_T")
_TRIES = 2  # workers that one question may cost before it is answered without one


class Thought(Generic[_T]):
    """A question that is being thought about. Nothing here ever waits."""

    def __init__(self, on_cancel: Callable[[], None] = lambda: None) -> None:
        self.cancelled = False
        self._answer: Answer | None = None
        self._on_cancel = on_cancel

    def done(self) -> bool:
        """Whether `result` is ready. A cancelled thought is never done."""
        return self._answer is not None and not self.cancelled

    def result(self) -> _T:
        """What the function returned; or raises what it raised."""
        if self._answer is None or self.cancelled:
            raise RuntimeError("This thought was cancelled" if self.cancelled else "This thought is not done yet")
        if self._answer.error:
            raise self._answer.error
        value: _T = self._answer.value
        return value

    def cancel(self) -> None:
        self.cancelled = True
        self._on_cancel()


class Thinker(Protocol):
    def think(self, function: Callable[..., _T], *args: object) -> Thought[_T]:
        """Queue `function(*args)`. The function must be at the top level of a module that needs no pygame."""

    def close(self) -> None:
        """Cancel everything and let go of the worker."""


class InlineThinker:
    """Answers at once, in this process: for tests and scripts."""

    def think(self, function: Callable[..., _T], *args: object) -> Thought[_T]:
        thought: Thought[_T] = Thought()
        thought._answer = attempt(function, args)
        return thought

    def close(self) -> None:
        pass


class WorkerThinker:
    """Answers in order, in one long-lived process. A thread does all the starting, sending and waiting."""

    def __init__(self) -> None:
        self._questions: deque[tuple[Thought[Any], Callable[..., object], tuple[object, ...]]] = deque()
        self._bell: SimpleQueue[None] = SimpleQueue()
        self._worker: _Worker | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="thinker", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int | None:
        """The worker's process id, while there is one."""
        worker = self._worker
        return worker.process.pid if worker and worker.alive else None

    def think(self, function: Callable[..., _T], *args: object) -> Thought[_T]:
        if self._closed:
            raise RuntimeError("This thinker is closed")
        thought: Thought[_T] = Thought(self._ring)
        self._questions.append((thought, function, args))
        self._ring()
        return thought

    def close(self) -> None:
        self._closed = True
        for thought, _, _ in self._questions.copy():
            thought.cancel()
        self._ring()
        self._thread.join(timeout=1)

    def _ring(self) -> None:
        self._bell.put(None)

    def _serve(self) -> None:
        self._hire()
        while not self._closed:
            if not self._questions:
                self._bell.get()
                continue
            thought, function, args = self._questions[0]
            thought._answer = self._answer(thought, function, args)
            self._questions.popleft()
        if self._worker:
            self._worker.end()

    def _answer(
        self, thought: Thought[Any], function: Callable[..., object], args: tuple[object, ...]
    ) -> Answer | None:
        question = attempt(pickle.dumps, ((function, args),))
        if question.error:
            return question
        for _ in range(_TRIES):
            if thought.cancelled or not (worker := self._hire()):
                break
            tag = worker.ask(question.value)
            while worker.alive and worker.latest[0] != tag and not thought.cancelled:
                self._bell.get()
            if worker.latest[0] == tag:
                return worker.latest[1]
            worker.withdraw(tag)
        return None if thought.cancelled else attempt(function, args)

    def _hire(self) -> "_Worker | None":
        if self._worker and not self._worker.alive:
            self._worker.end()
            self._worker = None
        if not self._worker:
            with suppress(OSError):
                self._worker = _Worker(self._ring)
        return self._worker


class _Worker:
    """A fresh interpreter on two pipes. Unlike `multiprocessing`, this never imports the main script again."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", "from game.ai.worker import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.alive = True
        self.latest: tuple[int, Answer | None] = (0, None)
        self._tag = 0
        threading.Thread(target=self._listen, args=(self.process.stdout, ring), daemon=True).start()

    def ask(self, question: bytes) -> int:
        self._tag += 1
        self._send(self._tag, question)
        return self._tag

    def withdraw(self, tag: int) -> None:
        self._send(tag, None)

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        if self.process.stdin:
            with suppress(OSError):
                self.process.stdin.close()

    def _send(self, tag: int, question: bytes | None) -> None:
        # A broken pipe means that the worker is dead, which the listener reports.
        if pipe := self.process.stdin:
            with suppress(OSError):
                pipe.write(pickle.dumps((tag, question)))
                pipe.flush()

    def _listen(self, pipe: IO[bytes], ring: Callable[[], None]) -> None:
        try:
            with pipe:
                for message in messages(pipe):
                    self.latest = message
                    ring()
        finally:
            self.alive = False
            ring()
