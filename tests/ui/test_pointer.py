"""Wheels, and the click that gives the window the focus."""

import pygame
import pytest

from game.engine import Card
from game.engine.position import Kind
from game.scenes.common.dialogues import Pause
from game.scenes.common.routes import ToRuleBook
from game.scenes.rush.cabinet import hand_pose
from tests.scenes import test_rush
from tests.scenes.test_one_touch import chip_controls
from tests.scenes.test_table import DECK, moves


def waking_click(player, at, button=pygame.BUTTON_LEFT):
    player.hover(at)
    player.post(pygame.WINDOWFOCUSGAINED)
    for down in (True, False):
        player.mouse(at, down, button)


def test_only_an_upright_wheel_changes_a_builds_value(player):
    scene = test_rush.laid(player, "5H 5S TD 9D", "5C KS")
    player.click(test_rush.place_of(scene, Card("5C")))
    player.hover(hand_pose(scene.cards.layout.hand.index(Card("5H"))).centre)
    for x, y, value in ((1, 0, 10), (-1, 0, 10), (3, 1, 10), (0, -1, 5), (0, 1, 10)):
        player.post(pygame.MOUSEWHEEL, x=x, y=y)
        assert player.widget("Build").caption == f"Makes {value}"


@pytest.mark.parametrize("flipped", [False, True])
def test_a_touchpads_small_steps_add_up(player, flipped):
    player.app.go(ToRuleBook())
    pages = []
    for y in (0, 0, 0, -1, 0):
        player.post(pygame.MOUSEWHEEL, x=0, y=y, precise_x=0.1, precise_y=-0.25, flipped=flipped)
        pages.append(player.scene.page)
    assert pages == [0, 0, 0, 1, 1]


def test_the_mouses_back_button_goes_back_one_screen(player):
    player.press("Settings")
    settings = player.scene
    player.press("Controls")
    for down in (True, False):
        player.mouse((800, 450), down, pygame.BUTTON_X1)
    assert player.scene is settings


def test_the_waking_click_presses_buttons_but_no_card_or_chip(player):
    table = player.sit(deck=DECK)
    player.await_turn()
    player.post(pygame.WINDOWFOCUSLOST)
    waking_click(player, player.place_of(Card("9S")))
    player.click(player.place_of(Card("2C")))
    player.pause()
    waking_click(player, chip_controls(table)[0].rect.center)
    assert moves(table) == []
    waking_click(player, player.widget("Menu").rect.center)
    assert isinstance(player.scene, Pause)


def test_the_waking_click_does_not_overrule_a_warning(player):
    player.app.change_settings(warnings=True)
    table = player.sit(deck="8H KD 6S 9H KS 5C 2C 9S 3C 4S 3H AD")
    player.await_turn()
    player.make("take KD KS")
    for answer in ("Play it", "Think again"):
        waking_click(player, player.widget(answer).rect.center)
    assert (player.scene, moves(table)) == (table, [])


def test_a_click_a_moment_after_alt_tab_plays(player):
    table = player.sit(deck=DECK)
    player.await_turn()
    player.post(pygame.WINDOWFOCUSLOST)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.wait(0.4)
    player.click(player.place_of(Card("9S")))
    assert moves(table)[0] == "trail 9S"


def test_the_waking_click_plays_nothing_in_rush(player):
    scene = test_rush.laid(player, "8H TD 2C 9S", "KS 5C 3H 8D")
    card = hand_pose(scene.cards.layout.hand.index(Card("8H"))).centre
    waking_click(player, card)
    waking_click(player, card, pygame.BUTTON_RIGHT)
    for kind in Kind:
        waking_click(player, player.widget(kind.capitalize()).rect.center)
    assert scene.run.inputs == []
    player.click(card)
    assert test_rush.moves(scene.run)[0].startswith("take 8H")
