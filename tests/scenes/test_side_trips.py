"""The Side trips page, the starter venue, and a maker's pictures on the screen."""

import errno
import os
import shutil
import subprocess

import pytest
from PIL import Image

from game.cli import main
from game.scenes.tour.venue import VenueScene
from game.venues.loading import load_venue
from game.venues.starter import copy_starter
from tests.scenes.touring import open_map, painted, sit_with, skip_story
from tests.venues.drawings import A4, BLUE, GREEN, RED, bitmap, drawing, put
from tests.venues.making import make

YELLOW = 255, 255, 0, 255


def words_on(player):
    player.scene.lay_out(player.app.canvas)
    return " ".join(str(getattr(widget, "words", "")) for widget in player.scene.tree.walk())


def pixels_of(player, colour):
    """Shading and grain aside."""
    screen = player.screenshot()
    places = ((x, y) for x in range(0, screen.width, 4) for y in range(0, screen.height, 4))
    return sum(
        all(got > 140 if part else got < 45 for got, part in zip(screen.get_at(at), colour, strict=True))
        for at in places
    )


def test_the_starter_is_behind_make_your_own_and_is_listed_at_once(player):
    player.device, folder = "pad", str(player.app.tour.library.trips_folder)
    open_map(player)
    player.press("Side trips")
    assert not [word for word in ("Tiled", folder) if word in words_on(player)]
    player.press("Make your own")
    assert all(word in words_on(player) for word in ("Tiled", folder))
    player.press("Copy the starter venue", "Back", "My Venue")
    assert isinstance(skip_story(player), VenueScene)
    player.scene.close()
    assert player.widget("Side trips: 1")


def test_a_copy_of_the_starter_stands_alone_and_overwrites_nothing(tmp_path, capsys):
    put(tmp_path, {"my-venue/notes.txt": "Mine", "my-venue-2": "Mine too"})
    copy = copy_starter(tmp_path, taken=["my-venue-3"])
    assert (copy.name, [file.name for file in (tmp_path / "my-venue").iterdir()]) == ("my-venue-4", ["notes.txt"])
    venue = load_venue(copy)
    assert (venue.title, venue.warnings) == ("My Venue 4", ())
    assert all(file.is_relative_to(copy.resolve()) for file in venue.files)
    assert main(["check-level", str(copy)]) == 0
    assert "warning" not in capsys.readouterr().out


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
def test_tiled_draws_a_copy_of_the_starter(tmp_path):
    command = ["tmxrasterizer", "--scale", "0.1", copy_starter(tmp_path) / "my-venue.tmx", tmp_path / "room.png"]
    subprocess.run(command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True)
    with Image.open(tmp_path / "room.png") as room:
        assert len(room.getcolors(99999)) > 1000


def test_a_copy_that_fails_names_the_cause_and_leaves_nothing(player, monkeypatch):
    def full(source, copy):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", full)
    open_map(player)
    player.press("Side trips", "Make your own", "Copy the starter venue")
    assert "No space left on device" in player.scene.news
    assert not list(player.app.tour.library.trips_folder.iterdir())


def test_looking_again_lists_new_venues_and_says_what_is_wrong(player):
    open_map(player)
    player.press("Side trips", "Make your own")
    put(make(player.app.tour.library.trips_folder / "cafe").parent, {"inn.zip": "PK"})
    player.press("Look again")
    assert "inn.zip" in player.scene.news
    shelf = player.app.tour.library.trips_folder
    (shelf / "inn.zip").rename(shelf / "cafe" / "stamp.png")
    player.press("Look again")
    assert "plays, with a warning. stamp.png" in player.scene.news
    player.press("Back")
    assert player.widget("Café Zoë")


def test_a_makers_pictures_reach_the_screen_and_are_read_again_after_an_edit(player):
    def page(colour):
        return drawing(f'<rect width="210" height="297" fill="rgb{colour[:3]}"/>', page=A4)

    def visit():
        open_map(player)
        player.press("Side trips", "Café Zoë")
        painted(player)

    files = {"cast/ada.svg": page(RED), "cast/ada-figure.png": bitmap(colour=YELLOW), "back.svg": page(YELLOW)}
    files |= {"cloth.jpg": bitmap(colour=BLUE, kind="JPEG"), "backdrop.svg": page(GREEN)}
    folder = put(make(player.app.tour.library.trips_folder / "cafe"), files)
    visit()
    assert pixels_of(player, YELLOW) > 200
    sit_with(player, player.scene.venue.opponents[0])
    player.await_turn()
    assert min(pixels_of(player, colour) for colour in (RED, GREEN, BLUE, YELLOW)) > 200
    player.key("p")
    player.press("Save and leave", "Map", "Back")

    put(folder, {"cast/ada.svg": page(BLUE), "backdrop.svg": page(BLUE)})
    player.press("Continue", "Grand Tour")
    player.await_turn()
    assert max(pixels_of(player, colour) for colour in (RED, GREEN)) < 20


def test_people_who_were_given_only_names_still_have_something_to_say(player, tmp_path):
    venue = load_venue(make(tmp_path / "cafe", cast='[ada]\nname = "A"\n["zoë"]\nname = "Z"\n[max]\nname = "M"'))
    scene, said = VenueScene(player.app, venue, print, print), {}
    player.app.stack.push(scene)
    for _ in venue.people:
        player.key("tab")
        player.until(lambda: not scene.walker.way)
        said[scene.speech.speaker.id] = scene.speech.words
    assert said == {"ada": "Shall we play?", "zoë": "Beat the others first.", "max": "Welcome. Make yourself at home."}
