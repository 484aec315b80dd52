"""The title menu."""

from collections.abc import Sequence

from pygame import FRect

from game.play.record import Occasion
from game.scenes.common.app import GameApp
from game.scenes.common.pause import Item
from game.scenes.common.screen import Prompt, Screen
from game.scenes.learn.menu import Learn
from game.scenes.profiles import Profiles
from game.scenes.rush import Arcade
from game.scenes.settings import SettingsPage
from game.scenes.setup import MatchSetup
from game.scenes.start import occasion_name
from game.scenes.statistics import StatisticsPage
from game.scenes.title.demonstration import Demonstration
from game.scenes.title.poster import MENU_X, draw_poster, draw_route
from game.scenes.tour import RouteMap, route_so_far
from game.scenes.unfinished import Unfinished
from game.ui.actions import Input
from game.ui.canvas import Canvas
from game.ui.ornaments import divider, panel
from game.ui.widgets import Button, MenuEntry

_TOP, _BOTTOM = 262, 782
_DEMONSTRATE_AFTER = 25  # real seconds


class Title(Screen):
    music = "title"
    prompts_y = 778
    prompts_x = 1380

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.resume()

    @property
    def moving(self) -> bool:
        return self.app.options.lively

    def items(self) -> list[Item]:
        app = self.app
        return [
            ("Quick game", lambda: self.open(MatchSetup(app, Occasion.QUICK))),
            ("Grand Tour", lambda: self.open(RouteMap(app))),
            ("Arcade", lambda: self.open(Arcade(app))),
            ("Local players", lambda: self.open(MatchSetup(app, Occasion.LOCAL))),
            ("Learn", lambda: self.open(Learn(app))),
            ("Statistics", lambda: self.open(StatisticsPage(app))),
            ("Settings", lambda: self.open(SettingsPage(app))),
            ("Quit", app.quit),
        ]

    def resume(self) -> None:
        self._left_alone = 0.0
        app, items = self.app, self.items()
        self._route = route_so_far(app)
        unfinished = app.saves.unfinished()
        spare = 16 * bool(unfinished)
        step = min(62, (_BOTTOM - _TOP - 36 - spare) / (len(items) + bool(unfinished)))
        self._entries: list[MenuEntry] = []
        y: float = _TOP + 18
        if unfinished:
            caption = f"{occasion_name(unfinished[0])} · {unfinished[0].setup.rules.game.title}"
            rect = FRect(MENU_X - 200, y, 400, step + spare)
            self._entries.append(
                MenuEntry(rect, "Continue", lambda: self.open(Unfinished(app)), caption=caption, size=27)
            )
            y = rect.bottom
        for place, (label, action) in enumerate(items):
            self._entries.append(MenuEntry(FRect(MENU_X - 200, y + place * step, 400, step), label, action, size=26))
        who = Button(
            FRect(590, 722, 250, 58),
            app.saves.profile.name,
            lambda: self.open(Profiles(app)),
            caption="Playing now · change",
            size=19,
        )
        stay = self.focus.current is not None and self.focus.current.rect == who.rect
        self.focus.current = None
        self.focus.set([*self._entries, who], who if stay else None)

    def handle(self, given: Input) -> None:
        self._left_alone = 0.0
        super().handle(given)

    def update(self, seconds: float) -> None:
        self._left_alone += self.app.elapsed
        if self._left_alone > _DEMONSTRATE_AFTER and not self.app.options.reduced_motion:
            self.open(Demonstration(self.app))

    def back(self) -> None:
        self.focus.current = self._entries[-1]

    def prompts(self) -> Sequence[Prompt]:
        return super().prompts()[:2]

    def paint(self, canvas: Canvas) -> None:
        draw_poster(canvas, self.age)
        draw_route(canvas, *self._route)
        panel(canvas, (MENU_X - 180, _TOP, 360, round(self._entries[-1].rect.bottom + 18 - _TOP)), cut=20)
        for entry in self._entries[:-1]:
            divider(canvas, (MENU_X, entry.rect.bottom), 220)
