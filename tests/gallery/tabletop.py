from dataclasses import replace

from game.engine import Card

BUILDS = {
    "deck": "3D 8S 2D 9H 5C TD 8H 2S 9S AC 7H 8D",
    "moves": ["build 8 3D 5C", "trail AC", "build 8 8S 3D 5C 8D", "build 9 2D 7H"],
}


def screens(player):
    table = player.sit(**BUILDS)
    player.await_turn()
    player.wait(0.5)
    cards = table.tabletop.cards
    cards.highlights = replace(cards.highlights, landing=Card("8H"))
    yield "builds"
    table.close()
