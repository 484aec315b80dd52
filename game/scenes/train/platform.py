"""The platform: a ticket and a trunk for a new run, the run under way, the daily run and the collection."""

from datetime import date
from functools import partial

from pygame import FRect

from game.play.train import tuning
from game.play.train.deeds import need_text
from game.play.train.timetable import timetable
from game.scenes.common.app import GameApp
from game.scenes.common.dates import day_and_month
from game.scenes.common.dialogues import Question
from game.scenes.common.rides import open_logbook, ride_standing
from game.scenes.common.routes import ToRide
from game.scenes.common.screen import Page
from game.scenes.train.boarding import board
from game.scenes.train.collection import CollectionPage
from game.scenes.train.guide import TrainGuide
from game.scenes.train.pieces import paint_scenery, picture, trunk_text
from game.text import BLANK, Message, Text, counted, joined
from game.ui.canvas import Canvas
from game.ui.ornaments import headline
from game.ui.theme import CREAM, RIVAL
from game.ui.widgets import Button, Chooser, Column, Divider, Icon, Panel, Paragraph, Row, Stack, Widget


class Platform(Page):
    music = "train"
    body = FRect(1020, 36, 540, 816)

    def __init__(self, app: GameApp) -> None:
        super().__init__(app)
        self._stars = app.tour.stars_earned
        self.resume()

    def resume(self) -> None:
        self.book = open_logbook(self.app)
        self.ticket, self.trunk = self.book.last_choice
        self.focus.current = None

    def body_for(self, content: Widget) -> FRect:
        """It keeps clear of the title."""
        body = super().body_for(content)
        return body.move_to(left=self.body.left, width=body.right - self.body.left)

    def paint(self, canvas: Canvas) -> None:
        paint_scenery(canvas, "platform")
        canvas.stamp(headline(canvas, tuning.TITLE.upper(), 100, 760), (612, 88))

    def content(self) -> Widget:
        known, kept = timetable(), self.book.kept(daily=False)
        ticket, trunk = known.tickets[self.ticket - 1], known.trunks[self.trunk]
        tickets = [(number, each.name) for number, each in enumerate(known.tickets, 1)]
        trunks = [(name, each.name) for name, each in known.trunks.items()]
        ticket_lock, trunk_lock = self._locks()
        locked = ticket_lock or trunk_lock
        begin = Button(
            Message("New run") if kept else Message("All aboard"),
            partial(board, self.app, self.ticket, self.trunk),
            caption=Message("Locked") if locked else Message("Seven carriages, three lives"),
            enabled=not locked,
            primary=not kept,
        )
        carry_on = partial(self.app.go, ToRide())
        items = (
            Button(Message("Continue"), carry_on, caption=ride_standing(kept.ride), primary=True) if kept else None,
            begin,
            Divider(Message("Ticket {number} of {tickets}", number=self.ticket, tickets=len(tickets))),
            Chooser(Message("Ticket"), tickets, self.ticket, partial(setattr, self, "ticket"), field=None),
            _about("ticket", ticket.says, ticket_lock),
            Divider(Message("Trunk")),
            Chooser(Message("Trunk"), trunks, self.trunk, partial(setattr, self, "trunk"), field=None),
            _about(f"trunks/{trunk.id}", trunk_text(trunk), trunk_lock),
            self._daily(),
            Row(
                (
                    Button(
                        CollectionPage.heading, lambda: self.open(CollectionPage(self.app, self.book.history)), grow=1
                    ),
                    Button(TrainGuide.heading, lambda: self.open(TrainGuide(self.app)), grow=1),
                ),
                gap=12,
            ),
        )
        return Panel(items, pad=(34, 32), gap=12, cut=22)

    def _locks(self) -> tuple[Text, Text]:
        """What has to be done for the ticket and for the trunk; blank for one that can be had."""
        known, history = timetable(), self.book.history
        needs, earlier = known.trunks[self.trunk].needs, known.tickets[self.ticket - 2].name
        return (
            BLANK
            if self.ticket <= history.tickets
            else Message("Win a run on the ticket before: {ticket}.", ticket=earlier),
            need_text(needs, history, self._stars) if needs and not history.has(needs, self._stars) else BLANK,
        )

    def _daily(self) -> Widget:
        today, kept = date.today(), self.book.kept(daily=True)
        streak = self.book.history.streak(today)
        about = (
            counted("{n} day in a row", "{n} days in a row", streak) if streak else Message("one train for everyone")
        )
        under_way = [ride_standing(kept.ride)] if kept and kept.ride.day == today.isoformat() else []
        done = Message("played") if today.isoformat() in self.book.history.days else BLANK
        caption = joined(" · ", (day_and_month(today), *(under_way or [done, about])))
        return Button(Message("Daily run"), self._board_daily, caption=caption)

    def _board_daily(self) -> None:
        today, kept, go = date.today(), self.book.kept(daily=True), partial(self.app.go, ToRide(daily=True))

        def begin() -> None:
            self.book.begin_daily(today)
            self.app.audio.play("whistle")
            go()

        if kept and kept.ride.day == today.isoformat():
            go()
        elif kept and not kept.ride.over and (kept.ride.tables or kept.ride.actions):
            day = day_and_month(date.fromisoformat(kept.ride.day))
            words = Message("The run of {day} is unfinished. Today’s takes its place.", day=day)
            answers = (Message("Go back"), None), (Message("Continue it"), go), (Message("Today’s run"), begin)
            self.open(Question(self.app, Message("Which day?"), words, answers))
        else:
            begin()


def _about(name: str, says: Text, lock: Text) -> Widget:
    icon = Stack([Icon(picture(name), 116), Icon(picture("lock"), 46) if lock else None], width=120)
    words = Column([Paragraph(lock or says, 20, RIVAL if lock else CREAM, grow=1)], grow=1)
    return Row([icon, words], gap=18, grow=1)
