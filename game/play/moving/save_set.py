"""A whole set of saves, each known to be one that the game can open."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.host.jobs import Slices
from game.host.store import Store
from game.play.formats.file_names import FINISHED, PROFILES_FILE, SETTINGS_FILE, UNFINISHED
from game.play.formats.profiles import decode_roster
from game.play.formats.records import decode_match
from game.play.formats.settings import decode_settings
from game.play.profiles import Roster
from game.storage.archive import NEWER, Archive, ArchiveError, shown, unpack
from game.storage.document import DamagedError, NewerError, from_bytes
from game.text import Message
from game.venues.finding import SHELF
from game.venues.folder import is_visible

_MATCH_FILE = re.compile(rf"({UNFINISHED}|{FINISHED})/[0-9a-z-]+\.json")
_DECODERS = {SETTINGS_FILE: decode_settings, PROFILES_FILE: decode_roster}


@dataclass(frozen=True)
class SaveSet(Archive):
    @property
    def roster(self) -> Roster:
        return decode_roster(from_bytes(self.files[PROFILES_FILE]))

    @property
    def venues(self) -> list[str]:
        """Whatever lies directly on the shelf."""
        return list(dict.fromkeys(filter(None, map(venue_of, self.files))))

    def without_venues(self) -> "SaveSet":
        return SaveSet(self.made, {name: content for name, content in self.files.items() if not venue_of(name)})

    def count(self, folder: str) -> int:
        return sum(name.startswith(f"{folder}/") for name in self.files)


def read_save_set(content: bytes) -> Slices[SaveSet]:
    """Raises `ArchiveError`. Every match is played through."""
    archive = yield from unpack(content)
    for name in _DECODERS:
        if name not in archive.files:
            raise ArchiveError(Message("It is damaged: {file} is missing from it.", file=name))
    for name, saved in archive.files.items():
        if name in _DECODERS or _MATCH_FILE.fullmatch(name):
            try:
                check_save(name, saved)
            except NewerError:
                raise ArchiveError(NEWER) from None
            except DamagedError as error:
                raise ArchiveError(
                    Message("{file} in it is damaged ({cause}).", file=name, cause=error.cause)
                ) from None
            yield
        elif not venue_of(name):
            raise ArchiveError(Message("It holds something that is no saved file: {file}", file=shown(name)))
    return SaveSet(archive.made, archive.files)


def check_save(name: str, content: bytes) -> None:
    """Raises `DamagedError` or `NewerError`."""
    _DECODERS.get(name, decode_match)(from_bytes(content))


def venue_of(name: str) -> str:
    """Empty for any other file, and for a hidden one, such as a maker's version control keeps."""
    shelf, *inside = name.split("/")
    return inside[0] if shelf == SHELF and inside and all(is_visible(Path(part)) for part in inside) else ""


def match_files(store: Store) -> Iterable[str]:
    """Including any of which only the spare copy is left."""
    names = (name.removesuffix(".bak") for folder in (UNFINISHED, FINISHED) for name in store.names(folder))
    return dict.fromkeys(filter(_MATCH_FILE.fullmatch, names))
