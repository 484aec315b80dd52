import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.host.desktop import DesktopHost
from game.host.interface import Rest
from game.host.single_threaded import SingleThreadedHost
from game.play.save_store import SaveStore
from tests.player import Player
from tests.scenes import touring

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds: only a hang takes this long


@pytest.fixture(params=[DesktopHost, SingleThreadedHost])
def host(request):
    with closing(request.param()) as made:
        yield made


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300, check=False)


def counting(steps, limit):
    for step in range(limit):
        steps.append(step)
        yield
    return "counted"


def test_a_job_gives_what_a_function_or_a_generator_returns_or_raises(host):
    plain, sliced, failing = map(host.start, (lambda: 7, lambda: counting([], 3), lambda: 1 / 0))
    assert all(job.wait() and job.done() for job in (plain, sliced, failing))
    assert (plain.result(), sliced.result()) == (7, "counted")
    with pytest.raises(ZeroDivisionError):
        failing.result()


@pytest.mark.parametrize("stop", [lambda host, job: (job.cancel(), job.wait()), lambda host, job: host.close()])
def test_cancelling_or_closing_ends_a_job_between_slices(host, stop):
    begun, ended = threading.Event(), threading.Event()

    def endless():
        try:
            while True:
                begun.set()
                yield
        finally:
            ended.set()

    job = host.start(endless)
    host.run_slices()
    assert begun.wait(PATIENCE)
    assert not job.wait(0)
    stop(host, job)
    assert ended.is_set() and job.cancelled and not job.done()
    with pytest.raises(RuntimeError, match="cancelled"):
        job.result()


def test_on_one_thread_each_job_gets_one_slice_between_frames():
    host, steps = SingleThreadedHost(), []
    long, short = host.start(lambda: counting(steps, 5)), host.start(lambda: steps.append("short"))
    assert steps == []
    host.run_slices()
    host.run_slices()
    assert (steps, long.done(), short.done()) == ([0, "short", 1], False, True)


def test_the_desktop_loop_sleeps_the_shortest_rest_and_waits_for_input_until_the_longest(player, monkeypatch):
    now, key, frames = [0.0], pygame.event.Event(pygame.KEYDOWN), []
    rests, presses = iter([Rest(1, 1), Rest(1, 4), Rest(1, 4), Rest(1, 4)]), [6.5, 7.25]

    def get():
        return [key] if presses and presses[0] <= now[0] and presses.pop(0) else []

    def frame(seconds, events):
        frames.append((seconds, key in events))
        return next(rests, None)

    with monkeypatch.context() as patch:
        patch.setattr(time, "perf_counter", lambda: now[0])
        patch.setattr(time, "sleep", lambda seconds: now.__setitem__(0, now[0] + seconds))
        patch.setattr(pygame.event, "get", get)
        patch.setattr(signal, "signal", lambda *_: None)
        patch.setattr(DesktopHost, "put_frames_first", lambda _: None)
        DesktopHost().run(frame)
    assert frames == [(0, False), (1, False), (4, False), (2, True), (1, True)]


def test_a_round_is_played_and_saved_and_a_venue_is_painted_on_the_desktop_host(tmp_path):
    with Player(tmp_path, host=DesktopHost(), speed="instant") as player:
        player.patience = 10**7  # frames go by far faster than in real time
        table = player.sit()
        player.play_round()
        record = table.director.record
        table.close()
        player.step()
        touring.open_map(player)
        touring.travel(player, "London")
        touring.painted(player)
        worker = player.app.thinker.think(os.getpid)
        assert worker.wait(PATIENCE) and worker.result() != os.getpid()
    with closing(SaveStore(DesktopHost().open_store(tmp_path))) as saves:
        assert saves.unfinished() == [record]


def test_the_game_is_played_saved_and_resumed_with_no_thread_process_lock_or_sleep(tmp_path):
    done = python("-m", "tests.host.one_thread", tmp_path)
    assert done.stdout.split()[-1:] == ["played"], done.stderr


@pytest.mark.parametrize(
    "attempt",
    [
        "import threading; threading.Thread().start()",
        "import subprocess, sys; subprocess.run([sys.executable, '-V'])",
        "import time; time.sleep(0)",
        "import filelock",
    ],
)
def test_those_are_really_taken_away(attempt):
    done = python("-c", f"from tests.host.one_thread import *; take_away_all_but_one_thread(); {attempt}")
    assert re.search("Not on one thread|import of filelock halted", done.stderr)


def test_only_the_host_sleeps_or_waits_for_input():
    """The import rules cannot see these, which live in modules that anyone may import."""
    waits = re.compile(r"\bsleep\(|\b(event|time)\.(sleep|wait|delay|Clock)\b")
    found = {path.parent.name for path in (ROOT / "game").rglob("*.py") if waits.search(path.read_text("utf-8"))}
    assert found == {"host"}


def test_a_screen_that_outlived_one_collection_is_still_collected_in_the_end():
    script = """
import weakref
from game.host.memory import GarbageCollector
class Screen: pass
collector, screen = GarbageCollector(), Screen()
screen.tree, gone = screen, weakref.ref(screen)
collector.collect(thorough=False)
del screen
collector.collect(thorough=True)
assert gone() is None
"""
    subprocess.run([sys.executable, "-c", script], check=True)
