"""Choosing house rules: the rules by group, what each line pays, and the sets that are kept under a name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from game.engine import Rules
from game.engine.games import Game
from game.engine.house_rules import LINE_POINTS, HouseRule, RuleValue, choice_name
from game.engine.parts.lines import Line
from game.play import rule_choices, rule_words, seating
from game.play.draft import Draft
from game.scenes.common.app import GameApp
from game.scenes.common.illustrations import draw_fan
from game.scenes.common.screen import Sheet
from game.scenes.setup.saved_rules import SavedRules
from game.text import Message, Text, joined
from game.ui.canvas import Canvas
from game.ui.ornaments import star_drawing, suit
from game.ui.paging import Paging
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, SLATE
from game.ui.widgets import Button, Chooser, Column, Label, Option, Painted, Panel, Paragraph, Row, Stack, Widget, grid

_TABS = Message("Rules"), Message("Points"), Message("Saved rules")
_COLUMNS = 3
_MOST_EXPLAINED = 4  # rules in a column, past which there is no room to say what each means
_IN_A_FAN = 4


@dataclass(eq=False, kw_only=True)
class _RuleChooser(Chooser[Any]):
    """It is marked while it is not as in the book."""

    usual: RuleValue

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.value != self.usual:
            suit(canvas, "D", (self.rect.x, self.rect.centery), 14, GOLD)


class HouseRules(Sheet):
    width, height = 1480, 790
    margins = (36, 6, 36, 30)

    def __init__(self, app: GameApp, draft: Draft, changed: Callable[[Draft], None]) -> None:
        super().__init__(app)
        self._changed, self._tab = changed, 0
        self._change(draft)
        self._saved = SavedRules(self, lambda: self._draft, self._change)

    @property
    def game(self) -> Game:
        return self._rules.game

    def content(self) -> Widget:
        tabs = (
            Option(title, partial(self._show, tab), chosen=tab == self._tab, font_size=21, width=250)
            for tab, title in enumerate(_TABS)
        )
        page = (self._groups, self._points, self._saved.page)[self._tab]()
        about = Paragraph(self.focus.description, 21, LIGHT_BRASS, align="centre", width=1340, height=58)
        reset = Message("Put every house rule back to its default.")
        keep = Message("Keep these house rules under a name, to choose again another day.")
        buttons = (
            Button(Message("By the book"), self._reset, description=reset, grow=1),
            Button(Message("Save as…"), partial(self._saved.save, partial(self._show, 2)), description=keep, grow=1),
            self.back_button(Message("Done"), primary=True, grow=1),
        )
        top, bottom = Row(tabs, gap=10, justify="centre", height=46), Row(buttons, gap=16, width=880, height=56)
        return Column([top, Stack([page], pad=(0, 8, 0, 0), grow=1), about, bottom], gap=6)

    def paging(self) -> Paging | None:
        return self._saved.paging() if self._tab == len(_TABS) - 1 else None

    def _groups(self) -> Widget:
        groups = rule_choices.groups(self._rules)
        # Whether sweeps score must not move the other rules about.
        most = rule_choices.groups(Rules.of(self.game, players=self._rules.players, partners=self._rules.partners))
        explained = len(most) <= _COLUMNS and all(len(members) <= _MOST_EXPLAINED for _, members in most)
        panels = [self._group(title, members, explained) for title, members in groups]
        columns = [*([each] for each in panels[: _COLUMNS - 1]), panels[_COLUMNS - 1 :]]
        for column in filter(None, columns):
            column[-1].grow = 1
        return Row((Column(column, gap=12, grow=1) for column in columns if column), gap=14)

    def _group(self, title: Text, members: Sequence[HouseRule], explained: bool) -> Widget:
        rows: list[Widget] = []
        for rule in members:
            rows.append(self._chooser(rule))
            if explained:
                meaning = Paragraph(rule.meaning(self._rules), 16, MUTED, middle=False)
                rows.append(Stack([meaning], pad=(12, 0, 0, 0), height=46))
        gap = 4 if explained else 12
        return Panel(rows, heading=title, finish="plain", line=SLATE, cut=12, gap=gap, pad=(18, 8, 14, 12))

    def _chooser(self, rule: HouseRule) -> Widget:
        rules = self._rules
        options = [(choice, choice_name(choice)) for choice in rule.choices_in(rules)]
        usual = rule.chosen(Rules.of(rules.game))
        return _RuleChooser(
            rule_words.rule_title(rule.name, rules),
            options,
            rule.chosen(rules),
            partial(self._choose, rule.name),
            description=_with_usual(rule.meaning(rules), choice_name(usual)),
            usual=usual,
            field=200 if isinstance(usual, str) else 150,
            height=48,
        )

    def _points(self) -> Widget:
        tiles = [self._price(line) for line in rule_choices.lines_to_price(self._rules)]
        return grid(tiles, -(-len(tiles) // 2), (14, 12), grow=1)

    def _price(self, line: Line) -> Widget:
        rules = self._rules
        now = dict(rules.line_points).get(line.id, line.points)
        cards = (line.telling(line.cards) if line.by_face else line.cards[::7])[:_IN_A_FAN]

        def paint(canvas: Canvas, area: FRect) -> None:
            if cards:
                draw_fan(canvas, rules, cards, area.center, 68, 120)
            else:
                canvas.picture(star_drawing(GOLD if now else SLATE), area.center, 64)

        options = [(points, line.paying(points).worth) for points in LINE_POINTS]
        meaning = _with_usual(line.paying(now).explanation(rules), line.worth)
        change = partial(self._set_price, line)
        items = (
            Painted(paint, grow=1),
            Label(line.title, 21, CREAM if now == line.points else GOLD, height=32),
            Chooser(line.title, options, now, change, description=meaning, field=None, height=44, max_width=260),
        )
        edge = SLATE if now == line.points else BRASS
        return Panel(items, finish="plain", line=edge, cut=12, gap=2, pad=(14, 10, 14, 12))

    def _show(self, tab: int) -> None:
        self._tab = tab

    def _choose(self, name: str, choice: RuleValue) -> None:
        setup = seating.with_rule(self._draft.setup, name, choice)
        self._change(self._draft.changed(replace(setup, round_limit=None) if name == "target" else setup))

    def _set_price(self, line: Line, points: int) -> None:
        self._choose("points", {**dict(self._rules.line_points), line.id: points})

    def _reset(self) -> None:
        self._change(self._draft.changed(seating.with_house_rules(self._draft.setup, {})))

    def _change(self, draft: Draft) -> None:
        self._draft, self._rules = draft, draft.setup.rules
        self.heading = Message("House rules for {game}", game=self._rules.game.title)
        self._changed(draft)


def _with_usual(meaning: Text, usual: Text) -> Text:
    return joined(" ", (meaning, Message("By the book: {choice}.", choice=usual)))
