"""Plays the real game with posted mouse, finger, key and pad events and a stepped clock."""

import os
from dataclasses import replace

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

from game.ai import choose
from game.engine import Rules, parse_cards, parse_move
from game.engine.games import GAMES
from game.engine.position import Kind, cards_in
from game.host.single_threaded import SingleThreadedHost
from game.paths import ASSETS
from game.play import seating
from game.play.record import Occasion, Record, RoundRecord, Seat, Setup
from game.play.save_store import SaveStore
from game.play.sensible import plain_move
from game.scenes.common.app import GameApp
from game.scenes.common.routes import To, ToMatch
from game.scenes.router import scene_for
from game.scenes.table.layout import CURTAIN
from game.scenes.table.result import MatchResult
from game.scenes.table.scene import TableScene
from game.scenes.table.score_sheet import ScoreSheet
from game.ui.actions import DIRECTIONS
from game.ui.app import DOUBLE_PRESS
from game.ui.audio import Audio
from game.ui.window import Window

FRAME = 1 / 60
TABLET, PHONE = (1024, 768), (844, 390)
PAD = {
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "a": pygame.CONTROLLER_BUTTON_A,
    "b": pygame.CONTROLLER_BUTTON_B,
    "x": pygame.CONTROLLER_BUTTON_X,
    "y": pygame.CONTROLLER_BUTTON_Y,
    "lb": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "rb": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "r3": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    "start": pygame.CONTROLLER_BUTTON_START,
    "back": pygame.CONTROLLER_BUTTON_BACK,
}


class Listener(Audio):
    """Notes the effects that are asked for, and opens no device."""

    def __init__(self, host):
        super().__init__(ASSETS, host)
        self.heard = []

    def play(self, name, step=0):
        super().play(name, step)
        self.heard.append(name)

    def update(self, seconds):
        pass


def finger_events(app, kind, at, number=0):
    (x, y), (width, height) = app.canvas.to_pixel(at), app.window.size
    mouse = {"pos": (x, y), "touch": True}
    if not number and kind != pygame.FINGERUP:
        yield pygame.event.Event(pygame.MOUSEMOTION, rel=(1, 1), buttons=(0, 0, 0), **mouse)
    if not number and kind != pygame.FINGERMOTION:
        button = pygame.MOUSEBUTTONDOWN if kind == pygame.FINGERDOWN else pygame.MOUSEBUTTONUP
        yield pygame.event.Event(button, button=pygame.BUTTON_LEFT, **mouse)
    yield pygame.event.Event(kind, touch_id=1, finger_id=number, x=x / width, y=y / height)


def force_size(window, size):
    """To any size, as a browser can."""
    if window.size != size:
        window._window.minimum_size = size
        window.resize(size)
    return window


