"""The title menu."""

from collections.abc import Sequence

from pygame import FRect

from game.play.record import Occasion
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Prompt, Screen
from game.scenes.common.pause import MenuItem
from game.scenes.common.routes import To, ToSetup
from game.scenes.common.start import occasion_name
from game.scenes.title.demonstration import Demonstration
from game.scenes.title.poster import MENU_X, draw_poster, draw_route, route_so_far
from game.scenes.title.unfinished import Unfinished
from game.ui.actions import Input
from game.ui.canvas import Canvas
from game.ui.old_widgets import Button, MenuEntry
from game.ui.ornaments import divider, panel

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

    def items(self) -> list[MenuItem]:
        app = self.app
        return [
            ("Quick game", lambda: self.app.go(ToSetup(Occasion.QUICK))),  # type: ignore[list-item, unused-ignore]
            ("Grand Tour", lambda: self.app.go(To.TOUR)),  # type: ignore[list-item, unused-ignore]
            ("Arcade", lambda: self.app.go(To.ARCADE)),  # type: ignore[list-item, unused-ignore]
            ("Local players", lambda: self.app.go(ToSetup(Occasion.LOCAL))),  # type: ignore[list-item, unused-ignore]
            ("Learn", lambda: self.app.go(To.LEARN)),  # type: ignore[list-item, unused-ignore]
            ("Statistics", lambda: self.app.go(To.STATISTICS)),  # type: ignore[list-item, unused-ignore]
            ("Settings", lambda: self.app.go(To.SETTINGS)),  # type: ignore[list-item, unused-ignore]
            ("Quit", app.quit),  # type: ignore[list-item, unused-ignore]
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
            caption = f"{occasion_name(unfinished[0].setup.occasion)} · {unfinished[0].setup.rules.game.title}"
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
            lambda: self.app.go(To.PROFILES),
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
