"""Moving house through the real screens: from one save folder to another, and back by the backup."""

import errno
import io
import re
import tomllib
import zipfile

import pygame
import pytest

from game.host.files import NamedFile, NoPickerError
from game.host.jobs import run_now
from game.host.store import FileStore
from game.paths import ASSETS
from game.scenes.credits import Credits
from game.scenes.moving.page import MovingHouse
from game.scenes.moving.preview import ImportPreview
from game.scenes.title.menu import Title
from game.ui.widgets import Label, Paragraph
from tests.play.moving import exported, files_in, sample_folder
from tests.player import Player
from tests.scenes import moving


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return NamedFile("saves.zip", exported(sample_folder(tmp_path_factory.mktemp("old") / "home")))


def names(player):
    return [profile.name for profile in player.saves.profiles]


def words(player):
    return [str(each.words) for each in player.scene.tree.walk() if isinstance(each, Label | Paragraph)]


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_everything_arrives_and_the_game_goes_on_from_it(tmp_path, device):
    with Player(sample_folder(tmp_path / "old"), talk="silent", window_size=(1280, 720)) as old:
        old.device = device
        moving.open_page(old)
        file = moving.export(old)
        assert file.name in old.scene.news
        was = names(old), old.saves.unfinished(), list(old.saves.each_recent()), old.app.tour.progress
        venues = [venue.id for venue in old.app.tour.library.side_trips()]
        assert all(was) and venues
    with Player(tmp_path / "new") as new:
        new.device = device
        new.saves.rename("1", "Lodger")
        assert new.app.tour.library.side_trips() == []
        moving.open_page(new)
        moving.choose(new, file)
        assert {"Lodger", *was[0]} <= set(words(new))
        assert moving.replace(new) == "Welcome home"
        assert (names(new), new.saves.unfinished(), list(new.saves.each_recent()), new.app.tour.progress) == was
        assert [venue.id for venue in new.app.tour.library.side_trips()] == venues
        assert (new.app.settings.talk, new.app.settings.window_size) == ("silent", None)
        assert isinstance(new.scene, Title) and new.widget("Continue")
        new.saves.add_profile("Newcomer")
    with Player(tmp_path / "new") as again:
        assert names(again) == [*was[0], "Newcomer"]
        assert not again.app.notices.waiting


def test_an_import_from_a_paused_match_is_undone_with_that_match(player, sample):
    player.sit()
    player.await_turn()
    record = player.table.director.record
    player.key("escape")
    moving.open_page(player)
    moving.choose(player, sample)
    moving.replace(player)
    assert record not in player.saves.unfinished()
    moving.open_page(player)
    player.press("Undo the last import")
    moving.settle(player)
    moving.replace(player)
    assert (names(player), player.saves.unfinished()) == (["Player"], [record])


def test_a_dropped_file_is_previewed_and_declining_changes_nothing(player, sample, tmp_path):
    (tmp_path / "dropped.zip").write_bytes(sample.content)
    page = moving.open_page(player)
    before = files_in(player.saves.folder)
    player.post(pygame.DROPFILE, file=str(tmp_path))
    moving.settle(player)
    assert "That is a folder" in page.news
    player.post(pygame.DROPFILE, file=str(tmp_path / "dropped.zip"))
    moving.settle(player)
    assert isinstance(player.scene, ImportPreview)
    player.key("return")  # the safe answer has the focus
    assert player.scene is page and files_in(player.saves.folder) == before


def test_a_refusal_names_the_file_and_the_cause(player, sample):
    page = moving.open_page(player)
    before = files_in(player.saves.folder)
    moving.choose(player, NamedFile("cut.zip", sample.content[:-50]))
    assert "“cut.zip” was not imported" in page.news and "damaged or cut short" in page.news
    moving.choose(player, None)
    assert player.scene is page and not page.news
    assert files_in(player.saves.folder) == before


def test_without_a_file_dialog_the_player_is_told_to_drop_the_file(player):
    def refuse():
        raise NoPickerError

    player.host.files.ask = lambda *_: run_now(refuse)
    page = moving.open_page(player)
    moving.choose(player, None)
    assert "Drop the file" in page.news


def test_on_a_full_disk_the_export_has_what_was_never_saved_and_an_import_keeps_it(player, sample, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space")

    monkeypatch.setattr(FileStore, "write", full)
    player.saves.add_profile("Unsaved")
    moving.open_page(player)
    assert b"Unsaved" in zipfile.ZipFile(io.BytesIO(moving.export(player).content)).read("profiles.json")
    moving.choose(player, sample)
    assert moving.replace(player) == "Nothing was imported"
    assert "Unsaved" in names(player)
    monkeypatch.undo()
    player.saves.flush()
    assert "Unsaved" in (player.saves.folder / "profiles.json").read_text()


def test_saves_from_a_newer_game_are_not_replaced(tmp_path, sample):
    (tmp_path / "profiles.json").write_text('{"version": 2}')
    with Player(tmp_path) as player:
        page = moving.open_page(player)
        moving.choose(player, sample)
        assert isinstance(player.scene, MovingHouse) and "cannot be replaced" in page.news


def test_closing_the_window_midway_leaves_the_next_start_to_finish(tmp_path, sample):
    with Player(tmp_path) as player:
        moving.open_page(player)
        moving.choose(player, sample)
        player.press("Replace")
        player.until((tmp_path / "importing.zip").exists)
    with Player(tmp_path) as player:
        assert "has now been finished" in player.app.notices.waiting[0]
        assert len(names(player)) > 1 and player.saves.unfinished()


def test_the_credits_name_every_dependency(player):
    player.press("Settings", "Credits")
    assert isinstance(player.scene, Credits)
    shown = " ".join(words(player)).lower()
    project = tomllib.loads((ASSETS.parent / "pyproject.toml").read_text("utf-8"))["project"]
    packages = (re.match(r"[\w-]+", each)[0].lower() for each in project["dependencies"])
    assert [name for name in packages if re.sub(r"^fontpkg-|^u|-py$|4py$", "", name) not in shown] == []
