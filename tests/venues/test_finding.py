"""The game and `check-level` find the same venues, and refuse the same ones for the same cause."""

import pytest

from game.cli import main
from game.play.tour.library import VenueLibrary
from game.venues.loading import load_venue
from tests.venues.drawings import put
from tests.venues.making import CAST, MAP, make

# The venues to make, other files, the names that load, and what each notice says.
SHELVES = {
    "nested": (["cafe/cafe"], {"cafe/readme.txt": "", "__MACOSX/cafe/._room.tmx": ""}, ["cafe"], []),
    "deeply nested": (["download/a/b/inner"], {}, ["inner"], []),
    "a pack": (["pack/one", "pack/two"], {"pack/docs/read.txt": ""}, ["one", "two"], []),
    "one name twice": (["a/cafe", "cafe", "pack/cafe", "pack/inn"], {}, ["a", "cafe", "pack/cafe", "inn"], []),
    "called venues": (["venues"], {}, ["venues"], []),
    "a zip": (["cafe"], {"inn.zip": "PK"}, ["cafe"], ["still packed; unpack it"]),
    "a zip in a folder": ([], {"inn/inn.7z": ""}, [], ["still packed"]),
    "a zip and what it held": (["cafe"], {"cafe.zip": "PK"}, ["cafe"], []),
    "a loose map": (["", "cafe"], {}, ["cafe"], ["no folder of its own"]),
    "two maps": (["cafe"], {"cafe/old.tmx": MAP}, [], ["several .tmx maps"]),
    "two maps, one named": (["cafe"], {"cafe/cafe.tmx": MAP}, ["cafe"], []),
    "no map": (["cafe"], {"inn/notes.txt": ""}, ["cafe"], ["has no .tmx map"]),
    "no map in a pack": (["pack/one"], {"pack/two/cast.toml": CAST}, ["one"], ["has no .tmx map"]),
    "hidden": (["cafe", ".trash/inn"], {"notes.txt": ""}, ["cafe"], []),
}


@pytest.mark.parametrize("case", SHELVES)
def test_the_game_and_check_level_agree(tmp_path, capsys, case):
    venues, files, names, causes = SHELVES[case]
    library = VenueLibrary(load_venue, tmp_path)
    for name in venues:
        make(library.trips_folder / name)
    put(library.trips_folder, files)
    assert [venue.id for venue in library.side_trips()] == [f"trip:{name}" for name in names]

    assert main(["check-level", str(library.trips_folder)]) == bool(causes)
    out, err = capsys.readouterr()
    assert out.count(": OK.") == len(names)
    for cause, notice, line in zip(causes, library.notices(), err.splitlines(), strict=True):
        assert cause in notice
        assert cause in line
    entries = [path for path in library.trips_folder.iterdir() if path.is_dir() and path.name[0] not in "._"]
    for entry in entries:
        loaded = any(venue.file.is_relative_to(entry) for venue in library.side_trips())
        main(["check-level", str(entry)])
        assert (": OK." in capsys.readouterr().out) == loaded


def test_a_map_named_outright_says_what_the_game_would_do(tmp_path, capsys):
    folder = put(make(tmp_path / "cafe"), {"old.tmx": MAP})
    assert main(["check-level", str(folder / "old.tmx")]) == 0
    assert "the game will skip this venue: the folder has several" in capsys.readouterr().out
    put(folder, {"cafe.tmx": MAP})
    assert main(["check-level", str(folder / "old.tmx")]) == 0
    assert "the game plays cafe.tmx instead" in capsys.readouterr().out
    assert main(["check-level", str(make(tmp_path / "venues") / "room.tmx")]) == 1


@pytest.mark.parametrize("moved_to", ["cafe", "cafe/inner", "download/cafe", "cafe/cafe"])
def test_a_venue_keeps_the_name_that_its_progress_is_under(tmp_path, moved_to):
    library = VenueLibrary(load_venue, tmp_path)
    library.remembered = lambda: ["london", "trip:cafe"]
    make(library.trips_folder / moved_to)
    assert [venue.id for venue in library.side_trips()] == ["trip:cafe"]
