"""The rules that a player has already met, which a host need not tell again."""

from game.play.lessons import progress
from game.play.save_store import SaveStore
from game.play.tour.story import known_venues
from game.play.tour.tour import Tour
from game.text import Text
from game.venues.venue import BASICS, Venue

_CLASSIC = "classic"
_LESSONS = dict(zip(("both", "building", "scoring"), BASICS, strict=True))  # any other has its game's name


def news_from_host(tour: Tour, saves: SaveStore, venue: Venue) -> list[Text]:
    """The pages that teach nothing, and those that teach something new."""
    if not venue.host:
        return []
    known = _learned(tour, saves, venue)
    pages = zip(venue.host.explains, venue.host.teaches, strict=True)
    return [page for page, topic in pages if not topic or not {topic, venue.game.name} & known]


def _learned(tour: Tour, saves: SaveStore, here: Venue) -> set[str]:
    known = {_LESSONS.get(lesson, lesson) for lesson in progress.finished(saves)}
    known |= saves.statistics(saves.profile.id).by_game.keys()
    stops = {stop.id for stop in tour.library.stops}.intersection(tour.progress.visited) - {here.id}
    known |= {venue.game.name for venue in known_venues(tour) if venue.id in stops}
    if _CLASSIC in known or known.issuperset(BASICS) or progress.played_first_match(saves):
        known |= {_CLASSIC, *BASICS}
    return known
