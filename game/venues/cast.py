"""A venue's people: where the map puts them, and what cast.toml has them say."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.data_text import ToText
from game.engine.games import GAMES, Game
from game.paths import ASSETS
from game.text import Text
from game.venues import limits
from game.venues.cast_file import (
    CAST_FILE,
    CastTable,
    find_cast,
    known_keys,
    lines_in,
    listed_in,
    needed_text,
    read_tables,
    text_in,
)
from game.venues.challenges import COMMAS, read_challenge
from game.venues.faults import Fault, VenueError, each, locating_faults, one_of, warn
from game.venues.fields import words
from game.venues.folder import VenueFolder
from game.venues.pictures.picture import FIGURE, PORTRAIT
from game.venues.pictures.reading import read_picture
from game.venues.properties import PEOPLE
from game.venues.room_building import feet, objects_of
from game.venues.tmx import Map, MapObject
from game.venues.unsaid import warn_of_unsaid
from game.venues.venue import BASICS, Challenge, Cue, Opponent, Person, VenueHost

GUEST_PORTRAIT = ASSETS / "people" / "guest.svg"

_GUEST_FIGURE = ASSETS / "people" / "guest-figure.svg"
_ENDING = "ending"
_KEYS: Mapping[str, tuple[str, ...]] = {
    "host": ("name", "about", "explains", "farewell"),
    "opponent": ("name", "short", "about", "invite", "locked", *Cue),
}


@dataclass(frozen=True)
class Cast:
    opponents: tuple[Opponent, ...]
    host: VenueHost | None


def read_cast(folder: VenueFolder, tiled_map: Map, game: Game, knockout: bool) -> Cast:
    objects = _people_objects(tiled_map)
    file = find_cast(folder)
    tables = read_tables(folder, file)
    rivals = {name for name, obj in objects.items() if obj.kind == "opponent"}
    jobs = [f"cast/{name}{kind}" for name in objects for kind in ("", "-figure")]
    usual = tiled_map.fields.get("rules", "")

    def person(name: str) -> Person:
        obj = objects.get(name)
        if obj is None or not isinstance(tables.get(name, {}), dict):
            raise VenueError(_nobody(name, tables[name], objects, file))
        to_text = folder.to_text(name)
        with locating_faults(thing=obj.label):
            if name not in tables:
                heading = name if re.fullmatch(r"[\w-]+", name, re.ASCII) else f'"{name}"'
                raise VenueError(f'{CAST_FILE} has no [{heading}] table; add one, with name = "..." under it')
            challenge = read_challenge(obj.fields, game, usual, rivals - {name}, to_text) if name in rivals else None
        return read_person(folder, tiled_map, obj, tables[name], challenge, (file, f"[{name}]"), jobs)

    people = {one.id: one for one in each(person, [*objects, *sorted(tables.keys() - objects.keys() - {_ENDING})])}
    opponents = [one for one in people.values() if isinstance(one, Opponent)]
    champions = [objects[one.id] for one in opponents if one.challenge.champion]
    if len(champions) > 1:
        cause = f"a venue has one champion, and {champions[0].label} is one already; untick champion for one of them"
        raise VenueError(Fault(cause, thing=champions[1].label))
    for one in people.values():
        with locating_faults(file, f"[{one.id}]"):
            warn_of_unsaid(one, tables[one.id], len(opponents) > 1, knockout)
    opponents.sort(key=lambda one: (one.challenge.champion, one.challenge.level))
    if _ENDING in tables:
        warn("it is never said; give the host a farewell, or story.toml a scene for the stamp", file, f"[[{_ENDING}]]")
    return Cast(tuple(opponents), next((one for one in people.values() if isinstance(one, VenueHost)), None))


def read_person(
    folder: VenueFolder,
    tiled_map: Map,
    obj: MapObject,
    table: CastTable,
    challenge: Challenge | None,
    written_at: tuple[Path, str],
    jobs: Collection[str] = (),
) -> Person:
    """With no challenge, the host. `jobs` are those of everybody's pictures."""
    name = words(obj.name, "its Name", limits.NAME_LETTERS)
    to_text = folder.to_text(name)
    with locating_faults(thing=obj.label):
        position = feet(obj, tiled_map)
        portrait = read_picture(folder, f"cast/{name}", PORTRAIT, jobs) or GUEST_PORTRAIT
        figure = read_picture(folder, f"cast/{name}-figure", FIGURE, jobs) or _GUEST_FIGURE
    with locating_faults(*written_at):
        known_keys(table, _KEYS["opponent" if challenge else "host"])
        called, about = needed_text(table, "name", limits.NAME_LETTERS), text_in(table, "about", limits.LINE_LETTERS)
        who = name, to_text(called), to_text(about), position, portrait, figure
        if challenge is None:
            pages = _explanation(table, to_text)
            return VenueHost(*who, tuple(pages), to_text(text_in(table, "farewell")), tuple(pages.values()))
        short = text_in(table, "short", limits.NAME_LETTERS) or _word_that_is(name, called)
        invite, locked = (to_text(text_in(table, key)) for key in ("invite", "locked"))
        lines = {cue: lines_in(table, cue, limits.LINE_LETTERS, to_text) for cue in Cue}
        return Opponent(*who, challenge, to_text(short), invite, locked, lines)


