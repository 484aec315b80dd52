"""Which venues a path holds. The game and `check-level` both ask here, so they agree.

Something that was meant as a venue and is not one, such as a zip file, is found too: loading it gives the mend.
"""

import os
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

from game.venues.faults import Fault, VenueError, warn
from game.venues.folder import is_visible

SHELF = "venues"  # the folder of side trips, in the data folder

_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".xz", ".bz2")
_DEEPEST = 4  # folders round a venue's own


def find_venues(path: Path) -> list[Path]:
    """The path itself, unless there are venues further in. Only an empty shelf gives none."""
    if _is_shelf(path):
        return [found for entry in _candidates(path) for found in list(_venues_in(entry)) or [entry]]
    return list(_venues_in(path)) or [path]


def venue_names(shelf: Path, remembered: Collection[str] = ()) -> dict[str, Path]:
    """Each venue on the shelf, by the name that its progress is kept under: that of the folder that holds its map.

    One that has been put inside other folders answers to one of theirs instead, if only that is `remembered`.
    """
    names: dict[str, Path] = {}
    found = find_venues(shelf)[::-1]  # of two that are spelt alike, the last has the name
    # Those directly on the shelf choose first, as they always had their names.
    for path in sorted(found, key=lambda path: (not _is_folder(path), path.parent != shelf)):
        folders = [_spelling(part) for part in path.relative_to(shelf).parts]
        alone = sum(other.is_relative_to(shelf / path.relative_to(shelf).parts[0]) for other in found) == 1
        choices = [*(reversed(folders) if alone else folders[-1:]), "/".join(folders)[-200:]]
        choices += [f"{folders[-1][:200]} ({number})" for number in range(2, len(names) + 3)]
        free = [name for name in choices if name not in names]
        names[next((name for name in free if name in remembered), free[0])] = path
    return dict(sorted(names.items(), key=lambda item: item[1]))


def map_file(path: Path) -> Path:
    """The map of one of the venues that were found."""
    if _is_folder(path):
        return _map_in(path)
    if not os.path.exists(path):  # noqa: PTH110 (never raises)
        raise VenueError("there is no such file or folder")
    if path.suffix.lower() in _ARCHIVES:
        raise VenueError("it is still packed; unpack it to a folder in the same place, then remove it")
    if _is_shelf(path.parent):
        raise VenueError("it has no folder of its own; make one here, and move the map and its files into it")
    if not _is_map(path):
        raise VenueError("it is neither a venue's folder nor a .tmx map")
    try:
        _map_in(path.parent, asked_for=path)
    except VenueError as error:
        warn(f"the game will skip this venue: {error.faults[0].cause}")
    return path


def _map_in(folder: Path, asked_for: Path | None = None) -> Path:
    maps = list(filter(_is_map, _entries(folder)))
    named = [file for file in maps if file.stem == folder.resolve().name] or maps
    if not named:
        raise VenueError("the folder has no .tmx map; in Tiled, use File > Save As and choose Tiled map files (*.tmx)")
    if len(named) > 1:
        raise VenueError("the folder has several .tmx maps; give the venue's map the folder's own name")
    if asked_for and asked_for.name != named[0].name:
        warn(f"the game plays {named[0].name} instead; give each map a folder of its own")
    return named[0]


def _venues_in(path: Path, depth: int = 0) -> Iterator[Path]:
    try:
        entries = _entries(path) if _is_folder(path) else None
        if entries is None or any(map(_is_map, entries)):
            inner = [path]
        else:
            candidates = _candidates(path) if depth < _DEEPEST else []
            inner = [found for entry in candidates for found in _venues_in(entry, depth + 1)]
            if not inner and any(entry.name.lower() == "cast.toml" for entry in entries):
                inner = [path]
    except VenueError:
        inner = [path]
    yield from inner


def _candidates(folder: Path) -> list[Path]:
    entries = _entries(folder)
    folders = {entry.name for entry in entries if _is_folder(entry)}
    loose = (".tmx", ".tmj") if _is_shelf(folder) else ()

    def is_packed(file: Path) -> bool:
        return file.suffix.lower() in _ARCHIVES and file.stem.removesuffix(".tar") not in folders

    return [entry for entry in entries if entry.name in folders or entry.suffix.lower() in loose or is_packed(entry)]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(filter(is_visible, folder.iterdir()))
    except OSError as error:
        raise VenueError(Fault(f"it cannot be read: {error.strerror}", folder)) from None


def _is_shelf(path: Path) -> bool:
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
    return whole.name == SHELF and _is_folder(path) and not (whole.parent.name == SHELF and _has_map(path))


def _has_map(folder: Path) -> bool:
    return any(folder.glob("*.[tT][mM][xX]"))


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (never raises)


def _is_map(path: Path) -> bool:
    return path.suffix.lower() == ".tmx" and not _is_folder(path)


def _spelling(name: str) -> str:
    """The same on every system, and fit to be saved."""
    return "".join(letter if letter.isprintable() else "?" for letter in unicodedata.normalize("NFC", name))
