import ctypes
from pathlib import Path

import pygame
import pytest

from game.ui.actions import Action, Device


class VirtualPad:
    """A pad that SDL itself takes for a real one."""

    def __init__(self, sdl):
        self.sdl = sdl
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)))

    def button(self, player, button):
        for down in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.stick, button, down)
            player.step(2)

    def lean(self, player, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, ctypes.c_int16(value))
        player.step(2)


@pytest.fixture
def sdl(player):
    maps = Path("/proc/self/maps")
    if not maps.exists():
        pytest.skip("Finds SDL through /proc")
    sdl = ctypes.CDLL(next(line.split()[-1] for line in maps.read_text().splitlines() if "libSDL2-" in line))
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    yield sdl
    while sdl.SDL_JoystickDetachVirtual(0) == 0:
        pass


def test_pads_come_and_go_and_any_of_them_plays(player, sdl):
    inputs, focus = player.app.inputs, player.scene.focus
    one, other = VirtualPad(sdl), VirtualPad(sdl)
    player.step(2)
    one.button(player, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    other.button(player, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert focus.current is focus.controls[2]
    assert inputs.label(Action.PICK) == "A"
    one.lean(player, pygame.CONTROLLER_AXIS_LEFTY, -32000)
    assert inputs.held == {Action.UP}
    sdl.SDL_JoystickDetachVirtual(0)
    player.step(2)
    assert inputs.held == set()
    other.button(player, pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert focus.current is focus.controls[0]
    sdl.SDL_JoystickDetachVirtual(0)
    player.step(2)
    assert inputs.device is Device.KEYBOARD


def test_a_held_arrow_repeats_until_the_window_loses_the_focus(player):
    player.hold("down")
    player.wait(0.6)
    moves = player.app.audio.heard.count("menu-move")
    assert moves > 2
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(0.6)
    assert player.app.audio.heard.count("menu-move") == moves


def test_f11_and_the_mute_key_work_anywhere(player):
    player.sit()
    player.key("f11", "m")
    assert (player.app.settings.full_screen, player.app.settings.muted) == (True, True)


def test_the_systems_shortcuts_are_not_the_games_keys(player):
    table = player.sit()
    player.await_turn()
    player.post(pygame.KEYDOWN, key=pygame.K_h, mod=pygame.KMOD_LMETA)
    player.key("1")
    player.post(pygame.KEYDOWN, key=pygame.K_t, mod=pygame.KMOD_LCTRL)
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert (table.director.record.hints, table.director.match.round.history) == (0, ())
    assert player.app.settings.full_screen
