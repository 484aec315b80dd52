"""The only way a venue's files are opened: inside its bounds, and within the limits."""

import codecs
import os
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.paths import ASSETS, LEVELS
from game.venues import limits
from game.venues.faults import VenueError, locating_faults
from game.venues.images import ImageSize, raster_size, svg_size


class VenueFolder:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.images: dict[Path, ImageSize] = {}
        self._bytes = 0

    def find(self, source: str, beside: Path | None = None) -> Path:
        """The file that `source` names, starting from the folder of the file that names it."""
        found = self.optional(source, beside)
        if found is None:
            raise VenueError(f"the file {source[:200]!r} is missing")
        return found

    def optional(self, source: str, beside: Path | None = None) -> Path | None:
        start = beside.parent if beside else self.path
        # macOS and zip files change how accents are spelt.
        for spelling in (source, unicodedata.normalize("NFC", source), unicodedata.normalize("NFD", source)):
            path = Path(os.path.abspath(start / spelling.replace("\\", "/")))  # noqa: PTH100 (it must not touch the disk)
            # Judged as written first, as merely looking for a Windows share's file would call on that machine.
            self._confine(path, source)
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
            node = _parse(data)
            if node.tag != root:
                raise VenueError(f"it should hold a <{root}>, not a <{node.tag[:40]}>")
            return node

    def image(self, path: Path) -> ImageSize:
        """A PNG's or JPEG's true size, read without decoding it."""
        if path not in self.images:
            with locating_faults(path):
                self._admit(path, raster_size(self._read(path, limits.IMAGE_BYTES)))
        return self.images[path]

    def drawing(self, name: str) -> Path | None:
        """An SVG that the venue may have."""
        path = self.optional(name)
        if path:
            with locating_faults(path):
                self._admit(path, svg_size(self.xml(path, "svg")))
        return path

    def _admit(self, path: Path, size: ImageSize) -> None:
        if min(size) < 1 or max(size) > limits.IMAGE_PIXELS:
            raise VenueError(f"the image is {size[0]}x{size[1]}; a side must be 1 to {limits.IMAGE_PIXELS} pixels")
        self.images[path] = size
        limits.at_most(sum(w * h for w, h in self.images.values()), limits.ALL_PIXELS, "pixels in the venue's images")

    def _confine(self, path: Path, source: str) -> Path:
        if not any(path.is_relative_to(home) for home in (self.path, ASSETS, LEVELS)):
            raise VenueError(f"the file {source[:200]!r} is outside the venue's folder; copy it in")
        return path

    def _read(self, path: Path, limit: int) -> bytes:
        try:
            size = path.stat().st_size
            limits.at_most(size, limit, "bytes in the file")
            self._bytes += size
            limits.at_most(self._bytes, limits.FOLDER_BYTES, "bytes in the venue's files")
            with path.open("rb") as file:
                return file.read(size)
        except OSError as error:
            raise VenueError(f"it cannot be read: {error.strerror}") from None


def _parse(data: bytes) -> Element:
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
        raise VenueError("it declares XML entities or attributes of its own, which are not supported")

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declaration
    try:
        parser.Parse(data, True)
    except VenueError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise VenueError(f"it is not readable XML ({error})") from None
    return builder.close()
