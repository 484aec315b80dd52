"""Every game at a glance, to open the rule book at."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.games import Game
from game.play.families import by_family
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.text import Message, joined
from game.ui.theme import CREAM
from game.ui.widgets import Column, Divider, Option, Paragraph, Row, Widget


class AllGames(Sheet):
    heading = Message("All games")
    width = 1320

    def __init__(self, app: GameApp, games: Iterable[Game], open_at: Game, choose: Callable[[str], None]) -> None:
        super().__init__(app)
        self._families, self._open_at, self._choose = by_family(games), open_at, choose

    def content(self) -> Widget:
        columns = (
            Column([Divider(name, height=30), *map(self._option, games)], gap=8, grow=1)
            for name, games in self._families.items()
        )
        about = Paragraph(self.focus.description, 21, CREAM, align="centre", height=64, grow=1)
        return Column([Row(columns, gap=24), Row([about, self.back_button(min_width=168, height=52)], gap=24)], gap=20)

    def _option(self, game: Game) -> Widget:
        blurb = joined("  ·  ", (game.region, self.app.options.worded_for(game, game.blurb)))
        chosen, pick = game == self._open_at, partial(self._pick, game)
        return Option(game.title, pick, description=blurb, chosen=chosen, first=chosen, font_size=22)

    @property
    def game(self) -> Game:
        """Not the book's, whose pack would reword the other games' lines."""
        return next(iter(self._families.values()))[0]

    def _pick(self, game: Game) -> None:
        self.close()
        self._choose(game.name)
