import errno
import json
import os
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import filelock
import platformdirs
import pytest

from game.host.desktop import DesktopHost
from game.host.single_threaded import SingleThreadedHost
from game.storage.document import SIZE_LIMIT, storable
from game.storage.folder import AlreadyRunningError, FileNotices, SaveFolder, default_folder
from game.storage.write_queue import FileChange
from game.text import Catalogue, Message

NOTICES = FileNotices(
    Message("The file was missing."),
    Message("The file is newer."),
    Message("The file cannot be opened."),
    lambda cause: Message("The file was damaged ({cause}) and is set aside.", cause=cause),
)


desktop_only = pytest.mark.parametrize("host", [DesktopHost])


def opened(path, host=DesktopHost):
    return SaveFolder(host().open_store(path))


@pytest.fixture(params=[DesktopHost, SingleThreadedHost])
def host(request):
    return request.param


@pytest.fixture
def folder(tmp_path, host):
    with closing(opened(tmp_path, host)) as folder:
        yield folder


def put(folder, value, name="a.json"):
    folder.change(FileChange(name, lambda: {"value": value}))
    folder.flush()


def get(folder, name="a.json"):
    return folder.read(name, lambda data: data["value"], NOTICES)


def names(folder):
    return {path.name for path in folder.path.iterdir()} - {"lock"}


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def test_the_folder_is_the_platforms_unless_cassino_home_is_set(monkeypatch, tmp_path):
    monkeypatch.setenv("CASSINO_HOME", str(tmp_path / "Zoë's saves"))
    assert default_folder() == tmp_path / "Zoë's saves"
    monkeypatch.setenv("CASSINO_HOME", "")
    assert default_folder().parent == platformdirs.user_data_path()


def test_a_file_is_versioned_utf8_and_goes_with_its_spare(folder):
    put(folder, "Zoë")
    assert (folder.path / "a.json").read_bytes() == '{\n  "version": 1,\n  "value": "Zoë"\n}\n'.encode()
    folder.change(FileChange("a.json", None))
    folder.flush()
    assert (get(folder), names(folder), folder.notices()) == (None, set(), [])


DAMAGE = {
    "not JSON at line 1": b"",
    "not JSON at line 2": b'{\n"value": 1,}',
    "not UTF-8": b'{"value": "\xe9"}',
    "not a JSON object": b"[]",
    "not JSON)": b"[" * 100_000,
    "nested too deep": b'{"value": ' + b"[" * 99 + b"]" * 99 + b"}",
    "over 2 MB": b'{"value": 1}' + b" " * SIZE_LIMIT,
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_damage_is_set_aside_each_time_and_the_latest_value_is_used(folder, cause):
    put(folder, "old")
    put(folder, "latest")
    for number in (1, 2):
        (folder.path / "a.json").write_bytes(DAMAGE[cause])
        assert get(folder) == "latest"
        assert [cause in notice and "last good copy" in notice for notice in folder.notices()] == [True]
        assert (folder.path / f"a.json.damaged-{number}").read_bytes() == DAMAGE[cause]


def test_with_both_copies_damaged_both_are_kept_and_saving_goes_on(folder):
    (folder.path / "a.json").mkdir()
    (folder.path / "a.json.bak").write_text("{")
    assert get(folder) is None
    assert folder.notices() == ["The file was damaged (not a file) and is set aside. There was no good copy."]
    put(folder, 1)
    assert names(folder) == {"a.json", "a.json.bak", "a.json.damaged-1", "a.json.bak.damaged-1"}


def test_a_lost_file_comes_back_and_a_damaged_spare_is_renewed(folder):
    put(folder, 1)
    (folder.path / "a.json.bak").write_text("{")
    assert (get(folder), folder.notices()) == (1, [])
    (folder.path / "a.json").unlink()
    assert (get(folder), folder.notices()) == (1, ["The file was missing. The last good copy is in use."])
    assert names(folder) == {"a.json", "a.json.bak", "a.json.bak.damaged-1"}


def test_a_file_that_cannot_be_opened_is_not_taken_for_damaged(folder, monkeypatch):
    put(folder, 1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EIO))
        assert get(folder) is None
    put(folder, 2)
    assert "cannot be opened" in folder.notices()[0]
    assert get(folder) == 1


