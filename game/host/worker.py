"""The thinking process: tagged questions in, tagged replies out. It ends the moment its input closes."""

import _thread
import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NamedTuple

SERVE = "--worker"  # a frozen game has no Python to start, so it starts itself with this argument


class WorkerReply(NamedTuple):
    tag: int
    value: object = None
    error: Exception | None = None

    def result(self) -> object:
        if self.error:
            raise self.error
        return self.value


class _Withdrawn(BaseException):
    """Unwinds a search whose answer is no longer wanted."""


def messages(pipe: IO[bytes]) -> Iterator[Any]:
    """Until the other end goes away, even in mid-message."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def _reply(tag: int, function: Callable[..., object], args: tuple[object, ...]) -> WorkerReply:
    try:
        return WorkerReply(tag, function(*args))
    except Exception as error:
        return WorkerReply(tag, error=error)


def serve() -> None:
    questions: SimpleQueue[tuple[int, bytes]] = SimpleQueue()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    current = withdrawn = 0

    def listen() -> None:
        nonlocal withdrawn
        for tag, question in messages(sys.stdin.buffer):
            if question is None:
                withdrawn = tag
                _thread.interrupt_main()
            else:
                questions.put((tag, question))
        os._exit(0)

    def stop_if_withdrawn(*_: object) -> None:
        nonlocal current
        if 0 < current <= withdrawn:
            current = 0
            raise _Withdrawn

    if sys.platform != "win32":
        os.nice(5)  # frames first
    # A search makes many small objects, and looking through them for cycles costs it a tenth of its time.
    gc.set_threshold(50_000)
    # This also keeps a Ctrl-C that was meant for the game from printing a traceback here.
    signal.signal(signal.SIGINT, stop_if_withdrawn)
    threading.Thread(target=listen, daemon=True).start()
    while True:
        tag, question = questions.get()
        call = pickle.loads(question)  # this may import the opponents, and an import is not to be unwound
        try:
            current = tag
            stop_if_withdrawn()
            reply = _reply(tag, *call)
            current = 0
        except _Withdrawn:
            continue
        try:
            replies.write(pickle.dumps(reply))
            replies.flush()
        except OSError:
            os._exit(0)
        gc.collect()  # while nobody waits, or dead searches would pile up
