"""The cache of pictures: it saves drawing them again, and nothing that befalls it can show."""

import os
import random
from contextlib import closing

import pygame
import pytest

from game.host.desktop import DesktopHost
from game.host.disk_cache import DiskCache
from game.ui import raster, svg
from tests.player import Player

NOISE = random.Random(1).randbytes(1000)


def keep(folder, *keys, limit=10**6):
    with closing(DiskCache(folder, limit)) as cache:
        for key in keys:
            cache.put(key, NOISE)


def title(home, cache, size=(960, 540)):
    with Player(home, size, host=DesktopHost(cache), reduced_motion=True) as player:
        player.app.draw()
        return pygame.image.tobytes(player.app.window.surface, "RGB")


@pytest.fixture
def drawings(monkeypatch):
    """The sizes of those that are drawn from SVG. All are kept, however quick the machine."""
    drawn, render = [], svg.render_rows

    def noting(*arguments):
        drawn.append((surface := render(*arguments)).size)
        return surface

    monkeypatch.setattr(raster, "_WORTH_KEEPING", 0)
    monkeypatch.setattr(svg, "render_rows", noting)
    return drawn


def test_a_second_launch_shows_the_same_title_and_draws_only_the_windows_icon(tmp_path, drawings):
    first = title(tmp_path, tmp_path / "cache")
    assert len(drawings) > 10
    drawings.clear()
    assert title(tmp_path, tmp_path / "cache") == first
    assert len(drawings) == 1


def test_pictures_of_another_size_are_not_used(tmp_path, drawings):
    title(tmp_path, tmp_path / "cache")
    assert title(tmp_path, tmp_path / "cache", (1024, 576)) == title(tmp_path, None, (1024, 576))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
        lambda data: NOISE,
    ],
    ids=["emptied", "cut short", "one bit", "noise"],
)
def test_damaged_pictures_are_drawn_again_and_mended(tmp_path, drawings, damage):
    cache = tmp_path / "cache"
    first = title(tmp_path, cache)
    whole = {file: file.read_bytes() for file in cache.iterdir()}
    for file, data in whole.items():
        file.write_bytes(damage(data))
    assert title(tmp_path, cache) == first
    assert {file: file.read_bytes() for file in cache.iterdir()} == whole


def test_the_game_needs_no_folder_that_it_can_write_to(tmp_path, drawings):
    (tmp_path / "a file").touch()
    assert title(tmp_path, tmp_path / "a file" / "cache") == title(tmp_path, None)


def test_a_folder_deleted_during_play_is_made_again(tmp_path):
    folder = tmp_path / "cache"
    folder.mkdir()
    with closing(DiskCache(folder)) as cache:
        folder.rmdir()
        assert cache.get("card") is None
        cache.put("card", NOISE)
    assert DiskCache(folder).get("card") == NOISE


def test_at_the_limit_what_was_used_longest_ago_goes_and_other_files_stay(tmp_path):
    (tmp_path / "notes.lz4").write_bytes(b"mine")
    keep(tmp_path, *"abcde")
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    cache = DiskCache(tmp_path)
    assert cache.get("a")
    keep(tmp_path, *"fgh", limit=5500)
    assert [key for key in "afgh" if cache.get(key)] == list("afgh")
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 5500
    assert (tmp_path / "notes.lz4").read_bytes() == b"mine"


def test_what_could_never_fit_pushes_nothing_out(tmp_path):
    keep(tmp_path, "small")
    with closing(DiskCache(tmp_path, 1500)) as cache:
        cache.put("large", random.Random(2).randbytes(2000))
    assert (cache.get("small"), cache.get("large")) == (NOISE, None)
