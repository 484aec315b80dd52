"""The only way a venue's files are opened: inside its bounds, and within the limits."""

import codecs
import os
import re
import unicodedata
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.data_text import MakersText, ToText, text_from
from game.paths import ASSETS, LEVELS
from game.text import BLANK, Text
from game.venues import limits
from game.venues.faults import VenueError, locating_faults
from game.venues.images import ImageSize, picture_size, raster_size, svg_size
from game.venues.room import ImageFile

_MOST_LISTED = 5000
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")


def plain_name(name: str) -> str:
    """Without the differences that a maker cannot see, or that Windows and macOS ignore."""
    return unicodedata.normalize("NFC", re.sub("[\u200c\u200d]", "", name).casefold())


def is_visible(path: Path) -> bool:
    return not path.name.startswith(".") and not path.name.casefold().startswith(_SYSTEM_FILES)


def missing(source: str) -> str:
    return f"the file {source[:200]!r} is missing; put it there"


class VenueFolder:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.images: dict[ImageFile, ImageSize] = {}
        self.used: set[Path] = set()
        self.translations: dict[str, dict[tuple[str, str], str]] = {}  # by language; then by owner and original
        self._drawings: dict[ImageFile, ImageSize] = {}
        self._extras: list[ImageSize] = []
        self._bytes = self._extra_bytes = 0

    def to_text(self, owner: str = "") -> ToText:
        """For a person's words, the story's, or with no owner the map's."""
        if self.path.is_relative_to(LEVELS):
            return text_from(self.path / owner)

        def to_text(words: str) -> Text:
            found = {code: own.get((owner, words)) or own.get(("", words)) for code, own in self.translations.items()}
            return MakersText(words, owner, {code: line for code, line in found.items() if line}) if words else BLANK

        return to_text

    @cached_property
    def listing(self) -> dict[str, Path]:
        """Its files and those of the folders just inside it, by their names from here, hidden ones aside."""
        inner = [path for path in _visible(self.path) if os.path.isdir(path)]  # noqa: PTH112 (never raises)
        homes = [self.path, *(path for path in inner if not path.is_symlink())]
        files = (path for home in homes for path in _visible(home) if path not in inner)
        return {path.relative_to(self.path).as_posix(): path for path in islice(files, _MOST_LISTED)}

    def named_like(self, name: str) -> list[Path]:
        """The files with this name, as a system that ignores capitals would find them."""
        return self._by_plain_name.get(plain_name(name), [])

    @cached_property
    def _by_plain_name(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for name, path in self.listing.items():
            files.setdefault(plain_name(name), []).append(path)
        return files

    def find(self, source: str, beside: Path | None = None) -> Path:
        """The file that `source` names, starting from the folder of the file that names it."""
        found = self.optional(source, beside)
        if found is None:
            raise VenueError(missing(source))
        return found

    def optional(self, source: str, beside: Path | None = None) -> Path | None:
        """Whatever its capitals, since a map that was made on Windows or macOS may have them wrong."""
        if found := self.exactly(source, beside):
            return found
        path = self._as_written(source, beside)
        alike = self.named_like(path.relative_to(self.path).as_posix()) if path.is_relative_to(self.path) else []
        return self.exactly(str(alike[0])) if alike else None

    def exactly(self, source: str, beside: Path | None = None) -> Path | None:
        # macOS and zip files change how accents are spelt.
        for spelling in (source, unicodedata.normalize("NFC", source), unicodedata.normalize("NFD", source)):
            path = self._as_written(spelling, beside)
            if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
                return self._confine(path.resolve(), source)
        return None

    def text(self, path: Path, limit: int) -> str:
        with locating_faults(path):
            data = self._read(path, limit)
            wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            try:
                return data.decode("utf-16" if wide else "utf-8-sig")
            except UnicodeDecodeError as error:
                line = data.count(b"\n", 0, error.start) + 1
                raise VenueError(f"line {line} is not UTF-8 text; save the file as UTF-8") from None

    def xml(self, path: Path, root: str) -> Element:
        with locating_faults(path):
            data = self._read(path, limits.XML_BYTES)
            if data.lstrip().startswith(b"{"):
                raise VenueError("this is JSON; in Tiled, use File > Save As and choose the .tmx or .tsx format")
            node = parse_xml(data)
            if node.tag != root:
                raise VenueError(f"it should hold a <{root}>, not a <{node.tag[:40]}>")
            return node

    def image(self, path: Path) -> ImageSize:
        """An image's true size, read without decoding it."""
        if path not in self.images:
            with locating_faults(path):
                self._admit(path, raster_size(self._read(path, limits.IMAGE_BYTES)), self.images)
        return self.images[path]

    def embedded_image(self, data: bytes) -> ImageSize:
        self._admit(data, raster_size(data), self.images)
        return self.images[data]

    def drawing(self, path: Path, size_of: Callable[[Element], ImageSize] = svg_size) -> Element:
        with locating_faults(path):
            root = _svg(self._read(path, limits.IMAGE_BYTES))
            self._admit(path, size_of(root), self._drawings)
            return root

    def extra_bytes(self, path: Path) -> bytes:
        """An extra is a file that the venue can do without. It gets what room is left, and crowds out only extras."""
        path = self.find(str(path))
        self.used.add(path)
        data = _contents(path, limits.IMAGE_BYTES, self._bytes + self._extra_bytes)
        self._extra_bytes += len(data)
        return data

    def extra_drawing(self, data: bytes) -> Element:
        root = _svg(data)
        self.admit_extra(picture_size(root))
        return root

    def admit_extra(self, size: ImageSize) -> None:
        _check_size(size)
        limits.at_most(len(self._extras) + 1, limits.PICTURE_IMAGES, "images in the venue's pictures")
        self._count_pixels(*self._extras, size)
        self._extras.append(size)

    def _admit(self, path: ImageFile, size: ImageSize, among: dict[ImageFile, ImageSize]) -> None:
        # A sheet of tiles is often long and narrow.
        strip = min(size) > 0 and max(size) <= limits.MAP_PIXELS and size[0] * size[1] <= limits.IMAGE_PIXELS**2
        if not (strip and among is self.images):
            _check_size(size)
        among[path] = size
        self._count_pixels()

    def _count_pixels(self, *more: ImageSize) -> None:
        sizes = *self.images.values(), *self._drawings.values(), *more
        limits.at_most(sum(w * h for w, h in sizes), limits.ALL_PIXELS, "pixels in the venue's images")

    def _as_written(self, source: str, beside: Path | None) -> Path:
        """Judged without the disk, as merely looking for a Windows share's file would call on that machine."""
        path = (beside.parent if beside else self.path) / source.replace("\\", "/")
        return self._confine(Path(os.path.abspath(path)), source)  # noqa: PTH100

    def _confine(self, path: Path, source: str) -> Path:
        if not any(path.is_relative_to(home) for home in (self.path, ASSETS, LEVELS)):
            raise VenueError(f"the file {source[:200]!r} is outside the venue's folder; copy it in")
        return path

    def _read(self, path: Path, limit: int) -> bytes:
        self.used.add(path)
        data = _contents(path, limit, self._bytes)
        self._bytes += len(data)
        return data


def _visible(folder: Path) -> list[Path]:
    try:
        return sorted(filter(is_visible, folder.iterdir()))
    except OSError:
        return []


def _svg(data: bytes) -> Element:
    """Only what it embeds may make it longer than other XML."""
    if len(data) > limits.XML_BYTES:
        markup = re.sub(rb'"data:[^"]*"', b"", data)
        limits.at_most(len(markup), limits.XML_BYTES, "bytes in the file, embedded images aside")
    root = parse_xml(data)
    if root.tag != "svg":
        raise VenueError(f"it should hold a <svg>, not a <{root.tag[:40]}>")
    return root


def _check_size(size: ImageSize) -> None:
    if min(size) < 1 or max(size) > limits.IMAGE_PIXELS:
        most = limits.IMAGE_PIXELS
        raise VenueError(f"the image is {size[0]}x{size[1]}; a side must be 1 to {most} pixels, so scale it")


def _contents(path: Path, limit: int, so_far: int) -> bytes:
    try:
        size = path.stat().st_size
        limits.at_most(size, limit, "bytes in the file")
        limits.at_most(so_far + size, limits.FOLDER_BYTES, "bytes in the venue's files")
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise VenueError(f"it cannot be read: {error.strerror}") from None


def parse_xml(data: bytes) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate()
    depth = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        limits.at_most(depth, limits.XML_DEPTH, "levels of nesting")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def declaration(*_: object) -> None:
        raise VenueError("it declares XML entities or attributes of its own, which are not supported; save it again")

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declaration
    try:
        parser.Parse(data, True)
    except VenueError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise VenueError(f"it is not readable XML ({error}); save it again from the program that made it") from None
    return builder.close()
