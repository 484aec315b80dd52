"""The route map: the seven stops, the journeys between them, and the way to everything else on the tour."""

from collections.abc import Hashable, Iterator, Mapping
from functools import partial

from game.host.jobs import BackgroundJob, Slices
from game.play.display_names import person_name
from game.play.record import Record
from game.play.tour.library import Stop
from game.play.tour.progress import Difficulty
from game.play.tour.tour import Stars, Tour
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.screen import BACK, Screen
from game.scenes.table.modes import MatchMode
from game.scenes.table.scene import TableScene
from game.scenes.tour.challenge import DIFFICULTY, HOME_GAME, difficulty_chooser
from game.scenes.tour.ending import Ending
from game.scenes.tour.journey import Journey, draw_chart
from game.scenes.tour.mode import TourMode
from game.scenes.tour.passport import Passport
from game.scenes.tour.pedlar import cart_button
from game.scenes.tour.pins import Pin
from game.scenes.tour.purchase import PEDLAR, stars_to_spend
from game.scenes.tour.telling import tell_opening
from game.scenes.tour.trips import SideTrips
from game.scenes.tour.venue import VenueScene
from game.scenes.tour.widgets import KEEPSAKE, PASSPORT, header, star_row
from game.text import Message, Text, counted, joined
from game.ui.actions import Action, AnyKey, Input, PointerDown, Press
from game.ui.canvas import Canvas
from game.ui.theme import LIGHT_BRASS, MUTED, Font
from game.ui.widgets import Anchor, Column, Label, Panel, Paragraph, Portrait, Row, Stack, Tool, Widget
from game.venues.venue import Venue

_CARAVAN_AT = (880, 660)
_DIFFICULTIES: Mapping[Difficulty, Text] = {
    Difficulty.RELAXED: Message("Everybody plays gently, and you start a little ahead. Every star can be won."),
    Difficulty.STANDARD: Message("Opponents rise from Novice in London to Expert in Venice."),
    Difficulty.HARD: Message("Everybody plays one level better, and La Contessa is a Master."),
}


