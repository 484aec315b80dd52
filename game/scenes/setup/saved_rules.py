"""The house rules that are kept under a name: choosing, saving, replacing, renaming and deleting them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine import Rules
from game.play import rule_sets
from game.play.draft import Draft
from game.play.formats.rule_sets import read_sets
from game.play.profiles import ProfileError
from game.play.rule_choices import apart_from_seating, in_effect
from game.play.rule_sets import RuleSet
from game.play.rule_words import house_rules
from game.scenes.common.dialogues import Question
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.screen import Screen
from game.storage.document import Json
from game.text import BLANK, Message, Text, counted, joined
from game.ui.paging import Paging
from game.ui.theme import CREAM, GOLD, MUTED, RIVAL, SLATE, Font
from game.ui.widgets import Button, Column, Label, Panel, PanelButton, Paragraph, Row, Tag, Widget

_ON_A_PAGE = 4


class SavedRules:
    """A page of the house rules' sheet."""

    def __init__(self, sheet: Screen, draft: Callable[[], Draft], change: Callable[[Draft], None]) -> None:
        self._sheet, self._app, self._draft, self._change = sheet, sheet.app, draft, change
        self._sets = read_sets(self._stored)
        self._page = 0

    def page(self) -> Widget:
        if not self._sets:
            advice = Message("Set the rules as your table plays them, then choose Save as… and give them a name.")
            lines = Label.heading(Message("No rules saved yet"), 34), Paragraph(advice, 22, MUTED, align="centre")
            return Panel(lines, finish="plain", line=SLATE, cut=12, gap=14, pad=(300, 0), justify="centre")
        draft, pages = self._draft(), -(-len(self._sets) // _ON_A_PAGE)
        page = min(self._page, pages - 1)
        chosen = rule_sets.one_in_force(self._sets, draft.setup.rules, draft.set_key)
        rows = [self._row(each, each is chosen) for each in self._sets[page * _ON_A_PAGE :][:_ON_A_PAGE]]
        if pages > 1:
            label = Message("Page {page} of {pages}", page=page + 1, pages=pages)
            turn = Button(label, partial(self._turn, (page + 1) % pages), key="page", font_size=20, min_width=200)
            rows += Widget(grow=1), Row([turn], justify="end", height=44)
        return Column(rows, gap=10)

    def paging(self) -> Paging:
        last = max(0, len(self._sets) - 1) // _ON_A_PAGE
        return Paging(min(self._page, last), last, self._turn)

    def save(self, then: Callable[[], object]) -> None:
        def accept(name: str) -> None:
            self._check(name)
            self._put(name)
            self._turn((len(self._sets) - 1) // _ON_A_PAGE)
            then()

        self._ask_for_name(Message("Name these house rules"), "", accept)

    @property
    def _stored(self) -> Json:
        return self._app.settings.rule_sets

    def _row(self, saved: RuleSet, in_force: bool) -> Widget:
        if rules := saved.rules:
            words = joined("  ·  ", (rules.game.title, listed(rules, 4, with_target=True)))
        else:
            words = Message("Cannot be played: {cause}.", cause=saved.fault)

        def face(focused: bool) -> Widget:
            colour = MUTED if not rules else GOLD if focused else CREAM
            name = Label(saved.name, 28, colour, Font.DISPLAY, "left", height=38)
            top = Row([name, Tag(Message("In force").upper()) if in_force else None], gap=16, align="centre")
            below = Label(words, 18, MUTED if rules else RIVAL, Font.BODY, "left", height=28)
            return Column([top, below], pad=(24, 8), justify="centre")

        def button(label: Text, action: Callable[[RuleSet], None], description: Text = BLANK) -> Widget:
            press = partial(action, saved)
            return Button(label, press, key=(label, saved.key), description=description, font_size=20, height=54)

        use, about = partial(self._use, saved), Message("Play by these rules.")
        items = (
            PanelButton(saved.name, use, build=face, key=(saved.key,), description=about, enabled=bool(rules), grow=1),
            button(Message("Overwrite"), self._overwrite, Message("Keep the rules now chosen under this name.")),
            button(Message("Rename"), self._rename),
            button(Message("Delete"), self._delete),
        )
        return Row(items, gap=12, height=92)

    def _turn(self, page: int) -> None:
        self._page = page

    def _use(self, saved: RuleSet) -> None:
        if saved.rules:
            self._change(self._draft().under(saved.key, saved.rules))

    def _overwrite(self, saved: RuleSet) -> None:
        rules = self._draft().setup.rules
        now = joined("  ·  ", (rules.game.title, listed(rules, 4, with_target=True)))
        words = Message("What is saved under this name gives way to: {rules}", rules=now)
        answers = (Message("Keep"), None), (Message("Overwrite"), partial(self._put, saved.key))
        self._sheet.open(Question(self._app, Message("Overwrite {name}?", name=saved.name), words, answers))

    def _rename(self, saved: RuleSet) -> None:
        def accept(name: str) -> None:
            self._check(name, but_for=saved.key)
            self._keep(rule_sets.with_name(self._stored, saved.key, name))
            if self._draft().set_key == saved.key:
                self._change(replace(self._draft(), set_key=name))

        self._ask_for_name(Message("Rename these house rules"), saved.name, accept)

    def _delete(self, saved: RuleSet) -> None:
        words = Message("The name and its rules are forgotten. The rules now chosen stay as they are.")
        delete = partial(self._keep, rule_sets.without_set(self._stored, saved.key))
        answers = (Message("Keep"), None), (Message("Delete"), delete)
        self._sheet.open(Question(self._app, Message("Delete {name}?", name=saved.name), words, answers))

    def _ask_for_name(self, heading: Text, name: str, accept: Callable[[str], object]) -> None:
        self._sheet.open(NameEntry(self._app, heading, name, accept, rule_sets.LONGEST_SET_NAME))

    def _check(self, name: str, but_for: str | None = None) -> None:
        if rule_sets.is_taken(self._stored, name, but_for):
            raise ProfileError(Message("Other saved rules have that name"))

    def _put(self, key: str) -> None:
        self._keep(rule_sets.with_set(self._stored, key, self._draft().setup.rules))
        self._change(replace(self._draft(), set_key=key))

    def _keep(self, stored: Json) -> None:
        self._app.change_settings(rule_sets=stored)
        self._sets = read_sets(stored)


def listed(rules: Rules, most: int, with_target: bool = False) -> Text:
    """The house rules in force, the seating aside. Past `most`, they are counted."""
    named = house_rules(replace(in_effect(rules), partners=Rules.of(rules.game).partners))
    if with_target and "target" in apart_from_seating(rules):
        named.insert(0, Message("Match to {target}", target=rules.target))
    if len(named) > most:
        first = joined(", ", named[: most - 1])
        return counted("{rules} and {n} more", "{rules} and {n} more", len(named) - most + 1, rules=first)
    return joined(", ", named) or Message("Played by the book")
