"""The two systems that the game is frozen for, both from Linux: their tools, and how to run their programs."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cassino-build" / "desktop"

PYTHON = "3.12.14"  # conda-forge's, which runs on old Linuxes and can be unpacked for Windows from here
PYINSTALLER = "6.22.3"
_FREEZER = (
    f"pyinstaller=={PYINSTALLER}",
    "pyinstaller-hooks-contrib==2026.11",
    "altgraph==0.17.5",
    "packaging==26.4",
    "setuptools==84.2.1",
)

Word = str | Path


def run(*command: Word, env: Mapping[str, str] | None = None) -> str:
    """What it printed. Its streams are pipes, since Python under Wine can use no others."""
    if not shutil.which(command[0]):
        raise SystemExit(f"{command[0]} is needed, and is not installed. .ci/release installs it.")
    done = subprocess.run(
        command, env={**os.environ, **(env or {})}, input="", capture_output=True, errors="replace", text=True
    )
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


@contextmanager
def display() -> Iterator[str]:
    """The name of a new X display that nobody sees."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class System:
    name: str
    program: str
    packing: str  # as `shutil.make_archive` calls it
    suffix: str
    conda_platform: str
    wheel_platforms: tuple[str, ...]
    tools: tuple[str, ...] = _FREEZER
    own_requirements: tuple[str, ...] = ()  # of the game's dependencies there; pip reads their markers for Linux

    @property
    def archive(self) -> Path:
        return DIST / f"Cassino-{__version__}-{self.name}{self.suffix}"

    @property
    def conda(self) -> Path:
        return CACHE / f"python-{PYTHON}-{self.name}"

    @property
    def user(self) -> Path:
        """A home folder for its programs, so that they leave the real one alone."""
        return CACHE / f"user-{self.name}"

    @property
    def downloads(self) -> Path:
        return self.user / "Downloads"

    @property
    def freezer(self) -> Path:
        return CACHE / f"freezer-{self.name}-{hashlib.sha256(repr(self.tools).encode()).hexdigest()[:8]}"

    def install_tools(self) -> None:
        """Once. Each folder is stamped when it is whole."""
        if not (stamp := self.conda / "installed").exists():
            self._install_python()
            stamp.touch()
        if not (stamp := self.freezer / "installed").exists():
            self.install(self.freezer, "--upgrade", "--no-deps", *self.tools)
            stamp.touch()

    def install(self, folder: Path, *requirements: Word) -> None:
        platforms = (f"--platform={platform}" for platform in self.wheel_platforms)
        options = "--only-binary=:all:", "--no-compile", f"--python-version={PYTHON}", *platforms
        pip("install", "--target", folder, *options, *requirements)

    def python(self, *arguments: Word, path: list[Path]) -> str:
        """Run this system's own Python, with these folders to import from."""
        raise NotImplementedError

    def native(self, path: Path) -> str:
        """As this system's programs write it."""
        return str(path)

    @contextmanager
    def running(self, screen: str) -> Iterator[dict[str, str]]:
        """The environment to give its programs."""
        yield {"DISPLAY": screen}

    def double_click(self, program: Path) -> list[Word]:
        """A command that lasts as long as the program does."""
        return [program]

    def _install_python(self) -> None:
        where = "--root-prefix", CACHE / "conda", "--prefix", self.conda, "--platform", self.conda_platform
        wanted = "--channel", "conda-forge", f"python={PYTHON}"
        run("micromamba", "create", "--yes", *where, *wanted, env={"CONDA_OVERRIDE_WIN": "10"})


class Linux(System):
    name, program, packing, suffix = "linux", "Cassino", "gztar", ".tar.gz"
    conda_platform = "linux-64"
    wheel_platforms = tuple(f"manylinux{glibc}_x86_64" for glibc in ("_2_28", "_2_27", "_2_24", "_2_17", "2014"))

    def python(self, *arguments: Word, path: list[Path]) -> str:
        # PyInstaller would otherwise take this machine's copies of the libraries that Python needs.
        env = {"PYTHONPATH": ":".join(map(str, path)), "LD_LIBRARY_PATH": str(self.conda / "lib")}
        return run(self.conda / "bin" / "python", "-sP", *arguments, env=env)


class Windows(System):
    name, program, packing, suffix = "windows", "Cassino.exe", "zip", ".zip"
    conda_platform = "win-64"
    wheel_platforms = ("win_amd64",)
    tools = (*_FREEZER, "pefile==2024.8.26", "pywin32-ctypes==0.2.3")
    own_requirements = ("colorama", "comtypes", "native-file-dialog")

    def python(self, *arguments: Word, path: list[Path]) -> str:
        words = (self.native(word) if isinstance(word, Path) else word for word in arguments)
        with display() as screen, self.running(screen) as env:
            env["PYTHONPATH"] = ";".join(map(self.native, path))
            env["WINEPATH"] = ";".join(map(self.native, (self.conda, self.conda / "Library" / "bin")))
            return run("wine", self.conda / "python.exe", "-sP", *words, env=env)

    @property
    def downloads(self) -> Path:
        return self.user / ".wine" / "drive_c" / "users" / "player" / "Downloads"

    def native(self, path: Path) -> str:
        return "Z:" + str(path).replace("/", "\\")

    @contextmanager
    def running(self, screen: str) -> Iterator[dict[str, str]]:
        prefix = self.user / ".wine"
        self.user.mkdir(parents=True, exist_ok=True)
        env = {
            "HOME": str(self.user),
            "USER": "player",
            "DISPLAY": screen,
            "LC_ALL": "C.UTF-8",  # or Wine cannot name a file with an accent
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",  # no downloads, boxes or menus
        }
        try:
            if not (stamp := prefix / "installed").exists():
                run("wine", "winecfg", "-v", "win10", env=env)
                lacking = prefix / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
                if not lacking.exists():
                    exports = Path(__file__).with_name("bcryptprimitives.def")
                    run("x86_64-w64-mingw32-ld", "--dll", "--entry", "0", "--output", lacking, exports)
                stamp.touch()
            yield env
        finally:
            for option in ("--kill", "--wait"):  # this prefix's server alone, whose display is about to go
                subprocess.run(["wineserver", option], env={**os.environ, **env}, check=False)

    def double_click(self, program: Path) -> list[Word]:
        """By the shell, as Explorer does it, which hands on no streams."""
        return [shutil.which("wine") or "wine", "start", "/wait", self.native(program)]

    def _install_python(self) -> None:
        super()._install_python()
        # What is for any system is unpacked as for Linux, and to Windows lib is the same name as Lib.
        shutil.copytree(next(self.conda.glob("lib/python*")), self.conda / "Lib", dirs_exist_ok=True)
        shutil.rmtree(self.conda / "lib")
        (self.conda / "DLLs" / "_wmi.pyd").unlink()  # it crashes Wine 8, and `platform` does without it


def pip(command: str, *arguments: Word) -> None:
    run(sys.executable, "-m", "pip", command, "--cache-dir", CACHE / "pip", *arguments)


SYSTEMS = {system.name: system for system in (Linux(), Windows())}


def chosen_systems(purpose: str | None) -> list[System]:
    """From the command line."""
    parser = argparse.ArgumentParser(description=purpose)
    parser.add_argument("--only", choices=SYSTEMS, help="by default, both")
    only = parser.parse_args().only
    return [SYSTEMS[only]] if only else list(SYSTEMS.values())
