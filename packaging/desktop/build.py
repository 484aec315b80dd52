"""Freeze the game into an archive for Linux and one for Windows, in dist/."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

import resvg_py
from PIL import Image
from systems import CACHE, DIST, PYINSTALLER, ROOT, Linux, System, chosen_systems, pip, run

from game import __version__
from game.paths import ASSETS

HERE = Path(__file__).resolve().parent


def build(system: System, wheel: Path, work: Path) -> None:
    site, folder = work / "site", work / "frozen" / "Cassino"
    system.install_tools()
    system.install(site, wheel)
    if system.own_requirements:
        system.install(site, "--no-deps", *system.own_requirements)
    system.python("-m", "pip", "check", path=[site])

    icon = draw_icon()
    icon.save(work / "cassino.ico")
    places = "--distpath", folder.parent, "--workpath", work / "pyinstaller"
    spec = HERE / "cassino.spec", "--", work / "cassino.ico", HERE / "entry.py"
    system.python("-m", "PyInstaller", *places, *spec, path=[site, system.freezer])

    if isinstance(system, Linux):
        run(
            "strip", *folder.rglob("libpython*"), *folder.rglob("lib-dynload/*.so")
        )  # most of Python is debugging symbols
        icon.save(folder / "cassino.png")
        shutil.copy(HERE / "add-to-menu.sh", folder)
    notes = (HERE / "README.txt").read_text("utf-8").format(version=__version__, program=system.program)
    (folder / "README.txt").write_text(notes, "utf-8")
    write_licences(system, site, folder)

    DIST.mkdir(exist_ok=True)
    packed = shutil.make_archive(str(work / "packed"), system.packing, folder.parent, folder.name, owner="root")
    shutil.move(packed, system.archive)


def draw_icon() -> Image.Image:
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(ASSETS / "title" / "icon.svg"), width=256)))


def write_licences(system: System, site: Path, folder: Path) -> None:
    starter = next(system.freezer.glob("pyinstaller-*.dist-info/licenses/COPYING.txt"))
    run(
        *(sys.executable, ROOT / "packaging" / "licences.py", folder / "LICENCES.txt", "--cache", CACHE / "licences"),
        *("--wheels", site, "--frozen", folder, system.conda, "--library", "python"),
        *("--text", f"PyInstaller {PYINSTALLER}, whose program starts the game", starter),
    )


def main() -> None:
    systems = chosen_systems(__doc__)
    with tempfile.TemporaryDirectory(prefix="cassino-build-") as name:
        work = Path(name)
        pip("wheel", "--no-deps", "--wheel-dir", work, ROOT)
        for system in systems:
            build(system, next(work.glob("*.whl")), work / system.name)
            print(f"Built {system.archive.relative_to(ROOT)}, {system.archive.stat().st_size / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
