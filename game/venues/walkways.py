"""Whether the traveller can walk to everybody and out again, and if not, what is in the way."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.errors import quoted
from game.venues import limits
from game.venues.faults import Fault, VenueError, locating_faults, warn
from game.venues.fields import words
from game.venues.floor import Floor
from game.venues.properties import PEOPLE
from game.venues.room import MapRect, Obstacle
from game.venues.room_building import objects_of
from game.venues.story import RoomThing
from game.venues.tmx import Map, MapObject
from game.venues.venue import Person, Venue

_BARRED = "it cannot be reached from the spawn: collision shapes bar the way; leave a gap a tile wide"
_WALLED = "it cannot be reached from the spawn: collision tiles bar the way; erase some, to leave a gap"
_FAR = "the traveller cannot get within a tile and a half of its foot; move it, or clear the way"


def check_walkways(venue: Venue, tiled_map: Map) -> None:
    room, floor = venue.room, Floor(venue)
    with locating_faults(thing=objects_of(tiled_map, "spawn")[0].label):
        if not floor.is_free(room.spawn):
            raise VenueError(
                f"the traveller needs {floor.radius:g} pixels clear of collision, people and the map's edge; "
                "move the spawn into the open"
            )
        if room.exit.holds(room.spawn):
            raise VenueError("the spawn is inside the exit, so the traveller would leave at once; move them apart")
    extras: list[Person | RoomThing] = [*venue.visitors, *venue.story.things]
    for each in extras:
        if not floor.reaches(each):
            warn(_FAR, thing=quoted(each.id))
    cut_off = list(_out_of_reach(venue, floor, objects_of(tiled_map, *PEOPLE, "exit")))
    if not cut_off:
        return
    drawn = tuple(one for one in room.obstacles if not one.painted)
    if barred := list(_out_of_reach(venue, _floor_with(venue, drawn), cut_off)):
        bare = _floor_with(venue, ())
        anyway = list(_out_of_reach(venue, bare, barred))
        causes = (_cause(obj, venue, bare) if obj in anyway else _BARRED for obj in barred)
        raise VenueError(*(Fault(cause, thing=obj.label) for cause, obj in zip(causes, barred, strict=True)))
    # It can still be played: whoever is chosen is spoken to from where the way ends.
    for obj in cut_off:
        warn(_WALLED, thing=obj.label)


def _floor_with(venue: Venue, obstacles: tuple[Obstacle, ...]) -> Floor:
    return Floor(replace(venue, room=replace(venue.room, obstacles=obstacles)))


def _out_of_reach(venue: Venue, floor: Floor, objects: list[MapObject]) -> Iterator[MapObject]:
    people = {person.id: person for person in venue.people}
    for obj in objects:
        if obj.kind == "exit":
            reached = floor.doorstep is not None
        else:
            reached = floor.reaches(people[words(obj.name, "its Name", limits.NAME_LETTERS)])
        if not reached:
            yield obj


def _cause(obj: MapObject, venue: Venue, floor: Floor) -> str:
    """Why it would be out of reach even with no collision at all."""
    way_out = venue.room.exit
    if obj.kind == "exit":
        if not way_out.overlaps(MapRect(0, 0, *venue.room.size).grown(-floor.radius - floor.cell)):
            return (
                f"the exit is too near the map's edge, from which the traveller keeps {floor.radius:g} pixels; "
                "move it inside, or draw it half a tile further in"
            )
        if min(way_out.width, way_out.height) < floor.cell:
            return "the exit is too thin to stand in; draw it half a tile across, or more"
    return "it cannot be reached from the spawn: somebody stands in the way; move them"
