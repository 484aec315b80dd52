"""The desktop's dialog for opening a file. It blocks, so another process shows it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.host.files import NoPickerError
from game.host.jobs import Slices
from game.host.worker_thinker import PATIENCE, in_own_process

_CHOSEN, _CANCELLED = 0, 1


def choose_file(title: str, suffix: str, folder: Path) -> Slices[Path | None]:
    """Work for a thread. On macOS Tk shows the system's dialog; on Linux its own is the last resort."""
    commands = (
        ["zenity", "--file-selection", f"--title={title}", f"--filename={folder}/", f"--file-filter=*{suffix}"],
        ["kdialog", "--title", title, "--getopenfilename", str(folder), f"*{suffix}"],
    )
    for command in commands if sys.platform == "linux" else ():
        if shutil.which(command[0]):
            with suppress(OSError):
                return (yield from _ask_program(command))
    try:
        return (yield from in_own_process(_ask_windows if sys.platform == "win32" else _ask_tk, title, suffix, folder))
    except OSError as error:
        raise NoPickerError from error


def _ask_program(command: Sequence[str]) -> Slices[Path | None]:
    env = dict(os.environ)
    if getattr(sys, "frozen", False):  # the libraries that come with the game are not for other programs
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as dialog:
        try:
            while dialog.poll() is None:
                with suppress(subprocess.TimeoutExpired):
                    dialog.wait(PATIENCE)
                yield
        finally:
            dialog.kill()
        answer = os.fsdecode(dialog.communicate()[0]).removesuffix("\n")
    if dialog.returncode not in (_CHOSEN, _CANCELLED):
        raise ChildProcessError(command[0])
    return Path(answer) if answer else None


def _ask_windows(title: str, suffix: str, folder: Path) -> Path | None:
    import native_file_dialog  # on Linux it would bring compiled backends, which not every machine could install

    chosen = native_file_dialog.open_file(title, folder, [(f"*{suffix}", f"*{suffix}"), ("*", "*")])
    return Path(chosen[0]) if chosen else None


def _ask_tk(title: str, suffix: str, folder: Path) -> Path | None:
    try:
        import tkinter
        from tkinter import filedialog
    except ImportError as error:  # Linux distributions package it apart from Python
        raise NoPickerError from error
    try:
        root = tkinter.Tk(className="Cassino")
    except tkinter.TclError as error:
        raise NoPickerError from error
    root.withdraw()
    root.attributes("-topmost", True)  # or it may open behind the game
    kinds = [(f"*{suffix}", f"*{suffix}"), ("*", "*")]
    chosen = filedialog.askopenfilename(parent=root, title=title, initialdir=folder, filetypes=kinds)
    root.destroy()
    return Path(chosen) if chosen else None
