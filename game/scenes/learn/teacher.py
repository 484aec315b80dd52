"""Who gives a lesson, and where: a house player, or a champion at their home game."""

from dataclasses import dataclass, replace

from game.ai import LEVELS
from game.paths import LEVELS as VENUES
from game.play.display_names import STAND_INS
from game.play.lessons.lesson import Lesson
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, Sitter, decor_at, portrait_of
from game.text import Message, Text
from game.venues.home_game import HomeGame
from game.venues.venue import Venue

_ROLE = Message("Your teacher")
_PRAISE = (Message("Just so."), Message("Good."), Message("That’s it."))

VOICE = LEVELS[4].face
VERA = Sitter(LEVELS[4].person, portrait_of(VOICE), _ROLE)


@dataclass(frozen=True)
class Teacher:
    sitter: Sitter
    voice: str
    praise: tuple[Text, ...]
    decor: Decor
    company: tuple[Sitter, ...]  # for the other seats of a game in pairs


def house_teacher(lesson: Lesson) -> Teacher:
    folder = VENUES / lesson.venue
    decor = Decor(lesson.title, folder / "backdrop.svg", folder / "cloth.svg", folder / "back.svg", lesson.venue)
    company = tuple(Sitter(name, portrait_of(face)) for face, name in STAND_INS.items())
    return Teacher(VERA, VOICE, _PRAISE, decor, company)


def champion_teacher(app: GameApp, venue: Venue, home: HomeGame) -> Teacher:
    champion, *others = (Sitter(one.name, one.portrait, short=one.short_name) for one in reversed(venue.opponents))
    sitter = replace(champion, about=_ROLE)
    return Teacher(sitter, home.champion_id, home.praise or _PRAISE, decor_at(app, venue), tuple(others))
