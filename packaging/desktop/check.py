"""Unpack each archive in dist/ and play it in a real window, by its keys alone. Windows runs under Wine.

The game imports saves through its file dialog, plays a round against Master on a side trip, exports, and quits.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pefile
import psutil
import saves
from screen import CheckError, Screen, desktop, require, wait_for
from systems import CACHE, ROOT, System, Windows, chosen_systems

from game import __version__
from game.host.jobs import BackgroundJob, run_now
from game.host.worker import SERVE
from game.play.moving.save_set import SaveSet, read_save_set
from game.play.record import Record

_TITLE = "Cassino: The Grand Tour"
_HELD_FOR = 8  # seconds: many times what Master takes over a move
_WINDOWED, _ICON = 2, 14  # as a Windows program's header numbers its subsystems and its resources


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
        require(_ICON in (entry.id for entry in program.DIRECTORY_ENTRY_RESOURCE.entries), "It has no icon")
        require(program.FileInfo[0][0].StringTable[0].entries[b"FileVersion"].decode() == __version__, "No version")
    else:
        require((folder / "cassino.png").is_file(), "It has no icon")


@contextmanager
def started(system: System, screen: Screen, program: Path, home: Path) -> Iterator[psutil.Popen]:
    """As by a double-click: with no arguments, no standard streams, and no Python or anything else on its path."""
    with system.running(screen.name) as (before, env):
        env |= {"HOME": str(system.user), "CASSINO_HOME": system.native(home), "PATH": "", "SDL_AUDIODRIVER": "dummy"}
        command = [*(shutil.which(word) or word for word in before), program]
        game = psutil.Popen(command, env=env, cwd="/", preexec_fn=lambda: os.closerange(0, 3))
        try:
            yield game
        except CheckError:
            screen.picture().save(CACHE / f"{system.name}-failed.png")
            print(*(report.read_text("utf-8") for report in home.glob("reports/*")))
            raise
        finally:
            for process in (*workers_of(program), game):
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def workers_of(program: Path) -> list[psutil.Process]:
    """Under Wine they are not the game's children, so they are known by the folder that was made for this check."""
    lines = ((process, " ".join(process.info["cmdline"] or ())) for process in psutil.process_iter(["cmdline"]))
    return [process for process, line in lines if program.parents[2].name in line and SERVE in line]


def import_saves(screen: Screen, file: str, home: Path) -> None:
    screen.steer("End", "Up", "Return", "End", "Up", "Return", "Right", "Return")
    screen.await_window("Choose the file")
    screen.type(file)
    screen.key("Return")
    screen.await_window(_TITLE)
    time.sleep(2)  # the picture rests while the file is read, too
    screen.steer("Right", "Return")
    wait_for("the import", lambda: (home / saves.MATCH_FILE).exists() and not (home / "importing.zip").exists())
    screen.settle()
    screen.steer("Return")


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
    screen.steer("End", "Up", "Return", "End", "Up", "Return", "Return")
    file = wait_for("the export", lambda: next(downloads.glob("cassino-saves-*.zip"), None))
    screen.settle()
    job: BackgroundJob[SaveSet] = run_now(lambda: read_save_set(file.read_bytes()))
    return job.result()


def check(system: System, work: Path) -> str:
    require(system.archive.exists(), f"There is no {system.archive}. Run build.py first.")
    folder, home = work / "Mes jeux préférés" / "Cassino", work / "Données de Zoë"
    program = folder / system.program
    shutil.unpack_archive(system.archive, folder.parent)
    check_contents(system, folder)
    saves.move_in(home)
    (work / "saves.zip").write_bytes(saves.exported(work / "old home"))
    shutil.rmtree(system.downloads, ignore_errors=True)

    with desktop() as screen:
        with started(system, screen, program, home) as game:
            system.downloads.mkdir(parents=True, exist_ok=True)
            screen.await_window(_TITLE)
            (worker,) = wait_for("the worker", lambda: workers_of(program))
            import_saves(screen, system.native(work / "saves.zip"), home)
            screen.steer("Return")
            screen.key("Return")
            wait_for("the side trip's backdrop", lambda: screen.count(saves.BACKDROP) > 50_000)
            wait_for("the side trip's portrait", lambda: screen.count(saves.PORTRAIT) > 2_000)
            require(any("Droid" in file.path for file in game.open_files()), "No installed font draws the Chinese name")
            screen.picture().save(CACHE / f"{system.name}-table.png")
            play_round(screen, home, worker)
            require(workers_of(program) == [worker], "The worker did not last the round")
            thought = sum(worker.cpu_times()[:2])
            screen.key("alt+F4")
            wait_for("the game to end", lambda: game.poll() is not None)
            require(game.returncode == 0, f"The game ended with status {game.returncode}")
            wait_for("the worker to end", lambda: not workers_of(program))
        with started(system, screen, program, home):
            screen.await_window(_TITLE)
            record = saves.record_in(export_saves(screen, system.downloads).files[saves.MATCH_FILE])

    require(not any(home.glob("reports/*")), "The game wrote a crash report")
    moves = len(record.rounds[0].moves)
    require(moves == 48 and record.setup.seats[1].level == 5, "The export has no whole round against Master")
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
