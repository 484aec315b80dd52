"""The title menu, and the matches and runs that wait behind its Continue."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.play.display_names import person_name
from game.play.record import Occasion, Record
from game.play.train.tuning import TITLE
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.dialogues import quit_items
from game.scenes.common.language import language_choice
from game.scenes.common.rides import open_logbook, ride_standing
from game.scenes.common.routes import Route, To, ToMatch, ToRide, ToSetup
from game.scenes.common.screen import Prompt, Screen, Sheet
from game.scenes.common.start import occasion_name, summary
from game.scenes.common.tournaments import TOURNAMENT, format_name, open_ledger, tournament_standing
from game.scenes.table.scene import TableScene
from game.scenes.title.demonstration import Demonstration
from game.scenes.title.poster import MENU_X, draw_poster, draw_route, route_so_far
from game.text import Message, Text, joined
from game.ui.actions import Input
from game.ui.canvas import Canvas
from game.ui.ornaments import divider
from game.ui.widgets import Anchor, Area, Button, Column, MenuEntry, Painted, Panel, Portrait, Row, Stack, Widget

_DESTINATIONS: Sequence[tuple[Text, Route]] = (
    (occasion_name(Occasion.QUICK), ToSetup(Occasion.QUICK)),
    (occasion_name(Occasion.TOUR), To.TOUR),
    (Message("Arcade"), To.ARCADE),
    (occasion_name(Occasion.LOCAL), To.LOCAL),
    (Message("Learn"), To.LEARN),
    (Message("Statistics"), To.STATISTICS),
    (Message("Settings"), To.SETTINGS),
)
_MENU = FRect(MENU_X - 180, 262, 360, 520)
_DEMONSTRATE_AFTER = 25  # real seconds


class Title(Screen):
    music = "title"
    prompts_at = (1380, 778)

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self.resume()

    @property
    def moving(self) -> bool:
        return self.app.options.lively

    def resume(self) -> None:
        self._left_alone = 0.0
        self._stops = route_so_far(self.app)
        self._unfinished = [each.brief for each in _waiting(self.app)]
        if self.focus.identity is not To.PROFILES:
            self.focus.current = None  # back to the top of the menu

    def handle(self, given: Input) -> None:
        self._left_alone = 0.0
        super().handle(given)

    def update(self, seconds: float) -> None:
        self._left_alone += self.app.elapsed
        if self._left_alone > _DEMONSTRATE_AFTER and not self.app.options.reduced_motion:
            self.open(TableScene(Demonstration(self.app)))

    def back(self) -> None:
        if self.app.host.windowed:
            self.focus.move_to("quit")

    def prompts(self) -> Sequence[Prompt]:
        return super().prompts()[:2]

    def paint(self, canvas: Canvas) -> None:
        draw_poster(canvas, self.age)
        draw_route(canvas, *self._stops)

    def build(self) -> Widget:
        menu, fit = self._menu(), self.app.inputs.fit
        name, switch = person_name(self.app.saves.profile.name), partial(self.app.go, To.PROFILES)
        caption = Message("Playing now · change")
        who = Button(name, switch, key=To.PROFILES, caption=caption, font_size=19, min_width=250, height=58)
        player = Row([Portrait(portrait_of(self.app.saves.profile.face), 36), who], gap=8)
        return Stack(
            [
                menu,
                Anchor("midleft", (FRect(menu.box).right + 20, 750 - 10 * fit.phone), player, max_width=420),
                Anchor("topright", (1556, 44 - fit.above), language_choice(self.app), outward=True),
            ]
        )

    def _menu(self) -> Area:
        """Where a finger's entries do not fit, a tablet lengthens their column and a phone has two."""
        entries, fit = list(self._entries()), self.app.inputs.fit
        box = _MENU.move_to(height=max(_MENU.height, sum(entry.grow for entry in entries) * fit.tip + 36))
        columns, width = [entries], 400.0  # the gold plate overhangs the panel
        if box.height > _MENU.height + fit.above:
            half = math.ceil(len(entries) / 2)
            box = FRect(30 - fit.beside * 0.8, _MENU.y, 700 + fit.beside / 2, _MENU.height)
            columns, width = [entries[:half], entries[half:]], box.width - 36
            for entry in entries:
                entry.grow, entry.height = 0, (box.height - 36) / half

        def paint_dividers(canvas: Canvas, area: FRect) -> None:
            for entry in (entry for column in columns for entry in column[:-1]):
                divider(canvas, entry.rect.midbottom, 220)

        listed = Row((Column(column, grow=1) for column in columns), gap=8)
        return Area(box, Panel([Stack([Painted(paint_dividers), listed], width=width, grow=1)], pad=18, cut=20))

    def _entries(self) -> Iterator[MenuEntry]:
        if self._unfinished:
            caption = self._unfinished[0]
            yield MenuEntry(
                Unfinished.heading, lambda: self.open(Unfinished(self.app)), caption=caption, font_size=27, grow=1.3
            )
        for label, route in _DESTINATIONS:
            yield MenuEntry(label, partial(self.app.go, route), font_size=26, grow=1)
        for label, action in quit_items(self.app):
            yield MenuEntry(label, action, key="quit", font_size=26, grow=1)


class Unfinished(Sheet):
    heading = Message("Continue")
    width = 900

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._matches = [(each, each.standing()) for each in _waiting(app)]

    def content(self) -> Widget:
        buttons = (
            Button(standing, partial(self.app.go, each.route, self), caption=each.summary, height=84)
            for each, standing in self._matches
        )
        back = self.back_button(min_width=200, height=54)
        return Column([Column(buttons, gap=16), Row([back], justify="centre")], gap=30, pad=(0, 6, 0, 0))


class _Waiting(NamedTuple):
    route: Route
    brief: Text
    summary: Text
    standing: Callable[[], Text]  # which may take a replay


def _waiting(app: GameApp) -> Iterator[_Waiting]:
    for record in app.saves.unfinished():
        brief = joined(" · ", [occasion_name(record.setup.occasion), record.setup.rules.game.title])
        yield _Waiting(ToMatch(record), brief, summary(record), partial(_standing, record))
    if tournament := open_ledger(app).tournament:
        kind = partial(joined, "  ·  ", [TOURNAMENT, format_name(tournament.plan.format)])
        yield _Waiting(To.TOURNAMENT, TOURNAMENT, tournament_standing(tournament), kind)
    for ride in open_logbook(app).rides:
        name = joined("  ·  ", [TITLE, Message("Daily run") if ride.day else ride.conditions.name])
        yield _Waiting(ToRide(bool(ride.day)), TITLE, ride_standing(ride), partial(joined, "", [name]))


def _standing(record: Record) -> Text:
    return joined("  ·  ", [occasion_name(record.setup.occasion), joined(" – ", record.replay().scores)])
