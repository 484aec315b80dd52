"""The route map: the seven stops, the journeys between them, and the way to everything else on the tour."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect, Surface

from game.host.jobs import BackgroundJob
from game.paths import ASSETS
from game.play.record import Record
from game.play.tour.library import RIVALS, Stop
from game.play.tour.progress import Difficulty
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Screen
from game.scenes.common.old_tools import Tool
from game.scenes.tour import marks
from game.scenes.tour.challenge import difficulty_chooser
from game.scenes.tour.ending import Ending
from game.scenes.tour.journey import MAP_CORNER, Journey, legs, trail
from game.scenes.tour.passport import Passport
from game.scenes.tour.pins import Pin, draw_guide, draw_note
from game.scenes.tour.table import TalkingTable, TourTable
from game.scenes.tour.trips import SideTrips
from game.scenes.tour.venue import VenueScene
from game.ui import svg
from game.ui.actions import Action, AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.draw_list import Image, Keep, Renderer
from game.ui.old_widgets import Chooser, Widget
from game.ui.scenery import grain, scenery
from game.ui.svg import Drawing
from game.ui.theme import CREAM
from game.venues.challenges import STARS
from game.venues.venue import Venue

_SEA = "#176470"
_UNFOLDING = 0.25
_DIFFICULTIES = {
    Difficulty.RELAXED: "Everybody plays gently, from Novice to Casual. Every star can still be won.",
    Difficulty.STANDARD: "Opponents rise from Novice in London to Master in Venice.",
    Difficulty.HARD: "Everybody below Master plays one level better.",
}


class RouteMap(Screen):
    music = "title"

    def __init__(self, app: GameApp, match: Record | None = None) -> None:
        """With a match, it goes straight on to the venue and the table."""
        super().__init__(app)
        self._match = match
        self._tour = app.tour
        self._tour.library.look_again()
        self.trips: list[Venue] | None = None  # until the maps have been read
        self.journey: Journey | None = None
        self._destination: VenueScene | None = None
        self._reading: BackgroundJob[list[Venue]] | None = None
        self._chart: tuple[object, BackgroundJob[Surface]] | None = None
        self._unfolded = 0.0
        self._pins: list[Pin] = []
        self._shown: Pin | None = None
        self._travelled = 0

    @property
    def loading(self) -> bool:
        return self.trips is None or bool(self._chart and not self._chart[1].done())

    @property
    def moving(self) -> bool:
        return self.loading or bool(self.journey) or self._unfolded < _UNFOLDING

    def enter(self) -> None:
        if self._match:
            self.play(self._match)

    def resume(self) -> None:
        if self.trips is not None:
            self._lay_out()

    def leave(self) -> None:
        for job in (self._reading, self._chart and self._chart[1]):
            if job:
                job.cancel()
                job.wait()
        self._chart = None
        if self._destination:
            self._destination.leave()

    def play(self, record: Record) -> None:
        """Sit down to a tour match, new or unfinished, in its own venue."""
        app, found = self.app, self._tour.challenged(record.setup)
        if not found:
            app.notices.tell("This match’s venue has changed or gone, so the match can earn no stars.")  # type: ignore[arg-type, unused-ignore]
            app.stack.push(TalkingTable(app, record))
            return
        here = app.stack.top
        if not isinstance(here, VenueScene) or here.venue.id != found[0].id:
            if here is not self:
                app.stack.pop(here)
            self._visit(found[0])
        app.stack.push(TourTable(app, record, *found))

    def handle(self, given: Input) -> None:
        if not self.journey:
            super().handle(given)
        elif isinstance(given, PointerDown | Press | AnyKey):
            self._arrive()

    def update(self, seconds: float) -> None:
        if self.trips is None:
            self._reading = self._reading or self.app.host.start(self._read_maps)
            if not self._reading.wait(self.app.elapsed / 2):
                return
            self.trips = self._reading.result()
            self._lay_out()
            if self._tour.complete and not self._tour.progress.ending_seen:
                self.open(Ending(self.app))
        if not self.loading:
            self._unfolded += seconds
        for notice in self._tour.library.notices():
            self.app.notices.tell(notice)  # type: ignore[arg-type, unused-ignore]
        if self.journey:
            self.journey.update(seconds)
            if self.journey.over:
                self._arrive()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.journey and self._destination:
            self.journey.draw_vehicle(canvas)
            with suppress(pygame.error, OSError, ValueError):  # the venue tells of it on arrival
                self._destination.view.prepare(canvas)

    def paint(self, canvas: Canvas) -> None:
        self._paint_chart(canvas)
        if self.journey:
            self.journey.draw_trail(canvas)
        stars = sum(sum(map(sum, pin.stars)) for pin in self._pins)
        most = STARS * RIVALS * len(self._pins)
        marks.draw_title(
            canvas,
            "The Grand Tour",
            f"{self.app.saves.profile.name} · {stars} of {most} stars",
        )
        if isinstance(self.focus.current, Pin):
            self._shown = self.focus.current
        if isinstance(self.focus.current, Chooser):
            draw_note(canvas, "Change it at any time", "Difficulty", _DIFFICULTIES[self.focus.current.value])
        elif self._shown and self._shown.venue:
            draw_guide(canvas, self._shown, self._shown.venue)
        elif self._shown:
            draw_note(canvas, f"Stop {self._shown.number + 1}", self._shown.label, self._shown.about)

    def _paint_chart(self, canvas: Canvas) -> None:
        wanted = canvas.size
        if self._chart is None or self._chart[0] != wanted:
            if self._chart:
                self._chart[1].cancel()
                self._chart[1].wait()
            self._chart = (
                wanted,
                self.app.host.start(
                    partial(
                        canvas.background_image("chart", _chart).make, Renderer(self.app.host, wanted, canvas.scale)
                    )
                ),
            )
        ready = self._chart[1].wait(0 if self.app.stack.top is self else None)  # drawn only once, if beneath
        chart = self._chart[1].result() if ready else None
        if not chart or self._unfolded < _UNFOLDING:
            canvas.clear(_SEA)
        if chart:
            key = "route", self._travelled
            canvas.background(key, partial(self._paint_trails, chart), self._unfolded / _UNFOLDING)

    def _paint_trails(self, chart: Surface, canvas: Canvas) -> None:
        canvas.cover(Image(chart, lambda _: chart, Keep.NEVER))
        markup = "".join(trail(leg, number < self._travelled) for number, leg in enumerate(legs()) if number)
        scenery(canvas, Drawing(markup, (140, 110, 1420, 700)), (140, 110))

    def _read_maps(self) -> list[Venue]:
        tour = self._tour
        for stop in tour.library.stops:
            if tour.is_open(stop.id):
                tour.library.venue(stop.id)
        return tour.library.side_trips()

    def _lay_out(self) -> None:
        tour, progress = self._tour, self._tour.progress
        stops = tour.library.stops
        self._travelled = max((place + 1 for place, stop in enumerate(stops) if stop.id in progress.visited), default=0)
        self._pins = []
        for number, (stop, leg) in enumerate(zip(stops, legs(), strict=True)):
            is_open, (x, y) = tour.is_open(stop.id), leg.points[-1]
            venue = tour.library.venue(stop.id) if is_open else None
            stars = [tour.stars(venue, opponent) for opponent in venue.opponents] if venue else []
            rect, go = FRect(x - 70, y - 16, 140, 84), partial(self._travel, stop)
            pin = Pin(rect, stop.place, go, number, venue, stars, stop.id in progress.stamps, enabled=bool(venue))
            pin.about = f"Beat the champion of stop {number}, {stops[number - 1].place}, to travel here."
            pin.about = "Its files cannot be read. Installing the game again will mend them." if is_open else pin.about
            self._pins.append(pin)
        trips = self.trips or []
        listed = f"Side trips: {len(trips)}" if trips else "Side trips"
        tools: list[Widget] = [
            difficulty_chooser(tour, FRect(1020, 14, 190, 50), ""),
            Tool(FRect(1218, 14, 150, 50), listed, lambda: self.open(SideTrips(self.app, trips, self._visit))),
            Tool(FRect(1376, 14, 108, 50), "Passport", lambda: self.open(Passport(self.app)), shortcut=Action.LOG),
            Tool(FRect(1492, 14, 84, 50), "Back", self.back, shortcut=Action.BACK),
        ]
        self._shown = self._pins[stops.index(tour.furthest)]
        self.focus.current = None
        self.focus.set([*self._pins, *tools], self._shown)

    def _travel(self, stop: Stop) -> None:
        if self.app.stack.top is not self:
            self.app.stack.pop()
        tour, progress = self._tour, self._tour.progress
        ids = [each.id for each in tour.library.stops]
        if not (venue := tour.library.venue(stop.id)):
            return
        end, first_time = ids.index(stop.id), stop.id not in progress.visited
        start = end - 1 if first_time else ids.index(progress.at) if progress.at in ids else end
        self._destination = VenueScene(self.app, venue, self.play, self._travel)
        if start == end:
            self._arrive()
        else:
            self.journey = Journey(start, end, first_time)

    def _visit(self, venue: Venue) -> None:
        self._destination = VenueScene(self.app, venue, self.play, self._travel)
        self._arrive()

    def _arrive(self) -> None:
        scene, self._destination, self.journey = self._destination, None, None
        if scene:
            self.open(scene)
            scene.arrive()


def _chart(canvas: Canvas) -> None:
    canvas.clear(CREAM)
    scenery(canvas, svg.load(ASSETS / "tour" / "route.svg"), MAP_CORNER)
    grain(canvas)
