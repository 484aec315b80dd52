import io
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import patch

import psutil
import pytest

from game import __version__
from game.cli import main
from game.engine import Rules, shuffled
from game.engine.games import GAMES
from game.host.desktop_store import DesktopStore
from game.play.rush.scores import RushScores
from game.play.save_store import SaveStore
from game.scenes.common.routes import To, ToMatch, ToReview
from game.scenes.table.scene import TableScene
from tests.play.saving import played

ROOT = Path(__file__).parents[1]


def run(prelude="", *arguments, **environment):
    code = f"import sys\n{prelude}\nfrom game.cli import main\nsys.exit(main())"
    variables = {name: value for name, value in {**os.environ, **environment}.items() if value is not None}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize(("flag", "says"), [("--version", __version__), ("--help", "check-level")])
def test_help_and_version(capsys, flag, says):
    with pytest.raises(SystemExit) as stop:
        main([flag])
    assert stop.value.code == 0
    assert says in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game whist", "royal-spade"),
        ("--game scopone --players 2", "cannot be changed in scopone"),
        ("--game draw --players 3", "must be 2"),
        ("--size 10x10", "960x540"),
        ("--language fr", "en, es, it"),
        ("--size big", "WIDTHxHEIGHT"),
        ("--seed x", "whole number"),
        ("--mode walk", "rush"),
        ("--mode train --players 3", "takes no --players"),
        ("--level 6", "--level"),
    ],
)
def test_a_bad_flag_is_refused_with_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_reached_by_its_flag(game):
    with patch("game.launch.launch", return_value=0) as launch:
        main(["--game", game])
        assert launch.call_args.args[0] == Rules.of(game)
        if game != "draw":
            main(["--game", game, "--players", "4"])
            paired = game in ("scopa", "scopone", "dithmarschen")
            assert launch.call_args.args[0] == Rules.of(game, players=4, partners=paired)


@pytest.mark.parametrize(("mode", "seed"), [("train", "top.ride.seed"), ("rush", "top.run.seed")])
def test_a_mode_and_a_seed_go_straight_into_that_run(mode, seed):
    first_frame = f"""
from game.scenes.common.app import GameApp
def draw(app, allowance):
    top = app.stack.top
    sys.exit({seed})
GameApp.draw = draw
"""
    assert run(first_frame, "--mode", mode, "--seed", "42", "--size", "960x540").returncode == 42


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display")
def test_with_no_display_it_says_so():
    done = run(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None)
    assert done.returncode == 1
    assert "cannot open a window" in done.stderr


def test_with_plain_pygame_it_says_how_to_mend_it():
    done = run("import types; sys.modules['pygame'] = types.ModuleType('pygame')")
    assert done.returncode == 1
    assert "pip install pygame-ce" in done.stderr


def test_flags_go_straight_to_a_table_that_a_kill_does_not_lose_and_a_second_copy_is_told(tmp_path):
    home = tmp_path / "home"
    command = [
        sys.executable,
        "main.py",
        *["--game", "royal", "--players", "3", "--seed", "7", "--level", "4", "--size", "960x540"],
    ]
    with subprocess.Popen(command, cwd=ROOT) as game:
        try:
            deadline = time.monotonic() + 60
            while not list(home.glob("unfinished/*.json")) and game.poll() is None and time.monotonic() < deadline:
                time.sleep(0.05)
            second = run()
        finally:
            game.kill()
    assert (second.returncode, "already running" in second.stderr) == (1, True)
    with closing(SaveStore(DesktopStore(home))) as saves:
        (record,) = saves.unfinished()
    rules = Rules.of("royal", players=3)
    assert (record.setup.rules, record.rounds[0].deck) == (rules, shuffled(rules, 7))
    assert [seat.level for seat in record.setup.seats] == [0, 4, 4]


def test_an_unexpected_exception_leaves_a_report_and_a_good_save(tmp_path):
    done = run("from game.scenes.table.scene import TableScene; TableScene.draw = lambda *_: 1 / 0", "--seed", "3")
    (report,) = (tmp_path / "home" / "reports").iterdir()
    assert done.returncode == 1
    assert str(report) in done.stderr
    assert all(part in report.read_text("utf-8") for part in (__version__, "ZeroDivisionError", '"deck"'))
    with closing(SaveStore(DesktopStore(tmp_path / "home"))) as saves:
        assert (len(saves.unfinished()), saves.notices()) == (1, [])


def test_a_resumed_match_is_in_the_report_before_any_move_is_made(player):
    record = player.sit().director.record
    player.table.close()
    assert player.app.record is None
    player.press("Continue", "Quick game")
    assert player.app.record.id == record.id


def test_the_report_has_the_record_under_a_sheet_in_a_review_and_before_the_table_is_up(player, monkeypatch):
    record = player.sit().director.record
    player.app.go(To.SETTINGS)
    player.step()
    assert player.app.record.id == record.id
    finished, _ = list(played())[-1]
    player.app.go(ToReview(finished))
    player.step()
    assert player.app.record == finished
    player.table.close()
    player.step()
    assert player.app.record.id == record.id
    player.table.close()
    monkeypatch.setattr(TableScene, "__init__", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.app.go(ToMatch(record))
    assert player.app.record == record


IN_RUSH = """
import os
from game.scenes.common import face_picker
from game.scenes.rush.scene import RunScene
def begin(app, then):
    app.stack.push(RunScene(app))
    app.stack.top.run.score = 123456
face_picker.offer_face = begin
RunScene.draw = lambda *_: {}
"""


@pytest.mark.skipif(sys.platform == "win32", reason="There, os.kill gives no signal to catch")
@pytest.mark.parametrize(
    ("ending", "status"),
    [
        *((f"os.kill(os.getpid(), {number})", 130) for number in (1, 15)),
        ("1 / 0", 1),
    ],
)
def test_a_score_in_rush_is_kept_however_the_game_is_ended(tmp_path, ending, status):
    assert run(IN_RUSH.format(ending), "--size", "960x540").returncode == status
    with closing(SaveStore(DesktopStore(tmp_path / "home"))) as saves:
        assert RushScores(saves).best() == 123456


@pytest.mark.skipif(sys.platform != "linux", reason="Only there is the box a process of its own")
def test_a_signal_takes_the_error_box_away():
    code = """
import subprocess, sys
from game.host.signals import until_stopped
until_stopped(lambda: subprocess.run([sys.executable, "-c", "print('up', flush=True); input()"]))
"""
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as game:
        assert game.stdout.readline() == b"up\n"
        helpers = psutil.Process(game.pid).children(recursive=True)
        game.send_signal(signal.SIGTERM)
        game.wait(30)
        assert len(helpers) == 2
        assert game.stdout.read() == b""  # it ends only when none of them holds it open


@pytest.mark.parametrize("command", ["check-level J♠", "arena 1 2 --J♠", "engine J♠", "--game J♠"])
def test_a_pipe_gets_utf_8_whatever_the_code_page(monkeypatch, command):
    pipe = io.BytesIO()
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(pipe, "cp1252", write_through=True))
    with suppress(SystemExit):
        main(command.split())
    assert "J♠".encode() in pipe.getvalue()
