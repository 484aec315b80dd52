"""The worker, with real processes and real kills."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest

from game.ai import choose
from game.engine import EngineError
from game.host.jobs import InlineThinker
from game.host.worker_thinker import WorkerThinker, map_in_workers
from tests.ai.tables import arranged
from tests.host import questions

PATIENCE = 60  # seconds: only a hang takes this long
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
VIEW = arranged("5C 3D KH", "8H KS")


def answer(job):
    assert job.wait(PATIENCE)
    return job.result()


@pytest.fixture
def thinker():
    with closing(WorkerThinker()) as made:
        yield made


@pytest.fixture
def listener():
    """A port that a question connects to, and keeps open for as long as it runs."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        yield server


def accept(listener):
    call, _ = listener.accept()
    call.settimeout(PATIENCE)
    return call


def closed_by_peer(call):
    with call:
        try:
            return call.recv(1) == b""
        except ConnectionResetError:
            return True


def test_one_worker_without_pygame_answers_in_order(thinker):
    jobs = [thinker.think(choose, VIEW, level, 1) for level in (5, "greedy", 9)]
    assert answer(thinker.think(os.getpid)) != os.getpid()
    assert [each.result() for each in jobs[:2]] == [choose(VIEW, 5, 1), choose(VIEW, "greedy", 1)]
    with pytest.raises(EngineError, match="Unknown level"):
        jobs[2].result()
    assert not answer(thinker.think(questions.has_imported, "pygame"))


def test_cancelling_stops_the_work_and_keeps_the_worker(thinker, listener):
    pid = answer(thinker.think(os.getpid))
    endless, queued = (thinker.think(questions.spin, listener.getsockname()[1]) for _ in range(2))
    call = accept(listener)
    with pytest.raises(RuntimeError, match="not done"):
        endless.result()
    queued.cancel()
    endless.cancel()
    assert closed_by_peer(call)
    assert answer(thinker.think(os.getpid)) == pid
    assert not endless.done() and not queued.done()


def test_a_stale_answer_never_goes_to_a_later_question(thinker):
    for number in range(60):
        stale = thinker.think(str, "stale")
        time.sleep(number % 5 / 10_000)
        stale.cancel()
        assert answer(thinker.think(str, number)) == str(number)


def test_play_goes_on_when_the_worker_is_killed(thinker, listener):
    pid = answer(thinker.think(os.getpid))
    job = thinker.think(questions.echo, listener.getsockname()[1])
    with accept(listener):
        os.kill(pid, KILL)
        with accept(listener) as again:
            again.sendall(b"!")
            assert answer(job) == b"!"


def test_a_question_that_kills_every_worker_is_answered_here(thinker):
    assert answer(thinker.think(questions.die_unless_in, os.getpid())) == "survived"


def test_play_goes_on_when_no_worker_can_start(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with closing(WorkerThinker()) as thinker:
        assert answer(thinker.think(choose, VIEW, 3, 1)) == choose(VIEW, 3, 1)


def test_closing_ends_a_busy_worker(thinker, listener):
    thinker.think(questions.spin, listener.getsockname()[1])
    call = accept(listener)
    thinker.close()
    assert closed_by_peer(call)
    with pytest.raises(RuntimeError, match="closed"):
        thinker.think(str, 1)


def test_killing_the_game_leaves_no_worker_behind(listener):
    script = (
        "import sys; from game.host.worker_thinker import WorkerThinker; from tests.host.questions import spin\n"
        f"WorkerThinker().think(spin, {listener.getsockname()[1]}); sys.stdin.read()"
    )
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, env=env) as game:
        call = accept(listener)
        game.kill()
    assert closed_by_peer(call)


def test_a_map_keeps_its_order_and_uses_every_worker():
    numbers, pids = zip(*map_in_workers(questions.with_pid, range(20), 2), strict=True)
    assert (numbers, len(set(pids) - {os.getpid()})) == (tuple(range(20)), 2)


def test_the_inline_thinker_answers_at_once():
    job = InlineThinker().think(choose, VIEW, 3, 1)
    assert job.done() and job.result() == choose(VIEW, 3, 1)
    job.cancel()
    assert not job.done()


def test_on_windows_the_worker_starts_at_a_low_priority(monkeypatch):
    asked, start = [], subprocess.Popen

    def starting(*command, creationflags, **options):
        asked.append(creationflags)
        return start(*command, **options)

    monkeypatch.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
    monkeypatch.setattr(subprocess, "Popen", starting)
    with closing(WorkerThinker()) as thinker:
        assert thinker.think(abs, -1).wait(30)
    assert asked[0] & 0x4000
