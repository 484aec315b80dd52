"""A small venue for a maker to begin from. It borrows London's tiles and table, and a copy gets its own."""

import os
import shutil
from collections.abc import Collection
from itertools import count
from pathlib import Path

from game.paths import ASSETS, LEVELS

STARTER = ASSETS / "tour" / "starter"

_LENDER = LEVELS / "london"
_BORROWED = ("tiles.tsx", "tiles.png", "props.tsx", "props/*", "backdrop.svg", "cloth.svg", "back.svg")
_WAY_TO_LENDER = "../../../levels/london/"
_NAME, _TITLE = "my-venue", "My Venue"


def copy_starter(shelf: Path, taken: Collection[str] = ()) -> Path:
    """Into a new folder, whose name is none of those `taken`. After an `OSError` nothing is left of it."""
    shelf.mkdir(parents=True, exist_ok=True)
    names = ((f"{_NAME}-{n}", f"{_TITLE} {n}") if n > 1 else (_NAME, _TITLE) for n in count(1))
    name, title = next(each for each in names if each[0] not in taken and not os.path.lexists(shelf / each[0]))
    folder = shelf / name
    folder.mkdir()
    try:
        for home, patterns in ((STARTER, ("*.toml", "cast/*", "locale/*")), (_LENDER, _BORROWED)):
            for file in (file for pattern in patterns for file in home.glob(pattern)):
                copy = folder / file.relative_to(home)
                copy.parent.mkdir(exist_ok=True)
                shutil.copyfile(file, copy)  # without its permissions: an installed game may be read-only
        tiled_map = (STARTER / "map.tmx").read_text("utf-8").replace(_WAY_TO_LENDER, "").replace(_TITLE, title)
        (folder / f"{name}.tmx").write_text(tiled_map, "utf-8")
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder
