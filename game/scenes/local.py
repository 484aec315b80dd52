"""What friends at one screen can play: a match, Scramble or a tournament."""

from functools import partial

from pygame import FRect

from game.paths import ASSETS
from game.play.record import Occasion
from game.scenes.common.routes import To, ToSetup
from game.scenes.common.screen import Page
from game.scenes.common.start import occasion_name
from game.scenes.common.tile import Tile, paint_poster
from game.scenes.common.tournaments import TOURNAMENT, open_ledger, tournament_standing
from game.text import Message
from game.ui import svg
from game.ui.canvas import Canvas
from game.ui.theme import GOLD
from game.ui.widgets import Label, Row, Widget


class LocalPlayers(Page):
    heading = occasion_name(Occasion.LOCAL)

    def content(self) -> Widget:
        under_way = open_ledger(self.app).tournament
        standing = Label(tournament_standing(under_way), 18, GOLD) if under_way else None
        match = Message("Any of the games, for two to four, with a curtain over each hand.")
        scramble = Message("Everyone at once, against the clock. The quickest hand takes the cards.")
        tournament = Message("Three to eight, as a knockout or all against all, with a podium at the end.")
        ways = (
            (Message("A match"), match, "match", ToSetup(Occasion.LOCAL), None),
            (Message("Scramble"), scramble, "scramble", To.SCRAMBLE, None),
            (TOURNAMENT, tournament, "tournament", To.TOURNAMENT, standing),
        )
        tile = partial(Tile, font_size=42, grow=1)
        tiles = (
            tile(label, partial(self.app.go, route), caption=about, art=partial(_paint, art), key=art, footer=footer)
            for label, about, art, route, footer in ways
        )
        return Row(tiles, gap=24, pad=(8, 16, 8, 8))


def _paint(name: str, canvas: Canvas, box: FRect) -> None:
    paint_poster(
        canvas, box, svg.load(ASSETS / "table" / f"{name}-poster.svg"), (240, 240), 480 * min(1, box.w / box.h)
    )
