"""The rule book: a chapter to a page, for the rules in force or any other game."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Rules
from game.engine.definition import Game
from game.play import rule_words
from game.play.families import by_family
from game.play.lessons.book import MOST_ROWS, chapters
from game.play.lessons.passages import Passage
from game.scenes.common.app import GameApp
from game.scenes.common.screen import BACK, Page, Prompt
from game.scenes.rules.all_games import AllGames
from game.scenes.rules.figures import figure
from game.text import BLANK, Message, counted, in_context, joined
from game.ui.actions import DIRECTIONS, Action, Input, Press
from game.ui.paging import Paging
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, MUTED, PAPER, WINE, Font, mix
from game.ui.widgets import (
    Cached,
    Chooser,
    Column,
    Divider,
    Label,
    Option,
    Painted,
    Panel,
    Paragraph,
    Rounded,
    Row,
    Stack,
    Tag,
    Tool,
    Widget,
    grid,
)

_RULE = mix(CREAM, DARK_BRASS, 0.35)


class RuleBook(Page):
    """House rules belong to the game that was given; the others are shown plain."""

    heading = Message("Rule book")
    body = FRect(56, 126, 1488, 722)

    def __init__(self, app: GameApp, rules: Rules | None = None) -> None:
        super().__init__(app)
        self._given = rules or Rules.of(next(iter(app.games.values())))
        self._games = {**app.games, self._given.game.name: self._given.game}
        self.page = 0
        self._subject = BLANK  # the last that was turned to
        self._change_game(self._given.game.name)

    @property
    def game(self) -> Game:
        return self.rules.game

    def prompts(self) -> Sequence[Prompt]:
        chapter, game = (Message("Up / Down"), Message("Chapter")), (Message("Left / Right"), Message("Game"))
        return chapter, game, (Action.LOG, Message("All games")), (Action.BACK, BACK)

    def paging(self) -> Paging:
        return Paging(self.page, len(self.chapters) - 1, self._leaf_to)

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and given.action in (Action.LEFT, Action.RIGHT):
            self.app.audio.play("menu-move")
            self._chooser().nudge(DIRECTIONS[given.action][0])
        else:
            super().handle(given)
        # The arrows turn the pages as they go; a mouse that only passes over a tab does not.
        if given in (Press(Action.UP), Press(Action.DOWN)) and isinstance(self.focus.current, Option):
            self.focus.current.press(None)

    def corner(self) -> Widget:
        every = Tool(Message("All games"), self._list_games, shortcut=Action.LOG, reachable=False, max_width=170)
        return Row([self._chooser(), every], gap=10, pad=(0, 0, 8, 0))

    def content(self) -> Widget:
        paper = Stack([Rounded([], radius=10, fill=CREAM, line=BRASS, thickness=3)], pad=2)
        border = Stack([Rounded([], radius=5, fill=None, line=_RULE, thickness=1)], pad=10)
        return Row([self._contents(), Stack([paper, border, self._chapter()], grow=1)], gap=16)

    def _leaf_to(self, page: int) -> None:
        self._turn(page)
        self.focus.move_to(page)

    def _turn(self, page: int) -> None:
        self.page = page = max(0, min(page, len(self.chapters) - 1))
        self._subject = self.chapters[page].subject

    def _change_game(self, name: str) -> None:
        """It stays open at the same subject, if the other game has it."""
        self.rules = self._given if name == self._given.game.name else Rules.of(self._games[name])
        self.chapters = chapters(self.rules)
        same = (page for page, each in enumerate(self.chapters) if each.subject == self._subject)
        self.page = next(same, min(self.page, len(self.chapters) - 1))
        self.focus.move_to(self.page)

    def _chooser(self) -> Chooser[str]:
        games = [(game.name, game.title) for family in by_family(self._games.values()).values() for game in family]
        name = self.rules.game.name
        return Chooser(Message("Game"), games, name, self._change_game, field=None, width=330, reachable=False)

    def _list_games(self) -> None:
        self.open(AllGames(self.app, self._games.values(), self.rules.game, self._change_game))

    def _contents(self) -> Widget:
        tab = partial(Option, font_size=21, grow=1)
        tabs = (
            tab(each.title, partial(self._turn, page), key=page, chosen=page == self.page, first=not page)
            for page, each in enumerate(self.chapters)
        )
        in_force = rule_words.departures(self.rules)
        listed = joined(", ", in_force) if len(in_force) < 5 else counted("{n} in force", "{n} in force", len(in_force))
        said = Paragraph(listed or in_context("house rules", "None"), 18, GOLD if in_force else MUTED, align="centre")
        contents = Column([Divider(Message("Contents"), height=28), *tabs], gap=6, grow=1)
        house_rules = Column([Divider(Message("House rules"), height=32), Stack([said], grow=1)], height=110)
        return Panel([contents, house_rules], gap=10, pad=(18, 14, 18, 12), width=262)

    def _chapter(self) -> Widget:
        chapter = self.chapters[self.page]
        title = Label(chapter.subject, 40, WINE, Font.DISPLAY, "left", max_width=400)
        columns = 1 if len(chapter.passages) <= MOST_ROWS else 2
        rows = max(MOST_ROWS - 1, math.ceil(len(chapter.passages) / columns))
        cells = [Widget() for _ in range(rows * columns)]
        for place, passage in enumerate(chapter.passages):
            tree = partial(self._passage, passage, wide=columns == 1)
            cells[place % rows * columns + place // rows] = Cached((self.rules, self.page, place), tree, patient=True)
        top = Row([title, Paragraph(chapter.lead, 20, INK, grow=1)], gap=30, height=58)
        return Column([top, grid(cells, columns, (36, 0), grow=1)], gap=8, pad=(30, 18))

    def _passage(self, passage: Passage, wide: bool) -> Widget:
        changed = passage.changed(self.rules)
        badge = joined(" · ", [Message("House rule") if changed else BLANK, passage.badge])
        tag = Tag(badge, 16, INK, GOLD, INK) if changed else Tag(badge, 16, PAPER, INK, None)
        heading = Paragraph(passage.heading, 24, WINE, Font.DISPLAY, grow=1)
        top = Row([heading, tag if badge else None], gap=8, height=38)
        words = Column([top, Paragraph(passage.words, 19, INK, middle=False, grow=1)], pad=(0, 2), grow=1)
        rule = Painted(lambda canvas, box: canvas.fill(box, _RULE), height=1)
        return Column([rule, Row([words, figure(self.rules, passage.picture, wide)], gap=22 if wide else 14, grow=1)])
