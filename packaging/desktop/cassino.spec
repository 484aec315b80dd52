"""What PyInstaller puts in the folder. It is run by build.py, in each system's own Python."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import game

_, icon, entry = sys.argv
SITE = Path(game.__file__).parents[1]

# Nothing here is used, and each would bring its libraries with it.
UNUSED = ["PIL._avif", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk", "_hashlib", "_ssl", "_curses", "readline"]
UNUSED += ["pkg_resources", "setuptools", "sqlite3", "pydoc", "unittest"]
# Every desktop has these, and its own drivers need its own versions.
THE_SYSTEMS_OWN = ("libstdc++", "libgcc_s", "ucrtbase", "api-ms-win-")
BY_NAME = collect_submodules("game")  # commands, and the worker's questions
if sys.platform == "win32":
    BY_NAME += ["native_file_dialog.backends.win32"]
    UNUSED += ["tkinter", "_tkinter"]


def wanted_library(name, source):
    ours = any(Path(source).is_relative_to(folder) for folder in (SITE, sys.prefix))
    return ours and not Path(name).name.lower().startswith(THE_SYSTEMS_OWN)


def wanted_data(name):
    return "tzdata" not in Path(name).parts  # Tcl's, which a file dialog does not need


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, game.__version__.split(".")), 0)
    fields = {
        "ProductName": "Cassino: The Grand Tour",
        "FileDescription": "Cassino: The Grand Tour",
        "ProductVersion": game.__version__,
        "FileVersion": game.__version__,
        "OriginalFilename": "Cassino.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


found = Analysis(
    [entry],
    datas=[file for name in ("game", "fontpkg_poppins", "fontpkg_righteous") for file in collect_data_files(name)],
    hiddenimports=BY_NAME,
    excludes=UNUSED,
)
on_windows = {"icon": icon, "version": version_resource()} if sys.platform == "win32" else {}
program = EXE(PYZ(found.pure), found.scripts, name="Cassino", exclude_binaries=True, console=False, **on_windows)
COLLECT(
    program,
    [each for each in found.binaries if wanted_library(*each[:2])],
    [each for each in found.datas if wanted_data(each[0])],
    name="Cassino",
)
