"""Sticks, drivers that send keys too, and other makes."""

import ctypes

import pygame
import pytest
from pygame.event import Event

from game.scenes.common.dialogues import Pause
from game.scenes.common.routes import To
from game.ui.actions import Action, Device
from game.ui.pads import Make, make_of
from tests.player import PAD
from tests.scenes.test_table import DECK, moves
from tests.ui.test_inputs import sdl  # noqa: F401


def lean(player, across, down):
    for axis, value in ((pygame.CONTROLLER_AXIS_LEFTX, across), (pygame.CONTROLLER_AXIS_LEFTY, down)):
        pygame.event.post(Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value))
    player.step()


def doubled(player, button, key, pad_first=True, frames=0):
    """A button, and the key that its driver sends, so many frames apart."""
    for pad, keyboard in ((pygame.CONTROLLERBUTTONDOWN, pygame.KEYDOWN), (pygame.CONTROLLERBUTTONUP, pygame.KEYUP)):
        both = Event(pad, instance_id=0, button=PAD[button]), Event(keyboard, key=pygame.key.key_code(key), mod=0)
        for event in both if pad_first else both[::-1]:
            pygame.event.post(event)
            player.step(frames)
        player.step(3)


def test_a_diagonal_push_is_one_step_along_the_stronger_axis(player):
    player.app.go(To.SETTINGS)
    focus, settings = player.scene.focus, player.app.settings
    for push, label in (((25000, 25000), "Reduced motion"), ((-21000, 30000), "Four-colour suits")):
        lean(player, *push)
        assert len(player.app.inputs.held) == 2  # a room is walked eight ways
        lean(player, push[0], 0)  # a thumb lets go unevenly
        lean(player, 0, 0)
        assert (focus.identity, player.app.settings) == (label, settings)
    lean(player, 30000, 21000)
    assert (focus.identity, player.app.settings.four_colour) == ("Four-colour suits", True)


def test_a_held_diagonal_repeats_along_one_axis_and_a_flick_turns_at_once(player):
    player.app.go(To.SETTINGS)
    focus, settings = player.scene.focus, player.app.settings
    lean(player, 25000, 25000)
    player.wait(0.55)
    place = focus.controls.index(focus.current)
    assert place > 1
    lean(player, 0, -30000)
    assert (focus.controls.index(focus.current), player.app.settings) == (place - 1, settings)


@pytest.mark.parametrize(("pad_first", "frames"), [(True, 0), (False, 0), (True, 3), (False, 3)])
def test_a_pad_that_also_sends_keys_acts_once(player, pad_first, frames):
    player.app.go(To.SETTINGS)
    for button, key in (("down", "down"), ("down", "down"), ("a", "return")):
        doubled(player, button, key, pad_first, frames)
    assert (player.scene.focus.identity, player.app.settings.four_colour) == ("Four-colour suits", True)
    assert player.app.inputs.device is Device.PAD
    player.key("down")
    player.pad("down")
    assert player.scene.focus.identity == "Full screen"


def test_the_button_counts_and_not_the_key_that_stands_in_for_it(player):
    table = player.sit(deck=DECK)
    player.await_turn()
    player.key("2")
    doubled(player, "y", "space", pad_first=False)
    assert not any(move.startswith("take") for move in moves(table))
    doubled(player, "start", "escape", pad_first=False)
    assert isinstance(player.scene, Pause)


@pytest.mark.parametrize(
    ("name", "guid", "make"),
    [
        ("Xbox Series X Controller", "030000005e040000120b000000000000", Make.XBOX),
        ("PS4 Controller", "", Make.PLAYSTATION_4),
        ("Wireless Controller", "030000004c050000cc09000000000000", Make.PLAYSTATION_4),
        ("DualSense Wireless Controller", "", Make.PLAYSTATION_5),
        ("Sony PLAYSTATION(R)3 Controller", "", Make.PLAYSTATION_3),
        ("Nintendo Switch Joy-Con (L/R)", "", Make.SWITCH),
        ("Pro Controller", "050000007e0500000920000000000000", Make.SWITCH),
        ("Logitech F310", "030000006d0400001dc2000000000000", Make.XBOX),
    ],
)
def test_a_pads_make(name, guid, make):
    assert make_of(name, guid) is make


class Description(ctypes.Structure):
    _fields_ = (
        *((each, ctypes.c_uint16) for each in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "_")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 8),
    )


def plug_in(player, library, name, kind=1):
    index = library.SDL_JoystickAttachVirtualEx(ctypes.byref(Description(1, kind, 6, 15, name=name.encode())))
    player.step(2)
    return pygame.joystick.Joystick(index).get_instance_id()


def test_prompts_follow_the_pad_last_used(player, sdl):  # noqa: F811
    names = {
        "PS5 Controller": "Cross Circle Triangle R1 L2 Options Create",
        "Nintendo Switch Pro Controller": "A B Y R ZL + −",
        "Xbox One Controller": "A B Y RB LT Start Back",
    }
    pads = {name: plug_in(player, sdl, name) for name in names}
    for name, legends in names.items():
        player.pad("down", pad=pads[name])
        jobs = "pick", "back", "build", "trail", "undo", "menu", "log"
        assert [player.app.inputs.label(Action.of(job)) for job in jobs] == legends.split()
    assert not player.app.notices.waiting


def test_a_pad_with_no_mapping_gets_a_notice(player, sdl):  # noqa: F811
    plug_in(player, sdl, "Acme Rumbler", kind=0)
    assert ["does not know the buttons of “Acme Rumbler”" in each for each in player.app.notices.waiting] == [True]
