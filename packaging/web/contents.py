"""What Python finds in its file system in the browser: what it starts with, and the extras that come when needed."""

import io
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from downloads import PYODIDE, packages, python, unpacked
from pygame_wasm import built_pygame

PROJECT = Path(__file__).resolve().parents[2]
# Of the game's dependencies, those that a browser needs. The others are compiled, or serve a desktop or a command.
WHEELS = (
    "pytmx==3.32",
    "polib==1.2.0",
    "platformdirs==4.16.0",
    "python-bidi==0.6.12",
    "fontpkg-poppins==4.4",
    "fontpkg-righteous==1.0",
)

_DATA = "game/_data"
_ICON = "pygame_icon.bmp"  # no window opens without it
_PNG_HEADER = 24  # bytes that give a picture's size, which is all that reading a venue's map needs of it
_FONTS = "Poppins-Medium", "Poppins-SemiBold", "Poppins-Bold", "Righteous-Regular"
_UNUSED_LIBRARY = "_pyrepl doctest.py multiprocessing pdb.py pydoc.py unittest wsgiref xmlrpc"

Tree = dict[str, bytes]  # files, by their paths


def standard_library(work: Path) -> Tree:
    shutil.unpack_archive(unpacked(PYODIDE) / "python_stdlib.zip", work)
    unused = _UNUSED_LIBRARY.split()
    used = (file for file in work.rglob("*") if file.relative_to(work).parts[0] not in unused)
    return _compiled(work, used, "-o2")  # with no docstrings


def pygame(work: Path) -> Tree:
    shutil.copytree(built_pygame(), work / "pygame", ignore=shutil.ignore_patterns("__*installer", "__briefcase"))
    return _compiled(
        work, (file for file in work.rglob("*") if file.suffix in (".py", ".so", ".ttf") or file.name == _ICON)
    )


def game(work: Path) -> tuple[Tree, dict[str, Tree]]:
    """The wheel and its dependencies; and the extras taken out of it, by the path that the game asks for."""
    python("-m", "pip", "install", "--no-deps", "--no-compile", "--target", work, PROJECT)
    shutil.copytree(packages(*WHEELS), work, dirs_exist_ok=True)
    tree = _compiled(work, filter(lambda file: _is_needed(file.relative_to(work)), work.rglob("*")))
    extras: dict[str, Tree] = {}
    for name, content in tree.items():
        if name.startswith(f"{_DATA}/assets/music/"):
            extras[name], tree[name] = {name: content}, b""
        elif name.startswith(f"{_DATA}/levels/") and name.endswith(".png"):
            extras.setdefault("/".join(name.split("/")[:4]), {})[name] = content
            tree[name] = content[:_PNG_HEADER]
    return tree, extras


def zipped(tree: Mapping[str, bytes]) -> bytes:
    """Undated, so that the same files give the same bytes. Not compressed, since the whole does better."""
    folders = {f"{folder}/" for name in tree for folder in Path(name).parents[:-1]}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted({*folders, *tree}):
            archive.writestr(zipfile.ZipInfo(name), tree.get(name, b""))
    return content.getvalue()


def _is_needed(file: Path) -> bool:
    if file.parts[0] == "bidi":  # its other half is compiled
        return file.name in ("algorithm.py", "mirror.py")
    if file.parts[0].startswith("fontpkg"):
        return file.suffix == ".py" or file.stem in _FONTS
    return file.parts[0] != "bin" and not file.parts[0].endswith(".dist-info")


def _compiled(folder: Path, files: Iterable[Path], *options: str) -> Tree:
    """With bytecode in place of source, which would take seconds to compile at every start."""
    kept = [file.with_suffix(".pyc") if file.suffix == ".py" else file for file in files if file.is_file()]
    python("-m", "compileall", "-q", "-b", *options, "--invalidation-mode", "unchecked-hash", "-s", folder, folder)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in kept}
