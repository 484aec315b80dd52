"""Choosing house rules. Only those that mean something in the game are offered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import Rules
from game.engine.rules import HOUSE_RULES, RuleValue
from game.play import seating, words
from game.play.record import Setup
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Sheet, row
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.old_widgets import Button, Chooser, Widget
from game.ui.theme import LIGHT_BRASS

_SEATING = ("players", "partners")  # chosen with the seats
_ROWS = 6


class HouseRules(Sheet):
    def __init__(self, app: GameApp, setup: Setup, changed: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self.heading = f"House rules for {setup.rules.game.title}"
        self._changed = changed
        self.centre(1300, 690)
        self._show(setup)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        about = self.focus.current.about if self.focus.current else ""
        canvas.paragraph(
            about, (self.box.x + 80, self.box.y + 510, 1140, 70), 23, LIGHT_BRASS, align="centre", middle=True
        )

    def _show(self, setup: Setup) -> None:
        self._setup, box = setup, self.box
        offered = [rule for rule in HOUSE_RULES.values() if rule.offered(setup.rules) and rule.name not in _SEATING]
        rows = min(_ROWS, -(-len(offered) // 2))
        widgets: list[Widget] = [
            Chooser(
                FRect(box.x + 50 + place // rows * 620, box.y + 124 + place % rows * 64, 580, 52),
                rule.title,
                [(choice, words.choice_name(choice)) for choice in rule.choices],
                getattr(setup.rules, rule.name),
                partial(self._choose, rule.name),
                about=rule.meaning,
            )
            for place, rule in enumerate(offered)
        ]
        reset, done = row((box.centerx - 290, box.bottom - 92, 580, 58), 2)
        widgets.append(Button(reset, "By the book", self._reset, about="Put every house rule back to its default."))
        widgets.append(Button(done, "Done", self.back, primary=True, shortcut=Action.BACK))
        self.focus.set(widgets)

    def _choose(self, name: str, choice: RuleValue) -> None:
        setup = seating.with_rule(self._setup, name, choice)
        self._show(replace(setup, round_limit=None) if name == "target" else setup)
        self._changed(self._setup)

    def _reset(self) -> None:
        plain, setup = Rules.of(self._setup.rules.game.name), self._setup
        for name in HOUSE_RULES:
            if name not in _SEATING:
                setup = seating.with_rule(setup, name, getattr(plain, name))
        self._show(setup)
        self._changed(setup)
