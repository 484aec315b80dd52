"""A venue's story: its scenes, the things in its room, and the puzzles that its people set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.engine import Card, Move, Rules
from game.engine.cards import Cards
from game.text import Text
from game.venues.pictures.picture import Art
from game.venues.room import MapPoint, MapRect, MapSprite

TRAVELLER = "you"  # as a speaker's id


class StoryMoment(StrEnum):
    OPENING = "opening"  # of the whole tour
    ARRIVAL = "arrival"
    PLAYED = "played"  # somebody, however it went
    BEATEN = "beaten"
    SOLVED = "solved"
    CHAMPION = "champion"  # everybody else has been beaten
    STAMP = "stamp"
    ENDING = "ending"  # of the whole tour


class Meeting(StrEnum):
    """How the traveller has fared against somebody."""

    WON = "won"
    LOST = "lost"
    UNPLAYED = "unplayed"


@dataclass(frozen=True)
class Speaker:
    id: str
    name: Text
    portrait: Art


@dataclass(frozen=True)
class StoryLine:
    who: str  # a key of the story's `speakers`, or the traveller, or empty for the story's own voice
    words: Text
    mood: str = ""  # empty for whichever suits
    written: bool = False  # it is a letter or a telegram, and is shown on paper
    card: Card | None = None  # shown beside the words
    face_down: bool = False
    recalls: str = ""  # "venue/id" of an opponent, with no venue for one of this room
    instead: Mapping[Meeting, Text] = field(default_factory=dict)  # by how that match went


@dataclass(frozen=True)
class StoryScene:
    id: str
    title: Text
    moment: StoryMoment
    subject: str  # who was played or beaten, or what was solved
    lines: tuple[StoryLine, ...]


@dataclass(frozen=True)
class Keepsake:
    title: Text
    words: Text


@dataclass(frozen=True)
class RoomThing:
    """It reacts when the traveller goes up to it."""

    id: str
    name: Text
    box: MapRect
    sprite: MapSprite | None
    lines: tuple[Text, ...]
    hides: Keepsake | None  # found after the last line

    @property
    def position(self) -> MapPoint:
        return self.box.centre[0], self.box.bottom


@dataclass(frozen=True)
class VenuePuzzle:
    """An ending, which an opponent has the traveller solve before they will play."""

    id: str
    title: Text
    invite: Text
    idea: Text
    rules: Rules
    deck: Cards
    moves: tuple[Move, ...]
    lead: int


@dataclass(frozen=True)
class VenueStory:
    scenes: tuple[StoryScene, ...] = ()
    speakers: Mapping[str, Speaker] = field(default_factory=dict)
    things: tuple[RoomThing, ...] = ()
    puzzles: Mapping[str, VenuePuzzle] = field(default_factory=dict)

    @property
    def keepsake(self) -> Keepsake | None:
        return next((thing.hides for thing in self.things if thing.hides), None)
