"""The Controls page, and bindings in the settings file and in prompts."""

import json
import random

import pygame
import pytest

from game.bindings import BUTTONS, KEYS
from game.play.formats.settings import decode_settings
from game.scenes.common.dialogues import Question
from game.scenes.common.routes import To
from game.scenes.controls.jobs import name_of
from game.scenes.controls.page import ControlsPage
from game.scenes.controls.rebinding import Rebinding
from game.ui.actions import Action
from game.ui.widgets import KeyCap, Paragraph
from tests.player import Player
from tests.scenes.test_learn import LESSONS, enter
from tests.scenes.test_rush import laid
from tests.scenes.test_table import DECK, moves
from tests.ui.test_pads import lean


def change(player, scheme, job):
    if not isinstance(player.scene, ControlsPage):
        player.app.go(To.CONTROLS)
        player.step()
    player.press(player.scene.focus.find((scheme, job)))
    assert isinstance(player.scene, Rebinding)


def said(player):
    return " ".join(each.words for each in player.scene.tree.walk() if isinstance(each, Paragraph | KeyCap))


def test_a_key_bound_from_the_pause_menu_works_at_once_and_is_kept(tmp_path):
    with Player(tmp_path, speed="instant") as player:
        table = player.sit(deck=DECK)
        player.await_turn()
        player.device = "keys"
        player.key("escape")
        player.press("Settings", "Controls")
        change(player, KEYS, "trail")
        player.key("g", "escape", "escape", "escape", "2", "t")
        assert (player.scene, moves(table)) == (table, [])
        player.key("g")
        assert moves(table)[0] == "trail 8H"
    assert json.loads((tmp_path / "settings.json").read_text())["keys"] == {"trail": "g"}
    with Player(tmp_path) as player:
        assert player.app.inputs.label(Action.TRAIL) == "G"


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_any_one_device_changes_and_resets_both_kinds(player, device):
    player.device = device
    player.press("Settings", "Controls")
    change(player, KEYS, "hint")
    player.key("j") if device == "keys" else player.press("J")
    change(player, BUTTONS, "build")
    player.pad("rb") if device == "pad" else player.press("RB")
    assert player.app.settings.buttons == {}
    player.press("Swap them")
    assert (player.app.settings.keys, player.app.settings.buttons) == ({"hint": "j"}, {"build": "rb", "trail": "y"})
    player.press("Reset keys", "Reset")
    assert (player.app.settings.keys, len(player.app.settings.buttons)) == ({}, 2)
    player.press("Reset pad", "Reset")
    assert player.app.settings.buttons == {}


def test_a_clash_is_refused_by_naming_what_has_the_key(player):
    change(player, KEYS, "trail")
    for key, sentence in (
        ("m", "M is already used for “Mute”."),
        ("f11", "F11 is already used for “Full screen”."),
        ("return", "Enter is already used for “Confirm”."),
        ("up", "Up is already used for “Move up”."),
        ("3", "3 is already used for “Choose a hand card”."),
        ("left shift", "That key cannot be used."),
    ):
        player.key(key)
        assert sentence in said(player)
        if isinstance(player.scene, Question):
            player.press("Try another")
    player.key("escape")
    settings = player.app.settings
    assert (type(player.scene), settings.keys, settings.muted, settings.full_screen) == (ControlsPage, {}, False, False)


def test_the_default_is_refused_too_when_another_job_has_taken_it(player):
    player.app.change_settings(keys={"trail": "g", "hint": "t"})
    change(player, KEYS, "trail")
    player.press("Default: T")
    assert "T is already used for “Hint”" in said(player)


def test_a_pad_can_swap_pick_and_back_but_not_lose_them(player):
    player.device = "pad"
    change(player, BUTTONS, "back")
    player.pad("lb")
    assert "must stay on one of the four face buttons" in said(player)
    player.pad("a")
    player.press("Swap them")
    assert isinstance(player.scene, ControlsPage)
    player.pad("a")
    assert not isinstance(player.scene, ControlsPage)


