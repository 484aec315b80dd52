"""A venue's people: where the map puts them, and what cast.toml has them say."""

import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.data_text import ToText, text_from
from game.engine.errors import quoted
from game.engine.games import Game
from game.paths import ASSETS
from game.text import Text
from game.venues import limits
from game.venues.challenges import read_challenge, usual_rules
from game.venues.faults import Fault, VenueError, each, locating_faults, one_of
from game.venues.fields import words
from game.venues.folder import VenueFolder
from game.venues.pictures.picture import FIGURE, PORTRAIT
from game.venues.pictures.reading import read_picture
from game.venues.room_building import PEOPLE, feet, objects_of
from game.venues.tmx import Map, MapObject
from game.venues.venue import Cue, Opponent, Person, Speech, VenueHost

GUEST_PORTRAIT = ASSETS / "people" / "guest.svg"

_GUEST_FIGURE = ASSETS / "people" / "guest-figure.svg"
_FILE = "cast.toml"
_ENDING = "ending"
_KEYS: Mapping[str, tuple[str, ...]] = {
    "host": ("name", "about", "explains", "farewell"),
    "opponent": ("name", "short", "about", "invite", "locked", *Cue),
}

CastTable = Mapping[str, Any]


@dataclass(frozen=True)
class Cast:
    opponents: tuple[Opponent, ...]
    host: VenueHost | None
    ending: tuple[Speech, ...]


def read_cast(folder: VenueFolder, tiled_map: Map, game: Game) -> Cast:
    objects = _people_objects(tiled_map)
    file = folder.find(_FILE)
    tables = _read_toml(folder, file)
    rivals = {name for name, obj in objects.items() if obj.kind == "opponent"}
    jobs = [f"cast/{name}{kind}" for name in objects for kind in ("", "-figure")]
    usual = usual_rules(tiled_map.fields, game)

    def person(name: str) -> Person:
        obj = objects.get(name)
        if obj is None:
            raise VenueError(Fault("no opponent or host on the map has this name", file, f"[{name[:40]}]"))
        to_text = text_from(folder.path / name)
        with locating_faults(thing=obj.label):
            if not isinstance(tables.get(name), dict):
                raise VenueError(f"{_FILE} has no [{name}] table, which gives their name and words")
            challenge = read_challenge(obj.fields, game, usual, rivals - {name}, to_text) if name in rivals else None
            position = feet(obj, tiled_map)
            portrait = read_picture(folder, f"cast/{name}", PORTRAIT, jobs) or GUEST_PORTRAIT
            figure = read_picture(folder, f"cast/{name}-figure", FIGURE, jobs) or _GUEST_FIGURE
        with locating_faults(file, f"[{name}]"):
            table = _known_keys(tables[name], _KEYS[obj.kind])
            called = _text(table, "name", limits.NAME_LETTERS)
            if not called:
                raise VenueError('name is missing; write name = "..."')
            about = _text(table, "about", limits.LINE_LETTERS)
            who = name, to_text(called), to_text(about), position, portrait, figure
            if challenge is None:
                explains = _lines(table, "explains", limits.SPEECH_LETTERS, to_text)
                return VenueHost(*who, explains, to_text(_text(table, "farewell")))
            short = _text(table, "short", limits.NAME_LETTERS) or _word_that_is(name, called)
            invite, locked = (to_text(_text(table, key)) for key in ("invite", "locked"))
            lines = {cue: _lines(table, cue, limits.LINE_LETTERS, to_text) for cue in Cue}
            return Opponent(*who, challenge, to_text(short), invite, locked, lines)

    people = {one.id: one for one in each(person, [*objects, *sorted(tables.keys() - objects.keys() - {_ENDING})])}
    opponents = [one for one in people.values() if isinstance(one, Opponent)]
    champions = [objects[one.id] for one in opponents if one.challenge.champion]
    if len(champions) > 1:
        cause = f"a venue has one champion, and {champions[0].label} is one already"
        raise VenueError(Fault(cause, thing=champions[1].label))
    opponents.sort(key=lambda one: (one.challenge.champion, one.challenge.level))
    with locating_faults(file, f"[[{_ENDING}]]"):
        ending = _ending(tables.get(_ENDING, []), people, text_from(folder.path))
    return Cast(tuple(opponents), next((one for one in people.values() if isinstance(one, VenueHost)), None), ending)


def _people_objects(tiled_map: Map) -> dict[str, MapObject]:
    objects: dict[str, MapObject] = {}
    for obj in objects_of(tiled_map, *PEOPLE):
        with locating_faults(thing=obj.label):
            name = words(obj.name, "its Name", limits.NAME_LETTERS)
            if not re.fullmatch(r"\w[\w -]*", name) or name == _ENDING:
                raise VenueError(f"its Name is this person's id: letters, digits, spaces or -, and not {_ENDING!r}")
            if name in objects:
                raise VenueError(f"{objects[name].label} has the same name")
            if obj.kind == "host" and any(other.kind == "host" for other in objects.values()):
                raise VenueError("a venue has one host at most")
            objects[name] = obj
    count = len(objects_of(tiled_map, "opponent"))
    if not count:
        raise VenueError("there is no opponent; add a point whose Class is opponent")
    limits.at_most(count, limits.OPPONENTS, "opponents")
    return objects


def _read_toml(folder: VenueFolder, file: Path) -> CastTable:
    with locating_faults(file):
        text = folder.text(file, limits.CAST_BYTES).replace("\r\n", "\n").replace("\r", "\n")
        # tomllib's time and memory grow with the square of a dotted key's length.
        if re.search(r"(?m)^(?:[^.=\n]*\.){100}", text):
            raise VenueError("a line has over a hundred full stops")
        try:
            tables = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise VenueError(f"it is not readable TOML: {error}") from None
        return {words(name, "a table's name", limits.LINE_LETTERS): table for name, table in tables.items()}


def _known_keys(table: CastTable, known: Collection[str]) -> CastTable:
    for key in table:
        one_of(key, known, "key")
    return table


def _text(table: CastTable, key: str, limit: int = limits.SPEECH_LETTERS) -> str:
    return words(table.get(key, ""), key, limit)


def _word_that_is(person_id: str, name: str) -> str:
    """Where a cast gives no short name: Keeper Hinnerk, whose id is hinnerk, is Hinnerk."""
    return next((word for word in name.split() if word.lower() == person_id), name)


def _lines(table: CastTable, key: str, limit: int, to_text: ToText) -> tuple[Text, ...]:
    given = table.get(key, [])
    lines = (words(line, f"a line of {key}", limit) for line in (given if isinstance(given, list) else [given]))
    return tuple(map(to_text, dict.fromkeys(filter(None, lines))))


def _ending(given: object, people: Mapping[str, Person], to_text: ToText) -> tuple[Speech, ...]:
    if not isinstance(given, list) or not all(isinstance(table, dict) for table in given):
        raise VenueError(f"it must be [[{_ENDING}]] tables, each with words and perhaps who, not {quoted(given)}")
    speeches = []
    for table in given:
        who, said = _text(_known_keys(table, ("who", "words")), "who"), _text(table, "words")
        if not said:
            raise VenueError('words is missing; write words = "..."')
        speeches.append(Speech(people[one_of(who, people, "person")] if who else None, to_text(said)))
    return tuple(speeches)
