"""Tk's dialog for opening a file, which on Windows and macOS is the system's own.

It blocks and needs the main thread, as SDL does, so it is shown by a process of its own.
"""

import sys
from pathlib import Path

from game.host.files import NoPickerError


def choose_file(title: str, suffix: str, folder: Path) -> Path | None:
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
    if sys.platform == "linux":
        root.tk.eval("ttk::style theme use clam; auto_load ::tk::dialog::file::")
        root.tk.eval("set ::tk::dialog::file::showHiddenVar 0")
    kinds = [(f"*{suffix}", f"*{suffix}"), ("*", "*")]
    chosen = filedialog.askopenfilename(parent=root, title=title, initialdir=folder, filetypes=kinds)
    root.destroy()
    return Path(chosen) if chosen else None