def test_a_pad_picks_the_button_that_its_stick_points_at(player):
    player.device = "pad"
    change(player, BUTTONS, "mute")
    lean(player, 30000, 0)
    lean(player, 0, 0)
    player.scene.focus.move_to("right stick up")
    player.pad("a")
    assert player.app.settings.buttons == {"mute": "right stick up"}


def test_enter_and_esc_outlast_their_rebinding_and_are_named_while_typing(player):
    player.app.change_settings(keys={"confirm": "e", "back": "x"})
    player.device = "keys"
    title = player.scene
    player.press("Player", "New profile")
    assert [player.app.inputs.label(each) for each in (Action.CONFIRM, Action.BACK)] == ["Enter", "Esc"]
    player.key("x", "escape", "x")
    assert player.scene is title


@pytest.mark.parametrize("scheme", [KEYS, BUTTONS])
def test_no_run_of_changes_leaves_a_job_without_its_own_key(scheme):
    chance, changes = random.Random(1), {}
    names = [*filter(None, scheme.defaults.values()), *scheme.fixed, *scheme.spare]
    for _ in range(500):
        job, name = chance.choice([*scheme.defaults]), chance.choice(names)
        if not scheme.allows(job, name):
            continue
        if rival := scheme.rival(changes, job, name):
            assert name_of(rival)
            swapped = scheme.swapped(changes, job, name)
            changes = changes if swapped is None else swapped
        else:
            changes = scheme.changed(changes, {job: name})
        jobs = scheme.jobs(changes)
        assert all(
            jobs[its] == each if its else not scheme.defaults[each] for each, its in scheme.bound(changes).items()
        )
        assert decode_settings({scheme.setting: changes}).faults == ()
    assert len(changes) > 5


@pytest.mark.parametrize(
    ("written", "kept", "cause"),
    [
        ({"keys": {"Trail": " G ", "hint": "F2", "back": "Esc"}}, {"trail": "g", "hint": "f2"}, None),
        ({"keys": {"trail": "h", "hint": "t"}}, {"trail": "h", "hint": "t"}, None),
        ({"keys": {"hint": "E\u0301", "log": "keypad\xa0+"}}, {"hint": "é", "log": "keypad +"}, None),
        ({"keys": ["g"]}, {}, "keys must be an object"),
        ({"keys": {"trail": 7, "hint": "j"}}, {"hint": "j"}, "keys.trail cannot be 7"),
        ({"keys": {"trail": "banana"}}, {}, "keys.trail cannot be 'banana'"),
        ({"keys": {"trail": ""}}, {}, "keys.trail cannot be ''"),
        ({"keys": {"trail": "ж"}}, {}, "keys.trail cannot be"),
        ({"keys": {"jump": "j"}}, {}, "keys has nothing called 'jump'"),
        ({"keys": {"trail": "enter"}}, {}, "which 'confirm' has"),
        ({"keys": {"trail": "g", "hint": "g"}}, {"trail": "g"}, "which 'trail' has"),
        ({"keys": {"trail": "h", "hint": "b"}}, {}, "which 'build' has"),
        ({"buttons": {"pick": "paddle 1"}}, {}, "buttons.pick must be a, b, x or y"),
    ],
)
def test_bindings_edited_by_hand(written, kept, cause):
    file = decode_settings(written)
    assert getattr(file.settings, *written) == kept
    assert cause in file.faults[0] if cause else not file.faults


def test_prompts_name_the_current_binding(player):
    player.app.change_settings(keys={"pick": "f2", "confirm": "f3", "mute": "f4", "trail": "f5"})
    player.app.go(To.SETTINGS)
    player.key("left shift")
    assert player.widget("Mute").description == "F4 does this from anywhere."
    player.app.stack.pop()
    laid(player, "8H TD 2C 9S", "KS 5C 3H 8D")
    player.key("1")
    assert "press F2." in said(player)
    player.app.stack.pop()
    enter(player, "Lessons", LESSONS[0].title)
    player.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0)
    assert "press F3 to play it" in said(player)
