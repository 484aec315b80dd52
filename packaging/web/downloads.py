"""The tools and sources that the web build needs: pinned, fetched once by each registry's own client, and checked."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cassino-build" / "web"

# A module for Pyodide must be made with the emscripten and the minor version of Python that Pyodide was.
_TOOLCHAIN = ("emscripten=4.0.9", "python=3.13.16", "pip=26.2.1")
_DEBIAN_SUITE = "trixie"  # a stable release mends its packages, but keeps their upstream archives


class Source(NamedTuple):
    package: str
    version: str
    sha256: str


PYODIDE = Source("pyodide", "0.29.5", "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181")
PYGAME = Source("pygame-ce", "2.5.9", "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0")
SDL = Source("libsdl2", "2.32.4", "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277")
SDL_IMAGE = Source("libsdl2-image", "2.8.8", "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759")
SDL_MIXER = Source("libsdl2-mixer", "2.8.1", "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4")
SDL_TTF = Source("libsdl2-ttf", "2.24.0", "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8")
OGG = Source("libogg", "1.3.5", "c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705")
VORBIS = Source("libvorbis", "1.3.7", "0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab")
FREETYPE = Source("freetype", "2.13.3", "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de")


class BuildError(Exception):
    """Its message names the cause."""


def run(*command: str | Path, cwd: Path | None = None, check: bool = True) -> str:
    """What it printed. The toolchain comes first on its path."""
    path = f"{CACHE / 'toolchain' / 'bin'}{os.pathsep}{os.environ['PATH']}"
    if not shutil.which(command[0], path=path):
        raise BuildError(f"{command[0]} is needed, and is not installed")
    done = subprocess.run(command, cwd=cwd, env={**os.environ, "PATH": path}, text=True, capture_output=True)
    if check and done.returncode:
        raise BuildError(f"{' '.join(map(str, command))[:300]} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout if check else done.stdout + done.stderr


def digest(*parts: object) -> str:
    """A short name for whatever is made from these."""
    return hashlib.sha256(b"\0".join(p if isinstance(p, bytes) else repr(p).encode() for p in parts)).hexdigest()[:12]


@contextmanager
def scratch() -> Iterator[Path]:
    """Beside the cache, so that finished work moves into it in one step."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=CACHE) as folder:
        yield Path(folder)


def toolchain() -> Path:
    """emscripten, npm, and a Python whose headers and bytecode suit Pyodide's."""
    folder = CACHE / "toolchain"
    stamp = folder / f"made-{digest(_TOOLCHAIN)}"
    if not stamp.exists():
        say("Installing emscripten")
        run("micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", *_TOOLCHAIN)
        stamp.touch()
    return folder


def python(*arguments: str | Path) -> str:
    return run(toolchain() / "bin" / "python", *arguments)


def packages(*requirements: str) -> Path:
    """A folder with exactly these installed in it, and nothing that they depend on."""
    folder = CACHE / f"packages-{digest(requirements)}"
    if not folder.exists():
        with scratch() as work:
            python("-m", "pip", "install", "--no-deps", "--no-compile", "--target", work / "site", *requirements)
            (work / "site").rename(folder)
    return folder


def unpacked(source: Source) -> Path:
    """Its files as they were published. Copy them before changing any."""
    folder = CACHE / f"{source.package}-{source.version}-{source.sha256[:12]}"
    if not folder.exists():
        say(f"Fetching {source.package} {source.version}")
        fetch = {PYODIDE: _from_npm, PYGAME: _from_pip}.get(source, _from_apt)
        with scratch() as work:
            fetch(source, work).rename(folder)
    return folder


def say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def _from_npm(source: Source, work: Path) -> Path:
    toolchain()
    return _extracted(source, work, run("npm", "pack", f"{source.package}@{source.version}", cwd=work))


def _from_pip(source: Source, work: Path) -> Path:
    """pip cannot just download a source archive: it checks it, unpacks it, and then fails for want of meson."""
    wanted = work / "wanted.txt"
    wanted.write_text(f"{source.package}=={source.version} --hash=sha256:{source.sha256}")
    pip = toolchain() / "bin" / "python", "-m", "pip", "download", "--no-deps", "--no-binary", source.package
    said = run("env", f"TMPDIR={work}", *pip, "--no-build-isolation", "--no-clean", "-r", wanted, check=False)
    for description in work.glob("pip-download-*/*/PKG-INFO"):
        return description.parent
    raise BuildError(f"pip could not fetch {source.package} {source.version}:\n{said[-3000:]}")


def _from_apt(source: Source, work: Path) -> Path:
    """From this machine's own mirror, by a list of sources that leaves the system's alone."""
    home = CACHE / f"apt-{_DEBIAN_SUITE}"
    places = {"Etc::SourceList": home / "sources.list", "Etc::SourceParts": os.devnull, "State::Lists": home / "lists"}
    options = [f"-oDir::{name}={place}" for name, place in {**places, "Cache": home}.items()]
    mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    if not mirrors:
        raise BuildError("apt knows no Debian mirror; run apt-get update first")
    (home / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    (home / "sources.list").write_text(f"deb-src {mirrors[0]} {_DEBIAN_SUITE} main\n")
    run("apt-get", *options, "update")
    said = run("apt-get", *options, "source", "--download-only", "--tar-only", source.package, cwd=work, check=False)
    return _extracted(source, work, said)


def _extracted(source: Source, work: Path, said: str) -> Path:
    for file in work.iterdir():
        if hashlib.sha256(file.read_bytes()).hexdigest() == source.sha256:
            with tarfile.open(file) as archive:
                archive.extractall(work / "unpacked")
            return next((work / "unpacked").iterdir())
    raise BuildError(f"No download of {source.package} has the checksum of version {source.version}:\n{said[-3000:]}")
