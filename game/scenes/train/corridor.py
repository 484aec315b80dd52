"""The corridor: a choice of two tables or the boss's, and the boss of the carriage ahead."""

from collections.abc import Mapping
from functools import partial

from game.play.train.rival import Temper
from game.play.train.sitting import Terms
from game.play.train.timetable import timetable
from game.scenes.common.decor import portrait_of
from game.scenes.common.rides import carriage_of
from game.scenes.train.aboard import CarScreen
from game.scenes.train.pieces import coins, rule_card, strip
from game.text import Message, Text, joined, large_number, verbatim
from game.ui.theme import BRASS, CREAM, GOLD, INK, LIGHT_BRASS, MUTED, RIVAL, SLATE, Font
from game.ui.widgets import (
    Anchor,
    Area,
    Column,
    Divider,
    Label,
    Panel,
    PanelButton,
    Paragraph,
    Portrait,
    Rounded,
    Row,
    Stack,
    Widget,
)

_TEMPERS: Mapping[Temper, Text] = {
    Temper.DOZY: Message("Nods off, and misses takes"),
    Temper.GRABBER: Message("Takes all that you leave"),
    Temper.BUILDER: Message("Makes builds for you to steal"),
}


class Corridor(CarScreen):
    music = "train"
    scenery = "corridor"

    def content(self) -> Widget:
        ride, carriages = self.ride, timetable().carriages
        headings = (Message("The boss"),) if ride.at_boss else (Message("The quiet table"), Message("The high table"))
        cards = [self._table(place, heading) for place, heading in enumerate(headings)]
        if not ride.at_boss:
            cards.append(_ahead(Message("Then the boss"), ride.boss_terms(ride.carriage)))
        if ride.carriage < len(carriages):
            cards.append(_ahead(Message("Next carriage"), ride.boss_terms(ride.carriage + 1)))
        name = Label.heading(carriages[ride.carriage - 1].name, 38, align="left")
        ticket = Message("Daily run") if ride.day else ride.conditions.name
        about = Label(
            joined(" · ", (carriage_of(ride.carriage), ticket, timetable().trunks[ride.trunk].name)),
            18,
            BRASS,
            align="left",
        )
        top = Row([Column([name, about], justify="centre", grow=1), strip(ride.carriage)], gap=30, grow=1)
        return Stack(
            [
                Anchor("topleft", (40, 26), Panel([top], pad=(28, 10, 40, 14), cut=18, width=1310, height=112)),
                Area((40, 160, 1520, 546), Row(cards, gap=20, justify="centre", align="centre")),
            ]
        )

    def _table(self, place: int, heading: Text) -> Widget:
        terms = self.ride.offers[place]

        def face(focused: bool) -> Widget:
            label = Label(Message("Sit down").upper(), 23, INK if focused else CREAM, Font.BOLD, tracking=2, height=48)
            items = (
                Divider(heading),
                Portrait(portrait_of(terms.who.face), 68, "pleased" if focused else "calm", _ring(terms)),
                Label(terms.who.name, 30, GOLD if focused else LIGHT_BRASS, Font.DISPLAY),
                Label(_TEMPERS[terms.who.temper], 17, MUTED, Font.BODY),
                Row([_fare(terms, 42), _figure(Message("Reward"), coins(verbatim(terms.coins), 36))], height=84),
                Stack([rule_card(terms.rule, terms.boss, 22)], grow=1),
                Rounded([label], fill=GOLD if focused else SLATE),
            )
            return Column(items, pad=(22, 14, 22, 20), gap=6)

        size = 520 if terms.boss else 410
        return PanelButton(heading, partial(self._sit, place), build=face, width=size, height=546)

    def _sit(self, place: int) -> None:
        self.aboard.move_on(self, self.ride.choosing(place))


def _ahead(heading: Text, terms: Terms) -> Widget:
    items = (
        Divider(heading),
        Portrait(portrait_of(terms.who.face), 56, ring=RIVAL),
        Paragraph(terms.who.name, 25, LIGHT_BRASS, Font.DISPLAY, "centre", height=40),
        Row([_fare(terms, 30)], height=66),
        Stack([rule_card(terms.rule, True, 19)], grow=1),
    )
    return Panel(items, pad=(18, 14, 18, 18), gap=6, finish="plain", line=SLATE, width=310, height=450)


def _ring(terms: Terms) -> str:
    return RIVAL if terms.boss else BRASS


def _fare(terms: Terms, size: float) -> Widget:
    return _figure(Message("Fare"), Label(large_number(terms.fare), size, CREAM, Font.BOLD))


def _figure(name: Text, figure: Widget) -> Widget:
    return Column([Label.capitals(name), Stack([figure], grow=1)], pad=(0, 6, 0, 0), grow=1)
