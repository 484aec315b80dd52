"""Plays the real game with posted mouse, key and pad events and a stepped clock."""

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
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.routes import To, ToMatch
from game.scenes.router import scene_for
from game.scenes.table.layout import CURTAIN
from game.scenes.table.result import MatchResult
from game.scenes.table.scene import TableScene
from game.scenes.table.score_sheet import ScoreSheet
from game.text import ENGLISH
from game.ui.actions import DIRECTIONS
from game.ui.app import DOUBLE_PRESS
from game.ui.audio import Audio
from game.ui.window import Window

FRAME = 1 / 60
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


class Player:
    """`device` is what `press` and `make` use: mouse, keys or pad. Frames are drawn only when `drawing` is set."""

    def __init__(self, home, size=(960, 540), thinker=None, host=None, games=GAMES, language=ENGLISH, **settings):
        self.host = host or SingleThreadedHost()
        self.device, self.drawing = "mouse", False
        self.hasty = False  # otherwise a moment goes by in looking at each new screen
        self.patience = 3000  # frames
        self.saves = SaveStore(self.host.open_store(home))
        self.saves.change_settings(replace(self.saves.settings, **settings))
        self.app = GameApp(self.host, Window("Cassino", size), Listener(self.host), self.saves, scene_for, games)
        self.app.set_options(replace(self.app.options, language=language))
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

    def screenshot(self, file=None):
        """The window as it is now, with any change of scene over."""
        self.app.draw()
        self.host.run_slices()
        self.app.finish_transition()
        for _ in range(70 * hasattr(self.scene, "tabletop")):
            self.app.draw()
            if not self.scene.tabletop.cards.sharpening:
                break
        self.app.draw()
        if file:
            pygame.image.save(self.app.window.surface, file)
        return self.app.window.surface.copy()

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        self.step()

    def hover(self, at):
        self.post(pygame.MOUSEMOTION, pos=self.app.canvas.to_pixel(at), rel=(1, 1), buttons=(0, 0, 0))

    def mouse(self, at, down, button=pygame.BUTTON_LEFT):
        self.post(
            pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=self.app.canvas.to_pixel(at), button=button
        )

    def click(self, at):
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
            if self.device == "mouse":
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
        """Until a person may move or another screen comes up, lifting any curtain."""
        table = self.table
        self.until(lambda: self.scene is not table or table.ready is not None)
        self.step()
        if self.scene is table and getattr(table.mode, "curtain", None) and not table.mode.curtain.lifted:
            self.wait(0.6)
            if self.device == "mouse":
                self.click(CURTAIN.center)
            else:
                self._tap("space", "a")

    def place_of(self, card):
        """The middle of a hand card, or of the thing on the table that holds this card."""
        rects = self.scene.tabletop.cards.rects()
        return next(rect.center for thing, rect in rects.items() if card in cards_in([thing]))

    def pick(self, *cards):
        for card in cards:
            self._touch(self.scene.focus.under(self.place_of(card)))

    def make(self, move):
        """A move, or its notation, through the table's own controls."""
        move = parse_move(move) if isinstance(move, str) else move
        picker = self.scene.picker
        things = picker.selection.of_move(move).things
        self.pick(move.card, *(cards_in([thing])[0] for thing in things))
        if self.device == "mouse":
            self.click(self.scene.focus.find(move.kind).rect.center)
        else:
            self._tap(*{Kind.TAKE: ("return", "x"), Kind.BUILD: ("b", "y"), Kind.TRAIL: ("t", "rb")}[move.kind])
        if isinstance(self.scene, Question) and move.kind is Kind.BUILD:
            self.press(str(move.value))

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

    def _tap(self, key, button):
        if self.device == "pad":
            self.pad(button)
        else:
            self.key(key)

    def _touch(self, control):
        focus = self.scene.focus
        if self.device == "mouse":
            self.click(control.rect.center)
            return
        if not focus.current or focus.by_pointer:
            self._tap("left", "left")
        self._walk(focus.current, focus.find(control.identity), focus.toward)
        assert focus.identity == control.identity
        self._tap("space", "a")

    def routes(self, start, toward):
        """The arrows that lead to each place that can be reached."""
        routes = {start: []}
        queue = [start]
        for place in queue:
            for action in DIRECTIONS:
                reached = toward(place, action)
                if reached is not None and reached not in routes:
                    routes[reached] = [*routes[place], action.name.lower()]
                    queue.append(reached)
        return routes

    def _walk(self, start, goal, toward):
        routes = self.routes(start, toward)
        assert goal in routes, f"{getattr(goal, 'label', goal)!r} cannot be reached with the arrows"
        for way in routes[goal]:
            self._tap(way, way)
