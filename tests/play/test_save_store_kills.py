import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.host.desktop_store import DesktopStore
from game.play.save_store import SaveStore
from game.storage.folder import AlreadyRunningError
from tests.play.saving import ending, position

ROOT = Path(__file__).parents[2]


@pytest.fixture
def home(tmp_path):
    with closing(SaveStore(DesktopStore(tmp_path / "home"))) as saves:
        saves.add_profile("Bea")
    return saves.folder


def sound_position(folder):
    """Where the save stands, having checked that every part of it agrees."""
    with closing(SaveStore(DesktopStore(folder))) as saves:
        count = saves.statistics("1").overall.played
        assert saves.statistics("2").overall.played == saves.progress("tour").get("stars", 0) == count
        assert [record.id for record in saves.unfinished()] in ([], [f"m{count}"])
        assert [record.id for record in saves.each_recent()] == [f"m{number}" for number in range(count)[::-1][:20]]
        assert saves.notices() == []
        return position(saves)


def kill(home, pace, delay):
    """The number of the last save that the game began."""
    command = [sys.executable, "-m", "tests.play.saving", str(home), pace]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            first = game.stdout.readline()
            with pytest.raises(AlreadyRunningError):
                SaveStore(DesktopStore(home))
            time.sleep(delay)
        finally:
            game.kill()
        return int((first + game.stdout.read()).split()[-1])


def test_a_real_kill_loses_at_most_the_move_in_flight_and_leaves_no_lock(home):
    chance = random.Random(1)
    for _ in range(6):
        began = kill(home, "paced", chance.uniform(0, 0.05))
        assert sound_position(home) in (began - 1, began)


def test_a_real_kill_while_saves_outrun_the_disk_leaves_them_sound(home):
    reached = 0
    for delay in (0.1, 0.2):
        began = kill(home, "flat-out", delay)
        before, reached = reached, sound_position(home)
        assert before <= reached <= began


def test_stopping_after_any_one_file_operation_counts_a_result_once(home, tmp_path, monkeypatch):
    stops = []

    def copying(operation):
        def run(*arguments):
            operation(*arguments)
            stops.append(tmp_path / str(len(stops)))
            shutil.copytree(home, stops[-1], ignore=shutil.ignore_patterns("lock"))

        return run

    with monkeypatch.context() as patch, closing(SaveStore(DesktopStore(home))) as saves:
        patch.setattr(DesktopStore, "write", copying(DesktopStore.write))
        patch.setattr(DesktopStore, "remove", copying(DesktopStore.remove))
        for record, match in ending():
            saves.save(replace(record, id="m0"), match, {"tour": {"stars": 1}} if record.decided(match) else None)
            saves.flush()
    positions = [sound_position(stop) for stop in stops]
    assert positions == sorted(positions)
    assert set(positions) == {1, 2, 3, 4}
    for stop in stops:
        with closing(SaveStore(DesktopStore(stop))) as saves:
            saves.save(replace(record, id="m0"), match, {"tour": {"stars": 1}})
        assert sound_position(stop) == 4
