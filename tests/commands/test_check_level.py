import os
import subprocess
import sys

from game.cli import main
from tests.venues.making import ada_has, make
from tests.venues.shipped import STOPS


def test_by_default_it_checks_every_shipped_venue(capsys):
    assert main(["check-level"]) == 0
    out, err = capsys.readouterr()
    assert [line.split(":")[0] for line in out.splitlines() if ": OK." in line] == STOPS
    assert not err


def test_a_folder_and_its_map_give_the_same_summary(tmp_path, capsys):
    assert main(["check-level", str(make(tmp_path))]) == 0
    summary = capsys.readouterr().out
    assert "champion zoë: Zoë <b>{0}, level 4, sweeper, lines 1\n    match: First to 11; Aces high" in summary
    assert main(["check-level", str(tmp_path / "room.tmx")]) == 0
    assert capsys.readouterr().out == summary


def test_every_fault_is_named_and_sound_venues_beside_it_are_still_checked(tmp_path, capsys):
    make(tmp_path / "bad", ada_has(level=9), ("sweeper", "sleeper"))
    make(tmp_path / "good")
    assert main(["check-level", str(tmp_path)]) == 1
    out, err = capsys.readouterr()
    first, second = err.splitlines()
    assert first.endswith("room.tmx: object 3 'ada': level must be a whole number from 1 to 5, not '9'")
    assert "room.tmx: object 4 'zoë': unknown style 'sleeper'" in second
    assert out.startswith("good: OK")


def test_a_path_that_is_no_venue(tmp_path, capsys):
    assert main(["check-level", str(tmp_path / "nowhere"), str(make(tmp_path) / "cast.toml")]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert first.endswith("nowhere: there is no such file or folder")
    assert "cast.toml: it is neither" in second


def test_it_needs_no_display_and_no_unicode_console(tmp_path):
    environment = {**os.environ, "SDL_VIDEODRIVER": "none-at-all", "PYTHONIOENCODING": "ascii"}
    environment.update(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    code = "import sys; from game.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "check-level", make(tmp_path / "cafe")]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.startswith("cafe: OK. Café")
