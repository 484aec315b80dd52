"""Everyone who plays here and all they have earned, as one value, so that it is saved in one step."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.engine import Match
from game.play.faces import FACES, spare_face
from game.play.head_to_head import HEAD_TO_HEAD_TOPIC, Rivalries
from game.play.names import clean_name
from game.play.record import Record, Seat
from game.play.statistics import Statistics, opponent_key
from game.storage.document import Json
from game.text import Message, Text

MOST_PROFILES = 12
RECENT_MATCHES = 20
FACE_TOPIC = "face"
_FIRST_NAME = "Player"  # as it is saved: `display_names.person_name` translates it


class ProfileError(ValueError):
    """A refusal, in words for the player."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    face: str = spare_face()


@dataclass(frozen=True)
class Career:
    name: str
    statistics: Statistics = field(default_factory=Statistics)
    recent: tuple[str, ...] = ()  # ids of finished matches, latest first
    progress: dict[str, Json] = field(default_factory=dict)  # by topic


@dataclass(frozen=True)
class Roster:
    """Immutable, so that another thread can write it out."""

    current: str
    last_id: int  # ids are never used twice, so a deleted profile's seat counts for nobody
    profiles: dict[str, Career]
    shared: dict[str, Json] = field(default_factory=dict)
    counted: tuple[str, ...] = ()  # ids of the matches whose results are in

    @classmethod
    def new(cls) -> "Roster":
        return cls("1", 1, {"1": Career(_FIRST_NAME)})

    @property
    def recent(self) -> set[str]:
        """The finished matches that anybody still lists."""
        return {match for career in self.profiles.values() for match in career.recent}

    def career(self, profile: str) -> Career:
        if profile not in self.profiles:
            raise ProfileError(Message("That profile no longer exists."))
        return self.profiles[profile]

    def profile(self, profile: str) -> Profile:
        """Until a face is chosen, the id lends one."""
        career = self.career(profile)
        chosen = career.progress.get(FACE_TOPIC, {}).get("id")
        known = isinstance(chosen, str) and chosen in FACES
        return Profile(profile, career.name, str(chosen) if known else spare_face(start=int(profile) - 1))

    def adding(self, name: str) -> "Roster":
        if len(self.profiles) >= MOST_PROFILES:
            raise ProfileError(Message("There is room for {most} profiles. Delete one first.", most=MOST_PROFILES))
        number = self.last_id + 1
        return replace(self, last_id=number)._with(str(number), Career(self._free(name)))

    def switching(self, profile: str) -> "Roster":
        self.career(profile)
        return replace(self, current=profile)

    def renaming(self, profile: str, name: str) -> "Roster":
        renamed = replace(self.career(profile), name=self._free(name, profile))
        key = opponent_key(Seat(renamed.name, profile=profile))
        careers = {
            other: replace(career, statistics=career.statistics.calling(key, renamed.name))
            for other, career in {**self.profiles, profile: renamed}.items()
        }
        return replace(self, profiles=careers)

    def wearing(self, profile: str, face: str) -> "Roster":
        return self.progressing(
            profile, {FACE_TOPIC: {**self.career(profile).progress.get(FACE_TOPIC, {}), "id": face}}
        )

    def deleting(self, profile: str) -> "Roster":
        self.career(profile)
        rest = replace(self, profiles={other: career for other, career in self.profiles.items() if other != profile})
        if not rest.profiles:
            rest = rest.adding(_FIRST_NAME)
        return rest.switching(next(iter(rest.profiles))) if profile == self.current else rest

    def progressing(self, profile: str, topics: Mapping[str, Json]) -> "Roster":
        career = self.career(profile)
        return self._with(profile, replace(career, progress={**career.progress, **topics}))

    def counting(self, record: Record, match: Match) -> "Roster":
        """With a decided match's result, once for each profile at the table and for each rivalry."""
        roster = replace(self._counting_rivalries(record, match), counted=(*self.counted, record.id))
        seated = [seat.profile for seat in record.setup.seats]
        for profile, career in self.profiles.items():
            if profile in seated:
                career = replace(career, statistics=career.statistics.counting(record, match, seated.index(profile)))
            elif profile != self.current or not self.profiles.keys().isdisjoint(seated):
                continue  # a match among guests alone can still be reviewed by whoever is playing
            roster = roster._with(profile, replace(career, recent=(record.id, *career.recent)[:RECENT_MATCHES]))
        return roster

    def _counting_rivalries(self, record: Record, match: Match) -> "Roster":
        statistics = {profile: career.statistics for profile, career in self.profiles.items()}
        before = Rivalries(record.setup, self.shared.get(HEAD_TO_HEAD_TOPIC, {}), statistics)
        if (winner := record.winner(match)) is None or not before.of_people():
            return self
        return replace(self, shared={**self.shared, HEAD_TO_HEAD_TOPIC: before.counting(winner)})

    def _with(self, profile: str, career: Career) -> "Roster":
        return replace(self, profiles={**self.profiles, profile: career})

    def _free(self, text: str, own: str = "") -> str:
        name = clean_name(text)
        if not name:
            raise ProfileError(Message("A name needs at least one letter."))
        for profile, career in self.profiles.items():
            if profile != own and career.name.casefold() == name.casefold():
                raise ProfileError(Message("There is already a profile called {name}.", name=career.name))
        return name
