"""A venue: walking about, hearing the host, and choosing whom to play."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.play.record import Record
from game.play.tour.library import Stop
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.common.old_screen import Prompt, Screen
from game.scenes.common.old_tools import Tool
from game.scenes.common.pause import Pause
from game.scenes.common.routes import ToRulesCard
from game.scenes.tour import marks
from game.scenes.tour.challenge import ChallengeCard
from game.scenes.tour.passport import Passport
from game.scenes.tour.view import Plate, RoomView
from game.scenes.tour.walker import Walker
from game.text import verbatim
from game.ui.actions import DIRECTIONS, Action, Device, Input, PointerDown, PointerMove, Press
from game.ui.canvas import Canvas
from game.ui.lettering import Font
from game.ui.motion import FOREVER
from game.ui.old_widgets import Button
from game.ui.ornaments import divider, panel, tag
from game.ui.portrait import token_image
from game.ui.svg import Point
from game.ui.theme import BRASS, HEIGHT, LIGHT_BRASS, NIGHT, WIDTH, YOU
from game.venues.floor import Floor
from game.venues.venue import Opponent, Person, Speech, Venue, VenueHost

_CYCLING = {Action.NEXT: 1, Action.TRAIL: 1, Action.HINT: -1}
_LOW, _HIGH = FRect(230, 690, 1140, 160), FRect(230, 128, 1140, 160)


class VenueScene(Screen):
    def __init__(
        self, app: GameApp, venue: Venue, play: Callable[[Record], None], travel: Callable[[Stop], None]
    ) -> None:
        """`play` opens a table, and `travel` sets out for another stop."""
        super().__init__(app)
        self._faces_to_prepare = iter(venue.people)
        self.venue, self.view = venue, RoomView(venue, app.host)
        self.music = decor_at(app, venue).music
        self.loading = False
        self.speech: Speech | None = None
        self._tour, self._play, self._travel = app.tour, play, travel
        self._floor = Floor(venue)
        self._doorstep = self._floor.doorstep  # asked now, so that the first step does not wait for the floor's grid
        self.walker = Walker(venue.room, self._floor, partial(app.audio.play, "footstep"))
        stops = self._tour.library.stops
        number = next((number for number, stop in enumerate(stops, 1) if stop.id == venue.id), 0)
        self._subtitle = f"{stops[number - 1].place} · Stop {number} of {len(stops)}" if number else "Side trip"
        self._next_stop = stops[number] if 0 < number < len(stops) else None
        self._tools = [
            Tool(FRect(1284, 14, 84, 50), "Map", self.close, shortcut=Action.BACK),
            Tool(FRect(1376, 14, 108, 50), "Passport", self._open_passport, shortcut=Action.LOG),
            Tool(FRect(1492, 14, 84, 50), "Menu", self._open_menu),
        ]
        self._bound_for: Person | None = None
        self._arrival: Callable[[], None] | None = None
        self._beside: Person | None = None
        self._pointed_at: Person | None = None
        self._steered = False  # a direction was pressed here, and is not merely still held from another screen
        self._speech_box = _LOW
        self._take_stock()
        self._hush()

    @property
    def moving(self) -> bool:
        return self.loading or bool(self.walker.way)

    def arrive(self) -> None:
        if self._tour.enter(self.venue) and self.venue.host and self.venue.host.explains:
            self._explain(self.venue.host)

    def resume(self) -> None:
        stamped, waiting = self._stamped, self._waiting
        self._take_stock()
        if self._stamped and not stamped and self.venue.host:
            self._greet(self.venue.host)
        elif champion := next((each for each in waiting if each not in self._waiting), None):
            self._greet(champion)

    def pause(self) -> None:
        self._steered = False

    def leave(self) -> None:
        self.view.close()

    def prompts(self) -> Sequence[Prompt]:
        pad = self.app.inputs.device is Device.PAD
        walking: Prompt = ("Stick" if pad else "Arrows", "Walk")
        cycling: Prompt = ("LB / RB" if pad else Action.NEXT, "Next person")
        return walking, cycling, (Action.PICK if pad else Action.CONFIRM, "Talk"), (Action.MENU, "Menu")

    def handle(self, given: Input) -> None:
        match given:
            case Press(Action.PICK | Action.CONFIRM):
                self._confirm()
            case Press(action) if action in _CYCLING:
                self._cycle(_CYCLING[action])
            case Press(action) if action in DIRECTIONS:
                self._steered = True
            case Press(Action.BACK) if self.speech:
                self.app.audio.play("menu-back")
                self._hush()
            case Press(Action.MENU):
                self._open_menu()
            case PointerMove(at):
                self.focus.current = None
                self._pointed_at = None if self.focus.handle(given) else self.view.person_at(at, self.plates)
            case PointerDown(at):
                if not self.focus.handle(given) and not (self.speech and self._speech_box.collidepoint(at)):
                    self._click(at)
            case _:
                self.focus.handle(given)

    def update(self, seconds: float) -> None:
        held = [DIRECTIONS[action] for action in self.app.inputs.held if action in DIRECTIONS and self._steered]
        across, down = sum(way[0] for way in held), sum(way[1] for way in held)
        if across or down:
            self._steer(across, down)
        else:
            self._follow(seconds)

    def paint(self, canvas: Canvas) -> None:
        if self.app.inputs.device is not Device.MOUSE:
            self.focus.current = self._pointed_at = None
        self.loading = not self._paint_room(canvas)
        if not self.loading and (person := next(self._faces_to_prepare, None)):
            canvas.preload(
                token_image(person.portrait, marks.SPEAKER_RADIUS, "calm", BRASS)
            )  # one a frame, before anyone speaks
        if self.loading:
            canvas.clear(NIGHT)
            canvas.text(self.venue.title, (WIDTH / 2, HEIGHT / 2 - 40), 64, LIGHT_BRASS, Font.DISPLAY, width=1200)
            divider(canvas, (WIDTH / 2, HEIGHT / 2 + 20), 520, self.venue.game.title)
        marks.draw_title(canvas, self.venue.title, self._subtitle)
        panel(canvas, (1108, 14, 168, 50), "plain", cut=9)
        canvas.text(f"{self._beaten} of {len(self.venue.opponents)} beaten", (1192, 39), 19, YOU, width=148)
        if self.speech:
            stars = next(plate.stars for plate in self.plates if plate.person is self.speech.speaker)
            marks.draw_speech(canvas, self._speech_box, self.speech, stars=stars)

    def _paint_room(self, canvas: Canvas) -> bool:
        seconds = 0 if canvas.options.reduced_motion else self.app.clock
        patience = 0.002 if self.app.stack.top is self else None  # beneath another scene it is drawn only once
        try:
            if not self.view.draw(canvas, self.walker, seconds, patience):
                return False
        except (pygame.error, OSError, ValueError) as error:
            self.app.notices.tell(f"A picture of “{self.venue.title}” can no longer be read. {error}")  # type: ignore[arg-type, unused-ignore]
            self.close()
            return False
        lit = (self._pointed_at, self._bound_for, self.speech and self.speech.speaker)
        for plate in self.plates:
            self.view.draw_plate(canvas, plate, any(plate.person is each for each in lit))
        x, y = self.view.to_stage(self.venue.room.exit.centre)
        tag(canvas, "WAY OUT", (x, min(y, HEIGHT - 66)), 13, LIGHT_BRASS, line=None)
        return True

    def _take_stock(self) -> None:
        tour, venue = self._tour, self.venue
        self._stamped = venue.id in tour.progress.stamps
        self._beaten = len(tour.beaten(venue))
        self._waiting = [opponent for opponent in venue.opponents if not tour.will_play(venue, opponent)]
        self.plates = []
        for opponent in venue.opponents:
            stars = tour.stars(venue, opponent)
            badge = marks.TICK if stars[0] else marks.PADLOCK if opponent in self._waiting else None
            self.plates.append(Plate(opponent, stars, badge))
        self.plates += [Plate(venue.host)] if venue.host else []

    def _steer(self, across: int, down: int) -> None:
        inside = self.venue.room.exit.holds
        was_inside = inside(self.walker.position)
        self._bound_for = self._arrival = None
        self.walker.steer(across, down, self.app.elapsed)
        if inside(self.walker.position) and not was_inside:
            self.close()
        elif (person := self._floor.beside(self.walker.position)) is None:
            self._beside = None
            self._hush()
        elif person is not self._beside:
            self._beside = person
            self._greet(person)

    def _follow(self, seconds: float) -> None:
        self.walker.follow(seconds)
        if self._arrival and not self.walker.way:
            arrival, self._arrival = self._arrival, None
            self._beside, self._bound_for = self._bound_for or self._floor.beside(self.walker.position), None
            if self._beside:
                self.walker.face(self._beside.position)
                self._greet(self._beside)
            arrival()

    def _click(self, at: Point) -> None:
        person, goal = self.view.person_at(at, self.plates), self.view.to_map(at)
        if person and person is self._bound_for:
            self._confirm()
        elif person:
            self._approach(person, partial(self._challenge, person))
        elif self.venue.room.exit.holds(goal, self._floor.radius):
            self._set_out(self._doorstep or goal, self.close)
        else:
            self._set_out(goal)

    def _cycle(self, step: int) -> None:
        people = [plate.person for plate in self.plates]
        if now := self._bound_for or self._beside:
            self._approach(people[(people.index(now) + step) % len(people)])
        else:
            self._approach(next((plate.person for plate in self.plates if plate.stars[:1] == (False,)), people[0]))

    def _confirm(self) -> None:
        if self.walker.way:
            bound_for = self._bound_for
            self._follow(FOREVER)
            if bound_for and self.app.stack.top is self:
                self._challenge(bound_for)
        elif self.speech:
            self.app.audio.play("menu-choose")
            self.focus.widgets[0].press(None)
        elif self._beside:
            self._greet(self._beside)
        else:
            self._cycle(1)

    def _approach(self, person: Person, then: Callable[[], None] = lambda: None) -> None:
        self._set_out(self._floor.place_by(person) or person.position, then)
        self._bound_for = person

    def _set_out(self, goal: Point, then: Callable[[], None] = lambda: None) -> None:
        self._hush()
        self._bound_for, self._beside, self._arrival = None, None, then
        self.walker.send(goal)

    def _greet(self, person: Person) -> None:
        if isinstance(person, Opponent) and person in self._waiting:
            self._say(person, person.locked or "Beat the others first.", "Very well", self._hush)
        elif isinstance(person, Opponent):
            self._say(person, person.invite or person.about, "Challenge", partial(self._challenge, person), "Not yet")
        elif isinstance(person, VenueHost) and self._stamped and self._next_stop:
            onward = partial(self._travel, self._next_stop)
            self._say(person, person.farewell, f"To {self._next_stop.place}", onward, "Stay a while")
        elif isinstance(person, VenueHost) and self._stamped and person.farewell:
            self._say(person, person.farewell, "Thank you", self._hush)
        elif isinstance(person, VenueHost):
            self._explain(person)

    def _explain(self, host: VenueHost, page: int = 0) -> None:
        pages = host.explains or (host.about,)
        if page + 1 < len(pages):
            self._say(
                host, pages[page], f"Next  {page + 1}/{len(pages)}", partial(self._explain, host, page + 1), "Skip"
            )
        else:
            self._say(host, pages[page], "Thank you", self._hush)

    def _say(self, person: Person, words: str, answer: str, action: Callable[[], None], refusal: str = "") -> None:
        self.speech = Speech(person, verbatim(words))
        self.app.audio.voice(person.id)
        box = self._speech_box = _HIGH if self.view.to_stage(self.walker.position)[1] > _LOW.y + 24 else _LOW
        first = FRect(box.right - 280, box.y + (22 if refusal else 50), 254, 58)
        buttons = [Button(first, answer, action, primary=True, shortcut=Action.CONFIRM, size=22)]
        if refusal:
            buttons.append(
                Button(FRect(first.x, box.y + 94, 254, 46), refusal, self._hush, shortcut=Action.BACK, size=20)
            )
        self._offer(buttons)

    def _hush(self) -> None:
        self.speech = None
        self._offer([])

    def _offer(self, buttons: list[Button]) -> None:
        self._tools[0].shortcut = None if buttons else Action.BACK
        self.focus.set([*buttons, *self._tools])
        self.focus.current = None

    def _challenge(self, person: Person) -> None:
        if isinstance(person, Opponent) and person not in self._waiting:
            self._hush()
            self.open(ChallengeCard(self.app, self.venue, person, self._play))

    def _open_passport(self) -> None:
        self.open(Passport(self.app, self.venue))

    def _open_menu(self) -> None:
        rules = self.venue.opponents[0].challenge.rules
        first = [("Passport", self._open_passport), ("Rules", lambda: self.app.go(ToRulesCard(rules)))]
        self.open(Pause(self.app, first, [("Route map", self.close), ("Quit", self.app.quit)]))  # type: ignore[arg-type, list-item, unused-ignore]
