"""A frame: events in, the top scene stepped and drawn, and rest when nothing moves."""

import math
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import pygame
from pygame.event import Event

from game.host.interface import Host, Rest
from game.ui.actions import Action, AnyKey, Device, Input, PointerDown, PointerMove, Press
from game.ui.audio import Audio
from game.ui.canvas import Canvas, DisplayOptions
from game.ui.devices import Devices
from game.ui.inputs import Inputs, pads_first
from game.ui.motion import FOREVER
from game.ui.notices import Notices
from game.ui.presenter import Presenter
from game.ui.scene import SceneStack
from game.ui.svg import Point
from game.ui.tidying import Tidying
from game.ui.window import Window

DOUBLE_PRESS = 0.45  # seconds

_STILL = 1 / 12  # seconds between frames while nothing moves
_DOZE_AFTER, _DOZING = 1.0, 0.2  # seconds of one picture; and from then on, between looks for a change in it
_MINIMISED = Rest(1 / 4, 1 / 4)
_LONGEST_STEP = 0.1  # after a stall or a sleep, carry on from where things were
_AWAKE = 60  # seconds that a press on a pad holds off the screensaver, which notices only keys and the mouse
# After any of these the system may have thrown the window's picture away.
_SPOILING = (pygame.WINDOWEXPOSED, pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.CONTROLLERBUTTONDOWN)
MAKING = 0.4  # of a frame's time goes on making pictures, less what its events and update took
_LEAST_MAKING = 0.002  # seconds


