"""Putting a set of saves in the place of those here.

The set is first written whole, as one file, which is removed once all of it is in place. So a kill leaves either the
old saves untouched, or that file, from which the next start finishes the work.
"""

import itertools
import re
from contextlib import suppress

from game.host.jobs import Slices
from game.host.store import Store
from game.play.moving.exporting import Gathered, Remembered, gather
from game.play.moving.save_set import SaveSet, match_files, read_save_set, venue_of
from game.storage.archive import ARCHIVE_LIMIT, ArchiveError, pack, same_everywhere, shown
from game.storage.folder import spare_of
from game.text import Message
from game.venues.finding import SHELF

UNDER_WAY = "importing.zip"

_BACKUPS = "backups"
_BACKUP = re.compile(rf"{_BACKUPS}/before-import-(\d+)\.zip")


def to_be_replaced(store: Store, remembered: Remembered, incoming: SaveSet) -> Slices[Gathered]:
    """Raises `ArchiveError` if the import would destroy anything that a backup cannot hold."""
    venues = set(map(same_everywhere, incoming.venues))
    here = yield from gather(store, remembered, lambda venue: same_everywhere(venue) in venues)
    held = set(map(same_everywhere, here.saves.files))
    unheld = (name for name in incoming.files if venue_of(name) and same_everywhere(name) not in held)
    in_the_way = itertools.chain(
        (name for name in here.left_out if same_everywhere(name) in venues),
        (venue_of(name) for name in unheld if _exists(store, name)),
    )
    if venue := next(in_the_way, None):
        raise ArchiveError(
            Message(
                "The venue “{name}” here cannot be backed up. Move it out of the venues folder first.",
                name=shown(venue),
            )
        )
    return here


def import_saves(store: Store, remembered: Remembered, incoming: SaveSet) -> Slices[None]:
    """After an `ArchiveError` or an `OSError` the old saves are in place, unless the file `UNDER_WAY` is left."""
    here = yield from to_be_replaced(store, remembered, incoming)
    backup = yield from pack(here.saves)
    store.write(f"{_BACKUPS}/before-import-{max(_backups(store), default=0) + 1}.zip", backup)
    for name in here.left_out:  # matches that cannot be opened, which the game never deletes
        for copy in (name, spare_of(name)):
            if _exists(store, copy):
                store.set_aside(copy)
    store.write(UNDER_WAY, (yield from pack(incoming)))
    try:
        yield from _put_in_place(store, incoming)
    except OSError:
        yield from _remove_venues(store, incoming)  # which also makes room, if the disk is full
        store.write(UNDER_WAY, backup)
        yield from _put_in_place(store, here.saves)
        raise


def finish_import(store: Store) -> Slices[bool]:
    """Whether there was one to finish."""
    if (content := store.read(UNDER_WAY, ARCHIVE_LIMIT + 1)) is None:
        return False
    yield from _put_in_place(store, (yield from read_save_set(content)))
    return True


def latest_backup(store: Store) -> str | None:
    with suppress(OSError, ValueError):
        backups = _backups(store)
        return backups[max(backups)]
    return None


def _backups(store: Store) -> dict[int, str]:
    return {int(found[1]): found[0] for found in map(_BACKUP.fullmatch, store.names(_BACKUPS)) if found}


def _put_in_place(store: Store, saves: SaveSet) -> Slices[None]:
    """Doing it again, from any point, comes to the same."""
    yield from _remove_venues(store, saves)
    for name in match_files(store):
        store.remove(spare_of(name))
        store.remove(name)
        yield
    for name, content in saves.files.items():
        store.write(name, content)
        if not venue_of(name):
            store.write(spare_of(name), content)
        yield
    store.remove(UNDER_WAY)


def _remove_venues(store: Store, saves: SaveSet) -> Slices[None]:
    """Those here that the set has too. Any other stays."""
    venues = set(map(same_everywhere, saves.venues))
    for name in store.names(SHELF):
        if same_everywhere(venue_of(name)) in venues:
            store.remove(name)
            yield


def _exists(store: Store, name: str) -> bool:
    try:
        return store.read(name, 0) is not None
    except IsADirectoryError:
        return True
