"""Reading a venue from its folder. Whatever is wrong is raised as a `VenueError`."""

from dataclasses import replace
from pathlib import Path

from game.engine.games import GAMES, Game
from game.text.segments import shortened
from game.venues import limits
from game.venues.cast import read_cast
from game.venues.faults import VenueError, each, gathering_warnings, locating_faults, one_of, summarised
from game.venues.fields import flag, prose
from game.venues.finding import map_file
from game.venues.folder import VenueFolder
from game.venues.home_game import read_home_game
from game.venues.map_images import try_image
from game.venues.pictures.picture import TABLE_ART
from game.venues.pictures.reading import read_picture
from game.venues.projects import warn_of_class_defaults
from game.venues.room_building import build_room
from game.venues.story_file import with_story
from game.venues.strays import warn_of_strays
from game.venues.tmx import read_map
from game.venues.translations import read_translations
from game.venues.venue import Venue
from game.venues.walkways import check_walkways

_MEANWHILE = (
    "Until then, no tile bars the way or gives an object its class and properties, "
    "and object, list and class properties are ignored"
)


def load_venue(path: Path, venue_id: str = "", thorough: bool = True) -> Venue:
    """From a folder or a .tmx. Being `thorough` adds the slow checks: decoding every image and walking the floor."""
    try:
        return _with_warnings(path, venue_id, thorough, literally=False)
    except VenueError as refusal:
        # A map may have been made when these things were passed over, and must not be lost for a fault in one.
        try:
            venue = _with_warnings(path, venue_id, thorough, literally=True)
        except VenueError:
            raise refusal from None
        told = (replace(fault, cause=f"{fault.cause}. {_MEANWHILE}") for fault in refusal.faults)
        return replace(venue, warnings=(*told, *venue.warnings))


def _with_warnings(path: Path, venue_id: str, thorough: bool, literally: bool) -> Venue:
    with gathering_warnings() as warnings:
        try:
            venue = _read_venue(path, venue_id, thorough, literally)
        except VenueError as error:
            error.warnings = summarised(warnings)
            raise
    return replace(venue, warnings=summarised(warnings))


def _read_venue(path: Path, venue_id: str, thorough: bool, literally: bool) -> Venue:
    with locating_faults(path):
        named = map_file(path)
        folder = VenueFolder(named.parent)
        file = folder.find(named.name)
        read_translations(folder)
    with locating_faults(file, "the map"):
        warn_of_class_defaults(folder)
        tiled_map = read_map(folder, file, literally)
        game = _game(tiled_map.fields.get("game", ""))
        called = tiled_map.fields.get("title", shortened(folder.path.name, limits.NAME_LETTERS))
        title = folder.to_text()(prose(called, "title", limits.NAME_LETTERS))
        room = build_room(tiled_map)
        knockout = flag(tiled_map.fields, "knockout")
        cast = read_cast(folder, tiled_map, game, knockout)
        art = each(lambda job: read_picture(folder, job, TABLE_ART[job]), TABLE_ART)
        venue = Venue(venue_id or folder.path.name, file, title, game, room, cast.opponents, cast.host, *art)
        venue = with_story(replace(venue, knockout=knockout), folder, tiled_map, thorough)
        venue = replace(venue, home_game=read_home_game(folder, cast.opponents))
        if thorough:
            each(try_image, folder.images)
            check_walkways(venue, tiled_map)
            warn_of_strays(folder, file, list(venue.story.speakers))
    return replace(venue, files=frozenset(folder.used))


def _game(given: str) -> Game:
    """By its id, or by the title that players know it by."""
    if not given:
        raise VenueError(f"the property game is missing; in Map > Map Properties, add one of {', '.join(GAMES)}")
    titled = {game.title.lower(): name for name, game in GAMES.items()}
    return GAMES[one_of(titled.get(given.lower(), given.lower().replace(" ", "-")), GAMES, "game")]