class Player:
    """`press` and `make` use `device`: mouse, finger, keys or pad. Frames are drawn only when `drawing` is set."""

    def __init__(
        self, home, size=(960, 540), thinker=None, host=None, games=GAMES, catalogue=None, system=(), **settings
    ):
        self.host = host or SingleThreadedHost()
        self.device, self.drawing = "mouse", False
        self.hasty = False  # otherwise a moment goes by in looking at each new screen
        self.patience = 3000  # frames
        self.saves = SaveStore(self.host.open_store(home))
        self.saves.change_settings(replace(self.saves.settings, **settings))
        window = force_size(Window("Cassino", size), size)
        self.app = GameApp(self.host, window, Listener(self.host), self.saves, scene_for, games, system)
        self.app.set_options(replace(self.app.options, language=catalogue or self.app.options.language))
        self.app.thinker = thinker or self.host.thinker
        pygame.event.clear()
        self.app.go(To.TITLE)
        self.step()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.app.quit()
        self.host.close()
        self.app.audio.close()
        self.saves.close()
        self.app.window.close()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def table(self):
        return next(scene for scene in reversed(self.app.stack.scenes) if isinstance(scene, TableScene))

    def step(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            before = self.app.stack.scenes[-1:]
            (self.app.step if self.drawing else self.app.advance)(seconds, pygame.event.get())
            self.host.run_slices()
            if self.app.stack.scenes[-1:] != before and not self.hasty:
                self.app.clock += DOUBLE_PRESS

    def wait(self, seconds):
        self.step(round(seconds / 0.05), 0.05)

    def until(self, done, frames=None):
        for _ in range(frames or self.patience):
            if done():
                return
            self.step(seconds=0.05)
        raise AssertionError(f"Still waiting at {type(self.scene).__name__}")

    def draw_until(self, done):
        """For what only drawing brings about."""

        def drawn_and_done():
            self.app.draw()
            return done()

        self.until(drawn_and_done)

    def screenshot(self, file=None):
        """The window as it is now, with any change of scene over."""
        self.app.draw()
        self.host.run_slices()
        self.app.presenter.cut()
        for _ in range(70 * hasattr(self.scene, "tabletop")):
            self.app.draw()
            if not self.scene.tabletop.cards.sharpening:
                break
        self.app.draw()
        if file:
            pygame.image.save(self.app.window.surface, file)
        return self.app.window.surface.copy()

    def turn_to(self, size):
        """Until the game has followed."""
        force_size(self.app.window, size)
        self.draw_until(lambda: self.app.presenter.settled)
        self.step()

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        self.step()

    def hover(self, at):
        self.post(pygame.MOUSEMOTION, pos=self.app.canvas.to_pixel(at), rel=(1, 1), buttons=(0, 0, 0))

    def mouse(self, at, down, button=pygame.BUTTON_LEFT):
        self.post(
            pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=self.app.canvas.to_pixel(at), button=button
        )

    def finger(self, kind, at, number=0):
        """As SDL tells it: the first finger is also the mouse, whose events come first."""
        for each in finger_events(self.app, kind, at, number):
            pygame.event.post(each)
        self.step()

    def tap(self, at, seconds=0):
        self.finger(pygame.FINGERDOWN, at)
        self.wait(seconds)
        self.finger(pygame.FINGERUP, at)

    def slide(self, start, *way, linger=0):
        self.finger(pygame.FINGERDOWN, start)
        for at in way:
            self.finger(pygame.FINGERMOTION, at)
        self.wait(linger)
        self.finger(pygame.FINGERUP, way[-1])

    def click(self, at):
        if self.device == "finger":
            self.tap(at)
            return
        self.hover(at)
        self.mouse(at, True)
        self.mouse(at, False)

    def hold(self, name, down=True):
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.key.key_code(name), mod=0)

    def key(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, False)

    def pad(self, *names, pad=0):
        for name in names:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, instance_id=pad, button=PAD[name])

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def widget(self, label):
        """The one with this label, or failing that the first whose label starts so."""
        self.scene.lay_out(self.app.canvas)
        widgets = self.scene.focus.controls
        found = [each for each in widgets if each.label == label] or [
            each for each in widgets if each.label.startswith(label)
        ]
        assert found, f"No {label!r} among {[each.label for each in widgets]}"
        return found[0]

    def press(self, *targets):
        """Widgets, or their labels."""
        for target in targets:
            widget = self.widget(target) if isinstance(target, str) else target
            if self.device in ("mouse", "finger"):
                for _ in range(1 + (self.device == "finger" and widget.previews)):
                    self.click((widget.rect.right - 20, widget.rect.centery))
                continue
            focus = self.scene.focus
            self._walk(focus.current, widget, focus.toward)
            assert (focus.current.label, focus.current.rect) == (widget.label, widget.rect)
            self._tap("return", "a")

    def choose(self, label, value):
        """Set a chooser."""
        for _ in range(len(self.widget(label).options)):
            if self.widget(label).value == value:
                return
            self.press(label)
        assert self.widget(label).value == value

    def sit(self, rules=None, deck=None, moves=(), seats=None, seed=1, **setup):
        """Go to a table. `deck` is the top of the pack, in notation; the rest follows in order."""
        rules = rules or Rules.of("classic")
        seats = seats or seating.direct_setup(rules, 2, self.saves.profile).seats
        seats = tuple(Seat(seat) if isinstance(seat, str) else seat for seat in seats)
        occasion = Occasion.LOCAL if sum(seat.is_person for seat in seats) > 1 else Occasion.QUICK
        record = Record.new(Setup(rules, seats, occasion, **setup), seed)
        if deck is not None:
            top = parse_cards(deck)
            pack = top + tuple(card for card in rules.pack if card not in top)
            record = replace(record, rounds=(RoundRecord(pack, tuple(map(parse_move, moves))),))
        self.app.go(ToMatch(record))
        self.step()
        return self.table

    def await_turn(self):
        """Until a person has a move to choose or another screen comes up, lifting any curtain."""
        table = self.table
        while True:
            self.until(lambda: self.scene is not table or table.ready is not None)
            self.step()
            if (
                self.scene is table
                and table.ready is not None
                and getattr(table.mode, "curtain", None)
                and not table.mode.curtain.lifted
            ):
                self.lift_curtain()
            if self.scene is not table or (table.ready is not None and not getattr(table.mode, "forced", None)):
                break
        self.pause()

    def pause(self):
        """For long enough that the next press is no part of a double one."""
        self.app.clock += 0 if self.hasty else DOUBLE_PRESS

    def lift_curtain(self):
        self.wait(0.75)
        if self.device == "finger":
            self.press("Lift the curtain")
        elif self.device == "mouse":
            self.hover(CURTAIN.center)
            self.press("Lift the curtain")
        elif self.device == "keys":
            self.key("q")
        else:
            for value in (32767, 0):
                self.post(
                    pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value=value
                )

    def drag(self, card, to, linger=0.3):
        if self.device == "finger":
            self.slide(self.place_of(card), (750, 640), to, linger=linger)
            return
        self.hover(self.place_of(card))
        self.mouse(self.place_of(card), True)
        self.hover((750, 640))
        self.hover(to)
        self.wait(linger)
        self.mouse(to, False)

    def place_of(self, card):
        """The middle of a hand card, or of the thing on the table that holds this card."""
        rects = self.scene.tabletop.cards.rects()
        return next(rect.center for thing, rect in rects.items() if card in cards_in([thing]))

    def pick(self, *cards):
        """Click them. By keys or pad, go to each, and pick it if it is on the table."""
        for card in cards:
            control = self.scene.focus.under(self.place_of(card))
            self._reach(control)
            if self.device in ("keys", "pad") and control.thing not in self.scene.picker.selection.position.hand:
                self._tap("space", "a")

    def make(self, move):
        """A move, or its notation, by the shortest way through the table's own controls."""
        move = parse_move(move) if isinstance(move, str) else move
        table = self.scene
        self.pause()
        picker = table.picker
        if self.device == "finger":
            self._make_by_finger(move)
            return
        listed = picker.selection.of_card(move.card).moves
        plain = None if self.app.settings.confirm_moves else plain_move(listed)
        by_chip = move in listed and not (plain and self.device == "mouse")
        things = (
            [] if by_chip or move == plain else [cards_in([each])[0] for each in picker.selection.of_move(move).things]
        )
        if self.device == "mouse" and move.kind is Kind.TRAIL and plain not in (None, move):
            self.drag(move.card, table.tabletop.cards.grid.frame.move(6, 0).midleft)
            return
        self.pick(*((*things, move.card) if self.device == "mouse" else (move.card, *things)))
        if self.device != "mouse" and by_chip and picker.chips and move not in picker.chips:
            self._tap("up", "up")
        if self.device != "mouse" and not things and picker.preview == move and not self.app.settings.confirm_moves:
            self._tap("return", "a")
        elif chip := (self.device != "mouse" or move != plain) and (
            table.focus.find(move) or table.focus.find(move.kind)
        ):
            self._reach(chip)
            if self.device != "mouse":
                self._tap("return", "a")
        elif move != plain:
            self._tap(*{Kind.BUILD: ("b", "y"), Kind.TRAIL: ("t", "rb")}[move.kind])

    def play_round(self, level=3):
        """Until the score or the result is up."""
        table = self.table
        self.await_turn()
        while self.scene is table:
            match = table.director.match
            self.make(choose(match.view(table.ready), level, len(match.round.history)))
            assert table.director.match is not match, "The move was not made"
            self.await_turn()

    def play_match(self, level=3):
        while not isinstance(self.scene, MatchResult):
            self.play_round(level)
            if isinstance(self.scene, ScoreSheet):
                self.until(lambda: not self.scene.moving)
                self.press(self.scene.ways[0].label)
                self.step(2)

    def _make_by_finger(self, move):
        table, picker = self.scene, self.scene.picker
        listed = move in picker.selection.of_card(move.card).moves
        if move.kind is Kind.TRAIL and not listed:
            self.drag(move.card, table.tabletop.cards.grid.frame.move(6, 0).midleft)
            return
        self.pick(
            *(() if listed else (cards_in([each])[0] for each in picker.selection.of_move(move).things)), move.card
        )
        self.tap(self.place_of(move.card) if picker.preview == move else table.focus.find(move).rect.center)

    def _tap(self, key, button):
        if self.device == "pad":
            self.pad(button)
        else:
            self.key(key)

    def _reach(self, control):
        """Click it; or steer to it, a step at a time since chips come and go on the way."""
        focus = self.scene.focus
        if self.device in ("mouse", "finger"):
            self.click(control.rect.center)
            return
        if not focus.current or focus.by_pointer:
            self._tap("left", "left")
        picker = self.scene.picker
        hand = set(picker.selection.position.hand)
        avoided = set() if control.identity in hand else hand - {picker.selection.card}  # to cross one chooses it

        def toward(start, action):
            reached = picker.toward(start, action)
            return None if reached.identity in avoided else reached

        for _ in range(60):
            if focus.identity == control.identity:
                return
            goal = focus.find(control.identity)
            routes = self.routes(focus.current, toward, goal)
            assert goal in routes, f"{control.label!r} cannot be reached with the arrows"
            self._tap(routes[goal][0], routes[goal][0])
        raise AssertionError(f"The arrows go round and round on the way to {control.label!r}")

    def routes(self, start, toward, goal=None):
        """The arrows that lead to each place that can be reached, or to those on the way to a goal."""
        routes = {start: []}
        queue = [start]
        for place in queue:
            if goal in routes:
                break
            for action in DIRECTIONS:
                reached = toward(place, action)
                if reached is not None and reached not in routes:
                    routes[reached] = [*routes[place], action.name.lower()]
                    queue.append(reached)
        return routes

    def _walk(self, start, goal, toward):
        routes = self.routes(start, toward, goal)
        assert goal in routes, f"{getattr(goal, 'label', goal)!r} cannot be reached with the arrows"
        for way in routes[goal]:
            self._tap(way, way)