class RouteMap(Screen):
    music = "title"

    def __init__(self, app: GameApp, match: Record | None = None, first_stop: bool = False) -> None:
        """With a match, it goes straight on to the venue and the table. With `first_stop`, it travels there."""
        super().__init__(app)
        self._match, self._to_first_stop = match, first_stop
        self._tour = app.tour
        self._tour.library.look_again()
        self.trips: list[Venue] | None = None  # until the maps have been read
        self.journey: Journey | None = None
        self._destination: VenueScene | None = None
        self._reading: BackgroundJob[list[Venue]] | None = None
        self._pins: dict[Hashable, Pin] = {}  # by stop
        self._described: Pin | None = None  # the last to have had the focus
        self._travelled = self._earned = self._to_spend = 0

    @property
    def loading(self) -> bool:
        return self.trips is None

    @property
    def moving(self) -> bool:
        return self.loading or bool(self.journey)

    def enter(self) -> None:
        if self._match:
            self.play(self._match)

    def resume(self) -> None:
        if self.trips is not None:
            self.trips = self._tour.library.side_trips()
            self._read_progress()

    def leave(self) -> None:
        if self._reading:
            self._reading.cancel()
            self._reading.wait()
        if self._destination:
            self._destination.leave()

    def play(self, record: Record) -> None:
        """Sit down to a tour match, new or unfinished, in its own venue."""
        app, found = self.app, self._tour.challenged(record.setup)
        if not found:
            app.notices.tell(Message("This match’s venue has changed or gone, so the match can earn no stars."))
            app.stack.push(TableScene(MatchMode(app, record)))
            return
        here = app.stack.top
        if not isinstance(here, VenueScene) or here.venue.id != found[0].id:
            if here is not self:
                app.stack.pop(here)
            self._visit(found[0], quietly=True)
        app.stack.push(TableScene(TourMode(app, record, *found)))

    def handle(self, given: Input) -> None:
        if not self.journey:
            super().handle(given)
            self._described = self._pins.get(self.focus.identity, self._described)
        elif isinstance(given, PointerDown | Press | AnyKey):
            self._arrive()

    def update(self, seconds: float) -> None:
        if self.trips is None:
            self._reading = self._reading or self.app.host.start(self._read_maps)
            if not self._reading.done():
                return
            self.trips = self._reading.result()
            self._read_progress()
            if self._tour.complete and not (self._tour.progress.ending_seen or self._to_first_stop):
                self.open(Ending(self.app))
            elif not self._to_first_stop:  # where the opening is told on arrival
                tell_opening(self.app)
        if self._to_first_stop:
            self._to_first_stop = False
            self._travel(self._tour.library.stops[0])
        for notice in self._tour.library.notices():
            self.app.notices.tell(notice)
        if self.journey:
            self.journey.update(seconds)
            if self.journey.over:
                self._arrive()

    def state(self) -> object:
        return self.focus.identity, bool(self.journey)

    def build(self) -> Widget:
        title, name = Message("The Grand Tour"), person_name(self.app.saves.profile.name)
        if self.trips is None or not self._described:
            return header(title, name, ())
        trips, pins, focused = self.trips, self._pins.values(), self.focus.identity
        listed = Message("Side trips: {number}", number=len(trips)) if trips else SideTrips.heading
        side_trips = Tool(listed, lambda: self.open(SideTrips(self.app, self._visit)), min_width=150)
        tools = [
            difficulty_chooser(self._tour, field=None, min_width=190),
            *([side_trips] if self.app.host.windowed else []),  # they are folders, which a browser has not
            Tool(PASSPORT, lambda: self.open(Passport(self.app)), shortcut=Action.LOG),
            Tool(BACK, self.back, shortcut=Action.BACK),
        ]
        guide = _guide(self._described)
        if focused == DIFFICULTY:
            guide = _note(Message("Change it at any time"), DIFFICULTY, _DIFFICULTIES[self._tour.progress.difficulty])
        elif focused == PEDLAR:
            wares = Message("Stars buy faces, card backs, cloths, and home games with the champions you have beaten.")
            guide = _note(stars_to_spend(self._to_spend), PEDLAR, wares)
        stars = counted("{n} star earned", "{n} stars earned", self._earned)
        here = next((pin for pin in pins if pin.stop.id == self._tour.progress.at), self._pins[self._tour.furthest])
        face = None if self.journey else portrait_of(self.app.saves.profile.face)
        controls = (
            pin.control(focused == pin.stop, partial(self._travel, pin.stop), face if pin is here else None)
            for pin in pins
        )
        caravan = Anchor("center", _CARAVAN_AT, cart_button(self.app, self._to_spend))
        return Stack([guide, *controls, caravan, header(title, joined(" · ", [name, stars]), tools)])

    def paint(self, canvas: Canvas) -> None:
        draw_chart(canvas, self._travelled)
        if self.journey:
            self.journey.draw_line(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.journey and self._destination:
            self.journey.draw_vehicle(canvas, portrait_of(self.app.saves.profile.face))
            self._destination.prepare(canvas)

    def _read_maps(self) -> Slices[list[Venue]]:
        tour = self._tour
        for stop in tour.library.stops:
            if tour.is_open(stop.id):
                tour.library.venue(stop.id)
                yield
        return tour.library.side_trips()

    def _read_progress(self) -> None:
        tour, progress = self._tour, self._tour.progress
        stops = tour.library.stops
        self._travelled = max((place + 1 for place, stop in enumerate(stops) if stop.id in progress.visited), default=0)
        for place, stop in enumerate(stops):
            venue, before = None, stops[place - 1].place
            why = Message("Beat the champion of stop {number}, {place}, to travel here.", number=place, place=before)
            if tour.is_open(stop.id):
                venue = tour.library.venue(stop.id)
                why = Message("Its files cannot be read. Installing the game again will mend them.")
            stars = [tour.stars(venue, opponent) for opponent in venue.opponents] if venue else []
            extras = list(_extras(tour, venue)) if venue else []
            self._pins[stop] = Pin(stop, place + 1, venue, stars, extras, stop.id in progress.stamps, why)
        self._earned, self._to_spend = tour.stars_earned, tour.stars_to_spend
        self._described = self._pins[tour.furthest]
        self.focus.move_to(tour.furthest)
        self.refresh()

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

    def _visit(self, venue: Venue, quietly: bool = False) -> None:
        self._destination = VenueScene(self.app, venue, self.play, self._travel)
        self._arrive(quietly)

    def _arrive(self, quietly: bool = False) -> None:
        scene, self._destination, self.journey = self._destination, None, None
        if scene:
            self.open(scene)
            scene.arrive(quietly)


def _extras(tour: Tour, venue: Venue) -> Iterator[tuple[Text, Stars]]:
    for visitor in venue.visitors:
        yield visitor.short_name, tour.stars(venue, visitor)
    if venue.home_game:
        yield HOME_GAME, tour.stars(venue, venue.home_game)
    if venue.story.keepsake:
        yield KEEPSAKE, (venue.id in tour.progress.found,)


def _guide(pin: Pin) -> Widget:
    """About a stop, in the map's corner."""
    heading, venue = Message("Stop {number}", number=pin.number), pin.venue
    if not venue:
        return _note(heading, pin.stop.place, pin.why_closed)
    title = Paragraph(venue.title, 27, LIGHT_BRASS, Font.DISPLAY, grow=1)
    game = Label(venue.game.title, 20, align="left")
    words = Column([Label.capitals(heading, align="left"), title, game], gap=4, grow=1)
    rivals = (
        Column([Portrait(opponent.portrait, 41), star_row(stars, 21)], gap=10, pad=(0, 8, 0, 0), width=89)
        for opponent, stars in zip(venue.opponents, pin.stars, strict=True)
    )
    extras = (Column([Label(name, 16, MUTED, height=22), star_row(stars, 18)], grow=1) for name, stars in pin.extras)
    return _corner(Column([Row([words, *rivals], gap=4, grow=1), Row(extras, gap=8, height=42)], gap=8, grow=1))


def _note(heading: Text, title: Text, words: Text) -> Widget:
    name = Label.heading(title, 30, align="left", height=52)
    return _corner(Column([Label.capitals(heading, align="left"), name, Paragraph(words, 20, MUTED)]))


def _corner(content: Widget) -> Widget:
    panel = Panel([content], cut=18, pad=(26, 21, 18, 19), width=520, min_height=168, max_height=240)
    return Anchor("bottomleft", (24, 876), panel, outward=True)
