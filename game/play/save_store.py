"""Everything that outlasts a sitting: settings, profiles, progress and matches."""

import copy
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engine import Match
from game.host.jobs import BackgroundJob, Work, run_now
from game.host.store import Store
from game.play.faces import spare_face
from game.play.formats.file_names import PROFILES_FILE, SETTINGS_FILE, finished_file, unfinished_file
from game.play.formats.profiles import decode_roster
from game.play.formats.records import MATCH_ID, SavedMatch, decode_match
from game.play.formats.settings import SettingsFile, decode_settings, encode_settings
from game.play.formats.values import encode
from game.play.moving.exporting import Remembered
from game.play.moving.importing import UNDER_WAY, finish_import, import_saves
from game.play.moving.save_set import SaveSet
from game.play.profiles import Profile, Roster
from game.play.record import Occasion, Record, Setup
from game.play.settings import Settings
from game.play.statistics import Statistics
from game.storage.archive import ArchiveError
from game.storage.document import Json, storable
from game.storage.folder import FileNotices, SaveFolder, cause_of
from game.storage.write_queue import FileChange
from game.text import Message, Text

_SETTINGS_NOTICES = FileNotices(
    Message("The settings file was missing."),
    Message("The settings file is from a newer Cassino."),
    Message("The settings file cannot be opened."),
    lambda cause: Message("The settings file was damaged ({cause}) and is set aside.", cause=cause),
)
_PROFILES_NOTICES = FileNotices(
    Message("The profiles file was missing."),
    Message("The profiles file is from a newer Cassino."),
    Message("The profiles file cannot be opened."),
    lambda cause: Message("The profiles file was damaged ({cause}) and is set aside.", cause=cause),
)
_MATCH_NOTICES = FileNotices(
    Message("A saved match was missing."),
    Message("A saved match is from a newer Cassino."),
    Message("A saved match cannot be opened."),
    lambda cause: Message("A saved match was damaged ({cause}) and is set aside.", cause=cause),
)


