"""Play to every screen and write screenshots: python -m tests.gallery DIR"""

import argparse
import importlib
import pkgutil
import tempfile
from contextlib import nullcontext
from pathlib import Path

from game.languages import languages
from tests import pseudo
from tests.gallery._proofreading import proofreader, spills
from tests.gallery._touch import by_finger, finger_faults
from tests.player import Player

PARTS = [part.name for part in pkgutil.iter_modules([str(Path(__file__).parent)]) if not part.name.startswith("_")]


def shoot(part, size, folder=None, in_pseudo=False, touch=False, **settings):
    """Yields each screen's name and faults, after writing its picture if there is a folder."""
    catalogue = pseudo.catalogue() if in_pseudo else None
    with (
        tempfile.TemporaryDirectory() as home,
        proofreader(english=not in_pseudo) as faults,
        Player(Path(home), size, catalogue=catalogue, **settings) as player,
    ):
        for name in importlib.import_module(f"tests.gallery.{part}").screens(player):
            with by_finger(player) if touch else nullcontext():
                player.screenshot(folder and folder / f"{part}-{name}.png")
                found = [*dict.fromkeys(faults), *spills(player.scene.tree, player.app.inputs.fit.room)]
                found += finger_faults(player) if touch else []
            yield f"{part}-{name}", found
            faults.clear()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.gallery", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1600x900", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--pseudo", action="store_true", help="in a made-up language, accented and 40%% longer")
    parser.add_argument("--touch", action="store_true", help="as a finger finds it; lists any target that is too small")
    parser.add_argument("--language", choices=[each.code for each in languages()])
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    faulty = False
    for part in given.only:
        for name, faults in shoot(
            part,
            given.size,
            given.folder,
            given.pseudo,
            given.touch,
            larger_text=given.larger_text,
            language=given.language,
        ):
            print(name, *faults, sep="\n    ")
            faulty = faulty or bool(faults)
    return faulty


if __name__ == "__main__":
    raise SystemExit(main())
