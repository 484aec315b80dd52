"""Unpack each archive in dist/ and play it in a real window, by its keys alone. Windows runs under Wine.

The game imports saves through its file dialog, plays a round against Master on a side trip, exports, and quits.
"""

import io
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pefile
import psutil
import saves
from build import draw_icon
from PIL import Image
from screen import CheckError, Screen, desktop, require, wait_for
from systems import CACHE, ROOT, System, Windows, chosen_systems

from game import __version__
from game.host.jobs import BackgroundJob, run_now
from game.host.worker import SERVE
from game.play.moving.save_set import SaveSet, read_save_set
from game.play.record import Record

_TITLE = "Cassino: The Grand Tour"
_TO_MOVING_HOUSE = ("End", "Up", "Return") * 2  # Settings is the last but one of its menu, and so is this
_EXPORTS = "cassino-saves-*.zip"
_MOVES = 48  # in a round for two
_HELD_FOR = 8  # seconds: many times what Master takes over a move
_CHINESE_FONT = re.compile("DroidSansFallback|CJK")  # as Debian names their files
_WINDOWED, _ICON = 2, 3  # as a Windows program's header numbers its subsystems and its resources


def check_contents(system: System, folder: Path) -> None:
    data = (
        file.relative_to(ROOT) for top in ("assets", "levels") for file in (ROOT / top).rglob("*") if file.is_file()
    )
    for file in data:
        if not file.is_relative_to("assets/source"):
            require((folder / "_internal" / "game" / "_data" / file).is_file(), f"{file} is not in the archive")
    licences = (folder / "LICENCES.txt").read_text("utf-8")
    require(all(name in licences for name in ("pygame-ce", "sdl2_mixer", "Poppins")), "Licences are missing")
    if isinstance(system, Windows):
        program = pefile.PE(data=(folder / system.program).read_bytes())
        require(program.OPTIONAL_HEADER.Subsystem == _WINDOWED, "It would open a console")
        icons = next(kind for kind in program.DIRECTORY_ENTRY_RESOURCE.entries if kind.id == _ICON).directory.entries
        largest = icons[-1].directory.entries[0].data.struct
        icon = program.get_data(largest.OffsetToData, largest.Size)
        require(program.FileInfo[0][0].StringTable[0].entries[b"FileVersion"].decode() == __version__, "No version")
    else:
        icon = (folder / "cassino.png").read_bytes()
    require(Image.open(io.BytesIO(icon)).tobytes() == draw_icon().tobytes(), "The icon is not the game's")


@contextmanager
def launcher(system: System, screen: Screen, program: Path, home: Path) -> Iterator[Callable[[], psutil.Popen]]:
    """Gives a double-click: a start with no arguments, no standard streams, and no Python on its path."""
    with system.running(screen.name) as env:
        own = {"HOME": str(system.user), "CASSINO_HOME": system.native(home), "PATH": "", "SDL_AUDIODRIVER": "dummy"}
        command, close_streams = system.double_click(program), partial(os.closerange, 0, 3)
        try:
            yield partial(psutil.Popen, command, env=env | own, cwd="/", preexec_fn=close_streams)
        except CheckError:
            screen.picture().save(CACHE / f"{system.name}-failed.png")
            print(*(report.read_text("utf-8") for report in home.glob("reports/*")))
            raise
        finally:
            for process in processes_of(program):
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def processes_of(program: Path) -> list[psutil.Process]:
    """Under Wine they are nobody's children, so they are known by the folder that was made for this check."""
    everyone = psutil.process_iter(["cmdline"])
    return [each for each in everyone if program.parents[2].name in " ".join(each.info["cmdline"] or ())]


def workers_of(program: Path) -> list[psutil.Process]:
    return [each for each in processes_of(program) if SERVE in each.info["cmdline"]]


def open_files(program: Path) -> list[str]:
    return [file.path for each in processes_of(program) for file in each.open_files()]


def import_saves(screen: Screen, file: str, home: Path) -> None:
    screen.steer(*_TO_MOVING_HOUSE, "Right", "Return")
    screen.await_window("Choose the file")
    screen.type(file)
    screen.key("Return")
    screen.await_window(_TITLE)
    time.sleep(2)  # the picture rests while the file is read, too
    screen.steer("Right", "Return")
    wait_for("the import", lambda: (home / saves.MATCH_FILE).exists() and not (home / "importing.zip").exists())
    screen.settle()
    screen.steer("Return")


