"""What a frame redraws and presents, and how soon the next one comes. The soak run compares the pixels."""

import pygame
import pytest

from game.text import verbatim
from game.ui.draw_list import Fill
from game.ui.window import Window
from tests.player import FRAME, Player, finger_events


@pytest.fixture
def flips(monkeypatch):
    presented = []
    monkeypatch.setattr(Window, "flip", lambda window: presented.append(window))
    return presented


def run(player, seconds):
    """As the host would."""
    for _ in range(round(seconds * 12)):
        rest = player.app.frame(1 / 12, pygame.event.get())
        player.host.run_slices()
    return rest


def waiting(player, flips):
    player.sit()
    player.await_turn()
    player.key("escape")  # or the opponent would blink and chat
    run(player, 4)
    flips.clear()


def test_nothing_is_presented_while_a_screen_waits_until_a_key_is_pressed(player, flips):
    waiting(player, flips)
    run(player, 3)
    assert not flips
    player.hold("down")
    player.app.frame(FRAME, pygame.event.get())
    assert len(flips) == 1


def test_a_notice_reaches_a_screen_that_has_long_been_still(player, flips):
    waiting(player, flips)
    player.app.notices.tell(verbatim("A pad was unplugged"))
    run(player, 0.3)
    assert flips


def test_an_uncovered_window_is_redrawn_whole(player, flips):
    waiting(player, flips)
    window = player.app.window.surface
    before = pygame.image.tobytes(window, "RGB")
    window.fill("magenta")
    player.app.frame(FRAME, [pygame.Event(pygame.WINDOWEXPOSED)])
    assert len(flips) == 1
    assert pygame.image.tobytes(window, "RGB") == before


def test_only_what_has_moved_or_changed_places_in_the_order_is_redrawn(player):
    repainter, window = player.app.canvas.repainter, player.app.window.surface
    felt, red, blue = Fill("green"), Fill("red", (10, 10, 20, 20)), Fill("blue", (20, 20, 20, 20))
    far, moved = Fill("gold", (500, 300, 10, 10)), Fill("gold", (700, 300, 10, 10))
    repainter.paint([felt, red, blue, far], window)
    assert sorted(repainter.paint([felt, red, blue, moved], window)) == [far.area, moved.area]
    assert repainter.paint([felt, blue, red, moved], window) == [(10, 10, 30, 30)]
    assert [window.get_at(at) for at in ((25, 25), (505, 305))] == [pygame.Color("red"), pygame.Color("green")]


@pytest.mark.parametrize(("display", "frames"), [(0, 60), (30, 60), (120, 120), (144, 144), (360, 165)])
def test_animation_follows_the_display(tmp_path, monkeypatch, display, frames):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [display])
    with Player(tmp_path) as player:
        player.sit()
        assert player.app.frame(FRAME, []) == (1 / frames, 1 / frames)


def test_garbage_waits_for_a_still_picture_and_a_long_collection_for_a_long_rest(player, monkeypatch):
    collections = []
    monkeypatch.setattr(player.host, "collect_garbage", collections.append)
    for _ in range(16):
        player.press("Statistics")
        run(player, 0.1)
        player.key("escape")
        run(player, 0.1)
    player.press("Statistics")
    run(player, 0.5)
    collections.clear()
    run(player, 1)
    assert collections == [False]
    run(player, 4)
    assert collections == [False, True]


@pytest.mark.parametrize("way", ["key", "mouse", "finger", "pad"])
def test_a_press_before_the_first_picture_does_nothing(player, way):
    title, at = player.scene, player.widget("Quick game").rect.center
    click = {"pos": player.app.canvas.to_pixel(at), "button": pygame.BUTTON_LEFT}
    events = {
        "key": [pygame.Event(kind, key=pygame.K_RETURN, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)],
        "mouse": [pygame.Event(kind, click) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)],
        "finger": [
            each for kind in (pygame.FINGERDOWN, pygame.FINGERUP) for each in finger_events(player.app, kind, at)
        ],
        "pad": [
            pygame.Event(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        ],
    }[way]
    player.app.frame(FRAME, events)
    run(player, 2)
    assert player.scene is title
    player.app.frame(FRAME, events)
    assert player.scene is not title


def test_full_screen_redraws_a_window_that_had_the_desktops_size_already(tmp_path):
    pygame.display.init()
    with Player(tmp_path, pygame.display.get_desktop_sizes()[0], reduced_motion=True) as player:
        player.press("Statistics")
        run(player, 2)
        before = pygame.image.tobytes(player.app.window.surface, "RGB")
        for wanted in (True, False):
            player.app.change_settings(full_screen=wanted)
            player.app.draw()
            assert pygame.image.tobytes(player.app.window.surface, "RGB") == before
