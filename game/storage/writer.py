"""The thread that does the writing, so that no frame waits for the disk."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Job:
    name: str  # a later job of the same name takes this one's place
    run: Callable[[], None]
    after: str = ""  # the name of a job that must be done first, if one is waiting


class Writer:
    """Runs jobs in the order given. One that fails is tried again along with whatever comes next."""

    def __init__(self, on_failure: Callable[[Exception], None]) -> None:
        self._on_failure = on_failure
        self._waiting: dict[str, Job] = {}
        self._changed = threading.Condition()
        self._asked = self._answered = 0
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="saving", daemon=True)
        self._thread.start()

    def submit(self, jobs: Iterable[Job]) -> None:
        with self._changed:
            for job in jobs:
                self._waiting.pop(job.name, None)
                self._waiting[job.name] = job
            self._asked += 1
            self._changed.notify_all()

    def flush(self) -> None:
        """Wait until every job has been tried."""
        with self._changed:
            if not self._closed:
                self.submit(())
                asked = self._asked
                self._changed.wait_for(lambda: self._answered >= asked)

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._asked > self._answered)
                if self._closed:
                    return
                jobs, self._waiting, asked = self._waiting, {}, self._asked
            undone = self._run(jobs.values())
            with self._changed:
                self._waiting = {name: job for name, job in undone.items() if name not in self._waiting} | self._waiting
                self._answered = asked
                self._changed.notify_all()

    def _run(self, jobs: Iterable[Job]) -> dict[str, Job]:
        undone: dict[str, Job] = {}
        for job in sorted(jobs, key=lambda job: bool(job.after)):
            if job.after in undone:
                undone[job.name] = job
                continue
            try:
                job.run()
            except Exception as error:  # if this thread died, nothing would be saved and nobody told
                undone[job.name] = job
                self._on_failure(error)
        return undone
