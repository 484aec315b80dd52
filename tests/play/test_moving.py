"""What an import refuses, and what is left when one is cut short."""

import errno
import io
import json
import os
import shutil
import zipfile
from contextlib import closing
from datetime import date

import pytest

from game.host.jobs import run_now
from game.host.store import FileStore
from game.play.moving import exporting
from game.play.moving.importing import UNDER_WAY
from game.play.moving.save_set import SaveSet, read_save_set
from game.play.save_store import SaveStore
from game.storage import archive
from game.storage.archive import ArchiveError
from tests.play.moving import done, exported, files_in, gathered, sample_folder

MANIFEST = "cassino-saves.json"


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    """The sample's files, with a small venue in the place of its own."""
    files = gathered(sample_folder(tmp_path_factory.mktemp("old") / "home")).saves.files
    match = next(name for name in files if name.startswith("unfinished/"))
    return {**{name: files[name] for name in ("settings.json", "profiles.json", match)}, "venues/café/new.tmx": b"new"}


@pytest.fixture
def home(tmp_path):
    with closing(SaveStore(store := FileStore(tmp_path / "home"))) as here:
        here.rename("1", "Lodger")
    for name in ("venues/café/old.tmx", "venues/café/.git/HEAD", "venues/shed/shed.tmx"):
        store.write(name, b"old")
    return store.path


def zipped(files, manifest=(), prefix="", method=zipfile.ZIP_DEFLATED, strays=()):
    listing = json.dumps({"version": 1, "made": "2026-01-02", "files": list(files), **dict(manifest)})
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as file:
        for name, content in {MANIFEST: listing, **files, **dict.fromkeys(strays, b"")}.items():
            file.writestr(prefix + name, content)
    return packed.getvalue()


def refusal(content):
    with pytest.raises(ArchiveError) as caught:
        done(read_save_set(content))
    return caught.value.cause


def bring(store, files):
    job = run_now(store.begin_import(SaveSet(date.today(), files)))
    try:
        job.result()
    except Exception:
        store.end_import(False)
        raise
    store.end_import(True)


@pytest.mark.parametrize("name", ["../x", "/etc/x", "C:/x", "venues/a/../../../x", "venues\\..\\..\\x"])
def test_a_path_outside_the_folder_is_refused_even_if_it_is_not_listed(saves, name):
    assert "outside the save folder" in refusal(zipped({**saves, name: b""}))
    assert "outside the save folder" in refusal(zipped(saves, strays=[name]))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"profiles.json": b"{"}, "profiles.json in it is damaged (not JSON at line 1)"),
        ({"unfinished/local.json": b'{"version": 1}'}, "unfinished/local.json in it is damaged"),
        ({"settings.json": b" " * 3_000_000}, "over 2 MB"),
        ({"settings.json": b'{"version": 2}'}, "newer Cassino"),
        ({"lock": b""}, "no saved file: lock"),
        ({"venues/a/.git/config": b""}, "no saved file"),
        ({"venues/a/NUL.txt": b""}, "not every computer"),
        ({"venues/a/b:c": b""}, "not every computer"),
        ({"venues/CAFÉ/NEW.tmx": b""}, "not every computer"),
        ({"venues/café": b""}, "not every computer"),
    ],
)
def test_one_bad_file_refuses_the_whole(saves, change, cause):
    assert cause in refusal(zipped({**saves, **change}))


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ({"version": 2}, "newer Cassino"),
        ({"version": "one"}, "list of files"),
        ({"files": [1]}, "list of files"),
        ({"made": "soon"}, "list of files"),
        ({"files": ["settings.json"]}, "profiles.json is missing"),
        ({"files": ["venues/gone"]}, "venues/gone is missing"),
    ],
)
def test_a_bad_list_of_files_is_refused(saves, manifest, cause):
    assert cause in refusal(zipped(saves, manifest))


def test_other_files_are_told_apart(saves):
    assert "not a zip file" in refusal(saves["profiles.json"])
    assert "not one that Cassino exported" in refusal(zipped(saves, prefix="x"))
    assert "cannot read" in refusal(zipped(saves, method=zipfile.ZIP_BZIP2))


def test_too_large_is_refused_packed_or_unpacked(saves, monkeypatch):
    monkeypatch.setattr(archive, "ARCHIVE_LIMIT", 100_000)
    assert "too large" in refusal(zipped({**saves, "venues/a/noise": os.urandom(100_000)}))
    bomb = zipped({**saves, "venues/a/zeros": bytes(100_000)})
    assert len(bomb) < 20_000 and "too large" in refusal(bomb)


