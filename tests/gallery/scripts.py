"""Names in other scripts. Whatever no installed font has is drawn as boxes."""

from game.engine import Rules

NAMES = ("美玲", "さくら", "김민준", "น้ำผึ้ง", "प्रिया", "محمد علي", "علی\u200cرضا", "שָׂרָה 2", "தமிழ்", "Zoë 👩\u200d🚀")


def screens(player):
    for name in NAMES:
        player.saves.add_profile(name)
    player.press("Player", NAMES[5])
    yield "profiles"
    player.key("escape")
    seats = NAMES[5], NAMES[0], NAMES[4], NAMES[3]
    player.sit(Rules.of("classic", players=4), seats=seats, open_hands=True)
    player.await_turn()
    player.wait(0.6)
    yield "table"
