import pygame

from game.bindings import BUTTONS, KEYS
from game.ui.pads import Make


def screens(player):
    def change(scheme, job):
        player.press(player.scene.focus.find((scheme, job)))

    player.press("Settings", "Controls")
    yield "page"
    change(KEYS, "trail")
    player.key("home")
    yield "key"
    player.key("h")
    yield "clash"
    player.press("Swap them")
    change(KEYS, "full_screen")
    player.post(pygame.KEYDOWN, key=pygame.K_KP_PLUS, mod=0)
    change(BUTTONS, "build")
    yield "button"
    player.app.inputs.make = Make.PLAYSTATION_5
    player.pad("up")
    yield "button-playstation"
    player.pad("x", "right", "a", "down")
    yield "page-changed"
    player.press("Reset pad")
    yield "reset"
    player.press("Keep mine", "Back", "Back", "Player", "New profile")
    player.type("Zoë ")
    player.post(pygame.TEXTEDITING, text="Живаго", start=6, length=0)
    yield "composing"
