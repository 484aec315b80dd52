"""Many files as one zip, with a list of what is in it. One that is not wholly sound is not opened at all."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import PurePosixPath

from game.host.jobs import Slices
from game.storage.document import SIZE_LIMIT, DamagedError, NewerError, from_bytes, to_bytes
from game.text import Message, Text

ARCHIVE_MB = 128
ARCHIVE_LIMIT = ARCHIVE_MB * 1024 * 1024  # both packed and unpacked
MOST_FILES = 10_000
NEWER = Message("It is from a newer Cassino. Update the game here first.")

_MANIFEST = "cassino-saves.json"
_LONGEST_NAME = 200  # bytes
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_UNFIT_PART = re.compile(r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]|^$|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)', re.I)
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # with the others, zipfile cannot limit what it unpacks
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_TOO_LARGE = Message("It is too large: the limit is {size} MB and {count} files.", size=ARCHIVE_MB, count=MOST_FILES)


class ArchiveError(Exception):
    """A refusal, in words for the player."""

    def __init__(self, cause: Text) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class Archive:
    made: date
    files: Mapping[str, bytes]  # by their names in a store


def pack(archive: Archive) -> Slices[bytes]:
    manifest = to_bytes({"made": archive.made.isoformat(), "files": list(archive.files)})
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in {_MANIFEST: manifest, **archive.files}.items():
            zipped.writestr(name, content)
            yield
    return packed.getvalue()


def unpack(content: bytes) -> Slices[Archive]:
    """Raises `ArchiveError`. It may have been unzipped and zipped again, with a folder round it or strays beside."""
    if len(content) > ARCHIVE_LIMIT:
        raise ArchiveError(_TOO_LARGE)
    if not content.startswith(b"PK"):
        raise ArchiveError(Message("It is not a zip file. Choose the file that Export made."))
    try:
        with zipfile.ZipFile(io.BytesIO(content), metadata_encoding="utf-8") as zipped:
            return (yield from _read(zipped))
    except _ZIP_FAULTS:
        raise ArchiveError(Message("It is damaged or cut short. Copy it again, or export a new one.")) from None


def unfit_name(names: Collection[str]) -> str | None:
    """One that Windows, macOS or Linux could not keep, by itself or beside the others."""
    seen: set[str] = set()
    folders = {str(folder) for name in names for folder in PurePosixPath(same_everywhere(name)).parents}
    for name in names:
        key = same_everywhere(name)
        if any(map(_UNFIT_PART.search, name.split("/"))) or len(name.encode()) > _LONGEST_NAME:
            return name
        if key in seen or key in folders:
            return name
        seen.add(key)
    return None


def same_everywhere(name: str) -> str:
    """Without the differences that some systems ignore."""
    return unicodedata.normalize("NFC", name).casefold()


def shown(name: str) -> str:
    """A stranger's name for a file, fit for a message."""
    return "".join(letter if letter.isprintable() else "?" for letter in name[:80])


def _read(zipped: zipfile.ZipFile) -> Slices[Archive]:
    members = _members(zipped)
    manifests = [name for name in members if name.rpartition("/")[2] == _MANIFEST]
    if not manifests:
        raise ArchiveError(Message("It is a zip file, but not one that Cassino exported."))
    manifest = min(manifests, key=len)
    made, names = _listed(_content(zipped, members[manifest], SIZE_LIMIT + 1))
    files = {}
    for name in names:
        if not (member := members.get(manifest.removesuffix(_MANIFEST) + unicodedata.normalize("NFC", name))):
            raise ArchiveError(Message("It is damaged: {file} is missing from it.", file=shown(name)))
        files[name] = _content(zipped, member, member.file_size + 1)
        yield
    return Archive(made, files)


def _members(zipped: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    listed = zipped.infolist()
    # Zipping it again may add an entry for each folder, and on macOS another for each file.
    if len(listed) > 3 * MOST_FILES or sum(member.file_size for member in listed) > ARCHIVE_LIMIT:
        raise ArchiveError(_TOO_LARGE)
    members = {unicodedata.normalize("NFC", member.filename.replace("\\", "/")): member for member in listed}
    _keep_inside(members)
    return members


def _listed(manifest: bytes) -> tuple[date, list[str]]:
    try:
        data = from_bytes(manifest)
        made, names = date.fromisoformat(data["made"]), data["files"]
        if "version" in data or not isinstance(names, list):
            raise TypeError
        _keep_inside(names)
    except NewerError:
        raise ArchiveError(NEWER) from None
    except (DamagedError, KeyError, TypeError, ValueError):
        raise ArchiveError(
            Message("It is damaged: its list of files, {file}, cannot be read.", file=_MANIFEST)
        ) from None
    if len(names) > MOST_FILES:
        raise ArchiveError(_TOO_LARGE)
    if (name := unfit_name(names)) is not None:
        raise ArchiveError(Message("It has a name that not every computer can keep: {file}", file=shown(name)))
    return made, names


def _keep_inside(names: Collection[str]) -> None:
    if name := next(filter(_OUTSIDE.search, names), None):
        raise ArchiveError(Message("It names a path outside the save folder: {file}", file=shown(name)))


def _content(zipped: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.compress_type not in _METHODS or member.flag_bits & 1:
        raise ArchiveError(Message("It has been zipped again with a password, or in a way that Cassino cannot read."))
    with zipped.open(member) as file:
        return file.read(limit)
