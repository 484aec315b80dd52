"""Where a match is played and who sits there, as pictures and titles."""

import os
from dataclasses import dataclass

from pygame import FRect

from game.ai import LEVELS as AI_LEVELS
from game.paths import ASSETS, LEVELS
from game.play.display_names import seat_name, short_name
from game.play.record import Seat, Setup
from game.play.seating import with_faces
from game.play.tour.belongings import in_use
from game.play.tour.wares import WareKind
from game.scenes.common.app import GameApp
from game.text import BLANK, Message, Text
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded
from game.ui.theme import BRASS
from game.venues.pictures.picture import Art
from game.venues.venue import Venue

BACKDROP_CORNER = (-450, -300)  # on the stage
CLOTH_CORNER = (-450, 234)

_VIEW = FRect(150, -70, 1200, 700)  # the part of the stage that a small picture of a table shows
_HOUSE = LEVELS / "riverboat"
_HOUSE_TITLE = Message("The Delta Belle")


@dataclass(frozen=True)
class Decor:
    title: Text = _HOUSE_TITLE
    backdrop: Art = _HOUSE / "backdrop.svg"
    cloth: Art = _HOUSE / "cloth.svg"
    back: Art = _HOUSE / "back.svg"
    music: str = "riverboat"


@dataclass(frozen=True)
class Sitter:
    name: Text
    portrait: Art
    about: Text = BLANK
    short: Text = BLANK  # for where there is little room, if the name is long
    you: bool = False  # the one person among computers


def decor_for(app: GameApp, setup: Setup | None = None) -> Decor:
    """The match's venue, or a tour opponent's own, with whatever back and cloth were chosen in the passport."""
    homes = [setup.venue, *(seat.face.rpartition("/")[0] for seat in setup.seats)] if setup else []
    return decor_at(app, next(filter(None, map(app.tour.library.venue, filter(None, homes))), None))


def decor_at(app: GameApp, venue: Venue | None) -> Decor:
    tour, plain = app.tour, Decor()
    back, cloth = in_use(tour, WareKind.BACK), in_use(tour, WareKind.CLOTH)
    return Decor(
        venue.title if venue else plain.title,
        (venue and venue.backdrop) or plain.backdrop,
        (cloth and cloth.art) or (venue and venue.cloth) or plain.cloth,
        (back and back.art) or (venue and venue.back) or plain.back,
        next((stop.id for stop in tour.library.stops if venue and stop.id == venue.id), plain.music),
    )


def draw_table_view(decor: Decor, canvas: Canvas, box: FRect) -> None:
    """The room and its cloth in miniature."""
    for art, (x, y) in ((decor.backdrop, BACKDROP_CORNER), (decor.cloth, CLOTH_CORNER)):
        view = _VIEW.x - x, _VIEW.y - y, _VIEW.width, _VIEW.width * box.height / box.width
        canvas.picture(svg.load(art).cut(view), box.center, box.width)
    rounded(canvas, box, 3, None, BRASS, 2)


def portrait_of(face: str, app: GameApp | None = None) -> Art:
    """A side trip's people are known only to the house."""
    venue, _, person = face.rpartition("/")
    file = (LEVELS / venue / "cast" if venue else ASSETS / "people") / f"{person}.svg"
    if (venue + person).replace("-", "").isalnum() and os.path.isfile(file):  # noqa: PTH113 (never raises)
        return file
    opponent = app.tour.library.opponent(face) if app else None
    return opponent.portrait if opponent else ASSETS / "people" / "guest.svg"


def sitters_of(app: GameApp, setup: Setup) -> tuple[Sitter, ...]:
    def sitter(seat: Seat) -> Sitter:
        name, portrait = seat_name(seat), portrait_of(seat.face, app)
        if not seat.is_person:
            return Sitter(name, portrait, AI_LEVELS[seat.level].name, short_name(seat, app.tour.library.opponent))
        return Sitter(Message("You"), portrait, name, you=True) if len(setup.people) == 1 else Sitter(name, portrait)

    return tuple(map(sitter, with_faces(setup, app.saves.profiles).seats))
