"""The rule book: a chapter to a page, for the rules in force or any other game."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine import Rules
from game.engine.games import GAMES
from game.play import rule_words
from game.play.lessons.book import Chapter, Passage, chapters
from game.play.lessons.examples import Example
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import draw_cloth
from game.scenes.common.old_screen import Page, Prompt
from game.scenes.rules.figures import draw_display, draw_example
from game.ui.actions import DIRECTIONS, Action, Input, Press, Wheel
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import clamp
from game.ui.old_widgets import Chooser, Option
from game.ui.ornaments import divider, panel, rounded, tag
from game.ui.theme import BRASS, CREAM, DARK_BRASS, GOLD, INK, MUTED, PAPER, mix

_CONTENTS = FRect(56, 126, 262, 722)
_PAGE = FRect(334, 126, 1210, 722)
_BODY = FRect(_PAGE.x + 30, _PAGE.y + 84, _PAGE.width - 60, _PAGE.height - 102)
_FIGURE_WIDTH = 760
_MOST_ROWS = 4  # more passages than this go in two columns
_WINE = "#8E1F33"
_RULE = mix(CREAM, DARK_BRASS, 0.35)


class RuleBook(Page):
    """House rules belong to the game that was given; the others are shown plain."""

    heading = "Rule book"

    def __init__(self, app: GameApp, rules: Rules | None = None) -> None:
        super().__init__(app)
        self._given = self.rules = rules or Rules.of("classic")
        self.chapters = chapters(self.rules)
        self.page = self._frames = 0
        self._drawn: Chapter | None = None
        games = [(game.name, game.title) for game in GAMES.values()]
        left, width = _CONTENTS.x + 18, _CONTENTS.width - 36
        self._game = Chooser(
            FRect(left, _CONTENTS.y + 48, width, 52), "", games, self.rules.game.name, self._change_game
        )
        self._tabs = [
            Option(
                FRect(left, _CONTENTS.y + 146 + 54 * page, width, 46), each.title, partial(self._turn, page), size=21
            )
            for page, each in enumerate(self.chapters)
        ]
        self.focus.set([self._game, *self._tabs, self.back_button()], self._tabs[0])
        self._turn(0)

    @property
    def moving(self) -> bool:
        return self._drawn is not None and self._frames < len(self._drawn.passages)

    def prompts(self) -> Sequence[Prompt]:
        return ("Up / Down", "Chapter"), ("Left / Right", "Game"), (Action.BACK, "Back")

    def handle(self, given: Input) -> None:
        if isinstance(given, Wheel):
            self._turn(int(clamp(self.page + given.steps, 0, len(self._tabs) - 1)))
            self.focus.current = self._tabs[self.page]
        elif isinstance(given, Press) and given.action in (Action.LEFT, Action.RIGHT):
            self.app.audio.play("menu-move")
            self._game.nudge(DIRECTIONS[given.action][0])
        else:
            super().handle(given)
        # The arrows turn the pages as they go; a mouse that only passes over a tab does not.
        if given in (Press(Action.UP), Press(Action.DOWN)) and self.focus.current in self._tabs:
            self.focus.current.press(None)

    def paint(self, canvas: Canvas) -> None:
        canvas.background("rule book", self._paint_book)
        box = _CONTENTS
        in_force = rule_words.departures(self.rules)
        listed = ", ".join(in_force) if len(in_force) < 5 else f"{len(in_force)} in force"
        inside = (box.x + 18, box.y + 610, box.width - 36, 100)
        canvas.paragraph(listed or "None", inside, 18, GOLD if in_force else MUTED, align="centre", middle=True)
        self._paint_chapter(canvas)

    def _turn(self, page: int) -> None:
        self.page = page
        for place, tab in enumerate(self._tabs):
            tab.chosen = place == page

    def _change_game(self, name: str) -> None:
        self.rules = self._given if name == self._given.game.name else Rules.of(name)
        self.chapters = chapters(self.rules)

    def _paint_book(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = _CONTENTS
        panel(canvas, box)
        for words, y in (("Game", 28), ("Contents", 124), ("House rules", 596)):
            divider(canvas, (box.centerx, box.y + y), box.width - 40, words)
        rounded(canvas, _PAGE.inflate(-4, -4), 10, CREAM, BRASS, 3)
        rounded(canvas, _PAGE.inflate(-20, -20), 5, None, _RULE, 1)

    def _paint_chapter(self, canvas: Canvas) -> None:
        """A new page comes a passage a frame, as all of it at once would be a long one."""
        chapter = self.chapters[self.page]
        self._frames = self._frames + 1 if chapter is self._drawn else 0
        self._drawn = chapter
        at = (_BODY.x, _PAGE.y + 46)
        left = _BODY.x + canvas.text(chapter.title, at, 40, _WINE, Font.DISPLAY, "left", width=300) + 30
        canvas.paragraph(chapter.lead, (left, _PAGE.y + 18, _BODY.right - left, 58), 20, INK, middle=True)
        columns = 1 if len(chapter.passages) <= _MOST_ROWS else 2
        rows = max(_MOST_ROWS - 1, -(-len(chapter.passages) // columns))
        width, height = (_BODY.width - 36 * (columns - 1)) / columns, _BODY.height // rows
        for place, passage in enumerate(chapter.passages[: self._frames]):
            box = FRect(_BODY.x + place // rows * (width + 36), _BODY.y + place % rows * height, width, height)
            canvas.fill((box.x, box.y, box.width, 1), _RULE)
            painter = partial(self._paint_row if columns == 1 else self._paint_cell, passage, box)
            canvas.layer((self.rules, passage), (box.x - 2, box.y, box.width + 6, box.height), painter)

    def _paint_row(self, passage: Passage, box: FRect, canvas: Canvas) -> None:
        figure = FRect(box.right - _FIGURE_WIDTH, box.y + 6, _FIGURE_WIDTH, box.height - 11)
        self._paint_words(canvas, passage, FRect(box.x, box.y + 2, figure.x - box.x - 22, box.height - 6))
        draw_cloth(canvas, figure, rays=False)
        if isinstance(passage.picture, Example):
            draw_example(canvas, passage.picture, figure)
        else:
            draw_display(canvas, self.rules, passage.picture, figure, 72)

    def _paint_cell(self, passage: Passage, box: FRect, canvas: Canvas) -> None:
        if passage.picture and not isinstance(passage.picture, Example):
            figure = FRect(box.right - 190, box.y + 8, 190, box.height - 16)
            draw_cloth(canvas, figure, rays=False)
            draw_display(canvas, self.rules, passage.picture, figure.inflate(-24, 0), 58)
            box = FRect(box.x, box.y, box.width - 204, box.height)
        self._paint_words(canvas, passage, box)

    def _paint_words(self, canvas: Canvas, passage: Passage, box: FRect) -> None:
        changed = passage.changed(self.rules)
        badge = " · ".join(filter(None, ("House rule" * changed, passage.badge)))
        room = canvas.text_width(badge, 16) + 24 if badge else 0
        y = box.y + (22 if box.height > 100 else 19)
        canvas.text(passage.heading, (box.x, y), 24, _WINE, Font.DISPLAY, "left", width=box.width - room - 8)
        if badge:
            tag(
                canvas, badge, (box.right - room / 2, y + 1), 16, *((INK, GOLD, INK) if changed else (PAPER, INK, None))
            )
        canvas.paragraph(passage.words, (box.x, y + 18, box.width, box.bottom - y - 20), 19, INK)
