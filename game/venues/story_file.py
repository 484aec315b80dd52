"""Reading story.toml. A fault costs only the part that has it, as a venue may be older than this file's meaning."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from game.engine.errors import quoted
from game.paths import ASSETS, LEVELS
from game.venues import limits
from game.venues.cast import GUEST_PORTRAIT, read_person
from game.venues.cast_file import CastTable, known_keys, lines_in, needed_text, read_tables, text_in
from game.venues.challenges import read_challenge
from game.venues.faults import VenueError, locating_faults, one_of, warn
from game.venues.fields import words
from game.venues.folder import VenueFolder
from game.venues.pictures.picture import PORTRAIT
from game.venues.pictures.reading import read_picture
from game.venues.room import MapRect
from game.venues.room_building import feet
from game.venues.story import TRAVELLER, Keepsake, RoomThing, Speaker, StoryMoment, VenuePuzzle, VenueStory
from game.venues.story_puzzles import read_venue_puzzle
from game.venues.story_scenes import read_scene
from game.venues.tmx import Map, MapObject
from game.venues.unsaid import warn_of_unsaid
from game.venues.venue import Opponent, Venue

STORY_FILE = "story.toml"

_T = TypeVar("_T")
_MOST = {"scene": limits.SCENES, "thing": limits.THINGS, "visitor": 2, "guest": 8, "puzzle": 4}


def with_story(venue: Venue, folder: VenueFolder, tiled_map: Map, thorough: bool) -> Venue:
    return _StoryReader(venue, folder, tiled_map).read(thorough)


@contextmanager
def _left_out_if_faulty(file: Path, thing: str = "") -> Iterator[None]:
    try:
        with locating_faults(file, thing):
            yield
    except VenueError as error:
        for fault in error.faults:
            warn(f"it is left out: {fault.cause}", fault.file, fault.thing)


class _StoryReader:
    def __init__(self, venue: Venue, folder: VenueFolder, tiled_map: Map) -> None:
        self._venue, self._folder, self._map = venue, folder, tiled_map
        self._file = folder.path / STORY_FILE
        self._tables: CastTable = {}
        self._to_text = folder.to_text("story")
        self._hiding_place = ""
        with _left_out_if_faulty(self._file):
            if found := folder.optional(STORY_FILE):
                self._tables = read_tables(folder, found)
        for kind in self._tables:
            with _left_out_if_faulty(self._file, quoted(kind)):
                one_of(kind, _MOST, "heading")

    def read(self, thorough: bool) -> Venue:
        venue = self._venue = replace(self._venue, visitors=tuple(self._placed("visitor", self._visitor)))
        guests = self._each("guest", self._guest)
        speakers = {one.id: one for one in (*guests, *(Speaker(p.id, p.name, p.portrait) for p in venue.people))}
        puzzles = self._each(
            "puzzle", lambda name, table: read_venue_puzzle(name, table, venue.game, self._to_text, thorough)
        )
        opponents, visitors = (self._gated(group, puzzles) for group in (venue.opponents, venue.visitors))
        rivals, gates = [one.id for one in (*opponents, *visitors)], {one.challenge.after for one in venue.matches}
        for unset in (each for each in puzzles if each.id not in gates):
            warn("nobody sets it; give an opponent the property after, naming it", self._file, f"[puzzle.{unset.id}]")
        set_here = {each.id: each for each in puzzles if each.id in gates}
        subjects: dict[StoryMoment, Collection[str]] = dict.fromkeys(StoryMoment, rivals)
        subjects[StoryMoment.SOLVED] = set_here
        if not self._folder.path.is_relative_to(LEVELS):
            del subjects[StoryMoment.OPENING], subjects[StoryMoment.ENDING]
        scenes = self._each("scene", lambda name, table: read_scene(name, table, speakers, subjects, self._to_text))
        heard = {line.who for scene in scenes for line in scene.lines}
        for silent in (guest for guest in guests if guest.id not in heard):
            warn("they speak in no scene; give them a line, or remove them", self._file, f"[guest.{silent.id}]")
        story = VenueStory(tuple(scenes), speakers, tuple(self._placed("thing", self._thing)), set_here)
        return replace(venue, opponents=opponents, visitors=visitors, story=story)

    def _each(self, kind: str, read: Callable[[str, CastTable], _T]) -> list[_T]:
        given, found = self._tables.get(kind, {}), list[_T]()
        if not isinstance(given, dict):
            warn(f"it is left out: give each a heading in single brackets, as [{kind}.ID]", self._file, kind)
            return found
        for name, table in list(given.items())[: _MOST[kind]]:
            with _left_out_if_faulty(self._file, f"[{kind}.{name[:40]}]"):
                if not isinstance(table, dict) or not words(name, "its id", limits.NAME_LETTERS) or "/" in name:
                    raise VenueError(f"give it a heading of its own, as [{kind}.ID], with no / in the id")
                found.append(read(words(name, "its id", limits.NAME_LETTERS), table))
        if len(given) > _MOST[kind]:
            warn(f"there are {len(given)}, and all but the first {_MOST[kind]} are left out", self._file, kind)
        return found

    def _placed(self, kind: str, read: Callable[[MapObject, CastTable], _T]) -> list[_T]:
        """Each has a table here, and an object of this class and name on the map."""
        objects = [obj for layer in self._map.layers for obj in layer.objects if obj.kind == kind]
        described: list[MapObject] = []

        def placed(name: str, table: CastTable) -> _T:
            named = [obj for obj in objects if words(obj.name, "a Name", limits.CAST_BYTES) == name]
            described.extend(named)
            if len(named) != 1:
                raise VenueError(f"it needs one object with the Class {kind} and this Name, and there are {len(named)}")
            return read(named[0], table)

        found = self._each(kind, placed)
        for obj in (obj for obj in objects if obj not in described):
            warn(f"a {kind} does nothing until {STORY_FILE} has [{kind}.NAME], with its Name", thing=obj.label)
        return found

    def _visitor(self, obj: MapObject, table: CastTable) -> Opponent:
        name, venue = self._new_id(obj.name), self._venue
        rivals, usual = [one.id for one in venue.opponents], self._map.fields.get("rules", "")
        with locating_faults(venue.file, obj.label):
            challenge = read_challenge(obj.fields, venue.game, usual, rivals, self._folder.to_text(name))
            if challenge.champion:
                raise VenueError("a visitor cannot be the champion; untick champion")
        said = {key: value for key, value in table.items() if key != "looks"}
        visitor = read_person(self._folder, self._map, obj, said, challenge, (self._file, f"[visitor.{name}]"))
        assert isinstance(visitor, Opponent)
        warn_of_unsaid(visitor, said, has_rivals=False)
        if portrait := _borrowed_portrait(table):
            return replace(visitor, portrait=portrait, figure=portrait.with_stem(f"{portrait.stem}-figure"))
        return visitor

    def _guest(self, name: str, table: CastTable) -> Speaker:
        called = needed_text(known_keys(table, ("name", "looks")), "name", limits.NAME_LETTERS)
        portrait = _borrowed_portrait(table) or read_picture(self._folder, f"cast/{self._new_id(name)}", PORTRAIT)
        return Speaker(self._new_id(name), self._to_text(called), portrait or GUEST_PORTRAIT)

    def _new_id(self, given: str) -> str:
        name = words(given, "its id", limits.NAME_LETTERS)
        if name in (TRAVELLER, *(one.id for one in self._venue.people)):
            raise VenueError("somebody else here has this id; choose another")
        return name

    def _thing(self, obj: MapObject, table: CastTable) -> RoomThing:
        known_keys(table, ("name", "says", "hides"))
        name, to_text = needed_text(table, "name", limits.NAME_LETTERS), self._to_text
        if not (lines := lines_in(table, "says", limits.SPEECH_LETTERS, to_text)):
            raise VenueError('says is missing; write says = ["...", "..."]')
        limits.at_most(len(lines), limits.SCENE_LINES, "lines")
        with locating_faults(self._venue.file, obj.label):
            feet(obj, self._map)
            box = MapRect.around(obj.outline)
            if not box.width or not box.height:
                raise VenueError("it has no area; draw it as a rectangle, or give the Class to a tile object")
        keepsake = None
        if (hidden := table.get("hides")) is not None:
            if not isinstance(hidden, dict):
                raise VenueError('hides must be written as hides = { name = "...", says = "..." }')
            if self._hiding_place:
                raise VenueError(f"a room hides one keepsake, and {self._hiding_place} has it; remove hides")
            title = needed_text(known_keys(hidden, ("name", "says")), "name", limits.NAME_LETTERS)
            keepsake = Keepsake(to_text(title), to_text(needed_text(hidden, "says", limits.KEEPSAKE_LETTERS)))
            self._hiding_place = quoted(obj.name)
        return RoomThing(obj.name, to_text(name), box, obj.sprite, lines, keepsake)

    def _gated(self, opponents: tuple[Opponent, ...], puzzles: Collection[VenuePuzzle]) -> tuple[Opponent, ...]:
        """Nobody waits for a puzzle that is not there."""

        def checked(one: Opponent) -> Opponent:
            if (after := one.challenge.after) in ("", *(puzzle.id for puzzle in puzzles)):
                return one
            warn(f"after is ignored, as {STORY_FILE} has no sound [puzzle.{after}]; add it", thing=quoted(one.id))
            return replace(one, challenge=replace(one.challenge, after=""))

        return tuple(map(checked, opponents))


def _borrowed_portrait(table: CastTable) -> Path | None:
    """That of one of the Grand Tour's own people."""
    if not (looks := text_in(table, "looks")):
        return None
    if named := re.fullmatch("(?:([a-z]{1,40})/)?([a-z]{1,40})", looks):
        home = LEVELS / named[1] / "cast" if named[1] else ASSETS / "tour"
        if (home / f"{named[2]}-figure.svg").is_file():
            return home / f"{named[2]}.svg"
    raise VenueError(f"looks must name somebody from the Grand Tour, as venice/contessa or rival, not {quoted(looks)}")
