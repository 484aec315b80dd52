"""Which file of a venue does each job, and reading it.

An SVG of just the right name that cannot be read refuses the venue. Any other fault only costs the picture.
"""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from game.paths import LEVELS
from game.venues.faults import VenueError, locating_faults, warn
from game.venues.folder import VenueFolder, plain_name
from game.venues.images import picture_size
from game.venues.pictures import bitmaps, painting
from game.venues.pictures.drawing import page_of, self_contained
from game.venues.pictures.parts import mark_parts
from game.venues.pictures.picture import MEDALLION, PARTS, PORTRAIT, Art, Picture, PictureFrame

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")  # the first that is there is used

_TRIAL = 96  # pixels across


def read_picture(folder: VenueFolder, job: str, frame: PictureFrame, other_jobs: Collection[str] = ()) -> Art | None:
    """`job` is the file's name without its suffix, such as cast/ada. Capitals count only between `other_jobs`."""
    exact = folder.exactly(f"{job}.svg")
    root = folder.drawing(exact, picture_size) if exact else None
    if exact and exact.is_relative_to(LEVELS) and folder.path.is_relative_to(LEVELS):
        return exact
    rivals = {other.rpartition("/")[2] for other in other_jobs if other != job and plain_name(other) == plain_name(job)}
    alike = (file for suffix in SUFFIXES for file in folder.named_like(job + suffix) if file.stem not in rivals)
    chosen: Picture | None = None
    for file in dict.fromkeys(filter(None, (exact, *alike))):
        with locating_faults(file):
            if chosen and file not in folder.used and not _same(file, chosen.file):
                warn(f"it is not used, because {chosen.file.name} does the same job; remove one of them")
            elif not chosen and file in folder.images:
                warn(
                    f"the map draws it, so it is not the {job} as well; if it should be, save a copy in another format"
                )
            elif not chosen:
                chosen = _read(folder, file, frame, root if file == exact else None)
        folder.used.add(file)
    return (exact and _our_own(exact, job)) or chosen


def _our_own(file: Path, job: str) -> Path | None:
    """The shipped picture that it is an unchanged copy of, which is several times quicker to draw."""
    with suppress(OSError):
        for original in (venue / f"{job}.svg" for venue in LEVELS.iterdir()):
            if original.is_file() and original.read_bytes() == file.read_bytes():
                return original
    return None


def _same(file: Path, other: Path) -> bool:
    """Windows and macOS give one file several spellings."""
    try:
        return file.samefile(other)
    except OSError:
        return False


def _read(folder: VenueFolder, file: Path, frame: PictureFrame, root: Element | None) -> Picture | None:
    try:
        if root is None and file.suffix.lower() == ".svg":
            root = folder.extra_drawing(folder.extra_bytes(file))
        picture = _bitmap(folder, file, frame) if root is None else _drawing(folder, file, frame, root)
        if _is_blank(picture):
            warn("it is blank; draw on the page, in a layer that is not hidden, or remove the file")
    except VenueError as error:
        warn(f"it is not used: {error.faults[0].cause}")
        return None
    return picture


def _bitmap(folder: VenueFolder, file: Path, frame: PictureFrame) -> Picture:
    data = folder.extra_bytes(file)
    image = bitmaps.decoded(data, folder.admit_extra)
    photograph = frame is PORTRAIT and bitmaps.is_opaque(image)
    place, outline = frame.place(*image.size, photograph), MEDALLION if photograph else frame.outline
    return Picture(file, frame, place, outline, hashlib.sha256(data).digest(), data)


def _drawing(folder: VenueFolder, file: Path, frame: PictureFrame, root: Element) -> Picture:
    parts = mark_parts(root) if frame is PORTRAIT else frozenset()
    place = frame.place(*page_of(root))
    markup = self_contained(root, folder, file, place[2:])
    return Picture(file, frame, place, frame.outline, hashlib.sha256(markup.encode()).digest(), markup, parts)


@lru_cache(128)  # side trips are read each time that the tour is opened
def _is_blank(picture: Picture) -> bool:
    """Drawing it small also shows whether it can be drawn at all."""
    width, height = picture.frame[:2]
    view = painting.PictureView(picture, frozenset(PARTS))
    return not painting.painted(view, (0, 0, width, height), _TRIAL / width).getbbox()
