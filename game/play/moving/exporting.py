"""Gathering the saves as they stand, for an export or for the backup before an import."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from game.host.jobs import Slices
from game.host.store import Store
from game.play.moving.save_set import SaveSet, check_save, match_files, venue_of
from game.storage.archive import ARCHIVE_LIMIT, MOST_FILES, shown, unfit_name
from game.storage.document import SIZE_LIMIT, DamagedError, Json, NewerError, to_bytes
from game.storage.folder import spare_of
from game.text import Message, Text
from game.venues.finding import SHELF

_ROOM = ARCHIVE_LIMIT - 4 * SIZE_LIMIT  # the rest is for the list of files and the zip's own

Remembered = Mapping[str, Callable[[], Json] | None]
"""The files that the game has in memory, which a full disk may not have. None is one that has been removed."""


@dataclass(frozen=True)
class Gathered:
    saves: SaveSet
    left_out: Mapping[str, Text]  # why, by the name of a match's file or of a venue


def gather(store: Store, remembered: Remembered, wanted: Callable[[str], bool] = bool) -> Slices[Gathered]:
    """With the venues that are `wanted`. Whatever would make an import refuse the whole is left out."""
    files = {name: to_bytes(content()) for name, content in remembered.items() if content}
    left_out: dict[str, Text] = {}
    for name in match_files(store):
        if name not in remembered:
            if content := _good_copy(store, name):
                files[name] = content
            else:
                left_out[name] = Message("A saved match that cannot be opened was left out.")
            yield
    for venue, group in groupby(filter(venue_of, store.names(SHELF)), venue_of):
        if wanted(venue) and (fault := (yield from _add_venue(store, venue, list(group), files))):
            left_out[venue] = fault
    return Gathered(SaveSet(date.today(), files), left_out)


def _good_copy(store: Store, name: str) -> bytes | None:
    for source in (name, spare_of(name)):
        with suppress(DamagedError, NewerError):
            if content := store.read(source, SIZE_LIMIT + 1):
                check_save(name, content)
                return content
    return None


def _add_venue(store: Store, venue: str, names: list[str], files: dict[str, bytes]) -> Slices[Text | None]:
    """All of it; or else none, and the reason."""
    if unfit := unfit_name([*files, *names]):
        return Message(
            "The venue “{name}” was left out: not every computer can keep the name {file}.",
            name=shown(venue),
            file=shown(unfit),
        )
    room, own = _ROOM - sum(map(len, files.values())), {}
    for name in names:
        own[name] = store.read(name, max(0, room) + 1) or b""
        room -= len(own[name])
        if room < 0 or len(files) + len(own) > MOST_FILES:
            return Message("The venue “{name}” was left out: it would make the file too large.", name=shown(venue))
        yield
    files.update(own)
    return None
