"""Exporting and importing through the screens."""

from game.scenes.moving.unpacking import Unpacking


def open_page(player):
    player.press("Settings", "Moving house")
    return player.scene


def settle(player):
    page = player.scene
    player.until(lambda: player.scene is not page or not page.moving)


def export(player):
    player.press("Export")
    settle(player)
    return player.host.files.offered[-1]


def choose(player, file):
    """As far as the preview, or the refusal."""
    page, player.host.files.chosen = player.scene, file
    player.press("Import")
    player.until(lambda: player.scene is not page or not page.moving)


def replace(player):
    """From the preview to the title. Returns the heading of what is said there."""
    player.press("Replace")
    player.until(lambda: not isinstance(player.scene, Unpacking))
    heading = player.scene.heading
    player.press("Carry on")
    return heading
