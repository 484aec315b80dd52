"""What a ware looks like on a shelf, and in use."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import Rules, parse_cards
from game.play.tour.wares import Ware, WareKind
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor, decor_at, draw_table_view
from game.scenes.common.illustrations import draw_fan
from game.scenes.tour import marks
from game.ui.canvas import Canvas
from game.ui.cards import TALL, draw_card
from game.ui.portrait import token
from game.ui.theme import GOLD
from game.ui.widgets import Painted, Widget
from game.venues.pictures.picture import Art
from game.venues.venue import Venue

_HAND = parse_cards("AS TD QH")


def finery_sample(kind: WareKind, art: Art, height: float, angle: float = 0) -> Widget:
    """A card back, or a piece of cloth."""
    if kind is WareKind.CLOTH:
        return Painted(partial(marks.draw_swatch, art), width=height * 1.3, height=height)
    width = round(height / TALL)
    return Painted(lambda canvas, rect: draw_card(canvas, art, rect.center, width, angle), width=width, height=height)


def preview(app: GameApp, ware: Ware, venue: Venue | None) -> Widget:
    """At the table. `venue` is a home game's."""
    decor = decor_at(app, venue)
    if venue:
        return Painted(partial(_draw_home_game, decor, venue))
    if ware.kind is WareKind.FACE:
        return Painted(partial(_draw_moods, decor, ware.picture))
    if ware.kind is WareKind.BACK:
        return Painted(partial(_draw_backs, replace(decor, back=ware.picture)))
    return Painted(partial(_draw_cloth, replace(decor, cloth=ware.picture)))


def _draw_moods(decor: Decor, face: Art, canvas: Canvas, box: FRect) -> None:
    draw_table_view(decor, canvas, box)
    token(canvas, face, (box.centerx, box.y + 150), 132, ring=GOLD)
    for across, down, mood in ((-200, 280, "pleased"), (0, 356, "shocked"), (200, 280, "glum")):
        token(canvas, face, (box.centerx + across, box.y + down), 64, mood)


def _draw_backs(decor: Decor, canvas: Canvas, box: FRect) -> None:
    draw_table_view(decor, canvas, box)
    for step in (-2, 2, -1, 1, 0):
        at = box.centerx + step * 84, box.centery + 4 + step**2 * 10
        draw_card(canvas, decor.back, at, 220 - 28 * abs(step), step * 9)


def _draw_cloth(decor: Decor, canvas: Canvas, box: FRect) -> None:
    draw_table_view(decor, canvas, box)
    draw_card(canvas, decor.back, (box.x + 70, box.bottom - 130), 62, -6)
    draw_fan(canvas, Rules.of("classic"), _HAND, (box.centerx, box.bottom - 76), 78, 200)


def _draw_home_game(decor: Decor, venue: Venue, canvas: Canvas, box: FRect) -> None:
    draw_table_view(decor, canvas, box)
    if home := venue.home_game:
        rules = home.challenge.rules
        token(canvas, home.portrait, (box.centerx, box.y + 132), 116, "pleased", GOLD)
        draw_fan(canvas, rules, rules.pack[6::9][:4], (box.centerx, box.bottom - 96), 96, 300)
