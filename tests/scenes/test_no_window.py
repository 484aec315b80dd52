"""Where the game has no window of its own, as in a browser, nothing offers to close or size one."""

import pytest

from game.scenes.title.menu import Title


def labels(player):
    player.step()
    return [control.label for control in player.scene.focus.controls]


@pytest.mark.parametrize("windowed", [True, False])
def test_quit_and_window_size_are_offered_only_with_a_window(player, windowed):
    player.host.windowed = windowed
    player.scene.refresh()
    assert ("Quit" in labels(player)) is windowed
    player.press("Settings")
    assert ("Window size" in labels(player)) is windowed
    player.key("escape")
    player.sit()
    player.await_turn()
    player.key("escape")
    assert "Resume" in labels(player)
    assert ("Quit" in labels(player)) is windowed


def test_escape_on_the_title_leads_nowhere(player):
    player.host.windowed = False
    player.scene.refresh()
    player.key("escape", "escape")
    assert isinstance(player.scene, Title)
    assert player.scene.focus.current.label == "Quick game"
