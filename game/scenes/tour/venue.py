"""A venue: walking about, hearing the host, and choosing whom to play."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game.play.record import Record
from game.play.tour.library import SIDE_TRIP, Stop
from game.scenes.common.app import GameApp
from game.scenes.common.decor import decor_at
from game.scenes.common.dialogues import MenuItem, Pause, quit_items
from game.scenes.common.routes import ToRulesCard
from game.scenes.common.screen import Prompt, Screen
from game.scenes.tour import marks, widgets
from game.scenes.tour.challenge import HOME_GAME
from game.scenes.tour.conversation import Conversation
from game.scenes.tour.journal import JOURNAL, Journal
from game.scenes.tour.passport import Passport
from game.scenes.tour.room_controls import FloorControl, PersonControl, ThingControl, loading_cover, way_out
from game.scenes.tour.telling import tell_opening, tell_scenes
from game.scenes.tour.walker import Walker
from game.text import BLANK, Message, joined
from game.ui.actions import DIRECTIONS, Action, Device, Input, Press
from game.ui.canvas import Canvas
from game.ui.motion import FOREVER
from game.ui.particles import Particles
from game.ui.portrait import token_image
from game.ui.room_view import RoomView
from game.ui.svg import Point
from game.ui.theme import BRASS, CREAM, GOLD, WIDTH, YOU
from game.ui.widgets import Anchor, Button, Hotspot, Label, Panel, Stack, Tool, Widget
from game.venues.floor import Floor
from game.venues.room import MapSprite
from game.venues.story import RoomThing
from game.venues.venue import Person, Speech, Venue

_CYCLING: Final = {Action.NEXT: 1, Action.PREVIOUS: -1, Action.TRAIL: 1, Action.HINT: -1}
_LOW_IN_ROOM = 714  # a traveller below this would be hidden by the speech, which then goes to the top
_MENU = Message("Menu")
_HOP = 0.45  # seconds that a thing takes to settle


class VenueScene(Screen):
    def __init__(
        self, app: GameApp, venue: Venue, play: Callable[[Record], None], travel: Callable[[Stop], None]
    ) -> None:
        """`play` opens a table, and `travel` sets out for another stop."""
        super().__init__(app, menu=False)
        self.venue, self.view = venue, RoomView(venue)
        self.music = decor_at(app, venue).music
        self.loading = False
        self._fetching = app.host.fetch(venue.file.parent)
        self._speakers = [token_image(each.portrait, widgets.SPEAKER_RADIUS, "calm", BRASS) for each in venue.people]
        self._tour = app.tour
        self._floor = Floor(venue)
        app.host.start(self._floor.survey)
        self.walker = Walker(venue.room, self._floor, partial(app.audio.play, "footstep"), app.saves.profile.face)
        stops = self._tour.library.stops
        number = next((number for number, stop in enumerate(stops, 1) if stop.id == venue.id), 0)
        stage = Message("Stop {number} of {stops}", number=number, stops=len(stops))
        self._subtitle = joined(" · ", [stops[number - 1].place, stage]) if number else Message("Side trip")
        after = stops[number] if 0 < number < len(stops) else None
        onward = (Message("To {place}", place=after.place), partial(travel, after)) if after else None
        self._talk = Conversation(app, venue, play, onward, self._stir)
        self._arriving = self._welcome_due = False
        self._stirred: MapSprite | None = None
        self._stirred_for, self._sparks = _HOP, Particles()
        self._bound_for: Person | RoomThing | None = None
        self._arrival: Callable[[], None] | None = None
        self._beside: Person | RoomThing | None = None
        self._steered = False  # a direction was pressed here, and is not merely still held from another screen
        self._read_progress()

    @property
    def moving(self) -> bool:
        return self.loading or bool(self.walker.way) or self._stirred_for < _HOP or self._sparks.moving

    @property
    def speech(self) -> Speech | None:
        return self._talk.speech

    def arrive(self, quietly: bool = False) -> None:
        """`quietly` is for someone on their way to a table."""
        self._arriving = not quietly
        if quietly:
            self._tour.enter(self.venue)
        else:
            self.resume()

    def resume(self) -> None:
        """Scenes come first, and this is called again as each closes."""
        tour = self._tour
        ending_due = tour.complete and not tour.progress.ending_seen
        if not (ending_due or self.venue.id.startswith(SIDE_TRIP)) and tell_opening(self.app):
            return
        if self._arriving:
            self._arriving, self._welcome_due = False, tour.enter(self.venue)
        if not ending_due and tell_scenes(self.app, self.venue):
            return
        stamped, waiting, setting = self._stamped, self._waiting, self._setting
        self._read_progress()
        ready = [each for each in (*waiting, *setting) if each not in self._waiting]
        if self._welcome_due:
            self._welcome_due = False
            self._talk.welcome()
        elif self._stamped and not stamped and self.venue.host:
            self._talk.greet(self.venue.host)
        elif opened := next((each for each in ready if not (each in setting and each in self._setting)), None):
            self._talk.greet(opened)

    def pause(self) -> None:
        self._steered, self.focus.current = False, None

    def hide(self) -> None:
        self.view.set_aside()

    def leave(self) -> None:
        self.view.close()

    def prompts(self) -> Sequence[Prompt]:
        inputs = self.app.inputs
        pad, either = inputs.device is Device.PAD, partial(joined, " / ")
        return (
            (Message("Stick") if pad else either([inputs.arrows, inputs.walking_keys]), Message("Walk")),
            (either(map(inputs.label, (Action.HINT, Action.TRAIL))) if pad else Action.NEXT, Message("Go to the next")),
            (Action.PICK if pad else Action.CONFIRM, Message("Talk or look")),
            (Action.MENU, _MENU),
        )

    def handle(self, given: Input) -> None:
        if not self.app.inputs.pointing:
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
                self._talk.refuse()
            case Press(Action.MENU):
                self._open_menu()
            case _:
                before = self.focus.identity
                self.focus.handle(given)
                if isinstance(self.focus.current, Button) and self.focus.identity != before:
                    self.app.audio.play("menu-move")

    def update(self, seconds: float) -> None:
        self._stirred_for += seconds
        self._sparks.update(seconds)
        held = [DIRECTIONS[action] for action in self.app.inputs.held if action in DIRECTIONS and self._steered]
        across, down = sum(way[0] for way in held), sum(way[1] for way in held)
        if error := self.view.fault:
            told = Message("A picture of “{venue}” can no longer be read. {error}", venue=self.venue.title, error=error)
            self.app.notices.tell(told)
            self.close()
        elif self._fetching.done() and not self._fetching.succeeded():
            told = Message("“{venue}” could not be downloaded. Try again when you are online.", venue=self.venue.title)
            self.app.notices.tell(told)
            self.close()
        elif across or down:
            self._steer(across, down)
        else:
            self._follow(seconds)

    def state(self) -> object:
        return self.speech, self._talk.answer, self._bound_for, self.loading, self.focus.identity

    def build(self) -> Widget:
        venue, door = self.venue, self.venue.room.exit
        beaten = widgets.rivals_beaten(len(self._tour.beaten(venue)), len(venue.opponents))
        tools = [
            Panel([Label(beaten, 19, YOU, grow=1)], finish="plain", cut=9, pad=(10, 0), min_width=168),
            Tool(Message("Map"), partial(self._choose, self.close), shortcut=None if self.speech else Action.BACK),
            Tool(widgets.PASSPORT, partial(self._choose, self._open_passport), shortcut=Action.LOG),
            Tool(_MENU, partial(self._choose, self._open_menu)),
        ]
        room = [
            FloorControl(Message("Floor"), lambda at: self._set_out(self.view.to_map(at)), backdrop=True),
            way_out(self.view.rect_of(door, self._floor.radius), self._walk_out),
            *map(self._thing_control, venue.story.things),
            *map(self._person_control, venue.people),
            loading_cover(venue) if self.loading else None,
        ]
        speech = self._speech_panel(self.speech) if self.speech else None
        return Stack([*room, widgets.header(venue.title, self._subtitle, tools), speech])

    def prepare(self, canvas: Canvas) -> bool:
        """Whether the room is ready. In a browser its pictures must come first."""
        return self._fetching.succeeded() and self.view.prepare(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.loading = not self.prepare(canvas)
        self.lay_out(self.app.canvas)
        if not self.loading:
            seconds = 0 if canvas.options.reduced_motion else self.app.clock
            left = max(0, 1 - self._stirred_for / _HOP) * canvas.options.lively
            hop = 26 * self.venue.room.scale * left * abs(math.sin(2 * math.pi * left))
            self.view.lift(self._stirred, hop)
            self.view.draw(canvas, self.walker.drawing, self.walker.position, seconds)
            self._sparks.draw(canvas)
            canvas.preload(*self._speakers)
        super().draw(canvas)

    def _person_control(self, person: Person) -> Widget:
        stars, figure = self._stars.get(person.id, ()), self.view.figure_rect(person.position)
        badge = marks.TICK if stars and stars[0] else marks.PADLOCK if person in self._waiting else None
        lit = self.focus.identity == person.id or person in (self._bound_for, self._talk.about)
        things = [self.view.rect_of(thing.box, 0) for thing in self.venue.story.things]
        return PersonControl(person, figure, stars, badge, lit, partial(self._press, person), things)

    def _thing_control(self, thing: RoomThing) -> Widget:
        lit = thing in (self.focus.identity, self._bound_for) and thing != self._talk.about  # the panel names it
        found = bool(thing.hides) and self.venue.id in self._tour.progress.found
        return ThingControl(thing, self.view.rect_of(thing.box, 0), lit, found, partial(self._press, thing))

    def _speech_panel(self, speech: Speech) -> Widget:
        (label, action), refusal, about = self._talk.answer, self._talk.refusal, self._talk.about
        answer = partial(self._choose, action)
        buttons = [Button(label, answer, key="answer", primary=True, shortcut=Action.CONFIRM, font_size=22, height=58)]
        if refusal:
            refuse = partial(self._choose, refusal[1])
            buttons.append(Button(refusal[0], refuse, shortcut=Action.BACK, font_size=20, height=46))
        stars = self._stars.get(speech.speaker.id, ()) if speech.speaker else ()
        shield = Hotspot(speech.words, backdrop=True)  # keeps a click from the floor beneath
        panel = Stack([shield, widgets.speech_panel(speech, buttons, stars, about.name if about else BLANK)])
        if self.view.to_stage(self.walker.position)[1] > _LOW_IN_ROOM:
            return Anchor("midtop", (WIDTH / 2, 128), panel)
        return Anchor("midbottom", widgets.SPEECH_AT, panel)

    def _choose(self, action: Callable[[], object]) -> None:
        self.app.audio.play("menu-choose")
        action()

    def _read_progress(self) -> None:
        tour, venue = self._tour, self.venue
        self._stamped = venue.id in tour.progress.stamps
        self._stars = {opponent.id: tour.stars(venue, opponent) for opponent in (*venue.opponents, *venue.visitors)}
        closed = [each for each in (*venue.opponents, *venue.visitors) if not tour.will_play(venue, each)]
        self._setting = list(filter(self._talk.puzzle_of, closed))
        self._waiting = [each for each in closed if each not in self._setting]

    def _steer(self, across: int, down: int) -> None:
        inside = self.venue.room.exit.holds
        was_inside = inside(self.walker.position)
        self._bound_for = self._arrival = None
        self.walker.steer(across, down, self.app.elapsed)
        if inside(self.walker.position) and not was_inside:
            self.close()
        elif (met := self._at_hand()) is None:
            self._beside = None
            self._talk.hush()
        elif met is not self._beside:
            self._beside = met
            self._talk.greet(met)

    def _at_hand(self) -> Person | RoomThing | None:
        return self._floor.touching(self.walker.position) or self._floor.beside(self.walker.position)

    def _walk_out(self) -> None:
        self._set_out(self._floor.doorstep or self.venue.room.exit.centre, self.close)

    def _follow(self, seconds: float) -> None:
        self.walker.follow(seconds)
        if self._arrival and not self.walker.way:
            arrival, self._arrival = self._arrival, None
            self._beside, self._bound_for = self._bound_for or self._at_hand(), None
            if self._beside:
                self.walker.face(self._beside.position)
                self._talk.greet(self._beside)
            arrival()

    def _press(self, met: Person | RoomThing) -> None:
        if met is self._bound_for:
            self._confirm()
        else:
            self._approach(met, partial(self._talk.challenge, met))

    def _cycle(self, step: int) -> None:
        places: list[Person | RoomThing] = [*self.venue.people, *self.venue.story.things]
        if now := self._bound_for or self._beside:
            self._approach(places[(places.index(now) + step) % len(places)])
        else:
            unbeaten = (each for each in self.venue.opponents if not self._stars[each.id][0])
            self._approach(next(unbeaten, self.venue.opponents[0]))

    def _confirm(self) -> None:
        if self.walker.way:
            bound_for = self._bound_for
            self._follow(FOREVER)
            if bound_for and self.app.stack.top is self:
                self._talk.challenge(bound_for)
        elif self.speech:
            self._choose(self._talk.answer[1])
        elif self._beside:
            self._talk.greet(self._beside)
        else:
            self._cycle(1)

    def _approach(self, person: Person | RoomThing, then: Callable[[], None] = lambda: None) -> None:
        self._set_out(self._floor.place_by(person) or person.position, then)
        self._bound_for = person

    def _set_out(self, goal: Point, then: Callable[[], None] = lambda: None) -> None:
        self._talk.hush()
        self._bound_for, self._beside, self._arrival = None, None, then
        self.walker.send(goal)

    def _stir(self, thing: RoomThing) -> None:
        self._stirred, self._stirred_for = thing.sprite, 0
        self._sparks.burst(self.view.rect_of(thing.box, 0).center, 12, 260, (GOLD, CREAM), suits=False)
        self.app.audio.play("rustle")

    def _open_passport(self) -> None:
        self.open(Passport(self.app, self.venue))

    def _open_menu(self) -> None:
        rules = self.venue.opponents[0].challenge.rules
        first: list[MenuItem] = [
            (widgets.PASSPORT, self._open_passport),
            (JOURNAL, lambda: self.open(Journal(self.app))),
            (Message("Rules"), partial(self.app.go, ToRulesCard(rules))),
        ]
        if (home := self.venue.home_game) and self._tour.will_play(self.venue, home):
            first.insert(0, (HOME_GAME, partial(self._talk.challenge, home)))
        self.open(Pause(self.app, first, [(Message("Route map"), self.close), *quit_items(self.app)]))
