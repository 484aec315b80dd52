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
from game.ai.thinker import InlineThinker, WorkerThinker
from game.engine import EngineError
from tests.ai import errands
from tests.ai.tables import arranged

PATIENCE = 60  # seconds: only a hang takes this long
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
VIEW = arranged("5C 3D KH", "8H KS")


def wait(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def answer(thought):
    wait(thought.done)
    return thought.result()


@pytest.fixture
def thinker():
    with closing(WorkerThinker()) as made:
        yield made


@pytest.fixture
def line():
    """A port that an errand rings, and keeps open for as long as it runs."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        yield server


def pick_up(line):
    call, _ = line.accept()
    call.settimeout(PATIENCE)
    return call


def hung_up(call):
    with call:
        try:
            return call.recv(1) == b""
        except ConnectionResetError:
            return True


def test_one_worker_without_pygame_answers_in_order(thinker):
    thoughts = [thinker.think(choose, VIEW, level, 1) for level in (5, "greedy", 9)]
    assert answer(thinker.think(os.getpid)) != os.getpid()
    assert [each.result() for each in thoughts[:2]] == [choose(VIEW, 5, 1), choose(VIEW, "greedy", 1)]
    with pytest.raises(EngineError, match="Unknown level"):
        thoughts[2].result()
    assert not answer(thinker.think(errands.has_imported, "pygame"))


def test_cancelling_stops_the_work_and_keeps_the_worker(thinker, line):
    pid = answer(thinker.think(os.getpid))
    endless, queued = (thinker.think(errands.spin, line.getsockname()[1]) for _ in range(2))
    call = pick_up(line)
    with pytest.raises(RuntimeError, match="not done"):
        endless.result()
    queued.cancel()
    endless.cancel()
    assert hung_up(call)
    assert answer(thinker.think(os.getpid)) == pid
    assert not endless.done() and not queued.done()


def test_a_stale_answer_never_goes_to_a_later_question(thinker):
    for number in range(60):
        stale = thinker.think(str, "stale")
        time.sleep(number % 5 / 10_000)
        stale.cancel()
        assert answer(thinker.think(str, number)) == str(number)


def test_play_goes_on_when_the_worker_is_killed(thinker, line):
    thought = thinker.think(errands.echo, line.getsockname()[1])
    with pick_up(line):
        os.kill(thinker.pid, KILL)
        with pick_up(line) as again:
            again.sendall(b"!")
            assert answer(thought) == b"!"


def test_a_question_that_kills_every_worker_is_answered_here(thinker):
    assert answer(thinker.think(errands.die_unless_in, os.getpid())) == "survived"


def test_play_goes_on_when_no_worker_can_start(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with closing(WorkerThinker()) as thinker:
        assert answer(thinker.think(choose, VIEW, 3, 1)) == choose(VIEW, 3, 1)


def test_closing_ends_a_busy_worker(thinker, line):
    thinker.think(errands.spin, line.getsockname()[1])
    call = pick_up(line)
    thinker.close()
    assert hung_up(call)
    with pytest.raises(RuntimeError, match="closed"):
        thinker.think(str, 1)


def test_killing_the_game_leaves_no_worker_behind(line):
    script = (
        "import sys; from game.ai.thinker import WorkerThinker; from tests.ai.errands import spin\n"
        f"WorkerThinker().think(spin, {line.getsockname()[1]}); sys.stdin.read()"
    )
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, env=env) as game:
        call = pick_up(line)
        game.kill()
    assert hung_up(call)


def test_the_inline_thinker_answers_at_once():
    thought = InlineThinker().think(choose, VIEW, 3, 1)
    assert thought.done() and thought.result() == choose(VIEW, 3, 1)
    thought.cancel()
    assert not thought.done()