def go_to_side_trip(screen: Screen, program: Path) -> None:
    screen.steer("Return")
    screen.key("Return")
    wait_for("the side trip's backdrop", lambda: screen.count(saves.BACKDROP) > 50_000)
    wait_for("the side trip's portrait", lambda: screen.count(saves.PORTRAIT) > 2_000)
    require(any(_CHINESE_FONT.search(file) for file in open_files(program)), "No installed font draws the Chinese name")


def play_round(screen: Screen, home: Path, worker: psutil.Process) -> None:
    def record() -> Record:
        return saves.record_in((home / saves.MATCH_FILE).read_bytes())

    def moves() -> int:
        return sum(len(played.moves) for played in record().rounds[:1])

    def over() -> bool:
        return len(record().rounds) > 1 or record().replay().round.over

    def my_turn() -> bool:
        return over() or record().replay().round.turn == 0

    def play_first_card() -> None:
        before = moves()

        def played() -> bool:
            screen.key("1", "Return")  # which the game ignores until it is ready
            time.sleep(0.5)
            return moves() > before or over()

        wait_for("a card to be played", played)

    wait_for("the deal", lambda: record().rounds and my_turn())
    before = moves()
    worker.suspend()
    try:
        play_first_card()
        time.sleep(_HELD_FOR)
        require(moves() == before + 1, "Master moved while the worker was stopped, so it thinks somewhere else")
    finally:
        worker.resume()
    while wait_for("Master's move", my_turn) and not over():
        play_first_card()


def export_saves(screen: Screen, downloads: Path) -> SaveSet:
    downloads.mkdir(parents=True, exist_ok=True)
    for earlier in downloads.glob(_EXPORTS):
        earlier.unlink()
    screen.steer(*_TO_MOVING_HOUSE, "Return")
    file = wait_for("the export", lambda: next(downloads.glob(_EXPORTS), None))
    screen.settle()
    job: BackgroundJob[SaveSet] = run_now(lambda: read_save_set(file.read_bytes()))
    return job.result()


def dismiss_box(screen: Screen, second: psutil.Popen) -> None:
    """With no console, only a box can say that the game is already running."""
    wait_for("a message box", lambda: screen.windows(_TITLE) == 2)
    screen.settle()
    screen.key("Return")
    wait_for("the second copy to end", lambda: second.poll() is not None)


def check(system: System, work: Path) -> str:
    require(system.archive.exists(), f"There is no {system.archive}. Run build.py first.")
    folder, home = work / "Mes jeux préférés" / "Cassino", work / "Données de Zoë"
    program = folder / system.program
    shutil.unpack_archive(system.archive, folder.parent)
    check_contents(system, folder)
    saves.move_in(home)
    (work / "saves.zip").write_bytes(saves.exported(work / "old home"))

    with desktop() as screen, launcher(system, screen, program, home) as double_click:
        game = double_click()
        screen.await_first_picture(_TITLE)
        (worker,) = wait_for("the worker", lambda: workers_of(program))
        import_saves(screen, system.native(work / "saves.zip"), home)
        go_to_side_trip(screen, program)
        screen.picture().save(CACHE / f"{system.name}-table.png")
        play_round(screen, home, worker)
        require(workers_of(program) == [worker], "The worker did not last the round")
        thought = sum(worker.cpu_times()[:2])
        screen.key("alt+F4")
        wait_for("the game and its worker to end", lambda: game.poll() is not None and not workers_of(program))
        require(game.returncode == 0, f"The game ended with status {game.returncode}")

        double_click()
        screen.await_first_picture(_TITLE)
        record = saves.record_in(export_saves(screen, system.downloads).files[saves.MATCH_FILE])
        dismiss_box(screen, double_click())

    require(not any(home.glob("reports/*")), "The game wrote a crash report")
    moves = len(record.rounds[0].moves)
    require(
        moves == _MOVES and record.setup.seats[1].level == saves.MASTER, "The export has no whole round against Master"
    )
    return f"{moves} moves, scores {record.replay().scores}, {thought:.1f} s of the worker's time"


def main() -> None:
    for system in chosen_systems(__doc__):
        with tempfile.TemporaryDirectory(prefix="cassino-check-") as work:
            try:
                print(f"{system.name}: {check(system, Path(work))}", flush=True)
            except CheckError as error:
                raise SystemExit(f"{system.name}: {error}. Any picture of it is in {CACHE}.") from None


if __name__ == "__main__":
    main()
