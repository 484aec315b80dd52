"""The end of a run: how far it came, its best take and its seed, and whatever it has unlocked."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from game.play.charms.catalogue import all_charms
from game.play.train import tuning
from game.play.train.deeds import need_text
from game.play.train.history import TrainHistory
from game.play.train.ride import Stage
from game.play.train.timetable import timetable
from game.scenes.common.charms import CharmTile, charmed_face
from game.scenes.common.dates import day_and_month
from game.scenes.common.rides import carriage_of
from game.scenes.common.routes import ToRide
from game.scenes.common.screen import ResultScreen
from game.scenes.train.aboard import Aboard
from game.scenes.train.pieces import chips_by_mult, paint_scenery, picture, strip, trunk_text
from game.scenes.train.rack import KitSheet, explanation, rack
from game.text import BLANK, Message, Text, counted, large_number, verbatim
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.cards import draw_card
from game.ui.theme import CREAM, GOLD, LIGHT_BRASS, MUTED, WIDTH, Font
from game.ui.widgets import (
    Area,
    Button,
    Column,
    Divider,
    Hotspot,
    Icon,
    Label,
    Painted,
    Panel,
    Paragraph,
    Row,
    Stack,
    Widget,
)

_MOST_NEW = 7


class RideSummary(ResultScreen):
    opaque = guarded = True
    music = "dining"

    def __init__(self, aboard: Aboard, before: TrainHistory) -> None:
        self._book, self._before, self.ride = aboard.book, before, aboard.ride
        won = self.ride.stage is Stage.WON
        super().__init__(
            aboard.app, Message("You have arrived!") if won else Message("End of the line"), 96, (WIDTH / 2, 84)
        )
        self._stars = self.app.tour.stars_earned
        if won:
            self.app.audio.play("win")
            for x in (400, 1200):
                self.confetti.burst((x, 160), 110, 1200)

    def back(self) -> None:
        self._book.put_away(daily=bool(self.ride.day))
        self.close()

    def paint(self, canvas: Canvas) -> None:
        paint_scenery(canvas, "platform")

    def build(self) -> Widget:
        ride = self.ride
        charms = Row([rack(ride.kit, 84, lambda charm: self.open(KitSheet(self.app, ride.kit)))], justify="centre")
        left = Column([*(_fact(*each) for each in self._facts()), Widget(grow=1), charms], gap=2, grow=1)
        buttons = (
            Button(Message("New run"), partial(self._again, False), primary=True, first=True, font_size=26, grow=1),
            Button(Message("Same seed again"), partial(self._again, True), shortcut=Action.RESTART, grow=1),
            self.back_button(Message("Leave"), grow=1),
        )
        items = (
            strip(ride.carriage),
            Widget(height=2),
            Row([left, self._best_take()], gap=60, grow=1),
            self._unlocked(),
            Row(buttons, gap=20, height=62),
        )
        panel = Panel(items, pad=(56, 52, 56, 28), gap=12, cut=24)
        return Stack([Area((170, 92, 1260, 764), panel), explanation(self.focus, ride.kit)])

    def _facts(self) -> Iterator[tuple[Text, Text]]:
        ride = self.ride
        yield Message("Reached"), carriage_of(ride.carriage)
        yield Message("Paid in all"), large_number(ride.total)
        if ride.day:
            streak = self._book.history.streak(date.today())
            yield Message("Daily run"), day_and_month(date.fromisoformat(ride.day))
            yield Message("Streak"), counted("{n} day", "{n} days", streak)
        else:
            yield Message("Ticket"), ride.conditions.name
            yield Message("Trunk"), timetable().trunks[ride.trunk].name
        yield Message("Seed"), verbatim(ride.seed)

    def _best_take(self) -> Widget:
        best = self.ride.best
        record = 0 < self._before.best.pay < best.pay
        heading = Divider(Message("Best take: a new record") if record else Message("Best take"))
        if not best.cards:
            return Column([heading, Label(Message("None this time."), 22, MUTED, Font.BODY, grow=1)], grow=1)
        items = (
            heading,
            Painted(self._paint_best, grow=1),
            Stack([chips_by_mult(best.chips, best.mult, 30)], width=340),
            Label(large_number(best.pay), 54, GOLD, Font.BOLD),
        )
        return Column(items, gap=4, grow=1)

    def _paint_best(self, canvas: Canvas, box: FRect) -> None:
        cards = self.ride.best.cards
        step = min(98, (box.width - 92) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            at = box.centerx + (place - (len(cards) - 1) / 2) * step, box.centery
            draw_card(canvas, charmed_face(tuning.RULES, self.ride.kit, card), at, 92)

    def _unlocked(self) -> Widget:
        """With nothing new, the charm that is nearest."""
        before, now, stars, known = self._before, self._book.history, self._stars, timetable()
        charms = (all_charms()[name] for name in now.charms(stars) if name not in before.charms(stars))
        trunks = (known.trunks[name] for name in now.trunks(stars) if name not in before.trunks(stars))
        new = [
            _gift(Icon(picture("ticket"), 86), each.name, each.says)
            for each in known.tickets[before.tickets : now.tickets]
        ]
        new += [_gift(Icon(picture(f"trunks/{trunk.id}"), 86), trunk.name, trunk_text(trunk)) for trunk in trunks]
        new += [_gift(CharmTile(charm, 66), charm.name, charm.says) for charm in charms]
        if len(new) > _MOST_NEW:
            new[_MOST_NEW - 1 :] = [Label(Message("and {n} more", n=len(new) - _MOST_NEW + 1), 20, CREAM, Font.BODY)]
        if new:
            about = (
                self.focus.description
                if self.focus.identity in (each.identity for each in new if isinstance(each, Hotspot))
                else BLANK
            )
            heading = Label(about, 18, CREAM, Font.BODY, height=20) if about else Divider(Message("Unlocked"))
            return Column([heading, Row(new, gap=8, justify="centre")], gap=6, height=140)
        locked = {
            charm: charm.needs for charm in all_charms().values() if charm.needs and not now.has(charm.needs, stars)
        }
        if not locked:
            return Widget()
        nearest = max(locked, key=lambda charm: now.done(locked[charm][0], stars) / locked[charm][1])
        words = (
            Label(nearest.name, 24, LIGHT_BRASS, Font.DISPLAY, "left"),
            Label(need_text(locked[nearest], now, stars), 20, CREAM, Font.BODY, "left"),
        )
        row = Row([CharmTile(nearest, 76), Column(words, justify="centre")], gap=18, justify="centre", grow=1)
        return Column([Divider(Message("Next to unlock")), row], height=124)

    def _again(self, same_seed: bool) -> None:
        ride, book = self.ride, self._book
        daily = same_seed and bool(ride.day)
        if daily:
            book.begin_daily(date.fromisoformat(ride.day))
        else:
            book.put_away(daily=bool(ride.day))
            if not book.kept(daily=False):  # after a daily run, another may be waiting
                book.begin(*book.last_choice, self._stars, ride.seed if same_seed else None)
        self.app.go(ToRide(daily), instead_of=self)


def _fact(name: Text, value: Text) -> Widget:
    return Row(
        [Label(name, 22, MUTED, Font.BODY, "left"), Label(value, 24, CREAM, align="right", grow=1)], gap=20, height=39
    )


def _gift(icon: Widget, name: Text, says: Text) -> Widget:
    face = Column([Stack([icon], height=68), Paragraph(name, 17, GOLD, Font.STRONG, "centre", grow=1)], width=156)
    return Hotspot(name, face=face, ringed=face, key=("new", name), description=says, reachable=True)