class SaveStore:
    """Answers from memory and writes in the background. For one thread's use."""

    def __init__(self, store: Store) -> None:
        """Raises `AlreadyRunningError`. Any other trouble becomes a notice."""
        self.store = store
        self._folder = SaveFolder(store)
        if self._folder.replaceable and self._finish_import():
            self._folder.tell(Message("An import was cut short, and has now been finished."))
        self._load()

    def _finish_import(self) -> bool:
        """Whether the files have changed."""
        try:
            job: BackgroundJob[bool] = run_now(partial(finish_import, self.store))
            return job.result()
        except (ArchiveError, OSError) as error:
            self._folder.pause()  # or finishing it later would wipe out whatever is played now
            self._folder.tell(
                Message("An import cannot be finished."),
                error.cause if isinstance(error, ArchiveError) else cause_of(error),
                Message(
                    "Nothing is saved until it is, or until {file} is deleted from the save folder.", file=UNDER_WAY
                ),
            )
            return False

    def _load(self) -> None:
        folder = self._folder
        self._settings = folder.read(SETTINGS_FILE, decode_settings, _SETTINGS_NOTICES) or SettingsFile()
        for fault in self._settings.faults:
            folder.tell(fault)
        self._roster = folder.read(PROFILES_FILE, decode_roster, _PROFILES_NOTICES) or Roster.new()
        self._matches: dict[str, SavedMatch | None] = {}  # by file, each read when first wanted
        self._clock = 0
        self.unfinished()  # now, so that no move waits for a read

    @property
    def folder(self) -> Path:
        return self._folder.path

    def flush(self) -> None:
        """Wait for the disk."""
        self._folder.flush()

    def close(self) -> None:
        self._folder.close()

    def notices(self) -> list[Text]:
        """What the player should be told since the last call."""
        return self._folder.notices()

    def remembered(self) -> Remembered:
        """As things stand. It is made of frozen values, so a job may take it."""
        files: dict[str, Callable[[], Json] | None] = {
            SETTINGS_FILE: partial(encode_settings, self._settings),
            PROFILES_FILE: partial(encode, self._roster),
        }
        return files | {name: partial(encode, kept) if kept else None for name, kept in self._matches.items()}

    @property
    def can_import(self) -> bool:
        return self._folder.replaceable

    def begin_import(self, incoming: SaveSet) -> Work[None]:
        """Nothing more is saved until the work has been done and `end_import` is called."""
        self._folder.pause()
        return partial(import_saves, self.store, self.remembered(), incoming)

    def end_import(self, succeeded: bool) -> None:
        """If even putting the old saves back failed, that is tried once more."""
        self._folder.resume(replaced=succeeded)
        if succeeded or self._finish_import():
            self._load()

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    def change_settings(self, settings: Settings) -> None:
        self._settings = replace(self._settings, settings=settings)
        self._folder.change(FileChange(SETTINGS_FILE, partial(encode_settings, self._settings)))

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return tuple(map(self._roster.profile, self._roster.profiles))

    @property
    def profile(self) -> Profile:
        return self._roster.profile(self._roster.current)

    def add_profile(self, name: str) -> Profile:
        """It has a face that no other has, and does not become the current one."""
        roster, face = self._roster.adding(name), spare_face([profile.face for profile in self.profiles])
        self._commit(roster.wearing(str(roster.last_id), face))
        return self.profiles[-1]

    def switch(self, profile_id: str) -> None:
        self._commit(self._roster.switching(profile_id))
        self.unfinished()

    def rename(self, profile_id: str, name: str) -> None:
        self._commit(self._roster.renaming(profile_id, name))

    def set_face(self, profile_id: str, face: str) -> None:
        self._commit(self._roster.wearing(profile_id, face))

    def delete(self, profile_id: str) -> None:
        """With its statistics, progress and matches. Deleting the last leaves a fresh one."""
        roster = self._roster.deleting(profile_id)
        own = (unfinished_file(occasion, profile_id) for occasion in Occasion if occasion is not Occasion.LOCAL)
        self._commit(roster, *(self._put(name, None) for name in own))
        self.unfinished()

    def statistics(self, profile_id: str) -> Statistics:
        return self._roster.career(profile_id).statistics

    def progress(self, topic: str) -> Json:
        """A copy of what the current profile keeps under this topic; empty at first."""
        return copy.deepcopy(self._roster.career(self._roster.current).progress.get(topic, {}))

    def progress_is(self, topic: str, data: Json) -> bool:
        """Far quicker than comparing with a copy."""
        return self._roster.career(self._roster.current).progress.get(topic, {}) == data

    def keep_progress(self, topic: str, data: Json) -> None:
        self._commit(self._roster.progressing(self._roster.current, {topic: storable(data)}))

    def shared(self, topic: str) -> Json:
        """As `progress`, but one for all profiles."""
        return copy.deepcopy(self._roster.shared.get(topic, {}))

    def keep_shared(self, topic: str, data: Json) -> None:
        self.keep_all_shared({topic: data})

    def keep_all_shared(self, topics: Mapping[str, Json]) -> None:
        """In one write."""
        self._commit(self._sharing(topics))

    def count(self, record: Record, match: Match, shared: Mapping[str, Json]) -> None:
        """For a decided match that was kept in a shared topic. Its result, once, and these topics are one write."""
        roster = self._sharing(shared)
        if record.id in roster.counted:
            self._commit(roster)
        else:
            self._commit(roster.counting(record, match), self._put(finished_file(record.id), record, after=""))

    def save(self, record: Record, match: Match, progress: Mapping[str, Json] | None = None) -> None:
        """Keep the match as it stands, and count it if it is decided; from then on, saving it does nothing.

        `progress` replaces those topics of the first person's profile, in the same write as the result.
        """
        if not MATCH_ID.fullmatch(record.id):
            raise ValueError(f"A match's id must be like {MATCH_ID.pattern}, not {record.id!r}")
        roster = self._roster
        if record.id in roster.counted:
            return
        if progress:
            topics = {topic: storable(data) for topic, data in progress.items()}
            roster = roster.progressing(self._owner(record.setup), topics)
        name = self._file_for(record.setup)
        if record.decided(match):
            changes = [self._put(finished_file(record.id), record, after="")]
            if (kept := self._read(name)) and kept.record.id == record.id:
                changes.append(self._put(name, None))
            self._commit(roster.counting(record, match), *changes)
        elif progress:
            self._commit(roster, self._put(name, record))
        else:
            self._folder.change(self._put(name, record))

    def unfinished(self) -> list[Record]:
        """The current profile's matches and the local one, latest first."""
        found = (self._unfinished(unfinished_file(occasion, self._roster.current)) for occasion in Occasion)
        return [kept.record for kept in sorted(filter(None, found), key=lambda kept: -kept.saved)]

    def unfinished_like(self, setup: Setup) -> Record | None:
        """The match that starting this one would replace."""
        kept = self._unfinished(self._file_for(setup))
        return kept.record if kept else None

    def each_recent(self) -> Iterator[Record]:
        """The current profile's finished matches, latest first. The first time, each step reads and replays one."""
        found = (self._read(finished_file(match)) for match in self._roster.career(self._roster.current).recent)
        return (kept.record for kept in found if kept)

    def _sharing(self, topics: Mapping[str, Json]) -> Roster:
        kept = {topic: storable(data) for topic, data in topics.items()}
        return replace(self._roster, shared={**self._roster.shared, **kept})

    def _owner(self, setup: Setup) -> str:
        first = setup.seats[setup.people[0]].profile if setup.people else ""
        return first if first in self._roster.profiles else self._roster.current

    def _file_for(self, setup: Setup) -> str:
        return unfinished_file(setup.occasion, self._owner(setup))

    def _read(self, name: str) -> SavedMatch | None:
        if name not in self._matches:
            kept = self._matches[name] = self._folder.read(name, decode_match, _MATCH_NOTICES)
            self._clock = max(self._clock, kept.saved if kept else 0)
        return self._matches[name]

    def _unfinished(self, name: str) -> SavedMatch | None:
        kept = self._read(name)
        if kept and kept.record.id in self._roster.counted:  # killed between counting it and clearing it away
            self._folder.change(self._put(name, None))
        return self._matches[name]

    def _put(self, name: str, record: Record | None, after: str = PROFILES_FILE) -> FileChange:
        """By default it waits for the profiles, so that no match is gone before its result is safe."""
        self._read(name)
        self._clock = max(self._clock + 1, time.time_ns() // 1_000_000)
        kept = self._matches[name] = SavedMatch(self._clock, record) if record else None
        return FileChange(name, partial(encode, kept) if kept else None, after)

    def _commit(self, roster: Roster, *changes: FileChange) -> None:
        dropped = [finished_file(match) for match in self._roster.recent - roster.recent]
        self._roster = roster
        self._matches.update(dict.fromkeys(dropped))
        removals = (FileChange(name, None, PROFILES_FILE) for name in dropped)
        self._folder.change(*changes, FileChange(PROFILES_FILE, partial(encode, roster)), *removals)
