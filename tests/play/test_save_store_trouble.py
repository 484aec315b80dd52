import errno
import json
import shutil
import tempfile
from contextlib import closing
from dataclasses import replace

import pytest

from game import __version__
from game.host.store import FileStore
from game.play.formats.records import decode_match
from game.play.report import write_report
from game.play.save_store import SaveStore
from game.storage.document import from_bytes
from tests.play.saving import QUICK, SAMPLES, conceded, played

FILES = ["settings.json", "profiles.json", "unfinished/quick-1.json", "finished/match-00000000000000a1.json"]


@pytest.fixture
def home(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "home")
    look(tmp_path / "home")  # which makes the spare copies
    return tmp_path / "home"


def look(folder):
    with closing(SaveStore(FileStore(folder))) as saves:
        state = (
            saves.settings,
            saves.profiles,
            saves.statistics("1"),
            saves.unfinished(),
            list(saves.each_recent()),
        )
        return state, saves.notices()


@pytest.mark.parametrize("name", FILES)
def test_nothing_is_lost_to_one_damaged_file(home, name):
    before, _ = look(home)
    half = (home / name).read_bytes()[:200]
    (home / name).write_bytes(half)
    after, (notice,) = look(home)
    assert after == before
    assert "damaged" in notice
    assert (home / f"{name}.damaged-1").read_bytes() == half
    assert look(home) == (before, [])


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_survives_a_whole_sitting(home, name):
    newer = b'{"version": 2, "anything": []}'
    (home / name).write_bytes(newer)
    with closing(SaveStore(FileStore(home))) as saves:
        list(saves.each_recent())
        saves.change_settings(replace(saves.settings, music=1))
        saves.save(*played()[0])
        assert saves.unfinished_like(QUICK) == played()[0][0]
        saves.save(*played()[-1])
        saves.delete("1")
    assert "newer" in saves.notices()[0]
    assert (home / name).read_bytes() == newer


def test_a_match_with_an_impossible_move_is_damaged(home):
    before, _ = look(home)
    data = json.loads((home / FILES[2]).read_bytes())
    data["record"]["rounds"][0]["moves"].reverse()
    (home / FILES[2]).write_text(json.dumps(data))
    after, (notice,) = look(home)
    assert after == before
    assert "does not replay" in notice


def test_a_match_stays_until_its_result_is_on_the_disk(tmp_path, monkeypatch):
    write = FileStore.write

    def full(store, name, content):
        if name == "profiles.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(store, name, content)

    monkeypatch.setattr(FileStore, "write", full)
    with closing(SaveStore(FileStore(tmp_path))) as saves:
        for step in (played()[-2], played()[-1], played(QUICK, 2)[0]):
            saves.save(*step)
            saves.flush()
        assert saves.statistics("1").overall.played == 1
    assert saves.notices() == ["Cannot save: the disk is full. You can play on."]
    with closing(SaveStore(FileStore(tmp_path))) as saves:
        assert saves.unfinished() == [played()[-2][0]]
        assert saves.statistics("1").overall.played == 0


def test_with_no_folder_the_game_is_played_in_memory(tmp_path):
    (tmp_path / "file").touch()
    with closing(SaveStore(FileStore(tmp_path / "file" / "home"))) as saves:
        saves.save(*conceded())
        saves.save(*played()[3])
        saves.flush()
        assert len(list(saves.each_recent())) == len(saves.unfinished()) == saves.statistics("1").overall.wins == 1
        (notice,) = saves.notices()
        assert notice.startswith("Cannot save: the save folder cannot be used")


def failure():
    try:
        raise RuntimeError("Zoë's \ud800 card")
    except RuntimeError as error:
        return error


def test_a_report_has_the_version_the_traceback_and_a_match_that_loads(tmp_path):
    record = played()[7][0]
    path = write_report(FileStore, tmp_path, failure(), record)
    head, match = path.read_text("utf-8").split("Match record:\n")
    assert path.parent == tmp_path / "reports"
    assert f"Cassino {__version__}" in head
    assert "in failure" in head
    assert "RuntimeError: Zoë's" in head
    assert decode_match(from_bytes(match.encode())).record == record
    assert write_report(FileStore, tmp_path, failure(), None) not in (None, path)


def test_a_report_falls_back_to_the_temp_folder_and_never_raises(tmp_path, monkeypatch):
    blocked = tmp_path / "file"
    blocked.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    broken = replace(played()[0][0], hints={"no JSON"})
    assert "no JSON" in write_report(FileStore, blocked, failure(), broken).read_text("utf-8")
    monkeypatch.setattr(tempfile, "tempdir", str(blocked))
    assert write_report(FileStore, blocked, failure(), None) is None
