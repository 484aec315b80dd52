"""A venue: its room, its people and the matches they offer."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from game.engine import Rules
from game.engine.games import Game
from game.text import Text
from game.venues.faults import Fault
from game.venues.feats import Feat
from game.venues.pictures.picture import Art
from game.venues.room import MapPoint, VenueRoom
from game.venues.signatures import Signature
from game.venues.story import VenueStory

BASICS = ("taking", "building", "scoring")  # the parts of Classic that a host may teach one by one


class Cue(StrEnum):
    """What an opponent has lines for, each from their own side of the table."""

    GREETING = "greeting"
    REMATCH = "rematch"
    WIN = "win"
    LOSE = "lose"
    SWEEP = "sweep"
    SWEPT = "swept"
    STEAL = "steal"
    ROBBED = "robbed"
    PRIZE = "prize"  # Big Cassino, or the game's best card
    PRIZE_LOST = "prize_lost"
    SIGNATURE = "signature"  # their own has paid them
    SIGNATURE_LOST = "signature_lost"  # it has paid the traveller
    BUILD = "build"
    LAST_DEAL = "last_deal"
    DAWDLE = "dawdle"


@dataclass(frozen=True)
class Person:
    id: str
    name: Text
    about: Text
    position: MapPoint  # of the feet
    portrait: Art
    figure: Art


@dataclass(frozen=True)
class VenueHost(Person):
    explains: tuple[Text, ...]
    farewell: Text  # once the venue is won
    teaches: tuple[str, ...]  # for each page: a game or one of the basics, or nothing if it is always told


@dataclass(frozen=True)
class Challenge:
    """The match that an opponent offers."""

    level: int
    style: str
    champion: bool
    rules: Rules
    rounds: int | None
    head_start: int  # the opponent's; below 0, points that they give the traveller
    joined_by: tuple[str, ...]  # ids of the other rivals at the table
    partner: str  # id of the traveller's partner
    twist: Text
    feats: tuple[Feat, ...]
    signature: Signature | None = None
    clock: int = 0  # the traveller's seconds for the whole match; 0 for no clock
    after: str = ""  # the id of what must be done in the venue before they will play


@dataclass(frozen=True)
class Opponent(Person):
    challenge: Challenge
    short_name: Text  # where there is little room
    invite: Text
    locked: Text  # a champion's answer until the regulars are beaten
    lines: Mapping[Cue, tuple[Text, ...]]


@dataclass(frozen=True)
class Speech:
    speaker: Person | None  # nobody: the story's own voice
    words: Text


@dataclass(frozen=True)
class Venue:
    id: str
    file: Path
    title: Text
    game: Game
    room: VenueRoom
    opponents: tuple[Opponent, ...]  # regulars by level, then the champion
    host: VenueHost | None
    backdrop: Art | None
    cloth: Art | None
    back: Art | None
    stamp: Art | None
    knockout: bool = field(default=False, kw_only=True)  # its opponents are met in turn, as rounds of a draw
    visitors: tuple[Opponent, ...] = field(default=(), kw_only=True)  # they play, but the stamp does not need them
    home_game: Opponent | None = field(default=None, kw_only=True)  # the champion again, at another game
    story: VenueStory = field(default_factory=VenueStory, kw_only=True)
    warnings: tuple[Fault, ...] = field(default=(), compare=False, kw_only=True)  # for its maker
    files: Collection[Path] = field(default=(), compare=False, kw_only=True)  # all that it reads

    @property
    def people(self) -> tuple[Person, ...]:
        return (*filter(None, [self.host]), *self.opponents, *self.visitors)

    @property
    def matches(self) -> tuple[Opponent, ...]:
        """Everybody who offers one."""
        return (*self.opponents, *self.visitors, *filter(None, [self.home_game]))

    def opponent(self, person_id: str) -> Opponent | None:
        return next((opponent for opponent in self.matches if opponent.id == person_id), None)
