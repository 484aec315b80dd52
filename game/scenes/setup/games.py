"""The games by family, and a few words on one of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine import Rules
from game.engine.games import Game
from game.play.families import by_family
from game.scenes.common.illustrations import draw_fan
from game.text import Text
from game.ui.canvas import Canvas
from game.ui.ornaments import rounded
from game.ui.theme import GOLD, INK, LIGHT_BRASS, MUTED, NIGHT, SLATE, Font
from game.ui.widgets import Column, Divider, Label, Option, Painted, Paragraph, Row, Widget

_ROWS = 2
_LEAST_LETTERS = 12
_IN_A_FAN = 3


@dataclass(eq=False, kw_only=True)
class GameOption(Option):
    """A game's name, over where it is played."""

    game: Game

    def draw(self, canvas: Canvas) -> None:
        rect, chosen = self.rect, self.chosen
        (x, y), room = rect.center, rect.width - 12
        rounded(canvas, rect, 8, LIGHT_BRASS if chosen else NIGHT, GOLD if self.focused else SLATE, 1.5)
        canvas.text(self.label, (x, y - 9 * bool(self.caption)), 21, INK if chosen else self._ink, width=room)
        canvas.text(self.caption, (x, y + 16), 14, INK if chosen else MUTED, Font.BODY, width=room)


def families(games: Iterable[Game], chosen: Game, choose: Callable[[Game], object]) -> Widget:
    def option(game: Game) -> GameOption:
        pick = partial(choose, game)
        return GameOption(game.title, pick, caption=game.region, game=game, chosen=game == chosen, height=60)

    return Row((_family(name, [*map(option, members)]) for name, members in by_family(games).items()), gap=20)


def about(game: Game, explain: Widget) -> Widget:
    rules = Rules.of(game)
    cards = sorted(rules.prizes, key=rules.points, reverse=True)
    cards += [line.telling(line.cards)[0] for line in rules.lines if line.cards and line.by_face]
    fan = list(dict.fromkeys(cards))[:_IN_A_FAN]

    def paint(canvas: Canvas, area: FRect) -> None:
        draw_fan(canvas, rules, fan, area.center, 44, 62, held=True)

    items = (
        Painted(paint, width=112),
        Label.heading(game.title, 36, min_width=190, max_width=340),
        Paragraph(game.blurb, 22, grow=1),
        explain,
    )
    return Row(items, gap=22, height=74)


def _family(name: Text, options: list[GameOption]) -> Widget:
    """Filled row by row. Each column has room in proportion to its longest words."""
    across = -(-len(options) // _ROWS)
    columns = [options[start::across] for start in range(across)]
    shares = [max(_LEAST_LETTERS, *(max(len(each.label), len(each.caption)) for each in column)) for column in columns]
    row = Row((Column(column, gap=6, grow=share) for column, share in zip(columns, shares, strict=True)), gap=6)
    return Column([Divider(name, height=20), row], gap=6, grow=sum(shares))
