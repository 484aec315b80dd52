"""How far the current profile has come in the story, and what its lines say to them."""

from typing import NamedTuple

from game.play.tour.progress import HeadToHead
from game.play.tour.tour import Tour
from game.text import Text
from game.venues.story import Meeting, StoryLine, StoryMoment, StoryScene
from game.venues.venue import Venue

_MOOD_AFTER = {Meeting.WON: "glum", Meeting.LOST: "pleased", Meeting.UNPLAYED: "calm"}


class Episode(NamedTuple):
    venue: Venue
    scene: StoryScene

    @property
    def deed(self) -> str:
        """No puzzle's id has a slash."""
        return f"scene/{self.scene.id}"


def known_venues(tour: Tour) -> list[Venue]:
    """The open stops in order, then the side trips that have been made."""
    stops = (stop.id for stop in tour.library.stops if tour.is_open(stop.id))
    return list(filter(None, map(tour.library.venue, dict.fromkeys((*stops, *tour.progress.visited)))))


def passed(tour: Tour, venue: Venue) -> list[Episode]:
    """The scenes whose moments have come."""
    return [Episode(venue, scene) for scene in venue.story.scenes if _has_come(tour, venue, scene)]


def due(tour: Tour, venue: Venue) -> list[Episode]:
    """Passed and not yet seen. The ending has a screen of its own."""
    unseen = (each for each in passed(tour, venue) if not tour.has_done(venue, each.deed))
    return [each for each in unseen if each.scene.moment is not StoryMoment.ENDING]


def at_moment(venue: Venue | None, moment: StoryMoment) -> list[Episode]:
    return [Episode(venue, scene) for scene in venue.story.scenes if scene.moment is moment] if venue else []


def meeting(tour: Tour, face: str) -> Meeting:
    standing = tour.progress.standings.get(face, HeadToHead())
    return Meeting.WON if standing.wins else Meeting.LOST if standing.losses else Meeting.UNPLAYED


def as_told(tour: Tour, venue: Venue, line: StoryLine) -> tuple[Text, str]:
    """Its words and its mood. Whoever recalls their own match looks as it left them."""
    face = line.recalls if "/" in line.recalls else f"{venue.id}/{line.recalls}"
    went = meeting(tour, face)
    own = face.rpartition("/")[2] == line.who
    return line.instead.get(went, line.words), line.mood or (_MOOD_AFTER[went] if own else "calm")


def _has_come(tour: Tour, venue: Venue, scene: StoryScene) -> bool:
    stamped, face = venue.id in tour.progress.stamps, f"{venue.id}/{scene.subject}"
    match scene.moment:
        case StoryMoment.OPENING:
            return True
        case StoryMoment.ARRIVAL:
            return stamped or venue.id in tour.progress.visited
        case StoryMoment.PLAYED:
            return meeting(tour, face) is not Meeting.UNPLAYED
        case StoryMoment.BEATEN:
            return meeting(tour, face) is Meeting.WON
        case StoryMoment.SOLVED:  # a tour may have come by before the puzzle was set
            return stamped or tour.has_done(venue, scene.subject)
        case StoryMoment.CHAMPION:
            beaten = tour.beaten(venue)
            return all(each.challenge.champion or each in beaten for each in venue.opponents)
        case StoryMoment.STAMP:
            return stamped
        case StoryMoment.ENDING:
            return tour.progress.ending_seen
