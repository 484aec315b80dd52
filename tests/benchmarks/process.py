"""The game as a process: launch, rest, and memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pygame

from game.engine import Rules
from game.engine.games import GAMES
from game.play import seating
from tests.benchmarks import frames
from tests.benchmarks.frames import megabytes, whole_game

ROOT = Path(__file__).parents[2]
# The real command, stopped at the moment its first frame has been shown and it turns to the event queue.
FIRST_FRAME = """
import os
from game.ui import window
def flip(self):
    self._window.flip(); print(flush=True); os._exit(0)
window.Window.flip = flip
from game.cli import main
main(["--size", "1920x1080"])
"""
RESTING = 8  # seconds


def launch():
    """With the bytecode compiled, as pip leaves it. The first start does that, and is reported apart."""
    times = []
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as bytecode:
        variables = {**os.environ, "CASSINO_HOME": home, "PYTHONPYCACHEPREFIX": bytecode}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-c", FIRST_FRAME]
        for _ in range(6):
            start = time.perf_counter()
            with subprocess.Popen(command, cwd=ROOT, env=variables, stdout=subprocess.PIPE) as game:
                assert game.stdout.readline(), "The game did not start"
                times.append(time.perf_counter() - start)
    first, *times = times
    print(f"launch to the title: median {statistics.median(times):.2f} s, ", end="")
    print(f"longest {max(times):.2f} s of {len(times)}; {first:.2f} s when even Python's library must be compiled")


def rest():
    """The real loop, with the music playing."""

    def run_for(player, seconds):
        app, end = player.app, time.monotonic() + seconds
        before = sum(sum(each.cpu_times()[:2]) for each in whole_game())
        player.host.run(lambda *given: app.frame(*given) if time.monotonic() < end else None)
        return (sum(sum(each.cpu_times()[:2]) for each in whole_game()) - before) / seconds

    with tempfile.TemporaryDirectory() as home, frames.Stopwatch(Path(home)) as player:
        player.sit()
        run_for(player, 5)
        waiting = run_for(player, RESTING)
        player.post(pygame.WINDOWMINIMIZED)
        print(f"of one core: {waiting:.1%} waiting for the player's move, {run_for(player, RESTING):.1%} minimised")


def memory():
    """A run is a round of each game, one of them against Master, and seven resizes. Every other mode comes first."""

    def run(player, number):
        for place, game in enumerate(GAMES):
            rules = Rules.of(game)
            seats = seating.direct_setup(rules, 5 if place == number % len(GAMES) else 3, player.saves.profile).seats
            table = player.sit(rules, seats=seats, round_limit=1, seed=number)
            player.app.window.resize((1600 + 16 * place, 1000) if place % 2 else frames.SIZE)
            player.wait(0.3)
            player.play_match(level=2)
            table.close()
            player.times.clear()

    def watch():
        while True:
            readings.append(megabytes())
            time.sleep(0.2)

    readings = []

    with tempfile.TemporaryDirectory() as home, frames.Stopwatch(Path(home)) as player:
        player.patience = 10**6
        threading.Thread(target=watch, daemon=True).start()
        for visit in (frames.menus, frames.venues, frames.rush):
            visit(player)
        player.app.change_settings(speed="instant")
        run(player, 0)
        start = megabytes()
        for number in range(1, 11):
            run(player, number)
        end = megabytes()
    print(f"memory with the worker: {max(readings):.0f} MB at most; ", end="")
    print(f"{start:.0f} MB after {len(GAMES)} rounds and 7 resizes, ", end="")
    print(f"{end:.0f} MB ({end / start - 1:+.1%}) after ten times as many more")
