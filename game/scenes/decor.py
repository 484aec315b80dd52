"""Where a match is played and who sits there, as pictures and titles."""

from dataclasses import dataclass
from pathlib import Path

from game.ai import LEVELS as AI_LEVELS
from game.paths import ASSETS, LEVELS
from game.play.record import Seat, Setup

_HOUSE = LEVELS / "riverboat"


@dataclass(frozen=True)
class Decor:
    title: str = "The Delta Belle"
    backdrop: Path = _HOUSE / "backdrop.svg"
    cloth: Path = _HOUSE / "cloth.svg"
    back: Path = _HOUSE / "back.svg"
    music: str = "riverboat"


@dataclass(frozen=True)
class Sitter:
    name: str
    portrait: Path
    about: str = ""


def portrait_of(face: str) -> Path:
    venue, _, person = face.rpartition("/")
    file = (LEVELS / venue / "cast" if venue else ASSETS / "people") / f"{person}.svg"
    return file if (venue + person).replace("-", "").isalnum() and file.is_file() else ASSETS / "people" / "guest.svg"


def sitters_of(setup: Setup) -> tuple[Sitter, ...]:
    """One person among computers is "You"."""

    def sitter(seat: Seat) -> Sitter:
        if seat.is_person:
            return Sitter("You" if len(setup.people) == 1 else seat.name, portrait_of(seat.face))
        return Sitter(seat.name, portrait_of(seat.face), AI_LEVELS[seat.level].name)

    return tuple(map(sitter, setup.seats))
