"""Choosing house rules. Only those that mean something in the game are offered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine import Rules
from game.engine.house_rules import HOUSE_RULES, HouseRule, RuleValue, choice_name
from game.play import seating
from game.play.record import Setup
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.text import Message
from game.ui.theme import LIGHT_BRASS
from game.ui.widgets import Button, Chooser, Column, Paragraph, Row, Widget

_SEATING = ("players", "partners")  # chosen with the seats


class HouseRules(Sheet):
    width, height = 1300, 690

    def __init__(self, app: GameApp, setup: Setup, changed: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self.heading = Message("House rules for {game}", game=setup.rules.game.title)
        self._setup, self._changed = setup, changed

    def content(self) -> Widget:
        rules = (rule for rule in HOUSE_RULES.values() if rule.name not in _SEATING)
        choosers = [self._chooser(rule) for rule in rules if rule.offered(self._setup.rules) and rule.choices]
        half = -(-len(choosers) // 2)
        columns = Row((Column(part, gap=12, grow=1) for part in (choosers[:half], choosers[half:])), gap=40, grow=1)
        about = Paragraph(self.focus.description, 23, LIGHT_BRASS, align="centre", width=1140, height=70)
        reset = Message("Put every house rule back to its default.")
        buttons = (
            Button(Message("By the book"), self._reset, description=reset, grow=1),
            self.back_button(Message("Done"), primary=True, grow=1),
        )
        return Column([columns, about, Row(buttons, gap=16, width=580, height=58)], gap=14, pad=(0, 8, 0, 0))

    def _chooser(self, rule: HouseRule) -> Widget:
        options = [(choice, choice_name(choice)) for choice in rule.choices_in(self._setup.rules)]
        value, choose = rule.chosen(self._setup.rules), partial(self._choose, rule.name)
        return Chooser(rule.title, options, value, choose, description=rule.meaning(self._setup.rules))

    def _choose(self, name: str, choice: RuleValue) -> None:
        setup = seating.with_rule(self._setup, name, choice)
        self._change(replace(setup, round_limit=None) if name == "target" else setup)

    def _reset(self) -> None:
        plain, setup = Rules.of(self._setup.rules.game), self._setup
        for name in HOUSE_RULES:
            if name not in _SEATING:
                setup = seating.with_rule(setup, name, HOUSE_RULES[name].chosen(plain))
        self._change(setup)

    def _change(self, setup: Setup) -> None:
        self._setup = setup
        self._changed(setup)