@desktop_only
def test_a_full_disk_is_told_once_keeps_the_old_file_and_is_caught_up_with(folder, monkeypatch):
    put(folder, 1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        put(folder, 2)
        assert folder.notices() == ["Cannot save: the disk is full. You can play on."]
        put(folder, 3)
        assert (get(folder), names(folder), folder.notices()) == (1, {"a.json", "a.json.bak"}, [])
    put(folder, "other", "b.json")
    assert get(folder) == 3


def test_what_could_not_be_read_back_is_not_written(folder):
    put(folder, 1)
    put(folder, "x" * SIZE_LIMIT)
    assert (get(folder), folder.notices()) == (1, ["Cannot save: a file would be over 2 MB. You can play on."])
    with pytest.raises(ValueError, match="nested"):
        storable({"deep": json.loads("[" * 20 + "]" * 20)})


@desktop_only
def test_a_read_only_folder_is_read_and_left_as_it_is(folder, monkeypatch):
    put(folder, 1)
    folder.close()
    (folder.path / "a.json").write_text("{")
    monkeypatch.setattr(filelock.FileLock, "acquire", failing(errno.EROFS))
    with closing(opened(folder.path)) as again:
        assert again.notices() == ["Cannot save: the save folder is read-only. You can play on."]
        put(again, 2)
        assert get(again) == 1
    assert names(folder) == {"a.json", "a.json.bak"}


@desktop_only
@pytest.mark.parametrize("cause", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.EINVAL])
def test_a_drive_that_can_neither_lock_nor_sync_still_saves(folder, monkeypatch, cause):
    folder.close()
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", failing(cause))
    monkeypatch.setattr(os, "fsync", failing(cause))
    for value in (1, 2):
        with closing(opened(folder.path)) as again:
            put(again, value)
            assert (get(again), again.notices()) == (value, [])


@desktop_only
def test_any_other_failure_to_lock_is_named(folder, monkeypatch):
    folder.close()
    monkeypatch.setattr(filelock.FileLock, "acquire", failing(errno.EIO))
    with closing(opened(folder.path)) as again:
        assert os.strerror(errno.EIO) in again.notices()[0]


@desktop_only
def test_a_file_held_for_a_moment_as_on_windows_is_waited_for(folder, monkeypatch):
    attempts = [Path.replace] * 2 + [failing(errno.EACCES)] * 2
    monkeypatch.setattr(Path, "replace", lambda *paths: attempts.pop()(*paths))
    put(folder, 1)
    assert (attempts, get(folder), folder.notices()) == ([], 1, [])


def held(*_):
    error = PermissionError(errno.EACCES, "The process cannot access the file")
    error.winerror = 32
    raise error


@desktop_only
def test_a_held_file_is_waited_for_two_seconds_but_not_by_a_frame_and_each_cause_is_told_once(folder, monkeypatch):
    put(folder, 1)
    (folder.path / "a.json.bak").unlink()
    waits = []
    monkeypatch.setattr(time, "sleep", lambda seconds: waits.append((threading.current_thread().name, seconds)))
    monkeypatch.setattr(Path, "replace", held)
    assert get(folder) == 1
    assert 0 < sum(seconds for _, seconds in waits) < 0.15
    folder.change(FileChange("a.json", dict))
    folder.flush()
    assert sum(seconds for thread, seconds in waits if thread.startswith("saving")) >= 2
    assert folder.notices() == ["Cannot save: a file is in use by another program. You can play on."]
    put(folder, 3)
    assert folder.notices() == []
    monkeypatch.setattr(Path, "replace", failing(errno.ENOSPC))
    put(folder, 4)
    assert folder.notices() == ["Cannot save: the disk is full. You can play on."]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fcntl")
@pytest.mark.parametrize("taken", [True, False])
@desktop_only
def test_a_full_sync_is_used_where_the_system_and_the_drive_have_one(folder, monkeypatch, taken):
    calls = []
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", (lambda _, request: calls.append(request)) if taken else failing(errno.ENOTSUP))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("fsync"))
    put(folder, 1)
    assert (set(calls), get(folder), folder.notices()) == ({51 if taken else "fsync"}, 1, [])


@desktop_only
def test_a_second_copy_is_refused_until_the_first_closes(folder):
    with pytest.raises(AlreadyRunningError):
        opened(folder.path)
    folder.change(FileChange("a.json", lambda: {"value": 1}))
    folder.close()
    put(folder, 2)
    with closing(opened(folder.path)) as second:
        assert (get(second), second.notices()) == (1, [])


@desktop_only
def test_changes_never_wait_for_a_slow_disk_and_only_the_latest_is_written(folder):
    busy, free, written = threading.Event(), threading.Event(), []

    def slow():
        busy.set()
        free.wait(30)
        return {}

    folder.change(FileChange("slow.json", slow))
    assert busy.wait(30)
    for value in range(5):
        folder.change(FileChange("a.json", lambda value=value: written.append(value) or {"value": value}))
    assert written == []
    free.set()
    folder.flush()
    assert written == [get(folder)] == [4]


def test_on_one_thread_the_latest_change_is_written_between_frames_and_none_after_closing(tmp_path):
    host, written = SingleThreadedHost(), []
    folder = SaveFolder(host.open_store(tmp_path))
    for value in range(3):
        folder.change(FileChange("a.json", lambda value=value: written.append(value) or {"value": value}))
    assert written == []
    host.run_slices()
    assert written == [get(folder)] == [2]
    folder.change(FileChange("a.json", lambda: {"value": "last"}))
    folder.close()
    folder.change(FileChange("a.json", lambda: {"value": "late"}))
    host.run_slices()
    assert get(folder) == "last"


def test_a_notice_is_translated_with_its_cause(folder):
    class Shouting(Catalogue):
        def gettext(self, message):
            return message.upper().replace("{CAUSE}", "{cause}")

    (folder.path / "a.json").write_text("[]")
    get(folder)
    (notice,) = folder.notices()
    assert notice.translated(Shouting()) == str(notice).upper() != notice
