"""A venue: walking about, hearing the host, and choosing whom to play."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.play.record import Record
from game.play.tour.library import Stop
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.common.dialogues import MenuItem, Pause
from game.scenes.common.routes import ToRulesCard
from game.scenes.common.screen import Prompt, Screen
from game.scenes.tour import marks, widgets
from game.scenes.tour.challenge import NOT_YET, SHALL_WE_PLAY, ChallengeCard
from game.scenes.tour.passport import Passport
from game.scenes.tour.room_controls import FloorControl, PersonControl, loading_cover, way_out
from game.scenes.tour.walker import Walker
from game.text import BLANK, Message, Text, in_context, joined
from game.ui.actions import DIRECTIONS, Action, Device, Input, Press
from game.ui.canvas import Canvas
from game.ui.motion import FOREVER
from game.ui.portrait import token_image
from game.ui.room_view import RoomView
from game.ui.svg import Point
from game.ui.theme import BRASS, WIDTH, YOU
from game.ui.widgets import Anchor, Button, Hotspot, Label, Panel, Stack, Tool, Widget
from game.venues.floor import Floor
from game.venues.venue import Opponent, Person, Speech, Venue, VenueHost

_CYCLING: Final = {Action.NEXT: 1, Action.PREVIOUS: -1, Action.TRAIL: 1, Action.HINT: -1}
_LOW_IN_ROOM = 714  # a traveller below this would be hidden by the speech, which then goes to the top
_MENU, _THANKS = Message("Menu"), Message("Thank you")


class VenueScene(Screen):
    def __init__(
        self, app: GameApp, venue: Venue, play: Callable[[Record], None], travel: Callable[[Stop], None]
    ) -> None:
        """`play` opens a table, and `travel` sets out for another stop."""
        super().__init__(app, menu=False)
        self.venue, self.view = venue, RoomView(venue)
        self.music = decor_at(app, venue).music
        self.loading = False
        self.speech: Speech | None = None
        self._answer: MenuItem = BLANK, self._hush
        self._refusal, self._speech_on_top = BLANK, False
        self._faces_to_prepare = iter(venue.people)
        self._tour, self._play, self._travel = app.tour, play, travel
        self._floor = Floor(venue)
        self._doorstep = self._floor.doorstep  # asked now, so that the first step does not wait for the floor's grid
        self.walker = Walker(venue.room, self._floor, partial(app.audio.play, "footstep"))
        stops = self._tour.library.stops
        number = next((number for number, stop in enumerate(stops, 1) if stop.id == venue.id), 0)
        stage = Message("Stop {number} of {stops}", number=number, stops=len(stops))
        self._subtitle = joined(" · ", [stops[number - 1].place, stage]) if number else Message("Side trip")
        self._next_stop = stops[number] if 0 < number < len(stops) else None
        self._bound_for: Person | None = None
        self._arrival: Callable[[], None] | None = None
        self._beside: Person | None = None
        self._steered = False  # a direction was pressed here, and is not merely still held from another screen
        self._read_progress()

    @property
    def moving(self) -> bool:
        return self.loading or bool(self.walker.way)

    def arrive(self) -> None:
        if self._tour.enter(self.venue) and self.venue.host and self.venue.host.explains:
            self._explain(self.venue.host)

    def resume(self) -> None:
        stamped, waiting = self._stamped, self._waiting
        self._read_progress()
        if self._stamped and not stamped and self.venue.host:
            self._greet(self.venue.host)
        elif champion := next((each for each in waiting if each not in self._waiting), None):
            self._greet(champion)

    def pause(self) -> None:
        self._steered, self.focus.current = False, None

    def leave(self) -> None:
        self.view.close()

    def prompts(self) -> Sequence[Prompt]:
        inputs = self.app.inputs
        pad, either = inputs.device is Device.PAD, partial(joined, " / ")
        return (
            (Message("Stick") if pad else either([inputs.arrows, inputs.walking_keys]), Message("Walk")),
            (either(map(inputs.label, (Action.HINT, Action.TRAIL))) if pad else Action.NEXT, Message("Next person")),
            (Action.PICK if pad else Action.CONFIRM, in_context("verb", "Talk")),
            (Action.MENU, _MENU),
        )

    def handle(self, given: Input) -> None:
        if self.app.inputs.device is not Device.MOUSE:
            self.focus.current = None  # keys and pads move the traveller instead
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
            case _:
                before = self.focus.identity
                self.focus.handle(given)
                if isinstance(self.focus.current, Button) and self.focus.identity != before:
                    self.app.audio.play("menu-move")

    def update(self, seconds: float) -> None:
        held = [DIRECTIONS[action] for action in self.app.inputs.held if action in DIRECTIONS and self._steered]
        across, down = sum(way[0] for way in held), sum(way[1] for way in held)
        if error := self.view.fault:
            told = Message("A picture of “{venue}” can no longer be read. {error}", venue=self.venue.title, error=error)
            self.app.notices.tell(told)
            self.close()
        elif across or down:
            self._steer(across, down)
        else:
            self._follow(seconds)

    def state(self) -> object:
        return self.speech, self._bound_for, self.loading, self.focus.identity

    def build(self) -> Widget:
        venue, door = self.venue, self.venue.room.exit
        leave = partial(self._set_out, self._doorstep or door.centre, self.close)
        beaten = widgets.rivals_beaten(sum(stars[0] for stars in self._stars.values()), len(venue.opponents))
        tools = [
            Panel([Label(beaten, 19, YOU, grow=1)], finish="plain", cut=9, pad=(10, 0), min_width=168),
            Tool(Message("Map"), partial(self._choose, self.close), shortcut=None if self.speech else Action.BACK),
            Tool(widgets.PASSPORT, partial(self._choose, self._open_passport), shortcut=Action.LOG),
            Tool(_MENU, partial(self._choose, self._open_menu)),
        ]
        room = [
            FloorControl(Message("Floor"), lambda at: self._set_out(self.view.to_map(at))),
            way_out(self.view.rect_of(door, self._floor.radius), leave),
            *map(self._person_control, venue.people),
            loading_cover(venue) if self.loading else None,
        ]
        speech = self._speech_panel(self.speech) if self.speech else None
        return Stack([*room, widgets.header(venue.title, self._subtitle, tools), speech])

    def draw(self, canvas: Canvas) -> None:
        patience = 0.002 if self.app.stack.top is self else None  # beneath another scene it is drawn only once
        self.loading = not self.view.prepare(canvas, patience)
        self.lay_out(self.app.canvas)
        if not self.loading:
            seconds = 0 if canvas.options.reduced_motion else self.app.clock
            self.view.draw(canvas, self.walker.drawing, self.walker.position, seconds)
            if person := next(self._faces_to_prepare, None):  # one a frame, before anyone speaks
                canvas.preload(token_image(person.portrait, widgets.SPEAKER_RADIUS, "calm", BRASS))
        super().draw(canvas)

    def _person_control(self, person: Person) -> Widget:
        stars, figure = self._stars.get(person.id, ()), self.view.figure_rect(person.position)
        badge = marks.TICK if stars and stars[0] else marks.PADLOCK if person in self._waiting else None
        lit = self.focus.identity == person.id or person in (self._bound_for, self.speech and self.speech.speaker)
        return PersonControl(person, figure, stars, badge, lit, partial(self._press_person, person))

    def _speech_panel(self, speech: Speech) -> Widget:
        (label, action), refuse = self._answer, partial(self._choose, self._hush)
        answer = partial(self._choose, action)
        buttons = [Button(label, answer, key="answer", primary=True, shortcut=Action.CONFIRM, font_size=22, height=58)]
        if self._refusal:
            buttons.append(Button(self._refusal, refuse, shortcut=Action.BACK, font_size=20, height=46))
        stars = self._stars.get(speech.speaker.id, ()) if speech.speaker else ()
        shield = Hotspot(speech.words)  # keeps a click from the floor beneath
        panel = Stack([shield, widgets.speech_panel(speech, buttons, stars=stars)])
        if self._speech_on_top:
            return Anchor("midtop", (WIDTH / 2, 128), panel)
        return Anchor("midbottom", widgets.SPEECH_AT, panel)

    def _choose(self, action: Callable[[], object]) -> None:
        self.app.audio.play("menu-choose")
        action()

    def _read_progress(self) -> None:
        tour, venue = self._tour, self.venue
        self._stamped = venue.id in tour.progress.stamps
        self._stars = {opponent.id: tour.stars(venue, opponent) for opponent in venue.opponents}
        self._waiting = [opponent for opponent in venue.opponents if not tour.will_play(venue, opponent)]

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

    def _press_person(self, person: Person) -> None:
        if person is self._bound_for:
            self._confirm()
        else:
            self._approach(person, partial(self._challenge, person))

    def _cycle(self, step: int) -> None:
        people, opponents = self.venue.people, self.venue.opponents
        if now := self._bound_for or self._beside:
            self._approach(people[(people.index(now) + step) % len(people)])
        else:
            self._approach(next((each for each in opponents if not self._stars[each.id][0]), opponents[0]))

    def _confirm(self) -> None:
        if self.walker.way:
            bound_for = self._bound_for
            self._follow(FOREVER)
            if bound_for and self.app.stack.top is self:
                self._challenge(bound_for)
        elif self.speech:
            self._choose(self._answer[1])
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
            self._say(person, person.locked or Message("Beat the others first."), (Message("Very well"), self._hush))
        elif isinstance(person, Opponent):
            challenge = in_context("verb", "Challenge"), partial(self._challenge, person)
            self._say(person, person.invite or person.about or SHALL_WE_PLAY, challenge, NOT_YET)
        elif isinstance(person, VenueHost) and self._stamped and self._next_stop:
            onward = Message("To {place}", place=self._next_stop.place), partial(self._travel, self._next_stop)
            self._say(person, person.farewell, onward, Message("Stay a while"))
        elif isinstance(person, VenueHost) and self._stamped and person.farewell:
            self._say(person, person.farewell, (_THANKS, self._hush))
        elif isinstance(person, VenueHost):
            self._explain(person)

    def _explain(self, host: VenueHost, page: int = 0) -> None:
        pages = host.explains or (host.about or Message("Welcome. Make yourself at home."),)
        if page + 1 < len(pages):
            label = Message("Next  {page}/{pages}", page=page + 1, pages=len(pages))
            self._say(host, pages[page], (label, partial(self._explain, host, page + 1)), Message("Skip"))
        else:
            self._say(host, pages[page], (_THANKS, self._hush))

    def _say(self, person: Person, words: Text, answer: MenuItem, refusal: Text = BLANK) -> None:
        self.speech, self._answer, self._refusal = Speech(person, words), answer, refusal
        self._speech_on_top = self.view.to_stage(self.walker.position)[1] > _LOW_IN_ROOM
        self.app.audio.voice(person.id)
        self.refresh()

    def _hush(self) -> None:
        self.speech = None

    def _challenge(self, person: Person) -> None:
        if isinstance(person, Opponent) and person not in self._waiting:
            self._hush()
            self.open(ChallengeCard(self.app, self.venue, person, self._play))

    def _open_passport(self) -> None:
        self.open(Passport(self.app, self.venue))

    def _open_menu(self) -> None:
        rules = self.venue.opponents[0].challenge.rules
        first = (widgets.PASSPORT, self._open_passport), (Message("Rules"), partial(self.app.go, ToRulesCard(rules)))
        self.open(Pause(self.app, first, [(Message("Route map"), self.close), (Message("Quit"), self.app.quit)]))
