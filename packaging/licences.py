"""Write the licence texts of everything that a build bundles into one file.

It fails, naming the culprit, if a wheel or a shared library has no text: a new dependency cannot slip in unnoticed.
"""

import argparse
import io
import json
import re
import subprocess
import tarfile
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

SPDX_LIST = "spdx-license-list@6.12.0"  # on npm: the standard texts, for whatever names its licence and has no copy

# Some wheels carry C libraries without their licences. Debian's package of each has its authors and terms.
DEBIAN = {
    "asound": "libasound2",
    "brotli": "libbrotli1",
    "bzip2": "libbz2-1.0",
    "expat": "libexpat1",
    "ffi": "libffi8",
    "flac": "libflac12",
    "fluidsynth": "libfluidsynth3",
    "freefont": "fonts-freefont-ttf",
    "freetype": "libfreetype6",
    "harfbuzz": "libharfbuzz0b",
    "jpeg": "libjpeg62-turbo",
    "lz4": "liblz4-1",
    "mpg123": "libmpg123-0",
    "ogg": "libogg0",
    "opus": "libopus0",
    "opusfile": "libopusfile0",
    "png": "libpng16-16",
    "portmidi": "libportmidi0",
    "python": "libpython3.11-minimal",  # for the code that Python has taken in from others
    "sdl2": "libsdl2-2.0-0",
    "sdl2_gfx": "libsdl2-gfx-1.0-0",
    "sdl2_image": "libsdl2-image-2.0-0",
    "sdl2_mixer": "libsdl2-mixer-2.0-0",
    "sdl2_ttf": "libsdl2-ttf-2.0-0",
    "sharpyuv": "libwebp7",
    "sndfile": "libsndfile1",
    "tiff": "libtiff6",
    "vorbis": "libvorbis0a",
    "wavpack": "libwavpack1",
    "webp": "libwebp7",
    "xmp": "libxmp4",
    "xxhash": "libxxhash0",
    "zlib": "zlib1g",
}
# What is compiled or packed into a wheel, and so has no file of its own to be found by.
BUILT_IN = {
    "pygame-ce": ("freefont", "freetype", "harfbuzz", "sdl2_gfx", "zlib"),
    "uharfbuzz": ("harfbuzz",),
    "lz4": ("lz4", "xxhash"),
}
SELF_DESCRIBING = ("pillow", "icu4py")  # their own texts cover the libraries that they carry
OURS = "cassino"

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|authors|lgpl|ofl)", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r"lib.*\.so(\.[\d.]+)?|.*\.dll", re.IGNORECASE)
_COMMON = Path("/usr/share/common-licenses")
_PREFACE = """\
Cassino: The Grand Tour is built on the work of others. Their licences follow, and apply to their work alone.
The source of each, those under the LGPL and the MPL included, is published by its own project.
"""


class Notice(NamedTuple):
    title: str
    text: str


class NoLicenceError(Exception):
    def __init__(self, what: str) -> None:
        super().__init__(f"No licence text was found for {what}. See the tables in packaging/licences.py.")