def test_no_changed_byte_passes_as_different_saves():
    files = {"a": b"first" * 9, "b/c": b"second"}
    content, refused = zipped(files), 0
    for place in range(len(content)):
        for bit in (1, 128):
            try:
                changed = content[:place] + bytes([content[place] ^ bit]) + content[place + 1 :]
                assert done(archive.unpack(changed)).files == files
            except ArchiveError:
                refused += 1
    assert refused > len(content) / 2


def test_it_may_have_been_unzipped_and_zipped_again(saves):
    content = zipped(saves, prefix="cassino-saves/", strays=["venues/", ".DS_Store", "__MACOSX/._profiles.json"])
    assert done(read_save_set(content)).files == saves


def test_a_venue_of_the_same_name_is_replaced_whole_and_backed_up_and_others_stay(home, saves):
    with closing(SaveStore(FileStore(home))) as store:
        bring(store, saves)
    assert files_in(home / "venues") == {"café/new.tmx": b"new", "café/.git/HEAD": b"old", "shed/shed.tmx": b"old"}
    backup = done(read_save_set((home / "backups/before-import-1.zip").read_bytes()))
    assert (backup.files["venues/café/old.tmx"], backup.roster.profile("1").name) == (b"old", "Lodger")


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_linked_venue_is_not_written_through(home, saves, tmp_path):
    FileStore(tmp_path / "work").write("new.tmx", b"mine")
    shutil.rmtree(home / "venues/café")
    (home / "venues/café").symlink_to(tmp_path / "work")
    with closing(SaveStore(FileStore(home))) as store, pytest.raises(ArchiveError, match="cannot be backed up"):
        bring(store, saves)
    assert (tmp_path / "work/new.tmx").read_bytes() == b"mine"


def test_an_export_leaves_out_what_an_import_would_refuse_and_says_so(home, saves, monkeypatch):
    monkeypatch.setattr(exporting, "_ROOM", 10_000)
    store, good = FileStore(home), next(content for name, content in saves.items() if "unfinished" in name)
    for name, content in {"match-a.json": b"{", "match-b.json": b"{", "match-b.json.bak": good}.items():
        store.write(f"finished/{name}", content)
    store.write("venues/shed/huge.png", bytes(10_000))
    assert list(gathered(home).left_out) == ["finished/match-a.json", "shed"]
    arrived = done(read_save_set(exported(home)))
    assert (arrived.venues, arrived.files["finished/match-b.json"]) == (["café"], good)
    with closing(SaveStore(store)) as here:
        bring(here, saves)
    assert (home / "finished/match-a.json.damaged-1").read_bytes() == b"{"


def spy(monkeypatch, after=lambda: None, before=lambda: None):
    def wrapped(operation):
        def run(*arguments, **options):
            before()
            operation(*arguments, **options)
            after()

        return run

    for name in ("write", "remove"):
        monkeypatch.setattr(FileStore, name, wrapped(getattr(FileStore, name)))


def test_killed_after_any_file_operation_it_is_all_old_or_all_new(home, saves, tmp_path, monkeypatch):
    old, stops = gathered(home).saves.files, []
    with monkeypatch.context() as patch, closing(SaveStore(FileStore(home))) as store:
        spy(patch, after=lambda: stops.append(shutil.copytree(home, tmp_path / str(len(stops)))))
        bring(store, saves)
    new = gathered(home).saves.files
    assert new == {**saves, "venues/shed/shed.tmx": b"old"}
    assert [gathered(stop).saves.files for stop in stops] == [old] + [new] * (len(stops) - 1)
    assert len(stops) > 10 and not any((stop / UNDER_WAY).exists() for stop in stops)


@pytest.mark.parametrize("failing", range(11))
def test_when_any_one_operation_fails_the_old_saves_are_back(home, saves, monkeypatch, failing):
    old, count = gathered(home).saves.files, iter(range(999))

    def fail_once():
        if next(count) == failing:
            raise OSError(errno.ENOSPC, "No space")

    with closing(SaveStore(FileStore(home))) as store:
        spy(monkeypatch, before=fail_once)
        with pytest.raises(OSError, match="No space"):
            bring(store, saves)
        assert store.profile.name == "Lodger" and store.can_import
    assert gathered(home).saves.files == old


def test_while_an_import_cannot_be_finished_nothing_is_saved_over_it(home):
    (home / UNDER_WAY).write_bytes(b"PK")
    with closing(SaveStore(FileStore(home))) as store:
        before = files_in(home)
        store.add_profile("Lost")
        assert "cannot be finished" in store.notices()[0]
    assert files_in(home) == before
