"""Faces, rooms, the pedlar's caravan and what it fills the passport with."""

from game.play.tour.wares import catalogue
from game.scenes.common.face_picker import offer_face
from game.scenes.tour.passport import Passport
from tests.scenes.shopping import go_shopping, win_stops


def screens(player):
    offer_face(player.app)
    yield "first-face"
    player.press("The Chef")
    win_stops(player, 2)
    go_shopping(player)
    yield "caravan"
    player.device = "keys"
    player.press("The Fox")
    yield "face"
    player.press("Buy")
    player.wait(0.4)
    yield "bought"
    player.press("Use it now", "Comet")
    yield "too-dear"
    player.press("Not today", "Picnic")
    yield "picnic"
    player.press("Buy", "Use it now")
    player.wait(6)
    player.key("escape", "escape")

    tour = win_stops(player, 7, feats=True)
    for ware in catalogue().wares[1:]:
        if ware.id not in tour.progress.bought and tour.stars_to_spend > 8:
            tour.buy(ware.id, ware.price)
    go_shopping(player)
    player.press(player.scene.focus.find("home/lighthouse"))
    yield "home-game"
    player.key("escape")
    yield "caravan-later"
    player.key("escape")
    assert isinstance(player.scene, Passport)
    yield "passport"
    for picker in ("Card back", "Cloth", "Change face"):
        player.press(picker)
        yield picker.lower().replace(" ", "-")
        player.key("escape")
    player.key("escape")
    player.press("Local players", "A match", "Face…")
    yield "guest-face"
    player.press("Cancel", "Room")
    yield "rooms"