class App:
    def __init__(self, host: Host, window: Window, audio: Audio, options: DisplayOptions) -> None:
        self.host = host
        self.window = window
        self.audio = audio
        self.stack = SceneStack()
        self.notices = Notices()
        self.inputs = Inputs(self._to_stage)
        self.devices = Devices(self.inputs, self._to_stage, lambda: window.size)
        self.options = options
        self.presenter = Presenter(window, self.notices, lambda size: Canvas(host, size, self.options, self.inputs))
        self.clock = 0.0  # real seconds since the start
        self.elapsed = 0.0  # real seconds in this frame
        self._awake_until = self._began = self._drawn_at = self._changed_at = 0.0
        self._last_press: tuple[Input, int, float] | None = None  # with its scene's id, and the time
        self._opened = False  # whether the window has had its first picture
        self._tidying = Tidying(host)

    @property
    def canvas(self) -> Canvas:
        return self.presenter.canvas

    @property
    def moving(self) -> bool:
        return bool(self.presenter.moving or self.inputs.held or self.stack.top.moving)

    def set_options(self, options: DisplayOptions) -> None:
        before, self.options = self.options, options
        self.canvas.options = options
        if replace(options, speed=1, reduced_motion=False) != replace(before, speed=1, reduced_motion=False):
            self.presenter.renew_canvas()

    def quit(self) -> None:
        if self.stack.scenes:
            self.stack.pop(self.stack.scenes[0])

    def frame(self, seconds: float, events: Sequence[Event]) -> Rest | None:
        """What the host calls. Says how long it may rest, or with None that the game is over."""
        if not self._opened:  # nobody can know yet what a press would do
            events = [event for event in events if event.type not in _PRESSES]
        dozing = not events and self._changed_at + _DOZE_AFTER < self.clock < self._drawn_at + _DOZING
        self.advance(seconds, events)
        beat = 1 / self.window.refresh_rate
        if self.stack.scenes and (self.moving or not dozing):
            self.present(beat * MAKING)
        if not self.stack.scenes:
            return None
        return _MINIMISED if self.window.minimised else Rest(beat, beat if self.moving else _STILL)

    def step(self, seconds: float, events: Iterable[Event]) -> None:
        """One frame, with every picture made however long that takes."""
        self.advance(seconds, events)
        if self.stack.scenes:
            self.present()

    def advance(self, seconds: float, events: Iterable[Event]) -> None:
        """A frame without its drawing."""
        self._began = time.perf_counter()
        self.elapsed = max(0.0, min(seconds, _LONGEST_STEP))
        self.clock += self.elapsed
        self.inputs.numbered = bool(self.stack.scenes) and self.stack.top.numbered
        self.devices.start_frame(self.clock)
        for event in pads_first(events):
            self._read(event)
        for given in self.inputs.repeats(self.elapsed):
            self.handle(given)
        if not self.stack.scenes:
            return
        show_time = min(FOREVER, max(self.elapsed, 1e-9) * self.options.speed)
        scene = self.stack.top
        scene.age += show_time
        scene.update(show_time)
        if self.stack.scenes:
            self.stack.top.lay_out(self.canvas)
        self.presenter.update(self.elapsed, show_time)
        if not self.presenter.moving:
            self._tidying.update(self.elapsed, self.clock - self._changed_at)
        self.notices.update(self.elapsed)
        self.audio.update(self.elapsed)
        if (idle := self.clock >= self._awake_until) != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(idle)

    def handle(self, given: Input) -> None:
        if self.inputs.device is Device.PAD and isinstance(given, Press | AnyKey):
            self._awake_until = self.clock + _AWAKE
        if self.stack.scenes and not self._is_bounce(given):
            if isinstance(given, Press | PointerDown):
                self.presenter.hurry()
            scene = self.stack.top
            scene.lay_out(self.canvas)
            scene.handle(given)
            if not isinstance(given, PointerMove):
                scene.refresh()
            self._follow_typing()

    def resized(self) -> None:
        """The window has settled at a new size."""

    def draw(self, allowance: float = math.inf) -> bool:
        """Whether the window's picture has changed. Making pictures may take about so many seconds."""
        if resized := self.presenter.follow_size():
            self.resized()
        visible, shown = self.stack.visible, self.presenter.shown
        if visible != shown:
            self.presenter.change_to(visible)
            self._follow_typing()
            if music := next((scene.music for scene in reversed(self.stack.scenes) if scene.music), None):
                self.audio.music(music)
        if resized or visible[:1] != shown[:1]:
            self._tidying.screen_left()
        return self.presenter.draw(allowance)

    def present(self, allowance: float = math.inf) -> None:
        self._drawn_at, spent = self.clock, time.perf_counter() - self._began
        if not self.window.minimised and self.draw(max(_LEAST_MAKING, allowance - spent)):
            self.window.flip()
            self._opened, self._changed_at = True, self.clock

    def _read(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        if event.type == pygame.DROPFILE and self.stack.scenes:
            self.stack.top.dropped(Path(event.file))
        self.window.follow(event)
        if event.type in _SPOILING:
            self.canvas.repainter.forget()
        self.audio.follow(event)
        heard = [signal for signal in self.devices.read(event) if self.stack.scenes and self.stack.top.hear(signal)]
        if heard and event.type == pygame.KEYDOWN:  # `Inputs` would repeat it
            return
        for given in self.inputs.read(event):
            if not heard:
                self.handle(given)
        if heard and self.inputs.device is Device.PAD:
            self._awake_until = self.clock + _AWAKE

    def _to_stage(self, position: Point) -> Point:
        return self.canvas.to_stage(self.window.to_pixel(position))

    def _is_bounce(self, given: Input) -> bool:
        if not isinstance(given, PointerDown | Press) or given == Press(Action.BACK):
            return False
        last, top = self._last_press, self.stack.top
        if last and top.guarded and last[1] != id(top) and self.clock - last[2] < DOUBLE_PRESS:
            near = (
                isinstance(given, PointerDown)
                and isinstance(last[0], PointerDown)
                and math.dist(given.at, last[0].at) < max(12, given.reach)
            )
            if near or given == last[0]:
                return True
        self._last_press = given, id(top), self.clock
        return False

    def _follow_typing(self) -> None:
        typing = bool(self.stack.scenes) and self.stack.top.typing
        if typing != self.inputs.typing:
            self.inputs.typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