class Gatherer:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._notices: dict[str, str] = {}
        self._wheels: list[Distribution] = []
        self._standard: set[str] = set()

    def add_file(self, title: str, file: Path) -> None:
        self._add(title, [file])

    def add_wheels(self, site: Path) -> None:
        """Everything installed in this folder."""
        for wheel in distributions(path=[str(site)]):
            if wheel.name == OURS:
                continue
            self._wheels.append(wheel)
            title, files = f"{wheel.name} {wheel.version}", [Path(str(file.locate())) for file in wheel.files or ()]
            if texts := [file for file in files if _LICENCE_FILE.match(file.name) and file.is_file()]:
                self._add(title, texts)
            elif expression := wheel.metadata["License-Expression"]:
                self._notices[title] = self._naming(title, wheel.metadata["Author-email"], expression)
            else:
                raise NoLicenceError(title)
            if crates := [line for file in files if file.parent.name == "sboms" for line in self._crates(file)]:
                self._notices[f"{title}: the Rust crates in it"] = "\n".join(crates)
            for library in BUILT_IN.get(wheel.name, ()):
                self.add_library(library)

    def add_library(self, name: str) -> None:
        """By its key in `DEBIAN`."""
        text = _debian_copyright(DEBIAN[name], self._cache)
        self._notices[f"{name}, as Debian lists its authors and terms"] = text
        for common in set(re.findall(rf"{_COMMON}/([\w.-]*\w)", text)):
            if (_COMMON / common).is_file():
                self.add_file(f"The text of {_COMMON / common}", _COMMON / common)

    def add_shared_libraries(self, bundle: Path, conda: Path) -> None:
        """Each in the bundle must have come from a wheel that has been added, or from this conda environment."""
        packages = [json.loads(file.read_bytes()) for file in (conda / "conda-meta").glob("*.json")]
        from_conda = {Path(file).name.lower(): package for package in packages for file in package["files"]}
        from_wheels = {file.name.lower(): wheel.name for wheel in self._wheels for file in wheel.files or ()}
        for name in sorted({file.name.lower() for file in bundle.rglob("*") if _SHARED_LIBRARY.fullmatch(file.name)}):
            if name in from_wheels:
                if from_wheels[name] not in SELF_DESCRIBING:
                    self.add_library(_library_in(name))
            elif package := from_conda.get(name):
                folder = Path(package["extracted_package_dir"], "info", "licenses")
                texts = [file for file in sorted(folder.rglob("*")) if file.suffix.lower() not in (".rtf", ".docx")]
                self._add(f"{package['name']} {package['version']}", filter(Path.is_file, texts))
            else:
                raise NoLicenceError(name)

    def text(self) -> str:
        notices = [Notice(*each) for each in sorted(self._notices.items(), key=lambda each: each[0].casefold())]
        notices += _standard_texts(sorted(self._standard), self._cache)
        contents = "".join(f"  {notice.title}\n" for notice in notices)
        sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in notices)
        return "\n".join([_PREFACE, contents, *sections])

    def _add(self, title: str, files: Iterable[Path]) -> None:
        texts = dict.fromkeys(file.read_text("utf-8", "replace") for file in files)
        if not texts:
            raise NoLicenceError(title)
        self._notices[title] = "\n\n".join(texts)

    def _crates(self, bill_of_materials: Path) -> Iterator[str]:
        for part in json.loads(bill_of_materials.read_bytes()).get("components", ()):
            if part.get("purl", "").startswith("pkg:cargo"):
                title = f"{part['name']} {part['version']}"
                if not part.get("licenses"):
                    raise NoLicenceError(title)
                yield self._naming(title, part.get("author"), part["licenses"][0]["expression"])

    def _naming(self, title: str, authors: str | None, expression: str) -> str:
        self._standard.update(re.findall(r"[\w.-]+", re.sub(r"\b(AND|OR|WITH \S+)", "", expression)))
        return f"{title}, by {authors or 'its authors'}: {expression}"


def _library_in(file_name: str) -> str:
    if not (names := [name for name in DEBIAN if file_name.removeprefix("lib").startswith(name)]):
        raise NoLicenceError(file_name)
    return max(names, key=len)


def _debian_copyright(package: str, cache: Path) -> str:
    if not any(cache.glob(f"{package}_*.deb")):
        subprocess.run(["apt-get", "download", "-qq", "-oAPT::Sandbox::User=root", package], cwd=cache, check=True)
    unpack = ["dpkg-deb", "--fsys-tarfile", str(max(cache.glob(f"{package}_*.deb")))]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(unpack))) as archive:
        return _member(archive, f"./usr/share/doc/{package}/copyright")


def _standard_texts(names: list[str], cache: Path) -> list[Notice]:
    if not names:
        return []
    packed = cache / f"{SPDX_LIST.replace('@', '-')}.tgz"
    if not packed.exists():
        subprocess.run(["npm", "pack", "--silent", SPDX_LIST], cwd=cache, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(packed) as archive:
        licences = json.loads(_member(archive, "package/spdx-full.json"))
    return [Notice(f"The text of {name}", licences[name]["licenseText"]) for name in names]


def _member(archive: tarfile.TarFile, name: str) -> str:
    if not (file := archive.extractfile(name)):
        raise NoLicenceError(name)
    return file.read().decode("utf-8", "replace")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--cache", type=Path, required=True, help="a folder for downloads")
    parser.add_argument("--wheels", type=Path, action="append", default=[], help="a folder of installed wheels")
    parser.add_argument("--library", nargs="+", choices=DEBIAN, default=[], help="C libraries that are compiled in")
    parser.add_argument("--text", nargs=2, action="append", default=[], metavar=("TITLE", "FILE"), help="any other")
    parser.add_argument("--frozen", nargs=2, type=Path, metavar=("BUNDLE", "CONDA"), help="a folder, and its Python's")
    given = parser.parse_args()
    given.cache.mkdir(parents=True, exist_ok=True)
    gatherer = Gatherer(given.cache)
    try:
        for site in given.wheels:
            gatherer.add_wheels(site)
        for library in given.library:
            gatherer.add_library(library)
        for title, file in given.text:
            gatherer.add_file(title, Path(file))
        if given.frozen:
            gatherer.add_shared_libraries(*given.frozen)
        given.output.write_text(gatherer.text(), "utf-8")
    except NoLicenceError as error:
        raise SystemExit(error) from None


if __name__ == "__main__":
    main()
