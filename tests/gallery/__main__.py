"""Play to every screen and write screenshots: python -m tests.gallery DIR"""

import argparse
import importlib
import pkgutil
import tempfile
from pathlib import Path

from tests.player import Player

PARTS = [part.name for part in pkgutil.iter_modules([str(Path(__file__).parent)]) if not part.name.startswith("_")]


def shoot(part, folder, size, **settings):
    """Yields each file as it is written."""
    with tempfile.TemporaryDirectory() as home, Player(Path(home), size, **settings) as player:
        for name in importlib.import_module(f"tests.gallery.{part}").screens(player):
            file = folder / f"{part}-{name}.png"
            player.screenshot(file)
            yield file


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.gallery", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1600x900", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    for part in given.only:
        for file in shoot(part, given.folder, given.size, larger_text=given.larger_text):
            print(file)


if __name__ == "__main__":
    main()
