"""The tour's stops and a player's own side trips. A map is read when it is first wanted."""

import os
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from game.data_text import shipped_text
from game.paths import ASSETS, LEVELS
from game.text import Message, Text
from game.venues.faults import VenueError
from game.venues.finding import SHELF, venue_names
from game.venues.starter import STARTER, copy_starter
from game.venues.venue import Opponent, Venue

Loader = Callable[[Path, str, bool], Venue]
"""`game.venues.loading.load_venue`, handed in because it needs pytmx and the tour does not."""

SIDE_TRIP = "trip:"  # before a side trip's id, so that a copy of a shipped venue shares no progress with it


@dataclass(frozen=True)
class Stop:
    id: str
    place: Text
    vehicle: str
    way: tuple[tuple[float, float], ...]  # on the route map, ending at the stop


def route() -> tuple[Stop, ...]:
    stops = tomllib.loads((ASSETS / "tour" / "route.toml").read_text(encoding="utf-8"))["stop"]
    return tuple(
        Stop(
            stop["id"],
            shipped_text("route", stop["place"]),
            stop["vehicle"],
            tuple(map(tuple, (*stop["waypoints"], stop["position"]))),
        )
        for stop in stops
    )


def face_of(venue: Venue, opponent: Opponent) -> str:
    """An opponent's stable id, as in `Seat.face`."""
    return f"{venue.id}/{opponent.id}"


class VenueLibrary:
    def __init__(self, load: Loader, data_folder: Path) -> None:
        self.stops = route()
        self.trips_folder = data_folder / SHELF
        self.remembered: Callable[[], Iterable[str]] = tuple  # the ids of the venues that the player has been to
        self._load = load
        self._venues: dict[str, Venue | None] = {}
        self._notices: list[Text] = []
        self._trips: dict[str, Path] | None = None

    def venue(self, venue_id: str) -> Venue | None:
        """None if it is gone, or is broken, which becomes a notice."""
        if venue_id not in self._venues:
            shipped = any(stop.id == venue_id for stop in self.stops)
            folder = LEVELS / venue_id if shipped else self._trip_folders().get(venue_id)
            self._venues[venue_id] = self._read(folder, venue_id, thorough=not shipped) if folder else None
        return self._venues[venue_id]

    def side_trips(self) -> list[Venue]:
        return [venue for venue in map(self.venue, self._trip_folders()) if venue]

    def opponent(self, face: str) -> Opponent | None:
        venue_id, _, person_id = face.rpartition("/")
        venue = self.venue(venue_id) if venue_id else None
        return venue.opponent(person_id) if venue else None

    def look_again(self) -> None:
        """Forget the side trips, so that new and edited ones are read."""
        self._trips = None
        self._venues = {key: venue for key, venue in self._venues.items() if not key.startswith(SIDE_TRIP)}

    def starter(self) -> Venue | None:
        return self._read(STARTER, STARTER.name, thorough=False)

    def copy_starter(self) -> Path:
        """As a new side trip, with nobody's progress. It may raise `OSError`."""
        taken = [each.removeprefix(SIDE_TRIP) for each in (*self._trip_folders(), *self.remembered())]
        folder = copy_starter(self.trips_folder, taken)
        venue_id = SIDE_TRIP + folder.name
        self._trips = {**self._trip_folders(), venue_id: folder}
        self._venues.pop(venue_id, None)
        return folder

    def notices(self) -> list[Text]:
        """What the player should be told since the last call."""
        told, self._notices = self._notices, []
        return told

    def _trip_folders(self) -> dict[str, Path]:
        if self._trips is None:
            remembered = {each.removeprefix(SIDE_TRIP) for each in self.remembered() if each.startswith(SIDE_TRIP)}
            try:
                there = os.path.isdir(self.trips_folder)  # noqa: PTH112 (never raises)
                names = venue_names(self.trips_folder, remembered) if there else {}
            except VenueError as error:
                names = {}
                self._skip(SHELF, error)
            self._trips = {SIDE_TRIP + name: path for name, path in names.items()}
        return self._trips

    def _read(self, folder: Path, venue_id: str, thorough: bool) -> Venue | None:
        try:
            return self._load(folder, venue_id, thorough)
        except VenueError as error:
            self._skip(venue_id.removeprefix(SIDE_TRIP), error)
            return None

    def _skip(self, name: str, error: VenueError) -> None:
        self._notices.append(Message("The venue “{name}” was skipped. {cause}", name=name, cause=error.faults[0].brief))