def _explanation(table: CastTable, to_text: ToText) -> dict[Text, str]:
    """Each page, with what it teaches."""
    pages: dict[Text, str] = {}
    for page in listed_in(table, "explains"):
        if isinstance(page, dict):
            topic = needed_text(known_keys(page, ("teaches", "says")), "teaches")
            pages[to_text(needed_text(page, "says"))] = one_of(topic, (*BASICS, *GAMES), "thing to teach")
        else:
            pages |= dict.fromkeys(lines_in({"explains": [page]}, "explains", limits.SPEECH_LETTERS, to_text), "")
    return pages


def _people_objects(tiled_map: Map) -> dict[str, MapObject]:
    objects: dict[str, MapObject] = {}
    for obj in objects_of(tiled_map, *PEOPLE):
        with locating_faults(thing=obj.label):
            name = words(obj.name, "its Name", limits.NAME_LETTERS)
            if not _is_id(name):
                raise VenueError(
                    f"its Name is this person's id: letters, digits, spaces or -, and not {_ENDING!r}; "
                    f"give it one, and write the name that players see in {CAST_FILE}"
                )
            if name in objects:
                raise VenueError(f"{objects[name].label} has the same name; rename one")
            if obj.kind == "host" and any(other.kind == "host" for other in objects.values()):
                raise VenueError("a venue has one host at most; delete one, or change its Class")
            objects[name] = obj
    count = len(objects_of(tiled_map, "opponent"))
    if not count:
        raise VenueError("there is no opponent; add a point whose Class is opponent")
    limits.at_most(count, limits.OPPONENTS, "opponents")
    return objects


def _is_id(name: str) -> bool:
    """In many scripts a vowel is a mark, not a letter, and the parts of a name have a sign between them."""
    others = re.findall(r"[^\w '-]", name)
    spelt = all(unicodedata.category(each)[0] in "MP" and not each.isascii() and each not in COMMAS for each in others)
    return spelt and bool(re.match(r"\w", name)) and name != _ENDING


def _nobody(name: str, given: object, people: Collection[str], file: Path) -> Fault:
    if not isinstance(given, dict):
        listed = isinstance(given, list) and given and isinstance(given[0], dict)
        mend = "give it single brackets" if listed else f"put it under a person's heading, such as [{min(people)}]"
        return Fault(f"it is not a person's table; {mend}", file, name[:40])
    mend = f"rename it to one of {', '.join(people)}, or give an object on the map this Name"
    return Fault(f"no opponent or host on the map has this name; {mend}", file, f"[{name[:40]}]")


def _word_that_is(person_id: str, name: str) -> str:
    """Where a cast gives no short name: Keeper Hinnerk, whose id is hinnerk, is Hinnerk."""
    return next((word for word in name.split() if word.lower() == person_id), name)
