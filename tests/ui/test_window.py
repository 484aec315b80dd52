"""The window on desktops of many sizes, and what the game does as it is maximised, left and come back to."""

from contextlib import closing

import pygame
import pytest
from pygame import Rect

from game.host.work_area import work_area
from game.ui.window import Window

TASKBAR = 48


def opened(desktop, saved=None):
    return closing(Window("Cassino", saved, lambda: Rect(0, 0, desktop[0], desktop[1] - TASKBAR), exact=False))


@pytest.mark.parametrize("saved", [None, (7680, 4320)])
@pytest.mark.parametrize("desktop", [(1366, 768), (3840, 2160), (800, 1280), (1024, 600), (5120, 1440)])
def test_it_opens_large_and_within_the_free_desktop(desktop, saved):
    with opened(desktop, saved) as window:
        width, height = window.size
        framed = Rect(window._window.position, window.size).inflate(0, 60)
        assert Rect(0, 0, desktop[0], desktop[1] - TASKBAR).contains(framed)
        assert max(width / desktop[0], height / desktop[1]) > 0.75
        assert width / height == pytest.approx(16 / 9, abs=0.01)
        assert window.newly_chosen_size() is None


@pytest.mark.parametrize(("saved", "size"), [((1000, 600), (1000, 600)), ((1280, 720), (1280, 656))])
def test_a_saved_size_gives_way_no_more_than_it_must(saved, size):
    with opened((1366, 768), saved) as window:
        assert window.size == size


def test_with_no_taskbar_the_whole_desktop_is_free(player):
    assert work_area().size == pygame.display.get_desktop_sizes()[0]


def system_sets(player, size, *events):
    player.app.window._window.size = size
    for event in events:
        player.post(event)
    for _ in range(3):
        player.app.step(0.1, pygame.event.get())
    return player.app.settings.window_size, player.app.settings.maximised


def test_maximising_and_the_size_before_it_are_both_kept(player):
    assert system_sets(player, (1000, 600)) == ((1000, 600), False)
    assert system_sets(player, (1024, 700), pygame.WINDOWMAXIMIZED) == ((1000, 600), True)
    to_taskbar_and_back = pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED
    assert system_sets(player, (1024, 700), *to_taskbar_and_back) == ((1000, 600), True)
    assert system_sets(player, (1000, 600), pygame.WINDOWRESTORED) == ((1000, 600), False)


def test_full_screen_changes_neither(player):
    system_sets(player, (1000, 600))
    system_sets(player, (1024, 700), pygame.WINDOWMAXIMIZED)
    player.key("f11")
    assert system_sets(player, (1024, 768), pygame.WINDOWRESTORED) == ((1000, 600), True)


@pytest.mark.parametrize("axis", [None, pygame.CONTROLLER_AXIS_LEFTY, pygame.CONTROLLER_AXIS_TRIGGERLEFT])
def test_the_screensaver_may_start_unless_a_pad_is_in_use(player, axis):
    assert pygame.display.get_allow_screensaver()
    if axis is None:
        player.pad("down")
    else:
        for value in (30000, 0):
            player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
    assert not pygame.display.get_allow_screensaver()
    player.app.clock += 61
    player.step()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("away", "back"),
    [(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED), (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)],
)
def test_it_is_silent_in_the_background_unless_told_otherwise(player, monkeypatch, away, back):
    silent = []
    monkeypatch.setattr(player.app.audio, "set_volumes", lambda music, effects, muted: silent.append(muted))
    player.post(away)
    assert (silent[-1], player.app.settings.muted) == (True, False)
    player.post(back)
    assert not silent[-1]
    player.press("Settings", "Mute in the background")
    player.post(away)
    assert not silent[-1]
