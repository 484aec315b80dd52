"""Handing the player a file and asking for one, on a desktop."""

import os
import sys
from contextlib import closing

import platformdirs
import pytest

from game.host.desktop import DesktopHost
from game.host.files import NamedFile, NoPickerError
from game.host.store import FileStore
from tests.host.test_worker import answer


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    with closing(DesktopHost()) as host:
        yield host.files


def test_a_download_replaces_nothing(files, tmp_path):
    paths = [answer(files.offer(NamedFile("saves.zip", content))) for content in (b"one", b"two")]
    assert paths == [tmp_path / "saves.zip", tmp_path / "saves (2).zip"]
    assert [path.read_bytes() for path in paths] == [b"one", b"two"]


@pytest.fixture
def zenity(tmp_path, monkeypatch):
    """Makes a shell script the desktop's only dialog."""
    if sys.platform != "linux":
        pytest.skip("only Linux asks zenity")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("DISPLAY", raising=False)
    (tmp_path / "zenity").touch(0o755)
    return lambda script: (tmp_path / "zenity").write_text(f"#!/bin/sh\n{script}\n", "utf-8")


def test_a_chosen_file_is_read_no_further_than_the_limit(files, tmp_path, zenity):
    (tmp_path / "Zoë.zip").write_bytes(b"0123456789")
    zenity(f"echo '{tmp_path}/Zoë.zip'")
    assert answer(files.ask("Open", ".zip", 4)) == NamedFile("Zoë.zip", b"0123")


def test_a_dialog_that_is_cancelled_is_told_from_having_none_that_works(files, zenity):
    zenity("exit 1")
    assert answer(files.ask("Open", ".zip", 4)) is None
    zenity("exit 127")
    with pytest.raises(NoPickerError):
        answer(files.ask("Open", ".zip", 4))


def test_a_dialog_that_is_no_longer_wanted_is_closed(files, zenity, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    zenity(f"exec /bin/sleep 600 3>'{tmp_path}/pipe'")
    job = files.ask("Open", ".zip", 4)
    with (tmp_path / "pipe").open("rb") as held_by_the_dialog:
        job.cancel()
        assert job.wait(60) and held_by_the_dialog.read() == b""


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_store_lists_plain_files_and_follows_no_link(tmp_path):
    store = FileStore(tmp_path)
    for name in ("venues/b/map.tmx", "venues/a.txt", "other.json"):
        store.write(name, b"")
    (tmp_path / "venues" / "loop").symlink_to(tmp_path)
    assert store.names("venues") == ["venues/a.txt", "venues/b/map.tmx"]
    assert store.names("missing") == []
