"""The desktop's test player, inside the page: time is real, and clicks and keys come through the browser."""

import json
import time

import js
import pygame
from pyodide.ffi import run_sync

from game.ui.app import DOUBLE_PRESS
from tests.player import Player

_KEYS = {"return": "Enter", **{way: f"Arrow{way.title()}" for way in ("up", "down", "left", "right")}}
_TOUCHES = {pygame.FINGERDOWN: "touchStart", pygame.FINGERMOTION: "touchMove", pygame.FINGERUP: "touchEnd"}
_PATIENCE = 60  # seconds
_next_beat = js.Function.new("return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))")


class PagePlayer(Player):
    def __init__(self):
        self.app = js.cassino.game.app
        self.host, self.saves = self.app.host, self.app.saves
        self.device, self.hasty = "mouse", False

    def step(self, frames=1, seconds=0):
        before = self.app.stack.scenes[-1:]
        for _ in range(frames):
            clock = self.app.clock
            while self.app.clock == clock:
                assert self.app.stack.scenes, "The game has ended"
                run_sync(_next_beat())
        if self.app.stack.scenes[-1:] != before:
            self.pause()

    def wait(self, seconds):
        end = self.app.clock + seconds
        self.until(lambda: self.app.clock >= end)

    def pause(self):
        self.wait(DOUBLE_PRESS)

    def until(self, done, frames=None):
        end = time.monotonic() + _PATIENCE
        while not done():
            assert time.monotonic() < end, f"Still waiting at {type(self.scene).__name__}"
            self.step()

    def on_page(self, at):
        density = self.app.window.surface.width / self.app.window.size[0]
        return [each / density for each in self.app.canvas.to_pixel(at)]

    def hover(self, at):
        self._ask("mouse.move", *self.on_page(at))

    def mouse(self, at, down, button=1):
        self._ask("mouse.down" if down else "mouse.up")

    def finger(self, kind, at, number=0):
        self._ask("finger", _TOUCHES[kind], *self.on_page(at))

    def tap(self, at, seconds=0):
        """In one go, or a slow machine would make a long press of it."""
        self._ask("touchscreen.tap", *self.on_page(at))

    def hold(self, name, down=True):
        self._ask("keyboard.down" if down else "keyboard.up", _KEYS.get(name, name.title() if name[1:] else name))

    def _ask(self, *request):
        before = self.app.stack.scenes[-1:]
        run_sync(js.ask(json.dumps(request)))
        self.step()
        if self.app.stack.scenes[-1:] != before:
            self.pause()
