"""Handing the player a file and asking for one, on a desktop."""

import os
from contextlib import closing

import platformdirs
import pytest

from game.host import desktop_files
from game.host.desktop import DesktopHost
from game.host.files import NamedFile, NoPickerError
from game.host.store import FileStore
from tests.host import questions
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


def test_a_chosen_file_is_read_no_further_than_the_limit(files, tmp_path, monkeypatch):
    (tmp_path / "Zoë.zip").write_bytes(b"0123456789")
    monkeypatch.setattr(desktop_files, "choose_file", questions.choose_named)
    assert answer(files.ask("Zoë", ".zip", 4)) == NamedFile("Zoë.zip", b"0123")


def test_a_dialog_that_dies_is_told_apart_from_one_that_is_cancelled(files, monkeypatch):
    monkeypatch.setattr(desktop_files, "choose_file", questions.die)
    with pytest.raises(NoPickerError):
        answer(files.ask("Open", ".zip", 4))


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_store_lists_plain_files_and_follows_no_link(tmp_path):
    store = FileStore(tmp_path)
    for name in ("venues/b/map.tmx", "venues/a.txt", "other.json"):
        store.write(name, b"")
    (tmp_path / "venues" / "loop").symlink_to(tmp_path)
    assert store.names("venues") == ["venues/a.txt", "venues/b/map.tmx"]
    assert store.names("missing") == []
