"""Every charm, trunk and boss: which are unlocked, and which have been won with or beaten."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.play.charms.catalogue import all_charms
from game.play.charms.charm import Charm
from game.play.train.deeds import need_text
from game.play.train.history import TrainHistory
from game.play.train.timetable import Boss, Trunk, timetable
from game.scenes.common.app import GameApp
from game.scenes.common.charms import FAMILIES, CharmTile
from game.scenes.common.decor import portrait_of
from game.scenes.common.screen import Page
from game.scenes.train.pieces import paint_scenery, picture, trunk_text
from game.scenes.train.rack import CHARMS
from game.text import BLANK, Message, Text, counted, joined
from game.ui.canvas import Canvas
from game.ui.ornaments import star_drawing
from game.ui.paging import Paging
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, RIVAL, Font
from game.ui.widgets import Column, Hotspot, Icon, Label, Option, Panel, Paragraph, Portrait, Row, Stack, Widget, grid

_TABS = CHARMS, Message("Trunks"), Message("Bosses")
_WON_WITH = Message("You have won a run with it.")


@dataclass(frozen=True)
class _Exhibit:
    name: Text
    says: Text
    picture: Callable[[float], Widget]  # of a size
    locked: Text = BLANK  # what unlocks it
    honour: Text = BLANK


class CollectionPage(Page):
    heading = Message("Collection")

    def __init__(self, app: GameApp, history: TrainHistory) -> None:
        super().__init__(app)
        self._history, self._stars, self._tab = history, app.tour.stars_earned, 0
        self._charms = {charm: self._charm(charm) for charm in all_charms().values()}
        known = timetable()
        self._tabs = (
            [*self._charms.values()],
            [*map(self._trunk, known.trunks.values())],
            [*map(self._boss, known.bosses)],
        )

    def paging(self) -> Paging:
        return Paging(self._tab, len(_TABS) - 1, self._show)

    def paint(self, canvas: Canvas) -> None:
        paint_scenery(canvas, "corridor")

    def content(self) -> Widget:
        exhibits = self._tabs[self._tab]
        tabs = [
            Option(title, partial(self._show, tab), chosen=tab == self._tab, font_size=21, min_width=190)
            for tab, title in enumerate(_TABS)
        ]
        have = sum(bool(each.honour) if self._tab == 2 else not each.locked for each in exhibits)
        tally = Label(Message("{have} of {all}", have=have, all=len(exhibits)), 24, GOLD, align="right", grow=1)
        if self._tab:
            shelves: Widget = grid((_spot(each, 150) for each in exhibits), 4 if self._tab == 1 else 6, (8, 8), grow=1)
        else:
            shelves = Column(self._families(), justify="spread", grow=1)
        left = Panel([Row([*tabs, tally], gap=10, height=48), shelves], pad=(24, 20), gap=14, cut=16, grow=1)
        shown = next((each for each in exhibits if each.name == self.focus.identity), exhibits[0])
        return Row([left, _detail(shown)], gap=18)

    def _show(self, tab: int) -> None:
        self._tab = tab

    def _families(self) -> Iterator[Widget]:
        for family, (name, _) in FAMILIES.items():
            spots = (_spot(each, 78) for charm, each in self._charms.items() if charm.family is family)
            yield Row([Paragraph(name, 18, BRASS, Font.STRONG, width=124), *spots], gap=5, height=80)

    def _locked(self, needs: tuple[str, int] | None) -> Text:
        history, stars = self._history, self._stars
        return need_text(needs, history, stars) if needs and not history.has(needs, stars) else BLANK

    def _charm(self, charm: Charm) -> _Exhibit:
        locked, price = self._locked(charm.needs), counted("Costs {n} coin.", "Costs {n} coins.", charm.price)
        honour = _WON_WITH if charm.id in self._history.won_with else BLANK
        tile = partial(CharmTile, charm, dim=bool(locked))
        return _Exhibit(charm.name, joined(" ", (charm.says, price)), tile, locked, honour)

    def _trunk(self, trunk: Trunk) -> _Exhibit:
        honour = _WON_WITH if trunk.id in self._history.won_with else BLANK
        icon = partial(Icon, picture(f"trunks/{trunk.id}"))
        return _Exhibit(trunk.name, trunk_text(trunk), lambda size: icon(size * 1.3), self._locked(trunk.needs), honour)

    def _boss(self, boss: Boss) -> _Exhibit:
        beaten, file = boss.who.face in self._history.beaten, portrait_of(boss.who.face)

        def face(size: float) -> Widget:
            return Portrait(file, size * 0.47, "glum" if beaten else "calm", BRASS if beaten else RIVAL)

        says = joined(": ", (boss.rule.name, boss.rule.says))
        return _Exhibit(boss.who.name, says, face, honour=Message("You have beaten this boss.") if beaten else BLANK)


def _spot(exhibit: _Exhibit, size: float) -> Widget:
    badge = Icon(star_drawing(GOLD), 28) if exhibit.honour else Icon(picture("lock"), 28) if exhibit.locked else None
    corner = Column([Row([badge], justify="end")], justify="end")
    face = Stack([exhibit.picture(size), corner], width=size, height=size)
    return Hotspot(exhibit.name, face=face, ringed=face, description=exhibit.name, reachable=True)


def _detail(exhibit: _Exhibit) -> Widget:
    note = Label.capitals(Message("Locked"), 16, RIVAL) if exhibit.locked else None
    items = (
        Stack([exhibit.picture(220)], height=250),
        Paragraph(exhibit.name, 32, LIGHT_BRASS, Font.DISPLAY, "centre"),
        Paragraph(exhibit.says, 23, CREAM, align="centre", middle=False, grow=1),
        note,
        Paragraph(exhibit.locked or exhibit.honour, 21, MUTED if exhibit.locked else GOLD, align="centre", height=96),
    )
    return Panel(items, pad=(26, 24), gap=12, cut=16, width=370)
